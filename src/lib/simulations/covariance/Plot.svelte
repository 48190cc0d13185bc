<!-- @component The scatter plot, cut in four by the means. -->
<script lang="ts">
  import { axisOf, updateRow } from '#lib/data/edit.ts';
  import Axes from '#lib/marks/Axes.svelte';
  import { short } from '#lib/marks/canvas.ts';
  import type { Box, Position } from '#lib/marks/canvas.ts';
  import Clip from '#lib/marks/Clip.svelte';
  import Label from '#lib/marks/Label.svelte';
  import { colour, LINE, MUTED, NOW_STRONG, SURFACE } from '#lib/marks/palette.ts';
  import { planeOf } from '#lib/marks/plane.ts';
  import PointEditor from '#lib/marks/PointEditor.svelte';
  import Points from '#lib/marks/Points.svelte';
  import { shapePath } from '#lib/marks/shapes.ts';
  import { seeded } from '#lib/math/random.ts';
  import { rowTitle } from '#lib/narration/row-words.ts';
  import type { ViewProps } from '#lib/simulation/contract.ts';
  import Dots from './Dots.svelte';
  import type { CovarianceModel } from './model.ts';
  import Rectangles from './Rectangles.svelte';
  import { columnsOnShow, MAX_NUMBERED, toneOf } from './state.ts';

  let { frame, box, change }: Omit<ViewProps<CovarianceModel>, 'canvas'> & { box: Box } = $props();

  const { input, run, step } = $derived(frame);
  const { table, rows, pair } = $derived(input);
  const columns = $derived(columnsOnShow(frame));
  const [x, y] = $derived(pair.map((feature) => columns[feature]));
  const plane = $derived(planeOf(box, axisOf(x), axisOf(y)));
  const exact = $derived(Array.from(x.values, (value, row): Position => [plane.x(value), plane.y(y.values[row])]));
  /** About the distance between neighbouring values, on each axis. */
  const [across, up] = $derived(
    [box.width / new Set(x.values).size, box.height / new Set(y.values).size].map((gap) => Math.min(gap, 90)),
  );
  const jittered = $derived.by(() => {
    const random = seeded('jitter');
    const nudge = (gap: number) => random.between(-0.3, 0.3) * gap;
    return exact.map(([left, top]): Position => [left + nudge(across), top + nudge(up)]);
  });
  const positions = $derived(step.kind === 'jitter' ? jittered : exact);
  const density = $derived(frame.latest('density'));
  const largest = $derived(Math.max(box.height / 34, 0.44 * Math.min(across, up)));
  const [middle, level] = $derived([plane.x(run.result.centre[0]), plane.y(run.result.centre[1])]);
  const suffix = $derived(frame.reached('ranks') ? ', ranked' : '');

  const canMove = $derived(change && !suffix && !density && x !== y);
  function move(row: number, to: Position) {
    const data = updateRow(table, rows[row], { [x.name]: plane.x.snap(to[0]), [y.name]: plane.y.snap(to[1]) });
    change!({ data, x: x.name, y: y.name });
  }
</script>

<rect {...box} rx="8" fill="none" stroke={LINE} />
<Axes
  {plane}
  xTicks={box.width > 600 ? plane.x.ticks(5) : undefined}
  grid={!frame.reached('means')}
  xTitle={x.name + suffix}
  yTitle={y.name + suffix}
/>
<PointEditor {box} positions={exact} nameOf={(row) => rowTitle(table, rows[row])} onmove={canMove ? move : undefined}>
  <Clip {box}>
    {#if frame.reached('means')}
      {#each [box.x, box.x + box.width] as left, column (column)}
        {#each [box.y + box.height, box.y] as top, line (line)}
          {const fill = $derived(colour(toneOf(column === line ? 1 : -1)))}
          <path d="M{short(middle)} {short(level)}H{left}V{top}H{short(middle)}z" {fill} opacity="0.05" />
          {#if Math.abs(left - middle) > 28 && Math.abs(top - level) > 28}
            <Label
              x={left + (column ? -14 : 14)}
              y={top + (line ? 15 : -16)}
              text={column === line ? '+' : '−'}
              size={20}
              anchor="middle"
              {fill}
              bold
            />
          {/if}
        {/each}
      {/each}
      <path
        d="M{box.x} {short(level)}h{box.width}M{short(middle)} {box.y}v{box.height}"
        stroke={step.kind === 'means' ? NOW_STRONG : MUTED}
        stroke-width={step.kind === 'means' ? 3 : 1}
        stroke-dasharray="4 4"
      />
      <Rectangles {frame} {plane} />
    {/if}
    {#if density}
      {const discs = $derived(
        density.spots.map(({ x, y, count }) => ({
          count,
          left: plane.x(x),
          top: plane.y(y),
          radius: largest * Math.sqrt(count / density.most),
        })),
      )}
      <path
        d={discs.map(({ radius, left, top }) => shapePath(0, radius, left, top)).join('')}
        fill={colour(7)}
        opacity={step.kind === 'density' ? 0.9 : 0.45}
      />
      {#each step.kind === 'density' ? discs : [] as { count, left, top, radius }, at (at)}
        {#if radius > 5 + 4 * String(count).length}
          <Label x={left} y={top} text={String(count)} anchor="middle" fill={SURFACE} bold />
        {/if}
      {/each}
    {/if}
  </Clip>
  {#if !density && table.rowCount <= MAX_NUMBERED}
    <Dots {frame} {positions} radius={box.width < 330 ? 9 : 11} />
  {:else if !density}
    <Points {positions} classOf={() => -1} radius={box.width < 330 ? 5.5 : 7} />
  {/if}
</PointEditor>

<script lang="ts">
  import { maxIndex, minIndex, range } from 'd3-array';
  import { updateRow } from '#lib/data/edit.ts';
  import Axes from '#lib/marks/Axes.svelte';
  import { polyline } from '#lib/marks/canvas.ts';
  import type { Position } from '#lib/marks/canvas.ts';
  import Label from '#lib/marks/Label.svelte';
  import { FAINT, MUTED, NOW_STRONG, SURFACE } from '#lib/marks/palette.ts';
  import PointEditor from '#lib/marks/PointEditor.svelte';
  import Points from '#lib/marks/Points.svelte';
  import { shapePath } from '#lib/marks/shapes.ts';
  import { glide } from '#lib/marks/stage.svelte.ts';
  import { rowTitle } from '#lib/narration/row-words.ts';
  import type { ViewProps } from '#lib/simulation/contract.ts';
  import { layoutOf } from './layout.ts';
  import Lists from './Lists.svelte';
  import type { SmoothingModel } from './model.ts';
  import { groupsAt, predictorName, rowsNow, smoothedRows } from './state.ts';
  import Tally from './Tally.svelte';
  import Targets from './Targets.svelte';

  let { frame, canvas, change }: ViewProps<SmoothingModel> = $props();

  const MAX_THREADS = 80;

  const { table, column, values, other } = $derived(frame.input);
  const layout = $derived(layoutOf(frame, canvas));
  const { plane, xs, hasLists } = $derived(layout);
  const rows = $derived(range(table.rowCount));
  const few = $derived(rows.length <= MAX_THREADS);
  const radius = $derived(canvas.narrow ? 5.5 : rows.length > 30 ? 5.5 : 7.5);

  const done = $derived(smoothedRows(frame));
  const now = $derived(rowsNow(frame));
  const groups = $derived(new Map(groupsAt(frame).flatMap(({ rows }, group) => rows.map((row) => [row, group]))));
  const classOf = (row: number) => groups.get(row) ?? (frame.input.method === 'regression' && done.has(row) ? 0 : -1);

  const recorded = $derived(rows.map((row): Position => [xs[row], plane.y(values[row])]));
  const current = $derived(
    rows.map((row): Position => (done.has(row) ? [xs[row], plane.y(frame.run.result[row])] : recorded[row])),
  );
  const ends = glide(() => (few ? rows.map((row) => [recorded[row], current[row]]) : []));
  const threads = (some: number[]) => some.map((row) => polyline(ends.current[row])).join('');
  const order = $derived(frame.latest('sort')?.order ?? rows);

  /** Before anything moves, the highest and the lowest say what a point is. */
  const named = $derived(frame.step.kind === 'start' && few ? new Set([maxIndex(values), minIndex(values)]) : []);

  const move = (row: number, [, y]: Position) =>
    change!({ data: updateRow(table, row, { [column.name]: plane.y.snap(y) }) });
</script>

<Axes
  {plane}
  grid
  yTitle={column.name}
  xTitle={hasLists ? undefined : frame.latest('sort') ? 'place when sorted' : predictorName(frame)}
  xTicks={hasLists ? [] : other ? undefined : plane.x.ticks(4).filter(Number.isInteger)}
/>
<PointEditor box={plane.box} positions={recorded} nameOf={(row) => rowTitle(table, row)} onmove={change && move}>
  <Targets {frame} {layout} />
  {#if few}
    {#if !other && groups.size === 0}
      <path d={polyline(order.map((row) => ends.current[row][1]))} fill="none" stroke={FAINT} stroke-width="1.5" />
    {/if}
    <path d={threads(now)} stroke={NOW_STRONG} stroke-width="7" stroke-linecap="round" />
    <path d={threads([...done])} stroke={MUTED} stroke-width="1.2" />
    <path
      d={[...done].map((row) => shapePath(-1, radius * 0.6, ...ends.current[row][0])).join('')}
      fill={SURFACE}
      stroke={MUTED}
      stroke-width="1.2"
    />
  {:else if done.size > 0}
    <Points positions={recorded} classOf={() => -1} faded={() => true} />
  {/if}
  <Points positions={current} {classOf} {radius} />
  {#each named as row (row)}
    {const [x, y] = $derived(recorded[row])}
    {const side = $derived(x > plane.box.x + 0.75 * plane.box.width ? -1 : 1)}
    <Label
      x={x + side * (radius + 6)}
      {y}
      text={rowTitle(table, row)}
      anchor={side > 0 ? 'start' : 'end'}
      maxWidth={70}
      halo
    />
  {/each}
</PointEditor>
{#if hasLists}<Lists {frame} {layout} {done} {classOf} narrow={canvas.narrow} />{/if}
{#if !canvas.narrow}<Tally box={layout.tally} heights={current.map(([, y]) => y)} {classOf} />{/if}

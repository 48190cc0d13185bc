<!-- @component The fitted curve among solid training points and hollow test points, with a stick for each miss. -->
<script lang="ts">
  import type { Sample } from '#lib/algorithms/curves/sample.ts';
  import { axisOf, updateRow } from '#lib/data/edit.ts';
  import Axes from '#lib/marks/Axes.svelte';
  import { short } from '#lib/marks/canvas.ts';
  import type { Box, Position } from '#lib/marks/canvas.ts';
  import Clip from '#lib/marks/Clip.svelte';
  import Curve from '#lib/marks/Curve.svelte';
  import { curvePath, dotsPath, heightsOn } from '#lib/marks/curves.ts';
  import Label from '#lib/marks/Label.svelte';
  import { colour, INK, MUTED, SURFACE, tint, WASH } from '#lib/marks/palette.ts';
  import { planeOf } from '#lib/marks/plane.ts';
  import PointEditor from '#lib/marks/PointEditor.svelte';
  import { glide } from '#lib/marks/stage.svelte.ts';
  import { clamp, roundTo } from '#lib/math/compare.ts';
  import type { ViewProps } from '#lib/simulation/contract.ts';
  import { settingName } from '#lib/simulation/curve-fields.ts';
  import { truthOf } from './data.ts';
  import { TONES } from './looks.ts';
  import type { OverfittingModel } from './model.ts';

  type Props = Pick<ViewProps<OverfittingModel>, 'frame' | 'change'> & { box: Box; narrow: boolean };

  let { frame, change, box, narrow }: Props = $props();

  /** Past this many rows, sticks would hide the curve and a rerun could not keep up with a drag. */
  const MAX_FEW = 150;

  /** The truth is known only for the built-in water levels. */
  const WATER = { fill: colour(6), 'fill-opacity': 0.16, stroke: colour(6), 'stroke-opacity': 0.4, 'stroke-width': 2 };

  const { step, input } = $derived(frame);
  const { table, x, y, training, test, learner, grid } = $derived(input);
  const plane = $derived(planeOf(box, axisOf(x), axisOf(y)));
  const truth = $derived(truthOf(table));
  const few = $derived(table.rowCount <= MAX_FEW);
  const dot = $derived(roundTo((narrow ? 9 : 13) * clamp((40 / table.rowCount) ** 0.28, 0.4, 1), 1));
  const size = $derived(narrow ? 12 : 13);

  const feetOf = ({ ys }: Sample, misses: Float64Array | undefined) =>
    few && misses
      ? heightsOn(
          plane,
          Array.from(ys, (value, row) => value - misses[row]),
        )
      : [];
  const feet = glide(() => ({
    training: feetOf(training, step.training.misses),
    test: feetOf(test, 'test' in step ? step.test.misses : undefined),
  }));
  const sticks = ({ xs, ys }: Sample, ends: number[]) =>
    ends.map((end, row) => `M${Math.round(plane.x(xs[row]))} ${Math.round(plane.y(ys[row]))}V${short(end)}`).join('');

  const positions = $derived(
    few ? Array.from(x.values, (value, row): Position => [plane.x(value), plane.y(y.values[row])]) : [],
  );
  const move = (row: number, to: Position) =>
    change?.({
      data: updateRow(table, row, { [x.name]: plane.x.snap(to[0]), [y.name]: plane.y.snap(to[1]) }),
      feature: x.name,
    });
</script>

{#snippet dots(part: 'training' | 'test', d: string, width: number)}
  <g stroke-linecap="round" data-link={part}>
    <path {d} stroke={colour(TONES[part])} stroke-width={width} />
    {#if part === 'test'}<path {d} stroke={SURFACE} stroke-width={short(width * 0.62)} />{/if}
  </g>
{/snippet}

<rect {...box} rx="8" fill={truth ? tint(6) : WASH} />
<Axes {plane} yTitle={y.name} />
<Label
  x={box.x + box.width}
  y={box.y - 13}
  text={settingName(learner, step.setting)}
  anchor="end"
  size={narrow ? 13 : 16}
  bold
/>
<PointEditor
  {box}
  {positions}
  nameOf={(row) => `${table.noun[0]} ${row + 1}`}
  onmove={change && few ? move : undefined}
>
  <Clip {box}>
    {#if truth}
      {const surface = $derived(curvePath(box, heightsOn(plane, grid.filter((_, at) => at % 3 === 0).map(truth))))}
      <path d="{surface}h9v{box.height}H{box.x - 9}V{short(plane.y(truth(grid[0])))}z" {...WATER} />
    {/if}
    {#each ['test', 'training'] as const as part (part)}
      <path
        d={sticks(input[part], feet.current[part])}
        stroke={colour(TONES[part])}
        stroke-width="1.5"
        opacity="0.5"
        data-link={part}
      />
    {/each}
  </Clip>
  {#if !few}{@render points()}{/if}
  <Clip {box}>
    <Curve {plane} values={step.curve} stepped={learner !== 'polynomial'} stroke={INK} width={narrow ? 2.3 : 3.2} />
  </Clip>
  {#if few}{@render points()}{/if}
</PointEditor>

{#snippet points()}
  {@render dots('test', dotsPath(plane, test), dot * 0.9)}
  {@render dots('training', dotsPath(plane, training), dot)}
{/snippet}

{const keyY = $derived(box.y + box.height + 30)}
{const [testX, truthX] = $derived(narrow ? [box.x + 70, box.x + 118] : [box.x + 84, box.x + 142])}
{@render dots('training', `M${box.x + 5} ${keyY}h0`, 9)}
<Label x={box.x + 14} y={keyY} text="training" {size} fill={colour(TONES.training)} link="training" />
{@render dots('test', `M${testX + 5} ${keyY}h0`, 9)}
<Label x={testX + 14} y={keyY} text="test" {size} fill={colour(TONES.test)} link="test" />
{#if truth}
  <rect x={truthX} y={keyY - 5} width="18" height="10" rx="2" {...WATER} stroke-width="1" />
  <Label x={truthX + 24} y={keyY} text="true level" {size} fill={MUTED} />
{/if}
<Label
  x={box.x + box.width}
  y={keyY}
  text="{x.name} →"
  anchor="end"
  fill={MUTED}
  maxWidth={box.x + box.width - truthX - (truth ? 100 : 0)}
/>

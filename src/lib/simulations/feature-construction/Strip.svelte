<!-- @component All that a cut on one feature can see: the rows along that feature, in a lane for each class. -->
<script lang="ts">
  import { range } from 'd3-array';
  import { axisOf } from '#lib/data/edit.ts';
  import { numericColumn } from '#lib/data/table.ts';
  import Axes from '#lib/marks/Axes.svelte';
  import { inset, short } from '#lib/marks/canvas.ts';
  import type { Box, Position } from '#lib/marks/canvas.ts';
  import Clip from '#lib/marks/Clip.svelte';
  import { dotsPath } from '#lib/marks/curves.ts';
  import Label from '#lib/marks/Label.svelte';
  import { colour, INK, MUTED, NOW_STRONG, tint, WASH } from '#lib/marks/palette.ts';
  import { planeOf } from '#lib/marks/plane.ts';
  import Points from '#lib/marks/Points.svelte';
  import { formatResult } from '#lib/narration/numbers.ts';
  import type { ConstructionFrame } from './model.ts';

  let { frame, feature, box, narrow }: { frame: ConstructionFrame; feature: number; box: Box; narrow: boolean } =
    $props();

  /** Steps of the golden ratio spread a lane's rows evenly, without randomness. */
  const GOLDEN = 0.618;
  const MAX_SHAPES = 100;
  /** On a phone, the name and the score stand to the left. */
  const NAME_WIDTH = 104;

  const { table, names, classes, classCount, xs, ys } = $derived(frame.input);
  const values = $derived([xs, ys, frame.run.result][feature]);
  const lanes = $derived(narrow ? inset(box, 0, 0, 0, NAME_WIDTH) : inset(box, 24, 0, 20));
  const plane = $derived(planeOf(lanes, axisOf(numericColumn('', values)), [classCount + 0.15, -0.15]));
  const known = $derived(feature < 2 || frame.reached('move') ? table.rowCount : frame.all('value').length);
  const heightOf = (row: number) => classes[row] + 0.25 + ((row * GOLDEN) % 1) / 2;
  const crowdOf = (label: number) => {
    const rows = range(known).filter((row) => classes[row] === label);
    return dotsPath(plane, { xs: rows.map((row) => values[row]), ys: rows.map(heightOf) });
  };
  const cut = $derived(frame.all('cut').at(feature));
  const isNow = $derived(frame.step === cut);
  const isNamed = $derived(feature < 2 || frame.reached('define'));
  const score = $derived(cut && `${formatResult(cut.right)} of ${formatResult(table.rowCount)} right`);
  const y = $derived(box.y + (narrow ? 8 : 11));
</script>

<Label
  x={box.x}
  {y}
  text={isNamed ? names[feature] : 'a new feature'}
  fill={isNamed ? INK : MUTED}
  maxWidth={narrow ? NAME_WIDTH - 6 : box.width / 2 - 20}
  bold
/>
{#if score}{const place = $derived(
    narrow ? { x: box.x, y: y + 17, size: 12, maxWidth: NAME_WIDTH - 2 } : { x: box.x + box.width, y },
  )}<Label {...place} text={score} anchor={narrow ? 'start' : 'end'} fill={isNow ? INK : MUTED} bold={isNow} />{/if}
<Clip box={lanes} radius={6}>
  <rect {...lanes} fill={cut ? tint(cut.sides[1]) : WASH} />
  {#if cut?.threshold !== undefined}
    {const x = $derived(short(plane.x(cut.threshold)))}
    <rect {...lanes} width={x - lanes.x} fill={tint(cut.sides[0])} />
    <path
      d="M{x} {short(lanes.y)}v{short(lanes.height)}"
      stroke={isNow ? NOW_STRONG : INK}
      stroke-width={isNow ? 4 : 1.5}
    />
  {/if}
</Clip>
{#if known > 0}
  {#if !narrow}<Axes {plane} yTicks={[]} />{/if}
  {#if known <= MAX_SHAPES}
    {const positions = $derived(range(known).map((row): Position => [plane.x(values[row]), plane.y(heightOf(row))]))}
    <Points {positions} classOf={(row) => classes[row]} radius={narrow ? 3.4 : 4.5} />
  {:else}
    {#each range(classCount) as label (label)}
      <path
        d={crowdOf(label)}
        stroke={colour(label)}
        stroke-width={narrow ? 2.5 : 3.5}
        stroke-linecap="round"
        opacity="0.8"
      />
    {/each}
  {/if}
{:else}
  <Label
    x={lanes.x + lanes.width / 2}
    y={lanes.y + lanes.height / 2}
    text="?"
    size={narrow ? 13 : 22}
    anchor="middle"
    fill={MUTED}
  />
{/if}

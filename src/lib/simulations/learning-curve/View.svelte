<script lang="ts">
  import { classesOf } from '#lib/data/table.ts';
  import Axes from '#lib/marks/Axes.svelte';
  import { across, down, inset, translate } from '#lib/marks/canvas.ts';
  import type { Box } from '#lib/marks/canvas.ts';
  import Label from '#lib/marks/Label.svelte';
  import { MUTED, WASH } from '#lib/marks/palette.ts';
  import Regions from '#lib/marks/Regions.svelte';
  import { firstFitting, textWidth } from '#lib/marks/text.ts';
  import { clamp } from '#lib/math/compare.ts';
  import { formatValue } from '#lib/narration/numbers.ts';
  import { counted } from '#lib/narration/words.ts';
  import type { ViewProps } from '#lib/simulation/contract.ts';
  import Curve from './Curve.svelte';
  import Examples from './Examples.svelte';
  import Key from './Key.svelte';
  import { answersOver, modelAt, planeFor } from './map.ts';
  import type { LearningCurveModel } from './model.ts';
  import Query from './Query.svelte';
  import Test from './Test.svelte';

  let { frame, canvas, change }: ViewProps<LearningCurveModel> = $props();

  const { input, step } = $derived(frame);
  const { table, exam } = $derived(input);
  const { narrow } = $derived(canvas);
  const size = $derived(narrow ? 12 : 13);

  const [plots, chart] = $derived(
    canvas.name === 'slide'
      ? across(inset(canvas, 8, 14, 4, 8), ['rest', 290], 24)
      : down(
          inset(canvas, narrow ? 2 : 8, narrow ? 4 : 16, 2, narrow ? 2 : 8),
          ['rest', narrow ? 116 : 146],
          narrow ? 10 : 4,
        ),
  );
  const [left, right] = $derived(across(inset(plots, 44, 0, 42, narrow ? 28 : 34), ['rest', 'rest'], narrow ? 12 : 18));

  const plane = $derived(planeFor(left, input));
  // The key shares a line with the title of the axis.
  const keyBox = $derived.by(() => {
    const x = narrow ? 4 : left.x;
    const title = Math.min(right.width, textWidth(`${plane.names[0]} →`));
    return { ...left, x, y: left.y + left.height + 31, width: right.x + right.width - title - x };
  });
  // The two plots stand close together, so no tick may overhang its own.
  const xTicks = $derived(
    plane.x
      .ticks(5)
      .filter((_, at) => !narrow || at % 2 === 0)
      .filter(
        (tick) =>
          Math.abs(plane.x(tick) - left.x - left.width / 2) < (left.width - textWidth(formatValue(tick))) / 2 + 3,
      ),
  );
  const model = $derived(modelAt(input, step.size));
  // With more features, a map of two of them would not explain which cases are missed.
  const grid = $derived(exam.points[0].length <= 2 ? answersOver(plane, model) : undefined);
  const radius = $derived((narrow ? 3.3 : 5) * clamp((150 / table.rowCount) ** 0.35, 0.45, 1.3));
</script>

{#snippet heading({ x, y, width }: Box, name: string, details: string[])}
  {const nameWidth = $derived(textWidth(name, size + 2, true) + 8)}
  <Label {x} y={y - 33} text={name} size={size + 2} bold />
  <Label x={x + nameWidth} y={y - 32} text={firstFitting(details, width - nameWidth, size)} {size} fill={MUTED} />
{/snippet}

{#snippet ground()}
  {#if grid}<Regions box={left} {grid} />{:else}<rect {...left} rx="8" fill={WASH} />{/if}
{/snippet}

{@render heading(left, 'Experience', [
  `${counted(step.size, table.noun)} to learn from`,
  counted(step.size, table.noun),
])}
{@render ground()}
<Axes {plane} {xTicks} yTitle={plane.names[1]} yTicks={plane.names[1] ? undefined : []} />
<Examples {frame} {plane} {radius} />
{#if grid}<Query {input} {plane} {model} {narrow} movable={Boolean(change)} />{/if}

{@render heading(right, 'Task', [
  `judge ${counted(exam.points.length, table.noun)} that it has never seen`,
  `${exam.points.length} ${input.offset === 0 ? 'unseen' : 'shifted'}`,
])}
<g transform={translate(right.x - left.x, 0)}>
  {@render ground()}
  <Axes {plane} {xTicks} xTitle={plane.names[0]} yTicks={[]} />
  <Test {frame} {plane} {radius} {size} />
</g>

<Key box={keyBox} levels={classesOf(table).levels} {size} />
<Curve {frame} box={chart} {size} />

<!-- @component The polynomial model on show, over the data, with a stick for each miss. -->
<script lang="ts">
  import { range } from 'd3-array';
  import { predictorsAt } from '#lib/algorithms/glm/likelihood.ts';
  import type { Scored } from '#lib/algorithms/glm/selection.ts';
  import { axisOf } from '#lib/data/edit.ts';
  import { numericColumn } from '#lib/data/table.ts';
  import { polyline } from '#lib/marks/canvas.ts';
  import type { Box } from '#lib/marks/canvas.ts';
  import Clip from '#lib/marks/Clip.svelte';
  import Label from '#lib/marks/Label.svelte';
  import { colour, MUTED } from '#lib/marks/palette.ts';
  import { planeOf } from '#lib/marks/plane.ts';
  import ResponsePlot from '#lib/marks/ResponsePlot.svelte';
  import { glide } from '#lib/marks/stage.svelte.ts';
  import { clamp } from '#lib/math/compare.ts';
  import { scaled } from '#lib/math/scaling.ts';
  import type { InputOf } from '#lib/simulation/contract.ts';
  import { outlookOf } from '#lib/simulation/response-plot.ts';
  import { MISFIT, modelName } from './explain.ts';
  import type { AicModel } from './model.ts';

  type Input = InputOf<AicModel>;

  interface Props {
    input: Input;
    curve: NonNullable<Input['curve']>;
    model: Scored;
    /** A smaller model that scores better, to be drawn behind. */
    rival?: Scored;
    box: Box;
  }

  let { input, curve, model, rival, box }: Props = $props();

  const { problem, classes, terms, response } = $derived(input);
  // Powers that a model lacks have a slope of 0, so that one curve bends into the next.
  const lines = glide(() => model.fit.coefficients.map((line) => range(terms.length + 1).map((at) => line[at] ?? 0)));
  const powersOf = (x: number) => terms.map((_, at) => scaled(x, curve.scaling) ** (at + 1));
  const yAxis = $derived(classes.length > 0 ? ([0, classes.length] as const) : axisOf(numericColumn('', problem.y)));
  const plane = $derived(planeOf(box, axisOf(curve.feature), yAxis));
  const outlook = $derived(outlookOf(problem, (x) => predictorsAt(lines.current, powersOf(x)), 0));

  const MAX_STICKS = 100;
  const stickOf = (x: number, row: number) =>
    polyline([problem.y[row], clamp(outlook.expected(x)[0], ...plane.y.domain())].map((y) => [plane.x(x), plane.y(y)]));
</script>

{#if classes.length === 0 && problem.y.length <= MAX_STICKS}
  <path
    d={Array.from(curve.feature.values, stickOf).join('')}
    stroke={colour(MISFIT.tone)}
    stroke-width={problem.y.length > 40 ? 2 : 7}
    stroke-linecap="butt"
    opacity="0.3"
    data-link={MISFIT.link}
  />
{/if}

{#if rival && classes.length === 0}
  {const { expected } = $derived(outlookOf(problem, (x) => predictorsAt(rival.fit.coefficients, powersOf(x)), 0))}
  {const xs = $derived(range(61).map((at) => box.x + (box.width * at) / 60))}
  <Clip {box} radius={0}>
    <path
      d={polyline(xs.map((at) => [at, clamp(plane.y(expected(plane.x.invert(at))[0]), -1e4, 1e4)]))}
      fill="none"
      stroke={MUTED}
      stroke-width="1.5"
      stroke-dasharray="3 4"
    />
  </Clip>
{/if}
<ResponsePlot
  {plane}
  {outlook}
  {classes}
  xs={curve.feature.values}
  ys={problem.y}
  xTitle="x: {curve.feature.name}"
  yTitle={classes.length > 0 ? `P(${response})` : response}
/>
<Label x={box.x + box.width} y={box.y - 13} text={modelName(input, model)} anchor="end" maxWidth={box.width / 2} bold />

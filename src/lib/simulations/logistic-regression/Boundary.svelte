<!-- @component Two features: the plane in bands of probability, either side of a straight boundary. -->
<script lang="ts">
  import { pairs } from 'd3-array';
  import { logit } from '#lib/algorithms/glm/logit.ts';
  import { axisOf } from '#lib/data/edit.ts';
  import { numericColumn, numericFeaturesOf } from '#lib/data/table.ts';
  import Axes from '#lib/marks/Axes.svelte';
  import { polyline } from '#lib/marks/canvas.ts';
  import type { Box, Position } from '#lib/marks/canvas.ts';
  import Clip from '#lib/marks/Clip.svelte';
  import { colour, INK, NOW_STRONG, WASH } from '#lib/marks/palette.ts';
  import { planeOf } from '#lib/marks/plane.ts';
  import PointEditor from '#lib/marks/PointEditor.svelte';
  import Points from '#lib/marks/Points.svelte';
  import { shapePath } from '#lib/marks/shapes.ts';
  import { glide } from '#lib/marks/stage.svelte.ts';
  import { clamp } from '#lib/math/compare.ts';
  import type { ViewProps } from '#lib/simulation/contract.ts';
  import type { LogisticModel } from './model.ts';
  import Query from './Query.svelte';
  import { BANDS, editsOf, placeAt, toneOf } from './state.ts';

  let { frame, box, change }: Pick<ViewProps<LogisticModel>, 'frame' | 'change'> & { box: Box } = $props();

  const { input, step } = $derived(frame);
  const { problem, names, query } = $derived(input);
  const [xAxis, yAxis] = $derived(
    numericFeaturesOf(input.table).map((column, at) =>
      axisOf(input.scale === 'none' ? column : numericColumn('', problem.columns[at])),
    ),
  );
  const plane = $derived(planeOf(box, xAxis, yAxis));
  const { x, y } = $derived(plane);
  const positions = $derived(
    Array.from(problem.columns[0], (value, row): Position => [x(value), y(problem.columns[1][row])]),
  );
  const shown = glide(() => placeAt(frame).coefficients[0]);

  /** The part of the box where a class has more than this probability, and the ends of its straight edge. */
  function beyond(label: number, probability: number) {
    const [intercept, a, b] = shown.current;
    const excess = ([px, py]: Position) =>
      (label ? 1 : -1) * (intercept + a * x.invert(px) + b * y.invert(py)) - logit(probability);
    const [[left, right], [bottom, top]] = [x.range(), y.range()];
    const corners: Position[] = [
      [left, top],
      [right, top],
      [right, bottom],
      [left, bottom],
      [left, top],
    ];
    const [outline, edge]: Position[][] = [[], []];
    for (const [from, to] of pairs(corners)) {
      if (excess(from) > 0) outline.push(from);
      if (excess(from) > 0 === excess(to) > 0) continue;
      const share = excess(from) / (excess(from) - excess(to));
      edge.push([from[0] + share * (to[0] - from[0]), from[1] + share * (to[1] - from[1])]);
      outline.push(edge.at(-1)!);
    }
    return { outline: polyline(outline), edge: polyline(edge) };
  }

  const edits = $derived(
    editsOf(input, change, ([px, py]) => ({ cells: { [names[0]]: x.snap(px), [names[1]]: y.snap(py) } })),
  );
</script>

<Clip {box}>
  <rect {...box} fill={WASH} opacity="0.5" />
  {#each [0, 1] as label (label)}
    {#each BANDS as band (band)}
      <path d={beyond(label, band).outline} fill={colour(toneOf(label))} opacity="0.07" />
    {/each}
  {/each}
  <path d={beyond(1, input.threshold).edge} stroke={INK} stroke-width="3" />
</Clip>
<Axes {plane} xTitle={names[0]} yTitle={names[1]} />
{#if step.kind === 'row'}<path d={shapePath(0, 12, ...positions[step.row])} fill={NOW_STRONG} />{/if}
<PointEditor {box} {positions} {...edits}>
  <Points {positions} classOf={(row) => toneOf(problem.y[row])} radius={box.height < 200 ? 4.5 : 6} />
</PointEditor>
{#if step.kind === 'predict'}
  <Query
    {box}
    at={[x(clamp(query[0], ...xAxis)), y(clamp(query[1], ...yAxis))]}
    p={step.p}
    onmove={change && (([px, py]) => change({ query: [[x.snap(px), y.snap(py)]] }))}
  />
{/if}

<!-- @component The rows at heights 0 and 1, with the fitted probability between them. -->
<script lang="ts">
  import { max, range } from 'd3-array';
  import { logistic, logit } from '#lib/algorithms/glm/logit.ts';
  import { axisOf } from '#lib/data/edit.ts';
  import { featuresOf, numericColumn } from '#lib/data/table.ts';
  import Axes from '#lib/marks/Axes.svelte';
  import { polyline, short } from '#lib/marks/canvas.ts';
  import type { Box, Position } from '#lib/marks/canvas.ts';
  import Clip from '#lib/marks/Clip.svelte';
  import Label from '#lib/marks/Label.svelte';
  import { colour, FAINT, INK, MUTED, NOW_STRONG, WASH } from '#lib/marks/palette.ts';
  import { planeOf } from '#lib/marks/plane.ts';
  import PointEditor from '#lib/marks/PointEditor.svelte';
  import Points from '#lib/marks/Points.svelte';
  import { piled } from '#lib/marks/piles.ts';
  import { shapePath } from '#lib/marks/shapes.ts';
  import { glide } from '#lib/marks/stage.svelte.ts';
  import { clamp } from '#lib/math/compare.ts';
  import type { ViewProps } from '#lib/simulation/contract.ts';
  import type { LogisticModel } from './model.ts';
  import Query from './Query.svelte';
  import { logOddsOf } from './run.ts';
  import { BANDS, className, editsOf, placeAt, toneOf } from './state.ts';
  import StraightLine from './StraightLine.svelte';
  import ThresholdGrip from './ThresholdGrip.svelte';
  import UnitStep from './UnitStep.svelte';
  import Verdicts from './Verdicts.svelte';

  type Props = Pick<ViewProps<LogisticModel>, 'frame' | 'change'> & { box: Box; compact: boolean };
  let { frame, box, change, compact }: Props = $props();

  const MAX_STICKS = 120;
  const MAX_EARLIER = 10;
  /** Rows further out than this are piled at the ends of the axis. */
  const MAX_LOG_ODDS = 12;

  const { input, run, step } = $derived(frame);
  const { problem, names } = $derived(input);
  const isSum = $derived(input.drawing === 'sum');
  const line = $derived(placeAt(frame).coefficients[0]);
  const xsUnder = (at: readonly number[]) =>
    isSum ? problem.y.map((_, row) => logOddsOf(input, at, row)) : problem.columns[0];

  const domain = $derived.by(() => {
    const [feature] = featuresOf(input.table);
    if (!isSum && input.scale === 'none' && feature.type === 'numeric') return axisOf(feature);
    if (!isSum) return axisOf(numericColumn('', problem.columns[0]));
    const reach = clamp(Math.ceil(max(xsUnder(run.result.fit.coefficients[0]), Math.abs)!), 4, MAX_LOG_ODDS);
    return [-reach, reach] as const;
  });
  const margin = $derived(step.kind === 'line' ? 0.24 : compact ? 0.2 : 0.15);
  const plane = $derived(planeOf(box, domain, [-margin, 1 + margin]));
  const { x, y } = $derived(plane);
  const across = (value: number) => x(clamp(value, ...domain));
  const radius = $derived(compact ? 4.5 : 7);
  const xs = $derived(xsUnder(line));
  const positions = $derived(
    piled(
      Array.from(xs, (value, row): Position => [across(value), y(problem.y[row])]),
      { radius, room: y(1) - box.y - radius - 2, way: (row) => (problem.y[row] ? -1 : 1) },
    ),
  );

  const shown = glide(() => (isSum ? [0, 1] : line));
  const pAt = (value: number) => logistic(shown.current[0] + shown.current[1] * value);
  const curveOf = ([intercept, slope]: readonly number[]) =>
    polyline(
      range(121)
        .map((at) => x.invert(box.x + (box.width * at) / 120))
        .map((value) => [x(value), y(logistic(intercept + slope * value))]),
    );
  /** The way that the curve has come, while it is being fitted. */
  const earlier = $derived(
    !isSum && (step.kind === 'iterate' || (step.kind === 'end' && step.outcome !== 'converged'))
      ? frame
          .all('iterate')
          .slice(-MAX_EARLIER)
          .map(({ from }) => curveOf(from.coefficients[0]))
          .join('')
      : '',
  );
  const unpenalised = $derived(!isSum && frame.reached('end') ? run.result.unpenalised : undefined);

  /** The stretch of the axis where a class has more than this probability. */
  function beyond(label: number, chance: number) {
    const [intercept, slope] = shown.current.map((value) => (label ? value : -value));
    const edge = across((logit(chance) - intercept) / (slope || Number.MIN_VALUE));
    const [from, to] = slope < 0 ? [box.x, edge] : [edge, box.x + box.width];
    return { x: short(from), width: short(Math.max(0, to - from)) };
  }
  const stick = (row: number, from = problem.y[row]) =>
    `M${short(across(xs[row]))} ${short(y(from))}V${short(y(pAt(xs[row])))}`;
  const sticksOf = (label: number) =>
    range(xs.length)
      .filter((row) => problem.y[row] === label)
      .map((row) => stick(row))
      .join('');

  const edits = $derived(
    editsOf(input, isSum ? undefined : change, ([px, py]) => ({
      cells: { [names[0]]: x.snap(px) },
      y: Number(y.invert(py) > 0.5),
    })),
  );
  const band = $derived({ x: box.x, y: short(y(1)), width: box.width, height: short(y(0) - y(1)) });
</script>

{#if step.kind === 'line'}
  <rect {...band} fill={WASH} />
{:else if step.kind === 'predict'}
  <Verdicts {input} {plane} line={shown.current} />
{:else}
  {#each [0, 1] as label (label)}
    {#each BANDS as chance (chance)}
      <rect {...band} {...beyond(label, chance)} fill={colour(toneOf(label))} opacity="0.055" />
    {/each}
  {/each}
{/if}
<Axes
  {plane}
  xTitle={isSum ? `log-odds z, cut off at ±${domain[1]}` : names[0]}
  yTitle="P({className(input, 1)})"
  xTicks={!isSum && problem.columns[0].every((value) => value === 0 || value === 1) ? [0, 1] : undefined}
  yTicks={[0, 0.5, 1]}
/>

{#if step.kind === 'line'}
  <StraightLine {plane} {step} />
{:else}
  {#if xs.length <= MAX_STICKS && step.kind !== 'predict' && step.kind !== 'read'}
    {#each [0, 1] as label (label)}
      <path
        d={sticksOf(label)}
        stroke={colour(toneOf(label))}
        stroke-width={xs.length > 40 ? 1.5 : 2.5}
        opacity="0.6"
      />
    {/each}
  {/if}
  {#if step.kind === 'row'}
    <path d={stick(step.row, 1 - problem.y[step.row])} stroke={NOW_STRONG} stroke-width="7" stroke-linecap="butt" />
    <path d={shapePath(0, radius + 6, ...positions[step.row])} fill={NOW_STRONG} />
  {/if}
  <Clip {box}>
    <g fill="none" stroke-linejoin="round" pointer-events="none">
      <path d={earlier} stroke={FAINT} stroke-width="1.5" />
      {#if unpenalised}<path d={curveOf(unpenalised)} stroke={MUTED} stroke-width="2" stroke-dasharray="6 5" />{/if}
      <path d={curveOf(shown.current)} stroke={INK} stroke-width="3.5" />
    </g>
  </Clip>
  {#if unpenalised && step.kind !== 'predict'}
    {const isRising = $derived(unpenalised[1] > 0)}
    <Label
      x={isRising ? box.x + 8 : box.x + box.width - 8}
      y={y(1) + 17}
      text="dashed: no penalty"
      anchor={isRising ? 'start' : 'end'}
    />
  {/if}
{/if}

<PointEditor {box} {positions} {...edits}>
  <Points {positions} classOf={(row) => toneOf(problem.y[row])} {radius} />
</PointEditor>

{#if step.kind === 'read' && !isSum}
  <UnitStep {plane} {line} ratio={step.ratio} />
{:else if step.kind === 'predict'}
  {const [first, last] = $derived(domain.map((end) => Math.abs(pAt(end) - 0.5)))}
  <ThresholdGrip {plane} threshold={input.threshold} onLeft={first >= last - 0.05} {change} />
  <Query
    {box}
    at={[across(isSum ? step.z : input.query[0]), y(step.p)]}
    p={step.p}
    onmove={change && !isSum ? ([to]) => change({ query: [[x.snap(to)]] }) : undefined}
  />
{/if}

<!-- @component The rows on their plane, with the street between the classes and the support vectors that hold it. -->
<script lang="ts">
  import { scoreOf } from '#lib/algorithms/svm/machine.ts';
  import { polyline } from '#lib/marks/canvas.ts';
  import type { Box, Position } from '#lib/marks/canvas.ts';
  import Clip from '#lib/marks/Clip.svelte';
  import { colour, INK, NOW_STRONG, tint } from '#lib/marks/palette.ts';
  import { dataPlaneOf } from '#lib/marks/plane.ts';
  import PointNames from '#lib/marks/PointNames.svelte';
  import { samplesOver } from '#lib/marks/score-grid.ts';
  import Shading from '#lib/marks/Shading.svelte';
  import { shapePath } from '#lib/marks/shapes.ts';
  import SidesMap from '#lib/marks/SidesMap.svelte';
  import { getStage } from '#lib/marks/stage.svelte.ts';
  import { clamp } from '#lib/math/compare.ts';
  import { unscaled } from '#lib/math/scaling.ts';
  import type { ViewProps } from '#lib/simulation/contract.ts';
  import Margin from './Margin.svelte';
  import { machineAt, rowsAt } from './model.ts';
  import type { SvmModel } from './model.ts';

  let { frame, canvas, change, box }: ViewProps<SvmModel> & { box: Box } = $props();

  const MAX_NAMED = 8;
  /** Past this many, rings would hide the points. */
  const MAX_RINGED = 120;
  /** The multiplications that one drawing of a curved street may take. */
  const WORK = 2e6;

  const stage = getStage();
  const { input, step, run } = $derived(frame);
  const { table, points, labels, scalings, kernel } = $derived(input);
  const plane = $derived(
    dataPlaneOf(
      box,
      table,
      scalings.map(({ unit }) => unit),
    ),
  );
  const positions = $derived(points.map((_, row) => plane.placeRow(row)));
  const radius = $derived((canvas.narrow ? 4.8 : 6) * (points.length <= MAX_NAMED ? 1.2 : 1));

  // A linear score needs only the corners.
  const fineness = $derived(clamp(Math.round(Math.sqrt(WORK / run.result.support.length / scalings.length)), 16, 64));
  const samples = $derived(samplesOver(plane, input, kernel === 'linear' ? 6 : fineness));
  const machine = $derived(machineAt(frame));
  const scores = $derived(
    machine?.margin === undefined ? undefined : samples.map((point) => scoreOf(input, machine, point)),
  );

  /** Where a point is drawn once it has gone straight across the street to a given score. */
  function movedTo(score: number, row: number): Position {
    const { weights, scores, norm } = machine!;
    const reach = (score - scores[row]) / norm ** 2;
    return plane.place(points[row].map((value, k) => unscaled(value + reach * weights![k], scalings[k])));
  }

  /** Distances on the map are the machine's own only if it is linear and all its features are on show. */
  const isToScale = $derived(scores && kernel === 'linear' && scalings.length <= 2);
  const ringed = $derived(machine && machine.support.length <= MAX_RINGED ? machine.support : []);
  const circles = (rows: readonly number[], size: number) =>
    rows.map((row) => shapePath(0, size, ...positions[row])).join('');
</script>

<SidesMap
  sides={input}
  {plane}
  {positions}
  {radius}
  faded={(row) => step.kind === 'stop' && machine!.alphas[row] === 0}
  onedit={change && ((data) => change({ data }, frame.reached('stop') ? undefined : 'stop'))}
>
  {#if scores}
    {const isLinear = $derived(kernel === 'linear')}
    <Shading {box} {scores} levels={isLinear ? [1] : [1, 0]} opacity={isLinear ? 0.13 : 0.075} boundary={2.2} edged />
  {:else if machine}
    <rect {...box} rx="8" fill={tint(Number(machine.scores[0] > 0))} />
  {/if}
  <Clip {box}>
    {#if isToScale && frame.reached('margin')}
      {#each ringed.filter((row) => machine!.slacks[row] > 0) as row (row)}
        <path
          d={polyline([positions[row], movedTo(2 * labels[row] - 1, row)])}
          stroke={colour(labels[row])}
          stroke-width="2"
          opacity="0.55"
          data-link="row:{row}"
        />
      {/each}
    {/if}
    {#if isToScale && step.kind === 'margin' && ringed.length === 2}
      <path d={polyline(ringed.map((row) => positions[row]))} stroke={INK} stroke-dasharray="2 4" />
    {/if}
  </Clip>
  {#if isToScale && frame.reached('margin')}
    <Margin
      {box}
      {positions}
      ends={[-1, 1].map((score) => movedTo(score, machine!.support.at(-1)!))}
      text="margin {stage.format(machine!.margin!)}"
      now={step.kind === 'margin'}
    />
  {/if}
  {#if 'rows' in step}
    <path d={polyline(step.rows.map((row) => positions[row]))} stroke={NOW_STRONG} stroke-width="3" />
  {/if}
  <path d={circles(rowsAt(frame), radius + 8)} fill={NOW_STRONG} />
  <path
    d={circles(ringed, ringed.length > 30 ? radius + 2.5 : radius + 5)}
    fill="none"
    stroke={INK}
    stroke-width={ringed.length > 30 ? 0.8 : 1.5}
  />
  {#if points.length <= MAX_NAMED}<PointNames {table} {box} {positions} radiusOf={() => radius + 7} />{/if}
</SidesMap>

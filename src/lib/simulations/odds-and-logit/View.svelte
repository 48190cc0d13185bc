<script lang="ts">
  import { max, nice } from 'd3-array';
  import { logit } from '#lib/algorithms/glm/logit.ts';
  import { across, down, inset } from '#lib/marks/canvas.ts';
  import type { Box, Position } from '#lib/marks/canvas.ts';
  import Handle from '#lib/marks/Handle.svelte';
  import Label from '#lib/marks/Label.svelte';
  import { colour, INK, MUTED } from '#lib/marks/palette.ts';
  import { planeOf } from '#lib/marks/plane.ts';
  import type { Domain } from '#lib/marks/plane.ts';
  import { getStage } from '#lib/marks/stage.svelte.ts';
  import { clamp, roundTo } from '#lib/math/compare.ts';
  import { formatValue } from '#lib/narration/numbers.ts';
  import type { ViewProps } from '#lib/simulation/contract.ts';
  import { chanceAt, LEADS, model } from './model.ts';
  import type { Measure, OddsModel } from './model.ts';
  import { SCALES } from './scales.ts';
  import Staircase from './Staircase.svelte';
  import Stakes from './Stakes.svelte';

  let { frame, canvas, change, asking }: ViewProps<OddsModel> = $props();

  const MEASURES: Measure[] = ['probability', 'odds', 'logOdds'];
  /** The lead at which the curve is held to steepen it. */
  const GRIP = 2;
  const stage = getStage();

  const { input, run, step } = $derived(frame);
  const inColumns = $derived(!canvas.narrow);
  const size = $derived(canvas.narrow ? 12 : 13);
  const [stakes, columns] = $derived(down(inset(canvas, 8, 14, 42, 4), [canvas.name === 'slide' ? 44 : 64, 'rest'], 6));
  const panels = $derived(
    inColumns
      ? across(columns, ['rest', 'rest', 'rest'], 4)
      : down(inset(canvas, 2, 12, 40, 6), ['rest', 'rest', 'rest']),
  );
  const plotIn = (panel: Box) => inset(panel, inColumns ? 36 : 22, 0, 22, 32);

  const [mostOdds, mostLogOdds] = $derived([
    nice(
      0,
      max(run.result, ({ odds }) => odds)!,
      4,
    )[1],
    Math.max(3, Math.ceil(max(run.result, ({ logOdds }) => Math.abs(logOdds))!)),
  ]);
  const ticks: Record<Measure, number[]> = $derived({
    probability: [0, 0.5, 1],
    odds: [0, mostOdds / 2, mostOdds],
    logOdds: [-mostLogOdds, 0, mostLogOdds],
  });
  const padded = ([low, , high]: number[]): Domain => [low - (high - low) * 0.1, high + (high - low) * 0.1];
  const planes = $derived(
    MEASURES.map((measure, at) => planeOf(plotIn(panels[at]), [-2.35, 4.35], padded(ticks[measure]))),
  );

  const leads: Record<Measure, number> = $derived({
    probability: frame.latest('start', 'goal')!.to.lead,
    odds: frame.latest('start', 'goal', 'multiply')!.to.lead,
    logOdds: step.to.lead,
  });

  const moving = $derived(step.kind === 'add' ? 'logOdds' : step.kind === 'multiply' && 'odds');

  function bend(lead: number, [, to]: Position) {
    const logOdds = logit(clamp(planes[0].y.invert(to), 0.001, 0.999));
    const key = lead === 0 ? 'odds' : 'ratio';
    const value = Math.exp(lead === 0 ? logOdds : (logOdds - Math.log(input.odds)) / lead);
    change?.({ [key]: clamp(roundTo(value, 2), model.params[key].min, model.params[key].max) });
  }
</script>

{#if inColumns}<Stakes box={inset(stakes, 0, 0, 0, 32)} chance={chanceAt(input, leads.probability)} />{/if}
{#each MEASURES as measure, at (measure)}
  {const { name, tone } = $derived(SCALES[measure])}
  {const plane = $derived(planes[at])}
  {const { box } = $derived(plane)}
  {const value = $derived(stage.format(chanceAt(input, leads[measure])[measure]))}
  {const y = $derived(box.y - (inColumns ? 18 : 10))}
  {const bottom = $derived(box.y + box.height)}
  <g data-link="scale:{measure}">
    <Label x={box.x} {y} text={name} size={inColumns ? 17 : 13} bold />
    <Label x={box.x + box.width} {y} text={value} size={inColumns ? 22 : 14} anchor="end" fill={colour(tone)} bold />
  </g>
  <Staircase
    {plane}
    {measure}
    {input}
    lead={leads[measure]}
    ticks={ticks[measure]}
    {size}
    isNow={!moving || moving === measure}
  />
  {#if inColumns || at === 2}
    {#each LEADS as lead (lead)}
      {const isNow = $derived(lead === step.to.lead)}
      <Label
        x={plane.x(lead)}
        y={bottom + 31}
        text={formatValue(lead)}
        anchor="middle"
        fill={isNow ? INK : MUTED}
        bold={isNow}
      />
    {/each}
    <Label x={box.x + box.width} y={bottom + 50} text="goals ahead at half-time →" anchor="end" fill={MUTED} {size} />
  {/if}
{/each}

{#if change && !asking}
  {#each [0, GRIP] as lead (lead)}
    <Handle
      at={[planes[0].x(lead), planes[0].y(chanceAt(input, lead).probability)]}
      name={lead === 0 ? 'The chance when level' : 'The steepness of the curve'}
      onmove={(to) => bend(lead, to)}
    >
      <circle r="9" fill="none" stroke={INK} stroke-width="2.5" />
    </Handle>
  {/each}
{/if}

<!-- @component A line read aloud: its equation, and the slope, intercept or prediction that the step is about. -->
<script lang="ts">
  import { tickStep } from 'd3-array';
  import { heightAt } from '#lib/algorithms/regression/simple.ts';
  import { polyline, translate } from '#lib/marks/canvas.ts';
  import type { Position } from '#lib/marks/canvas.ts';
  import Handle from '#lib/marks/Handle.svelte';
  import Label from '#lib/marks/Label.svelte';
  import { colour, INK, NOW_STRONG, SURFACE } from '#lib/marks/palette.ts';
  import type { Plane } from '#lib/marks/plane.ts';
  import { firstFitting, textWidth } from '#lib/marks/text.ts';
  import { clamp } from '#lib/math/compare.ts';
  import { formatValue } from '#lib/narration/numbers.ts';
  import type { ViewProps } from '#lib/simulation/contract.ts';
  import type { LineModel } from './model.ts';
  import { lineOnShow } from './state.ts';
  import { TONES } from './tones.ts';

  let { frame, plane, change }: Omit<ViewProps<LineModel>, 'canvas'> & { plane: Plane } = $props();

  const { step, input } = $derived(frame);
  const { box, x, y } = $derived(plane);
  const size = $derived(box.width > 350 ? 17 : 13);
  const line = $derived(step.kind === 'alone' ? { ...step.line, tone: TONES.best } : lineOnShow(frame));
  const rough = (value: number) => formatValue(+value.toPrecision(4));
  const equation = $derived.by(() => {
    const start = step.kind === 'slope' ? '?' : rough(line.intercept);
    const sum = `${start} ${line.slope < 0 ? '−' : '+'} ${rough(Math.abs(line.slope))}`;
    const room = box.width - Math.min(textWidth(input.y.name) + (input.held.length > 0 ? 100 : 36), box.width / 2);
    const named = `${sum} × ${input.x.name}`;
    return firstFitting([`${input.y.name} = ${named}`, named, `${sum} x`], room, size, true);
  });

  const placeAt = (at: number, on = line): Position => [x(at), y(clamp(heightAt(on, at), ...y.domain()))];
  const isInside = (value: number, [low, high]: readonly number[]) => value >= low && value <= high;
</script>

{#snippet note(across: number, up: number, text: string, anchor: 'start' | 'end', fill = INK)}
  <Label x={across} y={clamp(up, box.y + 12, box.y + box.height - 12)} {text} {size} {anchor} {fill} bold halo />
{/snippet}

{#if step.kind !== 'hold' && step.kind !== 'pooled'}
  <Label x={box.x + box.width} y={box.y - 13} text={equation} {size} anchor="end" fill={colour(line.tone)} bold />
{/if}
{#if step.kind === 'slope'}
  {const [run, middle] = $derived([tickStep(...x.domain(), 8), x.invert(box.x + box.width * 0.45)])}
  {const [from, to] = $derived([placeAt(middle), placeAt(middle + run)])}
  {const isRising = $derived(line.slope >= 0)}
  <path
    d={polyline([from, isRising ? [from[0], to[1]] : [to[0], from[1]], to])}
    fill="none"
    stroke={NOW_STRONG}
    stroke-width="5"
  />
  {@render note(
    isRising ? to[0] - 8 : from[0] + 8,
    Math.min(from[1], to[1]) - 17,
    `${isRising ? 'up' : 'down'} ${rough(Math.abs(run * line.slope))} for every ${formatValue(run)}`,
    isRising ? 'end' : 'start',
  )}
{:else if step.kind === 'intercept' && isInside(0, x.domain()) && isInside(line.intercept, y.domain())}
  <circle r="6" transform={translate(...placeAt(0))} fill={NOW_STRONG} stroke={INK} />
{:else if step.kind === 'leverage'}
  {const [across, up] = $derived(placeAt(x.invert(box.x + box.width * 0.6), { ...line, ...step.without }))}
  {@render note(across + 10, up + (step.without.slope < 0 ? -16 : 16), 'without it', 'start', colour(TONES.unseen))}
{:else if step.kind === 'rmse'}
  {const query = $derived(clamp(input.query ?? x.snap(box.x + box.width * 0.8), ...x.domain()))}
  {const at = $derived(placeAt(query))}
  <path
    d={polyline([[at[0], box.y + box.height], at, [box.x, at[1]]])}
    fill="none"
    stroke={INK}
    stroke-dasharray="3 4"
  />
  {@render note(
    box.x + 8,
    at[1] + (line.slope < 0 ? 14 : -14),
    `predict ${rough(heightAt(line, query))} ± ${rough(step.rmse)}`,
    'start',
  )}
  <Handle {at} name="The place to predict at" onmove={change && (([to]) => change({ query: [[x.snap(to)]] }))}>
    <circle r="8.5" fill={SURFACE} stroke={INK} stroke-width="3" />
  </Handle>
{/if}

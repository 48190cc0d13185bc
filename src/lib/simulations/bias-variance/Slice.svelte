<!-- @component The fits' predictions at one x, magnified and heaped up, with a span for each error. -->
<script lang="ts">
  import { extent, max } from 'd3-array';
  import { inset, short } from '#lib/marks/canvas.ts';
  import type { Box } from '#lib/marks/canvas.ts';
  import { brief } from '#lib/marks/curves.ts';
  import Label from '#lib/marks/Label.svelte';
  import { colour, FAINT, INK, MUTED, NOW_STRONG, WASH } from '#lib/marks/palette.ts';
  import { planeOf } from '#lib/marks/plane.ts';
  import type { Plane } from '#lib/marks/plane.ts';
  import { getStage, glide } from '#lib/marks/stage.svelte.ts';
  import { clamp } from '#lib/math/compare.ts';
  import { formatValue } from '#lib/narration/numbers.ts';
  import type { BiasVarianceFrame } from './model.ts';
  import { BIAS, knows, NOISE, pileAt, VARIANCE } from './parts.ts';

  let { frame, plane, box, narrow }: { frame: BiasVarianceFrame; plane: Plane; box: Box; narrow: boolean } = $props();

  const stage = getStage();
  const { step, input, run } = $derived(frame);
  const { predictions, atProbe } = $derived(run.result[0]);
  const { truth, average, variance } = $derived(atProbe);
  const spans = $derived([
    { ...BIAS, ends: [truth, average] },
    { ...VARIANCE, ends: [average - Math.sqrt(variance), average + Math.sqrt(variance)] },
    { ...NOISE, ends: [truth - input.noise, truth + input.noise] },
  ]);
  const shown = $derived(extent([...predictions, ...spans.flatMap(({ ends }) => ends)]) as [number, number]);
  const magnified = $derived(planeOf(inset(box, narrow ? 10 : 20), [0, 1], shown).y);
  const heightOf = (value: number) => short(magnified(value));

  /** The stretch of the plot that is magnified. */
  const [foot, head] = $derived(shown.map((value) => short(clamp(plane.y(value), box.y + 4, box.y + box.height - 4))));
  const lens = $derived({ x: short(plane.x(input.probe) - 7), y: head - 4, width: 14, height: short(foot - head + 8) });
  const edge = $derived(plane.box.x + plane.box.width);

  const dot = $derived(narrow ? 7 : 12);
  const column = $derived(narrow ? 9 : 30);
  const cap = $derived(narrow ? 2 : 7);
  const right = $derived(box.x + box.width);
  const heap = $derived.by(() => {
    const filled = new Map<number, number>();
    const dots = predictions.map((prediction) => {
      const level = Math.round(heightOf(prediction) / dot);
      const place = filled.get(level) ?? 0;
      filled.set(level, place + 1);
      return { place, y: level * dot };
    });
    const gap = Math.min(dot, (box.width - 3 * column - dot - (narrow ? 0 : 56)) / max(filled.values())!);
    return dots.map(({ place, y }) => [short(box.x + dot + 2 + place * gap), y]);
  });
  const count = $derived(pileAt(frame).count);
  const newest = glide(() => heap[count - 1]);
</script>

<g fill="none" stroke={FAINT}>
  <path d="M{box.x + 3} {box.y + 2}L{edge} {lens.y}V{foot + 4}L{box.x + 3} {box.y + box.height - 2}" />
  {#if !narrow}<path d="M{lens.x + 7} {lens.y}H{edge}M{lens.x + 7} {foot + 4}H{edge}" opacity="0.5" />{/if}
  <rect {...lens} rx="5" stroke={MUTED} />
</g>
<rect {...box} rx="8" fill={WASH} stroke={FAINT} />
<Label
  x={box.x + box.width / 2}
  y={box.y - 13}
  text="{narrow ? '' : 'predictions at '}x = {formatValue(input.probe)}"
  anchor="middle"
  size={narrow ? 12 : 13}
  fill={MUTED}
  maxWidth={box.width}
  link="probe"
/>

{#if step.kind === 'sample'}
  <circle cx={short(newest.current[0])} cy={short(newest.current[1])} r={dot - 1} fill={NOW_STRONG} />
{/if}
<path
  d={heap
    .slice(0, count)
    .map(([x, y]) => `M${x} ${y}h0`)
    .join('')}
  stroke={colour(VARIANCE.tone)}
  stroke-width={dot - 1}
  stroke-linecap="round"
  data-link="variance"
/>
<path d="M{box.x} {heightOf(truth)}H{right}" stroke={INK} stroke-width="1.5" stroke-dasharray="6 5" />
{#if knows(frame, 'average')}
  <path d="M{box.x} {heightOf(average)}H{right}" stroke={INK} stroke-width="1.5" data-link="average" />
{/if}
{#if !narrow}
  {const side = $derived((step.kind === 'sample' ? step.prediction : average) > truth ? 1 : -1)}
  {#snippet reading(name: string, value: number, offset: number, fill = INK)}
    <!-- The spans take the room on the right, and the formula then has the values. -->
    {const isAlone = $derived(!knows(frame, 'bias'))}
    <Label
      x={isAlone ? right - 8 : right - 3 * column - 2}
      y={heightOf(value) + offset}
      text={isAlone ? `${name} ${brief(value, stage.format)}` : name}
      anchor="end"
      {fill}
      halo={!isAlone}
    />
  {/snippet}
  {@render reading('truth', truth, side * 10)}
  {#if step.kind === 'sample'}
    {const isNear = $derived(Math.abs(heightOf(step.prediction) - heightOf(truth)) < 12)}
    {@render reading('this fit', step.prediction, isNear ? -side * 10 : 0, colour(VARIANCE.tone))}
  {:else}
    {@render reading('average', average, -side * 10)}
  {/if}
{/if}

{#each spans as { key, step: id, tone, ends }, index (key)}
  {#if knows(frame, id)}
    {const x = $derived(right - (2.5 - index) * column - 2)}
    {const [low, high] = $derived(ends.map(heightOf))}
    {const d = $derived(`M${x} ${low}V${high === low ? high + 1 : high}`)}
    <g data-link={key}>
      {#if step.kind === id}<path {d} stroke={NOW_STRONG} stroke-width={narrow ? 10 : 20} stroke-linecap="round" />{/if}
      <path
        d="{d}m{-cap} 0h{2 * cap}M{x - cap} {low}h{2 * cap}"
        fill="none"
        stroke={colour(tone)}
        stroke-width={narrow ? 2.5 : 4}
      />
    </g>
  {/if}
{/each}

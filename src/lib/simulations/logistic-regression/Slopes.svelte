<!-- @component Many features: each slope as a bar, sized by its effect over one standard deviation of its feature. -->
<script lang="ts">
  import { deviation, max, range, sort } from 'd3-array';
  import { short } from '#lib/marks/canvas.ts';
  import type { Box } from '#lib/marks/canvas.ts';
  import Label from '#lib/marks/Label.svelte';
  import { colour, FAINT, MUTED, NOW } from '#lib/marks/palette.ts';
  import { getStage, glide } from '#lib/marks/stage.svelte.ts';
  import { firstFitting } from '#lib/marks/text.ts';
  import { clamp } from '#lib/math/compare.ts';
  import { formatValue } from '#lib/narration/numbers.ts';
  import { placeAt, toneOf } from './state.ts';
  import type { LogisticFrame } from './state.ts';

  let { frame, box }: { frame: LogisticFrame; box: Box } = $props();

  const stage = getStage();
  const { input, run, step } = $derived(frame);
  const spreads = $derived(input.problem.columns.map((column) => deviation(column) ?? 0));
  const effectsOf = ([, ...slopes]: readonly number[]) => slopes.map((slope, at) => slope * spreads[at]);
  const final = $derived(effectsOf(run.result.fit.coefficients[0]));
  const line = $derived(placeAt(frame).coefficients[0]);
  const effects = glide(() => effectsOf(line));

  const room = $derived(Math.floor(box.height / 19));
  const current = $derived(step.kind === 'read' ? step.term : -1);
  const strongest = $derived(sort(range(final.length), (at) => (at === current ? -Infinity : -Math.abs(final[at]))));
  const terms = $derived(final.length <= room ? range(final.length) : sort(strongest.slice(0, room - 1)));
  const pitch = $derived(Math.min(64, box.height / Math.min(room, final.length)));
  const reach = $derived(box.width * 0.15);
  const zero = $derived(box.x + box.width - 68 - reach);
  const unit = $derived(reach / (max(effectsOf(line), Math.abs) || 1));
  const written = (slope: number) =>
    firstFitting(
      [
        Math.abs(slope) < 100 ? stage.format(slope) : formatValue(+slope.toPrecision(3)),
        slope.toExponential(1).replaceAll('-', '−'),
      ],
      66,
    );
</script>

<Label x={box.x + 24} y={box.y - 13} text="slopes; bars per SD" fill={MUTED} />
{#each terms as at, place (at)}
  {const y = $derived(box.y + (place + 0.5) * pitch)}
  {const length = $derived(clamp(effects.current[at] * unit, -reach, reach))}
  <g data-link="term:{at}">
    {#if at === current}<rect x={box.x - 4} y={short(y - 9)} width={box.width + 8} height="18" rx="4" fill={NOW} />{/if}
    <Label x={box.x} {y} text={input.names[at]} maxWidth={zero - reach - box.x - 4} />
    <rect
      x={short(zero + Math.min(0, length))}
      y={short(y - 6)}
      width={short(Math.abs(length))}
      height="12"
      fill={colour(toneOf(Number(length > 0)))}
    />
    <Label x={box.x + box.width} {y} text={written(line[at + 1])} anchor="end" />
  </g>
{/each}
<path d="M{short(zero)} {box.y}v{short(terms.length * pitch)}" stroke={FAINT} />
{#if terms.length < final.length}
  <Label
    x={box.x}
    y={box.y + (terms.length + 0.5) * pitch}
    text="and {final.length - terms.length} weaker ones"
    fill={MUTED}
  />
{/if}

<!-- @component The standard deviation or the correlation as three bars: before filling, so far, and in truth. -->
<script lang="ts">
  import { extent } from 'd3-array';
  import type { Spread } from '#lib/algorithms/preparation/impute.ts';
  import { short } from '#lib/marks/canvas.ts';
  import type { Box } from '#lib/marks/canvas.ts';
  import Label from '#lib/marks/Label.svelte';
  import { colour, INK, MUTED, WASH } from '#lib/marks/palette.ts';
  import { getStage, glide } from '#lib/marks/stage.svelte.ts';
  import { firstFitting } from '#lib/marks/text.ts';
  import { briefly, TONES } from './state.ts';
  import type { ImputationFrame } from './state.ts';

  interface Props {
    frame: ImputationFrame;
    box: Box;
    measure: keyof Spread;
    asking?: boolean;
  }

  let { frame, box, measure, asking }: Props = $props();

  const [NAME_WIDTH, VALUE_WIDTH] = [46, 56];
  const stage = getStage();
  const isDeviation = $derived(measure === 'deviation');
  const print = (value?: number) => (value === undefined ? 'none' : isDeviation ? briefly(value) : stage.format(value));

  const lines = $derived(
    [
      { name: 'before', tone: TONES.known, step: frame.latest('gaps') },
      { name: 'after', tone: TONES.filled, step: asking ? undefined : frame.latest('fill', 'filled') },
      { name: 'true', tone: TONES.truth, step: frame.latest('reveal') },
    ].slice(0, frame.end.step.kind === 'reveal' ? 3 : 2),
  );
  /** Bars start from zero, so a negative correlation grows to the left. The scale holds for the whole run. */
  const [low, high] = $derived.by(() => {
    const steps = (['gaps', 'fill', 'filled', 'reveal'] as const).flatMap((kind) => frame.end.all(kind));
    const [least = 0, most = 0] = extent(steps, ({ spread }) => spread[measure]);
    return isDeviation ? [0, 1.08 * most || 1] : [least < 0 ? -1 : 0, least < 0 && most <= 0 ? 0 : 1];
  });
  const [left, width] = $derived([box.x + NAME_WIDTH, box.width - NAME_WIDTH - VALUE_WIDTH]);
  const xOf = (value = 0) => left + (width * (value - low)) / (high - low);
  const ends = glide(() => lines.map(({ step }) => xOf(step?.spread[measure])));

  const top = $derived(box.y + 18);
  const pitch = $derived(Math.min(34, (box.height - 18) / lines.length));
  const depth = $derived(short(pitch * 0.7));
  const upright = (x: number) => `M${short(x)} ${short(top + 1)}v${short(pitch * lines.length - 2)}`;
  const titles = $derived(
    isDeviation ? ['Standard deviation'] : [`Correlation with ${frame.input.xName}`, 'Correlation'],
  );
</script>

<Label x={box.x} y={box.y + 8} text={firstFitting(titles, box.width, 13, true)} bold />
{#each lines as { name, tone, step }, at (name)}
  {const y = $derived(top + (at + 0.5) * pitch)}
  {const end = $derived(ends.current[at])}
  <Label x={box.x} {y} text={name} fill={step ? colour(tone) : MUTED} />
  <rect x={short(left)} y={short(y - depth / 2)} width={short(width)} height={depth} fill={WASH} />
  <path d="M{short(xOf(0))} {short(y)}H{short(end)}" stroke={colour(tone)} stroke-width={depth} stroke-linecap="butt" />
  <Label
    x={box.x + box.width}
    {y}
    text={step ? print(step.spread[measure]) : '?'}
    anchor="end"
    fill={step ? undefined : MUTED}
    bold={step !== undefined}
    maxWidth={VALUE_WIDTH - 4}
  />
{/each}
<path d={upright(xOf(0))} stroke={INK} stroke-width="1.5" />
<path d={upright(ends.current[0])} stroke={INK} stroke-dasharray="3 3" />

<!-- @component Equal lengths, measured off along the ruler for equal width, or along the queue for equal frequency. -->
<script lang="ts">
  import { range } from 'd3-array';
  import { short } from '#lib/marks/canvas.ts';
  import type { Box } from '#lib/marks/canvas.ts';
  import Label from '#lib/marks/Label.svelte';
  import { INK, MUTED, NOW, SURFACE } from '#lib/marks/palette.ts';
  import { firstFitting, textWidth } from '#lib/marks/text.ts';
  import { formatValue } from '#lib/narration/numbers.ts';
  import { edgeFormat, spanOf } from './state.ts';
  import type { CutFrame } from './state.ts';

  let { frame, box, size }: { frame: CutFrame; box: Box; size: number } = $props();

  const { input, step } = $derived(frame);
  const { bins, method, table } = $derived(input);
  const length = $derived(box.width / bins);
  const y = $derived(box.y + box.height / 2);
  const isNow = $derived(step.kind === 'plan');

  const text = $derived.by(() => {
    const [low, high] = spanOf(input);
    const [whole, amount, unit] =
      method === 'width'
        ? ['range', edgeFormat(input)((high - low) / bins), 'wide']
        : [table.noun[1], formatValue(+(table.rowCount / bins).toFixed(1)), table.noun[1]];
    const wordings = step.kind === 'start' ? [`1/${bins} of the ${whole}`, `1/${bins}`] : [`${amount} ${unit}`, amount];
    return firstFitting(wordings, length - 28, size, true);
  });
  const half = $derived(textWidth(text, size, isNow) / 2 + 6);
  const arrow = (part: number) =>
    `M${short(box.x + part * length + 7)} ${short(y - 4)}l-5 4l5 4m-5 -4h${short(length - 4)}m-5 -4l5 4l-5 4`;
</script>

<path d={range(bins).map(arrow).join('')} fill="none" stroke={isNow ? INK : MUTED} stroke-width="1.3" />
{#each text ? range(bins) : [] as part (part)}
  {const x = $derived(box.x + (part + 0.5) * length)}
  <rect x={short(x - half)} y={short(y - 10)} width={short(2 * half)} height="20" rx="5" fill={isNow ? NOW : SURFACE} />
  <Label {x} {y} {text} {size} anchor="middle" fill={isNow ? INK : MUTED} bold={isNow} />
{/each}

<!-- @component Each tray's entropy as a block beneath it. The area that the blocks leave free is what the bins keep. -->
<script lang="ts">
  import { max } from 'd3-array';
  import type { SplitScore } from '#lib/algorithms/trees/split-score.ts';
  import { inset, short } from '#lib/marks/canvas.ts';
  import type { Box } from '#lib/marks/canvas.ts';
  import Label from '#lib/marks/Label.svelte';
  import { FAINT, INK, MUTED, NOW } from '#lib/marks/palette.ts';
  import { getStage, glide } from '#lib/marks/stage.svelte.ts';
  import { firstFitting } from '#lib/marks/text.ts';
  import type { Queue } from './queue.ts';

  interface Props {
    box: Box;
    queue: Queue;
    score: SplitScore;
    isResult: boolean;
    size: number;
    asking?: boolean;
  }

  let { box, queue, score, isResult, size, asking }: Props = $props();

  const stage = getStage();
  const { parent, branches, gain } = $derived(score);
  const plot = $derived(inset(box, 24, 0, 0));
  const foot = $derived(plot.y + plot.height);
  const top = $derived(max([1, parent.impurity, ...branches.map(({ impurity }) => impurity)])!);
  const heightOf = (bits: number) => (bits / top) * plot.height;
  const heights = glide(() => branches.map(({ impurity }) => heightOf(impurity)));
  const level = $derived(foot - heightOf(parent.impurity));
  const block = (bin: number, from: number, height: number) =>
    `M${short(queue.trays[bin].left)} ${short(from)}v${short(height)}h${short(queue.trays[bin].width)}v${short(-height)}Z`;
  const summary = $derived(`kept: ${stage.format(gain)} of ${stage.format(parent.impurity)}`);
</script>

<Label
  x={box.x}
  y={box.y + 9}
  text={box.width > 400 ? 'How mixed each bin is: its entropy, in bits' : 'Entropy of each bin, in bits'}
  {size}
  bold
/>
{#if branches.length > 1 && !asking}
  <Label
    x={box.x + box.width}
    y={box.y + 9}
    text={summary}
    {size}
    anchor="end"
    fill={isResult ? INK : MUTED}
    bold={isResult}
  />
{/if}
{#if isResult}
  <path
    d={heights.current.map((height, bin) => block(bin, level, Math.max(0, foot - height - level))).join('')}
    fill={NOW}
  />
{/if}
<path d={heights.current.map((height, bin) => block(bin, foot, -height)).join('')} fill={FAINT} opacity="0.5" />
<path d="M{plot.x} {short(level)}h{plot.width}" stroke={INK} stroke-dasharray="5 5" />
<path d="M{plot.x} {short(foot)}h{plot.width}" stroke={MUTED} />
{#each queue.trays as { left, width, start, end }, bin (bin)}
  {const bits = $derived(stage.format(branches[bin].impurity))}
  {const wordings = $derived(branches[bin].impurity > 0 ? [`${bits} left`, bits] : ['0: one class', '0'])}
  {const text = $derived(end > start && width > 12 && firstFitting(wordings, width - 6, size + 2, true))}
  {#if text}
    {const height = $derived(heights.current[bin])}
    <Label
      x={left + width / 2}
      y={foot - (height > 22 ? height / 2 : height + 13)}
      {text}
      size={size + 2}
      anchor="middle"
      bold
    />
  {/if}
{/each}

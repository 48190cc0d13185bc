<!-- @component The three errors and their sum, at the chosen x and at last over all x. -->
<script lang="ts">
  import Bar from '#lib/marks/Bar.svelte';
  import type { Box } from '#lib/marks/canvas.ts';
  import { brief } from '#lib/marks/curves.ts';
  import Label from '#lib/marks/Label.svelte';
  import { colour, INK, LINE, MUTED, NOW } from '#lib/marks/palette.ts';
  import { getStage } from '#lib/marks/stage.svelte.ts';
  import type { BiasVarianceFrame } from './model.ts';
  import { knows, PARTS } from './parts.ts';

  let { frame, box, narrow }: { frame: BiasVarianceFrame; box: Box; narrow: boolean } = $props();

  const stage = getStage();
  const { atProbe, overall } = $derived(frame.run.result[0]);
  const isOverall = $derived(frame.step.kind === 'overall');
  const parts = $derived(isOverall ? overall : atProbe);
  const lines = $derived([
    ...PARTS.toReversed().map((part) => ({ ...part, fill: colour(part.tone) })),
    {
      key: 'total',
      name: isOverall ? 'mean error' : 'error',
      step: isOverall ? 'overall' : 'total',
      fill: INK,
    } as const,
  ]);
  const pitch = $derived((narrow ? box.width : box.height) / lines.length);
</script>

{#each lines as { key, name, step, fill }, index (key)}
  {const known = $derived(knows(frame, step))}
  {const text = $derived(known ? brief(parts[key], stage.format) : '?')}
  {const isNow = $derived(frame.step.kind === step)}
  <g data-link={key}>
    {#if narrow}
      {const x = $derived(box.x + (index + 0.5) * pitch)}
      {#if isNow}<rect x={x - 35} y={box.y} width="70" height={box.height} rx="6" fill={NOW} />{/if}
      <Label {x} y={box.y + 12} text={name} anchor="middle" size={12} fill={isNow ? INK : fill} />
      <Label {x} y={box.y + 31} {text} anchor="middle" size={14} fill={known ? INK : MUTED} bold />
      {#if index > 0}<Label
          x={x - pitch / 2}
          y={box.y + 31}
          text={key === 'total' ? '≈' : '+'}
          anchor="middle"
          fill={MUTED}
        />{/if}
    {:else}
      {const y = $derived(box.y + (index + 0.5) * pitch)}
      {#if key === 'total'}<path d="M{box.x} {y - pitch / 2}h{box.width}" stroke={LINE} />{/if}
      {#if isNow}<rect x={box.x - 6} y={y - 11} width={box.width + 12} height="22" rx="5" fill={NOW} />{/if}
      <Label x={box.x} {y} text={name} size={14} fill={isNow ? INK : fill} bold={key === 'total'} />
      {#if key !== 'total'}
        <Bar x={box.x + 66} {y} width={box.width - 142} share={known ? parts[key] / (parts.total || 1) : 0} {fill} />
      {/if}
      <Label x={box.x + box.width} {y} {text} anchor="end" size={14} fill={known ? INK : MUTED} bold={known} />
    {/if}
  </g>
{/each}

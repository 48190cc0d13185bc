<!-- @component A key to a box plot's parts, and the summary, filled in as it is found. -->
<script lang="ts">
  import { translate } from '#lib/marks/canvas.ts';
  import type { Box } from '#lib/marks/canvas.ts';
  import Label from '#lib/marks/Label.svelte';
  import { colour, INK, MUTED, NOW, tint, WASH } from '#lib/marks/palette.ts';
  import { getStage } from '#lib/marks/stage.svelte.ts';
  import { ORDER_TONE, statistic, SUM_TONE } from './looks.ts';
  import type { BoxPlotFrame } from './model.ts';

  let { frame, box }: { frame: BoxPlotFrame; box: Box } = $props();

  const { format } = getStage();
  const all = $derived(frame.run.result);
  const lines: [name: string, id?: string, value?: number, tone?: number][] = $derived([
    ['Location'],
    ['median', 'median', all.median.value],
    ['Q1', 'quartile.1', all.q1.value],
    ['Q3', 'quartile.3', all.q3.value],
    [`P${frame.input.percentile}`, 'percentile', frame.end.latest('percentile')!.value],
    ['mean', 'mean', all.mean, SUM_TONE],
    ['Spread'],
    ['range', 'sort', frame.end.latest('sort')!.range],
    ['IQR', 'box', all.iqr],
    ['variance', 'variance', all.variance, SUM_TONE],
    ['sd', 'sd', all.sd, SUM_TONE],
  ]);
  const KEY = 66;
  const pitch = $derived((box.height - KEY - 8) / lines.length);
</script>

<rect x={box.x} y={box.y} width={box.width} height={box.height} rx="10" fill={WASH} />
<g transform={translate(box.x + box.width / 2, box.y + 28)}>
  <path
    d="M-68-6v12m0-6h24m88 0h24m0-6v12M-44-12h88v24h-88zM0-12v24"
    fill={tint(ORDER_TONE)}
    stroke={colour(ORDER_TONE)}
    stroke-width="2"
    stroke-linejoin="round"
  />
  {#each ['Q1', 'median', 'Q3'] as text, part (text)}
    <Label x={44 * (part - 1)} y={25} {text} anchor="middle" fill={MUTED} />
  {/each}
</g>
{#each lines as [name, id, value, tone = ORDER_TONE], line (line)}
  {const y = $derived(box.y + KEY + (line + 0.5) * pitch)}
  {#if id && value !== undefined}
    {const isFound = $derived(frame.reached(id))}
    {const isNow = $derived(frame.step.id === id)}
    {#if isNow}<rect x={box.x + 6} y={y - 13} width={box.width - 12} height="26" rx="6" fill={NOW} />{/if}
    <Label x={box.x + 14} {y} text={name} size={14} fill={isNow ? INK : isFound ? colour(tone) : MUTED} />
    <Label
      x={box.x + box.width - 14}
      {y}
      text={isFound ? statistic(value, format) : '?'}
      size={14}
      anchor="end"
      fill={isFound ? INK : MUTED}
      bold={isFound}
      maxWidth={box.width - 86}
    />
  {:else}
    <Label x={box.x + 14} y={y + 3} text={name} size={15} bold />
  {/if}
{/each}

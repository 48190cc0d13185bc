<!-- @component The box plot of all the values, with its fences, and its numbers written under it. -->
<script lang="ts">
  import { short } from '#lib/marks/canvas.ts';
  import type { Box } from '#lib/marks/canvas.ts';
  import Label from '#lib/marks/Label.svelte';
  import { colour, MUTED, NOW_STRONG } from '#lib/marks/palette.ts';
  import type { Scale } from '#lib/marks/plane.ts';
  import { getStage } from '#lib/marks/stage.svelte.ts';
  import { firstFitting, textWidth } from '#lib/marks/text.ts';
  import { clamp } from '#lib/math/compare.ts';
  import BoxAndWhiskers from './BoxAndWhiskers.svelte';
  import { MAX_DOTS, ORDER_TONE, OUTLIER_TONE, statistic } from './looks.ts';
  import type { BoxPlotFrame } from './model.ts';

  let { frame, x, box }: { frame: BoxPlotFrame; x: Scale; box: Box } = $props();

  const { format } = getStage();
  const { step } = $derived(frame);
  const plot = $derived(frame.run.result);
  const { sorted } = $derived(frame.input);
  const [middle, right, under] = $derived([box.y + box.height / 2, box.x + box.width, box.y + box.height + 12]);
  const isGrouped = $derived(frame.reached('groups'));
  const tone = $derived(isGrouped ? 7 : ORDER_TONE);

  const median = $derived(`median ${statistic(plot.median.value, format)}`);
  const medianRoom = $derived(textWidth(median, 13, true) / 2);
  const medianX = $derived(clamp(x(plot.median.value), box.x + medianRoom, right - medianRoom));
</script>

{#snippet beside(at: number, y: number, side: number, text: string, fill: string)}
  <Label
    x={at}
    {y}
    text={firstFitting([text], side ? right + 8 - at : at - box.x + 24)}
    anchor={side ? 'start' : 'end'}
    {fill}
  />
{/snippet}

{#if isGrouped}<Label x={box.x - 10} y={middle} text="all" anchor="end" bold />{/if}
{#if step.kind === 'sort'}
  {const [from, to] = $derived([short(x(step.min)), short(x(step.max))])}
  <path d="M{from} {middle - 9}v18m0-9H{to}m0-9v18" fill="none" stroke={NOW_STRONG} stroke-width="4" />
  <Label x={(from + to) / 2} y={middle + 18} text="range {statistic(step.range, format)}" anchor="middle" bold />
{/if}
{#each frame.reached('fences') && !isGrouped ? plot.fences.map((fence) => x(fence)) : [] as at, side (side)}
  {#if at >= box.x && at <= right}
    <path
      d="M{short(at)} {box.y - 3}v{box.height + 6}"
      stroke={step.kind === 'fences' ? NOW_STRONG : MUTED}
      stroke-width={step.kind === 'fences' ? 4 : 1.5}
      stroke-dasharray="5 4"
    />
    {@render beside(at + (side ? 6 : -6), box.y + 3, side, 'fence', MUTED)}
  {/if}
{/each}
<BoxAndWhiskers {plot} {x} y={middle} height={box.height} {tone} has={(id) => frame.reached(id)} now={step.kind} />
{#if frame.reached('median')}
  <Label x={medianX} y={under} text={median} anchor="middle" fill={colour(tone)} bold />
{/if}
{#each frame.all('quartile') as { which, value }, side (which)}
  {const at = $derived(
    side ? Math.max(x(value), medianX + medianRoom + 12) : Math.min(x(value), medianX - medianRoom - 12),
  )}
  {@render beside(at, under, side, `Q${which}: ${statistic(value, format)}`, colour(tone))}
{/each}
{#if frame.reached('whiskers')}
  <path
    d={[...new Set(plot.outliers.map((index) => `M${Math.round(x(sorted[index]))} ${middle}h0`))].join('')}
    stroke={colour(OUTLIER_TONE)}
    stroke-width={sorted.length > MAX_DOTS ? 7 : 12}
    stroke-linecap="round"
  />
{/if}

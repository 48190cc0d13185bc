<!-- @component A square on each distance from the mean. Their average is the variance, and its side opens into a band. -->
<script lang="ts">
  import { short } from '#lib/marks/canvas.ts';
  import type { Box } from '#lib/marks/canvas.ts';
  import Clip from '#lib/marks/Clip.svelte';
  import Label from '#lib/marks/Label.svelte';
  import { colour, NOW, NOW_STRONG, tint } from '#lib/marks/palette.ts';
  import type { Scale } from '#lib/marks/plane.ts';
  import { getStage, glide } from '#lib/marks/stage.svelte.ts';
  import { firstFitting } from '#lib/marks/text.ts';
  import { MAX_DOTS, statistic, SUM_TONE } from './looks.ts';
  import type { BoxPlotFrame } from './model.ts';

  let { frame, x, box }: { frame: BoxPlotFrame; x: Scale; box: Box } = $props();

  const { format } = getStage();
  const { step } = $derived(frame);
  const { sorted } = $derived(frame.input);
  const { mean, sd, variance } = $derived(frame.run.result);
  const centre = $derived(short(x(mean)));
  const side = $derived(x(mean + sd) - centre);
  const isAverage = $derived(step.kind === 'variance');
  const isBand = $derived(frame.reached('sd'));
  const squared = $derived(step.kind === 'deviation' ? step.index + 1 : isAverage ? sorted.length : 0);

  const widths = $derived(sorted.length > MAX_DOTS ? [] : Array.from(sorted, (value) => x(value) - centre));
  // The least values are at the top, so their squares hang down and the others stand up.
  const heights = glide(() => widths.map((width, index) => (index < squared ? -width : 0)));
  const average = glide(() => (isBand ? [-side, 2 * side, box.height] : isAverage ? [0, side, side] : [0, 0, 0]));
  const [left, width, height] = $derived(average.current.map(short));
  const text = $derived(isBand ? `sd ${statistic(sd, format)}` : `variance ${statistic(variance, format)}`);
</script>

<Clip box={{ ...box, y: box.y - 2, height: box.height + 4 }} radius={0}>
  {#each heights.current as reach, index (index)}
    {#if reach}
      {const isNow = $derived(step.kind === 'deviation' && step.index === index)}
      <path
        d="M{centre} {short(box.y + ((index + 0.5) * box.height) / sorted.length)}h{short(widths[index])}v{short(
          reach,
        )}H{centre}z"
        fill={isNow ? NOW_STRONG : colour(SUM_TONE)}
        fill-opacity={isNow ? 0.5 : short(1.2 / Math.max(10, sorted.length))}
        stroke={isNow ? NOW_STRONG : colour(SUM_TONE)}
        stroke-opacity={isNow ? 1 : 0.55}
      />
    {/if}
  {/each}
  <rect
    x={centre + left}
    y={box.y}
    {width}
    {height}
    fill={isBand ? tint(SUM_TONE) : NOW}
    stroke={isBand ? 'none' : NOW_STRONG}
    stroke-width="3"
  />
  {#if isBand}
    <path d="M{centre} {box.y + 9}h{short(side)}m0-7v14" fill="none" stroke={NOW_STRONG} stroke-width="4" />
  {/if}
</Clip>
<path d="M{centre} {box.y}v{box.height}" stroke={colour(SUM_TONE)} stroke-width="2" />
{#if isBand || isAverage}
  {const from = $derived(centre + side + 9)}
  <Label x={from} y={box.y + 9} text={firstFitting([text], box.x + box.width + 10 - from, 13, true)} bold />
{/if}

<!-- @component As much of a box plot as has been found, centred on `y`. -->
<script lang="ts">
  import type { BoxPlot } from '#lib/algorithms/statistics/summary.ts';
  import { short } from '#lib/marks/canvas.ts';
  import { colour, NOW, NOW_STRONG, tint } from '#lib/marks/palette.ts';
  import type { Scale } from '#lib/marks/plane.ts';
  import { glide } from '#lib/marks/stage.svelte.ts';

  interface Props {
    plot: BoxPlot;
    x: Scale;
    y: number;
    height: number;
    tone: number;
    /** Whether the step with this id is done. */
    has?: (id: string) => boolean;
    /** The kind of step, whose part is lit. */
    now?: string;
  }

  let { plot, x, y, height, tone, has = () => true, now }: Props = $props();

  // Each part grows out of the one before it.
  const parts = glide(() => {
    const median = x(plot.median.value);
    const q1 = has('quartile.1') ? x(plot.q1.value) : median;
    const q3 = has('quartile.3') ? x(plot.q3.value) : median;
    const [low, high] = has('whiskers') ? plot.whiskers.map((end) => x(end)) : [q1, q3];
    return [Math.min(low, q1), q1, median, q3, Math.max(high, q3)];
  });
  const [low, q1, median, q3, high] = $derived(parts.current.map(short));
  const upright = (at: number, length: number) => `M${at} ${short(y - length / 2)}v${short(length)}`;
  const whiskers = $derived(
    `M${low} ${y}H${q1}M${q3} ${y}H${high}${upright(low, height / 2)}${upright(high, height / 2)}`,
  );
</script>

{#if has('median')}
  <g stroke={colour(tone)} stroke-width="2">
    {#if now === 'whiskers'}<path d={whiskers} stroke={NOW_STRONG} stroke-width="8" stroke-linecap="round" />{/if}
    <path d={whiskers} />
    <rect
      x={q1}
      y={y - height / 2}
      width={Math.max(0, short(q3 - q1))}
      {height}
      rx="3"
      fill={now === 'box' ? NOW : tint(tone)}
    />
    <path d={upright(median, height)} stroke-width="4" />
  </g>
{/if}

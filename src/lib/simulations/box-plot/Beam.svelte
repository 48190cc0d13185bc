<!-- @component The ruler along the foot of a plane: a beam that carries every value, and balances at the mean. -->
<script lang="ts">
  import Axes from '#lib/marks/Axes.svelte';
  import { short } from '#lib/marks/canvas.ts';
  import { liftsOf, rugPath } from '#lib/marks/dot-plot.ts';
  import Label from '#lib/marks/Label.svelte';
  import { colour, FAINT, MUTED, NOW_STRONG, SURFACE } from '#lib/marks/palette.ts';
  import type { Plane } from '#lib/marks/plane.ts';
  import { getStage, glide } from '#lib/marks/stage.svelte.ts';
  import { fitText, textWidth } from '#lib/marks/text.ts';
  import { formatValue } from '#lib/narration/numbers.ts';
  import { MAX_DOTS, statistic, SUM_TONE } from './looks.ts';
  import type { BoxPlotFrame } from './model.ts';

  let { frame, plane }: { frame: BoxPlotFrame; plane: Plane } = $props();

  const { format } = getStage();
  const { box, x } = $derived(plane);
  const { sorted, rows, column } = $derived(frame.input);
  const { mean } = $derived(frame.run.result);
  const xs = $derived(Array.from(sorted, (value) => x(value)));
  const [right, level] = $derived([box.x + box.width, box.y + box.height]);
  const radius = $derived(box.width < 400 ? 4 : 5.5);
  const hasMean = $derived(frame.reached('mean'));
  const pivot = glide(() => x(mean));
  const title = $derived(fitText(column.name, 0.4 * box.width));

  /** The pivot stands among the ruler's numbers, in place of any that it would touch. */
  function tickText(tick: number): string {
    const text = formatValue(tick);
    return hasMean && Math.abs(x(tick) - x(mean)) < 14 + textWidth(text) / 2 ? '' : text;
  }
</script>

<Axes plane={{ ...plane, box: { ...box, height: box.height + 2 } }} xTitle={title} yTicks={[]} formatX={tickText} />
<path d="M{box.x} {level}H{right}" stroke={FAINT} stroke-width="4" stroke-linecap="round" />
{#if rows.length > MAX_DOTS}
  <path d={rugPath(xs, level - 18, 16)} stroke={MUTED} opacity="0.7" />
{:else}
  {#each liftsOf(xs, 2 * radius, 3 * radius) as lift, index (index)}
    <circle
      cx={short(xs[index])}
      cy={short(level - 2 - radius - lift)}
      r={radius}
      fill={MUTED}
      stroke={SURFACE}
      data-link="row:{rows[index]}"
    />
  {/each}
{/if}
{#if hasMean}
  {const text = $derived(`mean ${statistic(mean, format)}`)}
  <path
    d="M{short(pivot.current)} {level + 3}l11 18h-22z"
    fill={colour(SUM_TONE)}
    stroke={frame.step.kind === 'mean' ? NOW_STRONG : 'none'}
    stroke-width="7"
    stroke-linejoin="round"
    paint-order="stroke"
  />
  <Label
    x={Math.min(pivot.current, right - textWidth(title) - 28 - textWidth(text, 13, true) / 2)}
    y={level + 32}
    {text}
    anchor="middle"
    fill={colour(SUM_TONE)}
    bold
  />
{/if}

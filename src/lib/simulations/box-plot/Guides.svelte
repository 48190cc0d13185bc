<!-- @component Behind the staircase: lines that carry a value from its place down to the box. -->
<script lang="ts">
  import { short } from '#lib/marks/canvas.ts';
  import type { Box } from '#lib/marks/canvas.ts';
  import { colour, NOW_STRONG, tint } from '#lib/marks/palette.ts';
  import type { Scale } from '#lib/marks/plane.ts';
  import { ORDER_TONE } from './looks.ts';
  import type { BoxPlotFrame } from './model.ts';

  let { frame, x, box, foot }: { frame: BoxPlotFrame; x: Scale; box: Box; foot: number } = $props();

  const { q1, q3 } = $derived(frame.run.result);
  const { step } = $derived(frame);
  const yOf = ({ index, fraction }: { index: number; fraction: number }) =>
    short(box.y + ((index + fraction + 0.5) * box.height) / frame.input.rows.length);
</script>

{#if frame.reached('box')}
  <rect
    x={short(x(q1.value))}
    y={yOf(q1)}
    width={short(x(q3.value) - x(q1.value))}
    height={foot - yOf(q1)}
    fill={tint(ORDER_TONE)}
  />
{/if}
{#each [...frame.all('median'), ...frame.all('quartile'), ...frame.all('percentile')] as each (each.id)}
  <path
    d="M{each === step ? box.x : short(x(each.value))} {yOf(each)}H{short(x(each.value))}V{foot}"
    fill="none"
    stroke={each === step ? NOW_STRONG : colour(ORDER_TONE)}
    stroke-width={each === step ? 4 : 1.25}
  />
{/each}

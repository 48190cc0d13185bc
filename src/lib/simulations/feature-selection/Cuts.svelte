<!-- @component The cuts in one feature's strip. Each side of the latest is tinted by the class that leads there. -->
<script lang="ts">
  import { maxIndex } from 'd3-array';
  import type { Split } from '#lib/algorithms/selection/filters.ts';
  import { short } from '#lib/marks/canvas.ts';
  import type { Box } from '#lib/marks/canvas.ts';
  import { colour, INK } from '#lib/marks/palette.ts';

  let { splits, box, x }: { splits: readonly Split[]; box: Box; x: (threshold: number) => number } = $props();

  /** A side that is all one class has this opacity, and an even mix none. */
  const PURE = 0.18;

  const latest = $derived(splits.at(-1));
</script>

{#if latest}
  {const edges = $derived([box.x, x(latest.threshold), box.x + box.width])}
  {#each latest.score.branches as { tally, impurity }, side (side)}
    <rect
      x={short(edges[side])}
      y={box.y}
      width={short(edges[side + 1] - edges[side])}
      height={short(box.height)}
      rx="6"
      fill={colour(maxIndex(tally))}
      opacity={short(PURE * (1 - impurity / Math.log2(tally.length)))}
    />
  {/each}
  <path
    d={splits.map(({ threshold }) => `M${short(x(threshold))} ${box.y}v${short(box.height)}`).join('')}
    stroke={INK}
    stroke-width="2.5"
  />
{/if}

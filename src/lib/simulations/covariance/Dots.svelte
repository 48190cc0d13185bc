<!-- @component A few rows as numbered dots. Each takes the colour of its rectangle's sign once that is known. -->
<script lang="ts">
  import type { Position } from '#lib/marks/canvas.ts';
  import Label from '#lib/marks/Label.svelte';
  import { colour, NOW_STRONG, SURFACE } from '#lib/marks/palette.ts';
  import Travel from '#lib/marks/Travel.svelte';
  import type { CovarianceFrame } from './model.ts';
  import { rowNow, rowsDone, toneOf } from './state.ts';

  let { frame, positions, radius }: { frame: CovarianceFrame; positions: Position[]; radius: number } = $props();
</script>

{#each positions as [x, y], row (row)}
  {const isNow = $derived(row === rowNow(frame))}
  <Travel {x} {y} link="row:{row}">
    <circle
      r={radius}
      fill={colour(toneOf(row < rowsDone(frame) ? frame.run.result.rectangles[row].area : 0))}
      stroke={isNow ? NOW_STRONG : SURFACE}
      stroke-width={isNow ? 4 : 1.5}
    />
    {#if positions.slice(row + 1).every((over) => Math.hypot(over[0] - x, over[1] - y) > 1.8 * radius)}
      <Label
        text={String(frame.input.rows[row] + 1)}
        anchor="middle"
        size={radius > 10 ? 13 : 12}
        fill={SURFACE}
        bold
      />
    {/if}
  </Travel>
{/each}

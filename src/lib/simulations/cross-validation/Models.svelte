<!-- @component A small map of each round's model, so that they can be seen to differ. -->
<script lang="ts">
  import { rowsOutside } from '#lib/algorithms/learners/folds.ts';
  import Blocks from '#lib/marks/Blocks.svelte';
  import type { Box } from '#lib/marks/canvas.ts';
  import { FAINT } from '#lib/marks/palette.ts';
  import { dataPlaneOf } from '#lib/marks/plane.ts';
  import { fitGrid } from '#lib/simulation/fit-grid.ts';
  import type { CrossValidationFrame } from './model.ts';

  let { frame, boxes, fitted }: { frame: CrossValidationFrame; boxes: Box[]; fitted: number } = $props();

  const { table, folds, learner } = $derived(frame.input);
  const plane = $derived(dataPlaneOf({ x: 0, y: 0, width: 1, height: 1 }, table));
</script>

{#each boxes as box, round (round)}
  {const grid = $derived(fitGrid(table, learner, rowsOutside(table.rowCount, folds[round]), plane, 0.2))}
  {#if round < fitted}
    <g data-link="fold:{round}"><Blocks {box} {grid} small /></g>
  {:else}
    <rect {...box} rx="4" fill="none" stroke={FAINT} stroke-dasharray="4 3" />
  {/if}
{/each}

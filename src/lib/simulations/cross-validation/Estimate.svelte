<!-- @component The last line of the sum: the estimate, once every round is done. -->
<script lang="ts">
  import type { Box } from '#lib/marks/canvas.ts';
  import Label from '#lib/marks/Label.svelte';
  import { NOW } from '#lib/marks/palette.ts';
  import { getStage } from '#lib/marks/stage.svelte.ts';
  import type { CrossValidationFrame } from './model.ts';

  let { frame, box, narrow }: { frame: CrossValidationFrame; box: Box; narrow: boolean } = $props();

  const stage = getStage();
  const size = $derived(narrow ? 12 : 15);
  const estimate = $derived(frame.latest('average'));
  const isPooled = $derived(frame.input.average === 'rows');
  const [right, y] = $derived([box.x + box.width, box.y + box.height / 2]);
</script>

{#if frame.step.kind === 'average'}
  <rect {...box} x={right - size * 3.4} width={size * 3.4 + 5} rx="4" fill={NOW} />
{/if}
<Label x={right - size * 4} {y} text={isPooled ? 'accuracy on all rows' : 'mean accuracy'} anchor="end" {size} bold />
<Label
  x={right}
  {y}
  text={estimate ? stage.format(isPooled ? estimate.pooled : estimate.mean) : '?'}
  anchor="end"
  {size}
  bold
/>

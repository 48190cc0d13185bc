<!-- @component The classes, on one line that ends at `right`, if they all fit. -->
<script lang="ts">
  import { sum } from 'd3-array';
  import Label from '#lib/marks/Label.svelte';
  import { colour } from '#lib/marks/palette.ts';
  import { shapePath } from '#lib/marks/shapes.ts';
  import { textWidth } from '#lib/marks/text.ts';

  let { classes, right, y, room }: { classes: readonly string[]; right: number; y: number; room: number } = $props();

  const widthFrom = (first: number) => sum(classes.slice(first), (text) => textWidth(text, 13, true) + 28) - 12;
</script>

{#each widthFrom(0) <= room ? classes : [] as text, index (index)}
  {const x = $derived(right - widthFrom(index))}
  <path d={shapePath(index, 5, x + 5, y)} fill={colour(index)} />
  <Label x={x + 15} {y} {text} fill={colour(index)} bold />
{/each}

<!-- @component The classes' shapes and names, on a line that starts at the box's corner. -->
<script lang="ts">
  import { cumsum, sum } from 'd3-array';
  import type { Box } from '#lib/marks/canvas.ts';
  import Label from '#lib/marks/Label.svelte';
  import { colour } from '#lib/marks/palette.ts';
  import { shapePath } from '#lib/marks/shapes.ts';
  import { fitText, textWidth } from '#lib/marks/text.ts';

  let { box, levels, size }: { box: Box; levels: readonly string[]; size: number } = $props();

  const GAP = 30;
  const fits = $derived(sum(levels, (level) => textWidth(level, size, true) + GAP) <= box.width);
  const room = $derived(fits ? box.width : box.width / levels.length - GAP);
  // A key to only some of the classes would mislead.
  const names = $derived(room < 24 ? [] : levels.map((level) => fitText(level, room, size, true)));
  const ends = $derived(cumsum(names, (name) => textWidth(name, size, true) + GAP));
</script>

{#each names as text, code (code)}
  {const x = $derived(box.x + (ends[code - 1] ?? 0))}
  <path d={shapePath(code, 4.6, x + 6, box.y)} fill={colour(code)} />
  <Label x={x + 16} y={box.y} {text} {size} fill={colour(code)} bold />
{/each}

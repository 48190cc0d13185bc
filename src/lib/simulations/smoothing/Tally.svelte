<!-- @component The same values piled against one edge, where they are seen to gather on a few levels. -->
<script lang="ts">
  import { groups, max, range } from 'd3-array';
  import type { Box, Position } from '#lib/marks/canvas.ts';
  import Label from '#lib/marks/Label.svelte';
  import { LINE, MUTED } from '#lib/marks/palette.ts';
  import Points from '#lib/marks/Points.svelte';

  let { box, heights, classOf }: { box: Box; heights: number[]; classOf: (row: number) => number } = $props();

  const RADIUS = 5.5;

  const positions = $derived.by(() => {
    const piles = groups(range(heights.length), (row) => Math.round(heights[row] / (1.6 * RADIUS)));
    const pitch = Math.min(2.6 * RADIUS, (box.width - 14) / max(piles, ([, rows]) => rows.length)!);
    const places: Position[] = [];
    for (const [, rows] of piles)
      rows.forEach((row, place) => (places[row] = [box.x + 11 + place * pitch, heights[row]]));
    return places;
  });
</script>

<Label x={box.x} y={box.y - 13} text="values, piled up" fill={MUTED} />
<path d="M{box.x} {box.y}v{box.height}" stroke={LINE} stroke-width="2" />
<Points {positions} {classOf} radius={RADIUS} />

<!-- @component Before the cuts: a thread from each hanging value down to the ruler. A crowd is only dots. -->
<script lang="ts">
  import type { Box } from '#lib/marks/canvas.ts';
  import Label from '#lib/marks/Label.svelte';
  import { colour, FAINT, MUTED } from '#lib/marks/palette.ts';
  import { MAX_BRICKS } from './model.ts';

  let { xs, ys, box }: { xs: number[]; ys: number[]; box: Box } = $props();

  const base = $derived(box.y + box.height);
  const isCrowd = $derived(xs.length > MAX_BRICKS);
  const strokes = $derived(xs.map((x, at) => `M${Math.round(x)} ${Math.round(ys[at])}${isCrowd ? 'h0' : `V${base}`}`));
</script>

<Label x={box.x} y={box.y + 8} text="↑ in the order written down" fill={MUTED} />
<path d="M{box.x} {base}h{box.width}" stroke={FAINT} stroke-width="3" />
<path
  d={[...new Set(strokes)].join('')}
  stroke={colour(0)}
  stroke-width={isCrowd ? (xs.length > 1000 ? 3 : 7) : 1.5}
  stroke-linecap="round"
  opacity={isCrowd ? 0.7 : 0.2}
/>

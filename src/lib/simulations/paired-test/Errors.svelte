<!-- @component Standard errors laid end to end from zero. It takes t of them to reach the mean. -->
<script lang="ts">
  import { range } from 'd3-array';
  import { short } from '#lib/marks/canvas.ts';
  import Label from '#lib/marks/Label.svelte';
  import { LINE, NOW, SURFACE } from '#lib/marks/palette.ts';
  import type { Scale } from '#lib/marks/plane.ts';
  import { firstFitting } from '#lib/marks/text.ts';

  let { x, y, t, size, now }: { x: Scale; y: number; t: number; size: number; now: boolean } = $props();

  const height = $derived(size * (now ? 2 : 1.4));
</script>

<g data-link="band">
  {#each range(Math.abs(t)) as before (before)}
    {const [from, to] = $derived([before, Math.min(before + 1, Math.abs(t))].map((end) => x(Math.sign(t) * end)))}
    {const width = $derived(short(Math.abs(to - from)))}
    {const text = $derived(before + 1 <= Math.abs(t) && firstFitting(['1 SE', 'SE'], width - 10, size))}
    <rect
      x={short(Math.min(from, to))}
      y={short(y - height / 2)}
      {width}
      {height}
      rx="4"
      fill={now ? NOW : LINE}
      stroke={SURFACE}
      stroke-width="2"
    />
    {#if text}<Label x={(from + to) / 2} {y} {text} anchor="middle" {size} />{/if}
  {/each}
</g>

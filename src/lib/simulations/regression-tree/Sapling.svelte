<!-- @component Before the first test: the outline of a tree that is yet to grow. -->
<script lang="ts">
  import { short } from '#lib/marks/canvas.ts';
  import type { Box } from '#lib/marks/canvas.ts';
  import Label from '#lib/marks/Label.svelte';
  import { FAINT, MUTED, SURFACE } from '#lib/marks/palette.ts';

  let { box }: { box: Box } = $props();

  /** Each test's place across the box, and its level. */
  const TESTS = [
    [0.5, 0],
    [0.25, 1],
    [0.75, 1],
  ];
  const pitch = $derived(short((box.height - 10) / 2));
  const fork = (reach: number) =>
    [-reach, reach].map((dx) => `M0 0c0 ${pitch * 0.7} ${dx} ${pitch * 0.3} ${dx} ${pitch}`).join('');
</script>

{#each TESTS as [share, level] (share)}
  <g transform="translate({short(box.x + share * box.width)} {box.y + 10 + level * pitch})">
    <path
      d={fork(short(box.width / 4 / (level + 1)))}
      fill="none"
      stroke={FAINT}
      stroke-width={level ? 7 : 14}
      stroke-linecap="butt"
      opacity="0.35"
    />
    <rect x="-22" y="-10" width="44" height="20" rx="10" fill={SURFACE} stroke={MUTED} stroke-dasharray="4 3" />
    <Label text="?" anchor="middle" fill={MUTED} bold />
  </g>
{/each}

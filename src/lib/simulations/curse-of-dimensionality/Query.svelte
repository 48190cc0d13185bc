<!-- @component The query, around (0, 0): its class's shape in a ring. -->
<script lang="ts">
  import { colour, INK, SURFACE } from '#lib/marks/palette.ts';
  import { shapePath } from '#lib/marks/shapes.ts';

  let { index }: { index: number } = $props();
</script>

<g data-link="query">
  <circle r="11" fill={SURFACE} stroke={INK} stroke-width="2" />
  <path d={shapePath(index, 5.8)} fill={colour(index)} />
</g>

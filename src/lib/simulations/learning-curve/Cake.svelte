<!-- @component One cake around (0, 0), with its class's shape on its case. A just-right cake has risen the most. -->
<script lang="ts">
  import { colour, SURFACE } from '#lib/marks/palette.ts';
  import { shapePath } from '#lib/marks/shapes.ts';

  let { code }: { code: number } = $props();

  /** Sunken and pale, cracked and black, or risen and golden: the same in light and dark. */
  const TOPS = [
    ['M-16-5q-2-8 5-8q11 6 22 0q7 0 5 8z', '#f6e7c1'],
    ['M-16-5q-2-13 12-15l3 6 4-6q15 2 13 15zM-7-25q-3-3 0-6t0-6M6-25q-3-3 0-6t0-6', '#3d2b22'],
    ['M-16-5q-5-9 4-13q12-12 24 0q9 4 4 13z', '#e8a94a'],
  ];
</script>

<path d={TOPS[code][0]} fill={TOPS[code][1]} stroke="#96703f" stroke-width="1.5" stroke-linejoin="round" />
<path d="M-15-4h30l-4 18h-22z" fill={colour(code)} stroke={colour(code)} stroke-width="2" stroke-linejoin="round" />
<path d={shapePath(code, 4.5, 0, 5.5)} fill={SURFACE} />

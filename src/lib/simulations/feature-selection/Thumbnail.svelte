<!-- @component The rows as a subset of one or two features sees them, in small. -->
<script lang="ts">
  import { range } from 'd3-array';
  import { inset } from '#lib/marks/canvas.ts';
  import type { Box } from '#lib/marks/canvas.ts';
  import { colour } from '#lib/marks/palette.ts';
  import { shapePath } from '#lib/marks/shapes.ts';
  import type { Itemset } from '#lib/math/itemsets.ts';
  import type { InputOf } from '#lib/simulation/contract.ts';
  import type { SelectionModel } from './model.ts';
  import { scaleFor } from './state.ts';

  let { input, subset, box }: { input: InputOf<SelectionModel>; subset: Itemset; box: Box } = $props();

  const MAX_ROWS = 120;

  const paths = $derived.by(() => {
    const { features, classes, table } = input;
    const [across, up] = subset.map((feature) => features[feature]);
    const room = inset(box, 6);
    const x = scaleFor(across.values, room);
    const rise = up && scaleFor(up.values, { ...room, x: 0, width: room.height });
    const rows = range(0, table.rowCount, Math.ceil(table.rowCount / MAX_ROWS));
    const radius = rows.length > 40 ? 1.5 : 2.6;
    return classes.levels.map((_, label) => {
      const lane = room.y + ((label + 0.5) * room.height) / classes.levels.length;
      const mark = (row: number) =>
        shapePath(label, radius, x(across.values[row]), rise ? room.y + room.height - rise(up.values[row]) : lane);
      return rows
        .filter((row) => classes.codes[row] === label)
        .map(mark)
        .join('');
    });
  });
</script>

{#each paths as d, label (label)}<path {d} fill={colour(label)} />{/each}

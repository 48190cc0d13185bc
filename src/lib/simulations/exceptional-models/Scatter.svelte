<!-- @component The two targets, with the subgroup's model and the one that it is compared with. -->
<script lang="ts">
  import { range } from 'd3-array';
  import { axisOf, updateRow } from '#lib/data/edit.ts';
  import { rowName } from '#lib/data/table.ts';
  import type { NumericColumn, Table } from '#lib/data/table.ts';
  import Axes from '#lib/marks/Axes.svelte';
  import { inset } from '#lib/marks/canvas.ts';
  import type { Box, Position } from '#lib/marks/canvas.ts';
  import Clip from '#lib/marks/Clip.svelte';
  import Label from '#lib/marks/Label.svelte';
  import { MUTED, WASH } from '#lib/marks/palette.ts';
  import { planeOf } from '#lib/marks/plane.ts';
  import PointEditor from '#lib/marks/PointEditor.svelte';
  import Points from '#lib/marks/Points.svelte';
  import Fits from './Fits.svelte';
  import type { Input, Score } from './model.ts';

  interface Props {
    box: Box;
    input: Input;
    x: NumericColumn;
    y: NumericColumn;
    rows: Int32Array;
    score?: Score;
    onedit?: (data: Table) => void;
  }

  let { box: outer, input, x, y, rows, score, onedit }: Props = $props();

  const MAX_DRAGGED = 200;

  const { table } = $derived(input);
  const box = $derived(inset(outer, 22, 0, 38, 38));
  const plane = $derived(planeOf(box, axisOf(x), axisOf(y)));
  const positions = $derived(
    range(table.rowCount).map((row): Position => [plane.x(x.values[row]), plane.y(y.values[row])]),
  );
  const inside = $derived(new Set(rows));

  const move = (row: number, [across, up]: Position) =>
    onedit?.(updateRow(table, row, { [x.name]: plane.x.snap(across), [y.name]: plane.y.snap(up) }));
</script>

<Clip {box}>
  <rect {...box} fill={WASH} />
  {#if score}<Fits {plane} {input} {score} size={rows.length} />{/if}
</Clip>
<Axes {plane} xTitle={x.name} />
<Label x={outer.x} y={outer.y + 9} text="↑ {y.name}" fill={MUTED} maxWidth={outer.width * 0.22} />
<PointEditor
  {box}
  {positions}
  nameOf={(row) => `${table.noun[0]} ${rowName(table, row)}`}
  onmove={onedit && table.rowCount <= MAX_DRAGGED ? move : undefined}
>
  <Points
    {positions}
    classOf={(row) => (inside.has(row) ? 0 : -1)}
    faded={(row) => !inside.has(row)}
    radius={box.height < 200 ? 4.2 : 5.5}
  />
</PointEditor>

<!--
@component One class against the rest on a plane, with axes and a key, over whatever is drawn inside it. The reader can
drag, add, relabel and remove rows. Leave the room that `Axes` needs.
-->
<script lang="ts">
  import { minIndex, sum } from 'd3-array';
  import type { Snippet } from 'svelte';
  import { addRow, removeRow, updateRow } from '#lib/data/edit.ts';
  import type { Sides } from '#lib/data/sides.ts';
  import { classesOf, numericFeaturesOf, rowName } from '#lib/data/table.ts';
  import type { Table } from '#lib/data/table.ts';
  import Axes from './Axes.svelte';
  import type { Position } from './canvas.ts';
  import ClassCounts from './ClassCounts.svelte';
  import Label from './Label.svelte';
  import { LINE, MUTED } from './palette.ts';
  import type { DataPlane } from './plane.ts';
  import PointEditor from './PointEditor.svelte';
  import Points from './Points.svelte';
  import { firstFitting, textWidth } from './text.ts';
  import { typicalPoint } from './typical-point.ts';

  interface Props {
    sides: Sides;
    plane: DataPlane;
    positions: readonly Position[];
    radius: number;
    faded?: (row: number) => boolean;
    onedit: ((table: Table) => void) | undefined;
    dragging?: boolean;
    children: Snippet;
  }

  let { sides, plane, positions, radius, faded, onedit, dragging = $bindable(), children }: Props = $props();

  /** Past this many, points are too small to pick. */
  const MAX_EDITABLE = 400;

  const { table, labels, names, scalings } = $derived(sides);
  const { box } = $derived(plane);
  const counts = $derived([labels.length - sum(labels), sum(labels)]);
  const keyWidth = $derived(box.width - Math.min(textWidth(`↑ ${plane.names[1] ?? ''}`), box.width / 2));
  const isSpare = (row: number) => counts[labels[row]] > 1;

  function classLike(row: number) {
    const { name, levels, codes } = classesOf(table);
    return { [name]: levels[codes[row]] };
  }

  /** A new row takes the class of the one nearest to it. */
  function add(to: Position) {
    const point = plane.moved(typicalPoint(table)(plane.x.invert(to[0]), plane.y.invert(to[1])), to);
    const cells = Object.fromEntries(numericFeaturesOf(table).map(({ name }, feature) => [name, point[feature]]));
    const nearest = minIndex(positions, ([x, y]) => Math.hypot(x - to[0], y - to[1]));
    onedit?.(addRow(table, { ...cells, ...classLike(nearest) }));
  }
</script>

<rect {...box} rx="8" fill="none" stroke={LINE} />
<Axes {plane} xTitle={plane.names[0]} yTitle={plane.names[1]} yTicks={plane.names[1] === undefined ? [] : undefined} />
{#if keyWidth > 160 || textWidth(names.join(''), 13, true) + 52 < keyWidth}
  <ClassCounts right={box.x + box.width} y={box.y - 13} maxWidth={keyWidth} {counts} levels={names} />
{/if}
{@render children()}
<PointEditor
  {box}
  {positions}
  nameOf={(row) => `${table.noun[0]} ${rowName(table, row)}, ${names[labels[row]]}`}
  onmove={onedit && positions.length <= MAX_EDITABLE
    ? (row, to) => onedit(updateRow(table, row, plane.cellsAt(to)))
    : undefined}
  onrelabel={(row) => isSpare(row) && onedit?.(updateRow(table, row, classLike(labels.indexOf(1 - labels[row]))))}
  onadd={add}
  bind:dragging
  onremove={(row) => isSpare(row) && onedit?.(removeRow(table, row))}
>
  <Points {positions} classOf={(row) => labels[row]} {faded} {radius} />
</PointEditor>
{#if scalings.length > 2}
  {const text = $derived(
    firstFitting(
      ['A slice, with the other features at typical values', 'A slice: other features typical', 'A slice'],
      box.width - 16,
    ),
  )}
  <Label x={box.x + 8} y={box.y + 13} {text} fill={MUTED} halo />
{/if}

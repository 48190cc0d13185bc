<!--
@component A table's rows over a model's regions, each with an area in proportion to its weight, and hollow if it has
none. The reader can edit them. Leave the margins that `Axes` needs.
-->
<script lang="ts">
  import { range } from 'd3-array';
  import type { Snippet } from 'svelte';
  import { addRow, removeRow, updateRow } from '#lib/data/edit.ts';
  import { classesOf, featuresOf, rowName } from '#lib/data/table.ts';
  import type { Table } from '#lib/data/table.ts';
  import { clamp } from '#lib/math/compare.ts';
  import Axes from './Axes.svelte';
  import ClassCounts from './ClassCounts.svelte';
  import Label from './Label.svelte';
  import { MUTED, NOW_STRONG } from './palette.ts';
  import type { DataPlane } from './plane.ts';
  import PointEditor from './PointEditor.svelte';
  import { shapePath } from './shapes.ts';
  import { firstFitting, textWidth } from './text.ts';
  import WeightedPoints from './WeightedPoints.svelte';

  interface Props {
    table: Table;
    plane: DataPlane;
    /** Wordings of the heading, longest first. */
    titles: readonly string[];
    /** 1 for an ordinary row. */
    weights?: ArrayLike<number>;
    ringed?: readonly number[];
    faded?: (row: number) => boolean;
    radius: number;
    numbered?: boolean;
    /** Names the classes under the plane, in place of the note on features that are not plotted. */
    keyed?: boolean;
    onedit: ((table: Table) => void) | undefined;
    dragging?: boolean;
    children: Snippet;
  }

  let {
    table,
    plane,
    titles,
    weights,
    ringed = [],
    faded,
    radius,
    numbered,
    keyed,
    onedit,
    dragging = $bindable(),
    children,
  }: Props = $props();

  /** Past this many rows an ensemble could not keep up with a drag, and rings would hide the points. */
  const MAX_EDITED = 400;
  const MAX_GROWTH = 4.5;

  const { box } = $derived(plane);
  const classes = $derived(classesOf(table));
  const positions = $derived(range(table.rowCount).map(plane.placeRow));
  const size = $derived(radius * clamp((20 / table.rowCount) ** 0.3, 0.3, 1));
  const radii = $derived(positions.map((_, row) => size * Math.min(MAX_GROWTH, Math.sqrt(weights?.[row] ?? 1))));
  const isSlice = $derived(featuresOf(table).length > 2);
  const footing = $derived(box.y + box.height + 30);
  const titleWidth = $derived(Math.min(box.width * 0.45, textWidth(`${plane.names[0]} →`) + 1));
  const edit = $derived(table.rowCount <= MAX_EDITED ? onedit : undefined);
  const labelled = (code: number) => ({ [classes.name]: classes.levels[code % classes.levels.length] });
</script>

<PointEditor
  {box}
  {positions}
  nameOf={(row) => `${table.noun[0]} ${rowName(table, row)}`}
  onmove={edit && ((row, to) => edit(updateRow(table, row, plane.cellsAt(to))))}
  bind:dragging
  onrelabel={(row) => edit?.(updateRow(table, row, labelled(classes.codes[row] + 1)))}
  onadd={(at) => !isSlice && edit?.(addRow(table, { ...plane.cellsAt(at), ...labelled(0) }))}
  onremove={(row) => table.rowCount > 2 && edit?.(removeRow(table, row))}
>
  {@render children()}
  {#if ringed.length > 0 && ringed.length <= MAX_EDITED / 4}
    <path
      d={ringed.map((row) => shapePath(0, (radii[row] || size) * 1.25 + 3, ...positions[row])).join('')}
      fill="none"
      stroke={NOW_STRONG}
      stroke-width={size < 6 ? 2.5 : 3.5}
    />
  {/if}
  <WeightedPoints {positions} {radii} {size} {faded} {numbered} classOf={(row) => classes.codes[row]} />
</PointEditor>
<Axes {plane} yTitle={plane.names[1]} yTicks={plane.names[1] ? undefined : []} />
<Label x={box.x + box.width} y={box.y - 13} text={firstFitting(titles, box.width / 2, 13, true)} anchor="end" bold />
<Label x={box.x + box.width} y={footing} text="{plane.names[0]} →" anchor="end" fill={MUTED} maxWidth={titleWidth} />
{#if keyed}
  <ClassCounts
    right={box.x + box.width - titleWidth - 20}
    y={footing}
    maxWidth={box.width - titleWidth}
    counts={classes.levels.map((_, code) => classes.codes.filter((own) => own === code).length)}
    levels={classes.levels}
  />
{:else if isSlice}
  {const wordings = ['other features at typical values', 'other features typical']}
  <Label x={box.x - 24} y={footing} text={firstFitting(wordings, box.width + 12 - titleWidth)} fill={MUTED} />
{/if}

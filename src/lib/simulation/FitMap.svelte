<!-- @component A learner's regions, with its training rows solid, the held-back ones hollow and the misses ringed. -->
<script lang="ts">
  import { groups, range } from 'd3-array';
  import type { LearnerChoice } from '#lib/algorithms/learners/choice.ts';
  import { updateRow } from '#lib/data/edit.ts';
  import { classesOf, rowName } from '#lib/data/table.ts';
  import type { Table } from '#lib/data/table.ts';
  import Axes from '#lib/marks/Axes.svelte';
  import Blocks from '#lib/marks/Blocks.svelte';
  import { inset, translate } from '#lib/marks/canvas.ts';
  import type { Box, Position } from '#lib/marks/canvas.ts';
  import ClassCounts from '#lib/marks/ClassCounts.svelte';
  import { colour, NOW, NOW_STRONG, SURFACE, WASH } from '#lib/marks/palette.ts';
  import { dataPlaneOf } from '#lib/marks/plane.ts';
  import PointEditor from '#lib/marks/PointEditor.svelte';
  import Regions from '#lib/marks/Regions.svelte';
  import { shapePath } from '#lib/marks/shapes.ts';
  import { textWidth } from '#lib/marks/text.ts';
  import { clamp, roundTo } from '#lib/math/compare.ts';
  import { fitGrid, hasRegions } from './fit-grid.ts';

  interface Props {
    table: Table;
    /** With the axes and the key. */
    box: Box;
    narrow: boolean;
    /** Without it there are no regions. */
    learner: LearnerChoice | undefined;
    training: readonly number[];
    heldBack: readonly number[];
    missed: readonly number[];
    onedit?: (table: Table) => void;
  }

  let { table, box, narrow, learner, training, heldBack, missed, onedit }: Props = $props();

  /** Past this many rows, each class is one path. */
  const MAX_SEPARATE = 300;

  const plane = $derived(dataPlaneOf(inset(box, 24, 0, narrow ? 36 : 38, 32), table));
  const { codes, levels, name } = $derived(classesOf(table));
  const positions = $derived(range(table.rowCount).map(plane.placeRow));
  const radius = $derived(roundTo((narrow ? 4.8 : 6) * clamp((40 / table.rowCount) ** 0.3, 0.35, 1.1), 1));

  const grid = $derived(learner && hasRegions(table) && fitGrid(table, learner, training, plane));

  const byClass = (rows: readonly number[]) => groups(rows, (row) => codes[row]);
  const move = (row: number, to: Position) => onedit?.(updateRow(table, row, plane.cellsAt(to)));
  const relabel = (row: number) =>
    onedit?.(updateRow(table, row, { [name]: levels[(codes[row] + 1) % levels.length] }));
</script>

{#snippet marks(rows: readonly number[], shape: number, size: number)}
  {#if table.rowCount > MAX_SEPARATE}
    <path d={rows.map((row) => shapePath(shape, size, ...positions[row])).join('')} />
  {:else}
    {#each rows as row (row)}
      {const [x, y] = $derived(positions[row].map(Math.round))}
      <path d={shapePath(shape, size)} transform={translate(x, y)} data-link="row:{row}" />
    {/each}
  {/if}
{/snippet}

{#if !grid}
  <rect {...plane.box} rx="8" fill={WASH} />
{:else if learner?.learner === 'tree'}
  <Blocks box={plane.box} {grid} />
{:else}
  <Regions box={plane.box} {grid} />
{/if}
<Axes {plane} xTitle={plane.names[0]} yTitle={plane.names[1]} yTicks={plane.names[1] ? undefined : []} />
<ClassCounts
  right={box.x + box.width}
  y={box.y + 11}
  maxWidth={plane.box.width - Math.min(plane.box.width / 2, textWidth(`↑ ${plane.names[1] ?? ''}`))}
  counts={levels.map((_, label) => training.filter((row) => codes[row] === label).length)}
  {levels}
  size={narrow ? 12 : 13}
/>
<PointEditor
  box={plane.box}
  {positions}
  nameOf={(row) => `${table.noun[0]} ${rowName(table, row)}`}
  onmove={onedit && move}
  onrelabel={relabel}
>
  <g fill={NOW} stroke={NOW_STRONG} stroke-width={roundTo(radius / 2.6, 1)}>{@render marks(missed, 0, radius * 2.1)}</g>
  {#each byClass(training) as [label, rows] (label)}
    <g fill={colour(label)}>{@render marks(rows, label, radius)}</g>
  {/each}
  {#each byClass(heldBack) as [label, rows] (label)}
    <g fill={SURFACE} stroke={colour(label)} stroke-width={roundTo(radius / 2.6, 1)}>
      {@render marks(rows, label, radius * 0.9)}
    </g>
  {/each}
</PointEditor>

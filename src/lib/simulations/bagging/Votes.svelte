<!-- @component Bagged classifiers: each one's regions in small, and one model's or the whole vote's in large. -->
<script lang="ts">
  import { range } from 'd3-array';
  import { untrack } from 'svelte';
  import { treeMap, treeVotes } from '#lib/algorithms/ensembles/tree-map.ts';
  import type { Table } from '#lib/data/table.ts';
  import Blocks from '#lib/marks/Blocks.svelte';
  import type { Box } from '#lib/marks/canvas.ts';
  import ClassCounts from '#lib/marks/ClassCounts.svelte';
  import type { ClassGrid } from '#lib/marks/grid.ts';
  import { colour, SURFACE, WASH } from '#lib/marks/palette.ts';
  import { dataPlaneOf } from '#lib/marks/plane.ts';
  import Query from '#lib/marks/Query.svelte';
  import { shapePath } from '#lib/marks/shapes.ts';
  import { textWidth } from '#lib/marks/text.ts';
  import { countVotes, shadeVotes } from '#lib/marks/vote-grid.ts';
  import WeightedPlane from '#lib/marks/WeightedPlane.svelte';
  import { clamp } from '#lib/math/compare.ts';
  import { counted } from '#lib/narration/words.ts';
  import type { ViewProps } from '#lib/simulation/contract.ts';
  import { plottedPart, sheetOver } from '#lib/simulation/ensembles.ts';
  import { mapperOver } from './maps.ts';
  import type { BaggingModel } from './model.ts';
  import Shelf from './Shelf.svelte';
  import { copiesAt, fittedAt, nounOf } from './state.ts';

  type Props = ViewProps<BaggingModel> & { box: Box; shelf: Box; onedit: ((table: Table) => void) | undefined };
  let { frame, canvas, change, box, shelf, onedit }: Props = $props();

  const MAX_NUMBERED = 20;
  const MIN_KEY_WIDTH = 100;

  const { step, input, run } = $derived(frame);
  const { table, levels, query, recipe } = $derived(input);
  let dragging = $state(false);
  const plane = $derived(dataPlaneOf(box, table));
  /** The same list while only the query moves, so that nothing drawn from the models is drawn again. */
  const models = $derived.by(() => {
    void [table, recipe];
    return untrack(() => run.result).map(({ learned }) => learned);
  });
  const trees = $derived(models.filter((model) => 'nodes' in model));
  const sheet = $derived(sheetOver(plane, table, dragging ? 3.5 : 2.5));
  let known: (ClassGrid | undefined)[] = [];
  let turn = 0;
  /** A model's regions are worked out when first shown. kNN's are slow, so under a drag they take turns. */
  const gridOf = $derived.by(() => {
    const [own, mapOf] = [models, mapperOver(plane, table)];
    const takesTurns = dragging && trees.length === 0;
    const grids = (known = takesTurns ? known : []);
    if (takesTurns) grids[turn++ % grids.length] = undefined;
    return (member: number) => (grids[member] ??= mapOf(own[member]));
  });
  const classCount = $derived(levels.length);
  const fitted = $derived(fittedAt(frame));
  const copies = $derived(copiesAt(frame));
  const at = $derived(plane.place(query));
  const titles = $derived.by(() => {
    if (step.kind === 'fit') return [`${nounOf(frame)[0]} ${fitted} alone`];
    return 'member' in step && copies ? [`sample ${step.member + 1}`] : [`vote of ${counted(fitted, nounOf(frame))}`];
  });
  /** A phone's shelf has no heading, so its key is under the plot, where counts would seem to be of points. */
  const key = $derived.by(() => {
    if (!canvas.narrow) return { right: shelf.x + shelf.width, y: shelf.y + 8, maxWidth: shelf.width - 130 };
    const right = Math.min(box.x + box.width / 2, box.x + box.width - textWidth(plane.names[0]) - 30);
    return { right, y: box.y + box.height + 30, maxWidth: right, size: 12 };
  });
  const vote = $derived(frame.latest('vote'));
  const voteOf = (voters: number) =>
    trees.length > 0
      ? shadeVotes(treeVotes(trees.slice(0, voters), sheet, classCount), sheet.columns, classCount, voters)
      : countVotes(range(voters).map(gridOf), classCount);
</script>

<WeightedPlane
  {table}
  {plane}
  {titles}
  {onedit}
  bind:dragging
  weights={copies}
  ringed={step.kind === 'draw' ? [step.row] : []}
  radius={canvas.narrow ? 5.6 : table.rowCount <= MAX_NUMBERED ? 10 : 8}
  numbered={!canvas.narrow && table.rowCount <= MAX_NUMBERED}
>
  {#if step.kind === 'fit'}
    <Blocks {box} grid={trees.length > 0 ? treeMap(trees[step.member], sheet) : gridOf(step.member)} />
  {:else if copies}
    <rect x={box.x} y={box.y} width={box.width} height={box.height} rx="8" fill={WASH} />
  {:else}
    {const { winners, shades } = $derived(voteOf(fitted))}
    <Blocks {box} grid={winners} {shades} />
  {/if}
</WeightedPlane>
<Query
  {box}
  {at}
  noun={table.noun[0]}
  onmove={change && ((to) => change({ query: [plottedPart(table, plane.moved(query, to))] }))}
/>

<Shelf {frame} {canvas} {change} box={shelf} plot={box} placeRow={plane.placeRow}>
  {#snippet picture(member, tile)}
    {const { answer } = $derived(run.result[member])}
    {const [x, y] = $derived(
      [(at[0] - box.x) / box.width, (at[1] - box.y) / box.height].map((share) => clamp(share, 0, 1)),
    )}
    <Blocks box={tile} grid={gridOf(member)} small />
    <path
      d={shapePath(answer, clamp(tile.height / 11, 3.2, 6), tile.x + x * tile.width, tile.y + y * tile.height)}
      fill={colour(answer)}
      stroke={SURFACE}
      stroke-width="1.5"
    />
  {/snippet}
</Shelf>
{#if key.maxWidth >= MIN_KEY_WIDTH}<ClassCounts
    {...key}
    counts={canvas.narrow ? undefined : vote?.totals}
    {levels}
  />{/if}

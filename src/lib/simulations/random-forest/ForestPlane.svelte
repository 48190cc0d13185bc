<!-- @component The rows over the vote of the trees so far, or over the cuts of the tree that is open. -->
<script lang="ts">
  import { treeMap, treeVotes, UNDECIDED } from '#lib/algorithms/ensembles/tree-map.ts';
  import { regionsOf } from '#lib/algorithms/trees/regions.ts';
  import { rowsAt } from '#lib/algorithms/trees/tree.ts';
  import type { Tree } from '#lib/algorithms/trees/tree.ts';
  import Blocks from '#lib/marks/Blocks.svelte';
  import { short } from '#lib/marks/canvas.ts';
  import type { Box } from '#lib/marks/canvas.ts';
  import { INK, NOW_STRONG } from '#lib/marks/palette.ts';
  import { dataPlaneOf } from '#lib/marks/plane.ts';
  import Query from '#lib/marks/Query.svelte';
  import { shadeVotes } from '#lib/marks/vote-grid.ts';
  import WeightedPlane from '#lib/marks/WeightedPlane.svelte';
  import { counted } from '#lib/narration/words.ts';
  import type { ViewProps } from '#lib/simulation/contract.ts';
  import { plottedPart, sheetOver } from '#lib/simulation/ensembles.ts';
  import type { ForestModel } from './model.ts';
  import { decidedAt, treeOf, TREES } from './state.ts';
  import type { NodeStep } from './state.ts';

  let { frame, canvas, change, box, trees }: ViewProps<ForestModel> & { box: Box; trees: Tree[] } = $props();

  const MANY_TREES = 40;

  const { step, input, run } = $derived(frame);
  const { table, columns, classes, query, offered } = $derived(input);
  const { members, wrongRows } = $derived(run.result);
  const plane = $derived(dataPlaneOf(box, table));
  let dragging = $state(false);
  const sheet = $derived(sheetOver(plane, table, dragging ? (trees.length > MANY_TREES ? 5 : 3.5) : 2.5));
  const classCount = $derived(classes.levels.length);
  const grown = $derived(frame.all('tree').length);
  const open = $derived('node' in step ? members[step.member] : undefined);
  const active = $derived(
    'node' in step && step.node > 0 ? new Set(rowsAt(treeOf(open!), treeOf(open!).nodes[step.node])) : undefined,
  );

  /** The current node's part of the plane, and the cuts so far. */
  function cutsAt(at: NodeStep) {
    const tree = treeOf(members[at.member]);
    const [across, up = 1] = plane.features;
    const domains = [plane.x.domain(), plane.y.domain()];
    const regions = regionsOf(tree, across === 0 ? domains : domains.reverse());
    const sidesOf = (node: number) =>
      [...regions[node][across].map(plane.x), ...regions[node][up].map(plane.y)].map(short);
    const cuts = tree.nodes.slice(0, decidedAt(at) + 1).map(({ test, children }) => {
      if (!test) return '';
      const [left, right, bottom, top] = sidesOf(children[0].index);
      return test.feature === across ? `M${right} ${top}V${bottom}` : `M${left} ${top}H${right}`;
    });
    const [left, right, bottom, top] = sidesOf(at.node);
    return { cuts, part: `M${left} ${top}H${right}V${bottom}H${left}Z` };
  }
</script>

<WeightedPlane
  {table}
  {plane}
  titles={'node' in step ? [`tree ${step.member + 1}`] : [`vote of ${counted(grown, TREES)}`, counted(grown, TREES)]}
  weights={open?.sample.copies}
  ringed={step.kind === 'judge' ? [step.row] : step.kind === 'out-of-bag' ? wrongRows : []}
  faded={(row) => active?.has(row) === false}
  radius={canvas.narrow ? 5 : 7.5}
  onedit={change && ((data) => change({ data, offered, query: [plottedPart(table, query)] }))}
  bind:dragging
>
  {#if 'node' in step}
    <Blocks {box} grid={treeMap(treeOf(open!), sheet, decidedAt(step))} blank={UNDECIDED} />
    {#if columns.length <= 2}
      {const { cuts, part } = $derived(cutsAt(step))}
      <path d={cuts.join('')} stroke={INK} opacity="0.4" />
      <path d={part} fill="none" stroke={NOW_STRONG} stroke-width="3" />
      {#if step.kind === 'split'}<path d={cuts.at(-1)} stroke={INK} stroke-width="2.5" />{/if}
    {/if}
  {:else}
    {const totals = $derived(treeVotes(trees.slice(0, grown), sheet, classCount))}
    {const { winners, shades } = $derived(shadeVotes(totals, sheet.columns, classCount, grown))}
    <Blocks {box} grid={winners} {shades} />
  {/if}
</WeightedPlane>
{#if !open && step.kind !== 'judge'}
  <Query
    {box}
    at={plane.place(query)}
    noun={table.noun[0]}
    onmove={change && ((to) => change({ query: [plottedPart(table, plane.moved(query, to))] }))}
  />
{/if}

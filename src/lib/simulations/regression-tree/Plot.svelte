<!-- @component The rows, and over them what the tree predicts so far. -->
<script lang="ts">
  import { frontier } from '#lib/algorithms/trees/regression-tree.ts';
  import { addRow, removeRow, updateRow } from '#lib/data/edit.ts';
  import { rowName } from '#lib/data/table.ts';
  import Axes from '#lib/marks/Axes.svelte';
  import { polyline, short } from '#lib/marks/canvas.ts';
  import type { Position } from '#lib/marks/canvas.ts';
  import Clip from '#lib/marks/Clip.svelte';
  import Label from '#lib/marks/Label.svelte';
  import { colour, FAINT, INK, LINE, MUTED, NOW, NOW_STRONG } from '#lib/marks/palette.ts';
  import PointEditor from '#lib/marks/PointEditor.svelte';
  import Points from '#lib/marks/Points.svelte';
  import { firstFitting } from '#lib/marks/text.ts';
  import { wayTo } from '#lib/narration/tree.ts';
  import type { ViewProps } from '#lib/simulation/contract.ts';
  import { numberTargetOf } from '#lib/simulation/regression-input.ts';
  import type { Layout } from './layout.ts';
  import type { TreeModel } from './model.ts';
  import Plateau from './Plateau.svelte';
  import { asks, currentNode, leafModel, rough, TONES, toneOf } from './state.ts';

  let { frame, canvas, layout, change }: ViewProps<TreeModel> & { layout: Layout } = $props();

  /** Past this many leaves, they are drawn as one line. */
  const MAX_SEPARATE = 60;
  const MAX_DIVIDED = 16;

  const { step, input, run } = $derived(frame);
  const { table, columns } = $derived(input);
  const { tree, models } = $derived(run.result);
  const { plane, feature, leaves, positions, stretchOf, curveOf } = $derived(layout);
  const { box } = $derived(plane);
  const target = $derived(numberTargetOf(table));
  const node = $derived(currentNode(frame));
  const isFew = $derived(leaves.length <= MAX_SEPARATE);
  const upright = (x: number) => `M${short(x)} ${box.y}v${short(box.height)}`;
  const cellsAt = ([x, y]: Position) => ({ [feature!.name]: plane.x.snap(x), [target.name]: plane.y.snap(y) });
</script>

<rect {...box} rx="8" fill="none" stroke={LINE} />
<PointEditor
  {box}
  {positions}
  nameOf={(row) => `${table.noun[0]} ${rowName(table, row)}`}
  onmove={change && feature && ((row, to) => change({ data: updateRow(table, row, cellsAt(to)) }))}
  onadd={table.columns.length === 2 ? (at) => change!({ data: addRow(table, cellsAt(at)) }) : undefined}
  onremove={table.rowCount > 2 ? (row) => change!({ data: removeRow(table, row) }) : undefined}
>
  <Clip {box}>
    {#if node && step.kind !== 'start'}
      {const [left, right] = $derived(stretchOf(node))}
      <rect
        x={short(left)}
        y={box.y}
        width={short(Math.max(2, right - left))}
        height={box.height}
        rx="8"
        fill={NOW}
        fill-opacity="0.16"
        stroke={NOW_STRONG}
        stroke-width="4"
      />
    {/if}
    {#if leaves.length <= MAX_DIVIDED}<path
        d={leaves
          .slice(1)
          .map((leaf) => upright(stretchOf(leaf)[0]))
          .join('')}
        stroke={FAINT}
      />
    {/if}
    {#if step.kind === 'split'}
      <path d={upright(stretchOf(node!.children[1])[0])} stroke={INK} stroke-width="2" />
    {:else if step.kind === 'score' && feature && 'threshold' in step.candidate.test}
      <path d={upright(plane.x(step.candidate.test.threshold))} stroke={INK} stroke-width="2" stroke-dasharray="5 4" />
    {/if}
    {#if positions.length > 60}<Points {positions} classOf={() => 0} radius={3.5} />{/if}
    {#if isFew}
      {#each leaves as leaf (leaf.index)}<Plateau {frame} {layout} node={leaf} />{/each}
    {:else}
      <path
        d={polyline(leaves.flatMap((leaf) => curveOf(leaf, leafModel(frame, leaf))))}
        fill="none"
        stroke={colour(TONES.constant)}
        stroke-width="1.5"
        stroke-linejoin="round"
      />
    {/if}
    <!-- The rival of what stands: the node as one leaf, or the branches that it has just lost. -->
    <g fill="none" stroke-width="2" stroke-dasharray="5 4">
      {#if 'cut' in step && step.cut}
        {const lost = $derived(frontier(node!, (below) => below === node || asks(frame, below)))}
        <path
          d={lost.map((leaf) => polyline(curveOf(leaf, models[leaf.index]))).join('')}
          stroke={colour(TONES.subtree)}
        />
      {:else if node?.test && frame.reached('grown')}
        <path d={polyline(curveOf(node, models[node.index]))} stroke={colour(toneOf(models[node.index]))} />
      {/if}
    </g>
  </Clip>
  {#if positions.length <= 60}<Points {positions} classOf={() => 0} radius={canvas.narrow ? 4.5 : 6} />{/if}
</PointEditor>
{#if step.kind === 'start' && feature && positions.length <= 60}
  {const level = $derived(plane.y(node!.prediction))}
  <Label x={box.x + 7} y={level - 13} text="mean {rough(node!.prediction)}" fill={colour(TONES.open)} bold halo />
{/if}
<Axes {plane} xTicks={feature ? undefined : []} yTicks={plane.y.ticks(Math.max(3, box.height / 60))} />
<Label x={box.x + 7} y={box.y + 13} text="↑ {target.name}" fill={MUTED} maxWidth={box.width / 2} halo />
<Label
  x={box.x + box.width}
  y={box.y + box.height + 30}
  text="{feature?.name ?? 'leaf by leaf'} →"
  anchor="end"
  fill={MUTED}
  maxWidth={box.width / 3.5}
/>
{#each feature || !isFew || leaves.length < 2 ? [] : leaves as leaf (leaf.index)}
  {const [left, right] = $derived(stretchOf(leaf))}
  {const way = $derived(wayTo(columns, tree, leaf))}
  {const { test } = $derived(tree.nodes[leaf.parent])}
  <Label
    x={(left + right) / 2}
    y={box.y + box.height + 13}
    text={firstFitting(['threshold' in test! ? `${columns[test.feature].name} ${way}` : way], right - left - 4)}
    anchor="middle"
    fill={MUTED}
  />
{/each}

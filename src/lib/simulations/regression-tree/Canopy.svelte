<!--
@component The tree, hung over the plot: each test stands over its threshold, and each leaf over its stretch. A branch is
as wide as its rows, and as strong in colour as their mean.
-->
<script lang="ts">
  import { max, sort } from 'd3-array';
  import { pathTo } from '#lib/algorithms/trees/tree.ts';
  import type { TreeNode } from '#lib/algorithms/trees/tree.ts';
  import { short } from '#lib/marks/canvas.ts';
  import type { Box, Position } from '#lib/marks/canvas.ts';
  import Label from '#lib/marks/Label.svelte';
  import { INK, MUTED, NOW, SURFACE } from '#lib/marks/palette.ts';
  import { textWidth } from '#lib/marks/text.ts';
  import Travel from '#lib/marks/Travel.svelte';
  import { clamp } from '#lib/math/compare.ts';
  import { branchName, nodeKey, questionName } from '#lib/narration/tree.ts';
  import type { Layout } from './layout.ts';
  import Limb from './Limb.svelte';
  import type { TreeFrame } from './model.ts';
  import Sapling from './Sapling.svelte';
  import { currentNode, shadeOf } from './state.ts';
  import Tile from './Tile.svelte';

  let { frame, layout, box, narrow }: { frame: TreeFrame; layout: Layout; box: Box; narrow: boolean } = $props();

  const PILL = 20;

  const { tree } = $derived(frame.run.result);
  const { columns } = $derived(frame.input);
  const { leaves, stretchOf, feature } = $derived(layout);
  const current = $derived(currentNode(frame));
  const size = $derived(narrow ? 12 : 13);
  const tileHeight = $derived(box.width > 400 && box.height > 140 ? 38 : 26);
  const floor = $derived(box.y + box.height - tileHeight);
  const pitch = $derived((floor - box.y - PILL / 2) / (max(leaves, ({ depth }) => depth) || 1));
  const nodes = $derived([...new Set(leaves.flatMap((leaf) => pathTo(tree, leaf)))]);
  const unit = $derived((narrow ? 20 : 34) / tree.nodes[0].size);

  function placeOf(node: TreeNode): Position {
    const [left, right] = stretchOf(node);
    if (leaves.includes(node)) return [(left + right) / 2, floor];
    return [stretchOf(node.children[1])[0], box.y + PILL / 2 + node.depth * pitch];
  }

  function wordsOf({ test, depth }: TreeNode): string {
    if (feature && depth > 0) return branchName(columns, test!, 0);
    return questionName(columns, test!) + ('threshold' in test! ? '' : `: ${branchName(columns, test!, 0)}`);
  }

  /** Where two tests would overlap, the deeper is left unnamed, unless it is the step's own. */
  const pills = $derived.by(() => {
    const placed: { node: TreeNode; x: number; y: number; width: number }[] = [];
    const tests = nodes.filter((node) => !leaves.includes(node));
    for (const node of sort(tests, (each) => (each === current ? -1 : each.depth))) {
      const width = Math.min(narrow ? 150 : 190, textWidth(wordsOf(node), size, true) + 14);
      const [at, y] = placeOf(node);
      const x = clamp(at, box.x + width / 2, box.x + box.width - width / 2);
      if (placed.every((other) => Math.abs(other.y - y) >= PILL || Math.abs(other.x - x) > (other.width + width) / 2))
        placed.push({ node, x, y, width });
    }
    return placed;
  });
</script>

{#if frame.step.kind === 'start'}<Sapling box={{ ...box, height: floor - box.y }} />{/if}
{#each nodes.slice(1) as node (node.index)}
  {const parent = $derived(tree.nodes[node.parent])}
  {const [x, y] = $derived(placeOf(parent))}
  {const shift = $derived(((node === parent.children[0] ? -1 : 1) * (parent.size - node.size) * unit) / 2)}
  <Limb
    from={[x + shift, y + 6]}
    to={placeOf(node)}
    width={node.size * unit}
    {...shadeOf(frame, node)}
    link={nodeKey(node.index)}
  />
{/each}
{#each leaves as node (node.index)}
  {const [left, right] = $derived(stretchOf(node))}
  <Tile {frame} {node} {size} box={{ x: left, y: floor, width: right - left, height: tileHeight }} />
{/each}
{#each pills as { node, x, y, width } (node.index)}
  <Travel {x} {y} link={nodeKey(node.index)}>
    <rect
      x={short(-width / 2)}
      y={-PILL / 2}
      width={short(width)}
      height={PILL}
      rx={PILL / 2}
      fill={node === current ? NOW : SURFACE}
      stroke={INK}
      stroke-width="1.25"
    />
    <Label text={wordsOf(node)} {size} anchor="middle" maxWidth={width - 10} bold />
    {#if node.depth === 0 && pitch >= PILL && x - width / 2 > box.x && x + width / 2 + 16 < box.x + box.width}
      <Label x={-width / 2 - 6} y={-6} text="yes" {size} anchor="end" fill={MUTED} halo />
      <Label x={width / 2 + 6} y={-6} text="no" {size} fill={MUTED} halo />
    {/if}
  </Travel>
{/each}

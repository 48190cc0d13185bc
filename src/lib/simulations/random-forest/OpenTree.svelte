<!-- @component One tree of the forest as it grows, under the features that its current node is offered. -->
<script lang="ts">
  import { max, range } from 'd3-array';
  import type { TreeNode } from '#lib/algorithms/trees/tree.ts';
  import { across, down, inset, short } from '#lib/marks/canvas.ts';
  import type { Box } from '#lib/marks/canvas.ts';
  import Label from '#lib/marks/Label.svelte';
  import { FAINT, INK, MUTED, NOW, SURFACE, WASH } from '#lib/marks/palette.ts';
  import Pressable from '#lib/marks/Pressable.svelte';
  import { getStage } from '#lib/marks/stage.svelte.ts';
  import { ghosts } from '#lib/marks/tree-card.ts';
  import type { TreeItem } from '#lib/marks/tree-card.ts';
  import Tree from '#lib/marks/Tree.svelte';
  import { branchName, nodeKey } from '#lib/narration/tree.ts';
  import type { ViewProps } from '#lib/simulation/contract.ts';
  import type { ForestModel } from './model.ts';
  import { decidedAt, featureKey, treeOf } from './state.ts';
  import type { NodeStep } from './state.ts';

  let { frame, canvas, change, box, step }: ViewProps<ForestModel> & { box: Box; step: NodeStep } = $props();

  const GHOST_DEPTH = 2;
  const stage = getStage();

  const { columns, classes } = $derived(frame.input);
  const tree = $derived(treeOf(frame.run.result.members[step.member]));
  const [heading, strip, below] = $derived(down(box, [20, canvas.narrow ? 34 : 40, 'rest'], canvas.narrow ? 3 : 8));
  const textSize = $derived(canvas.narrow ? 12 : 13);
  const reached = $derived(max(tree.nodes.slice(0, decidedAt(step) + 2), ({ depth }) => depth)!);
  const chosen = $derived(step.kind === 'split' ? tree.nodes[step.node].test!.feature : undefined);
  const room = $derived(Math.floor(box.width / 56));
  /** Every feature if there is room, and otherwise the first that are offered, always with the winner. */
  const features = $derived.by(() => {
    if (columns.length <= room) return range(columns.length);
    const some = step.offered.slice(0, Math.min(5, room - 1));
    return chosen === undefined || some.includes(chosen) ? some : some.with(-1, chosen);
  });
  const chips = $derived(
    across(
      strip,
      features.map(() => 'rest'),
      4,
    ),
  );
  const note = $derived(step.offered.length > 0 ? `${step.offered.length} of ${columns.length} offered` : '');

  function statusOf(feature: number): string {
    if (!step.offered.includes(feature)) return '';
    if (step.kind === 'offer') return 'gain ?';
    const candidate = step.candidates.find(({ test }) => test.feature === feature);
    return candidate ? (chips[0].width > 80 ? 'gain ' : '') + stage.format(candidate.score.gain) : 'no cut';
  }

  function itemOf(node: TreeNode, edge?: string): TreeItem {
    const { index, test, prediction } = node;
    const base = { key: nodeKey(index), edge, counts: node.tally, now: index === step.node };
    if (index > decidedAt(step)) {
      return {
        ...base,
        look: 'open',
        title: '?',
        children: ghosts(base.key, node.impurity > 0 ? GHOST_DEPTH - node.depth : 0),
      };
    }
    if (!test) return { ...base, look: 'answer', title: classes.levels[prediction], tone: prediction, children: [] };
    const children = node.children.map((child, branch) => itemOf(child, branchName(columns, test, branch)));
    return { ...base, look: 'question', title: columns[test.feature].name, children };
  }
</script>

<Label x={box.x} y={heading.y + 9} text="Tree {step.member + 1}" bold />
<Label x={box.x + 66} y={heading.y + 9} text={note} fill={MUTED} />
{#if change}
  <Pressable name="Back to the forest" onpress={() => change({ open: 0 }, `tree.${frame.input.trees}`)}>
    <rect x={box.x + box.width - 132} y={heading.y - 2} width="132" height="22" rx="11" fill={WASH} stroke={FAINT} />
    <Label x={box.x + box.width - 66} y={heading.y + 9} text="Back to the forest" anchor="middle" />
  </Pressable>
{/if}
{#each features as feature, place (feature)}
  {const { x, y, width, height } = $derived(chips[place])}
  {const status = $derived(statusOf(feature))}
  {const isNow = $derived(step.kind === 'offer' ? status !== '' : feature === chosen)}
  <g data-link={featureKey(feature)}>
    <rect
      x={short(x)}
      {y}
      width={short(width)}
      {height}
      rx="6"
      fill={isNow ? NOW : SURFACE}
      stroke={status ? INK : FAINT}
      stroke-dasharray={status ? undefined : '3 4'}
    />
    <Label
      x={x + width / 2}
      y={y + height / 2 - (status ? 8 : 0)}
      text={columns[feature].name}
      size={textSize}
      anchor="middle"
      fill={status ? INK : MUTED}
      bold={status !== ''}
      maxWidth={width - 6}
    />
    {#if status}<Label
        x={x + width / 2}
        y={y + height / 2 + 8}
        text={status}
        size={textSize}
        anchor="middle"
        maxWidth={width - 4}
      />{/if}
  </g>
{/each}
<Tree
  root={itemOf(tree.nodes[0])}
  box={inset(below, canvas.narrow ? 5 : 10, 0, 0)}
  levels={Math.max(GHOST_DEPTH + 1, reached) + 1}
  {textSize}
  focus={nodeKey(step.node)}
  live={change !== undefined}
/>

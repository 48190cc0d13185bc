<!-- @component What one node predicts over its stretch. Around a mean, a band reaches one standard deviation each way. -->
<script lang="ts">
  import { predictWith } from '#lib/algorithms/trees/leaf-model.ts';
  import { deviationOf } from '#lib/algorithms/trees/regression-tree.ts';
  import { pathTo, rowsAt } from '#lib/algorithms/trees/tree.ts';
  import type { TreeNode } from '#lib/algorithms/trees/tree.ts';
  import { polyline } from '#lib/marks/canvas.ts';
  import type { Position } from '#lib/marks/canvas.ts';
  import { colour } from '#lib/marks/palette.ts';
  import { getStage } from '#lib/marks/stage.svelte.ts';
  import { nodeKey } from '#lib/narration/tree.ts';
  import type { Layout } from './layout.ts';
  import type { TreeFrame } from './model.ts';
  import { leafModel, shadeOf, TONES, toneOf } from './state.ts';

  let { frame, layout, node }: { frame: TreeFrame; layout: Layout; node: TreeNode } = $props();

  const MAX_STICKS = 60;

  const stage = getStage();
  const own = $derived(leafModel(frame, node));
  const paint = $derived(colour(own ? toneOf(own) : TONES.open));
  const { y, box } = $derived(layout.plane);
  const floor = $derived(box.y + box.height);

  // A new branch sets out from its parent's mean and spread.
  const { step } = $derived(frame);
  const from = $derived(
    step.kind === 'split' && step.node === node.parent ? pathTo(frame.run.result.tree, node).at(-2)! : node,
  );
  const onTheWay = (measure: (node: TreeNode) => number) =>
    measure(node) + (measure(from) - measure(node)) * (1 - stage.progress);
  const lift = $derived(y(onTheWay(({ prediction }) => prediction)) - y(node.prediction));
  const reach = $derived(y(onTheWay(deviationOf)) - y(0));
  const curve = $derived(layout.curveOf(node, own));
  const edge = (side: number) => curve.map(([x, y]): Position => [x, y + lift + side * reach]);
  const sticks = $derived.by(() => {
    const { tree, terms } = frame.run.result;
    const { positions } = layout;
    if (positions.length > MAX_STICKS) return '';
    const levelOf = (row: number) => y(own?.slopes.length ? predictWith(own, terms, row) : node.prediction) + lift;
    return Array.from(rowsAt(tree, node), (row) => polyline([positions[row], [positions[row][0], levelOf(row)]])).join(
      '',
    );
  });
</script>

<g data-link={nodeKey(node.index)}>
  {#if own}
    <path
      d={polyline([[curve[0][0], floor], ...curve, [curve.at(-1)![0], floor]])}
      fill={paint}
      opacity={0.05 + 0.17 * shadeOf(frame, node).strength}
    />
  {/if}
  {#if !own?.slopes.length}
    <path d="{polyline([...edge(1), ...edge(-1).toReversed()])}Z" fill={paint} opacity={own ? 0.2 : 0.13} />
  {/if}
  <path d={sticks} stroke={paint} stroke-width="2.5" opacity="0.5" />
  <path d={polyline(edge(0))} fill="none" stroke={paint} stroke-width="4" />
</g>

<!-- @component The end of a branch, with what it predicts. It is dashed while it may yet be split. -->
<script lang="ts">
  import type { TreeNode } from '#lib/algorithms/trees/tree.ts';
  import { short } from '#lib/marks/canvas.ts';
  import type { Box } from '#lib/marks/canvas.ts';
  import Label from '#lib/marks/Label.svelte';
  import { INK, NOW_STRONG, SURFACE } from '#lib/marks/palette.ts';
  import { firstFitting } from '#lib/marks/text.ts';
  import { formatValue } from '#lib/narration/numbers.ts';
  import { nodeKey } from '#lib/narration/tree.ts';
  import type { TreeFrame } from './model.ts';
  import { currentNode, equationOf, leafModel, rough, shadeOf } from './state.ts';

  let { frame, node, box, size }: { frame: TreeFrame; node: TreeNode; box: Box; size: number } = $props();

  const own = $derived(leafModel(frame, node));
  const { fill, strength } = $derived(shadeOf(frame, node));
  const ink = $derived(strength > 0.72 ? SURFACE : INK);
  const shape = $derived({
    x: short(box.x + 1),
    y: short(box.y),
    width: short(Math.max(1, box.width - 2)),
    height: box.height,
    rx: 6,
  });
  const isTall = $derived(box.height > 30);
  const titleSize = $derived(isTall ? 15 : size);
  const wordings = $derived(
    own?.slopes.length
      ? [equationOf(frame, own), 'line']
      : [rough(node.prediction), formatValue(+node.prediction.toPrecision(2))],
  );
  const x = $derived(box.x + box.width / 2);
</script>

<g data-link={nodeKey(node.index)}>
  {#if node === currentNode(frame)}<rect {...shape} fill={SURFACE} stroke={NOW_STRONG} stroke-width="7" />{/if}
  <rect
    {...shape}
    {fill}
    fill-opacity={strength}
    stroke={own ? fill : INK}
    stroke-dasharray={own ? undefined : '4 3'}
  />
  <Label
    {x}
    y={box.y + (isTall ? 11 : box.height / 2)}
    text={firstFitting(wordings, box.width - 4, titleSize, true)}
    size={titleSize}
    anchor="middle"
    fill={ink}
    bold
  />
  {#if isTall}
    <Label {x} y={box.y + 28} text={firstFitting([`n = ${node.size}`], box.width - 4)} anchor="middle" fill={ink} />
  {/if}
</g>

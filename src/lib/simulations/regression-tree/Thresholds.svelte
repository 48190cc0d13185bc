<!-- @component Under each allowed threshold of the one feature, a stem as tall as the spread that it would remove. -->
<script lang="ts">
  import { numberOutcome } from '#lib/algorithms/trees/outcome.ts';
  import type { Candidate } from '#lib/algorithms/trees/propose.ts';
  import { sortedRows } from '#lib/algorithms/trees/sort.ts';
  import { allCuts } from '#lib/algorithms/trees/thresholds.ts';
  import { rowsAt } from '#lib/algorithms/trees/tree.ts';
  import { short } from '#lib/marks/canvas.ts';
  import type { Box } from '#lib/marks/canvas.ts';
  import Label from '#lib/marks/Label.svelte';
  import { FAINT, INK, LINE, MUTED, NOW_STRONG } from '#lib/marks/palette.ts';
  import type { Layout } from './layout.ts';
  import type { TreeFrame } from './model.ts';
  import { currentNode } from './state.ts';

  let { frame, layout, box, best }: { frame: TreeFrame; layout: Layout; box: Box; best: Candidate } = $props();

  const MAX_STEMS = 150;

  const { ys, method, minLeaf } = $derived(frame.input);
  const cuts = $derived.by(() => {
    const { values } = layout.feature!;
    const rows = sortedRows(values, rowsAt(frame.run.result.tree, currentNode(frame)!));
    const allowed = allCuts(numberOutcome(ys, method === 'm5' ? 'sd' : 'variance'), values, rows).filter(
      ({ position }) => position >= minLeaf && rows.length - position >= minLeaf,
    );
    return allowed.filter((_, at) => at % Math.ceil(allowed.length / MAX_STEMS) === 0);
  });
  const floor = $derived(box.y + box.height - 6);
  const stem = (threshold: number, gain: number) =>
    `M${short(layout.plane.x(threshold))} ${floor}v${short(-Math.max(1, ((box.height - 30) * gain) / (best.score.gain || 1)))}`;
</script>

<Label x={box.x} y={box.y + 7} text="{method === 'm5' ? 'SDR' : 'Variance removed'} at each threshold" fill={MUTED} />
<path d="M{box.x} {floor}h{box.width}" stroke={LINE} />
<path
  d={cuts.map(({ threshold, gain }) => stem(threshold, gain)).join('')}
  stroke={FAINT}
  stroke-width={cuts.length > 30 ? 2 : 8}
/>
{#if 'threshold' in best.test}
  <path d={stem(best.test.threshold, best.score.gain)} stroke={INK} stroke-width="10" />
  <path d={stem(best.test.threshold, best.score.gain)} stroke={NOW_STRONG} stroke-width="8" />
{/if}

<!-- @component Under each allowed threshold of the one feature, a bar as tall as the spread that it would remove. -->
<script lang="ts">
  import { min, pairs } from 'd3-array';
  import { numberOutcome } from '#lib/algorithms/trees/outcome.ts';
  import type { Candidate } from '#lib/algorithms/trees/propose.ts';
  import { sortedRows } from '#lib/algorithms/trees/sort.ts';
  import { allCuts } from '#lib/algorithms/trees/thresholds.ts';
  import { rowsAt } from '#lib/algorithms/trees/tree.ts';
  import { short } from '#lib/marks/canvas.ts';
  import type { Box } from '#lib/marks/canvas.ts';
  import Label from '#lib/marks/Label.svelte';
  import { FAINT, LINE, NOW_STRONG } from '#lib/marks/palette.ts';
  import { clamp } from '#lib/math/compare.ts';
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
  const { x } = $derived(layout.plane);
  const floor = $derived(box.y + box.height);
  const tallest = $derived(box.height - 18);
  const width = $derived(clamp(0.86 * (min(pairs(cuts), ([a, b]) => x(b.threshold) - x(a.threshold)) ?? 70), 2, 60));
  const bar = (threshold: number, gain: number) =>
    `M${short(x(threshold))} ${short(floor)}v${short(-Math.max(1, (tallest * gain) / (best.score.gain || 1)))}`;
</script>

<Label
  x={box.x}
  y={box.y + 7}
  text="{method === 'm5' ? 'SDR' : 'Variance removed'} at each threshold"
  maxWidth={box.width * 0.7}
  bold
/>
<path d="M{box.x} {short(floor)}h{box.width}" stroke={LINE} />
<g stroke-linecap="butt">
  <path
    d={cuts.map(({ threshold, gain }) => bar(threshold, gain)).join('')}
    stroke={FAINT}
    stroke-width={short(width)}
  />
  {#if 'threshold' in best.test}
    <path d={bar(best.test.threshold, best.score.gain)} stroke={NOW_STRONG} stroke-width={short(Math.max(6, width))} />
  {/if}
</g>

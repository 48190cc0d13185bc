<script lang="ts">
  import { across, down, inset } from '#lib/marks/canvas.ts';
  import type { Box } from '#lib/marks/canvas.ts';
  import Tree from '#lib/marks/Tree.svelte';
  import { nodeKey } from '#lib/narration/tree.ts';
  import type { ViewProps } from '#lib/simulation/contract.ts';
  import { levelsOf } from '#lib/simulation/pruned-items.ts';
  import Canopy from './Canopy.svelte';
  import Gauges from './Gauges.svelte';
  import { gaugesOf } from './gauges.ts';
  import { layOut } from './layout.ts';
  import type { TreeModel } from './model.ts';
  import Plot from './Plot.svelte';
  import { levelsOfRun, treeItems } from './state.ts';
  import Thresholds from './Thresholds.svelte';

  let { frame, canvas, change }: ViewProps<TreeModel> = $props();

  /** A tree on more rows than this can outgrow the plot's width, so it stands apart, where it can fold. */
  const MAX_HUNG = 40;

  const { step } = $derived(frame);
  const isHung = $derived(frame.input.table.rowCount <= MAX_HUNG);
  const { plot, below, tree } = $derived.by((): { plot: Box; below?: Box; tree: Box } => {
    if (isHung) {
      const whole = canvas.narrow ? inset(canvas, 8, 10, 4, 34) : inset(canvas, 12, 20, 6, 44);
      const isWide = canvas.name === 'wide';
      // Before the first test there is nothing to compare.
      if (step.kind === 'start') {
        const [tree, plot] = down(inset(whole, 0, 0, 38, 0), [isWide ? 142 : 104, 'rest'], 5);
        return { tree, plot };
      }
      const [tree, plot, below] = down(whole, [isWide ? 156 : 126, 'rest', isWide ? 98 : 92], 5);
      return { tree, plot, below: inset(below, 18, 0, 0, 0) };
    }
    if (canvas.narrow) {
      const [above, tree] = down(inset(canvas, 2, 6, 4, 6), [206, 'rest'], 2);
      return { plot: inset(above, 4, 6, 38, 28), tree };
    }
    const [left, tree] = across(inset(canvas, 12, 10, 8, 8), ['rest', canvas.name === 'slide' ? 480 : 380], 16);
    const [above, below] = down(inset(left, 0, 0, 0, 36), ['rest', 80], 2);
    return { plot: inset(above, 4, 0, 38, 0), below, tree: inset(tree, 4, 0) };
  });
  const layout = $derived(layOut(frame, plot));
  const best = $derived(
    step.kind === 'score' ? step.candidate : step.kind === 'split' ? step.candidates[0] : undefined,
  );
</script>

<Plot {frame} {canvas} {layout} {change} />
{#if below && layout.feature && best}
  <Thresholds {frame} {layout} box={below} {best} />
{:else if below}
  <Gauges {...gaugesOf(frame)} box={below} />
{/if}
{#if isHung}
  <Canopy {frame} {layout} box={tree} narrow={canvas.narrow} />
{:else}
  {const root = $derived(treeItems(frame, canvas.narrow))}
  <Tree
    {root}
    box={tree}
    levels={step.kind === 'done' || step.kind === 'start' ? levelsOf(root) : levelsOfRun(frame)}
    textSize={canvas.narrow ? 12 : 13}
    focus={'node' in step ? nodeKey(step.node) : undefined}
    live={change !== undefined}
  />
{/if}

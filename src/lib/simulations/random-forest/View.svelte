<script lang="ts">
  import { across, down, inset } from '#lib/marks/canvas.ts';
  import EnsembleChart from '#lib/marks/EnsembleChart.svelte';
  import type { ViewProps } from '#lib/simulation/contract.ts';
  import ForestPlane from './ForestPlane.svelte';
  import Grove from './Grove.svelte';
  import type { ForestModel } from './model.ts';
  import OpenTree from './OpenTree.svelte';
  import { treeKeeper } from './state.ts';

  let { frame, canvas, change }: ViewProps<ForestModel> = $props();

  const { step, run } = $derived(frame);
  const { members } = $derived(run.result);
  const keep = treeKeeper();
  const trees = $derived(keep(members));
  const isOpen = $derived('node' in step);
  const { plot, side, grove, chart } = $derived.by(() => {
    const whole = canvas.narrow ? inset(canvas, 4, 8, 2, 4) : inset(canvas, 8, 14, 6, 8);
    if (canvas.narrow) {
      const [plot, side] = down(whole, [isOpen ? 154 : 196, 'rest'], isOpen ? 6 : 2);
      return { plot, side, grove: side, chart: side };
    }
    const [plot, side] = across(whole, [canvas.name === 'slide' ? 320 : 340, 'rest'], 22);
    const [grove, chart] = canvas.name === 'slide' ? across(side, ['rest', 250], 22) : down(side, ['rest', 140], 12);
    return { plot, side, grove, chart };
  });
  const box = $derived(inset(plot, 24, 4, 38, 34));
</script>

<ForestPlane {frame} {canvas} {change} {box} {trees} />
{#if 'node' in step}
  <OpenTree {frame} {canvas} {change} {step} box={side} />
{:else}
  <!-- A phone has room for one of the two. -->
  {#if !canvas.narrow || step.kind !== 'out-of-bag'}<Grove {frame} {canvas} {change} {trees} box={grove} />{/if}
  {#if !canvas.narrow || step.kind === 'out-of-bag'}
    <EnsembleChart
      box={chart}
      title="Out-of-bag error"
      members="trees"
      solid={{ name: 'forest', values: members.map(({ scores }) => scores.together.error) }}
      dashed={{ name: 'one tree', values: members.map(({ scores }) => scores.alone.error) }}
      reached={frame.all('tree').length}
    />
  {/if}
{/if}

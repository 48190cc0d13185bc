<script lang="ts">
  import { across, down, inset } from '#lib/marks/canvas.ts';
  import type { ViewProps } from '#lib/simulation/contract.ts';
  import Counts from './Counts.svelte';
  import GapList from './GapList.svelte';
  import Measure from './Measure.svelte';
  import type { ImputationModel } from './model.ts';
  import Plot from './Plot.svelte';

  let { frame, canvas, change, asking }: ViewProps<ImputationModel> = $props();

  const { isNominal } = $derived(frame.input);
  const [plot, side] = $derived(
    canvas.narrow
      ? down(inset(canvas, 2, 10, 2, 4), ['rest', 76], 4)
      : across(inset(canvas, 10, 16, 10, 14), ['rest', canvas.name === 'slide' ? 370 : isNominal ? 300 : 246], 26),
  );
  const [list, measures] = $derived(
    canvas.narrow ? [side, inset(side, 0, 0, 0, 6)] : down(side, [canvas.name === 'slide' ? 176 : 204, 'rest'], 14),
  );
  const charts = $derived(canvas.narrow ? across(measures, ['rest', 'rest'], 16) : down(measures, ['rest', 'rest'], 8));
</script>

<Plot {frame} {change} box={plot} narrow={canvas.narrow} />
{#if !canvas.narrow}<GapList {frame} box={list} />{/if}
{#if isNominal}
  <Counts {frame} box={measures} />
{:else}
  <Measure {frame} {asking} box={charts[0]} measure="deviation" />
  <Measure {frame} {asking} box={charts[1]} measure="correlation" />
{/if}

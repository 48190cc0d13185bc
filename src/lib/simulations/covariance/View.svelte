<script lang="ts">
  import { across, down, inset } from '#lib/marks/canvas.ts';
  import type { ViewProps } from '#lib/simulation/contract.ts';
  import Gauge from './Gauge.svelte';
  import Ledger from './Ledger.svelte';
  import Matrix from './Matrix.svelte';
  import type { CovarianceModel } from './model.ts';
  import Plot from './Plot.svelte';

  let { frame, canvas, change }: ViewProps<CovarianceModel> = $props();

  const { narrow } = $derived(canvas);
  const finished = $derived(frame.reached('matrix'));
  const adding = $derived(frame.reached('means') && !finished);
  const page = $derived(inset(canvas, narrow ? 6 : 12, narrow ? 8 : 16, narrow ? 4 : 8, 4));
  /** With one pair of features there is nothing to choose, until their correlation is known. */
  const isAlone = $derived(!frame.reached('means') && frame.input.columns.length === 2);
  const [plot, side] = $derived(
    narrow
      ? down(page, ['rest', adding ? 76 : 0], 2)
      : across(page, ['rest', isAlone ? 0 : canvas.name === 'slide' ? 380 : 320], isAlone ? 0 : 24),
  );
  const [ledger, gauge] = $derived(
    narrow
      ? [inset(side, 0, 0, 24, 4), inset(side, frame.reached('spreads') ? 12 : 54, 0, 0, 4)]
      : down(side, ['rest', 58], 14),
  );
</script>

{#if narrow && finished}
  <Matrix {frame} box={page} {change} />
{:else}
  <Plot {frame} box={inset(plot, 22, 4, 38, 38)} {change} />
  {#if adding}
    {#if !(narrow && frame.reached('spreads'))}<Ledger {frame} box={ledger} compact={narrow} />{/if}
    <Gauge {frame} box={gauge} />
  {:else if !narrow && !isAlone}
    <Matrix {frame} box={side} {change} />
  {/if}
{/if}

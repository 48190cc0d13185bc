<script lang="ts">
  import { across, down, inset } from '#lib/marks/canvas.ts';
  import { glide } from '#lib/marks/stage.svelte.ts';
  import type { ViewProps } from '#lib/simulation/contract.ts';
  import Counts from './Counts.svelte';
  import Measure from './Measure.svelte';
  import type { ImputationModel } from './model.ts';
  import Plot from './Plot.svelte';
  import { MAX_COLUMNS } from './state.ts';

  let { frame, canvas, change, asking }: ViewProps<ImputationModel> = $props();

  const { isNominal, table } = $derived(frame.input);
  const whole = $derived(canvas.narrow ? inset(canvas, 2, 10, 2, 4) : inset(canvas, 10, 16, 8, 14));
  const isBeside = $derived(canvas.name === 'slide' || (isNominal && !canvas.narrow));
  const [plot, side] = $derived(
    isBeside ? across(whole, ['rest', isNominal ? 300 : 240], 26) : down(whole, ['rest', 76], canvas.narrow ? 4 : 6),
  );
  const measures = $derived(isBeside ? inset(side, 40, 0, 20, 0) : inset(side, 0, 0, 0, canvas.narrow ? 6 : 38));
  const charts = $derived((isBeside ? down : across)(measures, ['rest', 'rest'], canvas.narrow ? 16 : 36));

  /** A few rows have the canvas to themselves while their gaps are filled. */
  const isChecked = $derived(isNominal || table.rowCount > MAX_COLUMNS || frame.reached('filled'));
  const box = glide(() => ({ ...(isChecked ? plot : whole) }));
</script>

<Plot {frame} {change} box={table.rowCount > MAX_COLUMNS ? plot : box.current} narrow={canvas.narrow} />
{#if isNominal}
  <Counts {frame} box={measures} />
{:else if isChecked}
  <Measure {frame} {asking} box={charts[0]} measure="deviation" />
  <Measure {frame} {asking} box={charts[1]} measure="correlation" />
{/if}

<script lang="ts">
  import { across, down, inset } from '#lib/marks/canvas.ts';
  import type { ViewProps } from '#lib/simulation/contract.ts';
  import ErrorChart from './ErrorChart.svelte';
  import Filmstrip from './Filmstrip.svelte';
  import Fit from './Fit.svelte';
  import type { OverfittingModel } from './model.ts';

  let { frame, canvas, change, asking }: ViewProps<OverfittingModel> = $props();

  const { narrow } = $derived(canvas);
  const [main, strip] = $derived(down(inset(canvas, 8, 16, 6, 8), ['rest', canvas.name === 'slide' ? 66 : 70], 8));
  const [plot, chart] = $derived(
    narrow
      ? down(inset(canvas, 2, 8, 2, 2), ['rest', 138], 2)
      : across(main, ['rest', canvas.name === 'slide' ? 380 : 290], 20),
  );
  const choose = $derived(change && ((setting: number) => change({}, `fit.${setting}`)));
</script>

<Fit {frame} {change} {narrow} box={inset(plot, 24, 0, 38, narrow ? 32 : 38)} />
<ErrorChart {frame} box={chart} low={narrow} />
{#if !narrow}<Filmstrip {frame} {choose} {asking} box={inset(strip, 0, 0, 0, 38)} />{/if}

<script lang="ts">
  import { down, inset } from '#lib/marks/canvas.ts';
  import type { ViewProps } from '#lib/simulation/contract.ts';
  import Chart from './Chart.svelte';
  import Filmstrip from './Filmstrip.svelte';
  import type { ResolutionModel } from './model.ts';

  let { frame, canvas, change }: ViewProps<ResolutionModel> = $props();

  const { narrow } = $derived(canvas);
  const [chart, strip] = $derived(
    down(
      inset(canvas, narrow ? 2 : 8, narrow ? 6 : 16, narrow ? 4 : 8, 4),
      ['rest', narrow ? 124 : canvas.name === 'wide' ? 94 : 84],
      6,
    ),
  );
</script>

<Chart {frame} box={inset(chart, 24, 0, narrow ? 22 : 26, 42)} size={narrow ? 12 : 13} />
<Filmstrip
  {frame}
  box={inset(strip, 0, 0, 0, narrow ? 2 : 42)}
  {narrow}
  open={change && ((size) => change({}, `block.${size}`))}
/>

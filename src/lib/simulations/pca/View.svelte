<script lang="ts">
  import { across, down, inset } from '#lib/marks/canvas.ts';
  import type { ViewProps } from '#lib/simulation/contract.ts';
  import Cloud from './Cloud.svelte';
  import Dial from './Dial.svelte';
  import Matrix from './Matrix.svelte';
  import type { PcaModel } from './model.ts';
  import Shares from './Shares.svelte';

  let { frame, canvas, change, asking }: ViewProps<PcaModel> = $props();

  const { narrow } = $derived(canvas);
  const isFlat = $derived(frame.input.names.length === 2);
  const [cloud, side] = $derived(
    narrow
      ? down(inset(canvas, 0, 8, 2), ['rest', 126], 0)
      : across(inset(canvas, 10, 18), ['rest', canvas.name === 'slide' ? 400 : 280], 28),
  );
  const [matrix, chart] = $derived(
    narrow ? across(side, ['rest', 'rest'], 14) : down(side, [side.height * (isFlat ? 0.42 : 0.52), 'rest'], 16),
  );
  const isTurning = $derived(!frame.reached(isFlat ? 'rotate' : 'component.1'));
</script>

<Cloud {frame} {change} {narrow} box={inset(cloud, 24, narrow ? 6 : 0, 38, 32)} />
<Matrix {frame} {narrow} box={matrix} />
{#if isTurning}<Dial {frame} {narrow} {asking} box={chart} />{:else}<Shares {frame} {narrow} box={chart} />{/if}

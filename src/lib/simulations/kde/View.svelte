<script lang="ts">
  import { down, inset } from '#lib/marks/canvas.ts';
  import type { ViewProps } from '#lib/simulation/contract.ts';
  import Kernels from './Kernels.svelte';
  import type { KdeModel } from './model.ts';
  import Sum from './Sum.svelte';

  let { frame, canvas, change }: ViewProps<KdeModel> = $props();

  const [sum, kernels] = $derived(
    down(
      canvas.narrow ? inset(canvas, 26, 12, 40, 44) : inset(canvas, 32, 24, 44, 58),
      ['rest', 0.23 * canvas.height],
      30,
    ),
  );
</script>

<Kernels {frame} {change} box={kernels} ceiling={sum.y} />
{#if frame.reached('kernel.1')}<Sum {frame} {change} box={sum} lane={kernels} />{/if}

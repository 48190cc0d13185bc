<script lang="ts">
  import { across, down, inset } from '#lib/marks/canvas.ts';
  import type { ViewProps } from '#lib/simulation/contract.ts';
  import type { OutliersModel } from './model.ts';
  import Neighbourhoods from './Neighbourhoods.svelte';
  import Rankings from './Rankings.svelte';

  let { frame, canvas, change }: ViewProps<OutliersModel> = $props();

  const [map, rankings] = $derived(
    canvas.narrow
      ? down(inset(canvas, 2, 10), ['rest', 102], 4)
      : across(inset(canvas, 10, 16), ['rest', canvas.name === 'slide' ? 400 : 322], 22),
  );
</script>

<Neighbourhoods {frame} {change} box={inset(map, 22, 0, 38, 32)} narrow={canvas.narrow} />
<Rankings {frame} box={rankings} narrow={canvas.narrow} />

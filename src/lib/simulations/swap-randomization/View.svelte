<script lang="ts">
  import { SLOW_TRIALS } from '#lib/algorithms/subgroups/validation.ts';
  import { across, down, inset } from '#lib/marks/canvas.ts';
  import type { ViewProps } from '#lib/simulation/contract.ts';
  import Deal from './Deal.svelte';
  import type { SwapModel } from './model.ts';
  import Pile from './Pile.svelte';

  let { frame, canvas }: ViewProps<SwapModel> = $props();

  /** While the first shuffles are taken one by one, they have most of the room. */
  const piling = $derived((frame.latest('trial')?.trial ?? 0) > SLOW_TRIALS);
  const [deal, pile] = $derived.by(() => {
    if (canvas.narrow) return down(inset(canvas, 4, 8, 2), ['rest', piling ? 190 : 134], 10);
    const page = inset(canvas, 12, 18, 6);
    if (canvas.name === 'slide') return across(inset(page, 0, 0, 6), ['rest', piling ? 410 : 320], 30);
    return down(page, ['rest', piling ? 218 : 138], 10);
  });
</script>

<Deal {frame} box={deal} narrow={canvas.narrow} />
<Pile {frame} box={pile} />

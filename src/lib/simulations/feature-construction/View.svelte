<script lang="ts">
  import { across, down, inset } from '#lib/marks/canvas.ts';
  import type { ViewProps } from '#lib/simulation/contract.ts';
  import type { ConstructionModel } from './model.ts';
  import Space from './Space.svelte';
  import Strip from './Strip.svelte';

  let { frame, canvas, change }: ViewProps<ConstructionModel> = $props();

  const { narrow } = $derived(canvas);
  const [space, side] = $derived(
    narrow
      ? down(inset(canvas, 0, 10, 2), ['rest', 114], 4)
      : across(inset(canvas, 10, 18), ['rest', canvas.name === 'slide' ? 400 : 270], 30),
  );
  const strips = $derived(down(inset(side, 0, 0, narrow ? 0 : 16), ['rest', 'rest', 'rest'], narrow ? 4 : 18));
</script>

<Space {frame} {change} box={inset(space, 24, 0, narrow ? 38 : 40, 34)} />
{#each strips as box, feature (feature)}<Strip {frame} {feature} {box} {narrow} />{/each}

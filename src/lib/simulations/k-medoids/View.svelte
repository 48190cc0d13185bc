<script lang="ts">
  import { across, down, inset } from '#lib/marks/canvas.ts';
  import Label from '#lib/marks/Label.svelte';
  import { getStage } from '#lib/marks/stage.svelte.ts';
  import type { ViewProps } from '#lib/simulation/contract.ts';
  import MeansMap from './MeansMap.svelte';
  import MedoidMap from './MedoidMap.svelte';
  import type { KMedoidsModel } from './model.ts';
  import Prices from './Prices.svelte';

  let { frame, canvas, change }: ViewProps<KMedoidsModel> = $props();

  const { format } = getStage();
  const { step, input } = $derived(frame);
  const { narrow } = $derived(canvas);
  /** A single feature needs width, not height. */
  const isLine = $derived(input.columns.length === 1);
  const page = $derived(narrow ? inset(canvas, 2, 10, 2, 6) : inset(canvas, 10, 20, 8, 12));
  const [map, side] = $derived.by(() => {
    if (isLine) return down(page, ['rest', narrow ? 198 : 146], 4);
    return narrow ? down(page, ['rest', 110], 0) : across(page, ['rest', canvas.name === 'slide' ? 320 : 210], 26);
  });
  const box = $derived(inset(map, 22, 0, 38, isLine ? 6 : 28));
</script>

<Label x={box.x + box.width} y={box.y - 13} text="cost {format(step.cost)}" size={14} anchor="end" bold />
<MedoidMap {frame} {canvas} {change} {box} />
{#if step.kind === 'compare'}
  <MeansMap {frame} box={inset(side, 0, 0, 0, 4)} slot={step.slot} />
{:else}
  <Prices {frame} box={inset(side, 0, 0, 0, 4)} columns={narrow ? 2 : isLine ? 3 : 1} />
{/if}

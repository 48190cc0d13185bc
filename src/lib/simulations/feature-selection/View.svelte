<script lang="ts">
  import { across, down, inset } from '#lib/marks/canvas.ts';
  import type { ViewProps } from '#lib/simulation/contract.ts';
  import type { SelectionModel } from './model.ts';
  import Strips from './Strips.svelte';
  import Subsets from './Subsets.svelte';
  import Trial from './Trial.svelte';

  let { frame, canvas, change }: ViewProps<SelectionModel> = $props();

  const { step, input } = $derived(frame);
  const { narrow } = $derived(canvas);
  const whole = $derived(narrow ? inset(canvas, 4, 8) : inset(canvas, 12, 16));
  const [evidence, subsets] = $derived(
    narrow
      ? down(whole, ['rest', input.features.length > 9 ? 204 : 176], 2)
      : across(whole, ['rest', canvas.name === 'slide' ? 500 : 424], 20),
  );
</script>

{#if 'trial' in step}
  <Trial {input} trial={step.trial} from={'from' in step ? step.from : undefined} box={evidence} {narrow} />
  <Subsets {frame} {change} box={subsets} {narrow} live={step.trial.subset} />
{:else}
  <Strips {frame} {change} box={whole} {narrow} />
{/if}

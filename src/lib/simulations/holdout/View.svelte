<script lang="ts">
  import { classesOf } from '#lib/data/table.ts';
  import { across, down, inset } from '#lib/marks/canvas.ts';
  import type { ViewProps } from '#lib/simulation/contract.ts';
  import FitMap from '#lib/simulation/FitMap.svelte';
  import Agreement from './Agreement.svelte';
  import Merits from './Merits.svelte';
  import type { HoldoutModel } from './model.ts';
  import Scores from './Scores.svelte';
  import Trays from './Trays.svelte';

  let { frame, canvas, change }: ViewProps<HoldoutModel> = $props();

  const { narrow } = $derived(canvas);
  const { step, input } = $derived(frame);
  const { table, training, validation, test, candidates, select } = $derived(input);
  const [trays, map, scores] = $derived.by(() => {
    if (narrow) return down(inset(canvas, 3, 6, 2), [80, 'rest', 126], 2);
    const [top, rest] = down(inset(canvas, 10, 18, 8, 14), [canvas.name === 'slide' ? 100 : 130, 'rest'], 16);
    return [top, ...across(rest, ['rest', canvas.name === 'slide' ? 440 : 370], 20)];
  });

  const selection = $derived(frame.latest('select'));
  const merged = $derived(frame.reached('refit'));
  const missed = $derived(step.kind === 'test' ? step.missed : 'validation' in step ? step.validation.missed : []);
</script>

{#if step.kind !== 'split'}
  {#if selection && step.kind === 'test' && classesOf(table).levels.length === 2}
    <Agreement {frame} {narrow} box={map} />
  {:else if selection}
    <Merits
      box={map}
      merits={selection.merits}
      kept={selection.kept}
      judgedOn={select === 'all' ? 'all three sets' : 'the training set'}
      now={step.kind === 'select'}
    />
  {:else}
    <FitMap
      {table}
      {narrow}
      {missed}
      box={map}
      learner={'candidate' in step ? candidates[step.candidate] : undefined}
      training={merged ? [...training, ...validation] : training}
      heldBack={step.kind === 'test' ? test : merged ? [] : validation}
    />
  {/if}
  <Scores {frame} {change} {narrow} box={scores} />
{/if}
<Trays
  {frame}
  {change}
  {narrow}
  {missed}
  box={step.kind === 'split' ? { ...trays, height: canvas.height - (narrow ? 28 : 46) } : trays}
/>

<script lang="ts">
  import { rowsOutside } from '#lib/algorithms/learners/folds.ts';
  import { numericFeaturesOf } from '#lib/data/table.ts';
  import { across, down, inset } from '#lib/marks/canvas.ts';
  import type { ViewProps } from '#lib/simulation/contract.ts';
  import FitMap from '#lib/simulation/FitMap.svelte';
  import Estimate from './Estimate.svelte';
  import LeftOut from './LeftOut.svelte';
  import type { CrossValidationModel } from './model.ts';
  import Rounds from './Rounds.svelte';

  let { frame, canvas, change, asking }: ViewProps<CrossValidationModel> = $props();

  /** Only leave-one-out has more folds than this. */
  const MAX_SEPARATE = 20;

  const { narrow } = $derived(canvas);
  const { step, input } = $derived(frame);
  const { table, folds, learner } = $derived(input);
  const hasMap = $derived(numericFeaturesOf(table).length > 0);
  const whole = $derived(narrow ? inset(canvas, 3, 10, 3, 6) : inset(canvas, 12, 18, 8, 16));
  const [left, map] = $derived(
    narrow ? down(whole, [196, 'rest'], 2) : across(whole, [whole.width * 0.54, 'rest'], 20),
  );
  const [rounds, foot] = $derived(down(hasMap ? left : whole, ['rest', narrow ? 16 : 26], narrow ? 3 : 8));

  const heldBack = $derived('fold' in step ? folds[step.fold] : []);
  const isFitted = $derived(!asking && ('fold' in step || step.kind === 'final'));
  const missed = $derived(
    step.kind === 'average' ? step.scores.flatMap((score) => score.missed) : step.kind === 'test' ? step.missed : [],
  );
</script>

{#if folds.length > MAX_SEPARATE}
  <LeftOut {frame} {narrow} box={rounds} />
{:else}
  <Rounds {frame} {change} {asking} {narrow} box={rounds} />
{/if}
<Estimate {frame} {narrow} box={foot} />
{#if hasMap}
  <FitMap
    {table}
    {narrow}
    {heldBack}
    {missed}
    box={map}
    learner={isFitted ? learner : undefined}
    training={rowsOutside(table.rowCount, heldBack)}
    onedit={change && ((data) => change({ data }))}
  />
{/if}

<script lang="ts">
  import { sum } from 'd3-array';
  import { across, down, inset } from '#lib/marks/canvas.ts';
  import ClassCounts from '#lib/marks/ClassCounts.svelte';
  import Label from '#lib/marks/Label.svelte';
  import { colour } from '#lib/marks/palette.ts';
  import { getStage } from '#lib/marks/stage.svelte.ts';
  import { capitalised } from '#lib/narration/words.ts';
  import type { ViewProps } from '#lib/simulation/contract.ts';
  import Boundary from './Boundary.svelte';
  import Curve from './Curve.svelte';
  import { hillOf } from './hill.ts';
  import HillMap from './HillMap.svelte';
  import type { LogisticModel } from './model.ts';
  import Slopes from './Slopes.svelte';
  import { className, placeAt } from './state.ts';
  import Surprise from './Surprise.svelte';

  let { frame, canvas, change, asking }: ViewProps<LogisticModel> = $props();

  const stage = getStage();
  const { input, run, step } = $derived(frame);
  const [left, right] = $derived(
    canvas.narrow
      ? down(inset(canvas, 2, 12, 2, 4), ['rest', 154], 0)
      : across(inset(canvas, 12, 20, 6, 8), ['rest', canvas.name === 'slide' ? 380 : 300], 18),
  );
  const box = $derived(inset(step.kind === 'line' ? inset(canvas, left.y, 20, 6, left.x) : left, 22, 0, 38, 36));
  const side = $derived(inset(right, canvas.narrow ? 22 : 52, 0, 38, canvas.narrow ? 36 : 46));
  const hill = $derived(run.result.hill ?? hillOf(input, run.result));
  const positives = $derived(sum(input.problem.y));
  const title = $derived(input.penalty > 0 ? 'penalised log-lik.' : 'log-likelihood');
  const VERDICTS = { converged: '', separated: 'no top', diverged: 'diverged', unfinished: 'not at the top' };
  const verdict = $derived(step.kind === 'end' && VERDICTS[step.outcome]);
  const height = $derived(asking ? '' : stage.format(placeAt(frame).height));
</script>

{#if input.drawing === 'plane'}
  <Boundary {frame} {box} {change} />
{:else}
  <Curve {frame} {box} {change} compact={canvas.narrow} />
{/if}
<ClassCounts
  right={box.x + box.width}
  y={box.y - 13}
  maxWidth={box.width / 2}
  counts={[positives, input.table.rowCount - positives]}
  levels={[className(input, 1), className(input, 0)]}
/>

{#if step.kind !== 'line'}
  {#if step.kind === 'row' || step.kind === 'sum'}
    <Surprise {frame} box={side} />
  {:else if hill}
    <HillMap {frame} {hill} box={side} {change} {asking} />
  {:else}
    <Slopes {frame} box={inset(side, 0, 0, -30, -24)} />
  {/if}
  {const edge = $derived(side.x + side.width)}
  {#if canvas.narrow}
    <Label x={edge} y={side.y - 13} text="log-lik. {height}" anchor="end" bold maxWidth={side.width / 2} />
  {:else}
    <Label x={side.x} y={right.y + 9} text={capitalised(title)} size={15} bold />
    <Label x={edge} y={right.y + 9} text={height} size={15} anchor="end" bold maxWidth={side.width - 140} />
    {#if verdict}<Label x={edge} y={side.y - 13} text={verdict} anchor="end" fill={colour(1)} bold />{/if}
  {/if}
{/if}

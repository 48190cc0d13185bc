<script lang="ts">
  import { least } from 'd3-array';
  import { across, down, inset } from '#lib/marks/canvas.ts';
  import type { ViewProps } from '#lib/simulation/contract.ts';
  import FittedCurve from './FittedCurve.svelte';
  import type { AicModel } from './model.ts';
  import Offers from './Offers.svelte';
  import Scores from './Scores.svelte';
  import Terms from './Terms.svelte';

  let { frame, canvas, change, asking }: ViewProps<AicModel> = $props();

  const { input, step } = $derived(frame);
  const [left, right] = $derived(
    canvas.narrow
      ? down(inset(canvas, 2, 10, 2, 4), ['rest', 196], 0)
      : across(inset(canvas, 12, 18, 6, 8), ['rest', canvas.width * 0.52], 20),
  );
  const shown = $derived(step.kind === 'choose' ? step.models[step.best[0]] : frame.latest('fit', 'score')!.model);
  const lowest = $derived(asking ? shown : least(frame.all('score'), ({ model }) => model.score)!.model);
</script>

{#if input.curve}
  {const [terms, plot] = $derived(
    down(inset(left, 2, 0, 0, 32), [canvas.narrow ? 20 : 34, 'rest'], canvas.narrow ? 2 : 10),
  )}
  <Terms {frame} box={terms} size={shown.terms.length} />
  <FittedCurve
    {input}
    curve={input.curve}
    model={shown}
    rival={lowest.terms.length < shown.terms.length ? lowest : undefined}
    box={inset(plot, 22, 0, 38, 0)}
  />
{:else}
  <Offers {frame} box={inset(left, 0, 0, 6, 8)} {asking} />
{/if}
<Scores {frame} box={right} current={shown.terms.length} compact={canvas.narrow} {change} {asking} />

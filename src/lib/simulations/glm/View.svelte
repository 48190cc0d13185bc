<script lang="ts">
  import { predictorsAt } from '#lib/algorithms/glm/likelihood.ts';
  import { logLikelihoodOf, spreadOf } from '#lib/algorithms/glm/summary.ts';
  import { across, down, inset } from '#lib/marks/canvas.ts';
  import Label from '#lib/marks/Label.svelte';
  import { getStage, glide } from '#lib/marks/stage.svelte.ts';
  import type { ViewProps } from '#lib/simulation/contract.ts';
  import { outlookOf } from '#lib/simulation/response-plot.ts';
  import LinkScale from './LinkScale.svelte';
  import type { GlmModel } from './model.ts';
  import Responses from './Responses.svelte';
  import { PARTS } from './words.ts';

  let { frame, canvas, change, asking }: ViewProps<GlmModel> = $props();

  const stage = getStage();
  const { input } = $derived(frame);
  const { problem, query, along } = $derived(input);
  const [left, right] = $derived(
    canvas.narrow
      ? down(inset(canvas, 2, 12, 2, 4), ['rest', 116], 0)
      : across(inset(canvas, 32, 20, 6, 8), ['rest', canvas.name === 'slide' ? 350 : 270], 20),
  );
  const box = $derived(inset(left, 22, 0, 38, 36));
  const place = $derived(frame.latest('start', 'iterate')!);
  const coefficients = glide(() => place.coefficients);
  const spread = glide(() => spreadOf(problem, place));
  const outlook = $derived(
    outlookOf(problem, (x) => predictorsAt(coefficients.current, query.with(along, x)), spread.current),
  );
  const score = $derived(stage.format(logLikelihoodOf(problem, place)));
</script>

{#if !canvas.narrow}
  <Label x={box.x} y={19} text="Distribution: {PARTS[input.family].distribution}" size={15} bold />
  <Label x={right.x + 36} y={19} text="Link: {PARTS[input.family].link}" size={15} bold />
{/if}
<Responses {frame} {box} {outlook} {change} {asking} />
<Label
  x={box.x + box.width}
  y={box.y - 13}
  text="{canvas.narrow ? 'log-lik.' : 'log-likelihood'} {score}"
  anchor="end"
  maxWidth={box.width / 2}
  bold={canvas.narrow || !('z' in frame.step)}
/>
<LinkScale
  {frame}
  coefficients={coefficients.current}
  box={inset(right, canvas.narrow ? 14 : 22, 0, canvas.narrow ? 4 : 38, 36)}
  bare={canvas.narrow}
/>

<script lang="ts">
  import { max } from 'd3-array';
  import { rowsOf } from '#lib/algorithms/subgroups/conditions.ts';
  import type { Joint } from '#lib/algorithms/subgroups/exceptional.ts';
  import { across, down, inset } from '#lib/marks/canvas.ts';
  import Label from '#lib/marks/Label.svelte';
  import { colour, MUTED } from '#lib/marks/palette.ts';
  import { getStage } from '#lib/marks/stage.svelte.ts';
  import SubgroupTitle from '#lib/marks/SubgroupTitle.svelte';
  import { textWidth } from '#lib/marks/text.ts';
  import { formatResult } from '#lib/narration/numbers.ts';
  import { inFocus, scoredSoFar } from '#lib/simulation/beam-search.ts';
  import type { ViewProps } from '#lib/simulation/contract.ts';
  import Combinations from './Combinations.svelte';
  import { elsewhere, statistic } from './explain.ts';
  import Gallery from './Gallery.svelte';
  import { measureOf } from './model.ts';
  import type { ExceptionalModel } from './model.ts';
  import Scatter from './Scatter.svelte';

  let { frame, canvas, change, asking }: ViewProps<ExceptionalModel> = $props();

  const GRIDS = { narrow: [3, 1], wide: [3, 3], slide: [5, 2] } as const;

  const stage = getStage();
  const { input, step } = $derived(frame);
  const { language, targets, table, model } = $derived(input);
  const focus = $derived(inFocus(step));
  const rows = $derived(rowsOf(language, focus.description));
  const isWhole = $derived(focus.description.length === 0);
  const measure = $derived(measureOf(input));
  const whole = $derived(measure(rowsOf(language, [])));
  const score = $derived(isWhole ? whole : focus.score);

  const [left, gallery] = $derived(
    canvas.narrow
      ? down(inset(canvas, 4, 8, 2), ['rest', 126], 5)
      : across(inset(canvas, 14, 18, 12), ['rest', canvas.name === 'slide' ? 574 : 366], 20),
  );
  const [title, plot] = $derived(down(left, [canvas.narrow ? 24 : 26, 'rest'], canvas.narrow ? 4 : 10));

  function keyOf(side: 'inside' | 'reference'): string {
    const name = side === 'reference' ? elsewhere(input) : isWhole ? 'overall' : 'inside';
    const size = side === 'inside' ? rows.length : table.rowCount - (input.against === 'rest' ? rows.length : 0);
    if (model === 'labels' || !score) return `${formatResult(size)} ${name}`;
    const value = statistic(score[side], input);
    const symbol = side === 'inside' && (isWhole || !canvas.narrow) ? (model === 'slope' ? 'slope ' : 'r = ') : '';
    return Number.isFinite(value) ? `${symbol}${stage.format(value)} ${name}` : '';
  }
  const other = $derived(score && !isWhole ? keyOf('reference') : '');
  const right = $derived(plot.x + plot.width);
  const room = $derived(plot.width * 0.36);

  const tallest = $derived.by(() => {
    if (model !== 'labels') return 1;
    const scores = [whole, ...scoredSoFar(frame.end).map(({ score }) => score)];
    return max(scores.flatMap(({ inside, reference }) => [inside, reference] as Joint[]).flat())!;
  });
</script>

<SubgroupTitle
  box={title}
  {language}
  description={focus.description}
  noun={table.noun}
  discarded={step.kind === 'discard'}
/>
<Label x={right} y={plot.y + 9} text={other} anchor="end" fill={MUTED} maxWidth={room} link="fit:reference" bold />
<Label
  x={right - (other ? Math.min(room, textWidth(other, 13, true)) + 12 : 0)}
  y={plot.y + 9}
  text={keyOf('inside')}
  anchor="end"
  fill={colour(0)}
  maxWidth={plot.width * 0.76 - (other ? Math.min(room, textWidth(other, 13, true)) + 12 : 0)}
  link="fit:inside"
  bold
/>
{#if targets.kind === 'line'}
  <Scatter
    box={plot}
    {input}
    x={targets.x}
    y={targets.y}
    {rows}
    {score}
    onedit={change && ((data) => change({ data }))}
  />
{:else}
  <Combinations
    box={plot}
    flags={targets.flags}
    inside={score?.inside as Joint}
    reference={isWhole ? undefined : (score?.reference as Joint)}
    {tallest}
  />
{/if}
<Gallery
  box={gallery}
  {frame}
  {measure}
  grid={GRIDS[canvas.name]}
  size={canvas.narrow ? 12 : 13}
  {tallest}
  go={change && !asking ? (step) => change({}, step) : undefined}
/>

<!-- @component The confusion matrix at the threshold, the rate that each of its rows gives, and its precision. -->
<script lang="ts">
  import { across, down, inset, short } from '#lib/marks/canvas.ts';
  import type { Box } from '#lib/marks/canvas.ts';
  import Label from '#lib/marks/Label.svelte';
  import { colour, INK, MUTED, WASH } from '#lib/marks/palette.ts';
  import { getStage } from '#lib/marks/stage.svelte.ts';
  import { textWidth } from '#lib/marks/text.ts';
  import { calledAs } from './called-as.ts';
  import type { RocFrame } from './model.ts';

  let { frame, box, narrow, at }: { frame: RocFrame; box: Box; narrow: boolean; at: number } = $props();

  const stage = getStage();
  const { sides } = $derived(frame.input);
  const { points, positives, negatives } = $derived(frame.run.result);
  const { tp, fp, tpr, fpr } = $derived(points[at]);
  const size = $derived(narrow ? 12 : 14);
  const [body, foot] = $derived(down(box, ['rest', narrow ? 32 : 34], narrow ? 0 : 8));
  const [matrix, rates] = $derived(
    narrow ? down(body, [96, 'rest'], 10) : across(inset(body, 22, 0, 0), ['rest', box.width * 0.3], 14),
  );
  const halves = (whole: Box) => down(whole, ['rest', 'rest'], narrow ? 3 : 6);
  const cells = $derived(halves(matrix).flatMap((line) => across(line, ['rest', 'rest'], narrow ? 3 : 6)));
  const counts = $derived(Object.entries({ tp, fn: positives - tp, fp, tn: negatives - fp }));
  const precisionWidth = $derived(textWidth(`precision ${stage.format(1 / 3)}`, size, true) + 2);
  /** Each stands by the cells that it is made from, where there is room: a rate by its row, precision under its column. */
  const bars = $derived([
    { name: 'TPR', rate: tpr, fill: colour(sides[0].label), slot: halves(rates)[0] },
    { name: 'FPR', rate: fpr, fill: colour(sides[1].label), slot: halves(rates)[1] },
    {
      name: 'precision',
      rate: at ? tp / (tp + fp) : undefined,
      fill: INK,
      slot: narrow ? foot : { ...foot, width: Math.max(cells[0].width, precisionWidth) },
    },
  ]);
</script>

{#each counts as [outcome, count], place (outcome)}
  {const { x, y, width, height } = $derived(cells[place])}
  {const text = $derived(outcome.toUpperCase())}
  {const fill = $derived(colour(sides[Math.floor(place / 2)].label))}
  <g data-link={outcome}>
    <rect {...cells[place]} rx="8" {...calledAs(sides[place % 2].label)} />
    {#if narrow}
      <Label x={x + width / 2} y={y + 13} {text} anchor="middle" {size} />
      <Label x={x + width / 2} y={y + 31} text={String(count)} anchor="middle" size={15} {fill} bold />
    {:else}
      <Label x={x + 12} y={y + height / 2} {text} {size} />
      <Label x={x + width - 12} y={y + height / 2} text={String(count)} anchor="end" size={22} {fill} bold />
    {/if}
  </g>
  {#if !narrow && place < 2}
    <Label
      x={x + width / 2}
      y={y - 12}
      text="called {sides[place].name}"
      anchor="middle"
      {size}
      fill={MUTED}
      maxWidth={width}
    />
  {/if}
{/each}
{#each bars as { name, rate, fill, slot: { x, y, width, height } } (name)}
  {const bar = $derived({ x, y: short(y + height / 2 + 3), height: narrow ? 7 : 9, rx: 3 })}
  {const level = $derived(y + height / 2 - (narrow ? 7 : 9))}
  <Label {x} y={level} text={name} {size} />
  <Label x={x + width} y={level} text={rate === undefined ? '–' : stage.format(rate)} anchor="end" {size} {fill} bold />
  <rect {...bar} width={short(width)} fill={WASH} />
  <rect {...bar} width={short(width * (rate ?? 0))} {fill} />
{/each}

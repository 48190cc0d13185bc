<!-- @component A card for each gap, joined to its place in the plot. It takes the value that the gap is given. -->
<script lang="ts">
  import { short, translate } from '#lib/marks/canvas.ts';
  import Label from '#lib/marks/Label.svelte';
  import { colour, INK, MUTED, NOW, NOW_STRONG, SURFACE, tint } from '#lib/marks/palette.ts';
  import { rowTitle } from '#lib/narration/row-words.ts';
  import type { Layout } from './layout.ts';
  import { briefly, filledRows, TONES, valueText } from './state.ts';
  import type { ImputationFrame } from './state.ts';

  let { frame, layout, width }: { frame: ImputationFrame; layout: Layout; width: number } = $props();

  const { input, run, step } = $derived(frame);
  const { shelf, seats, whole, place, thickness } = $derived(layout);
  const filled = $derived(filledRows(frame));
  const isRoomy = $derived(width >= 100 && shelf.height > 40);

  function funnel(row: number): string {
    const [from, to, half] = [seats.get(row)![0], place(row, 0)[0], (thickness || 2) / 2];
    const [top, middle] = [shelf.y + shelf.height, (shelf.y + shelf.height + whole.y) / 2];
    const down = [from - half, middle, to - half, middle, to - half, whole.y];
    const up = [to + half, middle, from + half, middle, from + half, top];
    // Once the gap is filled, it runs on down to the value.
    const drop = short(filled.includes(row) ? place(row, run.result[row])[1] - whole.y : 0);
    return `M${short(from - half)} ${short(top)}C${down.map(short).join(' ')}v${drop}h${short(2 * half)}v${-drop}C${up.map(short).join(' ')}Z`;
  }
</script>

{#each seats as [row, [x, y]] (row)}
  {const isFilled = $derived(filled.includes(row))}
  {const isNow = $derived(step.kind === 'fill' && step.row === row)}
  {const isPair = $derived(isRoomy && step.kind === 'reveal' && step.rows.includes(row))}
  {const size = $derived(isPair ? 14 : isRoomy ? 18 : 12)}
  <g data-link="row:{row}">
    {const paint = $derived(isNow ? NOW : colour(TONES.filled))}
    <path d={funnel(row)} fill={paint} stroke={paint} stroke-width="2" opacity={isNow ? undefined : 0.1} />
    <g transform={translate(x, y)}>
      <rect
        x={short(-width / 2)}
        y={-shelf.height / 2}
        width={short(width)}
        height={shelf.height}
        rx="8"
        fill={isNow ? NOW : isFilled ? tint(TONES.filled) : SURFACE}
        stroke={isNow ? NOW_STRONG : colour(TONES.filled)}
        stroke-width="1.5"
        stroke-dasharray={isFilled ? undefined : '4 3'}
      />
      <Label
        y={12 - shelf.height / 2}
        text={rowTitle(input.table, row)}
        size={isRoomy ? 13 : 12}
        anchor="middle"
        fill={isNow ? INK : MUTED}
        maxWidth={width - 4}
      />
      <Label
        x={isPair ? -width / 4 : 0}
        y={shelf.height / 2 - 13}
        text={isFilled ? valueText(input, run.result[row], briefly) : '?'}
        {size}
        anchor="middle"
        fill={isNow ? INK : colour(TONES.filled)}
        maxWidth={(isPair ? width / 2 : width) - 2}
        bold={isRoomy || !input.isNominal}
      />
      {#if isPair}
        <Label
          x={width / 4}
          y={shelf.height / 2 - 13}
          text={valueText(input, input.truth[row], briefly)}
          {size}
          anchor="middle"
          fill={colour(TONES.truth)}
          maxWidth={width / 2 - 2}
          bold
        />
      {/if}
    </g>
  </g>
{/each}

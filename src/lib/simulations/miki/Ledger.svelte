<!-- @component Amounts of bits as bars that are built from their parts, against the score to beat. -->
<script lang="ts">
  import { cumsum } from 'd3-array';
  import { short, translate } from '#lib/marks/canvas.ts';
  import type { Box } from '#lib/marks/canvas.ts';
  import Label from '#lib/marks/Label.svelte';
  import { INK, MUTED, NOW, WASH } from '#lib/marks/palette.ts';
  import { getStage } from '#lib/marks/stage.svelte.ts';
  import { firstFitting, textWidth } from '#lib/marks/text.ts';
  import { clamp } from '#lib/math/compare.ts';
  import { itemNames, itemsetLink } from '#lib/narration/itemsets.ts';
  import { formatResult } from '#lib/narration/numbers.ts';
  import { ledgerAt } from './ledger-lines.ts';
  import type { MikiFrame } from './model.ts';

  let { box, frame, narrow }: { box: Box; frame: MikiFrame; narrow: boolean } = $props();

  const stage = getStage();
  const { baskets, k } = $derived(frame.input);
  const { title, lines, best } = $derived(ledgerAt(frame));
  const [size, margin, heading] = $derived(narrow ? [12, 92, 18] : [13, 102, 26]);
  const pitch = $derived(Math.min(96, (box.height - heading) / lines.length));
  const [width, height] = $derived([box.width - margin - 60, Math.min(44, pitch * 0.78)]);
  /** All the items together may have more than k bits, and are then cut off. */
  const lengthOf = (bits: number) => short((Math.min(bits, k) / k) * width);

  /** The longer side of a part that the score to beat runs through. */
  function clearOfLine(from: number, to: number): [number, number] {
    const line = best === undefined ? from : clamp(lengthOf(best), from, to);
    return line - from > to - line ? [from, line] : [line, to];
  }

  function wordings(items: readonly number[] | undefined, bits: number, isAlone: boolean): string[] {
    if (!items) return ['+ 1 bit', '+1'];
    if (items.length > k) return ['all items', 'all'];
    const label = itemNames(baskets).label(items);
    return isAlone ? [label] : [`${label}: ${stage.format(bits)}`, label];
  }
  const toBeat = $derived(best === undefined ? '' : `to beat: ${stage.format(best)}`);
</script>

<g transform={translate(box.x, box.y)}>
  <Label
    y={8}
    text={title}
    size={narrow ? 12 : 15}
    maxWidth={best === undefined ? box.width - 40 : margin + lengthOf(best) - textWidth(toBeat, size, true) - 16}
    bold
  />
  <Label x={box.width} y={8} text="bits" {size} anchor="end" fill={MUTED} />
  {#each lines as { name, parts, bits, now, isBound }, index (index)}
    {const ends = $derived([0, ...cumsum(parts, (part) => part.bits)].map(lengthOf))}
    <g transform={translate(0, heading + (index + 0.5) * pitch)}>
      {#if now}<rect
          x="-4"
          y={short(-height / 2 - 2)}
          width={box.width + 8}
          height={short(height + 4)}
          rx="5"
          fill={NOW}
        />{/if}
      <Label text={name} {size} maxWidth={margin - 4} bold={now} />
      <rect x={margin} y={short(-height / 2)} {width} height={short(height)} rx="3" fill={WASH} />
      {#each parts as { items, bits: part, look }, place (place)}
        {const length = $derived(short(ends[place + 1] - ends[place]))}
        {#if length > 0}
          {const [from, to] = $derived(clearOfLine(ends[place], ends[place + 1]))}
          <g data-link={items?.length ? itemsetLink(items) : undefined}>
            <rect
              x={margin + ends[place]}
              y={short(-height / 2)}
              width={short(Math.max(0.5, length - 1.5))}
              height={short(height)}
              rx="3"
              fill={look.fill}
              stroke={look.stroke}
              stroke-dasharray={look.dashed ? '3 3' : undefined}
            />
            <Label
              x={margin + (from + to) / 2 - 0.75}
              text={firstFitting(wordings(items, part, part === bits), to - from - 4, size, true)}
              {size}
              anchor="middle"
              fill={look.text}
              bold
            />
          </g>
        {/if}
      {/each}
      {#if now && isBound}
        {const room = $derived(width - lengthOf(best!) - 10)}
        <Label
          x={margin + lengthOf(best!) + 7}
          text={firstFitting(['cannot win', 'out'], room, size, true)}
          {size}
          bold
        />
      {/if}
      <Label
        x={box.width}
        text={bits === undefined
          ? '?'
          : (isBound ? '≤ ' : '') + firstFitting([stage.format(bits), formatResult(bits)], 44, size, true)}
        {size}
        anchor="end"
        fill={bits === undefined ? MUTED : INK}
        bold={now}
      />
    </g>
  {/each}
  {#if best !== undefined}
    <path d="M{margin + lengthOf(best)} 2V{short(heading + lines.length * pitch)}" stroke={INK} stroke-width="2" />
    <Label x={margin + lengthOf(best) - 6} y={8} text={toBeat} {size} anchor="end" bold />
  {/if}
</g>

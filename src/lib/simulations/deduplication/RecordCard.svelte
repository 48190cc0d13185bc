<!-- @component One record, centred vertically on 0. A merged one is a pile of cards. -->
<script lang="ts">
  import { cellAt } from '#lib/data/table.ts';
  import { short } from '#lib/marks/canvas.ts';
  import Label from '#lib/marks/Label.svelte';
  import { colour, INK, LINE, MUTED, NOW, NOW_STRONG, SURFACE, tint, WASH } from '#lib/marks/palette.ts';
  import { firstFitting, fitText, textWidth } from '#lib/marks/text.ts';
  import { scaled } from '#lib/math/scaling.ts';
  import { cellText } from './layout.ts';
  import type { Card, Slot } from './layout.ts';
  import { areDifferent, missedRows } from './state.ts';
  import type { DeduplicationFrame } from './state.ts';

  interface Props {
    frame: DeduplicationFrame;
    card: Card;
    slots: readonly Slot[];
    width: number;
    height: number;
    gutter: number;
    size: number;
    narrow: boolean;
  }

  let { frame, card, slots, width, height, gutter, size, narrow }: Props = $props();

  const [MATCH, MISTAKE] = [0, 1];
  const { step, input } = $derived(frame);
  const { row, rows, sources } = $derived(card);
  const isNow = $derived('rows' in step && step.rows.some((other) => rows.includes(other)));
  const isPile = $derived(rows.length > 1 && !card.isAbsorbed);
  const isMistake = $derived(areDifferent(frame, rows) || (step.kind === 'done' && missedRows(frame).includes(row)));
  const tone = $derived(isMistake ? MISTAKE : isPile ? MATCH : undefined);
  const fill = $derived(isNow && !isMistake ? NOW : tone === undefined ? WASH : tint(tone));
  const stroke = $derived(isNow && !isMistake ? NOW_STRONG : tone === undefined ? LINE : colour(tone));
  const number = $derived(
    firstFitting(
      [rows.map((each) => each + 1).join('+'), `${rows.length} rows`, `×${rows.length}`],
      gutter - 4,
      13,
      true,
    ),
  );
  const differs = (field: number) =>
    step.kind === 'compare' && isNow && new Set(step.rows.map((each) => cellText(input.columns[field], each))).size > 1;
  const thickness = $derived(height < 30 ? 3 : 4);
  /** For each field, a value that the merge threw away, if there is room to show it. */
  const discarded = $derived(
    slots.map(({ width }, field) => {
      const column = input.columns[field];
      const kept = cellAt(column, sources[field]);
      const other = rows.find((each) => ![kept, null].includes(cellAt(column, each)));
      return isPile && height >= 33 && other !== undefined ? fitText(cellText(column, other), width - 6) : undefined;
    }),
  );
  const textY = $derived(discarded.some(Boolean) ? -8 : -thickness);
  const barY = $derived(short(Math.min(height / 2 - thickness - 1, 11)));
  /** A bar under each number gives a record an outline, by which its double can be spotted. */
  const bars = $derived(
    slots.flatMap(({ x, width, scaling }, field) => {
      const value = cellAt(input.columns[field], sources[field]);
      if (!scaling || value === null || discarded[field]) return [];
      const length = Math.min(width - 16, 64);
      const start = `M${short(gutter + x + (width - length) / 2)} ${barY}h`;
      return { track: start + short(length), bar: start + short(length * scaled(+value, scaling)) };
    }),
  );
  const shape = $derived({ y: short(-height / 2), width: short(width), height: short(height), rx: 7 });
</script>

<g
  data-link={rows
    .slice(0, 20)
    .map((each) => `row:${each}`)
    .join(' ')}
>
  {#if isPile}<rect {...shape} transform="translate(3 3)" fill={SURFACE} {stroke} />{/if}
  <rect {...shape} {fill} {stroke} />
  <g stroke={isNow && !isMistake ? INK : colour(tone ?? MATCH)} stroke-width={thickness} stroke-linecap="round">
    <path d={bars.map(({ track }) => track).join('')} opacity="0.12" />
    <path d={bars.map(({ bar }) => bar).join('')} opacity="0.65" />
  </g>
  {#if isMistake}
    <Label x={-7} text={narrow ? '!' : isPile ? 'wrong' : 'missed'} anchor="end" fill={colour(MISTAKE)} bold />
  {/if}
  <Label x={gutter / 2} y={textY} text={number} anchor="middle" bold />
  {#each slots as slot, field (field)}
    <Label
      x={gutter + slot.x + slot.width / 2}
      y={textY}
      text={cellText(input.columns[field], sources[field])}
      {size}
      anchor="middle"
      bold={differs(field)}
      maxWidth={slot.width - 6}
    />
    {#if discarded[field]}
      {const [x, length] = $derived([gutter + slot.x + slot.width / 2, textWidth(discarded[field])])}
      {const ink = $derived(isNow ? INK : MUTED)}
      <Label {x} y={9} text={discarded[field]} anchor="middle" fill={ink} />
      <path d="M{short(x - length / 2)} 9.5h{short(length)}" stroke={colour(MISTAKE)} stroke-width="1.2" />
    {/if}
  {/each}
</g>

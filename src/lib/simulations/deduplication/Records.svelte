<!-- @component The rows as cards. Arcs join the matches, which slide together and become one. -->
<script lang="ts">
  import { max } from 'd3-array';
  import Bar from '#lib/marks/Bar.svelte';
  import { short, translate } from '#lib/marks/canvas.ts';
  import type { Box } from '#lib/marks/canvas.ts';
  import Label from '#lib/marks/Label.svelte';
  import { colour, MUTED, NOW_STRONG } from '#lib/marks/palette.ts';
  import { getStage, glide } from '#lib/marks/stage.svelte.ts';
  import { textWidth } from '#lib/marks/text.ts';
  import { counted } from '#lib/narration/words.ts';
  import { cardsAt, rowsShown, slotsFor } from './layout.ts';
  import RecordCard from './RecordCard.svelte';
  import { pairKey } from './state.ts';
  import type { DeduplicationFrame } from './state.ts';

  let { frame, box, narrow }: { frame: DeduplicationFrame; box: Box; narrow: boolean } = $props();

  const stage = getStage();
  const { step, input } = $derived(frame);
  const shown = $derived(rowsShown(frame));
  const cards = $derived(cardsAt(frame, shown));

  const [margin, gutter, size] = $derived(narrow ? [18, 42, 13] : [56, 60, 15]);
  const width = $derived(box.width - margin);
  const slots = $derived(slotsFor(input.columns, shown, width - gutter - 4, size, narrow));
  const extract = $derived(
    [
      input.rowCount > shown.length && `some of ${counted(input.rowCount, input.table.noun)}`,
      input.columns.length > slots.length && `${slots.length} of ${input.columns.length} fields`,
    ].filter(Boolean),
  );

  // As cards merge, those that are left spread out to use the room.
  const top = $derived(box.y + (narrow ? 18 : 26));
  const placeCount = $derived(max(cards, ({ place }) => place)! + 1);
  const pitch = $derived(
    Math.min(narrow ? 52 : 82, (box.y + box.height - top - (extract.length > 0 ? 18 : 0)) / placeCount),
  );
  const levelOf = (place: number) => top + (place + 0.5) * pitch;
  const levels = glide(() => Object.fromEntries(cards.map(({ row, place }) => [row, levelOf(place)])));
  const height = glide(() => Math.min(pitch - (narrow ? 3 : 5), narrow ? 38 : 56));

  const arcs = $derived(
    frame.reached('threshold')
      ? frame.end
          .all('merge')
          .map((merge, at) => ({ ...merge, lane: at % 5 }))
          .filter(({ id, rows }) => !frame.reached(id) && rows.every((row) => shown.includes(row)))
      : [],
  );
  function arc([a, b]: readonly number[], lane: number): string {
    const [from, to] = [levels.current[a], levels.current[b]];
    const bulge = 1.2 * margin * (0.4 + (0.6 * lane) / 4);
    return `M0 ${short(from)}c${short(-bulge)} 0 ${short(-bulge)} ${short(to - from)} 0 ${short(to - from)}`;
  }
</script>

<g transform={translate(box.x + margin, 0)}>
  {#each slots as slot, field (field)}
    <Label
      x={gutter + slot.x + slot.width / 2}
      y={box.y + (narrow ? 8 : 12)}
      text={slot.name}
      anchor="middle"
      fill={MUTED}
      maxWidth={slot.width - 6}
      link="field:{field}"
    />
  {/each}
  {#each arcs as { id, rows, lane } (id)}
    {const isNow = $derived(step.kind === 'compare' && pairKey(step.rows) === pairKey(rows))}
    <path
      d={arc(rows, lane)}
      fill="none"
      stroke={isNow ? NOW_STRONG : colour(0)}
      stroke-width={isNow ? 4 : 2}
      data-link={pairKey(rows)}
    />
  {/each}
  {#each cards
    .filter(({ isAbsorbed }) => !isAbsorbed || (step.kind === 'merge' && stage.progress < 1))
    .sort((a, b) => +b.isAbsorbed - +a.isAbsorbed) as card (card.row)}
    <g transform={translate(0, levels.current[card.row])}>
      <RecordCard {frame} {card} {slots} {width} {gutter} {size} {narrow} height={height.current} />
    </g>
  {/each}
  {#if step.kind === 'compare'}
    {const y = $derived(levelOf(max(cards, ({ row, place }) => (step.rows.includes(row) ? place : undefined))! - 1))}
    <g opacity={short(stage.progress ** 3)}>
      <Label x={gutter / 2} {y} text="score" anchor="middle" fill={MUTED} />
      {#each slots as slot, field (field)}
        {const score = $derived(step.fields[field]?.score)}
        {const text = $derived(score === undefined ? 'gap' : stage.format(score))}
        {const x = $derived(gutter + slot.x + slot.width / 2)}
        {const barWidth = $derived(Math.min(slot.width - 10, Math.max(70, textWidth(text))))}
        <g data-link="field:{field}">
          <Label
            {x}
            y={y - 4}
            {text}
            anchor="middle"
            fill={score === undefined ? MUTED : undefined}
            bold
            maxWidth={slot.width - 2}
          />
          <Bar
            x={x - barWidth / 2}
            y={y + (narrow ? 7 : 9)}
            width={barWidth}
            height={narrow ? 4 : 6}
            share={score ?? 0}
            fill={colour(0)}
          />
        </g>
      {/each}
    </g>
  {/if}
  {#if extract.length > 0}
    <Label
      x={width}
      y={box.y + box.height - 7}
      text="Shown: {extract.join(', and ')}"
      anchor="end"
      maxWidth={width}
      fill={MUTED}
    />
  {/if}
</g>

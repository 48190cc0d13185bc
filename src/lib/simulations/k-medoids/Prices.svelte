<!-- @component The round's candidates by the cost that each would give. The best are named; the rest are a staircase. -->
<script lang="ts">
  import { max } from 'd3-array';
  import { rowName } from '#lib/data/table.ts';
  import { across, inset, short } from '#lib/marks/canvas.ts';
  import type { Box } from '#lib/marks/canvas.ts';
  import Label from '#lib/marks/Label.svelte';
  import { colour, FAINT, INK, MUTED, NOW, WASH } from '#lib/marks/palette.ts';
  import { getStage } from '#lib/marks/stage.svelte.ts';
  import { firstFitting, textWidth } from '#lib/marks/text.ts';
  import Travel from '#lib/marks/Travel.svelte';
  import { isBelow } from '#lib/math/compare.ts';
  import { letter } from '#lib/narration/centres.ts';
  import { formatResult } from '#lib/narration/numbers.ts';
  import { candidatesOf, searchOf } from './candidates.ts';
  import type { Candidate } from './candidates.ts';
  import type { KMedoidsFrame } from './model.ts';
  import Staircase from './Staircase.svelte';

  let { frame, box, columns }: { frame: KMedoidsFrame; box: Box; columns: number } = $props();

  const MIN_PITCH = 29;
  const ABOVE_STAIRCASE = 4;

  const { format } = getStage();
  const { table, k, method } = $derived(frame.input);
  const search = $derived(searchOf(frame));
  const candidates = $derived(candidatesOf(frame));
  const before = $derived(search.medoids.length > 0 ? search.cost : undefined);
  const dearest = $derived(Math.max(search.cost, max(candidates, ({ cost }) => cost) ?? 0) || 1);

  const list = $derived(inset(box, columns > 1 ? 22 : 46, 0, 0));
  const lanes = $derived(across(list, Array<'rest'>(columns).fill('rest'), 20));
  const { width } = $derived(lanes[0]);
  const room = $derived(Math.floor(list.height / MIN_PITCH) * columns);
  const hasStaircase = $derived(columns === 1 && candidates.length > room);
  const named = $derived.by(() => {
    const best = candidates.slice(0, hasStaircase ? ABOVE_STAIRCASE : room);
    const now = candidates.find(({ isNow }) => isNow);
    return now && !best.includes(now) ? best.with(-1, now) : best;
  });
  const perLane = $derived(Math.ceil(named.length / columns));
  const pitch = $derived(Math.min(list.height / perLane, hasStaircase ? 36 : 44));

  const lengthOf = (cost: number) => short((width * cost) / dearest);
  const toneOf = ({ cost, slot }: Candidate) => (before === undefined || isBelow(cost, before) ? colour(slot) : FAINT);
  const title = $derived.by(() => {
    if (search.medoids.length < k) return `Cost of each place for ${letter(search.medoids.length)}`;
    return method === 'swap' ? 'Cost after each swap' : 'Cost after each move';
  });
  const note = $derived.by(() => {
    if (before !== undefined) return `${format(before)} before`;
    return firstFitting([`best of ${formatResult(candidates.length)} ${table.noun[1]}`, 'best first'], width);
  });
  const [noteX, noteY] = $derived(
    columns > 1
      ? [box.x + box.width - textWidth(note), box.y + 9]
      : [box.x + (before === undefined ? 0 : 9), box.y + 30],
  );
</script>

<Label x={box.x} y={box.y + 9} text={title} size={14} bold />
<Label x={noteX} y={noteY} text={note} fill={MUTED} />
{#if before !== undefined}<path d="M{short(noteX - 8)} {noteY - 6}v12" stroke={INK} stroke-width="2" />{/if}

{#each named as candidate, place (`${candidate.slot} ${candidate.row}`)}
  {const { slot, row, cost, isPriced, isNow } = $derived(candidate)}
  {const value = $derived(isPriced ? format(cost) : '')}
  <Travel x={lanes[Math.floor(place / perLane)].x} y={list.y + (place % perLane) * pitch} link="row:{row}">
    {#if isNow}<rect x="-5" y="-1" width={width + 10} height={Math.min(pitch, 33)} rx="5" fill={NOW} />{/if}
    <Label y={8} text={letter(slot)} fill={isNow ? INK : colour(slot)} bold />
    <Label
      x={15}
      y={8}
      text="on {table.noun[0]} {rowName(table, row)}"
      fill={isPriced ? INK : MUTED}
      maxWidth={width - 21 - textWidth(value, 13, true)}
    />
    <Label x={width} y={8} text={value} anchor="end" bold={isNow} />
    <rect
      y="18"
      width={isPriced ? lengthOf(cost) : width}
      height={pitch > 32 ? 10 : 7}
      rx="2"
      fill={isPriced ? toneOf(candidate) : WASH}
    />
    {#if before !== undefined}<path
        d="M{lengthOf(before)} 17v{pitch > 32 ? 12 : 9}"
        stroke={INK}
        stroke-width="2"
      />{/if}
  </Travel>
{/each}

{#if hasStaircase}
  <Staircase
    box={inset(list, named.length * pitch, 0, 0)}
    candidates={candidates.filter((each) => !named.includes(each))}
    {before}
    {lengthOf}
    {toneOf}
  />
{/if}

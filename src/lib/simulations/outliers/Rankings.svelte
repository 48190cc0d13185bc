<!-- @component The highest scores so far by the measure in hand, as bars. -->
<script lang="ts">
  import { max } from 'd3-array';
  import { short } from '#lib/marks/canvas.ts';
  import type { Box } from '#lib/marks/canvas.ts';
  import Label from '#lib/marks/Label.svelte';
  import { colour, MUTED, NOW_STRONG, WASH } from '#lib/marks/palette.ts';
  import { getStage, glide } from '#lib/marks/stage.svelte.ts';
  import { firstFitting, textWidth } from '#lib/marks/text.ts';
  import Travel from '#lib/marks/Travel.svelte';
  import { rowTitle } from '#lib/narration/row-words.ts';
  import { flaggedNow, measureOf, rankingOf, rowAt, TONES } from './state.ts';
  import type { OutliersFrame } from './state.ts';

  let { frame, rows, box }: { frame: OutliersFrame; rows: readonly number[]; box: Box } = $props();

  const HEADING = 22;
  const { format } = getStage();

  const { input, step } = $derived(frame);
  const { x, width } = $derived(box);
  const measure = $derived(measureOf(frame));
  const tone = $derived(colour(TONES[measure]));
  const scores = $derived(frame.run.result[measure]);
  const ranking = $derived(rankingOf(frame, measure));
  const flagged = $derived(flaggedNow(frame));
  const pitch = $derived((box.height - HEADING) / rows.length);
  const bar = $derived({ y: short(-0.43 * pitch), height: short(0.86 * pitch), rx: 4 });
  const greatest = $derived(max(scores.filter(Number.isFinite)) || 1);
  const shares = glide(() => Object.fromEntries(rows.map((row) => [row, Math.min(scores[row] / greatest, 1)])));
  const title = $derived(
    {
      distance: input.score === 'kth' ? `Distance, k = ${input.k}` : 'Mean distance',
      density: 'Density, lrd',
      factor: 'Local outlier factor',
    }[measure],
  );

  /** A row that LOF places otherwise than distance did says where it stood. */
  function nameOf(row: number, room: number): string {
    if (!ranking) return rowTitle(input.table, row);
    const [place, before] = [ranking, rankingOf(frame, 'distance')!].map((order) => order.indexOf(row) + 1);
    const name = `${place}. ${rowTitle(input.table, row)}`;
    return (place !== before && isBold(row) && firstFitting([`${name} (was ${before})`], room, 13, true)) || name;
  }
  const isBold = (row: number) => row === rowAt(frame) || flagged.includes(row);
</script>

<Label {x} y={box.y + 9} text={title} fill={tone} size={14} bold />
{#if !('row' in step) && rows.length < scores.length}
  <Label x={x + width} y={box.y + 9} text="{rows.length} of {scores.length}" anchor="end" fill={MUTED} />
{/if}
{#each rows as row, place (row)}
  {const isNow = $derived('row' in step && step.row === row)}
  {const value = $derived(format(scores[row]))}
  {const room = $derived(width - 18 - textWidth(value, 13, true))}
  <Travel {x} y={box.y + HEADING + (place + 0.5) * pitch} link="row:{row}">
    <rect {...bar} {width} fill={WASH} />
    <rect {...bar} width={short(width * shares.current[row])} fill={tone} opacity="0.24" />
    {#if isNow || flagged.includes(row)}
      <rect {...bar} {width} fill="none" stroke={isNow ? NOW_STRONG : tone} stroke-width={isNow ? 2.5 : 1.5} />
    {/if}
    <Label x={6} text={nameOf(row, room)} bold={isBold(row)} maxWidth={room} />
    <Label x={width - 6} text={value} anchor="end" bold={isBold(row)} />
  </Travel>
{/each}

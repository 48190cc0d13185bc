<!-- @component Both scores as bars. They sort themselves, and a thread joins each row's two places. -->
<script lang="ts">
  import { max, range, sort } from 'd3-array';
  import { across, short } from '#lib/marks/canvas.ts';
  import type { Box } from '#lib/marks/canvas.ts';
  import Label from '#lib/marks/Label.svelte';
  import { colour, FAINT, INK, MUTED, NOW_STRONG, WASH } from '#lib/marks/palette.ts';
  import { getStage, glide } from '#lib/marks/stage.svelte.ts';
  import { textWidth } from '#lib/marks/text.ts';
  import Travel from '#lib/marks/Travel.svelte';
  import { formatValue } from '#lib/narration/numbers.ts';
  import { rowTitle } from '#lib/narration/row-words.ts';
  import { flaggedRows, knownRows, rankingOf, rowAt, TONES } from './state.ts';
  import type { OutliersFrame } from './state.ts';

  let { frame, box, narrow }: { frame: OutliersFrame; box: Box; narrow: boolean } = $props();

  const [HEADING, GAP] = [22, 26];
  const stage = getStage();

  const { input, step } = $derived(frame);
  const row = $derived(rowAt(frame));
  const footing = $derived(narrow ? 0 : 18);
  const count = $derived(
    Math.min(input.table.rowCount, Math.floor((box.height - HEADING - footing) / (narrow ? 19 : 36))),
  );
  const pitch = $derived(Math.min((box.height - HEADING - footing) / count, 44));
  const boxes = $derived(across(box, ['rest', 'rest'], GAP));

  /** The densities stand in the second column until the factors take their place. */
  const second = $derived(frame.latest('density') && !frame.latest('factor') ? 'density' : 'factor');
  const lists = $derived(
    (['distance', second] as const).map((measure) => {
      const ranking = rankingOf(frame, measure);
      const unranked = rankingOf(frame, 'distance') ?? range(input.table.rowCount);
      const isDensities = measure === 'density' && frame.reached(measure);
      const order = ranking ?? (isDensities ? sort(unranked, (each) => -frame.run.result.density[each]) : unranked);
      // The row in hand is always listed, if need be in the last place.
      const shown = order.indexOf(row) < count ? order.slice(0, count) : [...order.slice(0, count - 1), row];
      const [scores, known, flagged] = [
        frame.run.result[measure],
        knownRows(frame, measure),
        flaggedRows(frame, measure),
      ];
      const greatest = max(scores.filter(Number.isFinite)) || 1;
      const items = shown.map((each, place) => ({
        row: each,
        y: box.y + HEADING + (place + 0.5) * pitch,
        name: (ranking ? `${order.indexOf(each) + 1}. ` : '') + rowTitle(input.table, each),
        value: known.has(each) ? stage.format(scores[each]) : '?',
        share: known.has(each) ? Math.min(scores[each] / greatest, 1) : 0,
        isKnown: known.has(each),
        isFlagged: flagged.includes(each),
      }));
      const title = {
        distance: input.score === 'kth' ? `Distance, k = ${input.k}` : 'Mean distance',
        density: 'Density, lrd',
        factor: 'Local outlier factor',
      }[measure];
      return { measure, title, items };
    }),
  );
  const shares = glide(() => lists.map(({ items }) => Object.fromEntries(items.map(({ row, share }) => [row, share]))));

  const threads = glide(() =>
    Object.fromEntries(
      lists[0].items.flatMap(({ row, y }) => {
        const other = lists[1].items.find((item) => item.row === row);
        return other && frame.reached('factor') ? [[row, [y, other.y]]] : [];
      }),
    ),
  );
  const thread = ([from, to]: number[]) =>
    `M${short(boxes[1].x - GAP)} ${short(from)}c${GAP / 2} 0 ${GAP / 2} ${short(to - from)} ${GAP} ${short(to - from)}`;
</script>

<path d={Object.values(threads.current).map(thread).join('')} fill="none" stroke={FAINT} stroke-opacity="0.5" />
{#if threads.current[row]}<path d={thread(threads.current[row])} fill="none" stroke={INK} stroke-width="2.5" />{/if}
{#each lists as { measure, title, items }, side (side)}
  {const { x, width } = $derived(boxes[side])}
  {const tone = $derived(colour(TONES[measure]))}
  {const bar = $derived({ y: short(-0.43 * pitch), height: short(0.86 * pitch), rx: 4 })}
  <Label {x} y={box.y + 9} text={title} fill={tone} size={14} bold />
  {#if footing && count < input.table.rowCount}<Label
      x={x + 5}
      y={box.y + box.height - 7}
      text="and {formatValue(input.table.rowCount - count)} more"
      fill={MUTED}
    />{/if}
  {#each items as item (item.row)}
    {const isNow = $derived(item.row === row && step.kind === measure)}
    {const bold = $derived(item.row === row || item.isFlagged)}
    <Travel {x} y={item.y} link="row:{item.row}">
      <rect {...bar} {width} fill={WASH} />
      <rect {...bar} width={short(width * shares.current[side][item.row])} fill={tone} opacity="0.24" />
      {#if isNow || item.isFlagged}
        <rect {...bar} {width} fill="none" stroke={isNow ? NOW_STRONG : tone} stroke-width={isNow ? 2.5 : 1.5} />
      {/if}
      <Label
        x={6}
        text={item.name}
        fill={item.isKnown || bold ? INK : MUTED}
        {bold}
        maxWidth={width - 14 - textWidth(item.value, 13, true)}
      />
      <Label x={width - 6} text={item.value} anchor="end" fill={item.isKnown ? INK : MUTED} {bold} />
    </Travel>
  {/each}
{/each}

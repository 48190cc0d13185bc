<!-- @component The known values as columns or points. A row with a gap waits above them until it is given a value. -->
<script lang="ts">
  import { rowsWith } from '#lib/algorithms/preparation/fillers.ts';
  import Axes from '#lib/marks/Axes.svelte';
  import { polyline, short } from '#lib/marks/canvas.ts';
  import type { Box, Position } from '#lib/marks/canvas.ts';
  import Label from '#lib/marks/Label.svelte';
  import { colour, FAINT, LINE, MUTED, NOW_STRONG, SURFACE, WASH } from '#lib/marks/palette.ts';
  import Pressable from '#lib/marks/Pressable.svelte';
  import { shapePath } from '#lib/marks/shapes.ts';
  import { textWidth } from '#lib/marks/text.ts';
  import Token from '#lib/marks/Token.svelte';
  import Travel from '#lib/marks/Travel.svelte';
  import { formatValue } from '#lib/narration/numbers.ts';
  import { rowTitle } from '#lib/narration/row-words.ts';
  import type { ViewProps } from '#lib/simulation/contract.ts';
  import Cards from './Cards.svelte';
  import Columns from './Columns.svelte';
  import Crowd from './Crowd.svelte';
  import { layoutOf } from './layout.ts';
  import type { ImputationModel } from './model.ts';
  import Source from './Source.svelte';
  import { filledRows, gapsOf, MAX_NAMED_GAPS, TONES } from './state.ts';

  type Props = Omit<ViewProps<ImputationModel>, 'canvas'> & { box: Box; narrow: boolean };
  let { frame, change, box, narrow }: Props = $props();

  const MAX_PRESSABLE = 40;

  const { input, run, step } = $derived(frame);
  const { table, ys, truth, levels, hidden } = $derived(input);
  const gaps = $derived(gapsOf(frame));
  const layout = $derived(layoutOf(run, gaps, box, narrow));
  const { plane, whole, shelf, seats, laneX, place, order, cardWidth, thickness } = $derived(layout);
  const bottom = $derived(whole.y + whole.height);
  const radius = $derived(narrow ? 5 : 7.5);

  const known = $derived(rowsWith(ys));
  const knownPlaces = $derived(known.map((row) => place(row, ys[row])));
  const filled = $derived(new Set(filledRows(frame)));
  const waiting = $derived(gaps.filter((row) => !filled.has(row)));
  const placeOf = (row: number) => (filled.has(row) ? place(row, run.result[row]) : seats.get(row)!);
  const isFew = $derived(gaps.length <= MAX_NAMED_GAPS);
  const now = $derived(step.kind === 'fill' ? step.row : undefined);
  const revealed = $derived(step.kind === 'reveal' ? step.rows : []);

  function plumbLine(row: number): string {
    const [x] = place(row, 0);
    return polyline([
      ...(cardWidth ? [] : [seats.get(row)!]),
      [x, whole.y + (cardWidth ? 0 : 6)],
      [x, bottom],
    ] as Position[]);
  }
  const rankName = (rank: number) => (Number.isNaN(input.xs[order![rank]]) ? '?' : formatValue(input.xs[order![rank]]));
  const ranks = $derived.by(() => {
    if (!order) return undefined;
    const room = Math.max(...order.map((_, rank) => textWidth(rankName(rank)))) + 4;
    const stride = Math.ceil((room * order.length) / whole.width);
    return [...order.keys()].filter((rank) => rank % stride === Math.floor((stride - 1) / 2));
  });
  const levelStride = $derived(Math.ceil((17 * levels.length) / whole.height));
  const key = $derived([
    ...(revealed.length > 0 ? [{ tone: TONES.truth, text: 'true' }] : []),
    ...(input.coldDeck && frame.reached('learn') && revealed.length === 0
      ? [{ tone: TONES.deck, text: 'other table' }]
      : []),
    { tone: TONES.filled, text: 'filled' },
    ...(narrow ? [] : [{ tone: TONES.known, text: 'known' }]),
  ]);
  const keyX = (at: number) =>
    key.slice(0, at + 1).reduce((x, { text }) => x - textWidth(text) - 28, box.x + box.width + 26);

  function toggle(row: number) {
    const rows = hidden.includes(row) ? hidden.filter((other) => other !== row) : [...hidden, row];
    change!({ hide: rows.length > 0 ? [rows.map((each) => each + 1)] : [] }, 'filled');
  }
</script>

<Label x={box.x + 6} y={box.y + 9} text="↑ {input.yName}" fill={MUTED} maxWidth={keyX(key.length - 1) - box.x - 28} />
{#each key as { tone, text }, at (text)}
  <path d={shapePath(tone, 4.5, keyX(at) - 10, box.y + 9)} fill={colour(tone)} />
  <Label x={keyX(at)} y={box.y + 9} {text} fill={colour(tone)} />
{/each}
{#if cardWidth}<Cards {frame} {layout} width={cardWidth} />{:else}
  <rect {...shelf} rx={shelf.height / 2} fill={WASH} />
  <Label x={shelf.x - 5} y={shelf.y + shelf.height / 2} text="gaps" anchor="end" fill={MUTED} />
  {#if waiting.length === 0 && gaps.length > 0}
    <Label x={shelf.x + shelf.width / 2} y={shelf.y + shelf.height / 2} text="none left" anchor="middle" fill={MUTED} />
  {/if}
{/if}
<Axes
  {plane}
  xTitle={order ? `in order of ${input.xName}` : input.xName}
  xTicks={ranks}
  formatX={order && rankName}
  yTicks={input.isNominal ? [] : undefined}
  grid
/>
{#each levels as level, code (code)}
  {#if code % levelStride === 0}
    <path d="M{whole.x} {short(plane.y(code))}h{whole.width}" stroke={LINE} />
    <Label x={whole.x - 7} y={plane.y(code)} text={level} anchor="end" fill={MUTED} maxWidth={whole.x - box.x - 7} />
  {/if}
{/each}
{#if laneX}<Label x={laneX} y={bottom + 13} text="?" anchor="middle" fill={MUTED} />{/if}

{#if thickness}<Columns {frame} {layout} />{:else}
  <path
    d={waiting.slice(0, 40).map(plumbLine).join('')}
    fill="none"
    stroke={isFew ? colour(TONES.filled) : FAINT}
    stroke-opacity="0.6"
    stroke-dasharray="3 4"
  />
  {#if now !== undefined}<path
      d={plumbLine(now)}
      fill="none"
      stroke={NOW_STRONG}
      stroke-width="2"
      stroke-dasharray="3 4"
    />{/if}
  <Crowd rows={known} places={knownPlaces} tone={TONES.known} {radius} total={table.rowCount} />
{/if}
{#if isFew}
  <path
    d={revealed.map((row) => polyline([placeOf(row), place(row, truth[row])])).join('')}
    stroke={colour(TONES.truth)}
    stroke-width="3"
  />
{/if}
<Source {frame} {layout} {radius} />
{#if !isFew && !thickness}
  <Crowd rows={gaps} places={gaps.map(placeOf)} tone={TONES.filled} {radius} total={table.rowCount} />
{/if}
{#each thickness ? [] : isFew ? gaps : now === undefined ? [] : [now] as row (row)}
  {const [x, y] = $derived(placeOf(row))}
  <Travel {x} {y} link="row:{row}">
    {#if filled.has(row)}
      <Token index={TONES.filled} {radius} now={row === now} />
    {:else if !cardWidth}
      <rect
        x="-9"
        y="-9"
        width="18"
        height="18"
        rx="3"
        fill={SURFACE}
        stroke={colour(TONES.filled)}
        stroke-width="1.5"
      />
      <Label text="?" anchor="middle" fill={colour(TONES.filled)} bold />
    {/if}
  </Travel>
{/each}
<Crowd
  rows={revealed}
  places={revealed.map((row) => place(row, truth[row]))}
  tone={TONES.truth}
  {radius}
  total={table.rowCount}
/>

{#if change && table.rowCount <= MAX_PRESSABLE}
  {#each [...(known.length > 1 ? known : []), ...hidden].sort((a, b) => a - b) as row (row)}
    {const isHidden = $derived(hidden.includes(row))}
    {const [cx, cy] = $derived(isHidden ? placeOf(row) : place(row, ys[row]))}
    <Pressable
      name="{isHidden ? 'Restore' : 'Hide'} the value of {rowTitle(table, row)}"
      onpress={() => toggle(row)}
      link="row:{row}"
    >
      {#if thickness}
        <rect
          x={short(place(row, 0)[0] - thickness / 2)}
          y={short(cy - 18)}
          width={short(thickness)}
          height={short(bottom - cy + 18)}
          fill="transparent"
        />
      {:else}<circle cx={short(cx)} cy={short(cy)} r="12" fill="transparent" />{/if}
    </Pressable>
  {/each}
{/if}

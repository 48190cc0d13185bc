<script lang="ts">
  import { range, sort } from 'd3-array';
  import { across, down, inset, short } from '#lib/marks/canvas.ts';
  import ClassCounts from '#lib/marks/ClassCounts.svelte';
  import Label from '#lib/marks/Label.svelte';
  import { FAINT, MUTED, NOW, WASH } from '#lib/marks/palette.ts';
  import Pressable from '#lib/marks/Pressable.svelte';
  import RowCrowd from '#lib/marks/RowCrowd.svelte';
  import type { CrowdRow } from '#lib/marks/RowCrowd.svelte';
  import { shapePath } from '#lib/marks/shapes.ts';
  import type { ViewProps } from '#lib/simulation/contract.ts';
  import { model } from './model.ts';
  import type { SamplingModel } from './model.ts';
  import Population from './Population.svelte';
  import { columnsFor, groupSeats, seating } from './seating.ts';
  import Shares from './Shares.svelte';
  import Spread from './Spread.svelte';

  let { frame, canvas, change, asking }: ViewProps<SamplingModel> = $props();

  const { step, input, run } = $derived(frame);
  const { rowCount, labels, levels, counts, groups, method } = $derived(input);
  const sample = $derived(run.result);
  const size = $derived(canvas.narrow ? 12 : 13);
  const isRepeat = $derived(step.kind === 'repeat');

  const whole = $derived(canvas.narrow ? inset(canvas, 28, 6, 4) : inset(canvas, 34, 16, 10));
  const headY = $derived(whole.y - 15);
  const { list, tray, shares } = $derived.by(() => {
    if (canvas.narrow) {
      const [top, shares] = down(whole, ['rest', 106], 28);
      const [list, tray] = across(top, ['rest', 92], 8);
      return { list, tray, shares };
    }
    const [list, side] = across(whole, [canvas.name === 'slide' ? 490 : 440, 'rest'], 26);
    const [tray, shares] = down(side, ['rest', canvas.name === 'slide' ? 128 : 160], 14);
    return { list: inset(list, 0, 0, 0, 56), tray, shares };
  });

  const isGrouped = $derived(frame.latest('strata', 'clusters') !== undefined);
  const seated = $derived(isGrouped ? groups : [range(rowCount)]);
  const columns = $derived(columnsFor(list, rowCount));
  const { starts, count, hasHeadings } = $derived(
    groupSeats(
      list,
      seated.map(({ length }) => length),
      columns,
      isGrouped && method === 'stratified',
    ),
  );
  const seats = $derived(seating(list, count, columns));
  const radius = $derived(Math.min(13, 0.33 * Math.min(seats.width, seats.height)));
  const homes = $derived.by(() => {
    const places: CrowdRow[] = new Array(rowCount);
    seated.forEach((rows, group) =>
      rows.forEach((row, seat) => (places[row] = [...seats.at(starts[group] + seat), radius])),
    );
    return places;
  });

  const inner = $derived(inset(tray, 6));
  const slots = $derived(seating(inner, sample.length, columnsFor(inner, sample.length)));
  const isNumbered = $derived(slots.height >= 38 && slots.width >= (rowCount < 1000 ? 29 : 40));
  const slotRadius = $derived(Math.min(11, (isNumbered ? 0.28 : 0.34) * Math.min(slots.width, slots.height)));
  const isSorted = $derived(frame.reached('compare'));
  const slotted = $derived.by(() => {
    const places: CrowdRow[] = new Array(sample.length);
    sort(range(sample.length), (draw) => (isSorted ? labels[sample[draw]] : 0)).forEach((draw, slot) => {
      const [x, y] = slots.at(slot);
      places[draw] = [x, isNumbered ? y - 8 : y, slotRadius];
    });
    return places;
  });

  /** The draws that this step is about. */
  const lit = $derived.by(() => {
    if (step.kind === 'sample' && step.distinct < step.drawn) {
      return range(step.drawn).filter((draw) => sample.indexOf(sample[draw]) !== sample.lastIndexOf(sample[draw]));
    }
    if (step.kind === 'stratum' || step.kind === 'cluster') return range(step.drawn - step.count, step.drawn);
    return 'row' in step ? range(step.drawn).filter((draw) => sample[draw] === step.row) : [];
  });
  // A row that is yet to be drawn waits unseen at its seat, so that it travels from there.
  const travellers = $derived(
    sample.map((row, draw): CrowdRow =>
      draw < step.drawn && !(isRepeat && !canvas.narrow) ? slotted[draw] : [homes[row][0], homes[row][1], 0],
    ),
  );
  const another = $derived(change && (() => change({ seed: (input.seed + 1) % model.params.seed.max })));
  const discs = (rows: readonly CrowdRow[], scale: number) =>
    rows.map(([x, y, reach]) => shapePath(0, reach * scale, x, y)).join('');
</script>

<Label x={whole.x} y={headY} text="Population" {size} bold />
{#if canvas.narrow}
  <ClassCounts right={shares.x + shares.width} y={shares.y - 14} maxWidth={shares.width + 4} {counts} {levels} {size} />
{:else}
  <ClassCounts
    right={list.x + list.width}
    y={headY}
    maxWidth={list.x + list.width - whole.x - 76}
    {counts}
    {levels}
    {size}
  />
{/if}
<Population
  {frame}
  box={list}
  {seats}
  {homes}
  {starts}
  {hasHeadings}
  {isGrouped}
  lit={lit.map((draw) => sample[draw])}
  bare={canvas.narrow}
/>

{#if isRepeat && !canvas.narrow}
  <Spread {frame} box={inset(tray, -24, 0, 0)} {size} />
{:else}
  <Label x={tray.x} y={headY} text="Sample" {size} bold />
  <Label
    x={tray.x + tray.width}
    y={headY}
    text={canvas.narrow || method === 'cluster' ? String(step.drawn) : `${step.drawn} of ${sample.length}`}
    {size}
    anchor="end"
    fill={MUTED}
  />
  <Pressable name="Draw another sample" onpress={another}>
    <rect {...tray} rx="8" fill={WASH} />
  </Pressable>
  <g pointer-events="none">
    <path d={discs(slotted.slice(step.drawn), 0.8)} fill="none" stroke={FAINT} stroke-dasharray="2 3" />
    <path
      d={discs(
        lit.map((draw) => slotted[draw]),
        1.6,
      )}
      fill={NOW}
    />
    {#each isNumbered ? range(step.drawn) : [] as draw (draw)}
      {const [x, y] = $derived(slotted[draw])}
      <Label {x} y={short(y + slotRadius + 11)} text={String(sample[draw] + 1)} {size} anchor="middle" fill={MUTED} />
    {/each}
  </g>
{/if}
<g pointer-events="none"><RowCrowd rows={travellers} classOf={(draw) => labels[sample[draw]]} /></g>

{#if isRepeat && canvas.narrow}
  <Spread {frame} box={shares} {size} />
{:else}
  <Shares {frame} box={shares} {size} {asking} />
{/if}

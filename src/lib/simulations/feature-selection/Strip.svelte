<!-- @component The rows along one feature: a lane of shapes for each class or, without room for that, a histogram. -->
<script lang="ts">
  import { max, range, sort } from 'd3-array';
  import type { Split } from '#lib/algorithms/selection/filters.ts';
  import type { ReliefStep } from '#lib/algorithms/selection/relief.ts';
  import type { NominalColumn } from '#lib/data/table.ts';
  import { inset, short } from '#lib/marks/canvas.ts';
  import type { Box, Position } from '#lib/marks/canvas.ts';
  import { liftsOf } from '#lib/marks/dot-plot.ts';
  import Label from '#lib/marks/Label.svelte';
  import { colour, INK, NOW_STRONG, SURFACE } from '#lib/marks/palette.ts';
  import { shapePath } from '#lib/marks/shapes.ts';
  import { clamp } from '#lib/math/compare.ts';
  import Cuts from './Cuts.svelte';
  import { scaleFor } from './state.ts';

  interface Props {
    values: Float64Array;
    classes: NominalColumn;
    box: Box;
    splits: readonly Split[];
    /** The rows that count at this step, if not all of them. */
    rows?: Int32Array;
    visit?: ReliefStep;
  }

  let { values, classes, box, splits, rows, visit }: Props = $props();

  const [MAX_SHAPES, BARS, FADED] = [60, 32, 0.2];

  const { codes, levels } = $derived(classes);
  const x = $derived(scaleFor(values, inset(box, 0, Math.min(14, box.height / 3))));
  const lane = $derived(box.height / levels.length);
  const laneY = (label: number) => box.y + (label + 0.5) * lane;
  const hasShapes = $derived(values.length <= MAX_SHAPES && lane >= 7);
  const radius = $derived(clamp(Math.min(lane / 3.6, box.width / 60), 2, 7));
  const everyRow = $derived(range(values.length));

  /** Rows that would hide each other pile up within their lane. */
  const places = $derived.by(() => {
    const placed: Position[] = [];
    for (const label of levels.keys()) {
      const own = sort(
        everyRow.filter((row) => codes[row] === label),
        (row) => values[row],
      );
      const lifts = hasShapes
        ? liftsOf(
            own.map((row) => x(values[row])),
            2.2 * radius,
            lane - 2 * radius - 4,
          )
        : [];
      const drop = (max(lifts) ?? 0) / 2;
      own.forEach((row, place) => (placed[row] = [x(values[row]), laneY(label) + drop - (lifts[place] ?? 0)]));
    }
    return placed;
  });
  const shapes = (among: readonly number[], label: number, size = radius) =>
    among.map((row) => (codes[row] === label ? shapePath(label, size, ...places[row]) : '')).join('');

  const [left, right] = $derived(x.range());
  function tallyOf(among: readonly number[], label: number): number[] {
    const tally = new Array<number>(BARS).fill(0);
    for (const row of among) {
      if (codes[row] === label)
        tally[Math.min(BARS - 1, Math.floor(((places[row][0] - left) / (right - left)) * BARS))]++;
    }
    return tally;
  }
  const tallest = $derived(max(levels.keys(), (label) => max(tallyOf(everyRow, label)))!);
  function histogram(among: readonly number[], label: number): string {
    const foot = short(box.y + box.height);
    const bar = (count: number) =>
      `V${short(foot - (count / tallest) * (box.height - 2))}h${short((right - left) / BARS)}`;
    return `M${short(left)} ${foot}${tallyOf(among, label).map(bar).join('')}V${foot}Z`;
  }

  const crowd = $derived(hasShapes ? shapes : histogram);
  const opacity = $derived(hasShapes ? undefined : 0.65);
</script>

<Cuts {splits} {box} {x} />
{#each levels.keys() as label (label)}
  <path d={crowd(everyRow, label)} fill={colour(label)} opacity={rows || visit ? FADED : opacity} />
  {#if rows}<path d={crowd([...rows], label)} fill={colour(label)} {opacity} />{/if}
{/each}
{#if visit}
  {const [fromX] = $derived(places[visit.row])}
  {const size = $derived(Math.max(3.5, radius))}
  <path d="M{short(fromX)} {box.y}v{short(box.height)}" stroke={NOW_STRONG} stroke-width="3" />
  {#each [visit.hit.row, visit.miss.row] as row, which (row)}
    {const [toX, y] = $derived(places[row])}
    <path
      d="M{short(fromX)} {short(y)}H{short(toX)}"
      stroke={colour(codes[row])}
      stroke-width={short(size * 0.8)}
      stroke-linecap="butt"
    />
    <path d={shapes([row], codes[row], size)} fill={colour(codes[row])} stroke={SURFACE} />
    {#if lane >= 24}
      {const isAfter = $derived(toX > right - 44 ? false : toX >= fromX || toX < box.x + (which ? 46 : 34))}
      {const end = $derived(isAfter ? Math.max(toX, fromX) + size + 5 : Math.min(toX, fromX) - size - 5)}
      <Label
        x={end}
        {y}
        text={which ? 'miss' : 'hit'}
        anchor={isAfter ? 'start' : 'end'}
        fill={colour(codes[row])}
        bold
        halo
      />
    {/if}
  {/each}
  <path d={shapes([visit.row], codes[visit.row], size)} fill={NOW_STRONG} stroke={INK} stroke-width="1.5" />
{/if}

<!-- @component The rows at their values, under a scale on which the cuts are marked. -->
<script lang="ts">
  import { max, sum } from 'd3-array';
  import type { Edge } from '#lib/algorithms/discretization/line.ts';
  import { inset, short } from '#lib/marks/canvas.ts';
  import type { Box } from '#lib/marks/canvas.ts';
  import { liftsOf } from '#lib/marks/dot-plot.ts';
  import Label from '#lib/marks/Label.svelte';
  import { colour, INK, MUTED, NOW } from '#lib/marks/palette.ts';
  import type { Scale } from '#lib/marks/plane.ts';
  import Points from '#lib/marks/Points.svelte';
  import { textWidth } from '#lib/marks/text.ts';
  import { clamp } from '#lib/math/compare.ts';
  import { formatValue } from '#lib/narration/numbers.ts';
  import { MAX_TOKENS, stacksOf, talliesOf } from './queue.ts';
  import { edgeFormat, spanOf } from './state.ts';
  import type { CutFrame } from './state.ts';

  interface Props {
    frame: CutFrame;
    box: Box;
    x: Scale;
    cuts: readonly Edge[];
    radius: number;
  }

  let { frame, box, x, cuts, radius }: Props = $props();

  const COLUMNS = 60;

  const { step } = $derived(frame);
  const input = $derived(frame.input);
  const { line, classes, table } = $derived(input);
  const [low, high] = $derived(spanOf(input));
  const foot = $derived(box.y + box.height);

  const dots = $derived.by(() => {
    const xs = Array.from(line.sorted, (row) => x(line.values[row]));
    const lifts = liftsOf(xs, 2.1 * radius, box.height - 2 * radius - 10);
    const places: [number, number][] = [];
    line.sorted.forEach((row, place) => (places[row] = [xs[place], foot - radius - 3 - lifts[place]]));
    return places;
  });
  const histogram = $derived.by(() => {
    const shareOf = (row: number) => (line.values[row] - low) / (high - low || 1);
    const tallies = talliesOf(classes.codes, classes.levels.length, COLUMNS, shareOf);
    const most = max(tallies, (tally) => sum(tally));
    return stacksOf(tallies, inset(box, 6, 0, 0), most);
  });

  /** The cut of this step has first claim on the room, then the other cuts, the two ends and round values. */
  const labels = $derived.by(() => {
    const format = edgeFormat(input);
    const now = 'cut' in step ? [step.cut] : [];
    const wanted = [
      ...now.map(({ threshold }) => ({ value: threshold, text: format(threshold), role: 'now' })),
      ...cuts.map(({ threshold }) => ({ value: threshold, text: format(threshold), role: 'cut' })),
      ...[low, high].map((value) => ({ value, text: format(value), role: 'tick' })),
      ...(cuts.length > 0 ? [] : x.ticks(4)).map((value) => ({ value, text: formatValue(value), role: 'tick' })),
    ];
    const placed: { at: number; half: number; text: string; role: string }[] = [];
    for (const { value, text, role } of wanted) {
      const half = textWidth(text, 13, true) / 2;
      const at = clamp(x(value), box.x + half - 10, box.x + box.width - half + 10);
      if (placed.every((other) => Math.abs(other.at - at) > other.half + half + 8))
        placed.push({ at, half, text, role });
    }
    return placed;
  });
  const ticks = $derived(cuts.length > 0 ? [low, high] : [low, high, ...x.ticks(4)]);
</script>

<path d="M{box.x} {box.y}h{box.width}{ticks.map((tick) => `M${short(x(tick))} ${box.y}v-4`).join('')}" stroke={MUTED} />
{#each labels as { at, half, text, role } (at)}
  {#if role === 'now'}
    <rect x={short(at - half - 5)} y={box.y - 23} width={short(2 * half + 10)} height="20" rx="5" fill={NOW} />
  {/if}
  <Label x={at} y={box.y - 13} {text} anchor="middle" fill={role === 'tick' ? MUTED : INK} bold={role !== 'tick'} />
{/each}
{#if table.rowCount <= MAX_TOKENS}
  <Points positions={dots} classOf={(row) => classes.codes[row]} {radius} />
{:else}
  {#each histogram as d, label (label)}<path {d} fill={colour(label)} />{/each}
{/if}

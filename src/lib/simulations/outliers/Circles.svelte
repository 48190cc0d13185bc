<!-- @component The rows in their neighbourhoods, as one camera sees them. -->
<script lang="ts">
  import { max, range } from 'd3-array';
  import { polyline, short } from '#lib/marks/canvas.ts';
  import { route } from '#lib/marks/cluster-plane.ts';
  import { colour, FAINT, INK, NOW, NOW_STRONG, SURFACE } from '#lib/marks/palette.ts';
  import type { DataPlane } from '#lib/marks/plane.ts';
  import Points from '#lib/marks/Points.svelte';
  import { reachPath } from '#lib/marks/reach.ts';
  import { glide } from '#lib/marks/stage.svelte.ts';
  import Travel from '#lib/marks/Travel.svelte';
  import { clamp } from '#lib/math/compare.ts';
  import { radiiOf } from './camera.ts';
  import { flaggedNow, knownRows, MAX_DISCS, measureOf, ORDINARY, rowAt, TONES } from './state.ts';
  import type { OutliersFrame } from './state.ts';

  interface Props {
    frame: OutliersFrame;
    plane: DataPlane;
    /** Of a point. */
    radius: number;
    /** Whether the row in hand is tied to its neighbours. */
    tied: boolean;
  }

  let { frame, plane, radius, tied }: Props = $props();

  const MAX_SPOKES = 50;
  /** A circle wider than this is paler, so that it does not drown those within it. */
  const BROAD = 90;

  const { input, step } = $derived(frame);
  const scores = $derived(frame.run.result);
  const rows = $derived(range(input.table.rowCount));
  const positions = $derived(rows.map(plane.placeRow));
  const row = $derived(rowAt(frame));
  const isWorking = $derived('row' in step);
  const near = $derived(tied ? scores.neighbourhoods[row].rows.slice(0, MAX_SPOKES) : []);
  const measure = $derived(measureOf(frame));
  const flagged = $derived(flaggedNow(frame));

  /** In a crowd, only the highest scores keep their circles. */
  const drawn = $derived.by(() => {
    if (rows.length <= MAX_DISCS) return rows;
    const order = frame.end.all('rank')[measure === 'factor' ? 1 : 0].order;
    return [...new Set([row, ...near.slice(0, 12), ...(isWorking || step.kind === 'start' ? [] : order.slice(0, 12))])];
  });
  const measured = $derived(knownRows(frame, 'distance'));
  const greatest = $derived(max(scores[measure].filter(Number.isFinite)) || 1);
  const shareOf = (each: number) => Math.min(scores[measure][each] / greatest, 1);

  function radiiFor(each: number): number[] {
    // Until it is measured, a circle has swollen only as far as the first neighbour.
    const { radius: full, distances } = scores.neighbourhoods[each];
    if (input.columns.length <= 2) return radiiOf(frame, plane, measured.has(each) ? full : distances[0]);
    // With further features there is no true circle to draw, so its size stands for the score.
    const size = isWorking || step.kind === 'start' ? 0 : radius * (1 + 3 * shareOf(each));
    return [size, size];
  }
  const marks = glide(() =>
    Object.fromEntries(drawn.map((each) => [each, { at: positions[each], radii: radiiFor(each) }])),
  );
  const disc = (each: number) => reachPath(input.metric, marks.current[each].at, marks.current[each].radii);
  const spokes = glide(() => near.map((other) => route(positions[row], positions[other], input.metric)));

  const tone = $derived(colour(TONES[isWorking && measure === 'factor' ? 'density' : measure]));
  function isLit(each: number): boolean {
    if (isWorking) return measure !== 'distance' && near.includes(each);
    return measure !== 'factor' || scores.factor[each] > ORDINARY || flagged.includes(each);
  }
  function shade(each: number): number {
    const paling = Math.min(1, BROAD / marks.current[each].radii[0]) ** 0.7;
    if (measure === 'distance' || isWorking) return 0.11 * paling;
    if (measure === 'density') return 0.03 + 0.25 * shareOf(each) ** 1.5;
    return 0.38 * clamp((scores.factor[each] - ORDINARY) / Math.max(greatest - ORDINARY, 2), 0, 1) * paling;
  }
</script>

{#if isWorking}<path d={disc(row)} fill={NOW} fill-opacity="0.55" stroke={NOW_STRONG} stroke-width="3" />{/if}
{#each drawn.filter((each) => !isWorking || each !== row) as each (each)}
  <path
    d={disc(each)}
    fill={isLit(each) ? tone : 'none'}
    fill-opacity={short(shade(each))}
    stroke={isLit(each) ? tone : FAINT}
    stroke-opacity={flagged.includes(each) || (isWorking && isLit(each)) ? 1 : 0.55}
    stroke-width={flagged.includes(each) ? 3 : 1.2}
  />
{/each}
<path d={spokes.current.map(polyline).join('')} fill="none" stroke={INK} stroke-width="1.5" />
<Points {positions} classOf={() => -1} faded={(each) => isWorking && each !== row && !near.includes(each)} {radius} />
{#each new Set([row, ...flagged]) as each (each)}
  <Travel x={positions[each][0]} y={positions[each][1]} link="row:{each}">
    <circle r={radius + 2.5} fill={flagged.includes(each) ? tone : INK} stroke={SURFACE} stroke-width="1.5" />
  </Travel>
{/each}

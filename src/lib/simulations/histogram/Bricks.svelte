<!-- @component Values hang over a ruler, gather on a shelf, and drop. Each lands as a brick as wide as its bin. -->
<script lang="ts">
  import { max } from 'd3-array';
  import Axes from '#lib/marks/Axes.svelte';
  import { down, short } from '#lib/marks/canvas.ts';
  import type { Box } from '#lib/marks/canvas.ts';
  import { hangingHeights, liftsOf, rugPath } from '#lib/marks/dot-plot.ts';
  import Label from '#lib/marks/Label.svelte';
  import { colour, FAINT, INK, MUTED, NOW, NOW_STRONG, SURFACE, WASH } from '#lib/marks/palette.ts';
  import { planeOf } from '#lib/marks/plane.ts';
  import type { Domain } from '#lib/marks/plane.ts';
  import { glide } from '#lib/marks/stage.svelte.ts';
  import { firstFitting, textWidth } from '#lib/marks/text.ts';
  import { formatValue } from '#lib/narration/numbers.ts';
  import type { ViewProps } from '#lib/simulation/contract.ts';
  import { MAX_BRICKS } from './model.ts';
  import type { HistogramModel } from './model.ts';
  import Origin from './Origin.svelte';
  import { droppedBy, edgeText } from './state.ts';
  import Threads from './Threads.svelte';

  type Props = Pick<ViewProps<HistogramModel>, 'frame' | 'change'> & {
    box: Box;
    domain: Domain;
    narrow: boolean;
  };
  let { frame, change, box, domain, narrow }: Props = $props();

  const { sorted, rows, column, method, noSpread } = $derived(frame.input);
  const { edges, homes, counts, before, densities } = $derived(frame.run.result);
  const { step } = $derived(frame);
  const [shelf, floor] = $derived(down(box, [narrow ? 34 : 52, 'rest'], narrow ? 42 : 48));
  const isCut = $derived(frame.reached('cuts'));
  const isCounting = $derived(isCut && step.kind !== 'cuts');
  const isDensity = $derived(frame.reached('density'));
  const heights = $derived(isDensity ? densities : counts);
  const plane = $derived(planeOf(floor, domain, [0, max(heights)! * (narrow ? 1.14 : 1.08)]));
  const { x, y } = $derived(plane);
  const [level, base] = $derived([shelf.y + shelf.height, floor.y + floor.height]);
  const dropped = $derived(droppedBy(frame));
  const isCrowd = $derived(sorted.length > MAX_BRICKS);
  const radius = $derived(narrow ? 4 : box.width > 600 ? 8 : 5);
  const xs = $derived(Array.from(sorted, (value) => x(value)));
  const lifts = $derived(isCrowd ? [] : liftsOf(xs, 2 * radius, shelf.height - 2 * radius - 2));
  const cuts = glide(() => edges.map((edge) => x(edge)));
  const isNow = (bin: number) => 'bin' in step && step.kind !== 'drop' && step.bin === bin;

  const hanging = $derived(isCut ? [] : hangingHeights(rows, box.y + 38, base - 24));
  /** Hanging bricks are large enough for their values only if none would then hide another's. */
  const [hangingWidth, hangingHeight] = $derived.by(() => {
    if (isCut || isCrowd) return [0, 0];
    const width = max(sorted, (value) => textWidth(formatValue(value)))! + (narrow ? 10 : 26);
    const covers = (a: number, b: number) => xs[a] - xs[b] < width - 4 && Math.abs(hanging[a] - hanging[b]) < 18;
    return xs.some((_, a) => xs.some((_, b) => b < a && covers(a, b))) ? [14, 14] : [width, narrow ? 18 : 24];
  });

  const bars = glide(() => heights.map((height, bin) => (dropped >= before[bin + 1] ? base - y(height) : 0)));
  const bricks = glide(() =>
    lifts.map((lift, index) => {
      if (!isCut) {
        return [xs[index] - hangingWidth / 2, hanging[index] - hangingHeight / 2, hangingWidth, hangingHeight, 4];
      }
      if (index >= dropped) return [xs[index] - radius, level - 2 - 2 * radius - lift, 2 * radius, 2 * radius, radius];
      const bin = homes[index];
      const height = (base - y(heights[bin])) / counts[bin];
      const left = x(edges[bin]);
      return [left, base - (index - before[bin] + 1) * height, x(edges[bin + 1]) - left, height, 3];
    }),
  );

  /** The edges that have room for their values. */
  const ticks = $derived.by(() => {
    let free = -Infinity;
    return edges.filter((edge) => {
      const half = textWidth(edgeText(frame, edge)) / 2 + 4;
      if (x(edge) - half < free || x(edge) + half > box.x + box.width + 14) return false;
      free = x(edge) + half;
      return true;
    });
  });
</script>

{#if isCut}
  {#each counts.keys() as bin (bin)}
    {const [left, right] = $derived(cuts.current.slice(bin, bin + 2))}
    {#if bin % 2 === 0}
      <rect x={short(left)} y={shelf.y} width={Math.max(0, short(right - left))} height={base - shelf.y} fill={WASH} />
    {/if}
  {/each}
{/if}
<Axes
  {plane}
  grid
  xTitle={narrow && frame.reached('cdf') ? undefined : column.name}
  xTicks={isCut ? ticks : undefined}
  formatX={isCut ? (edge) => edgeText(frame, edge) : undefined}
  yTicks={isCounting ? y.ticks(floor.height < 200 ? 3 : 5).filter((tick) => isDensity || Number.isInteger(tick)) : []}
/>
{#if isCut}
  <path d="M{box.x} {level}h{box.width}" stroke={FAINT} stroke-width="2" />
  <path
    d={cuts.current.map((at) => `M${short(at)} ${shelf.y}V${base}`).join('')}
    stroke={step.kind === 'cuts' ? NOW_STRONG : FAINT}
    stroke-width={step.kind === 'cuts' ? 2.5 : 1}
  />
  {#each counts.keys() as bin (bin)}
    {const [left, right] = $derived(cuts.current.slice(bin, bin + 2))}
    {#if dropped <= before[bin] && !frame.reached(`bin.${bin + 1}`) && right - left > 20}
      <Label x={(left + right) / 2} y={base - 24} text="?" size={20} anchor="middle" fill={MUTED} />
    {/if}
  {/each}
{:else}
  <Threads {xs} ys={hanging} {box} />
{/if}
{#if isCounting}
  <Label x={box.x - 38} y={floor.y - (narrow ? 13 : 17)} text="↑ {isDensity ? 'density' : 'count'}" fill={MUTED} halo />
{/if}

{#if isCrowd && isCut}
  <path d={rugPath(xs.slice(0, dropped), level - 24, 22)} stroke={FAINT} />
  <path d={rugPath(xs.slice(dropped), level - 24, 22)} stroke={colour(0)} />
  {#each bars.current as height, bin (bin)}
    <rect
      x={short(cuts.current[bin])}
      y={short(base - height)}
      width={Math.max(0, short(cuts.current[bin + 1] - cuts.current[bin]))}
      height={short(height)}
      fill={isNow(bin) ? NOW_STRONG : colour(0)}
      stroke={SURFACE}
      stroke-width={x(edges[bin + 1]) - x(edges[bin]) > 4 ? 1 : 0}
      data-link="bin:{bin}"
    />
  {/each}
{:else}
  <path
    d={lifts
      .slice(0, dropped)
      .map((lift, index) => `M${short(xs[index])} ${short(level - 2 - radius - lift)}h0`)
      .join('')}
    stroke={FAINT}
    stroke-width={2 * radius - 1}
    stroke-linecap="round"
  />
  {#each bricks.current as brick, index (index)}
    {const [left, top, width, height, round] = $derived(brick.map(short))}
    {const isLit = $derived(step.kind === 'drop' ? step.index === index : isNow(homes[index]))}
    <g data-link="row:{rows[index]} bin:{homes[index]}">
      <rect
        x={left}
        y={top}
        {width}
        {height}
        rx={round}
        fill={isLit ? NOW : colour(0)}
        stroke={isLit ? NOW_STRONG : SURFACE}
        stroke-width={height > 6 ? 1.5 : 0.5}
      />
      {#if height >= 16.5 && (index < dropped || !isCut)}
        {const text = $derived(firstFitting([formatValue(sorted[index])], width - 6))}
        <Label x={left + width / 2} y={top + height / 2} {text} anchor="middle" fill={isLit ? INK : SURFACE} />
      {/if}
    </g>
  {/each}
{/if}
{#each frame.all('bin') as { bin, count } (bin)}
  {const [left, right] = $derived(cuts.current.slice(bin, bin + 2))}
  {const text = $derived(
    firstFitting([isDensity ? `${count}/${rows.length}` : `${count}`], right - left - 3, 14, true),
  )}
  <Label x={(left + right) / 2} y={base - bars.current[bin] - 10} {text} size={14} anchor="middle" bold />
{/each}

{#if isCut && method === 'equalWidth' && !noSpread}
  <Origin {frame} {change} {x} at={[cuts.current[0], level + 12]} />
{/if}

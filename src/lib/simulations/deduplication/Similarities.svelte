<!-- @component Every pair as a dot along an axis of similarity, or a crowd of them as bars, with the threshold. -->
<script lang="ts">
  import { max } from 'd3-array';
  import { inset, polyline, short } from '#lib/marks/canvas.ts';
  import type { Box, Position } from '#lib/marks/canvas.ts';
  import Handle from '#lib/marks/Handle.svelte';
  import Label from '#lib/marks/Label.svelte';
  import { colour, FAINT, INK, MUTED, NOW_STRONG, SURFACE, tint, WASH } from '#lib/marks/palette.ts';
  import { planeOf } from '#lib/marks/plane.ts';
  import { shapePath } from '#lib/marks/shapes.ts';
  import { clamp, isAtLeast, roundTo } from '#lib/math/compare.ts';
  import { formatValue } from '#lib/narration/numbers.ts';
  import type { ViewProps } from '#lib/simulation/contract.ts';
  import { model } from './model.ts';
  import type { DeduplicationModel } from './model.ts';
  import { pairKey } from './state.ts';

  type Props = Omit<ViewProps<DeduplicationModel>, 'canvas'> & { box: Box; narrow: boolean };
  let { frame, change, box, narrow }: Props = $props();

  const { min: loosest, step: notch } = model.params.threshold;
  const { step, input } = $derived(frame);
  const { pairs, histogram } = $derived(frame.latest('score')!);
  const area = $derived(narrow ? inset(box, 22, 14, 18, 8) : inset(box, 40, 14, 6, 30));
  const floor = $derived(Math.min(loosest, Math.floor((10 * histogram.findIndex(Boolean)) / histogram.length) / 10));
  const plane = $derived(planeOf(area, [floor, 1], [floor, 1]));
  const axis = $derived(narrow ? plane.x : plane.y);
  const depth = $derived(narrow ? area.height : area.width);
  /** The axis runs up the side, or on a phone along the bottom. */
  const at = (similarity: number, out: number): Position =>
    narrow ? [axis(similarity), area.y + area.height - out] : [area.x + out, axis(similarity)];
  const band = (from: number, to: number, out: number) =>
    `${polyline([at(from, 0), at(to, 0), at(to, out), at(from, out)])}Z`;

  const radius = $derived(narrow ? 3.5 : 6);
  /** Each dot takes the first lane in which it touches no other. */
  const dots = $derived.by(() => {
    const lanes: number[] = [];
    const laid = pairs
      .toSorted((one, other) => other.similarity - one.similarity)
      .map((pair) => {
        const free = lanes.findIndex((last) => Math.abs(last - axis(pair.similarity)) >= 2 * radius);
        const lane = free < 0 ? lanes.length : free;
        lanes[lane] = axis(pair.similarity);
        return { ...pair, lane };
      });
    const spacing = Math.min((narrow ? 2.3 : 2.8) * radius, (depth - 4 * radius) / lanes.length);
    return laid.map((dot) => ({ ...dot, place: at(dot.similarity, 2 * radius + dot.lane * spacing) }));
  });
  /** On a square-root scale, so that a few matches show beside a million other pairs. */
  const bars = $derived(
    histogram
      .map((count, bin) => {
        const length = Math.max(3, (depth - 6) * Math.sqrt(count / max(histogram)!));
        return count > 0 ? band((bin + 0.08) / histogram.length, (bin + 0.92) / histogram.length, length) : '';
      })
      .join(''),
  );

  const isSet = $derived(frame.reached('threshold'));
  const isMatch = ({ similarity }: { similarity: number }) => isSet && isAtLeast(similarity, input.threshold);
  const current = $derived(
    'rows' in step
      ? (dots.find(({ rows }) => pairKey(rows) === pairKey(step.rows))?.place ?? at(step.similarity, 2 * radius))
      : undefined,
  );
  const grip = $derived(at(input.threshold, depth));
  const set = (similarity: number) =>
    change!({ threshold: clamp(roundTo(Math.round(similarity / notch) * notch, 3), loosest, 1) });
</script>

<Label
  x={narrow ? area.x : box.x}
  y={box.y + (narrow ? 7 : 12)}
  text={narrow ? 'Each pair’s similarity' : 'Similarity of each pair'}
  size={narrow ? 13 : 15}
  bold
/>
<path d={band(floor, 1, depth)} fill={WASH} />
{#if isSet}<path d={band(input.threshold, 1, depth)} fill={tint(0)} />{/if}
{#each axis.ticks(5) as tick (tick)}
  {const [x, y] = $derived(at(tick, narrow ? -11 : -7))}
  <Label {x} {y} text={formatValue(tick)} anchor={narrow ? 'middle' : 'end'} fill={MUTED} />
{/each}
<path d={polyline([at(input.threshold, 0), grip])} stroke={INK} stroke-width="2" />
{#if dots.length > 0}
  <path
    d={dots
      .filter((dot) => !isMatch(dot))
      .map(({ place }) => shapePath(-1, radius, ...place))
      .join('')}
    fill={FAINT}
    stroke={SURFACE}
  />
  {#each dots.filter(isMatch) as { rows, place } (pairKey(rows))}
    <path
      d={shapePath(0, radius, ...place)}
      fill={colour(0)}
      stroke={SURFACE}
      data-link="{pairKey(rows)} row:{rows[0]} row:{rows[1]}"
    />
  {/each}
{:else}
  <path d={bars} fill={FAINT} />
{/if}
{#if current}
  <circle
    cx={short(current[0])}
    cy={short(current[1])}
    r={radius + 1.5}
    fill={NOW_STRONG}
    stroke={INK}
    stroke-width="1.5"
  />
{/if}
<Label
  x={narrow ? box.x + box.width : grip[0] - 10}
  y={narrow ? box.y + 7 : grip[1] + 14}
  text="threshold {formatValue(input.threshold)}"
  anchor="end"
  bold
  halo
/>
<Handle
  at={grip}
  name="The threshold, {formatValue(input.threshold)}"
  onmove={change && ((to) => set(axis.invert(to[narrow ? 0 : 1])))}
  onnudge={([right, down]) => set(input.threshold + notch * (right - down))}
>
  <circle r={narrow ? 6 : 8} fill={SURFACE} stroke={INK} stroke-width="2.5" />
</Handle>

<!-- @component A measure of an ensemble as its members are added, against a dashed line to compare it with. -->
<script lang="ts" module>
  export interface Series {
    name: string;
    /** One for each member of the finished ensemble, where it has one. */
    values: readonly (number | undefined)[];
  }
</script>

<script lang="ts">
  import { max, nice, ticks } from 'd3-array';
  import { clamp } from '#lib/math/compare.ts';
  import { formatPercent, formatValue } from '#lib/narration/numbers.ts';
  import Axes from './Axes.svelte';
  import { inset, polyline, short } from './canvas.ts';
  import type { Box, Position } from './canvas.ts';
  import Label from './Label.svelte';
  import { INK, MUTED, NOW_STRONG } from './palette.ts';
  import { planeOf } from './plane.ts';
  import { textWidth } from './text.ts';

  interface Props {
    box: Box;
    title: string;
    /** What the members are called. */
    members: string;
    solid: Series;
    dashed: Series;
    /** How many members there are so far. */
    reached: number;
    /** Unless it is, the values are shares. */
    plain?: boolean;
  }

  let { box, title, members, solid, dashed, reached, plain }: Props = $props();

  const LABEL_GAP = 17;

  const count = $derived(Math.max(2, solid.values.length));
  const top = $derived(nice(0, max([...solid.values, ...dashed.values], (value) => value) || 1, 5)[1]);
  const margin = $derived(
    Math.max(textWidth(solid.name, 13, true), textWidth(dashed.name), textWidth(members) + 8) + 14,
  );
  const plane = $derived(planeOf(inset(box, 30, margin, 22, 42), [1 - count / 50, count], [0, top]));
  const { y, width, height } = $derived(plane.box);
  const placesOf = ({ values }: Series) =>
    values
      .slice(0, reached)
      .flatMap((value, place): Position[] => (value === undefined ? [] : [[plane.x(place + 1), plane.y(value)]]));
  const [line, other] = $derived([placesOf(solid), placesOf(dashed)]);
  const [end, otherEnd] = $derived([line.at(-1), other.at(-1)]);
  const labelYs = $derived.by(() => {
    const [own, others] = [end?.[1] ?? y, otherEnd?.[1] ?? y];
    const half = Math.max(LABEL_GAP, Math.abs(own - others)) / 2;
    const middle = clamp((own + others) / 2, y - 6 + half, y + height - 4 - half);
    return own >= others ? [middle + half, middle - half] : [middle - half, middle + half];
  });
</script>

<Label x={box.x} y={box.y + 9} text={title} bold maxWidth={box.width} />
<Axes
  {plane}
  grid
  xTicks={[
    1,
    ...ticks(1, count, width / 70).filter((tick) => Number.isInteger(tick) && plane.x(tick) > plane.x(1) + 22),
  ]}
  yTicks={ticks(0, top, Math.max(height > 90 ? 3 : 2, height / 70))}
  formatY={plain ? undefined : formatPercent}
  formatX={formatValue}
/>
<Label x={box.x + box.width} y={y + height + 13} text={members} anchor="end" fill={MUTED} />
{#if end && otherEnd}
  <path d={polyline(other)} fill="none" stroke={MUTED} stroke-width="1.5" stroke-dasharray="4 4" />
  <path d={polyline(line)} fill="none" stroke={INK} stroke-width="2.2" stroke-linejoin="round" />
  <circle cx={short(end[0])} cy={short(end[1])} r="4.5" fill={NOW_STRONG} stroke={INK} />
  <Label x={end[0] + 10} y={labelYs[0]} text={solid.name} bold halo />
  <Label x={end[0] + 10} y={labelYs[1]} text={dashed.name} fill={MUTED} halo />
{/if}

<!-- @component One scale against the lead: its curve, and a stair with the change for each goal so far. -->
<script lang="ts">
  import { pairs, range } from 'd3-array';
  import { polyline, short } from '#lib/marks/canvas.ts';
  import type { Position } from '#lib/marks/canvas.ts';
  import Clip from '#lib/marks/Clip.svelte';
  import Label from '#lib/marks/Label.svelte';
  import { colour, FAINT, MUTED, NOW_STRONG, SURFACE, tint } from '#lib/marks/palette.ts';
  import type { Plane } from '#lib/marks/plane.ts';
  import { shapePath } from '#lib/marks/shapes.ts';
  import { glide } from '#lib/marks/stage.svelte.ts';
  import { textWidth } from '#lib/marks/text.ts';
  import { clamp } from '#lib/math/compare.ts';
  import { formatValue } from '#lib/narration/numbers.ts';
  import type { InputOf } from '#lib/simulation/contract.ts';
  import { chanceAt, LEADS } from './model.ts';
  import type { Measure, OddsModel } from './model.ts';
  import { SCALES } from './scales.ts';

  interface Props {
    plane: Plane;
    measure: Measure;
    input: InputOf<OddsModel>;
    /** How far this scale has got. */
    lead: number;
    ticks: number[];
    size: number;
    isNow: boolean;
  }

  let { plane, measure, input, lead, ticks, size, isNow }: Props = $props();

  const { box, x, y } = $derived(plane);
  const { tone, evens, limits, change } = $derived(SCALES[measure]);
  const place = (at: number): Position => [x(at), y(chanceAt(input, at)[measure])];
  const curveTo = (from: number, to: number) => polyline(range(41).map((at) => place(from + ((to - from) * at) / 40)));
  const shown = glide(() => lead);
  const reached = $derived(LEADS.filter((each) => each <= lead));
  const stairs = $derived(pairs(reached));
  const changeOver = ([from, to]: number[]) => change(chanceAt(input, from), chanceAt(input, to));
  const isCrowded = $derived(stairs.some((stair) => textWidth(changeOver(stair), size, true) > x(1) - x(0) - 3));
  const labelled = $derived(stairs.filter(([, to]) => !isCrowded || (lead - to) % 2 === 0));
  const stairPath = ([from, to]: number[]) => `${polyline([place(from)])}H${short(x(to))}V${short(place(to)[1])}`;
  const rule = (value: number) => `M${short(box.x)} ${short(y(value))}h${short(box.width)}`;
  const [cx, cy] = $derived(place(shown.current).map(short));
  const [floor, ceiling] = $derived(limits.map((limit) => y(clamp(limit, ...y.domain()))));
  /** Notes keep to the corners that the curve stays out of. */
  const [high, low] = $derived(
    [input.ratio >= 1, input.ratio < 1].map((onLeft) =>
      onLeft ? { x: box.x + 7 } : { x: box.x + box.width - 7, anchor: 'end' as const },
    ),
  );
</script>

<g data-link="scale:{measure}">
  <Clip {box}>
    <rect {...box} y={short(ceiling)} height={short(floor - ceiling)} fill={tint(tone)} />
    <path d={limits.filter(Number.isFinite).map(rule).join('')} stroke={colour(tone)} stroke-width="1.5" />
    <path d={rule(evens)} stroke={FAINT} stroke-dasharray="3 4" />
    <path d={curveTo(...x.domain())} fill="none" stroke={colour(tone)} stroke-width="2" opacity="0.45" />
    <path d={stairs.map(stairPath).join('')} fill="none" stroke={MUTED} />
    {#if stairs.length > 0 && isNow}
      <path d={polyline([[x(lead), place(lead - 1)[1]], place(lead)])} stroke={NOW_STRONG} stroke-width="6" />
    {/if}
    <path d={curveTo(LEADS[0], shown.current)} fill="none" stroke={colour(tone)} stroke-width="3.5" />
  </Clip>
  <path d={reached.map((at) => shapePath(0, 4, ...place(at))).join('')} fill={colour(tone)} />
  {#if box.height > 120}
    <Label {...high} y={y(ticks[2]) - 11} text={limits[1] < Infinity ? 'ceiling' : 'no ceiling'} fill={MUTED} />
    <Label {...low} y={y(ticks[0]) + 11} text={limits[0] > -Infinity ? 'floor' : 'no floor'} fill={MUTED} />
  {/if}
  {#if isNow}<circle {cx} {cy} r="11" fill={NOW_STRONG} />{/if}
  <circle {cx} {cy} r="6" fill={colour(tone)} stroke={SURFACE} stroke-width="1.5" />
  {#each ticks as tick (tick)}
    <Label x={box.x - 6} y={y(tick)} text={formatValue(tick)} anchor="end" fill={MUTED} {size} />
  {/each}
  {#each labelled as [from, to] (to)}
    <Label
      x={x(to - 0.5)}
      y={box.y + box.height + 11}
      text={changeOver([from, to])}
      anchor="middle"
      fill={colour(tone)}
      bold={to === lead}
      {size}
    />
  {/each}
</g>

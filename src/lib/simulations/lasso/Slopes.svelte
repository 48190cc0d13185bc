<!--
@component A column for each slope. Its outline is the slope with no penalty; once a penalty is chosen, it is the
feature's pull instead, over a band that reaches the penalty each way.
-->
<script lang="ts">
  import { range, sort } from 'd3-array';
  import { short, translate } from '#lib/marks/canvas.ts';
  import Label from '#lib/marks/Label.svelte';
  import { colour, INK, MUTED, NOW } from '#lib/marks/palette.ts';
  import type { Plane } from '#lib/marks/plane.ts';
  import { getStage, glide } from '#lib/marks/stage.svelte.ts';
  import { firstFitting, textWidth } from '#lib/marks/text.ts';
  import { clamp } from '#lib/math/compare.ts';
  import { columnKey } from './model.ts';
  import type { LassoFrame } from './model.ts';
  import { isHidden, outlinesOf, perVariance, showsPulls } from './outlines.ts';

  interface Props {
    frame: LassoFrame;
    plane: Plane;
    now: readonly number[];
    narrow: boolean;
    asking?: boolean;
  }

  let { frame, plane, now, narrow, asking }: Props = $props();

  const stage = getStage();
  const { box, y } = $derived(plane);
  const { step, input, run } = $derived(frame);
  const { knots } = $derived(run.result);
  const { slopes, lambda } = $derived(step.fit);
  const size = $derived(narrow ? 12 : 13);

  const room = $derived(Math.max(2, Math.floor(box.width / (narrow ? 43 : 52))));
  /** When they do not all fit, the step's own columns come first, and then those that last longest. */
  const listed = $derived.by(() => {
    const lasts = (column: number) =>
      now.includes(column) ? knots.length : knots.findLastIndex((knot) => knot.slopes[column]);
    return sort(sort(range(slopes.length), (column) => -lasts(column)).slice(0, room));
  });
  const pitch = $derived(box.width / listed.length);
  const width = $derived(Math.min(84, pitch * 0.74));
  const bottom = $derived(box.y + box.height);

  const outlines = $derived(outlinesOf(frame));
  const ends = glide(() =>
    slopes.map((slope, column) => {
      // The slope is the part of the pull that sticks out of the band.
      const from = showsPulls(frame) ? outlines[column] - slope : 0;
      return [from, from + slope, outlines[column]];
    }),
  );
  function span(...values: [number, number]) {
    const [from, to] = values.map((value) => y(clamp(value, ...y.domain())));
    return { y: short(Math.min(from, to)), height: short(Math.abs(to - from)) };
  }

  const valueSize = $derived(pitch > 80 ? 18 : pitch > 60 ? 14 : size);
  const written = (slope: number) =>
    firstFitting(
      [stage.format(slope), slope.toPrecision(2), slope.toExponential(0)].map((text) => text.replaceAll('-', '−')),
      pitch - 1,
      valueSize,
      !narrow,
    );
  const fits = (text: string) => textWidth(text, size) <= pitch - 4;
  const linesOf = (name: string) => (fits(name) ? [name] : name.split(/ (?=\S+$)/));
  /** Names that are too long to wrap take turns on two lines. */
  const wraps = $derived(listed.every((column) => linesOf(input.names[column]).every(fits)));
  const key = $derived(showsPulls(frame) ? 'outline: pull · band: penalty' : 'outline: with no penalty');
  const title = $derived(
    listed.length < slopes.length
      ? `${listed.length} of ${slopes.length} slopes`
      : input.scale === 'none' || box.width < 400
        ? 'Slopes'
        : 'Slopes of the scaled features',
  );
</script>

<Label x={box.x} y={box.y - 14} text={title} bold />
{#if step.kind !== 'start'}
  <Label
    x={box.x + box.width}
    y={box.y - 14}
    text={firstFitting([key], box.width - textWidth(title, 13, true) - 10)}
    anchor="end"
    fill={MUTED}
  />
{/if}
{#each listed as column, place (column)}
  {const [start, end, outline] = $derived(ends.current[column])}
  {const isKnown = $derived(!isHidden(frame, column, asking))}
  {const isNow = $derived(now.includes(column))}
  {const isOut = $derived(isKnown && slopes[column] === 0)}
  {const middle = $derived(box.x + (place + 0.5) * pitch)}
  {const bar = $derived({ x: short(-width / 2), width: short(width), rx: 3 })}
  <g transform={translate(middle, 0)} data-link={columnKey(column)}>
    {#if isNow}
      <rect
        x={short(1 - pitch / 2)}
        y={box.y}
        width={short(pitch - 2)}
        height={box.height + (wraps ? 58 : 22)}
        rx="8"
        fill={NOW}
      />
    {/if}
    {#if showsPulls(frame)}
      {const reach = $derived(perVariance(frame, lambda, column))}
      <rect x={short(-pitch / 2)} width={short(pitch)} {...span(-reach, reach)} fill={MUTED} opacity="0.2" />
    {/if}
    <rect
      {...bar}
      {...span(0, outline)}
      fill={colour(column)}
      fill-opacity="0.13"
      stroke={colour(column)}
      stroke-width="1.25"
      stroke-dasharray={isOut ? '3 3' : undefined}
    />
    {#if isKnown}<rect {...bar} {...span(start, end)} fill={colour(column)} />{/if}
    <Label
      y={bottom + 12}
      text={isKnown ? written(slopes[column]) : '?'}
      size={valueSize}
      anchor="middle"
      fill={isOut && !isNow ? MUTED : INK}
      bold={!narrow && (!isOut || isNow)}
    />
  </g>
{/each}
{#each listed as column, place (column)}
  {const isEnd = $derived(place === 0 || place === listed.length - 1)}
  {const isOut = $derived(slopes[column] === 0 && !isHidden(frame, column, asking))}
  {#each wraps ? linesOf(input.names[column]) : [input.names[column]] as text, line (line)}
    <Label
      x={box.x + (place + 0.5) * pitch}
      y={bottom + 31 + 16 * (wraps ? line : place % 2)}
      {text}
      {size}
      anchor="middle"
      fill={now.includes(column) ? INK : isOut ? MUTED : colour(column)}
      maxWidth={isEnd ? pitch + 30 : 2 * pitch - 8}
      link={columnKey(column)}
    />
  {/each}
{/each}
<path d="M{short(box.x)} {short(y(0))}h{short(box.width)}" stroke={INK} stroke-width="1.5" />

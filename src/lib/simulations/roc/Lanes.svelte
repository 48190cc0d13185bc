<!-- @component The positives' scores over the negatives', highest first. The threshold cuts them into the four cells. -->
<script lang="ts">
  import { extent, least, nice, range } from 'd3-array';
  import { updateRow } from '#lib/data/edit.ts';
  import { rowName } from '#lib/data/table.ts';
  import Axes from '#lib/marks/Axes.svelte';
  import { down, inset, short } from '#lib/marks/canvas.ts';
  import type { Box, Position } from '#lib/marks/canvas.ts';
  import Handle from '#lib/marks/Handle.svelte';
  import Label from '#lib/marks/Label.svelte';
  import { colour, INK, MUTED, NOW, NOW_STRONG, SURFACE } from '#lib/marks/palette.ts';
  import { picturesOf } from '#lib/marks/pictures.ts';
  import { planeOf } from '#lib/marks/plane.ts';
  import PointEditor from '#lib/marks/PointEditor.svelte';
  import { shapePath } from '#lib/marks/shapes.ts';
  import { glide } from '#lib/marks/stage.svelte.ts';
  import { fitText, textWidth } from '#lib/marks/text.ts';
  import Tokens from '#lib/marks/Tokens.svelte';
  import { clamp } from '#lib/math/compare.ts';
  import type { ViewProps } from '#lib/simulation/contract.ts';
  import { calledAs } from './called-as.ts';
  import { scoreText } from './explain.ts';
  import type { RocModel } from './model.ts';
  import { heaps, swarm } from './swarm.ts';

  type Props = Pick<ViewProps<RocModel>, 'frame' | 'change'> & { box: Box; narrow: boolean; at: number };
  let { frame, change, box, narrow, at }: Props = $props();

  const MAX_MARKS = 120;

  const { step, input, run } = $derived(frame);
  const { table, rows, scores, isPositive, sides, column } = $derived(input);
  const { threshold } = $derived(run.result.points[at]);
  const size = $derived(narrow ? 12 : 14);
  const body = $derived(inset(box, narrow ? 22 : 32, 0, narrow ? 20 : 38, 0));
  const lanes = $derived(down(body, ['rest', 'rest'], narrow ? 3 : 6));
  const plane = $derived.by(() => {
    const [low, high] = extent(scores) as [number, number];
    const domain =
      low >= 0 && high <= 1 ? ([0, 1] as const) : low < high ? nice(low, high, 5) : ([low - 1, low + 1] as const);
    return planeOf(inset(body, 0, 16), domain, [0, 1]);
  });
  /** The axis is mirrored, so that the lanes are laid out as the matrix is. */
  const mirrored = (x: number) => 2 * body.x + body.width - x;
  const xOf = (score: number) => mirrored(plane.x(score));
  const members = $derived(
    [true, false].map((side) => range(scores.length).filter((each) => isPositive[each] === side)),
  );
  const xs = $derived(members.map((cases) => cases.map((each) => xOf(scores[each]))));
  const room = (lane: number) => inset(lanes[lane], narrow ? 15 : 24, 0, 0);

  const marks = $derived.by(() => {
    for (const radius of scores.length > MAX_MARKS ? [] : narrow ? [6, 5, 3.5] : [10, 8, 6, 4.5, 3.5]) {
      const offsets = xs.map((lane) => swarm(lane, radius * 2.45, room(0).height / 2 - radius));
      if (offsets.includes(undefined)) continue;
      const positions = new Array<Position>(scores.length);
      for (const [lane, cases] of members.entries()) {
        const middle = room(lane).y + room(lane).height / 2;
        cases.forEach((each, place) => (positions[each] = [xs[lane][place], middle + offsets[lane]![place]]));
      }
      return { radius, positions };
    }
  });
  const barWidth = $derived(body.width / 26);
  const bars = $derived(marks ? [] : heaps(xs, barWidth));

  const line = glide(() => (at ? xOf(threshold) : body.x));
  const flag = $derived(
    at ? `${sides[0].name.length > 8 ? 'positive' : sides[0].name} if ≥ ${scoreText(frame, threshold)}` : 'threshold',
  );
  const flagWidth = $derived(textWidth(flag, size, true) + 16);
  const flagX = $derived(clamp(line.current, body.x + flagWidth / 2, body.x + body.width - flagWidth / 2));
  const flagY = $derived(body.y - size);
  const isNow = $derived(step.kind === 'cut' || step.kind === 'best');

  const stops = $derived([
    { id: 'rank', point: 0, x: body.x },
    ...frame.end.all('cut').map(({ id, point, threshold }) => ({ id, point, x: xOf(threshold) })),
  ]);
  const go = (stop?: { id: string }) => stop && stop.id !== step.id && change?.({}, stop.id);
  const nudge = ([dx, dy]: Position) =>
    go(dx + dy > 0 ? stops.find(({ point }) => point > at) : stops.findLast(({ point }) => point < at));
  const rescore = (each: number, [x]: Position) =>
    change?.({ learner: 'table', data: updateRow(table, rows[each], { [column!]: plane.x.snap(mirrored(x)) }) });
</script>

{#each lanes as lane, side (side)}
  {const passed = $derived(clamp(line.current - lane.x, 0, lane.width))}
  <rect {...lane} width={short(passed)} rx="4" {...calledAs(sides[0].label)} data-link={side ? 'fp' : 'tp'} />
  <rect
    {...lane}
    x={short(lane.x + passed)}
    width={short(lane.width - passed)}
    rx="4"
    {...calledAs(sides[1].label)}
    data-link={side ? 'tn' : 'fn'}
  />
{/each}
<path d="M{short(line.current)} {flagY}V{body.y + body.height}" stroke={INK} stroke-width="2" />
{#each lanes as lane, side (side)}
  {const { name, label } = $derived(sides[side])}
  {const text = $derived(`${members[side].length} ${fitText(name, lane.width * 0.3, size, true)}`)}
  {const onLeft = $derived(line.current > lane.x + lane.width - textWidth(text, size, true) - 16)}
  <Label
    x={onLeft ? lane.x + 8 : lane.x + lane.width - 8}
    y={lane.y + (narrow ? 8 : 14)}
    {text}
    anchor={onLeft ? 'start' : 'end'}
    {size}
    fill={colour(label)}
    bold
  />
  {#if !marks}
    {const { y, height } = $derived(room(side))}
    <path
      d={bars[side]
        .map(([x, share]) => `M${short(x)} ${short(y + height)}v${short(-Math.max(1, share * (height - 4)))}`)
        .join('')}
      stroke={colour(label)}
      stroke-width={short(barWidth * 0.85)}
      stroke-linecap="butt"
    />
  {/if}
{/each}
<Axes plane={planeOf(plane.box, plane.x.domain().toReversed() as [number, number], [0, 1])} yTicks={[]} />
{#if !narrow}
  <Label
    x={body.x + body.width}
    anchor="end"
    y={body.y + body.height + 31}
    text="← higher {column ?? 'score'}"
    fill={MUTED}
    maxWidth={body.width}
  />
{/if}
{#if marks}
  {const { positions, radius } = $derived(marks)}
  <PointEditor
    box={body}
    {positions}
    nameOf={(each) => `${table.noun[0]} ${rowName(table, rows[each])}`}
    onmove={change && column !== undefined ? rescore : undefined}
  >
    <!-- It also hides the threshold's line behind the marks that stand on it. -->
    <path
      d={positions
        .map((to, each) => (scores[each] === threshold ? shapePath(0, radius * (isNow ? 1.8 : 0.9), ...to) : ''))
        .join('')}
      fill={isNow ? NOW : SURFACE}
      stroke={isNow ? NOW_STRONG : undefined}
      stroke-width="2"
    />
    <Tokens
      tokens={positions.map(([x, y], each) => ({
        x,
        y,
        radius,
        index: sides[isPositive[each] ? 0 : 1].label,
        link: `row:${rows[each]}`,
      }))}
      pictures={picturesOf(table)}
    />
  </PointEditor>
{/if}
<g data-link="threshold">
  <rect
    x={short(flagX - flagWidth / 2)}
    y={flagY - size * 0.8}
    width={short(flagWidth)}
    height={size * 1.6}
    rx="6"
    fill={isNow ? NOW : SURFACE}
    stroke={INK}
    stroke-width="1.5"
  />
  <Label x={flagX} y={flagY} text={flag} anchor="middle" {size} bold />
</g>
{#if change}
  <Handle
    at={[line.current, flagY]}
    name="The threshold"
    onmove={([x]) => go(least(stops, (stop) => Math.abs(stop.x - x)))}
    onnudge={nudge}
  >
    <rect
      x={short(flagX - line.current - flagWidth / 2)}
      y={-size}
      width={short(flagWidth)}
      height={size * 2}
      fill="transparent"
    />
    <rect
      x="-7"
      y={lanes[1].y - flagY - 14}
      width="14"
      height="22"
      rx="5"
      fill={SURFACE}
      stroke={INK}
      stroke-width="1.5"
    />
    <path d="M-2 {lanes[1].y - flagY - 8}v10m4 0v-10" stroke={MUTED} />
  </Handle>
{/if}

import { extent, max, range, sort } from 'd3-array';
import { axisOf } from '#lib/data/edit.ts';
import { numericColumn } from '#lib/data/table.ts';
import { inset } from '#lib/marks/canvas.ts';
import type { Box, Position } from '#lib/marks/canvas.ts';
import { planeOf } from '#lib/marks/plane.ts';
import type { Domain } from '#lib/marks/plane.ts';
import { textWidth } from '#lib/marks/text.ts';
import { MAX_COLUMNS, MAX_NAMED_GAPS } from './state.ts';
import type { ImputationFrame } from './state.ts';

/** The room at the right for rows that have no x either. */
const LANE = 34;
const SEAT = 22;
const [MIN_CARD, MAX_CARD] = [54, 132];
const MAX_IN_LINE = 40;

const axisFor = (...columns: (Float64Array | undefined)[]) =>
  axisOf(
    numericColumn(
      '',
      columns.flatMap((column) => (column ? (extent(column) as number[]) : [])),
    ),
  );

/** Moves ascending positions apart until each has its pitch, within limits. */
function spreadOut(xs: number[], low: number, high: number, pitch: number): number[] {
  const spread = [...xs];
  for (const at of range(xs.length)) spread[at] = Math.max(spread[at], at ? spread[at - 1] + pitch : low);
  for (const at of range(xs.length).reverse())
    spread[at] = Math.min(spread[at], (spread[at + 1] ?? high + pitch) - pitch);
  return spread;
}

/** Columns need a few rows whose values differ visibly when measured from 0. Returns their axis, with room for a label. */
function columnAxis({ input: { ys, truth, coldDeck, isNominal }, result }: ImputationFrame['run']): Domain | undefined {
  if (isNominal || ys.length > MAX_COLUMNS) return undefined;
  const [least = 0, most = 0] = extent(ys);
  if (least < 0 || least >= most * 0.6) return undefined;
  const [low = 0, high = 0] = extent([0, ...truth, ...result, ...(coldDeck?.ys ?? [])]);
  return [low, high + (high - low) * 0.27];
}

/** The plane, and the shelf above it where rows wait for their value. */
export function layoutOf(run: ImputationFrame['run'], gaps: readonly number[], box: Box, narrow: boolean) {
  const { xs, ys, truth, coldDeck, isNominal, levels, method } = run.input;
  const margin = isNominal ? Math.min(84, 12 + max(levels, (level) => textWidth(level))!) : 38;
  const left = Math.max(margin, 38);
  const card = Math.min(MAX_CARD, (box.width - (narrow ? 0 : left)) / gaps.length - 6);
  const hasCards = gaps.length > 0 && gaps.length <= MAX_NAMED_GAPS && card >= MIN_CARD;
  const [shelfHeight, drop] = hasCards ? (narrow ? [40, 16] : [46, 22]) : narrow ? [26, 6] : [30, 8];
  const whole = inset(box, 22 + shelfHeight + drop, 0, 38, left);
  const shelf: Box = { ...(hasCards && narrow ? box : whole), y: box.y + 22, height: shelfHeight };

  const upward = columnAxis(run);
  // Columns stand evenly, in order of x, unless a line or another table needs the true scale.
  const order =
    upward && method !== 'prediction' && method !== 'coldDeck'
      ? sort(range(xs.length), (row) => (Number.isNaN(xs[row]) ? Infinity : xs[row]))
      : undefined;
  const hasLane = !order && xs.some(Number.isNaN);
  const plane = planeOf(
    inset(whole, 0, hasLane ? LANE : 0, 0, 0),
    order ? [-0.5, xs.length - 0.5] : axisFor(xs, coldDeck?.xs),
    isNominal ? [levels.length - 0.5, -0.5] : (upward ?? axisFor(ys, truth, run.result, coldDeck?.ys)),
  );
  const laneX = whole.x + whole.width - LANE / 3;
  const xOf = (row: number) => (order ? plane.x(order.indexOf(row)) : Number.isNaN(xs[row]) ? laneX : plane.x(xs[row]));

  // A crowd is spread evenly over its category's band, by steps of the golden ratio.
  const jitterOf = (row: number) => (isNominal && xs.length > MAX_IN_LINE ? 0.6 * (((row * 0.618034) % 1) - 0.5) : 0);

  const waiting = gaps.toSorted((a, b) => xOf(a) - xOf(b));
  const places = waiting.map(xOf);
  const [pitch, edge] = hasCards ? [card + 6, card / 2 + 1] : [SEAT, 14];
  const apart =
    gaps.length > MAX_NAMED_GAPS ? places : spreadOut(places, shelf.x + edge, shelf.x + shelf.width - edge, pitch);
  return {
    plane,
    whole,
    shelf,
    order,
    /** Of a gap's card; 0 if there is no room for cards. */
    cardWidth: hasCards ? card : 0,
    /** Of a row's column; 0 if the rows are points. */
    thickness: order ? Math.min(48, (0.82 * whole.width) / xs.length) : upward ? whole.width / 64 : 0,
    laneX: hasLane ? laneX : undefined,
    seats: new Map(waiting.map((row, at): [number, Position] => [row, [apart[at], shelf.y + shelf.height / 2]])),
    place: (row: number, value: number): Position => [xOf(row), plane.y(value + jitterOf(row))],
  };
}

export type Layout = ReturnType<typeof layoutOf>;

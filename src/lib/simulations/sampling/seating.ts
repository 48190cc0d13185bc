import { cumsum, sum } from 'd3-array';
import type { Box, Position } from '#lib/marks/canvas.ts';

export interface Seating {
  columns: number;
  /** Of one seat. */
  width: number;
  height: number;
  at(place: number): Position;
}

/** Seats that fill a box line by line. */
export function seating(box: Box, count: number, columns: number): Seating {
  const [width, height] = [box.width / columns, box.height / Math.ceil(count / columns)];
  return {
    columns,
    width,
    height,
    at: (place) => [box.x + ((place % columns) + 0.5) * width, box.y + (Math.floor(place / columns) + 0.5) * height],
  };
}

/** About square, in round tens where there is room, so that places are easy to count and a period shows as stripes. */
export function columnsFor({ width, height }: Box, count: number): number {
  const ideal = Math.sqrt((count * width) / height);
  const unit = ideal > 6.5 ? 10 : ideal > 4 ? 5 : 1;
  return Math.min(count, Math.max(1, Math.round(ideal / unit)) * unit);
}

const HEADING_HEIGHT = 20;

/**
 * The first seat of each group, and the seats needed in all. With `apart`, a group starts on a new line, under blank
 * lines for its heading, unless those would take half of the box.
 */
export function groupSeats({ height }: Box, sizes: readonly number[], columns: number, apart: boolean) {
  const room = height - HEADING_HEIGHT * sizes.length;
  const hasHeadings = apart && room > height / 2;
  const lines = sizes.map((size) => Math.ceil(size / columns));
  const blank = hasHeadings ? Math.ceil((HEADING_HEIGHT * sum(lines)) / room) * columns : 0;
  const spans = hasHeadings ? lines.map((count) => blank + count * columns) : sizes;
  const ends = cumsum(spans);
  return { starts: spans.map((span, group) => ends[group] - span + blank), count: ends.at(-1)!, hasHeadings };
}

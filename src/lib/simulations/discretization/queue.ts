import { bisectRight, pairs, range, sum } from 'd3-array';
import type { Edge, Line } from '#lib/algorithms/discretization/line.ts';
import { short } from '#lib/marks/canvas.ts';
import type { Box } from '#lib/marks/canvas.ts';
import { textWidth } from '#lib/marks/text.ts';
import { formatValue } from '#lib/narration/numbers.ts';

/** Past this many rows, stacks of colour take the place of shapes. */
export const MAX_TOKENS = 40;

/** The sorted rows at even spacing, so that a bin's tray is as wide as its share of them. */
export function queueOf(box: Box, rowCount: number, cuts: readonly Edge[]) {
  const pitch = box.width / rowCount;
  const gap = Math.min(10, box.width / 80, box.width / 4 / (cuts.length + 1));
  const edgeAt = (position: number) => box.x + position * pitch;
  const positions = cuts.map(({ position }) => position);
  const trays = pairs([0, ...positions, rowCount], (start, end) => {
    const margin = Math.min(gap, ((end - start) * pitch) / 3) / 2;
    const left = edgeAt(start) + (start > 0 ? margin : 0);
    return { start, end, left, width: edgeAt(end) - (end < rowCount ? margin : 0) - left };
  });
  /** The rows of a tray close ranks to make its gaps. */
  function within(position: number): number {
    const { start, end, left, width } = trays[bisectRight(positions, position)];
    return position === start ? edgeAt(position) : left + ((position - start) * width) / (end - start);
  }
  /** `gapAt` is where the queue parts after so many rows, and `seatAt` the middle of the next row. */
  return { box, pitch, trays, gapAt: within, seatAt: (position: number) => within(position + 0.5) };
}

export type Queue = ReturnType<typeof queueOf>;

/** The values to write under the queue: in full or in thousands, if either fits. */
export function tagsOf({ sorted, values }: Line, width: number, size: number) {
  if (sorted.length > MAX_TOKENS) return;
  return [1, 1000]
    .map((unit) => ({ unit, texts: Array.from(sorted, (row) => formatValue(values[row] / unit)) }))
    .find(({ texts }) => texts.every((text) => textWidth(text, size) < width / sorted.length - 5));
}

/** The class counts in `count` columns. */
export function talliesOf(labels: Int32Array, classCount: number, count: number, columnOf: (row: number) => number) {
  const tallies = range(count).map(() => new Array<number>(classCount).fill(0));
  labels.forEach((label, row) => tallies[Math.min(count - 1, Math.floor(columnOf(row) * count))][label]++);
  return tallies;
}

/** A path for each class, stacked in columns across the box. A column is full at `most` rows, or else always. */
export function stacksOf(tallies: readonly number[][], box: Box, most?: number): string[] {
  const width = box.width / tallies.length;
  return tallies[0].map((_, label) =>
    tallies
      .map((tally, column) => {
        const unit = box.height / (most ?? sum(tally));
        const top = box.y + box.height - sum(tally.slice(0, label + 1)) * unit;
        const block = `M${short(box.x + column * width)} ${short(top)}h${short(width)}v${short(tally[label] * unit)}h${short(-width)}Z`;
        return tally[label] ? block : '';
      })
      .join(''),
  );
}

const MAX_COLUMNS = 80;

/** The mix of classes along the queue. */
export function mixAlong({ sorted }: Line, codes: Int32Array, classCount: number): number[][] {
  const labels = sorted.map((row) => codes[row]);
  return talliesOf(labels, classCount, Math.min(MAX_COLUMNS, sorted.length), (place) => (place + 0.5) / sorted.length);
}

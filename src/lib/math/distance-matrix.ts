import { distances, pointAt } from './distance.ts';
import type { Columns, Metric } from './distance.ts';

/**
 * The distance between every two rows, each held once: that of rows `a < b` is `values[offsets[a] + b * BAND]`.
 * The rows of a band are interleaved, so that distances to earlier rows share cache lines too.
 */
export interface DistanceMatrix {
  size: number;
  offsets: Int32Array;
  values: Float64Array;
}

const BAND = 4;

export function distanceMatrix(columns: Columns, metric: Metric): DistanceMatrix {
  const size = columns[0].length;
  const offsets = new Int32Array(size);
  let length = 0;
  for (let first = 0; first < size; first += BAND) {
    for (let a = first; a < Math.min(size, first + BAND); a++) offsets[a] = length - first * BAND + (a - first);
    length += (size - first) * BAND;
  }
  const values = new Float64Array(length);
  const rows = offsets.map((_, row) => row);
  const gaps = new Float64Array(size);
  for (let a = 0; a < size; a++) {
    distances({ columns, metric }, pointAt(columns, a), rows.subarray(a + 1), gaps);
    const offset = offsets[a];
    for (let b = a + 1; b < size; b++) values[offset + b * BAND] = gaps[b];
  }
  return { size, offsets, values };
}

const cellOf = (offsets: Int32Array, a: number, b: number) => (a < b ? offsets[a] + b * BAND : offsets[b] + a * BAND);

/** A row's own cell is never written, and so holds 0. */
export const between = ({ offsets, values }: DistanceMatrix, a: number, b: number): number =>
  values[cellOf(offsets, a, b)];

/** Reads one row's distances to some others, place for place. */
export function readDistances(
  { offsets, values }: DistanceMatrix,
  row: number,
  others: Int32Array,
  into: Float64Array,
): void {
  for (let place = 0; place < others.length; place++) into[place] = values[cellOf(offsets, row, others[place])];
}

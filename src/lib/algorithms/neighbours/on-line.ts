import { bisectLeft } from 'd3-array';
import { sortedRows } from '#lib/algorithms/trees/sort.ts';
import { MARGIN } from './shortlist.ts';

/**
 * With one feature, a point's neighbours lie on either side of it in sorted order. This gives the `count` nearest of
 * `rows` and any that might tie with them, in row order, for the full rule to choose from.
 */
export function nearbyOnLine(xs: Float64Array, rows: ArrayLike<number>): (x: number, count: number) => Int32Array {
  const sorted = sortedRows(xs, rows);
  const values = Float64Array.from(sorted, (row) => xs[row]);
  return (x, count) => {
    let start = bisectLeft(values, x);
    let end = start;
    let reach = 0;
    while (end - start < values.length) {
      const isBefore = end === values.length || (start > 0 && x - values[start - 1] < values[end] - x);
      const gap = isBefore ? x - values[start - 1] : values[end] - x;
      if (end - start < count) reach = gap;
      else if (gap > reach * (1 + MARGIN)) break;
      if (isBefore) start--;
      else end++;
    }
    return sorted.slice(start, end).sort();
  };
}

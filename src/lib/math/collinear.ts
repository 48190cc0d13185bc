import { extent, sum } from 'd3-array';
import { isTied } from './compare.ts';

/** As in R's `lm`: a column is collinear if those before it leave less than this share of its length unexplained. */
const COLLINEAR = 1e-7;

export function dot(first: Float64Array, second: Float64Array): number {
  let total = 0;
  for (let row = 0; row < first.length; row++) total += first[row] * second[row];
  return total;
}

/** A column's weighted mean, and its distances from that, each times the root of its row's weight. */
export function centre(values: Float64Array, weights?: Float64Array) {
  const weightOf = (row: number) => weights?.[row] ?? 1;
  const mean = sum(values, (value, row) => weightOf(row) * value) / (weights ? sum(weights) : values.length);
  return { mean, centred: values.map((value, row) => Math.sqrt(weightOf(row)) * (value - mean)) };
}

/** The columns that are constant or follow from those before them, ascending. Rows of weight 0 do not count. */
export function collinearColumns(columns: readonly Float64Array[], weights?: Float64Array): number[] {
  const directions: Float64Array[] = [];
  return columns.flatMap((column, at) => {
    const [low = 0, high = 0] = extent(weights ? column.filter((_, row) => weights[row] > 0) : column);
    if (isTied(low, high) || directions.length === column.length - 1) return [at];
    const rest = centre(column, weights).centred;
    const length = Math.sqrt(dot(rest, rest));
    for (const direction of directions) {
      const along = dot(rest, direction);
      for (let row = 0; row < rest.length; row++) rest[row] -= along * direction[row];
    }
    const left = Math.sqrt(dot(rest, rest));
    if (left <= COLLINEAR * length) return [at];
    directions.push(rest.map((value) => value / left));
    return [];
  });
}

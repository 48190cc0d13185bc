const RELATIVE_TOLERANCE = 1e-9;

/**
 * Whether two results are equal but for rounding. The test is relative, so it does not depend on the data's unit.
 * For a difference that may cancel to about zero, such as a gain, give the size of its operands as `scale`.
 */
export function isTied(a: number, b: number, scale = 0): boolean {
  if (a === b) return true;
  const gap = Math.abs(a - b);
  return gap < Infinity && gap <= RELATIVE_TOLERANCE * Math.max(Math.abs(a), Math.abs(b), scale);
}

export const isBelow = (a: number, b: number, scale = 0): boolean => a < b && !isTied(a, b, scale);

export const isAtLeast = (a: number, b: number, scale = 0): boolean => a > b || isTied(a, b, scale);

function indexesTiedWith(values: ArrayLike<number>, pick: (a: number, b: number) => number, scale: number): number[] {
  let best = values[0];
  for (let index = 1; index < values.length; index++) best = pick(best, values[index]);
  const indexes: number[] = [];
  for (let index = 0; index < values.length; index++) if (isTied(values[index], best, scale)) indexes.push(index);
  return indexes;
}

/** Every index that ties for the least value, ascending. */
export const leastIndexes = (values: ArrayLike<number>, scale = 0): number[] =>
  indexesTiedWith(values, Math.min, scale);

/** Every index that ties for the greatest value, ascending. */
export const greatestIndexes = (values: ArrayLike<number>, scale = 0): number[] =>
  indexesTiedWith(values, Math.max, scale);

export const clamp = (value: number, low: number, high: number): number => Math.min(high, Math.max(low, value));

/** Adding zero turns -0 into 0. */
export const roundTo = (value: number, decimals: number): number => Number(value.toFixed(decimals)) + 0;

/** The value a share of the way from one to another. d3-interpolate would bring 4 kB of colour parsing with it. */
export const mix = (from: number, to: number, share: number): number => from * (1 - share) + to * share;

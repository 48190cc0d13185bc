import { deviation, extent, mean } from 'd3-array';
import { isTied } from './compare.ts';

export type ScalingMethod = 'none' | 'minMax' | 'zScore' | 'zScorePopulation' | 'decimal';

/** Maps a value to `(value - origin) / unit`. */
export interface Scaling {
  origin: number;
  unit: number;
  /** All values are equal, so each scales to 0. */
  noSpread: boolean;
}

/** The least j for which `size / 10^j` is below 1. It is read from the digits, as a logarithm can round either way. */
export const decimalExponent = (size: number): number => (size === 0 ? 0 : +size.toExponential().split('e')[1] + 1);

/** The variance behind `zScore` divides by n - 1, and that behind `zScorePopulation` by n. */
export function fitScaling(values: Float64Array, method: ScalingMethod): Scaling {
  if (method === 'none') return { origin: 0, unit: 1, noSpread: false };
  const [low = 0, high = 0] = extent(values);
  if (method === 'decimal') return { origin: 0, unit: 10 ** decimalExponent(Math.max(-low, high)), noSpread: false };
  if (isTied(low, high)) return { origin: low, unit: 1, noSpread: true };
  if (method === 'minMax') return { origin: low, unit: high - low, noSpread: false };
  const correction = method === 'zScore' ? 1 : Math.sqrt((values.length - 1) / values.length);
  return { origin: mean(values)!, unit: deviation(values)! * correction, noSpread: false };
}

export const scaled = (value: number, { origin, unit, noSpread }: Scaling): number =>
  noSpread ? 0 : (value - origin) / unit;

export const unscaled = (value: number, { origin, unit }: Scaling): number => origin + value * unit;

export function scaleColumns(columns: readonly Float64Array[], method: ScalingMethod) {
  const scalings = columns.map((column) => fitScaling(column, method));
  return {
    scalings,
    columns: columns.map((column, feature) =>
      method === 'none' ? column : column.map((value) => scaled(value, scalings[feature])),
    ),
  };
}

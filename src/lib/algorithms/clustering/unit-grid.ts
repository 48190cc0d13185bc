import { mean, range } from 'd3-array';
import { distance, pointAt } from '#lib/math/distance.ts';
import type { Columns } from '#lib/math/distance.ts';
import { isBelow } from '#lib/math/compare.ts';

export type Tiling = 'square' | 'hexagonal';

/** The fixed arrangement of a map's units, numbered row by row. Neighbours are 1 apart. */
export interface UnitGrid {
  across: number;
  down: number;
  tiling: Tiling;
  places: readonly (readonly [x: number, y: number])[];
  neighbours: readonly (readonly number[])[];
}

export const squaredGridDistance = ({ places }: Pick<UnitGrid, 'places'>, a: number, b: number): number =>
  (places[a][0] - places[b][0]) ** 2 + (places[a][1] - places[b][1]) ** 2;

export function unitGrid(across: number, down: number, tiling: Tiling): UnitGrid {
  const units = range(across * down);
  const places = units.map((unit) => {
    const [column, row] = [unit % across, Math.floor(unit / across)];
    return tiling === 'square' ? ([column, row] as const) : ([column + (row % 2) / 2, row * Math.sqrt(0.75)] as const);
  });
  const neighbours = units.map((unit) =>
    range(Math.max(0, unit - across - 1), Math.min(units.length, unit + across + 2)).filter(
      (other) => other !== unit && !isBelow(1, squaredGridDistance({ places }, unit, other)),
    ),
  );
  return { across, down, tiling, places, neighbours };
}

/** Each unit's mean distance, in the data's space, to its neighbours on the grid. `weights[feature][unit]`. */
export function uMatrix({ neighbours }: UnitGrid, weights: Columns): number[] {
  return neighbours.map((others, unit) => {
    const point = pointAt(weights, unit);
    return mean(others, (other) => distance(weights, other, point, 'euclidean')) ?? 0;
  });
}

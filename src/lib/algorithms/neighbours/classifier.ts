import { classesOf, numericFeaturesOf } from '#lib/data/table.ts';
import type { Table } from '#lib/data/table.ts';
import { distance } from '#lib/math/distance.ts';
import type { Columns, Metric, Point } from '#lib/math/distance.ts';
import { scaleColumns, scaled } from '#lib/math/scaling.ts';
import type { Scaling, ScalingMethod } from '#lib/math/scaling.ts';

/** All that kNN learns: the rows themselves, in scaled units. */
export interface Examples {
  columns: Columns;
  scalings: readonly Scaling[];
  /** Each row's index into `classes`. */
  labels: Int32Array;
  classes: readonly string[];
}

export interface Rule {
  k: number;
  metric: Metric;
  /** A neighbour's vote counts 1, or 1 / distance. */
  weights: 'uniform' | 'distance';
  /** A tied vote goes to the class with the nearest neighbour, or to the class that is listed first. */
  ties: 'nearest' | 'first';
}

export type Classifier = Examples & Rule;

/** Stores some rows of a table, or all of them. The scaling is fitted on those rows alone. */
export function examplesOf(table: Table, scale: ScalingMethod, rows?: readonly number[]): Examples {
  const { codes, levels } = classesOf(table);
  const columns = numericFeaturesOf(table).map(({ values }) =>
    rows ? new Float64Array(rows.map((row) => values[row])) : values,
  );
  const labels = rows ? new Int32Array(rows.map((row) => codes[row])) : codes;
  return { ...scaleColumns(columns, scale), labels, classes: levels };
}

export const inScaledUnits = ({ scalings }: Examples, point: Point): Point =>
  point.map((value, feature) => scaled(value, scalings[feature]));

/** From a query in the data's own units to every example. */
export function distancesFrom(classifier: Classifier, query: Point): Float64Array {
  const { columns, labels, metric } = classifier;
  const point = inScaledUnits(classifier, query);
  const distances = new Float64Array(labels.length);
  for (let row = 0; row < labels.length; row++) distances[row] = distance(columns, row, point, metric);
  return distances;
}

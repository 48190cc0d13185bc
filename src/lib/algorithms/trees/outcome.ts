import type { NominalColumn } from '#lib/data/table.ts';
import { entropy, gini, misclassified } from '#lib/math/impurity.ts';

export type ClassMeasure = 'entropy' | 'gini';
export type NumberMeasure = 'variance' | 'sd';

/** Row indexes. */
export type Rows = ArrayLike<number>;

/** What a tree predicts, and how the impurity of a set of rows is measured. */
export interface Outcome {
  /** `error` is the share outside the commonest class, which boosting's stumps minimise. */
  measure: ClassMeasure | 'error' | NumberMeasure;
  /** Each row's class code or number. */
  values: Float64Array;
  /** The class codes again, as whole numbers, which are quicker to count by. Empty when the outcome is a number. */
  codes: Int32Array;
  /** 0 when the outcome is a number. */
  classCount: number;
  /** How much each row counts: 1, its copies in a bootstrap sample, or its boosting weight. Omit rows of weight 0. */
  weights: Float64Array;
}

/** A running summary of rows: the count of each class, or for numbers `[size, mean, sum of squared deviations]`. */
export type Tally = number[];

export interface Group {
  tally: Tally;
  /** The rows' total weight. */
  size: number;
  impurity: number;
}

const ones = (length: number) => new Float64Array(length).fill(1);

export function classOutcome(
  { codes, levels }: NominalColumn,
  measure: ClassMeasure | 'error',
  weights: Float64Array = ones(codes.length),
): Outcome {
  return { measure, values: new Float64Array(codes), codes, classCount: levels.length, weights };
}

export function numberOutcome(
  values: Float64Array,
  measure: NumberMeasure,
  weights: Float64Array = ones(values.length),
): Outcome {
  return { measure, values, codes: new Int32Array(0), classCount: 0, weights };
}

/** Spelt out, because objects made by spreading differ in layout, and that slows every loop that reads them. */
export const reweighted = ({ measure, values, codes, classCount }: Outcome, weights: Float64Array): Outcome => ({
  measure,
  values,
  codes,
  classCount,
  weights,
});

export function emptyTally({ classCount }: Outcome): Tally {
  const tally = new Array<number>(classCount || 3);
  for (let place = 0; place < tally.length; place++) tally[place] = 0;
  return tally;
}

/** Whole counts survive subtraction exactly. Boosting's tiny weights would be lost in it. */
export function isCounted({ classCount }: Outcome, { tally }: Group): boolean {
  for (let code = 0; code < classCount; code++) if ((tally[code] | 0) !== tally[code]) return false;
  return classCount > 0;
}

export function addRow({ values, codes, classCount, weights }: Outcome, tally: Tally, row: number): void {
  if (classCount > 0) {
    tally[codes[row]] += weights[row];
    return;
  }
  // Welford's update: equal numbers have no spread at all, however large they are.
  const deviation = values[row] - tally[1];
  tally[0] += weights[row];
  tally[1] += deviation * (weights[row] / tally[0]);
  tally[2] += weights[row] * deviation * (values[row] - tally[1]);
}

export function mergedTally({ classCount }: Outcome, a: Tally, b: Tally): Tally {
  if (classCount > 0) return a.map((count, index) => count + b[index]);
  const [size, gap] = [a[0] + b[0], b[1] - a[1]];
  return [size, a[1] + (gap * b[0]) / size, a[2] + b[2] + (gap * gap * a[0] * b[0]) / size];
}

/** Variance, as an impurity, divides by n. */
export function impurityOf({ measure }: Outcome, tally: Tally): number {
  if (measure === 'gini') return gini(tally);
  if (measure === 'entropy') return entropy(tally);
  if (measure === 'error') return misclassified(tally);
  const variance = tally[2] > 0 ? tally[2] / tally[0] : 0;
  return measure === 'sd' ? Math.sqrt(variance) : variance;
}

/** The mean, or the first of the commonest classes. */
export function predictionOf({ classCount }: Outcome, tally: Tally): number {
  if (classCount === 0) return tally[1];
  let commonest = 0;
  for (let code = 1; code < classCount; code++) if (tally[code] > tally[commonest]) commonest = code;
  return commonest;
}

export function groupFrom(outcome: Outcome, tally: Tally): Group {
  let size = tally[0];
  for (let code = 1; code < outcome.classCount; code++) size += tally[code];
  return { tally, size, impurity: impurityOf(outcome, tally) };
}

export function groupOf(outcome: Outcome, rows: Rows, start = 0, end = rows.length): Group {
  const tally = emptyTally(outcome);
  for (let i = start; i < end; i++) addRow(outcome, tally, rows[i]);
  return groupFrom(outcome, tally);
}

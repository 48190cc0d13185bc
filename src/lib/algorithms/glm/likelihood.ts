import { range, sum } from 'd3-array';
import { dot } from '#lib/math/collinear.ts';
import { familyOf, hasClasses } from './families.ts';
import type { FamilyName } from './families.ts';

/** What is to be fitted, as plain data. Every class must occur. */
export interface Problem {
  family: FamilyName;
  classCount?: number;
  columns: readonly Float64Array[];
  y: Float64Array;
  weights?: Float64Array;
  /** For each column, half this times its squared slope is taken off the log-likelihood. */
  penalties?: readonly number[];
}

/** For each linear predictor, its intercept and then a slope for each column. */
export type Coefficients = readonly (readonly number[])[];

export const predictorsAt = (coefficients: Coefficients, point: ArrayLike<number>): number[] =>
  coefficients.map((line) => line.reduce((z, slope, at) => z + slope * point[at - 1]));

/** Calls `visit` with each row's linear predictors, in an array that is reused. */
export function eachRow(
  { columns, y, weights }: Problem,
  coefficients: Coefficients,
  visit: (y: number, z: readonly number[], weight: number, row: number) => void,
): void {
  const z = coefficients.map(() => 0.5);
  for (let row = 0; row < y.length; row++) {
    for (let k = 0; k < z.length; k++) {
      const line = coefficients[k];
      let total = line[0];
      for (let at = 0; at < columns.length; at++) total += line[at + 1] * columns[at][row];
      z[k] = total;
    }
    visit(y[row], z, weights ? weights[row] : 1, row);
  }
}

/** The log-likelihood, less any penalty: what a fit makes as large as it can. */
export function heightOf(problem: Problem, coefficients: Coefficients): number {
  const { logChance } = familyOf(problem);
  let total = 0;
  eachRow(problem, coefficients, (y, z, weight) => (total += weight * logChance(y, z)));
  return total - penaltyOf(problem, coefficients);
}

export function penaltyOf(problem: Problem, coefficients: Coefficients): number {
  const lines = familyOf(problem).parallel ? coefficients.slice(0, 1) : coefficients;
  return sum(lines, (line) => sum(problem.penalties ?? [], (penalty, at) => penalty * line[at + 1] ** 2)) / 2;
}

/** Where each coefficient stands among the free parameters. */
export function slotsOf(problem: Problem): number[][] {
  const { lines, parallel } = familyOf(problem);
  const width = problem.columns.length + 1;
  return range(lines).map((k) => range(width).map((at) => (!parallel ? k * width + at : at ? lines + at - 1 : k)));
}

/** The family's derivatives by the linear predictors, each as a column over the weighted rows. */
function rowDerivatives(problem: Problem, coefficients: Coefficients) {
  const { lines, derive } = familyOf(problem);
  const [first, second] = [new Float64Array(lines), new Float64Array(lines * lines)];
  const [firsts, seconds] = [first, second].map((each) => Array.from(each, () => new Float64Array(problem.y.length)));
  eachRow(problem, coefficients, (y, z, weight, row) => {
    derive(y, z, first.fill(0), second.fill(0));
    for (let at = 0; at < first.length; at++) firsts[at][row] = weight * first[at];
    for (let at = 0; at < second.length; at++) seconds[at][row] = weight * second[at];
  });
  return { firsts, seconds };
}

/** The derivatives of the height by the free parameters, and its negated second derivatives. */
export function terrainOf(problem: Problem, coefficients: Coefficients) {
  const { columns, y, penalties = [] } = problem;
  const { lines, parallel } = familyOf(problem);
  const slots = slotsOf(problem);
  const size = slots.at(-1)!.at(-1)! + 1;
  const gradient = new Float64Array(size);
  const curvature = range(size).map(() => new Float64Array(size));
  const xs = [new Float64Array(y.length).fill(1), ...columns];
  const { firsts, seconds } = rowDerivatives(problem, coefficients);
  const weighted = new Float64Array(y.length);
  function add(first: number, second: number, amount: number, isMirrored: boolean): void {
    curvature[first][second] += amount;
    if (isMirrored) curvature[second][first] += amount;
  }

  for (let k = 0; k < lines; k++) {
    xs.forEach((x, i) => (gradient[slots[k][i]] += dot(firsts[k], x)));
    // The curvature is symmetric in its lines and in its columns, so one sum over the rows fills up to four cells.
    for (let l = k; l < lines; l++) {
      const second = seconds[k * lines + l];
      if (second.every((value) => value === 0)) continue;
      xs.forEach((x, i) => {
        for (let row = 0; row < x.length; row++) weighted[row] = second[row] * x[row];
        for (let j = i; j < xs.length; j++) {
          const amount = dot(weighted, xs[j]);
          add(slots[k][i], slots[l][j], amount, l > k || j > i);
          if (l > k && j > i) add(slots[k][j], slots[l][i], amount, true);
        }
      });
    }
  }
  slots.slice(0, parallel ? 1 : lines).forEach((line, k) =>
    penalties.forEach((penalty, at) => {
      const slot = line[at + 1];
      gradient[slot] -= penalty * coefficients[k][at + 1];
      curvature[slot][slot] += penalty;
    }),
  );
  return { gradient: [...gradient], curvature: curvature.map((row) => [...row]) };
}

/** The best model that ignores the columns. */
export function flatStart(problem: Problem): Coefficients {
  const { family, classCount = 2, columns, y, weights = y.map(() => 1) } = problem;
  const meanOf = (value: (y: number) => number) => sum(y, (each, row) => weights[row] * value(each)) / sum(weights);
  const expected = hasClasses(family)
    ? range(classCount).map((k) => meanOf((each) => +(each === k)))
    : [meanOf(Number)];
  return familyOf(problem)
    .link(expected)
    .map((intercept) => [intercept, ...columns.map(() => 0)]);
}

export const moved = (from: Coefficients, change: Coefficients, share: number): Coefficients =>
  from.map((line, k) => line.map((value, at) => value + share * change[k][at]));

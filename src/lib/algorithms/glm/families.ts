import { range, sum } from 'd3-array';
import { logistic, logit, logLogistic } from './logit.ts';

export type FamilyName = 'gaussian' | 'binomial' | 'poisson' | 'multinomial' | 'ordinal';

/** A distribution for the response `y`, a number or a class's index, with its link to the linear predictors `z`. */
export interface Family {
  /** How many linear predictors a row has. */
  lines: number;
  /** They share their slopes, and differ only in their intercepts. */
  parallel?: boolean;
  /** The mean, or the probability of each class. */
  expected(z: readonly number[]): number[];
  /** The inverse of `expected`. */
  link(expected: readonly number[]): number[];
  logChance(y: number, z: readonly number[]): number;
  /** Writes the derivatives of `logChance` by `z`, and its negated second derivatives row by row. Both start as zeros. */
  derive(y: number, z: readonly number[], first: Float64Array, second: Float64Array): void;
  /** Positive if repeating this change of `z` for ever would make `y` impossible. */
  harm(y: number, change: readonly number[]): number;
}

/** With a variance of 1, which does not affect the coefficients. `summary.ts` puts the fitted variance in. */
const gaussian: Family = {
  lines: 1,
  expected: ([z]) => [z],
  link: ([mean]) => [mean],
  logChance: (y, z) => -((y - z[0]) ** 2) / 2,
  derive(y, z, first, second) {
    first[0] = y - z[0];
    second[0] = 1;
  },
  harm: (_, change) => Math.abs(change[0]),
};

const binomial: Family = {
  lines: 1,
  expected: ([z]) => [logistic(-z), logistic(z)],
  link: ([, p]) => [logit(p)],
  logChance: (y, z) => logLogistic(y ? z[0] : -z[0]),
  derive(y, z, first, second) {
    const miss = logistic(y ? -z[0] : z[0]);
    first[0] = y ? miss : -miss;
    second[0] = miss * (1 - miss);
  },
  harm: (y, change) => (y ? -change[0] : change[0]),
};

const logFactorials = [0];

function logFactorial(count: number): number {
  for (let next = logFactorials.length; next <= count; next++) {
    logFactorials.push(logFactorials[next - 1] + Math.log(next));
  }
  return logFactorials[count];
}

const poisson: Family = {
  lines: 1,
  expected: ([z]) => [Math.exp(z)],
  link: ([mean]) => [Math.log(mean)],
  logChance: (y, z) => (y > 0 ? y * z[0] : 0) - Math.exp(z[0]) - logFactorial(y),
  derive(y, z, first, second) {
    second[0] = Math.exp(z[0]);
    first[0] = y - second[0];
  },
  harm: (y, change) => (y > 0 ? Math.abs(change[0]) : change[0]),
};

function logTotalOdds(z: readonly number[]): number {
  let top = 0;
  for (const each of z) top = Math.max(top, each);
  let total = Math.exp(-top);
  for (const each of z) total += Math.exp(each - top);
  return top + Math.log(total);
}

/** Line k is the log-odds of class k + 1 against class 0. */
function multinomial(lines: number): Family {
  const p = new Float64Array(lines);
  return {
    lines,
    expected(z) {
      const total = logTotalOdds(z);
      return [0, ...z].map((each) => Math.exp(each - total));
    },
    link: ([baseline, ...others]) => others.map((p) => Math.log(p / baseline)),
    logChance: (y, z) => (y ? z[y - 1] : 0) - logTotalOdds(z),
    derive(y, z, first, second) {
      const total = logTotalOdds(z);
      for (let k = 0; k < lines; k++) p[k] = Math.exp(z[k] - total);
      for (let k = 0; k < lines; k++) {
        first[k] = Number(y === k + 1) - p[k];
        for (let l = 0; l < lines; l++) second[k * lines + l] = p[k] * (Number(k === l) - p[l]);
      }
    },
    harm: (y, change) => Math.max(0, ...change) - (y ? change[y - 1] : 0),
  };
}

/** Line k is the log-odds of a class above k, so its intercept is the negative of that cut point. */
function ordinal(lines: number): Family {
  const around = (y: number, z: readonly number[]) => [z[y - 1] ?? Infinity, z[y] ?? -Infinity];
  function logChance(y: number, z: readonly number[]): number {
    const [reaches, exceeds] = around(y, z);
    // The difference of two logistics, as a product that does not cancel.
    return logLogistic(reaches) + logLogistic(-exceeds) + Math.log(-Math.expm1(exceeds - reaches));
  }
  return {
    lines,
    parallel: true,
    expected: (z) => range(lines + 1).map((y) => Math.exp(logChance(y, z))),
    link: (shares) => range(lines).map((k) => logit(sum(shares.slice(k + 1)))),
    logChance,
    derive(y, z, first, second) {
      const [reaches, exceeds] = around(y, z);
      const squeeze = 1 / Math.expm1(reaches - exceeds);
      const bend = squeeze * (1 + squeeze);
      for (const k of [y - 1, y].filter((line) => line >= 0 && line < lines)) {
        first[k] = k < y ? logistic(-reaches) + squeeze : -logistic(exceeds) - squeeze;
        second[k * lines + k] = logistic(z[k]) * logistic(-z[k]) + bend;
      }
      if (y > 0 && y < lines) second[(y - 1) * lines + y] = second[y * lines + y - 1] = -bend;
    },
    harm: (y, change) => Math.max(-(change[y - 1] ?? Infinity), change[y] ?? -Infinity),
  };
}

export const hasClasses = (name: FamilyName): boolean => name !== 'gaussian' && name !== 'poisson';

export function familyOf({ family, classCount = 2 }: { family: FamilyName; classCount?: number }): Family {
  if (family === 'multinomial') return multinomial(classCount - 1);
  return family === 'ordinal' ? ordinal(classCount - 1) : { gaussian, binomial, poisson }[family];
}

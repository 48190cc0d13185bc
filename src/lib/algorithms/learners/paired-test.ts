import { deviation, max, mean, range, sum } from 'd3-array';
import { studentt } from 'jstat-esm';
import { isTied } from '#lib/math/compare.ts';
import type { Trace } from '#lib/trace/step.ts';

export interface Comparison {
  /** The scores of A and B on each fold. The differences are B − A. */
  pairs: readonly (readonly number[])[];
  /** Test rows over training rows, for the correction of Nadeau and Bengio (2003). 0 gives the plain test. */
  overlap: number;
  /** `one` asks only whether B is better. */
  sides: 'one' | 'two';
  alpha: number;
}

export interface Verdict {
  mean: number;
  t: number;
  df: number;
  p: number;
  /** The t at which p would equal alpha. */
  critical: number;
  /** For the mean difference, with confidence 1 − alpha. A one-sided interval has no upper end. */
  interval: [number, number];
  significant: boolean;
}

export type PairedStep = { id: string } & (
  | { kind: 'scores'; means: number[] }
  | { kind: 'difference'; fine: true; pair: number; difference: number }
  | { kind: 'differences'; differences: number[] }
  | { kind: 'mean'; total: number; mean: number }
  | { kind: 'spread'; squares: number; spread: number }
  | { kind: 'no-spread'; mean: number }
  | { kind: 'error'; spread: number; error: number }
  | { kind: 't'; mean: number; error: number; t: number }
  /** Equally likely values of t for a contest between equals, and how many are as extreme as the real one. */
  | { kind: 'luck'; ts: number[]; extreme: number }
  | { kind: 'p'; t: number; df: number; p: number }
  | ({ kind: 'verdict' } & Verdict)
);

const CONTESTS = 100;

export const overlapOf = (folds: number): number => 1 / (folds - 1);

export const errorOf = (spread: number, count: number, overlap: number): number =>
  spread * Math.sqrt(1 / count + overlap);

export const densityOf = (t: number, df: number): number => studentt.pdf(t, df);

export const isAsExtreme = (other: number, t: number, sides: Comparison['sides']): boolean =>
  sides === 'two' ? Math.abs(other) >= Math.abs(t) : other >= t;

/** There is no verdict if every difference is the same, since t would divide by zero. */
export function* pairedTest(
  { pairs, overlap, sides, alpha }: Comparison,
  fine = false,
): Trace<PairedStep, Verdict | undefined> {
  const count = pairs.length;
  yield { kind: 'scores', id: 'scores', means: [0, 1].map((side) => mean(pairs, (pair) => pair[side])!) };

  const scale = max(pairs.flat(), Math.abs)!;
  const differences = pairs.map(([a, b]) => (isTied(a, b) ? 0 : b - a));
  for (const [pair, difference] of fine ? differences.entries() : []) {
    yield { kind: 'difference', id: `difference.${pair + 1}`, fine: true, pair, difference };
  }
  yield { kind: 'differences', id: 'differences', differences };

  const rough = mean(differences)!;
  const centre = isTied(rough, 0, scale) ? 0 : rough;
  yield { kind: 'mean', id: 'mean', total: centre * count, mean: centre };

  if (differences.every((difference) => isTied(difference, centre, scale))) {
    yield { kind: 'no-spread', id: 'spread', mean: centre };
    return;
  }
  const [spread, df] = [deviation(differences)!, count - 1];
  yield { kind: 'spread', id: 'spread', squares: spread ** 2 * df, spread };

  const error = errorOf(spread, count, overlap);
  yield { kind: 'error', id: 'error', spread, error };

  const t = centre / error;
  yield { kind: 't', id: 't', mean: centre, error, t };

  const ts = range(CONTESTS).map((rank) => studentt.inv((rank + 0.5) / CONTESTS, df));
  yield { kind: 'luck', id: 'luck', ts, extreme: sum(ts, (other) => Number(isAsExtreme(other, t, sides))) };

  const twoSided = sides === 'two';
  const p = twoSided ? 2 * studentt.cdf(-Math.abs(t), df) : studentt.cdf(-t, df);
  yield { kind: 'p', id: 'p', t, df, p };

  const critical = studentt.inv(1 - (twoSided ? alpha / 2 : alpha), df);
  const interval: Verdict['interval'] = [centre - critical * error, twoSided ? centre + critical * error : Infinity];
  const verdict = { mean: centre, t, df, p, critical, interval, significant: p < alpha };
  yield { kind: 'verdict', id: 'verdict', ...verdict };
  return verdict;
}

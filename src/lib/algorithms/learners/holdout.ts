import { mean, range, rollups, sum } from 'd3-array';
import { classesOf, numericFeaturesOf } from '#lib/data/table.ts';
import type { Table } from '#lib/data/table.ts';
import { greatestIndexes } from '#lib/math/compare.ts';
import type { Trace } from '#lib/trace/step.ts';
import { learnerFor } from './choice.ts';
import type { LearnerChoice } from './choice.ts';
import { scoreOn } from './score.ts';
import type { Score } from './score.ts';

export interface Holdout {
  table: Table;
  training: number[];
  validation: number[];
  test: number[];
  /** From the most flexible to the simplest. */
  candidates: LearnerChoice[];
  /** The rows on which features are chosen. `all` is the mistake. */
  select: 'none' | 'training' | 'all';
  keep: number;
}

export interface Trial {
  candidate: number;
  training: Score;
  validation: Score;
}

export type HoldoutStep = { id: string } & (
  | { kind: 'split' }
  | { kind: 'select'; merits: number[]; kept: number[] }
  | ({ kind: 'try' } & Trial)
  | ({ kind: 'choose'; tied: number[] } & Trial)
  | { kind: 'refit'; candidate: number }
  | ({ kind: 'test'; candidate: number; interval: number[] } & Score)
);

/** The share of a feature's variance that lies between the classes. For two classes it is the squared correlation. */
function meritOf(values: Float64Array, labels: Int32Array, rows: readonly number[]): number {
  const centre = mean(rows, (row) => values[row])!;
  const total = sum(rows, (row) => (values[row] - centre) ** 2);
  const between = (members: number[]) => sum(members, (row) => values[row] - centre) ** 2 / members.length;
  const byClass = rollups(rows, between, (row) => labels[row]);
  return total > 0 ? sum(byClass, ([, part]) => part) / total : 0;
}

/** Each feature's correlation with the second of two classes, on some rows. */
export function correlationsOn(table: Table, rows: readonly number[]): number[] {
  const labels = classesOf(table).codes;
  const share = mean(rows, (row) => labels[row])!;
  return numericFeaturesOf(table).map(
    ({ values }) =>
      Math.sign(sum(rows, (row) => values[row] * (labels[row] - share))) * Math.sqrt(meritOf(values, labels, rows)),
  );
}

/** Wilson's 95% interval for the true accuracy. It stays honest when there are few rows, or no misses. */
function intervalOf({ right, count, accuracy }: Score): number[] {
  const z = 1.959964;
  const reach = z * Math.sqrt(right * (1 - accuracy) + z ** 2 / 4);
  return [-reach, reach].map((end) => (right + z ** 2 / 2 + end) / (count + z ** 2));
}

export function* holdout(plan: Holdout): Trace<HoldoutStep, Trial[]> {
  const { training, validation, test, candidates, select } = plan;
  const labels = classesOf(plan.table).codes;
  let { table } = plan;
  yield { kind: 'split', id: 'split' };

  if (select !== 'none') {
    const features = numericFeaturesOf(table);
    const rows = select === 'all' ? range(table.rowCount) : training;
    const merits = features.map(({ values }) => meritOf(values, labels, rows));
    const ranked = range(features.length).sort((a, b) => merits[b] - merits[a]);
    const kept = ranked.slice(0, plan.keep).sort((a, b) => a - b);
    table = { ...table, columns: [...kept.map((feature) => features[feature]), classesOf(table)] };
    yield { kind: 'select', id: 'select', merits, kept };
  }

  const trials: Trial[] = [];
  for (const [candidate, choice] of candidates.entries()) {
    const fitted = learnerFor(table, choice).fit(training);
    const [seen, unseen] = [training, validation].map((rows) => scoreOn(fitted, rows, labels));
    trials.push({ candidate, training: seen, validation: unseen });
    yield { kind: 'try', id: `try.${candidate + 1}`, ...trials[candidate] };
  }
  const tied = greatestIndexes(trials.map((trial) => trial.validation.accuracy));
  const candidate = tied.at(-1)!;
  yield { kind: 'choose', id: 'choose', tied, ...trials[candidate] };

  const final = learnerFor(table, candidates[candidate]).fit([...training, ...validation]);
  yield { kind: 'refit', id: 'refit', candidate };
  const score = scoreOn(final, test, labels);
  yield { kind: 'test', id: 'test', candidate, interval: intervalOf(score), ...score };
  return trials;
}

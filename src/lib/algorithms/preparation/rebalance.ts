import type { Classifier } from '#lib/algorithms/neighbours/classifier.ts';
import { Poll } from '#lib/algorithms/neighbours/poll.ts';
import { predictorOf } from '#lib/algorithms/neighbours/predictor.ts';
import { pointAt } from '#lib/math/distance.ts';
import type { Columns, Point } from '#lib/math/distance.ts';
import type { Random } from '#lib/math/random.ts';
import { fitScaling, scaled } from '#lib/math/scaling.ts';
import type { ScalingMethod } from '#lib/math/scaling.ts';
import type { Trace } from '#lib/trace/step.ts';
import { withoutReplacement, withReplacement } from './sample.ts';
import { smote } from './smote.ts';
import type { Synthetic } from './smote.ts';

export const [COMMON, RARE] = [0, 1];

export interface Imbalance {
  columns: Columns;
  /** COMMON or RARE for each row, and their names. */
  labels: Int32Array;
  classes: readonly string[];
  training: readonly number[];
  test: readonly number[];
  method: 'under' | 'over' | 'smote';
  /** The rare rows wanted for each common one. */
  ratio: number;
  /** SMOTE's k, and the classifier's. */
  neighbours: number;
  k: number;
  scale: ScalingMethod;
}

export type Stage = 'before' | 'after';

export interface Trial {
  classifier: Classifier;
  /** The class given to each test row. */
  predicted: number[];
}

export interface Rebalanced extends Record<Stage, Trial> {
  /** In order: the rows that were dropped, copied, or started from. */
  picked: number[];
  made: Synthetic[];
}

type Tally = { caught: number; missed: number; falseAlarms: number; cleared: number };

/** `changed` counts the rows dropped or added so far. */
export type RebalanceStep = { id: string; changed: number; fine?: true } & (
  | { kind: 'split'; common: number; rare: number }
  | { kind: 'fit'; stage: Stage; k: number }
  | ({ kind: 'accuracy'; stage: Stage; value: number } & Tally)
  | ({ kind: 'recall'; stage: Stage; value: number } & Tally)
  | { kind: 'plan'; common: number; rare: number; goal: number; count: number }
  | { kind: 'too-few'; rare: number; most: number }
  | { kind: 'drop'; row: number }
  | { kind: 'copy'; row: number; copies: number }
  | { kind: 'neighbours'; row: number; nearest: readonly number[] }
  | ({ kind: 'synthesise' } & Synthetic)
  | { kind: 'resampled'; common: number; rare: number }
);

/** The first changes are phases, to show the rule at work. */
const SHOWN = 3;

/** Scores kNN, resamples the training rows, and scores it again. The test rows play no part in anything but the scores. */
export function* rebalance(input: Imbalance, random: Random, fine: boolean): Trace<RebalanceStep, Rebalanced> {
  const { columns, labels, classes, training, test, method, ratio } = input;
  const [common, rare] = [COMMON, RARE].map((label) => training.filter((row) => labels[row] === label));
  const sizes = { common: common.length, rare: rare.length };
  // Fitted once, so that the rows are all that differs between the two classifiers.
  const scalings = columns.map((column) =>
    fitScaling(
      Float64Array.from(training, (row) => column[row]),
      input.scale,
    ),
  );

  function* trial(stage: Stage, changed: number, rows: readonly number[], extra: Point[]): Trace<RebalanceStep, Trial> {
    const points = [...rows.map((row) => pointAt(columns, row)), ...extra];
    const classifier: Classifier = {
      columns: scalings.map((scaling, feature) =>
        Float64Array.from(points, (point) => scaled(point[feature], scaling)),
      ),
      labels: Int32Array.from(points, (_, place) => (place < rows.length ? labels[rows[place]] : RARE)),
      k: Math.min(input.k, points.length),
      scalings,
      classes,
      metric: 'euclidean',
      weights: 'uniform',
      ties: 'nearest',
    };
    const predict = predictorOf(classifier, new Poll(classifier));
    const predicted = test.map((row) => predict(pointAt(columns, row)));
    yield { kind: 'fit', id: `fit.${stage}`, changed, stage, k: classifier.k };

    const countOf = (actual: number, called: number) =>
      test.filter((row, place) => labels[row] === actual && predicted[place] === called).length;
    const [caught, missed] = [countOf(RARE, RARE), countOf(RARE, COMMON)];
    const [falseAlarms, cleared] = [countOf(COMMON, RARE), countOf(COMMON, COMMON)];
    const facts = { changed, stage, caught, missed, falseAlarms, cleared };
    yield { kind: 'accuracy', id: `accuracy.${stage}`, ...facts, value: (caught + cleared) / test.length };
    yield { kind: 'recall', id: `recall.${stage}`, ...facts, value: caught / (caught + missed) };
    return { classifier, predicted };
  }

  yield { kind: 'split', id: 'split', changed: 0, ...sizes };
  const before = yield* trial('before', 0, training, []);

  const isUnder = method === 'under';
  const goal = Math.round(isUnder ? rare.length / ratio : common.length * ratio);
  const count = Math.max(0, isUnder ? common.length - goal : goal - rare.length);
  yield { kind: 'plan', id: 'plan', changed: 0, ...sizes, goal, count };

  let made: Synthetic[] = [];
  if (method === 'smote' && count > 0) {
    const most = rare.length - 1;
    if (input.neighbours > most) yield { kind: 'too-few', id: 'too-few', changed: 0, rare: rare.length, most };
    const inUnits = columns.map((column, feature) => column.map((value) => scaled(value, scalings[feature])));
    made = smote({ columns, scaled: inUnits, rows: rare, k: input.neighbours, count }, random);
  }
  const picked =
    method === 'smote'
      ? made.map(({ row }) => row)
      : isUnder
        ? withoutReplacement(common, count, random)
        : withReplacement(rare, count, random);

  const copies = new Int32Array(labels.length).fill(1);
  for (const [turn, row] of (fine ? picked : picked.slice(0, SHOWN)).entries()) {
    const changed = turn + 1;
    const facts = { changed, row, ...(turn < SHOWN ? {} : { fine: true as const }) };
    if (method === 'under') yield { kind: 'drop', id: `drop.${changed}`, ...facts };
    else if (method === 'over') yield { kind: 'copy', id: `copy.${changed}`, ...facts, copies: ++copies[row] };
    else {
      yield { kind: 'neighbours', id: `neighbours.${changed}`, ...facts, changed: turn, nearest: made[turn].nearest };
      yield { kind: 'synthesise', id: `synthesise.${changed}`, ...facts, ...made[turn] };
    }
  }
  const resized = isUnder ? { common: common.length - count } : { rare: rare.length + count };
  yield { kind: 'resampled', id: 'resampled', changed: count, ...sizes, ...resized };

  const dropped = new Set(isUnder ? picked : []);
  const rows = [...training.filter((row) => !dropped.has(row)), ...(method === 'over' ? picked : [])];
  const points = made.map(({ point }) => point);
  return { before, after: yield* trial('after', count, rows, points), picked, made };
}

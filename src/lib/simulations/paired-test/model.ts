import { range, zip } from 'd3-array';
import { learnerFor } from '#lib/algorithms/learners/choice.ts';
import type { LearnerChoice } from '#lib/algorithms/learners/choice.ts';
import { crossValidation } from '#lib/algorithms/learners/cross-validate.ts';
import { stratifiedFolds } from '#lib/algorithms/learners/folds.ts';
import { overlapOf, pairedTest } from '#lib/algorithms/learners/paired-test.ts';
import { fewMushrooms, mushrooms } from '#lib/data/mushrooms.ts';
import { classesOf, featuresOf } from '#lib/data/table.ts';
import type { Table } from '#lib/data/table.ts';
import { seeded } from '#lib/math/random.ts';
import { defineModel } from '#lib/simulation/contract.ts';
import type { FrameOf, ParamsOf } from '#lib/simulation/contract.ts';
import { choice, number, points, refuse, seed, table } from '#lib/simulation/fields.ts';
import { checkFitCount } from '#lib/simulation/fit-limit.ts';
import { scaleField } from '#lib/simulation/scale-field.ts';
import { unwatched } from '#lib/trace/step.ts';

const MAX_PAIRS = 200;
const MAX_SCORE = 1e9;

const NAMES = {
  majority: 'majority class',
  'knn-1': '1-NN',
  'knn-7': '7-NN',
  'knn-15': '15-NN',
  'tree-1': 'one-split tree',
  'tree-3': 'small tree',
  'tree-30': 'full tree',
};

/** Scores that were typed or dragged give way when the experiment changes. */
const implies = () => ({ scores: [] });

/** Two columns of numbers, of which the last is too varied to be a class, are the scores of A and B. */
function scoresIn(data: Table) {
  const [a, ...others] = featuresOf(data);
  const { levels, codes } = classesOf(data);
  const b = Array.from(codes, (code) => Number(levels[code]));
  const areScores =
    b.every(Number.isFinite) && (!b.every(Number.isInteger) || levels.length > Math.max(2, b.length / 2));
  if (areScores && a.type === 'numeric' && others.length === 0) return { scores: zip([...a.values], b), repeats: 1 };
}

const params = {
  data: table({
    builtIn: [mushrooms, fewMushrooms],
    needs: { features: 'any', target: 'class', maxFeatures: 30, minRows: 2, maxRows: 1000, maxClasses: 20 },
    // kNN cannot measure categories, so two trees stand in.
    implies: (data) => ({
      ...implies(),
      ...(featuresOf(data).some(({ type }) => type === 'nominal') && { a: 'tree-1', b: 'tree-30' }),
      ...scoresIn(data),
    }),
  }),
  variance: choice({
    label: 'Test',
    default: 'plain',
    options: { plain: 'Plain', corrected: 'Corrected' },
    control: 'toolbar',
    convention:
      'Textbooks and R’s t.test treat the folds as independent. Weka’s Experimenter corrects for their overlapping training sets.',
  }),
  a: choice({ label: 'Learner A', default: 'tree-3', options: NAMES, implies }),
  b: choice({ label: 'Learner B', default: 'knn-7', options: NAMES, implies }),
  scale: { ...scaleField, implies },
  folds: number({ label: 'Folds', default: 10, min: 2, max: 20, step: 1, implies }),
  repeats: number({ label: 'Repeats', default: 1, min: 1, max: 10, step: 1, implies }),
  sides: choice({
    label: 'Ask whether',
    default: 'two',
    options: { two: 'They differ (two-sided)', one: 'B is better (one-sided)' },
    convention: 'R and SciPy are two-sided unless told otherwise. Some courses ask only whether B is better.',
  }),
  alpha: number({ label: 'Significance level', default: 0.05, min: 0.001, max: 0.2, step: 0.001 }),
  scores: points({ label: 'Your own scores, as A, B', default: [], placeholder: '0.81, 0.84; 0.78, 0.8; …' }),
  seed: seed({ default: 6, implies }),
};

type Params = ParamsOf<typeof params>;

/** Both learners get the very same folds. */
function crossValidated({ data, a, b, scale, folds, repeats, seed }: Params): number[][] {
  if (folds > data.rowCount) refuse(`${data.rowCount} rows cannot fill ${folds} folds. Lower the number of folds.`);
  checkFitCount(data, folds * repeats, 'Lower the number of repeats.');
  const labels = classesOf(data).codes;
  const random = seeded(seed);
  const rounds = range(repeats).flatMap(() => stratifiedFolds(labels, folds, random));
  const accuracies = [a, b].map((key) => {
    const [kind, size] = key.split('-');
    const learner = learnerFor(data, { learner: kind as LearnerChoice['learner'], k: +size, depth: +size, scale });
    return unwatched(crossValidation(learner, labels, rounds)).scores.map(({ accuracy }) => accuracy);
  });
  return zip(...accuracies);
}

function checked({ scores, repeats }: Params) {
  const odd = scores.findIndex((pair) => pair.length !== 2 || pair.some((score) => Math.abs(score) > MAX_SCORE));
  if (odd >= 0) refuse(`Pair ${odd + 1} must be two scores, A’s and B’s. Put a semicolon between pairs.`);
  if (scores.length < 2 || scores.length > MAX_PAIRS) refuse(`Give from 2 to ${MAX_PAIRS} pairs of scores.`);
  if (scores.length % repeats > 0 || scores.length === repeats) {
    refuse(`${scores.length} pairs of scores cannot come from ${repeats} repeats. Change the repeats first.`);
  }
  return scores;
}

function prepare(settings: Params) {
  const { a, b, scores, repeats, variance, sides, alpha } = settings;
  const given = scores.length > 0;
  const pairs = given ? checked(settings) : crossValidated(settings);
  const folds = pairs.length / repeats;
  const overlap = variance === 'corrected' ? overlapOf(folds) : 0;
  return { pairs, folds, overlap, sides, alpha, names: given ? ['A', 'B'] : [`A: ${NAMES[a]}`, `B: ${NAMES[b]}`] };
}

export const model = defineModel({
  params,
  prepare,
  run: (input: ReturnType<typeof prepare>, fine) => pairedTest(input, fine),
  moments: {
    mushrooms: { label: 'Ten folds' },
    corrected: { label: 'Corrected', params: { variance: 'corrected' }, step: 'verdict' },
    repeated: { label: 'Repeated ten times', params: { repeats: 10 }, step: 'verdict' },
    clear: { label: 'A clear winner', params: { a: 'majority', variance: 'corrected' }, step: 'verdict' },
  },
});

export type PairedModel = typeof model;
export type PairedFrame = FrameOf<PairedModel>;

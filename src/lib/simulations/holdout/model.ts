import type { LearnerChoice } from '#lib/algorithms/learners/choice.ts';
import { randomParts } from '#lib/algorithms/learners/folds.ts';
import { holdout } from '#lib/algorithms/learners/holdout.ts';
import { mushrooms } from '#lib/data/mushrooms.ts';
import { numericFeaturesOf } from '#lib/data/table.ts';
import { seeded } from '#lib/math/random.ts';
import { defineModel } from '#lib/simulation/contract.ts';
import type { FrameOf, ParamsOf } from '#lib/simulation/contract.ts';
import { choice, number, refuse, seed, table } from '#lib/simulation/fields.ts';
import { learnerFields } from '#lib/simulation/learner-fields.ts';
import { noise } from './data.ts';

export const SHARE = { min: 5, max: 40, step: 1 };
const NEIGHBOURS = [1, 3, 7, 15, 31];
const DEPTHS = [8, 5, 3, 2, 1];
/** Rows times features. kNN measures every row against every training row, once for each k. */
const MAX_CELLS = 60_000;

const params = {
  data: table({
    builtIn: [mushrooms, noise],
    needs: { features: 'numeric', target: 'class', maxFeatures: 500, minRows: 10, maxRows: 2000, maxClasses: 20 },
  }),
  learner: choice({
    label: 'Learner',
    default: 'knn',
    options: { knn: 'kNN', tree: 'Decision tree' },
    control: 'toolbar',
  }),
  scale: learnerFields().scale,
  validation: number({ label: 'Per cent for validation', default: 20, ...SHARE }),
  test: number({ label: 'Per cent for the test', default: 20, ...SHARE }),
  select: choice({
    label: 'Choose features on',
    default: 'none',
    options: { none: 'Nothing: use them all', training: 'The training set', all: 'All the data (a mistake)' },
  }),
  keep: number({
    label: 'Features to keep',
    default: 20,
    min: 1,
    max: 50,
    step: 1,
    when: { select: ['training', 'all'] },
  }),
  seed: seed({ default: 18 }),
};

function prepare({ data, learner, scale, select, keep, seed, ...shares }: ParamsOf<typeof params>) {
  const featureCount = numericFeaturesOf(data).length;
  const used = select === 'none' ? featureCount : Math.min(keep, featureCount);
  if (used * data.rowCount > MAX_CELLS) {
    refuse(`Tuning would take too long on ${used} features of so many rows. Choose features on the training set.`);
  }
  const sizes = [shares.test, shares.validation].map((share) => Math.round((data.rowCount * share) / 100));
  const [test, validation, training] = randomParts(data.rowCount, sizes, seeded(seed));
  const candidates: LearnerChoice[] =
    learner === 'knn'
      ? NEIGHBOURS.filter((k) => k <= training.length).map((k) => ({ learner, scale, k, depth: 0 }))
      : DEPTHS.map((depth) => ({ learner, scale, k: 0, depth }));
  return { table: data, training, validation, test, candidates, select, keep: used, featureCount, shares };
}

const onNoise = { data: noise, validation: 25, test: 25 };

export const model = defineModel({
  params,
  prepare,
  run: (input: ReturnType<typeof prepare>) => holdout(input),
  moments: {
    mushrooms: { label: 'Three sets' },
    'small-test': { label: 'A tiny test set', params: { test: 5, seed: 19 }, step: 'test' },
    leak: { label: 'Skill in noise', params: { ...onNoise, select: 'all' }, step: 'test' },
    'no-leak': { label: 'The leak closed', params: { ...onNoise, select: 'training' }, step: 'test' },
  },
});

export type HoldoutModel = typeof model;
export type HoldoutFrame = FrameOf<HoldoutModel>;

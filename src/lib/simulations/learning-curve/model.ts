import { learningCurve } from '#lib/algorithms/learners/learning-curve.ts';
import { range } from 'd3-array';
import { axisOf } from '#lib/data/edit.ts';
import { classesOf, numericFeaturesOf, plottedFeatures } from '#lib/data/table.ts';
import { pointAt } from '#lib/math/distance.ts';
import { seeded } from '#lib/math/random.ts';
import { defineModel } from '#lib/simulation/contract.ts';
import type { FrameOf, ParamsOf } from '#lib/simulation/contract.ts';
import { number, seed, table } from '#lib/simulation/fields.ts';
import { learnerFields } from '#lib/simulation/learner-fields.ts';
import { cakes } from './data.ts';

const FIRST_SIZE = 3;

const params = {
  data: table({
    builtIn: [cakes],
    needs: { features: 'numeric', target: 'class', maxFeatures: 30, minRows: 9, maxRows: 2000, maxClasses: 12 },
  }),
  shift: number({ label: 'Test shift, %', default: 0, min: -40, max: 40, step: 5, control: 'toolbar' }),
  seed: seed({ default: 118 }),
  ...learnerFields({ k: 1, depth: 8 }),
};

function prepare({ data, shift, seed, ...choice }: ParamsOf<typeof params>) {
  const features = numericFeaturesOf(data);
  const columns = features.map(({ values }) => values);
  const { codes } = classesOf(data);
  const arrivals = seeded(seed).fork('arrivals').shuffled(range(data.rowCount));
  const unseen = arrivals.splice(0, Math.round(data.rowCount / 3));

  const [across] = plottedFeatures(data);
  const [low, high] = axisOf(features[across]);
  const offset = ((high - low) * shift) / 100;
  const control = { points: unseen.map((row) => pointAt(columns, row)), answers: unseen.map((row) => codes[row]) };
  const exam = { ...control, points: control.points.map((point) => point.with(across, point[across] + offset)) };

  return {
    table: data,
    choice,
    arrivals,
    first: FIRST_SIZE,
    exam,
    control: shift === 0 ? undefined : control,
    offset,
  };
}

export const model = defineModel({
  params,
  prepare,
  run: (input: ReturnType<typeof prepare>, fine) => learningCurve(input, fine),
  moments: {
    cakes: { label: '3 cakes' },
    experienced: { label: '100 cakes', step: 'last' },
    shifted: { label: 'Hot oven', params: { shift: -25 }, step: 'last' },
  },
});

export type LearningCurveModel = typeof model;
export type LearningCurveFrame = FrameOf<LearningCurveModel>;

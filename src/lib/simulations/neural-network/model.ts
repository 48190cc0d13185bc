import { pairs, range, sum } from 'd3-array';
import { randomWeights } from '#lib/algorithms/networks/network.ts';
import type { Weights } from '#lib/algorithms/networks/network.ts';
import { train } from '#lib/algorithms/networks/train.ts';
import { seedlings } from '#lib/data/seedlings.ts';
import type { Point } from '#lib/math/distance.ts';
import { seeded } from '#lib/math/random.ts';
import type { ScalingMethod } from '#lib/math/scaling.ts';
import { counted } from '#lib/narration/words.ts';
import { defineModel } from '#lib/simulation/contract.ts';
import type { FrameOf, ParamsOf } from '#lib/simulation/contract.ts';
import { choice, number, points, refuse, seed, table } from '#lib/simulation/fields.ts';
import { scaleField } from '#lib/simulation/scale-field.ts';
import { positiveField, sidesFor } from '#lib/simulation/sides-fields.ts';
import { fourPoints, spiral, xor } from './data.ts';

/** Changes to single weights in one run: a few seconds' worth. */
const MAX_WORK = 2e8;
export const MAX_UNITS = 8;
const drawAfresh = () => ({ weights: [] });

const params = {
  data: table({
    builtIn: [seedlings, fourPoints, xor, spiral],
    needs: { features: 'numeric', target: 'class', maxFeatures: 30, minRows: 2, maxRows: 10_000, maxClasses: 30 },
  }),
  units: number({
    label: 'Hidden units',
    default: 3,
    min: 0,
    max: MAX_UNITS,
    step: 1,
    control: 'toolbar',
    implies: drawAfresh,
  }),
  layers: number({ label: 'Hidden layers', default: 1, min: 1, max: 2, step: 1, implies: drawAfresh }),
  activation: choice({
    label: 'Activation',
    default: 'tanh',
    options: { tanh: 'tanh', sigmoid: 'Sigmoid', relu: 'ReLU', none: 'None' },
    convention:
      'scikit-learn uses ReLU; R’s nnet and Weka use the sigmoid. Weka and older books minimise squared error, not log loss.',
  }),
  rate: number({ label: 'Learning rate', default: 0.05, min: 0.001, max: 100, step: 0.1, logarithmic: true }),
  epochs: number({ label: 'Epochs', default: 100, min: 1, max: 1000, step: 1 }),
  row: number({ label: 'Row to follow', default: 1, min: 1, max: 10_000, step: 1, maxFor: ({ rowCount }) => rowCount }),
  seed: seed({ default: 3, implies: drawAfresh }),
  weights: points({ label: 'Or type each unit’s weights, bias last', default: [], placeholder: '0.5, 0.4, -0.3; …' }),
  scale: {
    ...scaleField,
    default: 'zScore' as ScalingMethod,
    convention: 'Weka scales the inputs from −1 to 1 unasked; R’s nnet and scikit-learn do not scale.',
  },
  positive: positiveField,
};

function typedWeights(typed: readonly Point[], sizes: number[]): Weights {
  const lengths = pairs(sizes).flatMap(([inputs, units]) => range(units).map(() => inputs + 1));
  if (String(typed.map(({ length }) => length)) !== String(lengths)) {
    refuse(`Type one list of weights for each unit, with ${lengths.join(', ')} numbers in turn, or clear them.`);
  }
  if (typed.flat().some((weight) => Math.abs(weight) > 1000)) refuse('Keep the typed weights between −1000 and 1000.');
  const units = typed.map((unit) => [...unit]);
  return sizes.slice(1).map((size) => units.splice(0, size));
}

function prepare({ data, positive, scale, units, layers, weights, row, ...settings }: ParamsOf<typeof params>) {
  const sides = sidesFor(data, positive, scale);
  const sizes = [sides.scalings.length, ...range(units > 0 ? layers : 0).map(() => units), 1];
  const most = Math.floor(MAX_WORK / data.rowCount / sum(pairs(sizes), ([inputs, size]) => (inputs + 1) * size));
  if (settings.epochs > most) {
    refuse(`With ${counted(data.rowCount, data.noun)} and this many weights, lower the epochs to ${most} or fewer.`);
  }
  const start =
    weights.length > 0 ? typedWeights(weights, sizes) : randomWeights(sizes, seeded(settings.seed).fork('start'));
  // The row may have been removed on the figure.
  return { ...sides, ...settings, scale, sizes, start, row: Math.min(row, data.rowCount) - 1 };
}

export const model = defineModel({
  params,
  prepare,
  run: (input: ReturnType<typeof prepare>, fine: boolean) => train(input, seeded(input.seed).fork('order'), fine),
  moments: {
    seedlings: { label: 'Seedlings' },
    'by-hand': {
      label: 'By hand',
      params: {
        data: fourPoints,
        units: 2,
        activation: 'relu',
        scale: 'none',
        rate: 0.1,
        row: 3,
        // prettier-ignore
        weights: [[0.5, 0.4, -0.3], [-0.6, 0.5, 0.1], [0.8, -1, -0.7]],
      },
      step: 'input',
      grain: 'steps',
    },
    'xor-fails': { label: 'XOR, no hidden layer', params: { data: xor, units: 0, seed: 1 }, step: 'last' },
    xor: { label: 'XOR, two units', params: { data: xor, units: 2, seed: 2 }, step: 'last' },
    'no-activation': { label: 'No activation', params: { activation: 'none' }, step: 'last' },
    stuck: { label: 'A bad start', params: { data: xor, units: 2, seed: 1 }, step: 'last' },
    diverges: { label: 'Rate too high', params: { rate: 30 }, step: 'last' },
    spiral: { label: 'Two layers', params: { data: spiral, units: 6, layers: 2, epochs: 300, seed: 1 }, step: 'last' },
  },
});

export type NetworkModel = typeof model;
export type NetworkFrame = FrameOf<NetworkModel>;

import { max, range, rollup, sum } from 'd3-array';
import { examplesOf } from '#lib/algorithms/neighbours/classifier.ts';
import type { Classifier } from '#lib/algorithms/neighbours/classifier.ts';
import { addDimensions } from '#lib/algorithms/neighbours/dimensions.ts';
import { classesOf, numericColumn, numericFeaturesOf } from '#lib/data/table.ts';
import type { Table } from '#lib/data/table.ts';
import { clamp } from '#lib/math/compare.ts';
import { seeded } from '#lib/math/random.ts';
import { defineModel } from '#lib/simulation/contract.ts';
import type { FrameOf, ParamsOf } from '#lib/simulation/contract.ts';
import { choice, number, refuse, seed, table, toggle } from '#lib/simulation/fields.ts';
import { metricField } from '#lib/simulation/metric-field.ts';
import { scaleField } from '#lib/simulation/scale-field.ts';
import { melons, moreMelons } from './data.ts';

const MAX_TESTS = 100;
/** Gaps to measure in one run: a few seconds' work. */
const MAX_GAPS = 6e8;
/** After this many features one more changes little, so noise comes in batches. */
const ONE_BY_ONE = 10;
const BATCHES = [15, 20, 30, 50, 100];

const testCount = ({ rowCount }: Table) => clamp(Math.round(rowCount / 3), 1, MAX_TESTS);

const params = {
  data: table({
    builtIn: [melons, moreMelons],
    needs: { features: 'numeric', target: 'class', maxFeatures: 60, minRows: 6, maxRows: 2000, maxClasses: 30 },
    implies: () => ({ query: 1 }),
  }),
  noise: number({ label: 'Noise features', default: 98, min: 0, max: 100, step: 1 }),
  singly: toggle({ label: 'Stop at every noise feature', default: false }),
  k: number({ label: 'k', default: 1, min: 1, max: 25, step: 1, control: 'toolbar' }),
  bins: number({ label: 'Parts to cut a feature into', default: 3, min: 2, max: 10, step: 1 }),
  query: number({
    label: 'The query, among the tests',
    default: 1,
    min: 1,
    max: MAX_TESTS,
    step: 1,
    maxFor: testCount,
  }),
  panel: choice({
    label: 'Picture',
    default: 'auto',
    options: { auto: 'Follow the caption', cells: 'The cells', distances: 'The distances', accuracy: 'The tests' },
  }),
  seed: seed({ default: 190 }),
  metric: metricField,
  scale: { ...scaleField, default: 'minMax' as typeof scaleField.default },
};

function prepare({ data, noise, singly, k, bins, query, panel, seed, metric, scale }: ParamsOf<typeof params>) {
  const own = numericFeaturesOf(data);
  const noises = range(1, noise + 1).map((index) => {
    const random = seeded(seed).fork('noise', index);
    return numericColumn(
      `noise ${index}`,
      range(data.rowCount).map(() => random.next()),
    );
  });
  const features = [...own, ...noises];

  const shuffled = seeded(seed).fork('split').shuffled(range(data.rowCount));
  const [held, training] = [shuffled.slice(0, testCount(data)), shuffled.slice(testCount(data)).sort((a, b) => a - b)];
  if (k > training.length)
    refuse(`Only ${training.length} ${data.noun[1]} are stored, so k is at most ${training.length}.`);
  if (query > held.length) refuse(`There are ${held.length} tests, so the query is at most ${held.length}.`);

  const dimensions = range(1, features.length + 1).filter(
    (d) => singly || d <= Math.max(ONE_BY_ONE, own.length + 1) || BATCHES.includes(d) || d === features.length,
  );
  if (held.length * training.length * sum(dimensions) > MAX_GAPS)
    refuse('That is too many distances to measure. Use fewer noise features, or do not stop at every one.');

  const examples = examplesOf({ ...data, columns: [...data.columns, ...noises] }, scale, training);
  const classifier: Classifier = { ...examples, k, metric, weights: 'uniform', ties: 'nearest' };
  const { codes } = classesOf(data);
  const answers = Int32Array.from(held, (row) => codes[row]);
  return {
    classifier,
    tests: features.map(({ values }) => Float64Array.from(held, (row) => values[row])),
    answers,
    query: query - 1,
    panel,
    bins,
    dimensions,
    names: features.map(({ name }) => name),
    own: own.length,
    noun: data.noun,
    /** The accuracy of always giving the class that is commonest among the tests. */
    baseline: max(rollup(answers, ({ length }) => length, Number).values())! / held.length,
  };
}

export const model = defineModel({
  params,
  prepare,
  run: (input: ReturnType<typeof prepare>, fine) => addDimensions(input, fine),
  moments: {
    melons: { label: 'One by one' },
    empty: { label: 'Empty cells', step: 'add.6' },
    'equally-far': { label: '100 features', step: 'add.100' },
    'more-data': { label: 'More data', params: { data: moreMelons }, step: 'add.100' },
    weights: { label: 'Weights', step: 'weighted' },
  },
});

export type CurseModel = typeof model;
export type CurseFrame = FrameOf<CurseModel>;
export type CurseInput = CurseFrame['input'];

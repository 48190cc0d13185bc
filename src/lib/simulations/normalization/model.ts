import { normalize } from '#lib/algorithms/preparation/normalize.ts';
import type { Normalizer, NormalizeStep } from '#lib/algorithms/preparation/normalize.ts';
import { updateRow } from '#lib/data/edit.ts';
import { makeTable, numericColumn, numericFeaturesOf } from '#lib/data/table.ts';
import { vans, withColumns } from '#lib/data/vans.ts';
import type { Columns } from '#lib/math/distance.ts';
import { defineModel } from '#lib/simulation/contract.ts';
import type { ParamsOf } from '#lib/simulation/contract.ts';
import { choice, number, refuse, table } from '#lib/simulation/fields.ts';
import type { Trace } from '#lib/trace/step.ts';

const MAX_ROWS = 20_000;

const priceAndAge = withColumns(vans, { id: 'vans', features: ['price (£)', 'age (years)'] });
const slipped = updateRow(priceAndAge, 9, { 'price (£)': 980_000 });
const extraZero = { ...slipped, id: 'extra-zero', title: 'Vans, with one price mistyped' };
const threeVans = makeTable([numericColumn('berths', [2, 4, 6]), numericColumn('age (years)', [7, 7, 7])], {
  id: 'three-vans',
  title: 'Three vans',
  noun: vans.noun,
});

const end = { min: -1000, max: 1000, step: 0.5, when: { method: ['minMax'] } };

const params = {
  data: table({
    builtIn: [priceAndAge, extraZero, threeVans],
    needs: { features: 'numeric', target: 'none', maxFeatures: 30, minRows: 2, maxRows: MAX_ROWS },
  }),
  method: choice({
    label: 'Method',
    default: 'minMax',
    options: { minMax: 'Min-max', zScore: 'Z-score', decimal: 'Decimal scaling' },
    control: 'toolbar',
  }),
  low: number({ label: 'New minimum', default: 0, ...end }),
  high: number({ label: 'New maximum', default: 1, ...end }),
  divisor: choice({
    label: 'The variance divides by',
    default: 'sample',
    options: { sample: 'n − 1', population: 'n' },
    when: { method: ['zScore'] },
    convention: 'R’s scale and Weka’s Standardize divide by n − 1. scikit-learn’s StandardScaler divides by n.',
  }),
  follow: number({ label: 'Follow row', default: 5, min: 1, max: MAX_ROWS, step: 1, maxFor: (data) => data.rowCount }),
};

function prepare({ data, method, low, high, divisor, follow }: ParamsOf<typeof params>) {
  if (method === 'minMax' && low >= high) refuse('The new minimum must be less than the new maximum.');
  const normalizer: Normalizer = {
    method: method === 'zScore' && divisor === 'population' ? 'zScorePopulation' : method,
    onto: [low, high],
  };
  const features = numericFeaturesOf(data);
  return { table: data, features, ...normalizer, query: Math.min(follow, data.rowCount) - 1 };
}

type Steps = NormalizeStep | { kind: 'start'; id: string };

function* run(input: ReturnType<typeof prepare>, fine: boolean): Trace<Steps, Columns> {
  yield { kind: 'start', id: 'start' };
  const columns = input.features.map(({ values }) => values);
  return yield* normalize(columns, input, input.query, fine);
}

export const model = defineModel({
  params,
  prepare,
  run,
  moments: {
    vans: { label: 'Price and age' },
    'one-value': { label: '£73,600', step: 'value.1.5', grain: 'steps' },
    neighbour: { label: 'New nearest', step: 'nearest.after' },
    'z-score': { label: 'Z-scores', params: { method: 'zScore' }, step: 'scale.2' },
    decimal: { label: 'Decimal scaling', params: { method: 'decimal' }, step: 'scale.2' },
    outlier: { label: 'An extra zero', params: { data: extraZero }, step: 'scale.2' },
    'no-spread': { label: 'No spread', params: { data: threeVans, method: 'zScore', follow: 3 }, step: 'scale.2' },
  },
});

export type NormalizationModel = typeof model;

import { group, max, sum } from 'd3-array';
import { completeRows, correlate, relateAll } from '#lib/algorithms/statistics/correlation.ts';
import { numericColumn, numericFeaturesOf, plottedFeatures } from '#lib/data/table.ts';
import type { Table } from '#lib/data/table.ts';
import { ranksOf } from '#lib/math/ranks.ts';
import { defineModel } from '#lib/simulation/contract.ts';
import type { FrameOf, ParamsOf } from '#lib/simulation/contract.ts';
import { choice, indexOfName, name, refuse, table } from '#lib/simulation/fields.ts';
import { bills, festival, fiveDays, kiosk, ratings } from './data.ts';
import { spotsOf } from './spots.ts';

/** A plot is overplotted when it shows fewer marks than this share of its rows. */
const VISIBLE_SHARE = 0.5;

/** The feature that the table plots on this axis comes first. */
function namesFor(data: Table, axis: 0 | 1): string[] {
  const names = numericFeaturesOf(data).map((column) => column.name);
  const first = plottedFeatures(data)[axis] ?? 0;
  return [...names.slice(first), ...names.slice(0, first)];
}

const params = {
  data: table({
    builtIn: [kiosk, fiveDays, bills, festival, ratings],
    needs: {
      features: 'numeric',
      target: 'none',
      minFeatures: 2,
      maxFeatures: 14,
      minRows: 2,
      maxRows: 10_000,
      gaps: true,
    },
  }),
  x: name({ label: 'Across', default: '', namesIn: (data) => namesFor(data, 0) }),
  y: name({ label: 'Up', default: '', namesIn: (data) => namesFor(data, 1), control: 'toolbar' }),
  method: choice({
    label: 'Correlate',
    default: 'pearson',
    options: { pearson: 'Values: Pearson', spearman: 'Ranks: Spearman' },
  }),
  divisor: choice({
    label: 'The covariance divides by',
    default: 'sample',
    options: { sample: 'n − 1', population: 'n' },
    convention:
      'R, pandas and NumPy’s cov divide by n − 1. scikit-learn’s EmpiricalCovariance divides by n. The correlation is the same either way.',
  }),
};

function prepare({ data, x, y, method, divisor }: ParamsOf<typeof params>) {
  const features = numericFeaturesOf(data);
  const rows = completeRows(features.map(({ values }) => values));
  if (rows.length < 2) refuse('Fewer than two rows have a value for every feature. Ignore the emptiest column.');
  const raw = features.map((column) => ({ ...column, values: Float64Array.from(rows, (row) => column.values[row]) }));
  const huge = raw.find(({ values }) => values.some((value) => Math.abs(value) > 1e100));
  if (huge) refuse(`“${huge.name}” has values too large to multiply. Give it in a larger unit.`);
  const ranked = method === 'spearman';
  const columns = ranked ? raw.map((column) => numericColumn(column.name, ranksOf(column.values))) : raw;
  const pair = ([0, 1] as const).map((axis) => {
    const names = namesFor(data, axis);
    const wanted = names[indexOfName(names, [x, y][axis])];
    return features.findIndex((column) => column.name === wanted);
  });
  return { table: data, rows, raw, columns, pair, x: columns[pair[0]], y: columns[pair[1]], ranked, divisor };
}

function* run({ rows, raw, columns, pair, x, y, ranked, divisor }: ReturnType<typeof prepare>, fine: boolean) {
  yield { kind: 'scatter' as const, id: 'scatter' };
  if (ranked) yield { kind: 'ranks' as const, id: 'ranks' };

  const [xs, ys] = pair.map((feature) => raw[feature].values);
  const stacks = group(ys, (_, row) => xs[row]).values();
  const distinct = sum(stacks, (stack) => (stack.length > 1 ? new Set(stack).size : 1));
  if (distinct < VISIBLE_SHARE * rows.length) yield { kind: 'jitter' as const, id: 'jitter', distinct };
  const spots = spotsOf(x.values, y.values);
  if (spots.length < VISIBLE_SHARE * rows.length) {
    yield { kind: 'density' as const, id: 'density', spots, most: max(spots, ({ count }) => count)! };
  }

  const relation = yield* correlate(x.values, y.values, divisor, fine);
  const matrix = relateAll(
    columns.map(({ values }) => values),
    divisor,
  );
  yield { kind: 'matrix' as const, id: 'matrix' };
  return { ...relation, matrix };
}

export const model = defineModel({
  params,
  prepare,
  run,
  moments: {
    kiosk: { label: 'The kiosk' },
    'by-hand': { label: 'By hand', params: { data: fiveDays }, step: 'means', grain: 'steps' },
    parabola: { label: 'A parabola', params: { data: bills }, step: 'sum' },
    outlier: { label: 'One outlier', params: { data: festival }, step: 'sum' },
    overplotted: { label: 'Overplotting', params: { data: ratings } },
  },
});

export type CovarianceModel = typeof model;
export type CovarianceFrame = FrameOf<CovarianceModel>;

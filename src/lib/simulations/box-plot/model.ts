import { quantileOf } from '#lib/algorithms/statistics/quantiles.ts';
import type { Quantile } from '#lib/algorithms/statistics/quantiles.ts';
import { boxPlotOf, spreadOf } from '#lib/algorithms/statistics/summary.ts';
import type { BoxPlot } from '#lib/algorithms/statistics/summary.ts';
import { asNominal, cellAt } from '#lib/data/table.ts';
import type { Column, Table } from '#lib/data/table.ts';
import { defineModel } from '#lib/simulation/contract.ts';
import type { FrameOf, ParamsOf } from '#lib/simulation/contract.ts';
import { choice, indexOfName, name, number, table } from '#lib/simulation/fields.ts';
import { columnField, oneColumnNeeds, sortedColumn } from '#lib/simulation/one-column.ts';
import type { Trace } from '#lib/trace/step.ts';
import { lateTrain, office, sixWalks, team } from './data.ts';

const MAX_GROUPS = 12;
/** Up to this many values, each has a step for its deviation. */
const MAX_DEVIATIONS = 40;
const NO_GROUPS = '(nothing)';

function canGroup(column: Column): boolean {
  if (column.role !== 'feature' && column.role !== 'target') return false;
  const seen = new Set<string | number>();
  for (const value of column.type === 'numeric' ? column.values : column.levels) {
    if (!Number.isNaN(value) && seen.add(value).size > MAX_GROUPS) return false;
  }
  return seen.size > 1;
}

/** Categories are the default; numbers that may be codes are offered after them. */
function groupingsIn({ columns }: Table): string[] {
  const named = (type: Column['type']) =>
    columns.filter((column) => column.type === type && canGroup(column)).map((column) => column.name);
  return [...named('nominal'), NO_GROUPS, ...named('numeric')];
}

const params = {
  data: table({ builtIn: [team, lateTrain, office, sixWalks], needs: { ...oneColumnNeeds, features: 'any' } }),
  column: columnField,
  by: name({ label: 'Subgroups by', default: '', namesIn: groupingsIn }),
  quartiles: choice({
    label: 'Quartiles',
    default: 'halves',
    options: { halves: 'By halves', hinges: 'Tukey’s hinges', interpolate: 'Interpolated' },
    control: 'toolbar',
    convention:
      'Most textbooks take the median of each half, leaving out an odd middle value. R’s boxplot keeps it in both halves. R’s quantile, NumPy and spreadsheets interpolate.',
  }),
  divisor: choice({
    label: 'The variance divides by',
    default: 'sample',
    options: { sample: 'n − 1', population: 'n' },
    convention: 'R, Weka and pandas divide by n − 1. NumPy divides by n.',
  }),
  percentile: number({ label: 'Percentile', default: 90, min: 0, max: 100, step: 1 }),
};

function prepare({ data, column, by, ...settings }: ParamsOf<typeof params>) {
  const sample = sortedColumn(data, column);
  const groupings = groupingsIn(data);
  const grouping = data.columns.find((each) => each.name === groupings[indexOfName(groupings, by)]);
  const categories = grouping && asNominal(grouping);
  const groups = (categories ? [...categories.levels, null] : [])
    .map((level) => ({
      name: level ?? '(missing)',
      rows: sample.rows.filter((row) => cellAt(categories!, row) === level),
    }))
    .filter(({ rows }) => rows.length > 0);
  return { ...sample, ...settings, by: grouping?.name ?? '', groups };
}

type Steps = { id: string } & (
  | { kind: 'start' }
  | { kind: 'sort'; min: number; max: number; range: number }
  | ({ kind: 'median' } & Quantile)
  | ({ kind: 'quartile'; which: 1 | 3 } & Quantile)
  | { kind: 'box'; iqr: number }
  | { kind: 'fences'; low: number; high: number }
  | { kind: 'whiskers'; low: number; high: number; outliers: number[] }
  | ({ kind: 'percentile' } & Quantile)
  | { kind: 'mean'; total: number; mean: number }
  | { kind: 'deviation'; fine: true; index: number; square: number }
  | { kind: 'variance'; squares: number; over: number; variance: number }
  | { kind: 'sd'; sd: number }
  | { kind: 'groups'; modes: number[]; count: number; frequency: number }
  | { kind: 'compare'; plots: BoxPlot[] }
);

function* run(input: ReturnType<typeof prepare>, fine: boolean): Trace<Steps, BoxPlot & ReturnType<typeof spreadOf>> {
  const { sorted, rows, column, groups, quartiles } = input;
  const [min, max] = [sorted[0], sorted[sorted.length - 1]];
  yield { kind: 'start', id: 'start' };
  yield { kind: 'sort', id: 'sort', min, max, range: max - min };

  const plot = boxPlotOf(sorted, quartiles);
  yield { kind: 'median', id: 'median', ...plot.median };
  yield { kind: 'quartile', id: 'quartile.1', which: 1, ...plot.q1 };
  yield { kind: 'quartile', id: 'quartile.3', which: 3, ...plot.q3 };
  yield { kind: 'box', id: 'box', iqr: plot.iqr };
  yield { kind: 'fences', id: 'fences', low: plot.fences[0], high: plot.fences[1] };
  const outliers = plot.outliers.map((index) => rows[index]);
  yield { kind: 'whiskers', id: 'whiskers', low: plot.whiskers[0], high: plot.whiskers[1], outliers };
  yield { kind: 'percentile', id: 'percentile', ...quantileOf(sorted, input.percentile / 100) };

  const spread = spreadOf(sorted, input.divisor);
  const { total, mean, squares, over, variance, sd } = spread;
  yield { kind: 'mean', id: 'mean', total, mean };
  for (let index = 0; fine && sorted.length <= MAX_DEVIATIONS && index < sorted.length; index++) {
    yield { kind: 'deviation', id: `deviation.${index + 1}`, fine: true, index, square: (sorted[index] - mean) ** 2 };
  }
  yield { kind: 'variance', id: 'variance', squares, over, variance };
  yield { kind: 'sd', id: 'sd', sd };

  if (groups.length > 0) {
    const count = Math.max(...groups.map((group) => group.rows.length));
    const modes = [...groups.keys()].filter((group) => groups[group].rows.length === count);
    yield { kind: 'groups', id: 'groups', modes, count, frequency: count / rows.length };
    const values = groups.map((group) => Float64Array.from(group.rows, (row) => column.values[row]));
    yield { kind: 'compare', id: 'compare', plots: values.map((each) => boxPlotOf(each, quartiles)) };
  }
  return { ...plot, ...spread };
}

export const model = defineModel({
  params,
  prepare,
  run,
  moments: {
    team: { label: 'Eleven journeys' },
    outlier: { label: 'One late train', params: { data: lateTrain }, step: 'mean' },
    subgroups: { label: 'Bike, bus or train', params: { data: office }, step: 'compare' },
    conventions: { label: 'Whose quartiles?', params: { data: sixWalks, quartiles: 'interpolate' }, step: 'whiskers' },
  },
});

export type BoxPlotModel = typeof model;
export type BoxPlotFrame = FrameOf<BoxPlotModel>;

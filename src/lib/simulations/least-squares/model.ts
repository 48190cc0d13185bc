import { extent, tickStep } from 'd3-array';
import { holdFixed } from '#lib/algorithms/regression/hold-fixed.ts';
import { leaveOneOut, simpleRegression, straightOf } from '#lib/algorithms/regression/simple.ts';
import type { CheckStep, Misses, SimpleFit, SimpleStep, Straight } from '#lib/algorithms/regression/simple.ts';
import { termsOf } from '#lib/algorithms/regression/terms.ts';
import { axisOf } from '#lib/data/edit.ts';
import { featuresOf, numericColumn, numericFeaturesOf } from '#lib/data/table.ts';
import type { NumericColumn, Table } from '#lib/data/table.ts';
import { isTied } from '#lib/math/compare.ts';
import { fitLine } from '#lib/math/line.ts';
import { defineModel } from '#lib/simulation/contract.ts';
import type { FrameOf, ParamsOf } from '#lib/simulation/contract.ts';
import { indexOfName, name, points, refuse, table, toggle } from '#lib/simulation/fields.ts';
import { linearTerms, numberTargetOf } from '#lib/simulation/regression-input.ts';
import type { Trace } from '#lib/trace/step.ts';
import { beach, deliveries, fuel, motorway, orders } from './data.ts';

const MAX_TERMS = 60;
const guessAfresh = () => ({ line: [], query: [] });
const varies = ({ values }: { values: Float64Array }) => !isTied(...(extent(values) as [number, number]));

/** Numbers come first, since they make the better picture; then the 0/1 columns of features with few categories. */
function predictorsIn(data: Table) {
  const few = featuresOf(data).filter((column) => column.type === 'nominal' && column.levels.length <= MAX_TERMS);
  const indicators = termsOf(few).map((term) => numericColumn(term.name, term.values));
  return [...numericFeaturesOf(data), ...indicators].filter(varies);
}

const params = {
  data: table({
    builtIn: [deliveries, orders, motorway, fuel, beach],
    needs: { features: 'any', target: 'number', maxFeatures: 30, minRows: 3, maxRows: 10_000 },
    implies: guessAfresh,
  }),
  predictor: name({
    label: 'Predictor',
    default: '',
    namesIn: (data) => predictorsIn(data).map((column) => column.name),
    implies: guessAfresh,
  }),
  hold: toggle({ label: 'Hold the other features fixed', default: false, implies: guessAfresh }),
  line: points({ label: 'Your line: intercept, slope', default: [], placeholder: '12, 2.5' }),
  query: points({ label: 'Predict at', default: [], placeholder: '8' }),
};

/** A line in round numbers, with its height at `x` as near to `y` as they allow. */
export function roundLine(slope: number, [x, y]: readonly [number, number], unit: number, digits: number) {
  const rounded = +slope.toPrecision(digits);
  return [+(Math.round((y - rounded * x) / unit) * unit).toPrecision(12) + 0, rounded + 0];
}

/** A line that is plausible, but visibly too high and too flat for most data. */
function firstGuess(x: NumericColumn, y: NumericColumn): number[] {
  const { centre, xx, yy } = fitLine(x.values, y.values);
  const through = [centre[0], centre[1] + Math.sqrt(yy / y.values.length) / 2] as const;
  return roundLine(Math.sqrt(yy / xx) / 3, through, tickStep(...axisOf(y), 40), 1);
}

function prepare({ data, predictor, hold, line, query }: ParamsOf<typeof params>) {
  const predictors = predictorsIn(data);
  if (predictors.length === 0) refuse('No feature varies from row to row, so there is no slope to find.');
  if (line.length > 1 || line.some(({ length }) => length !== 2)) {
    refuse('Give your line as two numbers: its intercept and its slope.');
  }
  const names = predictors.map((column) => column.name);
  const raw = { x: predictors[indexOfName(names, predictor)], y: numberTargetOf(data) };
  const held = hold ? linearTerms(data, MAX_TERMS).filter((term) => term.name !== raw.x.name) : [];
  let { x, y } = raw;
  if (held.length > 0) {
    const others = held.map(({ values }) => values);
    const { xs, ys } = holdFixed(others, x.values, y.values);
    [x, y] = [numericColumn(x.name, xs), numericColumn(y.name, ys)];
    if (!varies(x)) {
      refuse(
        `“${x.name}” is collinear: the other features predict it exactly, so it has no slope of its own. Ignore one of them, or do not hold them fixed.`,
      );
    }
  }
  const [intercept, slope] = line[0] ?? firstGuess(x, y);
  if (Math.max(Math.abs(intercept), Math.abs(slope)) > 1e30) refuse('Your line is too steep or too far away to draw.');
  return { table: data, raw, held, x, y, guess: { intercept, slope }, query: query.flat().at(0) };
}

type Steps = SimpleStep | CheckStep | { kind: 'alone'; id: string; line: Straight } | { kind: 'hold'; id: string };

function* run(input: ReturnType<typeof prepare>, fine: boolean): Trace<Steps, SimpleFit & { unseen?: Misses }> {
  const { raw, held, x, y, guess } = input;
  if (held.length > 0) {
    yield { kind: 'alone', id: 'alone', line: straightOf(fitLine(raw.x.values, raw.y.values)) };
    yield { kind: 'hold', id: 'hold' };
  }
  const fit = yield* simpleRegression(x.values, y.values, guess, fine);
  // Every row helped to adjust the others, so none of them could be left out honestly.
  if (held.length > 0) return fit;
  return { ...fit, unseen: yield* leaveOneOut(x.values, y.values, fit, fine) };
}

export const model = defineModel({
  params,
  prepare,
  run,
  moments: {
    deliveries: { label: 'Deliveries' },
    'by-hand': { label: 'By hand', params: { data: orders }, grain: 'steps' },
    leverage: { label: 'High leverage', params: { data: motorway }, step: 'leverage' },
    curve: { label: 'A curve', params: { data: fuel }, step: 'r-squared' },
    'hidden-cause': { label: 'A hidden cause', params: { data: beach, hold: true } },
  },
});

export type LineModel = typeof model;
export type LineFrame = FrameOf<LineModel>;

import { range } from 'd3-array';
import { leaveOneOut, stratifiedFolds } from '#lib/algorithms/learners/folds.ts';
import { gains, ranked, takeInTurn, topOfTree } from '#lib/algorithms/selection/filters.ts';
import type { FilterStep } from '#lib/algorithms/selection/filters.ts';
import { relief } from '#lib/algorithms/selection/relief.ts';
import type { ReliefStep } from '#lib/algorithms/selection/relief.ts';
import { climb, trialOf } from '#lib/algorithms/selection/wrapper.ts';
import type { Trial, WrapperStep } from '#lib/algorithms/selection/wrapper.ts';
import { classesOf, numericFeaturesOf } from '#lib/data/table.ts';
import type { Itemset } from '#lib/math/itemsets.ts';
import { seeded } from '#lib/math/random.ts';
import { defineModel } from '#lib/simulation/contract.ts';
import type { ParamsOf } from '#lib/simulation/contract.ts';
import { choice, number, table } from '#lib/simulation/fields.ts';
import { learnerFields } from '#lib/simulation/learner-fields.ts';
import type { Trace } from '#lib/trace/step.ts';
import { engines, unpriced } from './data.ts';

const [MAX_FEATURES, MAX_LEFT_OUT, FOLDS] = [12, 30, 5];

const params = {
  data: table({
    builtIn: [unpriced, engines],
    needs: {
      features: 'numeric',
      target: 'class',
      maxFeatures: MAX_FEATURES,
      minRows: 4,
      maxRows: 1000,
      maxClasses: 12,
    },
  }),
  method: choice({
    label: 'Method',
    default: 'ranking',
    options: {
      ranking: 'Filter: ranking',
      recursive: 'Filter: recursive',
      tree: 'Filter: top of a tree',
      relief: 'Filter: Relief',
      forward: 'Wrapper: forward',
      backward: 'Wrapper: back',
    },
    control: 'toolbar',
    convention:
      'Relief here visits every row, with one hit, one miss and absolute gaps. The original samples rows and squares the gaps; Weka’s ReliefF averages ten neighbours.',
  }),
  keep: number({
    label: 'Features to keep',
    default: 2,
    min: 1,
    max: MAX_FEATURES,
    step: 1,
    maxFor: (data) => numericFeaturesOf(data).length,
    when: { method: ['ranking', 'recursive', 'relief'] },
  }),
  levels: number({
    label: 'Levels of the filter’s tree',
    default: 2,
    min: 1,
    max: 4,
    step: 1,
    when: { method: ['recursive', 'tree'] },
  }),
  ...learnerFields({ scale: 'minMax' }),
  own: number({
    label: 'Your own subset, a bit for each feature',
    default: 0,
    min: 0,
    max: 2 ** MAX_FEATURES - 1,
    step: 1,
    control: 'none',
  }),
};

const withoutUnit = (name: string) => name.replace(/(?<=\S) \([^()]*\)$/, '');

function prepare({ data, method, keep, levels, own, ...learner }: ParamsOf<typeof params>) {
  const [features, classes] = [numericFeaturesOf(data), classesOf(data)];
  const brief = features.map(({ name }) => withoutUnit(name));
  const names = new Set(brief).size === brief.length ? brief : features.map(({ name }) => name);
  return {
    table: data,
    features,
    items: names.map((name) => ({ name })),
    classes,
    method,
    keep: Math.min(keep, features.length),
    levels,
    learner,
    folds:
      data.rowCount <= MAX_LEFT_OUT ? leaveOneOut(data.rowCount) : stratifiedFolds(classes.codes, FOLDS, seeded(1)),
    own: range(features.length).filter((feature) => (own >> feature) & 1),
  };
}

type Input = ReturnType<typeof prepare>;
type Steps =
  | FilterStep
  | ReliefStep
  | WrapperStep
  | ({ id: string } & (
      | { kind: 'start' }
      | { kind: 'rank'; order: number[]; scores: number[] }
      | { kind: 'select'; order: number[]; subset: Itemset }
      | { kind: 'verdict'; trial: Trial; all: Trial }
      | { kind: 'own'; trial: Trial }
    ));

function* filter({ method, features, classes, levels, keep }: Input, fine: boolean): Trace<Steps, Itemset> {
  let order: number[];
  if (method === 'tree') order = yield* topOfTree(features, classes, levels);
  else if (method === 'recursive') order = yield* takeInTurn(features, classes, levels);
  else {
    const columns = features.map(({ values }) => values);
    const scores = method === 'relief' ? yield* relief(columns, classes.codes, fine) : yield* gains(features, classes);
    order = ranked(scores);
    yield { kind: 'rank', id: 'rank', order, scores };
  }
  const subset = order.slice(0, method === 'tree' ? undefined : keep).sort((a, b) => a - b);
  yield { kind: 'select', id: 'select', order, subset };
  return subset;
}

function* run(input: Input, fine: boolean): Trace<Steps, Itemset> {
  const { method, features, own } = input;
  const test = (subset: Itemset) => trialOf(input.table, input.learner, input.folds, subset);
  yield { kind: 'start', id: 'start' };
  const isWrapper = method === 'forward' || method === 'backward';
  const subset = isWrapper ? yield* climb(features.length, method, test) : yield* filter(input, fine);
  yield { kind: 'verdict', id: 'verdict', trial: test(subset), all: test(range(features.length)) };
  if (own.length > 0) yield { kind: 'own', id: 'own', trial: test(own) };
  return subset;
}

export const model = defineModel({
  params,
  prepare,
  run,
  moments: {
    ranking: { label: 'Rank the features' },
    copies: { label: 'The filter takes two copies', step: 'verdict' },
    tree: { label: 'The top of a tree', params: { method: 'tree' }, step: 'node.2' },
    recursive: { label: 'Take one and repeat', params: { method: 'recursive' }, step: 'round.1' },
    relief: { label: 'Relief', params: { method: 'relief' }, step: 'visit.1' },
    forward: { label: 'A wrapper takes no copy', params: { method: 'forward' }, step: 'verdict' },
    backward: { label: 'Backward', params: { method: 'backward' }, step: 'halt' },
    together: { label: 'Useful only together', params: { data: engines, method: 'forward' }, step: 'halt' },
    pair: { label: 'Backward finds the pair', params: { data: engines, method: 'backward' }, step: 'halt' },
  },
});

export type SelectionModel = typeof model;

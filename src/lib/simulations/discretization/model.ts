import { chiMerge } from '#lib/algorithms/discretization/chi-merge.ts';
import type { MergeStep } from '#lib/algorithms/discretization/chi-merge.ts';
import { lineOf, scoreBins } from '#lib/algorithms/discretization/line.ts';
import type { Edge } from '#lib/algorithms/discretization/line.ts';
import { mdlCuts } from '#lib/algorithms/discretization/mdl.ts';
import type { MdlStep } from '#lib/algorithms/discretization/mdl.ts';
import { equalCuts } from '#lib/algorithms/discretization/unsupervised.ts';
import type { EqualStep } from '#lib/algorithms/discretization/unsupervised.ts';
import type { SplitScore } from '#lib/algorithms/trees/split-score.ts';
import { classesOf, makeTable, nominalColumn, numericColumn, numericFeaturesOf } from '#lib/data/table.ts';
import type { Table } from '#lib/data/table.ts';
import { vans, withColumns } from '#lib/data/vans.ts';
import { defineModel } from '#lib/simulation/contract.ts';
import type { ParamsOf } from '#lib/simulation/contract.ts';
import { choice, indexOfName, name, number, table } from '#lib/simulation/fields.ts';
import { unwatched } from '#lib/trace/step.ts';
import type { Trace } from '#lib/trace/step.ts';

export const METHODS = { width: 'Equal width', frequency: 'Equal frequency', entropy: 'Entropy', merge: 'ChiMerge' };
export type Method = keyof typeof METHODS;

const features = ['price (£)', 'miles (1000s)', 'length (m)', 'weight (t)'];
const sales = withColumns(vans, { id: 'vans', features, target: 'sale' });
const sixVans = makeTable(
  [
    numericColumn('owners', [1, 1, 1, 1, 2, 3]),
    nominalColumn('sale', ['quick', 'quick', 'quick', 'slow', 'slow', 'slow'], { role: 'target' }),
  ],
  { id: 'six-vans', title: 'Six vans and their owners', noun: vans.noun },
);

const namesIn = (data: Table) => numericFeaturesOf(data).map((column) => column.name);
const unsupervised = { method: ['width', 'frequency'] };

const params = {
  data: table({
    builtIn: [sales, sixVans],
    needs: { features: 'numeric', target: 'class', maxFeatures: 100, minRows: 2, maxRows: 10_000, maxClasses: 12 },
  }),
  method: choice({ label: 'Method', default: 'width', options: METHODS, control: 'toolbar' }),
  feature: name({ label: 'Feature', default: '', namesIn }),
  bins: number({ label: 'Bins', default: 3, min: 2, max: 10, step: 1, when: unsupervised }),
  closed: choice({
    label: 'A value on a cut goes',
    default: 'right',
    options: { right: 'To the lower bin: (a, b]', left: 'To the upper bin: [a, b)' },
    when: unsupervised,
    convention: 'R’s cut, pandas and Weka put it in the lower bin. NumPy and scikit-learn put it in the upper.',
  }),
  significance: number({
    label: 'Significance level',
    default: 0.05,
    min: 0.01,
    max: 0.5,
    step: 0.01,
    when: { method: ['merge'] },
    convention: 'Here a class that neither bin has adds nothing to χ². Some programs adjust small counts instead.',
  }),
};

function prepare({ data, feature, ...settings }: ParamsOf<typeof params>) {
  const column = numericFeaturesOf(data)[indexOfName(namesIn(data), feature)];
  const classes = classesOf(data);
  return { table: data, column, classes, line: lineOf(column.values, classes), ...settings };
}

type Input = ReturnType<typeof prepare>;
type CutStep = EqualStep | MdlStep | MergeStep;

function cutsBy(method: Method, { line, bins, closed, significance }: Input): Trace<CutStep, Edge[]> {
  if (method === 'entropy') return mdlCuts(line);
  return method === 'merge' ? chiMerge(line, significance) : equalCuts(line, method, bins, closed);
}

type Steps =
  | CutStep
  | { kind: 'start'; id: string }
  | { kind: 'kept'; id: string; score: SplitScore }
  | { kind: 'compare'; id: string; methods: { method: Method; cuts: Edge[]; kept: number }[] };

function* run(input: Input): Trace<Steps, Edge[]> {
  yield { kind: 'start', id: 'start' };
  const cuts = yield* cutsBy(input.method, input);
  yield { kind: 'kept', id: 'kept', score: scoreBins(input.line, cuts) };
  const methods = (Object.keys(METHODS) as Method[]).map((method) => {
    const own = method === input.method ? cuts : unwatched(cutsBy(method, input));
    return { method, cuts: own, kept: scoreBins(input.line, own).gain };
  });
  yield { kind: 'compare', id: 'compare', methods };
  return cuts;
}

export const model = defineModel({
  params,
  prepare,
  run,
  moments: {
    prices: { label: 'Three price bands' },
    frequency: { label: 'Equal frequency', params: { method: 'frequency' }, step: 'kept' },
    ties: { label: 'Equal values', params: { data: sixVans, method: 'frequency' }, step: 'cut.1' },
    supervised: { label: 'Supervised cuts keep more', params: { method: 'entropy' }, step: 'compare' },
    refused: { label: 'A cut that does not pay', params: { method: 'entropy', feature: features[1] }, step: 'judge.2' },
    merging: { label: 'ChiMerge', params: { method: 'merge', feature: features[1] }, step: 'join' },
  },
});

export type DiscretizationModel = typeof model;

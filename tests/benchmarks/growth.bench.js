// Times every model, reading and searching at one size and at ten times that. None may grow faster than its job needs.
// `ONLY=knn,reading,search` narrows it, and `FEATURES=30` widens the tables from four features.
import { readdirSync, readFileSync } from 'node:fs';
import { range } from 'd3-array';
import { readSource } from '#lib/data/read/read.ts';
import { reviewDraft } from '#lib/data/read/review.ts';
import { runModel } from '#lib/simulation/running.ts';
import { momentSettings, suggestionsFor, withChanges } from '#lib/simulation/settings.ts';
import { finderOf } from '#lib/site/search/finder.ts';
import { idsUnderTest } from '#tests/support/simulations.js';
import { largestCsv } from './largest-table.js';
import { cpuTime, isWanted, ms } from './measure.js';

const MAX_ROWS = 20_000;
/** For the clock's noise, and for the caches that the larger table outgrows. */
const SLACK = 1.5;

const COSTS = { linear: (n) => n, 'n log n': (n) => n * Math.log(n), 'n √n': (n) => n ** 1.5, quadratic: (n) => n * n };

/** Those that sort or grow a tree, and those that hold each row against every other. The rest are linear. */
const GROWTHS = {
  'n log n': `adaboost bagging box-plot confusion-matrix cost-complexity cross-validation decision-tree
    discretization error-pruning exceptional-models histogram imputation joint-entropy kde knn numeric-split odds-plot
    overfitting paired-test pre-pruning random-forest regression-tree roc smoothing subgroup-search swap-randomization`,
  // The one averages √n neighbours, and the other needs more rules for more rows.
  'n √n': 'parametric-models prism',
  quadratic: `choosing-k curse-of-dimensionality deduplication feature-selection hierarchical holdout
    k-medoids learning-curve outliers resampling svm`,
};
const growthOf = (id) => Object.keys(GROWTHS).find((growth) => GROWTHS[growth].split(/\s+/).includes(id)) ?? 'linear';

/** Settings that bring in another algorithm, timed as well as the defaults. */
const VARIANTS = {
  aic: [{ terms: 12 }],
  hierarchical: [{ direction: 'down' }],
  'least-squares': [{ hold: true }],
  'logistic-regression': [{ method: 'gradient' }],
  'regression-tree': [{ leaves: 'linear' }],
};

const briefly = (work) => cpuTime(work, { rounds: 3, roundMs: 30 });

function growthRow(work, growth, [size, noun], timeAt) {
  const sizes = [size / 10, size];
  // The larger goes first, so that the smaller is not timed while the code is still being compiled.
  const [large, small] = sizes.toReversed().map(timeAt);
  const needed = COSTS[growth](sizes[1]) / COSTS[growth](sizes[0]);
  return {
    work: `${work}, ${sizes.map((count) => count.toLocaleString('en')).join(' and ')} ${noun}`,
    ours: `${ms(small)}, ${ms(large)}`,
    result: `${(large / small).toFixed(1)}x`,
    target: `${growth}, ${needed.toFixed(0)}x`,
    met: large / small <= SLACK * needed,
  };
}

const csvOf = (needs, rows) => largestCsv({ ...needs, maxRows: rows }, Number(process.env.FEATURES) || undefined);

function tableFrom(text, needs) {
  const { table, problems } = reviewDraft(readSource({ text }, needs).draft, needs);
  if (!table) throw new Error(problems[0].message);
  return table;
}

function* modelRows(id, model) {
  const { params } = momentSettings(model);
  const needs = model.params.data?.needs;
  yield { work: `${id}, the lesson’s example`, ours: ms(briefly(() => runModel(model, params))) };
  if (!needs) return;
  for (const variant of [{}, ...(VARIANTS[id] ?? [])]) {
    const name = [id, ...Object.entries(variant).map((entry) => entry.join('='))].join(' ');
    yield growthRow(name, growthOf(id), [Math.min(needs.maxRows, MAX_ROWS), 'rows'], (rows) => {
      const data = tableFrom(csvOf(needs, rows), needs);
      const loaded = withChanges(model, params, { data });
      const settings = withChanges(model, loaded, { ...suggestionsFor(model, loaded, data), ...variant });
      return briefly(() => runModel(model, settings));
    });
  }
}

function readingRow() {
  const needs = { features: 'numeric', target: 'class', maxFeatures: 500, maxRows: 100_000 };
  return growthRow('read a CSV', 'linear', [needs.maxRows, 'rows'], (rows) => {
    const text = csvOf(needs, rows);
    return briefly(() => tableFrom(text, needs));
  });
}

/** The lessons' own sections, and ten copies of them. */
function* searchRows() {
  const sections = readdirSync('content', { recursive: true })
    .filter((path) => path.endsWith('.md'))
    .flatMap((path) => readFileSync(`content/${path}`, 'utf8').split('\n## ').slice(1))
    .map((text) => ({ title: text.split('\n')[0], names: [text.split('\n')[0]], text }));
  const entriesOf = (count) => range(count).map((entry) => ({ ...sections[entry % sections.length] }));
  const size = [10 * sections.length, 'sections'];
  yield growthRow('index the site', 'linear', size, (count) => briefly(() => finderOf(entriesOf(count))));
  yield growthRow('search it five times', 'n log n', size, (count) => {
    const find = finderOf(entriesOf(count));
    return briefly(() => ['k', 'tree', 'entrpy', 'nearest neighbors', 'the mean'].map(find));
  });
}

export default async function* () {
  for (const id of idsUnderTest.filter(isWanted)) {
    yield* modelRows(id, (await import(`#lib/simulations/${id}/model.ts`)).model);
  }
  if (isWanted('reading')) yield readingRow();
  if (isWanted('search')) yield* searchRows();
}

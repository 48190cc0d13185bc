import { groups, minIndex, range, sort } from 'd3-array';
import { survey } from '#lib/algorithms/preparation/survey.ts';
import { cellsOf, classesOf, featuresOf } from '#lib/data/table.ts';
import type { NominalColumn, Table } from '#lib/data/table.ts';
import { vanMarket } from '#lib/data/van-market.ts';
import { seeded } from '#lib/math/random.ts';
import { counted } from '#lib/narration/words.ts';
import { defineModel } from '#lib/simulation/contract.ts';
import type { FrameOf, ParamsOf } from '#lib/simulation/contract.ts';
import { choice, indexOfName, name, number, refuse, seed, table } from '#lib/simulation/fields.ts';

const MAX_CLASSES = 12;
/** Clusters for a table that has no column of them: the list, cut into this many runs of rows. */
const RUNS = 20;
const RUNS_NAME = 'Runs of neighbouring rows';

const categoriesOf = (data: Table) => featuresOf(data).filter((column) => column.type === 'nominal');
const classColumns = (data: Table) => [
  classesOf(data),
  ...categoriesOf(data).filter(({ levels }) => levels.length <= MAX_CLASSES),
];
const clusterColumns = (data: Table) => sort(categoriesOf(data), ({ levels }) => -levels.length);
const classNames = (data: Table) => classColumns(data).map((column) => column.name);
const clusterNames = (data: Table) => [...clusterColumns(data).map((column) => column.name), RUNS_NAME];

const params = {
  data: table({
    builtIn: [vanMarket],
    needs: { features: 'any', target: 'class', maxFeatures: 100, maxRows: 10_000, maxClasses: MAX_CLASSES, gaps: true },
    implies: ({ id, rowCount }) =>
      id === vanMarket.id
        ? { by: 'body', clusters: '', size: 40 }
        : { by: '', clusters: '', size: Math.min(40, Math.ceil(rowCount / 4)) },
  }),
  method: choice({
    label: 'Method',
    default: 'simple',
    options: {
      simple: 'Simple random',
      replacement: 'With replacement',
      systematic: 'Systematic',
      stratified: 'Stratified',
      cluster: 'Cluster',
    },
    control: 'toolbar',
    convention:
      'A cluster sample takes whole groups; some courses draw from every group instead, which here is stratified. A systematic interval is not rounded, though many textbooks round it down.',
  }),
  size: number({
    label: 'Sample size',
    default: 40,
    min: 1,
    max: 1000,
    step: 1,
    maxFor: ({ rowCount }) => rowCount,
  }),
  by: name({ label: 'Classes', default: 'body', namesIn: classNames }),
  clusters: name({ label: 'Clusters', default: '', namesIn: clusterNames, when: { method: ['cluster'] } }),
  seed: seed({ default: 1 }),
};

type Named = [name: string, rows: number[]][];

/** The levels that occur, in their order. Rows without a value come last, as a group of their own. */
function groupedBy(column: NominalColumn): Named {
  const { codes, levels } = column;
  const cells = cellsOf(column, codes.length);
  const found = groups(range(codes.length), (row) => (cells[row] === null ? levels.length : codes[row]));
  return sort(found, ([code]) => code).map(([code, rows]) => [levels[code] ?? '(missing)', rows]);
}

function clustersIn(data: Table, wanted: string): Named {
  const column = clusterColumns(data).at(indexOfName(clusterNames(data), wanted));
  if (column) return groupedBy(column);
  const length = Math.max(2, Math.ceil(data.rowCount / RUNS));
  return groups(range(data.rowCount), (row) => `run ${Math.floor(row / length) + 1}`);
}

function prepare({ data, by, clusters, ...settings }: ParamsOf<typeof params>) {
  const { method, size } = settings;
  const { rowCount } = data;
  if (size > rowCount && method !== 'replacement') {
    refuse(`The table has only ${counted(rowCount, data.noun)}. Lower the sample size, or draw with replacement.`);
  }
  const classes = groupedBy(classColumns(data)[indexOfName(classNames(data), by)]);
  const labels = new Int32Array(rowCount);
  classes.forEach(([, rows], label) => rows.forEach((row) => (labels[row] = label)));
  const counts = classes.map(([, rows]) => rows.length);
  const grouped = method === 'cluster' ? clustersIn(data, clusters) : classes;
  return {
    ...settings,
    table: data,
    rowCount,
    levels: classes.map(([level]) => level),
    labels,
    counts,
    watched: minIndex(counts),
    groups: grouped.map(([, rows]) => rows),
    groupNames: grouped.map(([group]) => group),
  };
}

export const model = defineModel({
  params,
  prepare,
  run: (input, fine) => survey(input, seeded(input.seed), fine),
  moments: {
    market: { label: 'Forty of 400 vans' },
    replacement: { label: 'Drawn twice', params: { method: 'replacement' }, step: 'sample' },
    period: { label: 'Locked on to a period', params: { method: 'systematic', seed: 9 }, step: 'compare' },
    missed: { label: 'The rare class is missed', params: { by: 'history', seed: 9 }, step: 'compare' },
    stratified: { label: 'Stratified', params: { by: 'history', method: 'stratified' }, step: 'compare' },
    yards: { label: 'Two whole yards', params: { method: 'cluster' }, step: 'compare' },
  },
});

export type SamplingModel = typeof model;
export type SamplingFrame = FrameOf<SamplingModel>;

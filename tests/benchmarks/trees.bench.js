import { deepStrictEqual } from 'node:assert';
import { range } from 'd3-array';
import { DecisionTreeClassifier } from 'ml-cart';
import { RandomForestClassifier } from 'ml-random-forest';
import { growForest } from '#lib/algorithms/ensembles/forest.ts';
import { grownTree } from '#lib/algorithms/trees/grow.ts';
import { classOutcome } from '#lib/algorithms/trees/outcome.ts';
import { unpack } from '#lib/algorithms/trees/packed.ts';
import { presort } from '#lib/algorithms/trees/partition.ts';
import { nominalColumn, numericColumn } from '#lib/data/table.ts';
import { seeded } from '#lib/math/random.ts';
import { unwatched } from '#lib/trace/step.ts';
import { naiveTree, outlineOf } from '#tests/support/naive-tree.js';
import { cpuTime, cpuTimeOnce, ms, versus } from './measure.js';

const TREES = 100;
const OFFERED = 3;

function workload(count, { pointOf = (point) => point, isRandom = false } = {}) {
  const random = seeded('trees');
  const points = range(count).map(() => range(8).map(() => random.normal(0, 1)));
  const labels = points.map(([a, b, c, d]) => {
    const score = a + b * c + d / 2 + random.normal(0, 0.5);
    return isRandom ? random.index(3) : Number(score > -0.6) + Number(score > 0.6);
  });
  const rows = points.map(pointOf);
  const columns = range(8).map((feature) =>
    numericColumn(
      `x${feature}`,
      rows.map((row) => row[feature]),
    ),
  );
  const classes = nominalColumn('class', labels.map(String), { levels: ['0', '1', '2'] });
  return { rows, labels, columns, values: columns.map(({ values }) => values), outcome: classOutcome(classes, 'gini') };
}

const treeOf = ({ columns, outcome }) => grownTree(presort(columns), outcome);

const forestOf = ({ columns, outcome }, drawn) =>
  unwatched(growForest(columns, outcome, { size: TREES, offered: OFFERED, drawn, random: seeded('forest') }));

function checkTree(data) {
  deepStrictEqual(outlineOf(treeOf(data).nodes[0]), naiveTree(data.values, data.labels, range(data.labels.length)));
}

function checkForest(data) {
  for (const { packed, sample } of forestOf(data, 'tree').members.slice(0, 3)) {
    const tree = unpack(packed);
    const subspace = [...new Set(tree.nodes.flatMap(({ test }) => test?.feature ?? []))].sort();
    deepStrictEqual(subspace.length, OFFERED);
    deepStrictEqual(
      outlineOf(tree.nodes[0]),
      naiveTree(data.values, data.labels, [...sample.draws], () => subspace),
    );
  }
}

export default function* () {
  const usual = workload(1000);
  const { rows, labels } = usual;
  const awkward = [
    ['a constant column', workload(1000, { pointOf: (point) => point.with(0, 7) })],
    ['200 identical points', workload(200, { pointOf: (point) => point.map(() => 1) })],
    ['random labels', workload(1000, { isRandom: true })],
  ];

  // A small tree first, so that the peer's one timed run is not spent on compiling.
  new DecisionTreeClassifier().train(rows.slice(0, 300), labels.slice(0, 300));
  yield versus('CART, 1,000 rows, 8 features', {
    ourTime: cpuTime(() => treeOf(usual)),
    peerName: 'ml-cart',
    peerTime: cpuTimeOnce(() => new DecisionTreeClassifier().train(rows, labels)),
    target: 200,
  });
  // Both also work out their out-of-bag predictions.
  const peer = new RandomForestClassifier({ nEstimators: TREES, maxFeatures: OFFERED, replacement: false });
  yield versus(`forest of ${TREES} such trees, ${OFFERED} features each`, {
    ourTime: cpuTime(() => forestOf(usual, 'tree')),
    peerName: 'ml-random-forest',
    peerTime: cpuTimeOnce(() => peer.train(rows, labels)),
    target: 200,
  });

  const briefly = (work) => ms(cpuTime(work, { rounds: 3 }));
  yield { work: `the same forest, ${OFFERED} features at each split`, ours: briefly(() => forestOf(usual, 'split')) };
  for (const [name, data] of [...awkward, ['10,000 rows', workload(10_000)]]) {
    yield { work: `CART, ${name}`, ours: briefly(() => treeOf(data)) };
  }
  for (const [name, data] of awkward) yield { work: `forest, ${name}`, ours: briefly(() => forestOf(data, 'tree')) };

  checkForest(usual);
  for (const data of [usual, ...awkward.map(([, each]) => each)]) checkTree(data);
}

import { range } from 'd3-array';
import Flatbush from 'flatbush';
import { knnBoundary } from '#lib/algorithms/neighbours/boundary.ts';
import { examplesOf } from '#lib/algorithms/neighbours/classifier.ts';
import { seeded } from '#lib/math/random.ts';
import { tableOf } from '#tests/support/tables.js';
import { cpuTime, ms, race } from './measure.js';

const [WIDTH, HEIGHT] = [400, 300];
const CENTRES = [
  [140, 110],
  [260, 120],
  [200, 200],
];
const middles = (count) => Float64Array.from(range(count), (cell) => cell + 0.5);
const slice = { features: [0, 1], through: [0, 0], xs: middles(WIDTH), ys: middles(HEIGHT) };

function workload(count, k) {
  const random = seeded('knn');
  const around = (axis) => range(count).map((row) => random.normal(CENTRES[row % 3][axis], 45));
  const table = tableOf({ x: around(0), y: around(1), class: range(count).map((row) => 'abc'[row % 3]) }, 'class');
  return { ...examplesOf(table, 'none'), k, metric: 'euclidean', weights: 'uniform', ties: 'nearest' };
}

function askFlatbush({ columns: [xs, ys], labels, k }) {
  const index = new Flatbush(labels.length, 8);
  xs.forEach((x, row) => index.add(x, ys[row]));
  index.finish();
  const cells = new Uint8Array(WIDTH * HEIGHT);
  for (let cell = 0; cell < cells.length; cell++) {
    const votes = [0, 0, 0];
    for (const row of index.neighbors(slice.xs[cell % WIDTH], slice.ys[Math.floor(cell / WIDTH)], k))
      votes[labels[row]]++;
    cells[cell] = votes.indexOf(Math.max(votes[0], votes[1], votes[2]));
  }
  return cells;
}

export default function* () {
  for (const [count, k, target] of [
    [200, 5, 30],
    [5000, 25, 15],
  ]) {
    const classifier = workload(count, k);
    yield race(`kNN boundary, ${WIDTH}x${HEIGHT}, ${count.toLocaleString('en')} points, k = ${k}`, {
      ours: () => knnBoundary(classifier, slice),
      peerName: 'flatbush',
      peer: () => askFlatbush(classifier),
      target,
    });
  }
  const usual = workload(200, 5);
  const random = seeded('awkward');
  const level = usual.columns[0].map(() => 150);
  for (const [name, changes] of Object.entries({
    '200 identical points': { columns: [level, level] },
    'a constant column': { columns: [usual.columns[0], level] },
    'random labels': { labels: usual.labels.map(() => random.index(3)) },
  })) {
    const time = cpuTime(() => knnBoundary({ ...usual, ...changes }, slice), { rounds: 3 });
    yield { work: `kNN boundary, ${name}`, ours: ms(time) };
  }
}

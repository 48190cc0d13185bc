import assert from 'node:assert/strict';
import { range } from 'd3-array';
import clusterfck from 'tayden-clusterfck';
import { agglomerate } from '#lib/algorithms/clustering/agglomerate.ts';
import { divide } from '#lib/algorithms/clustering/divide.ts';
import { pam } from '#lib/algorithms/clustering/pam.ts';
import { blob } from '#lib/data/clouds.ts';
import { seeded } from '#lib/math/random.ts';
import { unwatched } from '#lib/trace/step.ts';
import { cpuTime, ms, race } from './measure.js';

const random = seeded('blobs');
const blobs = range(8).flatMap(() => blob(random, 375, [random.between(0, 100), random.between(0, 100)], [8, 8]));
const points = random.shuffled(blobs);

const spaceOf = (rows) => ({
  columns: rows[0].map((_, feature) => Float64Array.from(rows, (row) => row[feature])),
  metric: 'euclidean',
});
const timed = (work, start) => ({ work, ours: ms(cpuTime(() => unwatched(start()), { rounds: 3 })) });

export default function* () {
  const space = spaceOf(points);
  const ours = () => unwatched(agglomerate(space, 'average'));
  const peer = () => clusterfck.hcluster(points, 'euclidean', 'average');
  assert.ok(Math.abs(ours().joins.at(-1).height - peer().tree.dist) < 1e-9);
  yield race('Average linkage, 3,000 points', { ours, peerName: 'tayden-clusterfck', peer, target: 2.5 });

  for (const linkage of ['single', 'complete', 'centroid']) {
    yield timed(`The same points, ${linkage} linkage`, () => agglomerate(space, linkage));
  }
  yield timed('The same points, top-down', () => divide(space));
  const identical = spaceOf(points.map(() => [1, 1]));
  yield timed('Average linkage, 3,000 identical points', () => agglomerate(identical, 'average'));
  yield timed('Top-down, 3,000 identical points', () => divide(identical));
  const flat = spaceOf(points.map(([x]) => [x, 7]));
  yield timed('Average linkage, a constant column', () => agglomerate(flat, 'average'));
  const wide = spaceOf(points.map(() => range(50).map(random.next)));
  yield timed('Average linkage, 50 random features', () => agglomerate(wide, 'average'));
  const fewer = spaceOf(points.slice(0, 2000));
  yield timed('PAM, 2,000 points, k = 8', () => pam({ ...fewer, k: 8, start: [], method: 'swap' }));
}

import assert from 'node:assert/strict';
import { range } from 'd3-array';
import { kmeans } from 'ml-kmeans';
import { kMeans } from '#lib/algorithms/clustering/k-means.ts';
import { blob } from '#lib/data/clouds.ts';
import { seeded } from '#lib/math/random.ts';
import { unwatched } from '#lib/trace/step.ts';
import { cpuTime, ms, race } from './measure.js';

const K = 8;
const columnsOf = (points) => points[0].map((_, feature) => Float64Array.from(points, (point) => point[feature]));

export default function* () {
  for (const [size, target] of [
    [1000, 2],
    [100_000, 5],
  ]) {
    const random = seeded(`blobs ${size}`);
    const middles = range(K).map(() => [random.between(0, 100), random.between(0, 100)]);
    const points = random.shuffled(middles.flatMap((middle) => blob(random, size / K, middle, [8, 8])));
    const [columns, start] = [columnsOf(points), points.slice(0, K)];
    const ours = () => unwatched(kMeans(columns, start));
    const peer = () => kmeans(points, K, { initialization: start, maxIterations: 0, tolerance: 0 });
    assert.deepEqual([...ours().clusters], peer().clusters);
    yield race(`k-means, k = 8, ${size.toLocaleString('en-GB')} points`, { ours, peerName: 'ml-kmeans', peer, target });
  }
  const random = seeded('awkward');
  for (const [name, points] of Object.entries({
    '200 identical points': range(200).map(() => [1, 1]),
    '1,000 points with a constant column': range(1000).map(() => [7, random.next()]),
    '1,000 points with no clusters': range(1000).map(() => [random.next(), random.next()]),
    '1,000 points of 10 features': range(1000).map(() => range(10).map(random.next)),
  })) {
    const [columns, start] = [columnsOf(points), points.slice(0, K)];
    yield { work: `k-means, ${name}`, ours: ms(cpuTime(() => unwatched(kMeans(columns, start)), { rounds: 3 })) };
  }
}

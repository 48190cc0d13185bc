// The two learners that predict the mean of nearby rows.
import { range } from 'd3-array';
import type { Classifier } from '#lib/algorithms/neighbours/classifier.ts';
import { nearbyOnLine } from '#lib/algorithms/neighbours/on-line.ts';
import { Poll } from '#lib/algorithms/neighbours/poll.ts';
import { grownTree } from '#lib/algorithms/trees/grow.ts';
import type { Growth } from '#lib/algorithms/trees/grow.ts';
import { numberOutcome } from '#lib/algorithms/trees/outcome.ts';
import { presort } from '#lib/algorithms/trees/partition.ts';
import { depthOf, descend } from '#lib/algorithms/trees/tree.ts';
import { numericColumn } from '#lib/data/table.ts';
import { scaleColumns } from '#lib/math/scaling.ts';
import type { Curve, Sample } from './sample.ts';

/** A regression tree that splits by squared error. It stores a threshold for each split and a mean for each leaf. */
export function fitTree({ xs, ys }: Sample, growth: Partial<Growth> = {}): Curve & { depth: number } {
  const tree = grownTree(presort([numericColumn('x', xs)]), numberOutcome(ys, 'variance'), growth);
  return {
    predict: (x) => descend(tree.nodes[0], () => x).prediction,
    stored: tree.nodes.map(({ test, prediction }) => (test && 'threshold' in test ? test.threshold : prediction)),
    depth: depthOf(tree),
  };
}

/** kNN finds its neighbours as it does for a vote, and takes their mean. Of rows that tie, the earlier ones count. */
export function fitNeighbours({ xs, ys }: Sample, k: number): Curve {
  const labels = new Int32Array(xs.length);
  const rule = { k, metric: 'euclidean', weights: 'uniform', ties: 'first' } as const;
  const classifier: Classifier = { ...scaleColumns([xs], 'none'), labels, classes: [''], ...rule };
  const poll = new Poll(classifier);
  const nearby = nearbyOnLine(xs, range(xs.length));
  const gaps = new Float64Array(xs.length);
  return {
    predict(x) {
      const rows = nearby(x, k);
      for (let place = 0; place < rows.length; place++) gaps[place] = Math.abs(xs[rows[place]] - x);
      poll.hold(rows, gaps);
      return poll.rows.reduce((total, row) => total + ys[row], 0) / k;
    },
    stored: [...xs].flatMap((x, row) => [x, ys[row]]),
  };
}

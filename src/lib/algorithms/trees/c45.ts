import { clamp } from '#lib/math/compare.ts';
import type { NumericColumn } from '#lib/data/table.ts';
import { chooseSplit } from './choose.ts';
import { grownTree } from './grow.ts';
import type { Outcome } from './outcome.ts';
import type { Features } from './partition.ts';
import { atDataValue } from './propose.ts';
import type { Proposer } from './propose.ts';
import { cutBack, errorsOf, subtreeSizes } from './prune.ts';
import { bestCut, cutCount, scoreCut } from './thresholds.ts';
import type { Tree } from './tree.ts';

/** `weka` is J48 without subtree raising. */
export type Conventions = 'textbook' | 'weka';

/** J48 wants a share of the rows on each side of a threshold, and charges the gain for the choice among thresholds. */
const withMdlCharge: Proposer<NumericColumn> = ({ outcome, feature, column, rows, group, minLeaf }) => {
  const least = Math.max(minLeaf, clamp((0.1 * group.size) / outcome.classCount, 0, 25));
  const cut = bestCut(outcome, column.values, rows, group, least);
  if (!cut) return;
  const score = scoreCut(outcome, rows, cut.position, group);
  const gain = score.gain - Math.log2(cutCount(outcome, column.values, rows, group, least)) / group.size;
  if (gain <= 0) return;
  const test = { feature, threshold: cut.threshold };
  return { test, score: { ...score, gain, gainRatio: gain / score.splitInfo }, ties: cut.ties };
};

interface Options {
  conventions: Conventions;
  minLeaf: number;
  maxDepth?: number;
}

/** C4.5's tree before it is pruned. */
export function growC45(features: Features, outcome: Outcome, { conventions, ...limits }: Options): Tree {
  const isWeka = conventions === 'weka';
  const tree = grownTree(features, outcome, {
    ...limits,
    minSplit: 2 * limits.minLeaf,
    choose: (scores) => chooseSplit(scores, 'guarded-ratio', isWeka ? 0.001 : 0),
    ...(isWeka && { numeric: atDataValue(features, withMdlCharge), needsGain: true }),
  });
  if (!isWeka) return tree;
  // J48 drops a subtree that corrects no training error, even when it is told not to prune.
  const sizes = subtreeSizes(tree);
  return cutBack(tree, (node) => sizes[node.index].errors >= errorsOf(node));
}

import { range } from 'd3-array';
import { grownTree } from '#lib/algorithms/trees/grow.ts';
import { classOutcome } from '#lib/algorithms/trees/outcome.ts';
import { presort } from '#lib/algorithms/trees/partition.ts';
import { scoreBranches } from '#lib/algorithms/trees/split-score.ts';
import type { SplitScore } from '#lib/algorithms/trees/split-score.ts';
import { rowsAt } from '#lib/algorithms/trees/tree.ts';
import type { NominalColumn, NumericColumn } from '#lib/data/table.ts';
import { greatestIndexes } from '#lib/math/compare.ts';
import type { Trace } from '#lib/trace/step.ts';

export interface Split {
  feature: number;
  threshold: number;
  depth: number;
  rows: Int32Array;
  score: SplitScore;
  /** Its gain, weighted by the share of the table that reaches it. */
  credit: number;
}

/** `scores` is by feature. One that has no score at this step has no entry. */
export type FilterStep = { id: string; scores: (number | undefined)[] } & (
  | { kind: 'gain'; feature: number; split: Split | undefined }
  | { kind: 'round'; feature: number; taken: number[]; splits: Split[] }
  | { kind: 'node'; split: Split; isNew: boolean }
);

/** The splits of a tree that is grown on some of the features, from the top down. */
function splitsOf(features: readonly NumericColumn[], classes: NominalColumn, offered: number[], maxDepth: number) {
  const columns = presort(offered.map((feature) => features[feature]));
  const tree = grownTree(columns, classOutcome(classes, 'entropy'), { maxDepth });
  const splits = tree.nodes.flatMap((node): Split[] => {
    const { test, depth, size, tally, impurity, children } = node;
    if (!test || !('threshold' in test)) return [];
    const branches = children.map((child) => ({ size: child.size, tally: child.tally, impurity: child.impurity }));
    const score = scoreBranches({ size, tally, impurity }, branches);
    const credit = (score.gain * size) / classes.codes.length;
    return [
      { feature: offered[test.feature], threshold: test.threshold, depth, rows: rowsAt(tree, node), score, credit },
    ];
  });
  return splits.sort((a, b) => a.depth - b.depth);
}

const creditOf = (splits: readonly Split[], feature: number) =>
  splits.reduce((total, split) => total + (split.feature === feature ? split.credit : 0), 0);

/** The one with the highest score. A tie goes to the first. */
const bestOf = (features: readonly number[], scores: readonly (number | undefined)[]) =>
  features[
    greatestIndexes(
      features.map((feature) => scores[feature]!),
      1,
    )[0]
  ];

export function ranked(scores: readonly number[]): number[] {
  const order: number[] = [];
  while (order.length < scores.length) {
    order.push(
      bestOf(
        range(scores.length).filter((feature) => !order.includes(feature)),
        scores,
      ),
    );
  }
  return order;
}

/** Scores each feature alone, by the gain of its best cut. */
export function* gains(features: readonly NumericColumn[], classes: NominalColumn): Trace<FilterStep, number[]> {
  const scores: number[] = [];
  for (const feature of features.keys()) {
    const split = splitsOf(features, classes, [feature], 1).at(0);
    scores.push(split?.score.gain ?? 0);
    yield { kind: 'gain', id: `gain.${feature + 1}`, feature, split, scores: [...scores] };
  }
  return scores;
}

/** Grows a small tree, takes out the feature that gained most in it, and repeats. Gives the features in that order. */
export function* takeInTurn(
  features: readonly NumericColumn[],
  classes: NominalColumn,
  depth: number,
): Trace<FilterStep, number[]> {
  let taken: number[] = [];
  while (taken.length < features.length) {
    const left = range(features.length).filter((feature) => !taken.includes(feature));
    const splits = splitsOf(features, classes, left, depth);
    const scores = features.map((_, feature) => (left.includes(feature) ? creditOf(splits, feature) : undefined));
    const feature = bestOf(left, scores);
    taken = [...taken, feature];
    yield { kind: 'round', id: `round.${taken.length}`, feature, taken, splits, scores };
  }
  return taken;
}

/** The features that a tree tests in its top levels, as it comes to them. */
export function* topOfTree(
  features: readonly NumericColumn[],
  classes: NominalColumn,
  depth: number,
): Trace<FilterStep, number[]> {
  const splits = splitsOf(features, classes, range(features.length), depth);
  const tested = new Set<number>();
  for (const [index, split] of splits.entries()) {
    const isNew = !tested.has(split.feature);
    tested.add(split.feature);
    const soFar = splits.slice(0, index + 1);
    const scores = features.map((_, feature) => (tested.has(feature) ? creditOf(soFar, feature) : undefined));
    yield { kind: 'node', id: `node.${index + 1}`, split, isNew, scores };
  }
  return [...tested];
}

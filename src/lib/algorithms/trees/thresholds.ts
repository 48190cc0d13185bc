import { emptyTally, groupFrom, groupOf, isCounted } from './outcome.ts';
import type { Group, Outcome } from './outcome.ts';
import { gainOf, scoreBranches } from './split-score.ts';
import type { SplitScore } from './split-score.ts';
import { giniLeaderOf, leaderOf, sweep } from './sweep.ts';
import type { Stretch } from './sweep.ts';

/** A place to cut rows that are sorted by value. The first `position` of them have a value <= `threshold`. */
export interface Cut {
  position: number;
  threshold: number;
  gain: number;
}

export interface BestCut extends Cut {
  /** How many other cuts had the same gain. */
  ties: number;
}

/** Halfway between two neighbours, unless they are so close that halfway rounds up to the higher. */
function thresholdAt(values: Float64Array, sorted: Int32Array, position: number): number {
  const low = values[sorted[position - 1]];
  const high = values[sorted[position]];
  const middle = low / 2 + high / 2;
  return middle < high ? middle : low;
}

/** A cut between each two neighbouring values, ascending. A constant column has none. */
export function allCuts(outcome: Outcome, values: Float64Array, sorted: Int32Array): Cut[] {
  const parent = groupOf(outcome, sorted);
  const remainders = sweep(outcome, { values, sorted, start: 0, end: sorted.length, parent }, 0);
  const cuts: Cut[] = [];
  for (let position = 1; position < sorted.length; position++) {
    if (remainders[position] === Infinity) continue;
    const gain = gainOf(parent.impurity, remainders[position]);
    cuts.push({ position, threshold: thresholdAt(values, sorted, position), gain });
  }
  return cuts;
}

/**
 * The cut with the highest gain that leaves `minLeaf` on each side. A tie goes to the lowest threshold. It may give
 * nothing in place of a cut that gains less than `rival`.
 */
export function bestCutIn(outcome: Outcome, stretch: Stretch, minLeaf: number, rival = 0): BestCut | undefined {
  const { values, sorted, parent } = stretch;
  const isQuick = outcome.measure === 'gini' && isCounted(outcome, parent);
  const { position, remainder, ties } = isQuick
    ? giniLeaderOf(outcome, stretch, minLeaf, rival)
    : leaderOf(outcome, stretch, minLeaf);
  if (remainder === Infinity) return;
  const gain = gainOf(parent.impurity, remainder);
  return { position, threshold: thresholdAt(values, sorted, position), gain, ties };
}

/** The same, among all of a list's rows. */
export const bestCut = (
  outcome: Outcome,
  values: Float64Array,
  sorted: Int32Array,
  parent = groupOf(outcome, sorted),
  minLeaf = 0,
): BestCut | undefined => bestCutIn(outcome, { values, sorted, start: 0, end: sorted.length, parent }, minLeaf);

/** How many cuts leave `minLeaf` on each side. */
export function cutCount(
  outcome: Outcome,
  values: Float64Array,
  sorted: Int32Array,
  parent = groupOf(outcome, sorted),
  minLeaf = 0,
): number {
  let count = 0;
  for (let position = 1, left = 0; position < sorted.length; position++) {
    left += outcome.weights[sorted[position - 1]];
    const isGap = values[sorted[position - 1]] < values[sorted[position]];
    if (isGap && left >= minLeaf && parent.size - left >= minLeaf) count++;
  }
  return count;
}

/** The two sides of a cut. Where counts can be subtracted, only the shorter side is counted. */
export function sidesOf(
  outcome: Outcome,
  { sorted, start, end, parent }: Omit<Stretch, 'values'>,
  position: number,
): Group[] {
  if (!isCounted(outcome, parent))
    return [groupOf(outcome, sorted, start, position), groupOf(outcome, sorted, position, end)];
  const isLowShorter = position - start < end - position;
  const shorter = isLowShorter ? groupOf(outcome, sorted, start, position) : groupOf(outcome, sorted, position, end);
  const tally = emptyTally(outcome);
  for (let code = 0; code < tally.length; code++) tally[code] = parent.tally[code] - shorter.tally[code];
  return isLowShorter ? [shorter, groupFrom(outcome, tally)] : [groupFrom(outcome, tally), shorter];
}

/** The working behind one cut: its branches are `<=` and then `>`. */
export function scoreCut(
  outcome: Outcome,
  sorted: Int32Array,
  position: number,
  parent = groupOf(outcome, sorted),
): SplitScore {
  return scoreBranches(parent, sidesOf(outcome, { sorted, start: 0, end: sorted.length, parent }, position));
}

import { isTied } from '#lib/math/compare.ts';
import { addRow, emptyTally, impurityOf } from './outcome.ts';
import type { Group, Outcome } from './outcome.ts';

/** The rows from `start` up to `end` of a list that is in order of `values`, and what they add up to. */
export interface Stretch {
  values: Float64Array;
  sorted: Int32Array;
  start: number;
  end: number;
  parent: Group;
}

/** The best cut so far, among cuts that are considered in ascending order. A tie goes to the earlier. */
class Leader {
  position = 0;
  /** The size-weighted impurity that it leaves. */
  remainder = Infinity;
  ties = 0;

  consider(position: number, remainder: number, impurity: number): void {
    if (isTied(remainder, this.remainder, impurity)) this.ties++;
    else if (remainder < this.remainder) {
      this.position = position;
      this.remainder = remainder;
      this.ties = 0;
    }
  }
}

/** A cut that leaves this much more Gini impurity than the leader cannot even tie with it. */
const CLEAR_GAP = 1e-8;

let scratch = new Float64Array(0);

const scratchOf = (length: number) => (scratch.length < length ? (scratch = new Float64Array(length)) : scratch);

/**
 * The size-weighted impurity left by a cut before each position, or Infinity where no cut is allowed. One pass from
 * each end keeps a running tally. The array is reused by the next call.
 */
export function sweep(
  outcome: Outcome,
  { values, sorted, start, end, parent }: Stretch,
  minLeaf: number,
): Float64Array {
  const remainders = scratchOf(end);
  const { weights } = outcome;
  const tally = emptyTally(outcome);
  for (let position = start + 1, size = 0; position < end; position++) {
    const row = sorted[position - 1];
    addRow(outcome, tally, row);
    size += weights[row];
    const isAllowed = values[row] < values[sorted[position]] && size >= minLeaf;
    remainders[position] = isAllowed ? size * impurityOf(outcome, tally) : Infinity;
  }
  tally.fill(0);
  for (let position = end - 1, size = 0; position > start; position--) {
    addRow(outcome, tally, sorted[position]);
    size += weights[sorted[position]];
    if (size < minLeaf) remainders[position] = Infinity;
    if (remainders[position] === Infinity) continue;
    remainders[position] = (remainders[position] + size * impurityOf(outcome, tally)) / parent.size;
  }
  return remainders;
}

/** By any measure. */
export function leaderOf(outcome: Outcome, stretch: Stretch, minLeaf: number): Leader {
  const remainders = sweep(outcome, stretch, minLeaf);
  const leader = new Leader();
  for (let position = stretch.start + 1; position < stretch.end; position++) {
    if (remainders[position] === Infinity) continue;
    leader.consider(position, remainders[position], stretch.parent.impurity);
  }
  return leader;
}

/**
 * By Gini impurity, for whole counts, in one pass. The impurity left is 1 − (L / left + R / right) / size, where L and R
 * add each side's squared counts, and a row that changes sides alters one term of each. Most cuts are turned down
 * without a division, as are all that gain clearly less than `rival`.
 */
export function giniLeaderOf(
  { codes, weights, classCount }: Outcome,
  stretch: Stretch,
  minLeaf: number,
  rival: number,
): Leader {
  const { values, sorted, start, end, parent } = stretch;
  const { size, tally, impurity } = parent;
  const counts = scratchOf(2 * classCount);
  const leader = new Leader();
  let left = 0;
  let squares = 0;
  /** R − L. */
  let excess = 0;
  let toBeat = (1 - impurity + rival - CLEAR_GAP) * size;
  for (let code = 0; code < classCount; code++) {
    counts[2 * code] = 0;
    counts[2 * code + 1] = 2 * tally[code];
    excess += tally[code] * tally[code];
  }
  for (let position = start + 1; position < end; position++) {
    const row = sorted[position - 1];
    const at = codes[row] << 1;
    const weight = weights[row];
    const before = counts[at];
    const after = before + weight;
    counts[at] = after;
    squares += weight * (before + after);
    excess -= weight * counts[at | 1];
    left += weight;
    const right = size - left;
    const purity = squares * size + excess * left;
    if (purity < toBeat * left * right) continue;
    if (values[row] === values[sorted[position]] || left < minLeaf || right < minLeaf) continue;
    const remainder = 1 - purity / (left * right * size);
    leader.consider(position, remainder, impurity);
    toBeat = (1 - remainder - CLEAR_GAP) * size;
  }
  return leader;
}

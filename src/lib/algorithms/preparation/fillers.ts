import { deviation, greatest, mean, range, rollup } from 'd3-array';
import { nearbyOnLine } from '#lib/algorithms/neighbours/on-line.ts';
import { isBelow, isTied, roundTo } from '#lib/math/compare.ts';
import { fitLine, lineAt } from '#lib/math/line.ts';
import type { Line } from '#lib/math/line.ts';
import type { Random } from '#lib/math/random.ts';

export type ImputationMethod = 'mean' | 'random' | 'indicator' | 'hotDeck' | 'coldDeck' | 'distribution' | 'prediction';

/** A column with gaps, `ys`, and one that may say something about it, `xs`. NaN is a gap; a category is its code. */
export interface Deck {
  xs: Float64Array;
  ys: Float64Array;
}

export interface Imputation extends Deck {
  method: ImputationMethod;
  isNominal: boolean;
  /** What the indicator method writes. */
  constant: number;
  /** Another table's rows, for the cold deck. */
  coldDeck?: Deck;
}

/** What the known values say, worked out once. */
export interface Knowledge {
  count: number;
  /** The mean, or the commonest category. Of equally common ones, the first in the table. */
  typical: number;
  /** How often each category occurs, by code. */
  counts: Map<number, number>;
  deviation: number;
  /** Through the rows that have both values, if there are any. */
  line?: Line;
}

/** Where a value came from. `typical` also serves when there is nothing to match on or predict from. */
export type Fill = { value: number } & (
  | { source: 'typical' | 'constant' | 'share' | 'line' }
  | { source: 'normal'; z: number }
  | { source: 'drawn' | 'match' | 'vote'; donors: number[]; isTie: boolean }
);

export const VOTERS = 3;

export const rowsWith = (...columns: Float64Array[]): number[] =>
  range(columns[0].length).filter((row) => columns.every((column) => !Number.isNaN(column[row])));

const tally = (values: number[]) => rollup(values, ({ length }) => length, Number);
const commonest = (counts: Map<number, number>) => greatest(counts, ([, count]) => count)![0];

export function knowledgeOf({ xs, ys, isNominal }: Imputation): Knowledge {
  const known = rowsWith(ys).map((row) => ys[row]);
  const pairs = rowsWith(xs, ys);
  const counts = new Map(isNominal ? tally(known) : []);
  return {
    count: known.length,
    typical: isNominal ? commonest(counts) : mean(known)!,
    counts,
    deviation: deviation(known) ?? 0,
    line: pairs.length > 0 ? fitLine(xs, ys, pairs) : undefined,
  };
}

/** The `count` rows nearest to `x`, nearest first. Of equally near rows the earlier wins, and `isTie` says so. */
function nearestRows(xs: Float64Array, rows: Int32Array, x: number, count: number) {
  const gap = (row: number) => Math.abs(xs[row] - x);
  const best: number[] = [];
  for (const row of rows) {
    let place = best.length;
    while (place > 0 && isBelow(gap(row), gap(best[place - 1]))) place--;
    if (place > count) continue;
    best.splice(place, 0, row);
    best.splice(count + 1);
  }
  return { donors: best.slice(0, count), isTie: best.length > count && isTied(gap(best[count - 1]), gap(best[count])) };
}

/** Fills one row's gap. Only values that were known at the start are used, so the order of the gaps does not matter. */
export function fillerOf(task: Imputation, knowledge: Knowledge): (row: number, random: Random) => Fill {
  const { method, isNominal, xs, ys } = task;
  const known = rowsWith(ys);
  const deck = method === 'coldDeck' ? task.coldDeck! : task;
  const candidates = rowsWith(deck.xs, deck.ys);
  const nearby = nearbyOnLine(deck.xs, candidates);

  return (row, random) => {
    if (method === 'indicator') return { source: 'constant', value: task.constant };
    if (method === 'random' || (method === 'distribution' && isNominal)) {
      const donor = known[random.index(known.length)];
      const value = ys[donor];
      return method === 'random'
        ? { source: 'drawn', value, donors: [donor], isTie: false }
        : { source: 'share', value };
    }
    if (method === 'distribution') {
      // Two decimals, as in a printed table, so that the value can be checked by hand.
      const z = roundTo(random.normal(0, 1), 2);
      return { source: 'normal', z, value: knowledge.typical + z * knowledge.deviation };
    }
    if (method === 'mean' || Number.isNaN(xs[row]) || candidates.length === 0) {
      return { source: 'typical', value: knowledge.typical };
    }
    if (method === 'prediction' && !isNominal) return { source: 'line', value: lineAt(knowledge.line!, xs[row]) };
    const isVote = method === 'prediction';
    const count = isVote ? VOTERS : 1;
    const nearest = nearestRows(deck.xs, nearby(xs[row], count), xs[row], count);
    const value = commonest(tally(nearest.donors.map((donor) => deck.ys[donor])));
    return { source: isVote ? 'vote' : 'match', value, ...nearest };
  };
}

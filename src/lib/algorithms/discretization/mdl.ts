import { groupOf } from '#lib/algorithms/trees/outcome.ts';
import type { Group } from '#lib/algorithms/trees/outcome.ts';
import type { SplitScore } from '#lib/algorithms/trees/split-score.ts';
import { bestCut, cutCount, scoreCut } from '#lib/algorithms/trees/thresholds.ts';
import { isBelow } from '#lib/math/compare.ts';
import type { Trace } from '#lib/trace/step.ts';
import type { Edge, Line } from './line.ts';

/** `start` and `end` are the positions of the bin that is looked at. */
export type MdlStep = { id: string; start: number; end: number } & (
  | { kind: 'search'; cut: Edge; score: SplitScore; candidates: number; ties: number }
  | { kind: 'judge'; cut: Edge; gain: number; delta: number; cost: number; accepted: boolean }
  | { kind: 'settled'; pure: boolean }
);

const classesIn = ({ tally }: Group) => tally.filter((count) => count > 0).length;

/** The bits per row that it takes to describe a cut: where it is, and which classes lie on each side. */
function costOf({ parent, branches: [low, high] }: SplitScore) {
  const bits = (group: Group) => classesIn(group) * group.impurity;
  const delta = Math.log2(3 ** classesIn(parent) - 2) - (bits(parent) - bits(low) - bits(high));
  return { delta, cost: (Math.log2(parent.size - 1) + delta) / parent.size };
}

/** Fayyad and Irani's method: make the cut with the highest gain if it pays for itself, then treat each side alike. */
export function* mdlCuts({ values, sorted, outcome }: Line): Trace<MdlStep, Edge[]> {
  let visits = 0;
  function* divide(start: number, end: number): Trace<MdlStep, Edge[]> {
    const [visit, rows] = [++visits, sorted.subarray(start, end)];
    const parent = groupOf(outcome, rows);
    const pure = classesIn(parent) === 1;
    const best = pure ? undefined : bestCut(outcome, values, rows, parent);
    if (!best) {
      yield { kind: 'settled', id: `settled.${visit}`, start, end, pure };
      return [];
    }
    const cut = { position: start + best.position, threshold: best.threshold };
    const score = scoreCut(outcome, rows, best.position, parent);
    yield {
      kind: 'search',
      id: `search.${visit}`,
      start,
      end,
      cut,
      score,
      candidates: cutCount(outcome, values, rows, parent),
      ties: best.ties,
    };
    const { delta, cost } = costOf(score);
    const accepted = isBelow(cost, score.gain);
    yield { kind: 'judge', id: `judge.${visit}`, start, end, cut, gain: score.gain, delta, cost, accepted };
    return accepted ? [...(yield* divide(start, cut.position)), cut, ...(yield* divide(cut.position, end))] : [];
  }
  return yield* divide(0, sorted.length);
}

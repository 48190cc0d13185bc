import { meets } from '#lib/algorithms/subgroups/conditions.ts';
import { sampledRows } from '#lib/algorithms/subgroups/validation.ts';
import type { SwapFrame } from './model.ts';

/** Tones. */
export const REAL = 2;
export const CHANCE = 3;

/** The real subgroup that the step is about. */
export const realAt = (frame: SwapFrame) =>
  frame.step.kind === 'verdict' ? frame.step.subgroup : frame.latest('real')!.results[0];

/** The rows on show. The real winner's come first, and high targets before low, so that a shuffle has an order to break. */
export function lineUp(frame: SwapFrame) {
  const { language, target, table } = frame.input;
  const [{ description }] = frame.latest('real')!.results;
  const wins = (row: number) => Number(meets(language, description, row));
  const compare = (a: number, b: number) => wins(b) - wins(a) || target.values[b] - target.values[a] || a - b;
  const sample = sampledRows(table.rowCount);
  const rows = sample.toSorted(compare);
  /** A row that is not on show lies between the two that it would stand between. */
  const placeOf = (row: number) =>
    rows.filter((other) => compare(other, row) < 0).length - (rows.includes(row) ? 0 : 0.5);
  return { sample, rows, placeOf };
}

/** The stretches of neighbours that are all inside. */
export function stretches(inside: readonly boolean[]): { from: number; length: number }[] {
  return inside.flatMap((is, from) =>
    is && !inside[from - 1] ? { from, length: [...inside, false].indexOf(false, from) - from } : [],
  );
}

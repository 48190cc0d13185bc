import { range, sort } from 'd3-array';
import type { Measure } from '#lib/algorithms/neighbours/outliers.ts';
import { isBelow } from '#lib/math/compare.ts';
import type { FrameOf } from '#lib/simulation/contract.ts';
import type { OutliersModel } from './model.ts';

export type OutliersFrame = FrameOf<OutliersModel>;

/** With more rows than this, a circle for each would be a smear. */
export const MAX_DISCS = 40;

/** A factor within this ratio of 1 is ordinary. */
export const ORDINARY = 1.25;

/** The colours of the measures. */
export const TONES = { distance: 0, density: 2, factor: 1 };

/** The rows for which a measure has been worked out. */
export const knownRows = (frame: OutliersFrame, measure: Measure): Set<number> =>
  new Set(frame.reached(measure) ? range(frame.input.table.rowCount) : frame.all(measure).map(({ row }) => row));

export const rankingOf = (frame: OutliersFrame, measure: Measure): number[] | undefined =>
  frame.all('rank').find((step) => step.measure === measure)?.order;

/** The top of a ranking, less any row that scores no higher than the lowest. */
export function flaggedRows(frame: OutliersFrame, measure: Measure): number[] {
  const [order = [], scores] = [rankingOf(frame, measure), frame.run.result[measure]];
  return order.slice(0, frame.input.flag).filter((row) => isBelow(scores[order.at(-1)!], scores[row]));
}

/** The row that is being worked out, or else the one that the reader follows. */
export const rowAt = ({ step, input }: OutliersFrame): number => ('row' in step ? step.row : input.query);

/** The measure that a step is about. */
export const measureOf = ({ step }: OutliersFrame): Measure =>
  'measure' in step ? step.measure : step.kind === 'start' ? 'distance' : step.kind;

export const flaggedNow = (frame: OutliersFrame): number[] =>
  frame.step.kind === 'rank' ? flaggedRows(frame, frame.step.measure) : [];

/** The highest scores that are known. The row in hand is always listed, if need be in the last place. */
export function listedRows(frame: OutliersFrame, count: number): number[] {
  const [measure, row] = [measureOf(frame), rowAt(frame)];
  const order =
    rankingOf(frame, measure) ?? sort(knownRows(frame, measure), (each) => -frame.run.result[measure][each]);
  return order.indexOf(row) < count ? order.slice(0, count) : [...order.slice(0, count - 1), row];
}

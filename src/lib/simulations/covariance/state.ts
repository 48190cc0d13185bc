import { brief } from '#lib/marks/curves.ts';
import { formatValue } from '#lib/narration/numbers.ts';
import type { CovarianceFrame } from './model.ts';

/** As in the least-squares figure, which draws the same rectangles. */
export const [POSITIVE, NEGATIVE] = [6, 4];

/** Up to this many rows, each has a number on its dot and a line in the ledger. */
export const MAX_NUMBERED = 12;

export const toneOf = (value: number): number => (value > 0 ? POSITIVE : value < 0 ? NEGATIVE : 7);

/** A length, in few enough digits to stand beside its mark. */
export const roughly = (value: number): string =>
  brief(value, (each) => formatValue(+each.toPrecision(Math.abs(each) < 1 ? 2 : 3)));

export const rowNow = ({ step }: CovarianceFrame): number | undefined =>
  step.kind === 'product' ? step.row : undefined;

/** How many rows have their rectangle so far. */
export const rowsDone = (frame: CovarianceFrame): number =>
  frame.reached('sum') ? frame.input.rows.length : (rowNow(frame) ?? -1) + 1;

/** The columns as they are drawn: their values until the ranks replace them. */
export const columnsOnShow = (frame: CovarianceFrame) =>
  frame.reached('ranks') ? frame.input.columns : frame.input.raw;

/** Evenly spaced rows, few enough to draw. */
export const sampleOf = (count: number, most: number): number[] =>
  Array.from({ length: Math.min(count, most) }, (_, at) => Math.floor(at * Math.max(1, count / most)));

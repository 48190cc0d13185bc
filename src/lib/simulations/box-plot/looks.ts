import { brief } from '#lib/marks/curves.ts';
import { formatValue } from '#lib/narration/numbers.ts';
import type { BoxPlotFrame } from './model.ts';

/** What comes from the values' order has one colour, and what comes from adding them up has another. */
export const ORDER_TONE = 0;
export const SUM_TONE = 1;
export const OUTLIER_TONE = 4;

/** More rows than this are drawn as one shape. */
export const MAX_DOTS = 60;

/** A statistic in little space, and without padding if it is exact: 36.5. */
export function statistic(value: number, format: (value: number) => string): string {
  const [rounded, exact] = [brief(value, format), formatValue(value)];
  return exact.length < rounded.length ? exact : rounded;
}

/** The places, in sorted order, of the values that this step reads. */
export function ranksInUse({ step, input, run }: BoxPlotFrame): number[] {
  if ('fraction' in step && step.fraction > 0) return [step.index, step.index + 1];
  if ('index' in step) return [step.index];
  if (step.kind === 'sort') return [0, input.rows.length - 1];
  return step.kind === 'whiskers' ? run.result.outliers : [];
}

/** Whether the value at this place is outside the half whose middle is being found. */
export function isSetAside({ step, input: { quartiles, rows } }: BoxPlotFrame, rank: number): boolean {
  if (step.kind !== 'quartile' || quartiles === 'interpolate') return false;
  const half = (quartiles === 'halves' ? Math.floor : Math.ceil)(rows.length / 2);
  return step.which === 1 ? rank >= half : rank < rows.length - half;
}

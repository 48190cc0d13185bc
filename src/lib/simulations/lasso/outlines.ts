import { pullOf } from '#lib/algorithms/regression/lasso-path.ts';
import type { LassoFrame } from './model.ts';

export const showsPulls = ({ step }: LassoFrame): boolean => step.kind === 'shrink' || step.kind === 'fit';

/** In the units of the column's slope. */
export const perVariance = ({ run }: LassoFrame, value: number, column: number): number =>
  value / (run.result.moments.gram[column][column] || Infinity);

/** What each slope is compared with: its feature's pull, or the slope with no penalty. */
export function outlinesOf(frame: LassoFrame): number[] {
  const { knots, moments } = frame.run.result;
  const { slopes } = frame.step.fit;
  return showsPulls(frame)
    ? slopes.map((_, column) => perVariance(frame, pullOf(moments, slopes, column), column))
    : knots[0].slopes;
}

/** Whether the slope is yet to be worked out, or would answer the question. */
export const isHidden = ({ step }: LassoFrame, column: number, asking = false): boolean =>
  step.kind === 'shrink' ? column > step.column : asking && step.kind === 'validate';

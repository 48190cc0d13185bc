import { extent, nice, range, ticks } from 'd3-array';
import { inset } from '#lib/marks/canvas.ts';
import type { Box } from '#lib/marks/canvas.ts';
import { planeOf } from '#lib/marks/plane.ts';
import type { Domain, Plane } from '#lib/marks/plane.ts';
import type { PairedFrame } from './model.ts';

/** It depends on the scores only coarsely, so that it holds still under a drag. */
function axisFor(scores: number[]): Domain {
  const [low, high] = extent(scores) as [number, number];
  const top = [1, 100].find((full) => low >= 0 && high <= full && high > full / 4);
  if (top && high - low > 0.15 * top) return [top * [0.5, 0.4, 0].find((floor) => floor * top <= low)!, top];
  return low < high ? nice(low, high, 2) : [low - 1, high + 1];
}

/** On a phone the differences stand under the scores, and number the folds for both. */
export const numbersFolds = ({ step }: PairedFrame, narrow: boolean): boolean => !narrow || step.kind === 'scores';

export function scoresPlane(box: Box, frame: PairedFrame, narrow: boolean): Plane {
  const { pairs } = frame.input;
  const plot = inset(box, narrow ? 26 : 32, narrow ? 42 : 50, numbersFolds(frame, narrow) ? 26 : 4, 40);
  return planeOf(plot, [-0.5, pairs.length - 0.5], axisFor(pairs.flat()));
}

/** What `Axes` needs to number the folds from 1. */
export const foldTicks = (count: number) => ({
  xTicks: count <= 12 ? range(count) : ticks(1, count - 1, 4).map((fold) => fold - 1),
  formatX: (pair: number) => String(pair + 1),
});

import { max, range } from 'd3-array';
import { axisOf } from '#lib/data/edit.ts';
import { inset } from '#lib/marks/canvas.ts';
import type { Canvas } from '#lib/marks/canvas.ts';
import { planeOf } from '#lib/marks/plane.ts';
import { textWidth } from '#lib/marks/text.ts';
import { formatValue } from '#lib/narration/numbers.ts';
import type { SmoothingFrame } from './state.ts';

const NAME_ROOM = 24;

/** The plot, with room under it for the lists of values if they fit, and beside it for the tally. */
export function layoutOf(frame: SmoothingFrame, canvas: Canvas) {
  const { values, column, other, isBinned } = frame.input;
  const count = values.length;
  const [right, left] = canvas.narrow ? [10, 40] : [canvas.name === 'slide' ? 190 : 150, 72];
  const pitch = (canvas.width - left - right) / count;
  const hasLists = !other && max(values, (value) => textWidth(formatValue(value)))! + 5 < pitch;
  const box = inset(canvas, canvas.narrow ? 28 : 38, right, hasLists ? 66 : 44, left);

  const [low, high] = axisOf(column);
  // A fitted line can run past the recorded values.
  const up = frame.run.result.reduce(([a, b], value) => [Math.min(a, value), Math.max(b, value)], [low, high]);
  // Bins are named along the floor, below the lowest value.
  const floor = up[0] - (isBinned ? ((up[1] - up[0]) * NAME_ROOM) / box.height : 0);
  const plane = planeOf(box, other ? axisOf(other) : [0.5, count + 0.5], [floor, up[1]]);

  const xs = range(count);
  (frame.latest('sort')?.order ?? range(count)).forEach((row, place) => {
    xs[row] = plane.x(other ? other.values[row] : place + 1);
  });
  const tally = { ...box, x: box.x + box.width + 22, width: right - 38 };
  return { plane, xs, pitch, hasLists, tally };
}

export type Layout = ReturnType<typeof layoutOf>;

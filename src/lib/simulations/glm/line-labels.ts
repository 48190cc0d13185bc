import { least, range, sum } from 'd3-array';
import type { Box, Position } from '#lib/marks/canvas.ts';
import { textWidth } from '#lib/marks/text.ts';

const HALF_HEIGHT = 9;
const PLACES = 12;

interface Named {
  text: string;
  /** The line's height at the box's left and right edges. */
  ends: readonly number[];
}

/**
 * Sets each name just above or below its own line, clear of every line, of `marks` and of the upright at `upright`.
 * Among clear places, it takes that furthest from the other lines. A name with no clear place is left out.
 */
export function lineLabels(lines: readonly Named[], box: Box, marks: readonly Position[], upright: number) {
  const placed: { line: number; text: string; x: number; y: number; half: number }[] = [];
  const heightsOver = ({ ends: [left, right] }: Named, x: number, half: number) =>
    [x - half, x + half].map((at) => left + ((right - left) * (at - box.x)) / box.width).sort((a, b) => a - b);

  lines.forEach((own, line) => {
    const half = textWidth(own.text, 13, true) / 2 + 3;
    const gapTo = (other: Named, [x, y]: Position) => {
      const [top, bottom] = heightsOver(other, x, half);
      return Math.max(top - y, y - bottom);
    };
    const isNear = ([x, y]: Position, [otherX, otherY]: Position, across: number, up: number) =>
      Math.abs(x - otherX) < half + across && Math.abs(y - otherY) < HALF_HEIGHT + up;
    const clear = range(PLACES + 1)
      .map((place) => box.x + half + 2 + ((box.width - 2 * half - 4) * place) / PLACES)
      .flatMap((x): Position[] => {
        const [top, bottom] = heightsOver(own, x, half);
        return [
          [x, top - HALF_HEIGHT - 1],
          [x, bottom + HALF_HEIGHT + 1],
        ];
      })
      .filter(([, y]) => y - HALF_HEIGHT >= box.y && y + HALF_HEIGHT <= box.y + box.height)
      .filter((at) => lines.every((other) => gapTo(other, at) >= HALF_HEIGHT))
      .filter((at) => !placed.some((other) => isNear(at, [other.x, other.y], other.half, HALF_HEIGHT)));
    const cost = (at: Position) =>
      sum(marks, (mark) => 3 * Number(isNear(at, mark, 4, 4))) +
      2 * Number(Math.abs(at[0] - upright) < half) +
      sum(lines, (other) => (other === own ? 0 : 1 / gapTo(other, at)));
    const best = least(clear, cost);
    if (best) placed.push({ line, text: own.text, x: best[0], y: best[1], half });
  });
  return placed;
}

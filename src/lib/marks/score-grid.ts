import { range } from 'd3-array';
import { contours } from 'd3-contour';
import simplify from 'simplify-js';
import type { Sides } from '#lib/data/sides.ts';
import type { Point } from '#lib/math/distance.ts';
import { scaled } from '#lib/math/scaling.ts';
import type { Box } from './canvas.ts';
import type { DataPlane } from './plane.ts';
import { typicalPoint } from './typical-point.ts';

/** A plane's top left, top right and bottom left corners, in scaled units. Other features take typical values. */
export function cornersOf({ x, y }: DataPlane, { table, scalings }: Sides): Point[] {
  const typical = typicalPoint(table);
  const [[left, right], [bottom, top]] = [x.domain(), y.domain()];
  return [typical(left, top), typical(right, top), typical(left, bottom)].map((point) =>
    point.map((value, feature) => scaled(value, scalings[feature])),
  );
}

/**
 * The points, in scaled units, at which to score a plane: `size` lines of `size` from the top left. The outermost lie
 * beyond the frame, so that contours close out of sight.
 */
export function samplesOver(plane: DataPlane, sides: Sides, size: number): Point[] {
  const [corner, right, below] = cornersOf(plane, sides);
  // Every feature changes evenly over the plane, so three corners settle the rest.
  return range(size * size).map((cell) => {
    const across = ((cell % size) - 1) / (size - 3);
    const down = (Math.floor(cell / size) - 1) / (size - 3);
    return corner.map((value, feature) => value + across * (right[feature] - value) + down * (below[feature] - value));
  });
}

/** The outline, drawn in a box, of where the scores of `samplesOver` reach a level. */
export function contourPath(scores: readonly number[], level: number, box: Box): string {
  if (!scores.some((score) => score >= level)) return '';
  const size = Math.sqrt(scores.length);
  const at = (cell: number, start: number, length: number) => start + ((cell - 1.5) / (size - 3)) * length;
  const { coordinates } = contours()
    .size([size, size])
    .contour(scores as number[], level);
  return coordinates
    .flat()
    .map((ring) => {
      const corners = ring.map(([x, y]) => ({ x: at(x, box.x, box.width), y: at(y, box.y, box.height) }));
      return `M${simplify(corners, 0.15).map(({ x, y }) => `${Math.round(x * 10) / 10} ${Math.round(y * 10) / 10}`)}Z`;
    })
    .join('');
}

import { extent, max, range } from 'd3-array';
import { directionAt } from '#lib/algorithms/preparation/pca.ts';
import type { Box, Position } from '#lib/marks/canvas.ts';
import { planeOf } from '#lib/marks/plane.ts';
import type { Domain } from '#lib/marks/plane.ts';
import { fitLine } from '#lib/math/line.ts';
import { unitless } from '#lib/narration/row-words.ts';
import { componentName } from './explain.ts';
import type { PcaFrame } from './model.ts';

/** An axis points both ways, so its angle can be given from −90° to 90°. */
export const folded = (degrees: number): number => degrees - 180 * Math.round(degrees / 180);

/** The angle of a component, as seen from the two features that are drawn. */
export function angleOf({ input: { pair }, run }: PcaFrame, index: number): number {
  const { weights } = run.result.components[index];
  return folded((Math.atan2(weights[pair[1]], weights[pair[0]]) * 180) / Math.PI);
}

const reachOf = (values: Float64Array) => max(values, Math.abs)!;

/** A plane on which a unit is as long across as it is up, so that right angles look right. */
function squarePlane(box: Box, domains: Domain[]) {
  const sizes = [box.width, box.height];
  const unit = 1.16 * max(domains, ([low, high], axis) => (high - low) / sizes[axis])! || 1;
  const [x, y] = domains.map(([low, high], axis): Domain => {
    const [middle, half] = [(low + high) / 2, (unit * sizes[axis]) / 2];
    return [middle - half, middle + half];
  });
  return planeOf(box, x, y);
}

/** The ellipse of a covariance matrix: a circle of two standard deviations, stretched and sheared as the rows are. */
function ellipseOf([xs, ys]: Float64Array[]): Position[] {
  const { xx, xy, yy } = fitLine(xs, ys);
  const [size, shear] = [2 / Math.sqrt(xs.length - 1), xy / Math.sqrt(xx) || 0];
  const rest = Math.sqrt(Math.max(0, yy - shear ** 2));
  return range(0, 360, 5)
    .map(directionAt)
    .map(([u, v]) => [size * Math.sqrt(xx) * u, size * (shear * u + rest * v)]);
}

/** Where the rows are in this frame: as they came, centred, scaled, or along the components. */
export function sceneOf(frame: PcaFrame, box: Box) {
  const { columns, names, pair, scale, table } = frame.input;
  const { centred, scores } = frame.run.result;
  const { means } = frame.end.latest('centre')!;
  const [isCentred, isRotated] = [frame.reached('centre'), frame.reached('rotate')];

  let drawn: Float64Array[] = pair.map((feature) =>
    columns[feature].map((value) => value - (isCentred ? means[feature] : 0)),
  );
  const isScaled = scale !== 'none' && frame.reached('scale');
  if (isScaled) drawn = pair.map((feature) => centred[feature]);
  if (isRotated) drawn = scores.slice(0, 2);
  const middle = pair.map((feature) => (isCentred ? 0 : means[feature]));

  // There is always room round the mean for the axis to turn, and for the ellipse.
  const least = max(drawn, (values, axis) => reachOf(values.map((value) => value - middle[axis])))! * 0.35;
  const ellipse = ellipseOf(drawn);
  const domains = drawn.map((values, axis) => {
    const reach = Math.max(least, 0.9 * max(ellipse, (point) => point[axis])!);
    return extent([...values, middle[axis] - reach, middle[axis] + reach]) as Domain;
  });
  const titleOf = (feature: number) => (isScaled ? `${unitless(names[feature])}, scaled` : names[feature]);
  const plane = squarePlane(box, domains);
  return {
    plane,
    titles: isRotated ? [0, 1].map(componentName) : pair.map(titleOf),
    ellipse: ellipse.map(([x, y]): Position => [plane.x(middle[0] + x), plane.y(middle[1] + y)]),
    middle: [plane.x(middle[0]), plane.y(middle[1])] as Position,
    positions: range(table.rowCount).map((row): Position => [plane.x(drawn[0][row]), plane.y(drawn[1][row])]),
  };
}

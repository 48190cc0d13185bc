import { extent } from 'd3-array';
import { inset } from '#lib/marks/canvas.ts';
import type { Box } from '#lib/marks/canvas.ts';
import { dataPlaneOf, planeOf } from '#lib/marks/plane.ts';
import type { DataPlane, Domain, Scale } from '#lib/marks/plane.ts';
import { reachRadii } from '#lib/marks/reach.ts';
import type { OutliersFrame } from './state.ts';

/** The share of the map that a close-up's subject fills. */
const FILL = 0.84;
const MAX_ZOOM = 30;
/** Room for a point in a corner. */
const MARGIN = 12;

export interface Camera {
  box: Box;
  plane: DataPlane;
  isClose: boolean;
}

/** A circle's half width and half height. Along a single feature it is drawn round. */
export function radiiOf({ input }: OutliersFrame, plane: DataPlane, distance: number): number[] {
  // With further features, nearness on the map is not nearness, and only the neighbours are shown.
  if (input.columns.length > 2) return [0, 0];
  const radii = reachRadii(plane, input.scalings, distance);
  const spread = plane.features.map((feature) => feature !== undefined && !input.scalings[feature].noSpread);
  return radii.map((radius, side) => (spread[side] ? radius : spread[1 - side] ? radii[1 - side] : 0));
}

export function wholeMap({ input }: OutliersFrame, box: Box): Camera {
  const units = input.scalings.map(({ unit }) => unit);
  return { box, plane: dataPlaneOf(inset(box, MARGIN), input.table, units), isClose: false };
}

/** The whole map, or a close-up of the row that is being worked out if that shows more. */
export function mainCamera(frame: OutliersFrame, box: Box): Camera {
  const { step } = frame;
  const close = 'row' in step ? cameraOn(frame, box, step.row, step.kind !== 'distance') : undefined;
  return close?.isClose ? close : wholeMap(frame, box);
}

/** Frames a row's circle and its neighbours, with their own circles if asked. */
export function cameraOn(frame: OutliersFrame, box: Box, row: number, withTheirs: boolean): Camera {
  const { neighbourhoods } = frame.run.result;
  const whole = wholeMap(frame, box).plane;
  const [across, up] = [0, 1].map((side) => {
    const edges = [row, ...neighbourhoods[row].rows].flatMap((each) => {
      const radius = each === row || withTheirs ? radiiOf(frame, whole, neighbourhoods[each].radius)[side] : 0;
      return [whole.placeRow(each)[side] - radius, whole.placeRow(each)[side] + radius];
    });
    return extent(edges) as [number, number];
  });
  const share = Math.max((across[1] - across[0]) / box.width, (up[1] - up[0]) / box.height) / FILL || 1;

  const zoom = Math.min(1 / share, MAX_ZOOM);
  const closer = (scale: Scale, [from, to]: Domain): Domain => {
    const [middle, [low, high]] = [scale.invert((from + to) / 2), scale.domain()];
    return [middle - (high - low) / zoom / 2, middle + (high - low) / zoom / 2];
  };
  const { x, y } = planeOf(whole.box, closer(whole.x, across), closer(whole.y, up));
  const placeRow: DataPlane['placeRow'] = (row) => {
    const [left, top] = whole.placeRow(row);
    return [x(whole.x.invert(left)), y(whole.y.invert(top))];
  };
  return { box, plane: { ...whole, x, y, placeRow }, isClose: share <= FILL };
}

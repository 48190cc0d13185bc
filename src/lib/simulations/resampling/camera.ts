// Where the large map looks: at everything, at the rare rows, or at the few that SMOTE is working on.
import { extent } from 'd3-array';
import { RARE } from '#lib/algorithms/preparation/rebalance.ts';
import type { Column } from '#lib/data/table.ts';
import type { Box } from '#lib/marks/canvas.ts';
import { dataPlaneOf } from '#lib/marks/plane.ts';
import type { DataPlane, Domain } from '#lib/marks/plane.ts';
import type { ResamplingFrame } from './model.ts';

type Step = ResamplingFrame['step'];

export const isTest = ({ kind }: Step): boolean => kind === 'accuracy' || kind === 'recall';

/** From the plan until the classifier has been fitted to the new rows. */
export const isResampling = (frame: ResamplingFrame): boolean => frame.reached('plan') && !isTest(frame.step);

export const isCloseUp = (frame: ResamplingFrame): boolean => frame.input.method !== 'under' && isResampling(frame);

export function aroundTheRare(box: Box, { input: { table, training, labels }, result }: ResamplingFrame['run']) {
  const rare = training.filter((row) => labels[row] === RARE);
  function framed(column: Column): Column {
    if (column.type !== 'numeric') return column;
    const [low = 0, high = 0] = extent(rare, (row) => column.values[row]);
    const room = (high - low) * 0.22;
    return room > 0 ? { ...column, axis: [low - room, high + room] } : column;
  }
  const units = result.before.classifier.scalings.map(({ unit }) => unit);
  return dataPlaneOf(box, { ...table, columns: table.columns.map(framed) }, units);
}

/** The share of the map that a few rows are made to span. */
const SPAN = 0.6;

/** Zooms without changing the plane's proportions, so that what is nearer still looks nearer. */
export function aroundRows(plane: DataPlane, { table }: ResamplingFrame['input'], rows: readonly number[]) {
  const { box, x, y, names } = plane;
  const places = rows.map(plane.placeRow);
  const [[x1, x2], [y1, y2]] = [0, 1].map((axis) => extent(places, (place) => place[axis]) as Domain);
  const zoom = Math.max((x2 - x1) / box.width, (y2 - y1) / box.height) / SPAN;
  if (zoom === 0) return plane;
  const axes = [
    [-1, 1].map((side) => x.invert((x1 + x2 + side * zoom * box.width) / 2)),
    [1, -1].map((side) => y.invert((y1 + y2 + side * zoom * box.height) / 2)),
  ];
  function framed(column: Column): Column {
    const axis = axes[names.indexOf(column.name)];
    return column.type === 'numeric' && axis ? { ...column, axis: [axis[0], axis[1]] } : column;
  }
  return dataPlaneOf(box, { ...table, columns: table.columns.map(framed) });
}

import { ticks, tickStep } from 'd3-array';
import { axisOf } from '#lib/data/edit.ts';
import { numericFeaturesOf, plottedFeatures } from '#lib/data/table.ts';
import type { Table } from '#lib/data/table.ts';
import { clamp, mix, roundTo } from '#lib/math/compare.ts';
import type { Point } from '#lib/math/distance.ts';
import type { Box, Position } from './canvas.ts';

export type Domain = readonly [low: number, high: number];

export interface Scale {
  (value: number): number;
  domain(): Domain;
  range(): Domain;
  invert(position: number): number;
  ticks(count: number): number[];
  /** The value at a position, kept within the axis and rounded to what one would type. */
  snap(position: number): number;
}

function mapping([low, high]: Domain, [start, end]: Domain): (value: number) => number {
  return (value) => mix(start, end, high === low ? 0.5 : (value - low) / (high - low));
}

/** d3-scale's `scaleLinear` would bring colour parsing and number formats, which cost every lesson 7 kB. */
export function linearScale(domain: Domain, range: Domain, limits = domain): Scale {
  const invert = mapping(range, domain);
  const decimals = clamp(-Math.floor(Math.log10(tickStep(...limits, 60))), 0, 20);
  return Object.assign(mapping(domain, range), {
    domain: () => domain,
    range: () => range,
    invert,
    ticks: (count: number) => ticks(...domain, count),
    snap: (position: number) => clamp(roundTo(invert(position), decimals), ...limits),
  });
}

export interface Plane {
  box: Box;
  x: Scale;
  y: Scale;
}

const horizontal = (box: Box): Domain => [box.x, box.x + box.width];
const vertical = (box: Box): Domain => [box.y + box.height, box.y];

export const planeOf = (box: Box, x: Domain, y: Domain): Plane => ({
  box,
  x: linearScale(x, horizontal(box)),
  y: linearScale(y, vertical(box)),
});

/** A plane over the two plotted features of a table. */
export interface DataPlane extends Plane {
  /** Indexes into the table's numeric features. */
  features: [x: number, y: number | undefined];
  names: [x: string, y: string | undefined];
  /** Where a point, with a value for every numeric feature, is drawn. */
  place(point: Point): Position;
  placeRow(row: number): Position;
  /** The point with its plotted features moved to a position. */
  moved(point: Point, to: Position): number[];
  /** The plotted columns' values at a position, as `updateRow` and `addRow` take them. */
  cellsAt(position: Position): Record<string, number>;
}

/** Past this, equal units would squeeze the data into a sliver. */
const MAX_STRETCH = 3;

const widened = ([low, high]: Domain, factor: number): Domain => {
  const extra = ((high - low) * (factor - 1)) / 2;
  return [low - extra, high + extra];
};

/**
 * With `units`, one for each numeric feature, an axis is widened until a unit is as long across as it is up,
 * so that what is nearer also looks nearer.
 */
export function dataPlaneOf(box: Box, table: Table, units?: readonly number[]): DataPlane {
  const columns = numericFeaturesOf(table);
  const features = plottedFeatures(table);
  const [across, up] = features;
  const [xAxis, yAxis] = [axisOf(columns[across]), up === undefined ? ([-1, 1] as const) : axisOf(columns[up])];

  const unitsPerLength = ([low, high]: Domain, unit: number, length: number) => (high - low) / unit / length;
  let ratio = 1;
  // With further features, nearness on the plane is not nearness anyway.
  if (units && up !== undefined && columns.length === 2) {
    ratio = unitsPerLength(yAxis, units[up], box.height) / unitsPerLength(xAxis, units[across], box.width);
    if (Math.max(ratio, 1 / ratio) > MAX_STRETCH) ratio = 1;
  }
  const x = linearScale(widened(xAxis, Math.max(ratio, 1)), horizontal(box), xAxis);
  const y = linearScale(widened(yAxis, Math.max(1 / ratio, 1)), vertical(box), yAxis);

  const snapped = (to: Position): [feature: number, value: number][] =>
    features.flatMap((feature, axis) => (feature === undefined ? [] : [[feature, [x, y][axis].snap(to[axis])]]));

  return {
    box,
    x,
    y,
    features,
    names: [columns[across].name, up === undefined ? undefined : columns[up].name],
    place: (point) => [x(point[across]), y(up === undefined ? 0 : point[up])],
    placeRow: (row) => [x(columns[across].values[row]), y(up === undefined ? 0 : columns[up].values[row])],
    moved: (point, to) => snapped(to).reduce((next, [feature, value]) => next.with(feature, value), [...point]),
    cellsAt: (to) => Object.fromEntries(snapped(to).map(([feature, value]) => [columns[feature].name, value])),
  };
}

/** What `Axes` needs to name a data plane's features. With only one, the upward axis is bare. */
export const namedAxes = (plane: DataPlane) => ({
  plane,
  xTitle: plane.names[0],
  yTitle: plane.names[1],
  yTicks: plane.names[1] === undefined ? [] : undefined,
});

import { groups, range } from 'd3-array';
import type { UnitGrid } from '#lib/algorithms/clustering/unit-grid.ts';
import type { Point } from '#lib/math/distance.ts';
import { unscaled } from '#lib/math/scaling.ts';
import type { SomInput } from './model.ts';

/** A map this small has its units lettered. */
export const MAX_LETTERED = 12;

export const unitKey = (unit: number): string => `unit:${unit}`;

export const unitName = ({ places }: UnitGrid, unit: number): string =>
  places.length <= MAX_LETTERED ? String.fromCharCode(65 + unit) : String(unit + 1);

/** The neighbour whose arithmetic is shown. */
export const shownNeighbour = ({ neighbours }: UnitGrid, best: number): number => neighbours[best][0];

/** Each two neighbours, once. */
export const threadsOf = ({ neighbours }: UnitGrid): number[][] =>
  neighbours.flatMap((others, unit) => others.filter((other) => other > unit).map((other) => [unit, other]));

const rgb = (channels: Point) =>
  `#${channels
    .map((value) =>
      Math.max(0, Math.min(255, Math.round(value)))
        .toString(16)
        .padStart(2, '0'),
    )
    .join('')}`;

/** A row or a unit of a table of colours, as the colour that it is. */
export const ownColour = ({ scalings }: SomInput, point: Point): string =>
  rgb(point.map((value, channel) => unscaled(value, scalings[channel])));

/** Mid tones, which read on both themes and keep clear of the highlight's yellow. */
const CORNERS = [
  [0, 196, 180],
  [40, 100, 255],
  [255, 105, 70],
  [225, 40, 225],
];

/** Each unit is dyed by its place on the grid, so that an ordered net shows as a smooth gradient. */
export const dyesOf = ({ across, down, places }: UnitGrid): string[] =>
  places.map((_, unit) => {
    const along = (unit % across) / (across - 1);
    // A chain runs round three sides of the square of dyes.
    const [u, v] =
      down > 1
        ? [along, Math.floor(unit / across) / (down - 1)]
        : [Math.min(1, 3 * along, 3 - 3 * along), Math.max(0, Math.min(1, 3 * along - 1))];
    const shares = [(1 - u) * (1 - v), u * (1 - v), (1 - u) * v, u * v];
    return rgb([0, 1, 2].map((channel) => shares.reduce((all, share, at) => all + share * CORNERS[at][channel], 0)));
  });

/** The most patches along a side of a sheet, and along a chain. */
const PATCHES = { sheet: 6, chain: 30 };

/** Neighbouring units that are drawn as one path in one dye, since a path for each is too slow to scrub. */
export function patchesOf(grid: UnitGrid): { dye: string; units: number[] }[] {
  const { across, down } = grid;
  const dyes = dyesOf(grid);
  const most = down > 1 ? PATCHES.sheet : PATCHES.chain;
  const part = (place: number, count: number) => Math.floor((place * most) / count);
  return groups(
    range(dyes.length),
    (unit) => part(Math.floor(unit / across), down) * most + part(unit % across, across),
  ).map(([, units]) => ({ dye: dyes[units[units.length >> 1]], units }));
}

import { least, sum } from 'd3-array';
import type { Box, Position } from './canvas.ts';
import { textWidth } from './text.ts';

export const NAME_WIDTH = 90;

interface Name {
  row: number;
  text: string;
  /** How much further out to stand, around a large mark. */
  clearance?: number;
}

/** Sets each name on the side of its point where it covers least. One that has no room is left out. */
export function placeNames(names: readonly Name[], points: readonly Position[], bounds: Box) {
  const placed: (Name & { x: number; y: number; half: number })[] = [];
  for (const name of names) {
    const half = Math.min(textWidth(name.text, 13, true), NAME_WIDTH) / 2;
    const [x, y] = points[name.row];
    const { clearance = 0 } = name;
    const [side, corner, up] = [half + 11 + clearance, half - 4, 17 + clearance];
    // prettier-ignore
    const offsets = [[0, up], [0, -up], [side, 0], [-side, 0], [corner, -up], [-corner, -up], [0, -up - 17]];
    const isNear = ([ax, ay]: Position, [bx, by]: Position, across: number, up: number) =>
      Math.abs(ax - bx) < half + across && Math.abs(ay - by) < up;
    const free = offsets
      .map(([dx, dy]): Position => [x + dx, y + dy])
      .filter(([x]) => x - half >= bounds.x && x + half <= bounds.x + bounds.width)
      .filter(([, y]) => y - 8 >= bounds.y && y + 8 <= bounds.y + bounds.height)
      .filter((at) => !placed.some((other) => isNear(at, [other.x, other.y], other.half + 4, 17)))
      .filter((at) => !names.some(({ row }) => isNear(at, points[row], 6, 13)));
    // A name that sits beside another named point would be read as that point's.
    const misleads = (at: Position) => names.some(({ row }) => row !== name.row && isNear(at, points[row], 18, 13));
    const crowding = (at: Position) =>
      sum(
        points,
        (point, row) => +isNear(at, point, 4, 11) + (row !== name.row && isNear(at, point, 12, 22) ? 0.1 : 0),
      );
    const best = least(free, (at) => crowding(at) + (misleads(at) ? 2 : 0));
    if (best) placed.push({ ...name, x: best[0], y: best[1], half });
  }
  return placed;
}

import { bisectLeft, max } from 'd3-array';

/** How far each dot is lifted so that it clears its neighbours. `xs` ascend; piles too tall for `room` are squeezed. */
export function liftsOf(xs: readonly number[], diameter: number, room: number): number[] {
  const lastOnLevel: number[] = [];
  const levels = xs.map((x) => {
    const free = lastOnLevel.findIndex((last) => x - last >= 0.85 * diameter);
    const level = free < 0 ? lastOnLevel.length : free;
    lastOnLevel[level] = x;
    return level;
  });
  const rise = Math.min(diameter, room / (max(levels) || 1));
  return levels.map((level) => level * rise);
}

/** A tick for each value, for when there are too many for dots. Those that share a spot are drawn once. */
export const rugPath = (xs: readonly number[], top: number, height: number): string =>
  [...new Set(xs.map(Math.round))].map((x) => `M${x} ${Math.round(top)}v${height}`).join('');

/** A height for each of these rows, evenly spaced in the table's order, from the first at `bottom` to the last at `top`. */
export function hangingHeights(rows: readonly number[], top: number, bottom: number): number[] {
  const written = rows.toSorted((a, b) => a - b);
  return rows.map((row) => bottom - ((bottom - top) * bisectLeft(written, row)) / Math.max(1, rows.length - 1));
}

import { extent, max, min, pairs, rollup, tickStep } from 'd3-array';
import { short } from '#lib/marks/canvas.ts';
import type { Box } from '#lib/marks/canvas.ts';
import { planeOf } from '#lib/marks/plane.ts';
import { clamp, isTied } from '#lib/math/compare.ts';

const MAX_COLUMN = 52;
const MAX_RISE = 28;

/**
 * A histogram made of a brick for each of the first `done` qualities, as large as the box allows. The axis has room for
 * all of them, and for `others`.
 */
export function stack(box: Box, qualities: readonly number[], others: readonly number[], done: number) {
  const [low, high] = extent([...qualities, ...others]) as [number, number];
  const span = isTied(low, high) ? Math.abs(low) || 1 : high - low;
  // A small table allows only a few qualities, and each then gets a column of its own.
  const gaps = pairs(qualities.toSorted((a, b) => a - b)).flatMap(([a, b]) => (isTied(a, b, span) ? [] : b - a));
  const bin = Math.max(tickStep(0, span, box.width / 24), min(gaps) ?? 0);
  const plane = planeOf(box, [low - bin, high + bin], [0, 1]);
  // Where a column holds several qualities, one starts at the first of `others`, so that none straddles it.
  const first = isTied(bin, min(gaps) ?? bin, span) ? min(qualities)! : others[0] + bin / 2;
  const placeOf = (quality: number) => Math.round((quality - first) / bin + 1e-9);

  const soFar = qualities.slice(0, done);
  const counts = rollup(soFar, ({ length }) => length, placeOf);
  const tallest = max(counts.values()) ?? 1;
  const column = Math.min(MAX_COLUMN, 0.94 * (plane.x(bin) - plane.x(0)));
  const abreast = clamp(Math.round(Math.sqrt((column * tallest) / box.height)), 1, 4);
  const rise = Math.min(MAX_RISE, (box.height - 6) / Math.ceil(tallest / abreast));
  const mortar = rise > 4 ? 1.5 : 0;

  const laid = new Map<number, number>();
  const bricks = soFar.map((quality) => {
    const place = placeOf(quality);
    const below = laid.get(place) ?? 0;
    laid.set(place, below + 1);
    // A top storey that is never filled is centred, so that a lone brick stands at its value.
    const inStorey = Math.min(abreast, counts.get(place)! - below + (below % abreast));
    const x = plane.x(first + place * bin) + (((below % abreast) - inStorey / 2) * column) / abreast + mortar / 2;
    return { quality, x: short(x), y: short(box.y + box.height - (Math.floor(below / abreast) + 1) * rise) };
  });
  return { plane, bricks, width: short(column / abreast - mortar), height: short(rise - mortar) };
}

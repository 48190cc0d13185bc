import { sum } from 'd3-array';
import type { Box } from '#lib/marks/canvas.ts';
import { everyItemset, keyOf } from '#lib/math/itemsets.ts';

/** With more features, the lattice's widest level would not fit. */
export const MAX_CARD_FEATURES = 4;

export const LINE_HEIGHT = 15;
const MAX_WIDTH = 112;

/** A card for every subset, by size from the top down. With `pictures`, those of one or two features have room for one. */
export function cardsIn(box: Box, featureCount: number, pictures: boolean) {
  const levels = [[[]], ...everyItemset(featureCount)];
  const heights = levels.map((_, size) => (pictures ? ([30, 56, 104][size] ?? 30) : 22));
  const gap = (box.height - sum(heights)) / featureCount;
  return levels.flatMap((level, size) => {
    const pitch = box.width / level.length;
    const width = Math.min(MAX_WIDTH, pitch - 7);
    const y = box.y + sum(heights.slice(0, size)) + size * gap;
    return level.map((subset, place) => ({
      subset,
      key: keyOf(subset),
      box: { x: box.x + (place + 0.5) * pitch - width / 2, y, width, height: heights[size] },
    }));
  });
}

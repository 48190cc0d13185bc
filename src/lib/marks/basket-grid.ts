import type { Baskets } from '#lib/data/baskets.ts';
import { itemNames, MAX_LETTERED } from '#lib/narration/itemsets.ts';
import { formatResult } from '#lib/narration/numbers.ts';
import { across, down, inset, short } from './canvas.ts';
import type { Box, Canvas, Position } from './canvas.ts';
import type { Setting } from './lattice.ts';

export interface BasketGrid {
  box: Box;
  /** Baskets run across, not down. */
  flat: boolean;
  /** The width of the headings on the left. */
  margin: number;
  radius: number;
  /** -1 stands for the headings. */
  centre(row: number, item: number): Position;
  strip(row: number): Box;
  cellAt(pointer: Position): [row: number, item: number] | undefined;
}

/** Nothing, if there are too many baskets or items for a dot each. */
export function basketGrid({ items, basketCount }: Baskets, box: Box): BasketGrid | undefined {
  const flat = box.width > 2 * box.height;
  const [columns, lines] = flat ? [basketCount, items.length] : [items.length, basketCount];
  const [margin, heading] = flat ? [62, 17] : [30, 24];
  const [wide, tall] = [Math.min(44, (box.width - margin) / columns), Math.min(46, (box.height - heading) / lines)];
  if (items.length > MAX_LETTERED || wide < 17 || tall < 13.5) return;

  const along = (index: number, start: number, pitch: number) =>
    index < 0 ? start / 2 : start + (index + 0.5) * pitch;
  const place = (column: number, line: number): Position => [
    box.x + along(column, margin, wide),
    box.y + along(line, heading, tall),
  ];
  return {
    box,
    flat,
    margin,
    radius: short(Math.min(wide, tall) * 0.29),
    centre: (row, item) => (flat ? place(row, item) : place(item, row)),
    strip: (row) =>
      flat
        ? {
            x: short(box.x + margin + row * wide + 1.5),
            y: box.y,
            width: short(wide - 3),
            height: short(heading + lines * tall),
          }
        : {
            x: box.x,
            y: short(box.y + heading + row * tall + 1.5),
            width: short(margin + columns * wide),
            height: short(tall - 3),
          },
    cellAt([x, y]) {
      const [column, line] = [Math.floor((x - box.x - margin) / wide), Math.floor((y - box.y - heading) / tall)];
      if (column >= 0 && column < columns && line >= 0 && line < lines) return flat ? [column, line] : [line, column];
    },
  };
}

/** Baskets beside their lattice, or above it on a phone, and the lattice's key beneath. */
export function basketsAndLattice(canvas: Canvas): Record<'panel' | 'lattice' | 'key', Box> {
  const [panel, rest] = canvas.narrow
    ? down(inset(canvas, 4, 6, 2), [128, 'rest'])
    : across(inset(canvas, 12, 14, 8, 20), [canvas.name === 'slide' ? 214 : 190, 'rest'], 22);
  const [lattice, key] = down(rest, ['rest', canvas.narrow ? 18 : 22], canvas.narrow ? 4 : 12);
  return { panel, lattice, key };
}

/** For a lattice whose nodes carry counts of these baskets. */
export const countedSetting = (baskets: Baskets, box: Box, { narrow }: Canvas): Setting => ({
  box,
  names: itemNames(baskets),
  narrow,
  badge: formatResult(baskets.basketCount),
});

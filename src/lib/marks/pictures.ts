import { classesOf } from '#lib/data/table.ts';
import type { Table } from '#lib/data/table.ts';
import { short } from './canvas.ts';
import { shapePath } from './shapes.ts';

const ENVELOPE = 'M-.68-.5H.68L0 .06zM-.72-.3 0 .3.72-.3V.5H-.72z';
const MIN_RADIUS = 4.2;
const SPOT = 'a.2.2 0 1 0 .01 0z';

const PICTURES = new Map([
  ['email', [0, 1].map((label) => shapePath(label, 1.15) + ENVELOPE)],
  [
    'mushroom',
    [
      'M-1.4.15a1.4 1.35 0 0 1 2.8 0zM-.38.3h.76l.14 1.1H-.52z',
      `M-1.3.1Q-1.25-.6-.8-1.35H.8Q1.25-.6 1.3.1zM-.28.25h.56l.08 1.15H-.36zM-.6-.5${SPOT}M.6-.5${SPOT}M0-1.05${SPOT}`,
    ],
  ],
]);

/** Where there are pictures of a table's rows: a path for each of its two classes, at radius 1. */
export const picturesOf = (table: Table): string[] | undefined =>
  classesOf(table).levels.length === 2 ? PICTURES.get(table.noun[0]) : undefined;

/** A path's attributes for a class around (0, 0): its picture if that is large enough to read, or else its shape. */
export const markOf = (index: number, radius: number, pictures?: readonly string[]) =>
  pictures && radius >= MIN_RADIUS
    ? { d: pictures[Math.max(0, index)], transform: `scale(${short(radius)})`, 'fill-rule': 'evenodd' as const }
    : { d: shapePath(index, radius) };

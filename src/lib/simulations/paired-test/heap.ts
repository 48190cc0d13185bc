import { max } from 'd3-array';
import type { Position } from '#lib/marks/canvas.ts';

/** The height of a bell curve's peak, when its standard deviation is 1. */
const PEAK = 0.4;

interface Room {
  /** The length of one unit of t. */
  unit: number;
  height: number;
  /** The observed t. A column ends there, so that no dot stands on the wrong side of it. */
  edge: number;
}

/** Values of t heaped up in columns, across from zero and up from the floor. `area` is what they cover in all. */
export function heapOf(ts: readonly number[], { unit, height, edge }: Room) {
  const wanted = Math.sqrt((0.92 * height * unit) / (PEAK * ts.length));
  const span = Math.abs(edge) * unit;
  const width = span < wanted ? wanted : span / Math.round(span / wanted);
  const filled = new Map<number, number>();
  const places = ts.map((t) => {
    const column = Math.floor((t * unit) / width);
    filled.set(column, (filled.get(column) ?? 0) + 1);
    return [column + 0.5, filled.get(column)! - 0.5];
  });
  const pitch = Math.min(width, height / Math.max(max(filled.values())!, (PEAK * ts.length * width) / unit));
  return {
    dots: places.map(([column, storey]): Position => [column * width, storey * pitch]),
    diameter: 0.88 * pitch,
    area: ts.length * width * pitch,
  };
}

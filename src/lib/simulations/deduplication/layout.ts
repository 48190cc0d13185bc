import { range, sum } from 'd3-array';
import { sourcesOf } from '#lib/algorithms/preparation/deduplicate.ts';
import { cellAt } from '#lib/data/table.ts';
import type { Column } from '#lib/data/table.ts';
import type { Scaling } from '#lib/math/scaling.ts';
import { fitScaling } from '#lib/math/scaling.ts';
import { textWidth } from '#lib/marks/text.ts';
import { clamp } from '#lib/math/compare.ts';
import { formatValue } from '#lib/narration/numbers.ts';
import { unitless } from '#lib/narration/row-words.ts';
import { recordsAt } from './state.ts';
import type { DeduplicationFrame } from './state.ts';

const MAX_CARDS = 10;

export function cellText(column: Column, row: number): string {
  const cell = cellAt(column, row);
  return typeof cell === 'number' ? formatValue(cell) : (cell ?? '?');
}

/** The rows that have a card. A long table shows a page of the pairs that are compared, and fills up from its top. */
export function rowsShown(frame: DeduplicationFrame): number[] {
  const perPage = MAX_CARDS / 2;
  const first = perPage * Math.floor(Math.max(0, frame.all('compare').length - 1) / perPage);
  const paired = frame.end
    .all('compare')
    .slice(first, first + perPage)
    .flatMap(({ rows }) => rows);
  const rows = new Set([...paired, ...range(Math.min(frame.input.rowCount, MAX_CARDS))]);
  return [...rows].slice(0, MAX_CARDS).sort((a, b) => a - b);
}

export interface Card {
  row: number;
  /** The rows of its record. */
  rows: number[];
  /** The row that each field is read from. */
  sources: number[];
  /** Its place from the top. A card that has been merged away shares that of the one which stands for its record. */
  place: number;
  isAbsorbed: boolean;
}

/** The later of two rows that are being compared moves up under the earlier, with a free place between them. */
export function cardsAt(frame: DeduplicationFrame, shown: readonly number[]): Card[] {
  const { step, input } = frame;
  const recordOf = recordsAt(frame);
  const compared: readonly number[] = step.kind === 'compare' ? step.rows : [];
  const standIn = (row: number) => [...compared, ...shown].find((other) => recordOf[other] === recordOf[row])!;

  let order = [...new Set(shown.map(standIn))];
  if (compared.length > 0) {
    const [upper, lower] = order.filter((row) => compared.includes(row));
    order = order.flatMap((row) => (row === upper ? [upper, -1, lower] : row === lower ? [] : row));
  }
  return shown.map((row) => {
    const rows = compared.includes(row) ? [row] : recordOf[row];
    const isAbsorbed = standIn(row) !== row;
    return {
      row,
      rows,
      sources: sourcesOf(input, isAbsorbed ? [row] : rows),
      place: order.indexOf(standIn(row)),
      isAbsorbed,
    };
  });
}

export interface Slot {
  name: string;
  x: number;
  width: number;
  /** Puts a numeric column's values from 0 to 1. */
  scaling?: Scaling;
}

/** As many of the columns as fit, from the left. */
export function slotsFor(
  columns: readonly Column[],
  rows: readonly number[],
  width: number,
  size: number,
  narrow: boolean,
): Slot[] {
  const names = columns.map(({ name }) => (narrow ? unitless(name) : name));
  const wanted = columns.map((column, at) =>
    clamp(
      Math.max(textWidth(names[at]), ...rows.map((row) => textWidth(cellText(column, row), size, true))) + 10,
      48,
      narrow ? 84 : 130,
    ),
  );
  const fitting = wanted.filter((_, at) => sum(wanted.slice(0, at + 1)) <= width);
  const spare = (width - sum(fitting)) / fitting.length;
  return fitting.map((own, at) => {
    const column = columns[at];
    const scaling = column.type === 'numeric' ? fitScaling(column.values, 'minMax') : undefined;
    return { name: names[at], x: sum(fitting.slice(0, at)) + at * spare, width: own + spare, scaling };
  });
}

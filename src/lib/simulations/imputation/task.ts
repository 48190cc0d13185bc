import { range, sort } from 'd3-array';
import { rowsWith } from '#lib/algorithms/preparation/fillers.ts';
import type { Deck } from '#lib/algorithms/preparation/fillers.ts';
import { featuresOf, firstGapIn, numericFeaturesOf } from '#lib/data/table.ts';
import type { Column, Table } from '#lib/data/table.ts';
import type { Point } from '#lib/math/distance.ts';
import { refuse } from '#lib/simulation/fields.ts';

/** A table without gaps has one value in this many hidden, so that there is something to fill. */
export const TRIAL_SPACING = 4;

/** Numbers as they are, and categories by their place among `levels`. NaN is a gap. */
export function numbersOf(column: Column, levels: readonly string[] = []): Float64Array {
  if (column.type === 'numeric') return column.values;
  const placeOf = new Map(levels.map((level, place) => [level, place]));
  return Float64Array.from(column.codes, (code) => placeOf.get(column.levels[code]) ?? NaN);
}

export const columnIn = (table: Table, wanted: string) => table.columns.find(({ name }) => name === wanted);

export const isEmpty = (column: Column): boolean =>
  column.type === 'numeric' ? column.values.every(Number.isNaN) : column.codes.every((code) => code < 0);

const inOrderOf = (columns: Column[], rank: (column: Column) => number) => sort(columns, rank).map(({ name }) => name);

/** The features: first those with gaps, then the complete ones, numbers first, then those with no value at all. */
export function fillableNames(table: Table): string[] {
  const rank = (column: Column) => {
    if (isEmpty(column)) return 3;
    if (firstGapIn(column) >= 0) return 0;
    return column.type === 'numeric' ? 1 : 2;
  };
  return inOrderOf(featuresOf(table), rank);
}

/** The numeric features, the most useful first: the complete ones, and last the one that is filled unless asked otherwise. */
export function guideNames(table: Table): string[] {
  const [filled] = fillableNames(table);
  return inOrderOf(numericFeaturesOf(table), (column) => (column.name === filled ? 2 : +(firstGapIn(column) >= 0)));
}

/** The rows whose known values are hidden for a trial. */
export function hiddenRows(values: Float64Array, chosen: readonly number[]): number[] {
  const known = rowsWith(values);
  const stray = chosen.find((number) => !Number.isInteger(number) || number < 1 || number > values.length);
  if (stray !== undefined) refuse(`There is no row ${stray} to hide: the rows run from 1 to ${values.length}.`);
  if (chosen.length === 0 && known.length === values.length)
    return range(TRIAL_SPACING - 1, values.length, TRIAL_SPACING);
  const wanted = new Set(chosen);
  const hidden = known.filter((row) => wanted.has(row + 1));
  return hidden.length < known.length ? hidden : refuse('That would hide every known value. Leave at least one.');
}

export function typedDeck(pairs: readonly Point[], xName: string, yName: string, isNominal: boolean): Deck {
  if (isNominal) refuse(`A typed cold deck holds only numbers, and “${yName}” has categories. Choose the hot deck.`);
  if (pairs.length === 0 || pairs.some(({ length }) => length !== 2)) {
    refuse(
      `A cold deck needs rows from another table. In Settings, type each as “${xName}, ${yName}”, with semicolons between.`,
    );
  }
  return { xs: Float64Array.from(pairs, ([x]) => x), ys: Float64Array.from(pairs, ([, y]) => y) };
}

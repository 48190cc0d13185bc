import { median, sum } from 'd3-array';
import { asNominal, firstGapIn } from '#lib/data/table.ts';
import type { Column } from '#lib/data/table.ts';
import { InputError } from '#lib/math/input-error.ts';
import { ranksOf } from '#lib/math/ranks.ts';
import { preciseSum } from '#lib/math/sum.ts';
import type { MeasureName, Population } from './quality.ts';

/** A column read as yes or no. */
export interface Flag {
  name: string;
  values: Float64Array;
  /** The class that counts as yes, or the median that a value must exceed. */
  positive: string | number;
  /** The other class, if there is just one. */
  negative?: string;
}

export type Target = { name: string; values: Float64Array; all: Population } & (
  | ({ kind: 'class' } & Flag)
  | { kind: 'number' }
  /** `levels` are the categories of an ordinal target from low to high, with their shared ranks. */
  | { kind: 'rank'; levels: { name: string; rank: number }[] }
);

/** Numbers with more distinct values than this are measurements, not classes. */
const MAX_NUMBERED_CLASSES = 5;
const AFFIRMATIVE = /^(yes|y|true|t|1|positive|pos)$/i;

export const isMeasurement = (column: Column): boolean =>
  column.type === 'numeric' && new Set(column.values).size > MAX_NUMBERED_CLASSES;

/** The classes that can be sought, a “yes” first. A measurement has none: it is cut at its median. */
export function classNames(column: Column): string[] {
  if (isMeasurement(column)) return [];
  return asNominal(column).levels.toSorted((a, b) => +AFFIRMATIVE.test(b) - +AFFIRMATIVE.test(a));
}

export function requireComplete(column: Column): void {
  const row = firstGapIn(column);
  if (row >= 0) throw new InputError(`Row ${row + 1} has no value for “${column.name}”, and a target needs one.`);
}

export function flagOf(column: Column, positive = classNames(column)[0]): Flag {
  const { name } = column;
  if (column.type === 'numeric' && isMeasurement(column)) {
    const middle = median(column.values)!;
    return { name, values: column.values.map((value) => +(value > middle)), positive: middle };
  }
  const { levels, codes } = asNominal(column);
  const negative = levels.length === 2 ? levels.find((level) => level !== positive) : undefined;
  return { name, values: Float64Array.from(codes, (code) => +(levels[code] === positive)), positive, negative };
}

function rankedTarget(column: Column, order: readonly string[]) {
  if (column.type === 'numeric') return { values: ranksOf(column.values), levels: [] };
  const unplaced = column.levels.find((level) => !order.includes(level));
  if (unplaced !== undefined) throw new InputError(`The order of the target leaves out “${unplaced}”.`);
  const places = Float64Array.from(column.codes, (code) => order.indexOf(column.levels[code]));
  const values = ranksOf(places);
  const levels = order.map((name, place) => ({ name, rank: values[places.indexOf(place)] }));
  return { values, levels: levels.filter((level) => level.rank > 0) };
}

interface Reading {
  positive?: string;
  /** The categories from low to high. */
  order: readonly string[];
  sign: number;
}

/** Reads a column as the measure needs it. The mean of classes is the share of positives. */
export function targetFor(measure: MeasureName, column: Column, { positive, order, sign }: Reading): Target {
  requireComplete(column);
  const { name } = column;
  const takesMeans = measure === 'z-score' || measure === 'explained-variance';
  const target =
    measure === 'rank-sum'
      ? { kind: 'rank' as const, name, ...rankedTarget(column, order) }
      : takesMeans && column.type === 'numeric'
        ? { kind: 'number' as const, name, values: column.values }
        : { kind: 'class' as const, ...flagOf(column, positive) };
  const { values } = target;
  if (values.every((value) => value === values[0])) {
    throw new InputError(`Every row is alike in “${name}” as this measure reads it, so no subgroup can stand out.`);
  }
  const [size, total] = [values.length, preciseSum(values)];
  const squares = sum(values, (value) => (value - total / size) ** 2);
  return { ...target, all: { size, total, squares, sign } };
}

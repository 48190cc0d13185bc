import { asNominal, cellAt, featuresOf, firstGapIn, targetOf } from './table.ts';
import type { Column, Table } from './table.ts';

/** What a simulation asks of a table. */
export interface Needs {
  /** `nominal` reads numbers as categories; `items` takes 0/1 columns and nominal ones as baskets. */
  features: 'numeric' | 'nominal' | 'any' | 'items';
  /** `any` takes classes and numbers alike. */
  target: 'class' | 'number' | 'any' | 'none';
  /** 1 unless given. */
  minFeatures?: number;
  maxFeatures: number;
  /** 1 unless given. */
  minRows?: number;
  maxRows: number;
  /** The most distinct values that a class target may have; any number unless given. */
  maxClasses?: number;
  /** Whether missing values are acceptable. */
  gaps?: boolean;
  /** The table may hold a classifier's predictions or scores, so the truth need not be its last column. */
  answers?: boolean;
  /** One column is looked at, so lines of bare numbers may be a single list. */
  oneColumn?: boolean;
}

function firstGap(column: Column): string | undefined {
  const row = firstGapIn(column);
  return row < 0 ? undefined : `Row ${row + 1} has no value for “${column.name}”.`;
}

function firstNonNumber(column: Column): string | undefined {
  if (column.type === 'numeric') return;
  const row = column.codes.findIndex((code) => code >= 0 && !Number.isFinite(Number(column.levels[code])));
  const culprit = row < 0 ? 'it is read as categories' : `row ${row + 1} has “${cellAt(column, row)}”`;
  return `“${column.name}” must hold numbers, but ${culprit}.`;
}

function outside(count: number, least: number, most: number, things: string): string | undefined {
  if (count >= least && count <= most) return;
  const has = `The table has ${count.toLocaleString('en')} ${count === 1 ? things.slice(0, -1) : things}`;
  if (count < least) return `${has}; this simulation needs at least ${least}.`;
  return `${has}; this simulation takes at most ${most.toLocaleString('en')}.`;
}

function tooManyClasses(target: Column, most: number): string | undefined {
  const { length } = asNominal(target).levels;
  if (length <= most) return;
  return `“${target.name}” has ${length.toLocaleString('en')} different values; this simulation takes at most ${most} classes.`;
}

/** Every reason why the table does not suit, each naming its column and row. */
export function unmetNeeds(table: Table, needs: Needs): string[] {
  const features = featuresOf(table);
  const target = needs.target === 'none' ? undefined : targetOf(table);
  const targets = target ? [target] : [];
  const numeric = [...(needs.features === 'numeric' ? features : []), ...(needs.target === 'number' ? targets : [])];
  return [
    outside(table.rowCount, needs.minRows ?? 1, needs.maxRows, 'rows'),
    outside(features.length, needs.minFeatures ?? 1, needs.maxFeatures, 'features'),
    needs.target !== 'none' && !target ? 'No column is marked as the one to predict.' : undefined,
    target && needs.maxClasses ? tooManyClasses(target, needs.maxClasses) : undefined,
    ...numeric.map(firstNonNumber),
    ...(needs.gaps ? [] : [...features, ...targets].map(firstGap)),
  ].filter((problem) => problem !== undefined);
}

// For simulations that look at a single column of numbers.
import { range, sort } from 'd3-array';
import type { Needs } from '#lib/data/needs.ts';
import { numericFeaturesOf } from '#lib/data/table.ts';
import type { Table } from '#lib/data/table.ts';
import { counted } from '#lib/narration/words.ts';
import { indexOfName, name, refuse } from './fields.ts';

export const oneColumnNeeds: Needs = {
  features: 'numeric',
  target: 'none',
  maxFeatures: 40,
  minRows: 2,
  maxRows: 20_000,
  gaps: true,
  oneColumn: true,
};

const namesIn = (data: Table) => numericFeaturesOf(data).map((column) => column.name);

export const columnField = name({ label: 'Feature', default: '', namesIn });

/** `rows` are those that have a value, from the least to the greatest. */
export function sortedColumn(table: Table, wanted: string) {
  if (namesIn(table).length === 0) refuse('No column holds numbers.');
  const column = numericFeaturesOf(table)[indexOfName(namesIn(table), wanted)];
  const { values } = column;
  const present = range(table.rowCount).filter((row) => !Number.isNaN(values[row]));
  if (present.length < 2) refuse(`“${column.name}” has fewer than two values. Choose another feature.`);
  const rows = sort(present, (row) => values[row]);
  const sorted = Float64Array.from(rows, (row) => values[row]);
  return { table, column, rows, sorted, missing: table.rowCount - rows.length };
}

export const gapsNote = (missing: number): string =>
  missing > 0 ? ` ${counted(missing, ['empty cell is', 'empty cells are'])} left out.` : '';

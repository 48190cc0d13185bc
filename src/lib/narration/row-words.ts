import { rowName } from '#lib/data/table.ts';
import type { Table } from '#lib/data/table.ts';
import { capitalised, strong } from './words.ts';
import type { Words } from './words.ts';

/** “Mistral”, or “Van 5” for a row that has only a number. */
export function rowTitle(table: Table, row: number): string {
  const name = rowName(table, row);
  return /^\d+$/.test(name) ? `${capitalised(table.noun[0])} ${name}` : name;
}

export const rowWords = (table: Table, row: number): Words => strong(rowTitle(table, row), { link: `row:${row}` });

/** A column's name without the unit in brackets at its end. */
export const unitless = (name: string): string => name.replace(/(?<=.) \(.*\)$/, '');

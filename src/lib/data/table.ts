/** A `label` column names the rows; the algorithm does not see it. */
export type Role = 'feature' | 'target' | 'label' | 'ignored';

export interface NumericColumn {
  type: 'numeric';
  name: string;
  role: Role;
  /** NaN marks a missing value. */
  values: Float64Array;
  /** The range that its axis shows, when that must not follow the values. */
  axis?: readonly [number, number];
}

export interface NominalColumn {
  type: 'nominal';
  name: string;
  role: Role;
  levels: readonly string[];
  /** Indexes into `levels`; -1 marks a missing value. */
  codes: Int32Array;
}

export type Column = NumericColumn | NominalColumn;
export type Cell = number | string | null;

/** Immutable: an edit makes a new table. */
export interface Table {
  /** Only built-in data has an id. Links name it, so its contents never change. */
  id?: string;
  title: string;
  /** What one row is, and several: `['day', 'days']`. */
  noun: readonly [string, string];
  rowCount: number;
  columns: readonly Column[];
  /** The names of the two features to plot, if not the first two. */
  plot?: readonly [string, string];
}

export function numericColumn(
  name: string,
  values: Iterable<number>,
  options: Partial<Pick<NumericColumn, 'role' | 'axis'>> = {},
): NumericColumn {
  return { type: 'numeric', name, role: 'feature', values: Float64Array.from(values), ...options };
}

/** Levels come in the order given, and then in order of first appearance. */
export function nominalColumn(
  name: string,
  cells: Iterable<string | null>,
  { role = 'feature', levels = [] }: Partial<Pick<NominalColumn, 'role' | 'levels'>> = {},
): NominalColumn {
  const codeOf = new Map(levels.map((level, code) => [level, code]));
  const codes = Int32Array.from(cells, (cell) => {
    if (cell === null) return -1;
    if (!codeOf.has(cell)) codeOf.set(cell, codeOf.size);
    return codeOf.get(cell)!;
  });
  return { type: 'nominal', name, role, levels: [...codeOf.keys()], codes };
}

export function makeTable(
  columns: readonly Column[],
  about: Partial<Pick<Table, 'id' | 'title' | 'noun' | 'plot'>> = {},
): Table {
  const [first] = columns;
  const rowCount = first ? (first.type === 'numeric' ? first.values : first.codes).length : 0;
  return { title: 'Your data', noun: ['row', 'rows'], ...about, rowCount, columns };
}

export function cellAt(column: Column, row: number): Cell {
  if (column.type === 'nominal') return column.levels[column.codes[row]] ?? null;
  return Number.isNaN(column.values[row]) ? null : column.values[row];
}

export const cellsOf = (column: Column, rowCount: number): Cell[] =>
  Array.from({ length: rowCount }, (_, row) => cellAt(column, row));

/** A column of a spreadsheet. */
export type NamedCells = readonly [name: string, cells: readonly Cell[]];

export const namedCellsOf = ({ columns, rowCount }: Table): NamedCells[] =>
  columns.map((column) => [column.name, cellsOf(column, rowCount)]);

/** The first row without a value, or -1. */
export function firstGapIn(column: Column): number {
  if (column.type === 'nominal') return column.codes.indexOf(-1);
  // `includes` needs no call for each value, and most columns have no gap.
  return column.values.includes(NaN) ? column.values.findIndex(Number.isNaN) : -1;
}

/** Reads numbers as categories, in ascending order. */
export function asNominal(column: Column): NominalColumn {
  if (column.type === 'nominal') return column;
  const present = column.values.filter((value) => !Number.isNaN(value)).sort();
  const cells = Array.from(column.values, (value) => (Number.isNaN(value) ? null : String(value)));
  return nominalColumn(column.name, cells, { role: column.role, levels: [...new Set(present)].map(String) });
}

export const featuresOf = (table: Table): Column[] => table.columns.filter(({ role }) => role === 'feature');

export const numericFeaturesOf = (table: Table): NumericColumn[] =>
  featuresOf(table).filter((column) => column.type === 'numeric');

export const targetOf = (table: Table): Column | undefined => table.columns.find(({ role }) => role === 'target');

/** The target as classes. The table must have one, which `Needs` ensures. */
export const classesOf = (table: Table): NominalColumn => asNominal(targetOf(table)!);

/** The row's label, or else its number from 1. */
export function rowName(table: Table, row: number): string {
  const labels = table.columns.find(({ role }) => role === 'label');
  return String((labels && cellAt(labels, row)) ?? row + 1);
}

/** Which of the numeric features go on the x and y axes. With a single feature there is no y. */
export function plottedFeatures(table: Table): [x: number, y: number | undefined] {
  const names = numericFeaturesOf(table).map(({ name }) => name);
  const [x, y] = table.plot?.map((name) => names.indexOf(name)) ?? [-1, -1];
  return x >= 0 && y >= 0 ? [x, y] : [0, names.length > 1 ? 1 : undefined];
}

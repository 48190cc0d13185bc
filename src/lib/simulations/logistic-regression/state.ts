import { addRow, removeRow, updateRow } from '#lib/data/edit.ts';
import { classesOf, featuresOf, rowName } from '#lib/data/table.ts';
import type { Table } from '#lib/data/table.ts';
import type { Position } from '#lib/marks/canvas.ts';
import type { FrameOf, ViewProps } from '#lib/simulation/contract.ts';
import type { Input, LogisticModel } from './model.ts';

export type LogisticFrame = FrameOf<LogisticModel>;

export const MAX_EDITED_ROWS = 400;

/** The colour deepens each time a class's probability passes one of these. */
export const BANDS = [0.5, 0.7, 0.9, 0.99];

/** Where the climb has got to. The straight line comes before it begins. */
export const placeAt = (frame: LogisticFrame) => frame.latest('start', 'iterate') ?? frame.end.latest('start')!;

/** The positive class takes the first colour and shape. */
export const toneOf = (y: number): number => 1 - y;

/** A class with a number for its name needs its column's too. */
export function className({ table, classes }: Input, y: number): string {
  return /^(not )?[-\d.]+$/.test(classes[y]) ? `${classesOf(table).name} ${classes[y]}` : classes[y];
}

export const heightName = ({ penalty }: Input): string => (penalty > 0 ? 'penalised log-likelihood' : 'log-likelihood');

/** What `PointEditor` needs, given the cells and perhaps the class at a position. */
export function editsOf(
  input: Input,
  change: ViewProps<LogisticModel>['change'],
  at: (position: Position) => { cells: Record<string, number>; y?: number },
) {
  const { table, classes, problem, start, query, line, scale } = input;
  const target = classesOf(table);
  const isPlain = scale === 'none' && featuresOf(table).every(({ type }) => type === 'numeric');
  const nameOf = (row: number) => `${table.noun[0]} ${rowName(table, row)}`;
  if (!change || !isPlain || table.rowCount > MAX_EDITED_ROWS || target.levels.length > 2) {
    return { nameOf, onmove: undefined };
  }
  const use = (data: Table) => change({ data, start: [start], query: [query], line });
  const label = (y: number) => ({ [target.name]: classes[y] });
  const rowAt = (position: Position, usual: number) => {
    const { cells, y = usual } = at(position);
    return { ...cells, ...label(y) };
  };
  return {
    nameOf,
    onmove: (row: number, to: Position) => use(updateRow(table, row, rowAt(to, problem.y[row]))),
    onrelabel: (row: number) => use(updateRow(table, row, label(1 - problem.y[row]))),
    onadd: (to: Position) => use(addRow(table, rowAt(to, 1))),
    onremove: (row: number) => use(removeRow(table, row)),
  };
}

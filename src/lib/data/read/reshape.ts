// Tables that a paper prints in some other shape than a row for each line.
import { range, sum, transpose } from 'd3-array';
import { isNumber } from './cells.ts';
import type { Rows } from './split.ts';

const MAX_HAND_CELLS = 5000;
const POINT = /(?:\b([A-Za-z]\w{0,5}) ?[=:]? ?)?[([]([^()[\]]+)[)\]]/g;

/** "(1, 2), (3, 4)" or "A(1, 2) B(3, 4)". */
export function listedPoints(text: string): Rows | undefined {
  if (text.length > 10 * MAX_HAND_CELLS || !/^([\s,;.{}[\]]|and)*$/.test(text.replace(POINT, ''))) return;
  const points = Array.from(text.matchAll(POINT), ([, name, list]) => ({
    name,
    values: list.trim().split(/ *[,;] */),
  }));
  const width = points[0]?.values.length;
  if (!points.length || !points.every(({ values }) => values.length === width && values.every(isNumber))) return;
  const named = points.every(({ name }) => name);
  const axes = range(width).map((axis) => (width <= 3 ? 'xyz'[axis] : `x${axis + 1}`));
  return [{ name: 'point', values: axes }, ...points].map(({ name, values }) => (named ? [name, ...values] : values));
}

/** Some PDF viewers copy a table one cell to a line. */
export function unstacked(rows: Rows): Rows | undefined {
  if (rows.length > MAX_HAND_CELLS || rows.some(({ length }) => length > 1)) return;
  const cells = rows.flat().filter(Boolean);
  const distinct = (values: string[]) => new Set(values).size;
  for (let width = 2; width <= Math.min(20, cells.length / 4); width++) {
    const [names, values] = [cells.slice(0, width), cells.slice(width)];
    if (cells.length % width !== 0 || names.some((name) => isNumber(name) || values.includes(name))) continue;
    const columns = range(width).map((column) => values.filter((_, index) => index % width === column));
    const words = columns.filter((column) => !column.some(isNumber));
    const numeric = columns.filter((column) => column.every(isNumber));
    const haveOwnWords = sum(words, distinct) <= 1.3 * distinct(words.flat());
    const hasPattern = numeric.length > 0 || distinct(values) < values.length / 2;
    if (words.length + numeric.length === width && haveOwnWords && hasPattern) {
      return range(0, cells.length, width).map((start) => cells.slice(start, start + width));
    }
  }
}

const filled = (rows: Rows) => rows.filter((row) => row.some(Boolean));

/** As in "x 1 2 3 4" above "y 2 4 5 9", "actual + + - -" above "predicted + - - +", or a single list of numbers. */
export function runsAcross(rows: Rows): boolean {
  const lines = rows.length > 10 ? [] : filled(rows);
  const isNamed = ([name]: string[]) => !isNumber(name);
  const isNumeric = (row: string[]) => row.slice(1).every(isNumber);
  if (lines.length === 1 && lines[0].length > 1 && lines[0].every(isNumber)) return true;
  if (lines.length === 0 || lines.length > 4 || !lines.every(isNamed)) return false;
  const isWide = lines.every(({ length }) => length === lines[0].length && length > lines.length + 1);
  const [name, ...values] = lines[0];
  // No header repeats its names so often.
  const areClasses = values.every((value) => value && value !== name) && new Set(values).size <= values.length / 2;
  return isWide && name !== '' && (isNumeric(lines[0]) || (areClasses && lines.length > 1));
}

export function swapped(rows: Rows): Rows {
  const lines = filled(rows);
  const width = Math.max(0, ...lines.map(({ length }) => length));
  return transpose(lines.map((row) => range(width).map((column) => row[column] ?? '')));
}

/**
 * In a PDF's text, a space within a value looks like one between values. A row that is too long is mended in place if
 * there is just one way to join its words that leaves the other values like those of their columns.
 */
export function rejoinWords(body: Rows, width: number): string[] {
  const regular = body.slice(0, 200).filter(({ length }) => length === width);
  const columns = range(width).map((column) => new Set(regular.map((row) => row[column])));
  const numeric = columns.map((cells) => [...cells].every(isNumber));
  const joined = new Set<string>();
  for (const row of body.filter(({ length }) => length > width && length <= width + 3)) {
    const span = row.length - width + 1;
    const ways = range(width)
      .filter((at) => !numeric[at] && !row.slice(at, at + span).every(isNumber))
      .map((at) => ({ at, cells: row.toSpliced(at, span, row.slice(at, at + span).join(' ')) }))
      .filter(({ at, cells }) =>
        cells.every((cell, column) => {
          if (numeric[column]) return isNumber(cell);
          return column === at || columns[column].has(cell) || (column === 0 && /\d/.test(cell));
        }),
      );
    if (ways.length !== 1) continue;
    row.splice(0, row.length, ...ways[0].cells);
    joined.add(row[ways[0].at]);
  }
  return [...joined];
}

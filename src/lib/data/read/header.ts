import { range } from 'd3-array';
import { isMissingNumber, isNumber } from './cells.ts';
import type { Rows } from './split.ts';

const SAMPLE_ROWS = 200;
const MAX_TITLE_ROWS = 20;

export const filledIn = (row: readonly string[]): number => row.filter(Boolean).length;

function numericColumns(body: Rows, width: number): number[] {
  return range(width).filter((column) => {
    const cells = body.slice(0, SAMPLE_ROWS).flatMap((row) => (isMissingNumber(row[column] ?? '') ? [] : row[column]));
    return cells.filter(isNumber).length > cells.length / 2;
  });
}

/** Whether a row names the columns of the rows below it. */
export function isHeader(row: string[], body: Rows): boolean {
  if (body.length === 0) return !row.some(isNumber);
  const numeric = numericColumns(body, row.length).filter((column) => !isMissingNumber(row[column]));
  if (numeric.length > 0) {
    const names = numeric.map((column) => row[column]);
    const areYears =
      names.length > 1 && names.every((name, at) => /^(19|20)\d\d$/.test(name) && !(name <= names[at - 1]));
    const arePositions = row[0] === '' && names.every((name, index) => name === String(index));
    const yearsBelow = numeric.some((column) => /^(19|20)\d\d$/.test(body[0][column]));
    return (areYears && !yearsBelow) || arePositions || names.filter(isNumber).length <= names.length / 2;
  }
  const sample = body.slice(0, SAMPLE_ROWS);
  const recurring = row.filter((cell, column) => cell && sample.some((other) => other[column] === cell));
  return recurring.length <= (row.length - 1) / 2 || sample.some((other) => String(other) === String(row));
}

/** Whether the row under the header gives units, or the second half of each name. */
export function continuesHeader(row: string[], body: Rows): boolean {
  const names = numericColumns(body, row.length).map((column) => row[column]);
  const words = names.filter((name) => !isMissingNumber(name));
  if (names.includes('-') && row.every((cell) => cell === '' || cell === '-')) return true;
  if (body.length < 2 || words.length === 0 || words.some((word) => /^\W?\d/.test(word))) return false;
  return words.length > 1 || /^[([].*[)\]]$/.test(words[0]);
}

/** How many rows stand above the table. `gapAfter` says whether a blank line follows a row. */
export function titleRows(rows: Rows, width: number, gapAfter: (row: number) => boolean): number {
  const head = rows.slice(0, Math.min(MAX_TITLE_ROWS, rows.length - 1));
  const isAllNames = (row: number) =>
    filledIn(rows[row]) >= Math.max(width - 1, Math.min(width, 2)) &&
    !rows[row].some(isNumber) &&
    isHeader(rows[row], rows.slice(row + 1, row + SAMPLE_ROWS));
  const isRemark = (row: string[]) =>
    row.length !== width || filledIn(row) < Math.max(width - 1, Math.min(width, 2)) || /^[#%] |:$/.test(row[0]);
  const hasNumbers = numericColumns(rows.slice(head.length >> 1), width).length > 0;

  const setApart = head.findLastIndex((_, row) => gapAfter(row) && row + 2 < rows.length && isAllNames(row + 1));
  const above = head.slice(0, setApart + 1);
  if (setApart >= 0 && (above.every(isRemark) || (hasNumbers && above.length < rows.length / 2))) return setApart + 1;

  const full = head.findIndex((row) => !isRemark(row));
  // A header may differ in length from its rows: R leaves out a name, and spaces split one.
  const header = head.findIndex((_, row) => row <= (full < 0 ? head.length : full) && isAllNames(row));
  if (full > 0 && isAllNames(full)) return full;
  if (header >= 0) return header;
  const isTitle = (row: string[]) => width > 1 && filledIn(row) === 1 && / /.test(row[0]);
  return Math.max(
    0,
    head.findIndex((row) => !isTitle(row)),
  );
}

const ONE_NAME = /^\S+ (#|no\.|id|\(.*\))$|^(true|actual|predicted) (class|label)$/i;

/** Fewer names, for a header that spaces split into too many. Words that show no sign of where they belong go last. */
export function rejoinNames(words: string[], width: number): string[] {
  if (words.length <= width) return words;
  const sure = words.slice(1).findIndex((word, before) => ONE_NAME.test(`${words[before]} ${word}`));
  if (sure < 0) return [...words.slice(0, width - 1), words.slice(width - 1).join(' ')];
  return rejoinNames(words.toSpliced(sure, 2, `${words[sure]} ${words[sure + 1]}`), width);
}

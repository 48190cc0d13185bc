import { max, mode, range } from 'd3-array';
import { isNumber } from './cells.ts';
import { freshName } from './draft.ts';
import type { Found } from './draft.ts';
import { continuesHeader, filledIn, isHeader, rejoinNames, titleRows } from './header.ts';
import { checkShape, refuse } from './limits.ts';
import { rejoinWords } from './reshape.ts';
import type { Rows } from './split.ts';
import { count, few, quoted } from './wording.ts';

const SUMMARY = /^((grand |sub)?totals?|sum|mean|average)\b:?$/i;
export const isBlank = (row: readonly string[]): boolean => !row.some(Boolean);
const show = (row: string[]) => quoted(row.filter(Boolean).join(' '));
const lastFilled = (row: string[]) => row.findLastIndex(Boolean) + 1;

export function blankRowsNote(rows: Rows): string[] {
  const inside = rows.slice(
    rows.findIndex((row) => !isBlank(row)),
    rows.findLastIndex((row) => !isBlank(row)),
  );
  const blanks = inside.filter((row) => row.length > 0 && isBlank(row)).length;
  return blanks > 0 ? [`Skipped ${count(blanks, 'blank line')}.`] : [];
}

/** Takes totals and footnotes off the end of the body. */
function takeFooter(body: Rows, width: number): Rows {
  const isFooter = (row: string[]) => {
    const first = row.find(Boolean)!;
    if (width > 2 && filledIn(row) === 1 && /^(source|notes?)\b|( \S+){3}/i.test(first)) return true;
    const hasFigures = row.some(isNumber) || (width > 1 && filledIn(row) === 1);
    return hasFigures && SUMMARY.test(first) && !body.some((other) => other !== row && other.includes(first));
  };
  const footer = [];
  while (body.length > 1 && footer.length < 5 && isFooter(body.at(-1)!)) footer.unshift(body.pop()!);
  return footer;
}

/**
 * Finds the table among the rows, and says what else there was. With `bySpaces`, a short row cannot be filled out:
 * nothing shows which of its values is absent.
 */
export function findTable(all: Rows, options: { header?: boolean; bySpaces: boolean }): Found & { header: boolean } {
  const rows = all.filter((row) => !isBlank(row));
  if (rows.length === 0) refuse('There is nothing in this to read.');
  const lineOf = (row: string[]) => all.indexOf(row) + 1;
  const lower = rows.slice(Math.min(Math.max(rows.length >> 2, 1), rows.length - 1, 20), 220).reverse();
  const usual = mode(lower, ({ length }) => length);
  // Spreadsheets pad every row to the same length, so empty columns do not count.
  const used = range(usual).filter((column) => rows.some((row) => row[column]));
  const compact = rows.slice(0, 220).map((row) => (row.length === usual ? used.map((column) => row[column]) : row));
  const start = titleRows(
    compact,
    used.length,
    (row) => all[lineOf(rows[row])].length > 0 && isBlank(all[lineOf(rows[row])]),
  );

  const notes = blankRowsNote(all.slice(lineOf(rows[start]) - 1));
  if (start > 0) notes.push(`Left out above the table: ${few(rows.slice(0, start).map(show))}.`);
  let body = rows.slice(start);
  const shifted =
    body.length > 1 && body[0].length === usual - 1 && new Set(lower.map(([id]) => id)).size === lower.length;
  const hasRowNames = shifted && body[1].length === usual && lower.some((row) => row.at(-1));
  const first = hasRowNames ? ['', ...body[0]] : body[0];
  const header = options.header ?? isHeader(first, body.slice(1, 220));
  let names = header ? first : [];
  if (header) {
    const repeats = body.filter((row) => row[0] === body[0][0] && String(row) === String(body[0]));
    if (repeats.length > 1 && usual > 1)
      notes.push(`Left out the header where it is repeated, on line ${few(repeats.slice(1).map(lineOf))}.`);
    const headers = new Set(usual > 1 ? repeats : [body[0]]);
    body = body.filter((row) => !headers.has(row));
    if (body.length > 0 && continuesHeader(body[0], body.slice(1, 220))) {
      const units = body.shift()!;
      names = names.map((name, column) => `${name} ${units[column] ?? ''}`.replace(/ -$/, '').trim());
      notes.push(`Line ${lineOf(units)} is read as part of the header: ${show(units)}.`);
    }
  } else notes.push('There seems to be no header, so the first line is read as data.');
  const footer = takeFooter(body, used.length);
  if (footer.length > 0) notes.push(`Left out below the table: ${few(footer.map(show))}.`);
  if (body.length === 0) refuse('There is a header, but there are no rows of data below it.');

  if (options.bySpaces && names.length > usual) {
    notes.push(`The header has ${names.length} words for ${count(usual, 'column')}. Check the names.`);
    names = rejoinNames(names, usual);
  }
  const rejoined = options.bySpaces ? rejoinWords(body, usual) : [];
  if (rejoined.length > 0) notes.push(`Read as one value: ${few(rejoined.map(quoted))}.`);
  const width = header && !options.bySpaces ? names.length : usual;
  checkShape(body.length, Math.max(lastFilled(names), max(body, lastFilled)!));
  const odd = body.find((row) =>
    options.bySpaces ? row.length !== width : row.length > width && lastFilled(row) > width,
  );
  if (odd) {
    const advice = options.bySpaces ? 'Write ? for a missing value, and put' : 'Put';
    refuse(
      `Line ${lineOf(odd)} has ${count(lastFilled(odd), 'value')}, but the table has ${count(width, 'column')}: ` +
        `${show(odd)}. ${advice} quotation marks around a value that contains the separator.`,
    );
  }
  const short = body.filter(({ length }) => length < lastFilled(names));
  if (short.length > 0) {
    notes.push(
      `${count(short.length, 'line')} ended early, first line ${lineOf(short[0])}; the rest is read as missing.`,
    );
  }

  const taken: string[] = [];
  const columns = range(width)
    .filter((column) => names[column] || body.some((row) => row[column]))
    .map((column, position) => {
      const isRowNames = header && position === 0 && /^(|Unnamed: 0)$/.test(names[column]);
      const name = freshName(isRowNames ? 'row' : names[column] || `column ${position + 1}`, taken);
      if (taken.includes(names[column])) notes.push(`A second ${quoted(names[column])} is renamed ${quoted(name)}.`);
      taken.push(name);
      return { name, cells: body.map((row) => row[column] ?? ''), ...(isRowNames && { role: 'label' as const }) };
    });
  return { columns, notes, header };
}

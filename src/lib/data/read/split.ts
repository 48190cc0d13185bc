import { greatest, max, mode } from 'd3-array';
import Papa from 'papaparse';
import { isNumber, tidy } from './cells.ts';
import { checkShape, MAX_ROWS, refuse, SPARE_LINES } from './limits.ts';

export const SEPARATORS = {
  '\t': 'Tabs',
  ';': 'Semicolons',
  '|': 'Bars',
  ',': 'Commas',
  '  ': 'Wide spaces',
  ' ': 'Spaces',
  '': 'Nothing: one column',
};
export type Separator = keyof typeof SEPARATORS;

/** Tidy cells, a row for each line, blank ones included. */
export type Rows = string[][];

const SAMPLE_LINES = 60;
const MAX_SHARED = 20_000;
/** A code fence, or a rule of a Markdown or terminal table. */
const DECORATION = /^( {0,9}```.*|sep=.|(?=.*(--|:-|\|-\|))[-=+|: ]+)$/gm;
/** Stands for a decoration: it keeps the line numbers true, and is not a blank row. */
const NO_ROW = '\uffff';

function splitBars(line: string): string[] {
  const inner = line.trim().replace(/^\|(.*)\|$/, '$1');
  return inner
    .replaceAll('\\|', '\0')
    .split('|')
    .map((cell) =>
      cell
        .replaceAll('\0', '|')
        .trim()
        .replace(/^(\*\*|__|\*|`|\$|")(.+)\1$/, '$2'),
    );
}

const splitSpaces = (line: string): string[] =>
  Array.from(line.matchAll(/"([^"]*)"(?!\S)|\S+/g), ([whole, inside]) => inside ?? whole);

/** Each row goes through `keep` as soon as it is split, so that a large file's raw cells never pile up. */
function parse(text: string, separator: Separator, keep = (row: string[]) => row): { rows: Rows; unclosed?: number } {
  const byLine = (split: (line: string) => string[]) => ({ rows: text.split('\n').map((line) => keep(split(line))) });
  if (separator === '|') return byLine(splitBars);
  if (separator === ' ') return byLine(splitSpaces);
  if (separator === '  ') return byLine((line) => line.trim().split(/\s{2,}/));
  if (separator === '') return byLine((line) => [line.trim().replace(/^"(.*)"$/, '$1')]);
  // A quotation mark opens a field only as its first character.
  const tight = text.includes(`${separator} "`) ? text.replaceAll(`${separator} "`, `${separator}"`) : text;
  const rows: Rows = [];
  let unclosed: number | undefined;
  Papa.parse<string[]>(tight, {
    delimiter: separator,
    newline: '\n',
    step({ data, errors }) {
      if (errors.some(({ type }) => type === 'Quotes')) unclosed ??= rows.length;
      rows.push(keep(data));
    },
  });
  return { rows, unclosed };
}

/** As in "x y" above "1,5 2,5". */
function commasAreDecimal(lines: string[]): boolean {
  const withCommas = lines.map((line) => splitSpaces(line).filter((word) => word.includes(',')));
  const isFraction = (word: string) => /\d,\d+$/.test(word) && word.split(',').length === 2 && isNumber(word);
  if (!withCommas.flat().every(isFraction)) return false;
  const widths = lines.map((line) => splitSpaces(line).length);
  if (widths.at(-1)! > 1) return true;
  return withCommas[0].length === 0 && widths[0] <= 3 && isNumber(lines[1] ?? '');
}

/** Baskets are `ragged`: their lines differ in length, and many have a single item. */
export function guessSeparator(text: string, ragged: boolean): Separator {
  const lines = text
    .slice(0, 200_000)
    .replace(DECORATION, '')
    .split('\n')
    .filter((line) => line.trim())
    .slice(0, SAMPLE_LINES);
  if (lines.length === 0) return '';
  const fits = (['\t', ';', '|', ',', '  ', ' '] as const).map((separator) => {
    const widths = parse(lines.join('\n'), separator).rows.map(({ length }) => length);
    const split = widths.filter((width) => width > 1);
    const usual = mode(split);
    const agreeing = split.filter((width) => width === usual).length;
    return { separator, reach: split.length / widths.length, agreement: agreeing / widths.length };
  });
  const marks = fits.slice(0, 4).filter(({ separator }) => separator !== ',' || ragged || !commasAreDecimal(lines));
  const spaces = fits.slice(4);
  const best = (candidates: typeof fits, least: number) =>
    greatest(
      candidates.filter(({ reach }) => reach >= least),
      ({ reach, agreement }) => (ragged ? reach : agreement),
    );
  // Decimal commas can split the lines as evenly as the true separator does, so a comma is tried last.
  const found = best(marks.slice(0, 3), 0.8) ?? best(marks, ragged ? 0.01 : 0.4);
  return (found ?? best(spaces.slice(0, 1), 0.8) ?? best(spaces, ragged ? 0.3 : 0.7))?.separator ?? '';
}

/** Counting is far quicker than parsing, so too long an input is refused at once. */
export function checkLines(text: string, spare = SPARE_LINES): void {
  const filled = /^[ \t,;]*[^\s,;]/gm;
  let lines = 0;
  while (lines <= MAX_ROWS + spare && filled.test(text)) lines++;
  checkShape(lines - spare, 0);
}

export function splitText(text: string, separator: Separator): Rows {
  const opening = parse(text.slice(0, 100_000), separator).rows;
  checkShape(0, max(opening, (row) => row.findLastIndex(Boolean) + 1) ?? 0);
  // Equal cells share one string, which halves the memory of a large table.
  const known = new Map<string, string>();
  function shared(raw: string): string {
    const cell = known.get(raw) ?? tidy(raw);
    if (known.size < MAX_SHARED) known.set(raw, cell);
    return cell;
  }
  const { rows, unclosed } = parse(text.replace(DECORATION, NO_ROW), separator, (row) =>
    row.length === 1 && row[0] === NO_ROW ? [] : row.map(shared),
  );
  if (unclosed !== undefined) {
    refuse(`Line ${unclosed + 1} has a quotation mark that is not closed where its value ends. Close or remove it.`);
  }
  return rows;
}

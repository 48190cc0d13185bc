// Lists of numbers as a question states them, which no one separator divides.
import { isNumber, tidy } from './cells.ts';
import { runsAcross } from './reshape.ts';
import type { Rows } from './split.ts';

const MAX_CHARACTERS = 20_000;
/** Several lines of so few values in square brackets are points. */
const MAX_COORDINATES = 3;
const NAMED = /^(\p{L}[^:=]*?) ?(?:[:=]|<-) ?(.+)$/u;
const INTRODUCED = /^(\p{L}[^\d,;[{(]*) ([-−+.]?\d.*)$/u;
const WRAPPED = /^(?:c\((.*)\)|\[(.*)\]|\{(.*)\})$/;

/** A comma with no space after it may be a decimal mark or group thousands, so it is tried last. */
function valuesIn(list: string): string[] {
  const inside = list
    .replace(/\.$/, '')
    .replace(WRAPPED, '$1$2$3')
    .trim()
    .replace(/,? and (?=\S+$)/, ', ');
  return inside.split([/ ?; ?/, / ?, /, / /].find((gap) => gap.test(inside)) ?? ',');
}

/** "Ages: 13, 15, 16 and 19." or "x = {1, 2, 3, 4}" above "y = {2, 4, 5, 9}", as a row for each list. */
export function statedLists(text: string): Rows | undefined {
  if (text.length > MAX_CHARACTERS || text.trim().includes('\t')) return;
  // A long list runs on after a comma.
  const lines = text
    .replace(/, *\n(?=[^\n:=]*$)/gm, ', ')
    .split('\n')
    .map(tidy)
    .filter(Boolean);
  const isAlone = lines.length === 1;
  const rows = lines.map((line) => {
    const [, name, list] =
      NAMED.exec(line) ?? (isAlone || !/, |,.*,/.test(line) ? INTRODUCED.exec(line) : undefined) ?? [];
    if (name) return [name, ...valuesIn(list)];
    return isAlone && /, |^c?[[{(]/.test(line) ? valuesIn(line) : [];
  });
  const fewest = !isAlone && text.includes('[') ? MAX_COORDINATES + 1 : 1;
  return rows.every(({ length }) => length > fewest) && runsAcross(rows) ? rows : undefined;
}

/** Several lines that each hold several numbers and nothing else, in reading order. */
export function blockOf(rows: Rows): { cells: string[]; endsShort: boolean } | undefined {
  if (!rows.every((row) => row.every((cell) => cell === '' || isNumber(cell)))) return;
  const lines = rows.filter((row) => row.some(Boolean));
  if (lines.length < 2 || lines[0].filter(Boolean).length < 2) return;
  return { cells: lines.flat().filter(Boolean), endsShort: lines.at(-1)!.length < lines[0].length };
}

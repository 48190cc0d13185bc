import type { Needs } from '#lib/data/needs.ts';
import { isNumber, readNumber } from './cells.ts';
import type { Converted } from './convert.ts';
import { freshName } from './draft.ts';
import type { Draft } from './draft.ts';
import { changeColumn } from './edits.ts';
import { count, few, quoted } from './wording.ts';

export interface Problem {
  message: string;
  cell?: readonly [row: number, column: number];
  /** Ways out that the reader can take with one press. */
  fixes: { label: string; apply(): Draft }[];
}

const ignoring = (draft: Draft, index: number) => ({
  label: `Ignore ${quoted(draft.columns[index].name)}`,
  apply: () => changeColumn(draft, index, { role: 'ignored' }),
});

/** Why a column that the simulation uses cannot be read as it needs. */
export function columnProblem(
  draft: Draft,
  index: number,
  { strays, ambiguous }: Converted,
  needs: Needs,
): Problem | undefined {
  const { name, type, role, cells } = draft.columns[index];
  const mustBeNumeric = role === 'target' ? needs.target === 'number' : needs.features === 'numeric';
  const ignore = role === 'feature' ? [ignoring(draft, index)] : [];
  if (type === 'nominal' && mustBeNumeric) {
    const row = cells.findIndex((cell) => cell !== '' && !isNumber(cell));
    const advice = role === 'target' ? ' Choose another column to predict.' : '';
    const retype = { label: 'Read it as numbers', apply: () => changeColumn(draft, index, { type: 'numeric' }) };
    return row < 0
      ? { message: `${quoted(name)} must hold numbers, but it is read as categories.`, fixes: [retype] }
      : {
          message: `${quoted(name)} must hold numbers, but row ${row + 1} has ${quoted(cells[row])}.${advice}`,
          cell: [row, index],
          fixes: ignore,
        };
  }
  if (strays.length > 0) {
    const [row, ...others] = strays;
    const more =
      others.length > 0
        ? ` Nor ${others.length > 1 ? 'are the values' : 'is the value'} in ${count(others.length, 'other row')}.`
        : '';
    const blank = () => {
      const rows = new Set(strays);
      return changeColumn(draft, index, { cells: cells.map((cell, at) => (rows.has(at) ? '?' : cell)) });
    };
    const retype = {
      label: 'Read the column as categories',
      apply: () => changeColumn(draft, index, { type: 'nominal' }),
    };
    return {
      message: `Row ${row + 1} has ${quoted(cells[row])} for ${quoted(name)}, which is not a number.${more}`,
      cell: [row, index],
      fixes: [{ label: 'Treat as missing', apply: blank }, ...(mustBeNumeric ? ignore : [retype])],
    };
  }
  if (ambiguous === undefined) return;
  const text = cells[ambiguous];
  return {
    message: `Row ${ambiguous + 1} has ${quoted(text)} for ${quoted(name)}. Does this table use a decimal point or a decimal comma?`,
    cell: [ambiguous, index],
    fixes: (['.', ','] as const).map((decimalMark) => ({
      label: `It means ${readNumber(text, decimalMark)}`,
      apply: () => ({ ...draft, decimalMark }),
    })),
  };
}

/** `gaps` lists the rows that lack a value, for each column. */
export function gapProblem(draft: Draft, gaps: number[][], gappyRows: number, rowCount: number): Problem {
  const row = Math.min(...gaps.map(([first = Infinity]) => first));
  const indexes = gaps.flatMap(([first], index) => (first === row ? index : []));
  const names = few(
    indexes.map((index) => quoted(draft.columns[index].name)),
    3,
  );
  const all = gappyRows > 1 ? ` In all, ${count(gappyRows, 'row')} have gaps.` : '';
  const worst = gaps.findIndex(
    ({ length }, index) => length > gappyRows / 2 && length > 2 && draft.columns[index].role === 'feature',
  );
  const skip = { label: `Leave out ${count(gappyRows, 'row')}`, apply: () => ({ ...draft, skipGaps: true }) };
  return {
    message: `Row ${row + 1} has no value for ${names}, and this simulation needs every value.${all}`,
    cell: [row, indexes[0]],
    fixes: [...(gappyRows < rowCount ? [skip] : []), ...(worst >= 0 ? [ignoring(draft, worst)] : [])],
  };
}

/** A bare list is enough for some exercises, such as binning by equal width. */
export function noClasses(draft: Draft): Problem {
  const [only] = draft.columns;
  const name = freshName('class', [only.name]);
  const cells = only.cells.map((cell) => cell && 'all');
  const apply = (): Draft => ({
    ...draft,
    columns: [
      { ...only, role: 'feature' },
      { name, type: 'nominal', role: 'target', cells },
    ],
  });
  return {
    message: 'There is only one column, and this simulation also needs a class for each row.',
    fixes: [{ label: 'Put every row in one class', apply }],
  };
}

export const tooManyRows = (draft: Draft, rowCount: number, { maxRows }: Needs): Problem => ({
  message: `The table has ${count(rowCount, 'row')}; this simulation takes at most ${maxRows.toLocaleString('en')}.`,
  fixes: [
    { label: `Use a random sample of ${maxRows.toLocaleString('en')}`, apply: () => ({ ...draft, sampleSeed: 1 }) },
  ],
});

export const tooManyItems = (draft: Draft, items: number, most: number): Problem => ({
  message: `The baskets hold ${count(items, 'different item')}; this simulation takes at most ${most}.`,
  fixes: [{ label: `Keep the ${most} commonest`, apply: () => ({ ...draft, skipRareItems: true }) }],
});

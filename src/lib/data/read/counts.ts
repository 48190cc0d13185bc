// A confusion matrix as a paper prints it, which stands for one row for each case.
import { range, sum } from 'd3-array';
import { isPredictionName } from '#lib/data/answer-names.ts';
import { readNumber } from './cells.ts';
import type { Found } from './draft.ts';
import { checkShape } from './limits.ts';
import { count } from './wording.ts';

const SIDE = /^(actual(ly)?|true|observed|reference|pred(icted|iction)?)( class)?[ :=._]+(?=\S)/i;
const classIn = (heading: string) => heading.replace(SIDE, '');
const keyOf = (heading: string) => classIn(heading).toLowerCase();
const isActual = (heading: string) => SIDE.test(heading) && !isPredictionName(heading);

const HEADING = /\b(actual|predicted):? (?=\S)/gi;

/** In a PDF's text, “Actual yes” would be split like any two values. A matrix has at least four such headings. */
export const joinHeadings = (text: string): string =>
  (text.match(HEADING)?.length ?? 0) >= 4 ? text.replace(HEADING, '$1:') : text;

/** The cases that a table counts, if its rows and columns are headed by the same classes. */
export function countedCases(found: Found): Found | undefined {
  const [headings, ...rest] = found.columns;
  const columns = rest.filter(({ name }) => !/^(totals?|sum|all)$/i.test(name));
  const size = columns.length;
  if (size < 2 || headings.cells.length !== size) return;
  const rowOf = columns.map(({ name }) => headings.cells.map(keyOf).indexOf(keyOf(name)));
  const counts = columns.map(({ cells }) => cells.map((cell) => readNumber(cell.replace(/,(?=\d{3})/g, ''))));
  const isCount = (value: number) => Number.isInteger(value) && value >= 0;
  if (rowOf.includes(-1) || new Set(rowOf).size < size || !counts.flat().every(isCount)) return;
  const total = sum(counts.flat());
  checkShape(total, 2);

  const classes = headings.cells.map(classIn);
  const cases = range(size).flatMap((row) =>
    counts.flatMap((cells, column) => range(cells[row]).map(() => [classes[row], classes[rowOf[column]]])),
  );
  // A corner such as “Actual \ Predicted” names the rows first.
  const rowsArePredicted =
    [headings.name.split(/[\\/]/)[0], headings.cells[0]].some(isPredictionName) || isActual(columns[0].name);
  const sides = rowsArePredicted ? ['predicted', 'actual'] : ['actual', 'predicted'];
  return {
    ...found,
    columns: sides.map((name, side) => ({
      name,
      type: 'nominal',
      levels: classes,
      cells: cases.map((pair) => pair[side]),
    })),
    notes: [
      ...found.notes,
      `Read as the counts of ${count(total, 'case')}, with a row for each ${sides[0]} class and a column for each ${sides[1]} one.`,
    ],
  };
}

import { isAnswerName } from '#lib/data/answer-names.ts';
import type { Needs } from '#lib/data/needs.ts';
import { decimalMarkIn, isMissing, isMissingNumber, isNumber, readNumber } from './cells.ts';
import type { Draft, DraftColumn, Found } from './draft.ts';
import { guessPlot } from './guess-plot.ts';
import { few, quoted } from './wording.ts';

const ID_WORD =
  /^(#|[rt]?id|no\.?|nr\.?|s\.? ?no\.?|index|row(\.?names?)?|name|day|fold|instance|example|case|sample|record|object|point|obs(ervation)?|(transaction|basket|order|invoice|customer|receipt)s?)$/i;
const ID_SUFFIX = /[ _.-](id|no\.?|#)$|^(transaction|basket|order|invoice|customer)(id|no)$/i;
export const isIdName = (name: string): boolean =>
  ID_WORD.test(name) || ID_SUFFIX.test(name) || /[a-z]I[Dd]$/.test(name);

const CLASS_NAME = /^(class|label|cluster|species|target|group)$/i;
const TRUTH_NAME = /^(actual|true|truth|ground.truth|observed|reference|gold|y.?(true|test))|^(class|label|target)$/i;
const ACCOUNTANTS_NEGATIVE = /^\([\d.,]+\)$|^[\d.,]+-$/;
const SAMPLE_CELLS = 2000;

/** A column of numbers with a slip in it is still one of numbers: the slip is then pointed out. */
function guessType(cells: readonly string[], mustBeNumeric: boolean): DraftColumn['type'] {
  const stride = Math.ceil(cells.length / SAMPLE_CELLS);
  const present = cells.filter((cell, row) => row % stride === 0 && !isMissingNumber(cell));
  const strays = present.filter((cell) => !isNumber(cell) && !ACCOUNTANTS_NEGATIVE.test(cell)).length;
  const isNumeric = strays < present.length / 2 && (mustBeNumeric || strays <= Math.max(1, present.length / 10));
  return isNumeric ? 'numeric' : 'nominal';
}

function namesRows({ name, type, cells }: DraftColumn, position: number, width: number): boolean {
  if (type === 'basket' || cells.length < 2) return false;
  const isDistinct = () => new Set(cells).size === cells.length;
  if (type === 'nominal') {
    const isNumbered = cells.every((cell) => /^\D{1,12}\d+$/.test(cell));
    return (isIdName(name) || cells.length >= (position > 0 ? 10 : isNumbered ? 3 : 6)) && isDistinct();
  }
  const start = readNumber(cells[0]);
  const counts = start <= 1 && cells.every((cell, row) => readNumber(cell) === start + row);
  if (isIdName(name)) return cells.every((cell) => Number.isInteger(readNumber(cell))) && isDistinct();
  return position === 0 && counts && cells.length >= 8 && width > 3 && !/^[a-z]\d?$/i.test(name);
}

/** The column that is named as the truth, or else the last that looks like neither a prediction nor a score. */
function truthAmong(columns: Found['columns']): number {
  const named = columns.findIndex(({ name }) => TRUTH_NAME.test(name) && !isAnswerName(name));
  if (named >= 0) return named;
  const isScore = (cell: string) => isNumber(cell) && !Number.isInteger(readNumber(cell));
  const plain = columns.findLastIndex(
    ({ name, cells }) => !isAnswerName(name) && !isIdName(name) && !cells.slice(0, SAMPLE_CELLS).some(isScore),
  );
  return plain >= 0 ? plain : columns.length - 1;
}

/** Gives each column that lacks them a type and a role that suit the simulation. */
export function guessColumns(found: Found, needs: Needs): Draft {
  const usual = needs.answers ? truthAmong(found.columns) : found.columns.length - 1;
  const named = found.columns.findIndex(({ role }) => role === 'target');
  const target = needs.target === 'none' ? -1 : named >= 0 ? named : usual;
  const columns = found.columns.map((column, position): DraftColumn => {
    const mustBeNumeric = position === target ? needs.target === 'number' : needs.features === 'numeric';
    const type = column.type ?? guessType(column.cells, mustBeNumeric);
    return { ...column, type, role: position === target ? 'target' : (column.role ?? 'feature') };
  });
  const notes = [...found.notes];
  const features = () => columns.filter(({ role }) => role === 'feature');

  /** Unless too few features would be left, in which case the reader hears what is wrong with these. */
  function ignore(unwanted: DraftColumn[], reason: string) {
    if (unwanted.length === 0 || features().length - unwanted.length < (needs.minFeatures ?? 1)) return;
    for (const column of unwanted) column.role = 'ignored';
    notes.push(`Ignored, as ${reason}: ${few(unwanted.map(({ name }) => quoted(name)))}.`);
  }

  const ids = features().filter((column) => namesRows(column, columns.indexOf(column), columns.length));
  if (ids.length > 0 && features().length > (needs.minFeatures ?? 1) && !columns.some(({ role }) => role === 'label')) {
    const label = ids.shift()!;
    label.role = 'label';
    notes.push(`${quoted(label.name)} differs in every row, so it names the rows and is not a feature.`);
  }
  ignore(ids, 'every row has its own value');
  ignore(
    features().filter(({ cells }) => cells.every(isMissing)),
    'there are no values',
  );
  if (needs.features === 'numeric') {
    ignore(
      features().filter(({ type }) => type !== 'numeric'),
      'this simulation’s features must be numbers',
    );
    const isAnswer = ({ name, cells }: DraftColumn) => CLASS_NAME.test(name) && new Set(cells).size <= 10;
    ignore(features().filter(isAnswer), 'it looks like a class');
  }
  if (needs.features !== 'items') {
    ignore(features().slice(needs.maxFeatures), `this simulation takes at most ${needs.maxFeatures}`);
  }

  const numeric = columns.filter(({ type }) => type === 'numeric');
  const decimalMark = numeric.map(({ cells }) => decimalMarkIn(cells.slice(0, SAMPLE_CELLS))).find(Boolean);
  const plot = found.plot ?? guessPlot(columns, needs, decimalMark);
  return { ...found, columns, notes, plot, decimalMark: decimalMark ?? found.decimalMark };
}

import type { Needs } from '#lib/data/needs.ts';
import { isArff, readArff } from './arff.ts';
import { guessBasketForm, readLines, readPairs, readTicks } from './basket-forms.ts';
import type { BasketForm } from './basket-forms.ts';
import { countedCases, joinHeadings } from './counts.ts';
import type { Draft, Found } from './draft.ts';
import type { Source } from './file.ts';
import { guessColumns } from './guess.ts';
import { findTable } from './layout.ts';
import { checkBytes, checkShape, MAX_COLUMNS, refuse, SPARE_LINES } from './limits.ts';
import { blockOf, statedLists } from './lists.ts';
import { listedPoints, runsAcross, swapped, unstacked } from './reshape.ts';
import { checkLines, guessSeparator, splitText } from './split.ts';
import type { Rows, Separator } from './split.ts';
import { count, quoted } from './wording.ts';

/** How an input is laid out. Whatever the reader has not chosen is guessed. */
export interface Layout {
  sheet?: number;
  separator?: Separator;
  header?: boolean;
  /** Each line is a column. */
  across?: boolean;
  /** All the lines are one list of numbers. */
  list?: boolean;
  baskets?: BasketForm;
}

interface Reading {
  found: Found;
  layout: Layout;
}

function readRows(given: Rows, chosen: Layout, needs: Needs): Reading {
  const baskets = needs.features === 'items' ? (chosen.baskets ?? guessBasketForm(given)) : undefined;
  if (baskets === 'lines' || baskets === 'pairs') {
    const { header, ...found } =
      baskets === 'lines' ? readLines(given, chosen.separator === ',', chosen.header) : readPairs(given, chosen.header);
    return { found, layout: { ...chosen, header, baskets } };
  }
  const across = chosen.across ?? runsAcross(given);
  if (across) checkShape(0, given.filter((row) => row.some(Boolean)).length);
  const rebuilt = across ? undefined : unstacked(given);
  const { header, ...found } = findTable(rebuilt ?? (across ? swapped(given) : given), {
    header: chosen.header ?? (baskets ? true : undefined),
    bySpaces: !across && (chosen.separator?.startsWith(' ') ?? false),
  });
  if (across) found.notes = ['Each line is read as a column.', ...found.notes];
  if (rebuilt) found.notes = [`One value to a line is read as rows of ${rebuilt[0].length}.`, ...found.notes];
  return { found: baskets === 'ticks' ? readTicks(found) : found, layout: { ...chosen, header, across, baskets } };
}

/** A book prints a long list as a block, which only a short last line tells from a table. */
function readRowsOrBlock(given: Rows, chosen: Layout, needs: Needs): Reading {
  const block = needs.oneColumn ? blockOf(given) : undefined;
  if (!block) return readRows(given, { ...chosen, list: undefined }, needs);
  const list = chosen.list ?? block.endsShort;
  const { separator, sheet } = chosen;
  if (!list) {
    const { found, layout } = readRows(given, { ...chosen, list }, needs);
    const note = `Read as ${found.columns.length} columns. If these numbers are one list, tick “It is all one list”.`;
    return { found: { ...found, notes: [note, ...found.notes] }, layout };
  }
  checkShape(block.cells.length, 1);
  const notes = [`Read as one list of ${count(block.cells.length, 'value')}.`];
  return { found: { columns: [{ name: 'value', cells: block.cells }], notes }, layout: { separator, sheet, list } };
}

function readText(raw: string, chosen: Layout, needs: Needs): Reading {
  checkBytes(raw.length);
  const text = raw.replace(/^\ufeff/, '').replace(/\r\n?/g, '\n');
  if (isArff(text)) {
    checkLines(text, MAX_COLUMNS + 10 * SPARE_LINES);
    const found = readArff(text);
    if (needs.features !== 'items') return { found, layout: {} };
    // Weka writes baskets as attributes with the one value “t”.
    const baskets = chosen.baskets ?? (found.columns.some(({ levels }) => levels?.length === 1) ? 'ticks' : 'table');
    return { found: baskets === 'ticks' ? readTicks(found) : found, layout: { baskets } };
  }
  if (/^\s*(\[\s*)?\{\s*"[^"]*"\s*:|^\s*<(!doctype|html|table|\?xml)/i.test(text.slice(0, 200))) {
    refuse('This looks like JSON or HTML. Paste the table’s cells, or save it as CSV.');
  }
  checkLines(text);
  const listed = needs.features === 'items' ? undefined : (statedLists(text) ?? listedPoints(text));
  const separator = listed ? undefined : (chosen.separator ?? guessSeparator(text, needs.features === 'items'));
  const rows = listed ?? splitText(needs.answers && separator === ' ' ? joinHeadings(text) : text, separator!);
  const { found, layout } = readRowsOrBlock(rows, { ...chosen, separator }, needs);
  // Semicolons are the sign of a country where 1.234 may be over a thousand, and 1,234 is in doubt anywhere.
  const inDoubt =
    separator === ';' || found.columns.some(({ cells }) => cells.some((cell) => /^\W?\d{1,3},\d{3}\W?$/.test(cell)));
  return { found: inDoubt ? found : { ...found, decimalMark: '.' }, layout };
}

function readSheet({ sheets }: Extract<Source, { sheets: unknown }>, chosen: Layout, needs: Needs): Reading {
  // A cover sheet or a page of notes has a single column.
  const sheet =
    chosen.sheet ??
    Math.max(
      0,
      sheets.findIndex(({ rows }) => rows.filter((row) => row.filter(Boolean).length > 1).length > 2),
    );
  const { found, layout } = readRowsOrBlock(sheets[sheet].rows, chosen, needs);
  const which = sheets.length > 1 ? [`Read the sheet ${quoted(sheets[sheet].name)}, one of ${sheets.length}.`] : [];
  return { found: { ...found, decimalMark: '.', notes: [...which, ...found.notes] }, layout: { ...layout, sheet } };
}

/** The draft, and the layout as it was read. Throws an InputError if there is no table to show. */
export function readSource(source: Source, needs: Needs, chosen: Layout = {}): { draft: Draft; layout: Layout } {
  const { found, layout } = 'text' in source ? readText(source.text, chosen, needs) : readSheet(source, chosen, needs);
  const noun = layout.baskets && layout.baskets !== 'table' ? { noun: ['basket', 'baskets'] as const } : {};
  const rows = (needs.answers && countedCases(found)) || found;
  return { draft: guessColumns({ ...(source.title && { title: source.title }), ...noun, ...rows }, needs), layout };
}

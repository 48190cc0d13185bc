import { ascending, range, sum } from 'd3-array';
import { unmetNeeds } from '#lib/data/needs.ts';
import type { Needs } from '#lib/data/needs.ts';
import { asNominal, makeTable, nominalColumn, targetOf } from '#lib/data/table.ts';
import type { Column, Table } from '#lib/data/table.ts';
import { seeded } from '#lib/math/random.ts';
import { convert, itemColumns, itemsByCount } from './convert.ts';
import type { Converted } from './convert.ts';
import { freshName, rowCountOf } from './draft.ts';
import type { Draft, DraftColumn } from './draft.ts';
import { MAX_COLUMNS } from './limits.ts';
import { columnProblem, gapProblem, noClasses, tooManyItems, tooManyRows } from './problems.ts';
import type { Problem } from './problems.ts';
import { count, few, quoted, rowList } from './wording.ts';

export interface Review {
  /** Present when there are no problems. */
  table?: Table;
  problems: Problem[];
  /** Everything that was left out, changed or assumed. */
  notes: string[];
  /** The draft's rows that the table holds. */
  rows: number[];
  converted: Converted[];
}

const MANY_CLASSES = 20;

/** An edit touches one column, so the others need not be read again. */
const remembered = new WeakMap<DraftColumn, { options: string; converted: Converted }>();
const optionsOf = ({ decimalMark, keepCase }: Draft) => `${decimalMark} ${keepCase}`;

export function rememberConverted(column: DraftColumn, draft: Draft, converted: Converted): void {
  remembered.set(column, { options: optionsOf(draft), converted });
}

function convertOnce(column: DraftColumn, draft: Draft): Converted {
  if (remembered.get(column)?.options !== optionsOf(draft)) rememberConverted(column, draft, convert(column, draft));
  return remembered.get(column)!.converted;
}

function pick(column: Column, rows: readonly number[]): Column {
  if (column.type === 'numeric') return { ...column, values: Float64Array.from(rows, (row) => column.values[row]) };
  const present = new Set(rows.map((row) => column.codes[row]));
  const cells = rows.map((row) => column.levels[column.codes[row]] ?? null);
  return nominalColumn(column.name, cells, {
    role: column.role,
    levels: column.levels.filter((_, code) => present.has(code)),
  });
}

const isUsed = ({ role }: DraftColumn, needs: Needs) =>
  role === 'feature' || (role === 'target' && needs.target !== 'none');

/** Which rows go in. None is left out unless it is empty or the reader has agreed. */
function chooseRows(draft: Draft, needs: Needs, { converted, problems, notes }: Omit<Review, 'rows'>): number[] {
  const isEmpty = (row: number) => draft.columns.every(({ cells }) => cells[row] === '');
  let rows = range(rowCountOf(draft)).filter((row) => !isEmpty(row));
  const gaps = converted.map((column, index) =>
    isUsed(draft.columns[index], needs) ? column.gaps.filter((row) => !isEmpty(row)) : [],
  );
  const gappy = new Set(gaps.flat());
  if (gappy.size > 0) {
    const where = rowList([...gappy].sort(ascending));
    if (needs.gaps)
      notes.push(
        `${count(
          sum(gaps, ({ length }) => length),
          'value',
        )} read as missing, in ${where}.`,
      );
    else if (!draft.skipGaps) problems.push(gapProblem(draft, gaps, gappy.size, rows.length));
    else {
      rows = rows.filter((row) => !gappy.has(row));
      notes.push(`Left out ${count(gappy.size, 'row')} with gaps: ${where}.`);
    }
  }
  if (rows.length <= needs.maxRows) return rows;
  if (draft.sampleSeed === undefined) {
    problems.push(tooManyRows(draft, rows.length, needs));
    return rows;
  }
  notes.push(
    `A random sample of ${needs.maxRows.toLocaleString('en')} of the ${count(rows.length, 'row')} is used, drawn with seed ${draft.sampleSeed}.`,
  );
  return seeded(draft.sampleSeed).fork('sample').shuffled(rows).slice(0, needs.maxRows).sort(ascending);
}

function expandBaskets(baskets: string[][], draft: Draft, needs: Needs, { problems, notes }: Review): Column[] {
  const items = itemsByCount(baskets);
  const most = Math.min(needs.maxFeatures, MAX_COLUMNS);
  if (items.length > most && !draft.skipRareItems) problems.push(tooManyItems(draft, items.length, most));
  else if (items.length > most) notes.push(`Left out the rarest items: ${few(items.slice(most).map(quoted))}.`);
  return problems.length > 0 ? [] : itemColumns(baskets, items.slice(0, most));
}

/** Makes the table that a draft stands for, or says what is in the way. */
export function reviewDraft(draft: Draft, needs: Needs): Review {
  const converted = draft.columns.map((column) => convertOnce(column, draft));
  const used = range(converted.length).filter((index) => isUsed(draft.columns[index], needs));
  const problems = used.flatMap((index) => columnProblem(draft, index, converted[index], needs) ?? []);
  if (needs.target === 'class' && draft.columns.length === 1) problems.push(noClasses(draft));
  const notes = [...draft.notes, ...used.flatMap((index) => converted[index].notes)];
  const rows = chooseRows(draft, needs, { converted, problems, notes });
  const review = { converted, problems, notes, rows };
  if (problems.length > 0) return review;

  const isWhole = rows.length === rowCountOf(draft);
  const columns = converted.flatMap(({ column, baskets }, index) => {
    if (column) return isWhole ? column : pick(column, rows);
    return used.includes(index)
      ? expandBaskets(
          rows.map((row) => baskets![row]),
          draft,
          needs,
          review,
        )
      : [];
  });
  const label = columns.findIndex(({ role }) => role === 'label');
  const others = columns.flatMap(({ name }, index) => (index === label ? [] : name));
  if (label >= 0) columns[label] = { ...columns[label], name: freshName(columns[label].name, others) };
  // Rows keep the numbers that they have in the reader's own table.
  else if (rows.some((row, position) => row !== position)) {
    columns.unshift(
      nominalColumn(
        freshName('row', others),
        rows.map((row) => String(row + 1)),
        { role: 'label' },
      ),
    );
  }
  if (problems.length > 0) return review;

  const { title, noun, plot } = draft;
  const table = makeTable(columns, { ...(title && { title }), ...(noun && { noun }), ...(plot && { plot }) });
  problems.push(...unmetNeeds(table, needs).map((message) => ({ message, fixes: [] })));
  const target = needs.target === 'class' ? targetOf(table) : undefined;
  const classes = target ? asNominal(target).levels.length : 0;
  if (classes > MANY_CLASSES || (classes > 4 && classes === rows.length)) {
    notes.push(
      `${quoted(target!.name)} has ${count(classes, 'value')}, and each is a class. Is it the column to predict?`,
    );
  }
  return problems.length > 0 ? review : { ...review, table };
}

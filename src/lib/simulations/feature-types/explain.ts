import type { Reading } from '#lib/algorithms/tables/feature-types.ts';
import type { Cell } from '#lib/data/table.ts';
import { formatPercent } from '#lib/narration/numbers.ts';
import { added, frac, result, signed, tex } from '#lib/narration/tex.ts';
import { counted, say, strong } from '#lib/narration/words.ts';
import type { Narration } from '#lib/simulation/contract.ts';
import { sales, CITIES } from './data.ts';
import type { FeatureTypesFrame, FeatureTypesModel } from './model.ts';

/** No separators between thousands, since the number may be a code. */
export const textOf = (cell: Cell): string =>
  typeof cell === 'number' ? String(+cell.toPrecision(12)).replace('-', '−') : (cell ?? '');

export const isWhole = ({ piles }: Reading): boolean => piles.every(({ value }) => Number.isInteger(value));

/** The city that a value of the made-up shop's misread postcodes stands for. */
export const cityOf = ({ table, misread }: FeatureTypesFrame['input'], column: number, value: number) =>
  table.id === sales.id && column === misread ? CITIES[value]?.name : undefined;

/** The two values that stand for a column when it fails a test. */
export const pairOf = ({ piles, sorted = piles }: Reading): string[] =>
  [sorted[0], sorted[1] ?? sorted[0]].map(({ value }) => textOf(value));

const MAX_SPELT_OUT = 8;

const named = ({ readings }: FeatureTypesFrame['input'], column: number) =>
  strong(readings[column].column.name, { tone: column, link: `column:${column}` });

export const narration: Narration<FeatureTypesModel> = {
  pseudocode: () => ({
    table: 'rows are instances',
    loop: 'for each column, can you',
    equal: '  tell values apart?',
    order: '  put them in order?',
    add: '  add and average them?',
    density: 'count the filled cells',
  }),

  segment: (step, { readings }) =>
    'column' in step ? readings[step.column].column.name || 'column' : step.kind === 'density' ? 'gaps' : 'table',

  steps: {
    instance: (_, { input: { table } }) => ({
      line: 'table',
      caption: say`Each row describes one example, called an ${strong('instance')}. This table has ${counted(table.rowCount, table.noun)}, and here is the first.`,
    }),

    features: (_, { input }) => ({
      line: 'table',
      caption: say`The column to predict is ${named(input, input.readings.length - 1)}. Each of the others is a ${strong('feature')}, so the dimensionality is ${strong(input.readings.length - 1)}.`,
    }),

    equal: ({ column, distinct, missing }, { input }) => ({
      line: 'equal',
      caption: say`Two values of ${named(input, column)} are either the same or different. Equal ones make ${counted(distinct, ['pile', 'piles'])}${missing ? `, leaving out ${counted(missing, ['empty cell', 'empty cells'])}` : ''}.`,
    }),

    order({ column }, { input }) {
      const sorted = input.readings[column].sorted!;
      const [least, most] = [sorted[0], sorted.at(-1)!].map(({ value }) => textOf(value));
      return {
        line: 'order',
        caption: say`The values of ${named(input, column)} can be lined up, from ${least} to ${most}. So you can ask which of two is greater.`,
      };
    },

    verdict({ column, type, average }, { input }) {
      const reading = input.readings[column];
      const [name, kind, [a, b]] = [named(input, column), strong(type), pairOf(reading)];
      if (type === 'ordinal') {
        return {
          line: 'add',
          caption: say`Nothing says how big the steps between values are, so ${a} + ${b} means nothing. With order alone, ${name} is ${kind}.`,
        };
      }
      if (!average) {
        const caption =
          type === 'binary'
            ? say`We only tell ${a} from ${b}, and do not rank them. With just two values, ${name} is ${kind}.`
            : reading.column.type === 'numeric'
              ? say`These digits only name things: ${a} is a label, not an amount. So ${name} is ${kind}.`
              : say`Values such as ${a} are only names, and any order would do as well as another. So ${name} is ${kind}.`;
        return { line: 'order', caption };
      }

      const { total, count, mean } = average;
      const city = cityOf(input, column, mean);
      let caption = say`Distances between values mean something, so ${name} is ${kind}. ${isWhole(reading) ? 'These are whole numbers; if they are counts, it is discrete.' : 'It takes fractions too, as a continuous measurement does.'}`;
      if (column === input.misread) {
        caption = city
          ? say`The sum is right and the answer is nonsense. The mean ${name} is that of ${strong(city, { tone: 'now' })}, where none of these customers lives.`
          : say`The mean can be worked out. But if the values of ${name} are codes, as its name suggests, it means nothing.`;
      }
      const terms = reading.sorted!.flatMap(({ value, rows }) =>
        count > MAX_SPELT_OUT ? [] : [rows.length > 1 ? tex`${rows.length} \cdot ${signed(+value)}` : signed(+value)],
      );
      return {
        line: 'add',
        caption,
        formula: tex`${'mean'} = ${frac(terms.length > 0 ? added(terms, MAX_SPELT_OUT) : total, count)} ${result(mean)}`,
      };
    },

    density: ({ total, cells, density }) => ({
      line: 'density',
      caption: say`The features have ${counted(cells, ['cell', 'cells'])}, of which ${cells - total || 'none'} ${cells - total > 1 ? 'are' : 'is'} empty. The table is ${strong(`${formatPercent(density)} dense`)} and ${formatPercent(1 - density)} sparse.`,
      formula: tex`${'density'} = ${frac('filled', 'all')} = ${frac(total, cells)} ${result(density)}`,
    }),
  },

  results: (frame) => [
    ['column', frame.input.readings.map(({ column }) => column.name)],
    ['type', frame.run.result],
    ['distinct values', frame.all('equal').map(({ distinct }) => distinct)],
    ['empty cells', frame.all('equal').map(({ missing }) => missing)],
  ],

  describe({ step, input: { table, readings } }) {
    const beside =
      'column' in step
        ? `the values of ${readings[step.column].column.name} on three shelves, for equality, order and arithmetic`
        : step.kind === 'density'
          ? 'a bar of filled and empty cells for each feature'
          : 'its first row as a card';
    return say`A table of ${counted(table.rowCount, table.noun)}, beside ${beside}.`;
  },
};

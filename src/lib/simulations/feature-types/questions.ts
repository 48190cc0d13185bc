import { range } from 'd3-array';
import type { FeatureType } from '#lib/algorithms/tables/feature-types.ts';
import { makeTable, nominalColumn, numericColumn } from '#lib/data/table.ts';
import { counted, listed, say } from '#lib/narration/words.ts';
import type { Questions } from '#lib/simulation/question.ts';
import { textOf } from './explain.ts';
import type { FeatureTypesModel } from './model.ts';

const WORDS = {
  courier: ['van', 'bike', 'post'],
  payment: ['card', 'cash', 'voucher'],
  rating: ['good', 'poor', 'excellent', 'fair'],
  urgency: ['high', 'low', 'medium'],
  gift: ['yes', 'no'],
};
const NUMBERS = {
  'days to arrive': [2, 5, 3, 9],
  price: [12.5, 30, 18.2, 7.9],
  'product code': [412, 108, 977],
  'customer ID': [5521, 1093, 7310, 2208],
};

const MISTAKEN: Record<FeatureType, string> = {
  binary: 'A binary feature has just two possible values.',
  nominal: 'Nominal is for three or more values that have no order.',
  ordinal: 'An ordinal feature has an order, but no distances.',
  numeric: 'A numeric feature holds amounts, whose mean makes sense.',
};

export default {
  problem(random) {
    const rowCount = 6 + random.index(3);
    // Every value occurs, so that the type can be told from the column.
    const cellsFrom = <T>(values: T[]) =>
      random.shuffled(
        range(rowCount).map((row) => values[row] ?? (random.next() < 0.4 ? null : values[random.index(values.length)])),
      );
    const pool = [
      ...Object.entries(WORDS).map(([name, values]) => nominalColumn(name, cellsFrom(values))),
      ...Object.entries(NUMBERS).map(([name, values]) =>
        numericColumn(
          name,
          cellsFrom(values).map((value) => value ?? NaN),
        ),
      ),
    ];
    const returned = nominalColumn(
      'returned',
      range(rowCount).map((row) => (row % 3 ? 'no' : 'yes')),
      { role: 'target' },
    );
    const features = random.shuffled(pool).slice(0, 3 + random.index(3));
    return { data: makeTable([...features, returned], { noun: ['sale', 'sales'] }) };
  },

  task: ({ readings }) =>
    say`Say whether each column is binary, nominal, ordinal or numeric, and give the mean of each numeric one. Then find the table’s density, leaving out the class “${readings.at(-1)!.column.name}”.`,

  ask: {
    verdict({ column, type }, { input: { readings, table, misread } }) {
      if (column === misread) return;
      const {
        piles,
        column: { name },
      } = readings[column];
      const types = Object.keys(MISTAKEN) as FeatureType[];
      return {
        prompt: say`In a table of ${table.noun[1]}, the column “${name}” takes the values ${listed(
          piles.map(({ value }) => textOf(value)),
          6,
        )}. Which type describes it best?`,
        hint: say`Can one value be greater than another? If so, would their mean tell you anything?`,
        answer: {
          type: 'one',
          options: types.map((key) => ({ key, label: key })),
          correct: [type],
          slips: types.filter((other) => other !== type).map((value) => ({ value, message: MISTAKEN[value] })),
        },
      };
    },

    density: ({ filled, total, cells, density }, { input: { table } }) => ({
      prompt: say`A table has ${counted(table.rowCount, ['instance', 'instances'])} and ${counted(filled.length, ['feature', 'features'])}, with ${counted(cells - total, ['value', 'values'])} missing. What is its density?`,
      hint: say`Multiply to count the cells. What share of them is filled?`,
      answer: {
        type: 'number',
        value: density,
        slips: [{ value: 1 - density, message: 'That is the sparsity: the share that is empty.' }],
      },
    }),
  },
} satisfies Questions<FeatureTypesModel>;

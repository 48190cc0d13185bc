import { range, sum } from 'd3-array';
import { cellAt, makeTable, nominalColumn, numericColumn } from '#lib/data/table.ts';
import { formatValue } from '#lib/narration/numbers.ts';
import { counted, say } from '#lib/narration/words.ts';
import type { Questions } from '#lib/simulation/question.ts';
import { pairWords } from './explain.ts';
import type { DeduplicationModel } from './model.ts';

/** More fields than this are no longer hand work. */
const MAX_BY_HAND = 5;

const SPELLINGS = [
  ['Heron', 'Herron'],
  ['Comet', 'Comit'],
  ['Pebble', 'Peble'],
  ['Walrus', 'Walruss'],
  ['Acorn', 'Akorn'],
  ['Thistle', 'Thisle'],
];

export default {
  problem(random) {
    const [[name, misspelt], [second], [third]] = random.shuffled(SPELLINGS);
    const ages = random.shuffled([2, 6 + random.index(3), 12]);
    const miles = random.shuffled([20, 50 + 5 * random.index(7), 120]);
    const nearby = (values: number[], by: number) => [
      ...values,
      values[0] + (values[0] === Math.max(...values) ? -by : by),
    ];
    const columns = [
      nominalColumn('van', [name, second, third, misspelt]),
      numericColumn('age (years)', nearby(ages, 1)),
      numericColumn('miles (1000s)', nearby(miles, 2 + random.index(12))),
    ];
    return { data: makeTable(columns, { noun: ['advert', 'adverts'] }), threshold: 0.8 };
  },

  task: ({ threshold, text, keep }) =>
    say`Find the two most similar pairs of rows, and their similarities, as the mean of its fields’ scores. A number scores 1 − difference ÷ range. Text scores ${text === 'exact' ? '1 if it is equal, and otherwise 0' : '1 − edits ÷ the longer length'}. Merge the pairs that reach ${formatValue(threshold)}, keeping the ${keep === 'last' ? 'last' : 'first'} row. How many records are left?`,

  ask: {
    compare: ({ rows, fields, similarity, isMatch }, frame) => {
      const { columns, text } = frame.input;
      const known = range(fields.length).filter((field) => fields[field]);
      if (!isMatch || similarity === 1 || fields.length > MAX_BY_HAND || known.length < 2 || text === 'exact') return;
      const facts = columns.map((column, field) => {
        const found = fields[field];
        if (!found) return `${column.name} has a gap`;
        const [a, b] = rows.map((row) => cellAt(column, row)!);
        return column.type === 'numeric'
          ? `${column.name} is ${formatValue(+a)} and ${formatValue(+b)}, in a range of ${formatValue(found.span)}`
          : `${column.name} is “${a}” and “${b}”, ${counted(found.difference, ['edit', 'edits'])} apart`;
      });
      const total = sum(fields, (field) => field?.score);
      const slips = [
        { value: total, message: 'That is the total of the scores. The similarity is their mean.' },
        { value: 1 - similarity, message: 'That is how much they differ. Subtract it from 1.' },
        { value: total / fields.length, message: 'A field with a gap is left out, and does not count as 0.' },
      ];
      return {
        prompt: say`${pairWords(frame, rows)}: ${facts.join('; ')}. What is their similarity, the mean of the fields’ scores?`,
        hint: say`A number scores 1 − difference ÷ range. Text scores 1 − edits ÷ the longer length.`,
        answer: { type: 'number', value: similarity, slips: known.length < fields.length ? slips : slips.slice(0, 2) },
      };
    },
  },
} satisfies Questions<DeduplicationModel>;

import { median, range } from 'd3-array';
import { rowsWith } from '#lib/algorithms/preparation/fillers.ts';
import { makeTable, numericColumn } from '#lib/data/table.ts';
import { formatValue } from '#lib/narration/numbers.ts';
import { rowTitle, rowWords } from '#lib/narration/row-words.ts';
import { counted, listed, say } from '#lib/narration/words.ts';
import type { Questions } from '#lib/simulation/question.ts';
import type { ImputationModel } from './model.ts';
import { gapsOf } from './state.ts';
import type { ImputationFrame } from './state.ts';

/** More known values than this are no longer hand work. */
const MAX_BY_HAND = 8;

const knownValues = ({ input: { ys } }: ImputationFrame) => rowsWith(ys).map((row) => ys[row]);

const givens = (frame: ImputationFrame) =>
  say`The column ${frame.input.yName} has ${counted(gapsOf(frame).length, ['gap', 'gaps'])}, and the values ${listed(knownValues(frame).map(formatValue), MAX_BY_HAND)}.`;

const isMeanByHand = (frame: ImputationFrame) => {
  const { method, isNominal } = frame.input;
  return method === 'mean' && !isNominal && gapsOf(frame).length > 0 && knownValues(frame).length <= MAX_BY_HAND;
};

export default {
  problem(random) {
    const miles = random.shuffled(range(7)).map((place) => 10 + 20 * place + random.index(12));
    const prices = miles.map((each, row) =>
      row === 1 || row === 4 ? NaN : Math.round(72 - 0.4 * each + random.between(-7, 7)),
    );
    const columns = [numericColumn('price (£1000s)', prices), numericColumn('miles (1000s)', miles)];
    return { data: makeTable(columns, { noun: ['van', 'vans'] }), method: random.next() < 0.6 ? 'mean' : 'hotDeck' };
  },

  task: ({ method, xName, yName }) =>
    say`Fill each gap in ${yName} ${method === 'mean' ? 'with the mean of its known values' : `from a hot-deck donor, the complete row that is nearest in ${xName}`}. Give the standard deviation before and after, dividing by n − 1.`,

  ask: {
    learn: ({ typical, count }, frame) => {
      if (!isMeanByHand(frame)) return;
      const slips = [
        {
          value: (typical * count) / frame.input.table.rowCount,
          message: 'That counts each gap as 0. Divide by the number of known values.',
        },
        {
          value: median(knownValues(frame))!,
          message: 'That is the median. The mean is the total divided by the count.',
        },
      ];
      return {
        prompt: say`${givens(frame)} What does mean imputation write in?`,
        hint: say`The gaps count in neither the total nor the divisor.`,
        answer: { type: 'number', value: typical, slips: slips.filter(({ value }) => value !== typical) },
      };
    },

    fill: (step, { input: { table, xs, ys, xName, yName, method } }) => {
      if (step.source !== 'match' || method !== 'hotDeck' || step.isTie) return;
      const [donor] = step.donors;
      // In a long table, the choice is among the donor and the first few others.
      const rows = [...new Set([donor, ...rowsWith(xs, ys)])].slice(0, 5).sort((a, b) => a - b);
      const candidates = rows.map((row) => `${rowTitle(table, row)} has ${formatValue(xs[row])}`);
      return {
        prompt: say`${rowWords(table, step.row)} lacks ${yName}, and has ${formatValue(xs[step.row])} for ${xName}. Among complete rows, ${listed(candidates)}. Which is its hot-deck donor?`,
        hint: say`The donor is the complete row that is nearest in ${xName}.`,
        answer: {
          type: 'one',
          options: rows.map((row) => ({ key: `row:${row}`, label: rowTitle(table, row) })),
          correct: [`row:${donor}`],
        },
      };
    },

    filled: ({ spread }, frame) => {
      const before = frame.latest('gaps')!.spread.deviation;
      if (!isMeanByHand(frame) || !before) return;
      const [value, total] = [spread.deviation!, frame.input.table.rowCount];
      return {
        prompt: say`${givens(frame)} After mean imputation, what is the standard deviation of all ${total} values, dividing by n − 1?`,
        hint: say`A filled value adds nothing to the sum of squares, but it does add to n.`,
        answer: {
          type: 'number',
          value,
          slips: [
            { value: before, message: 'That is for the known values alone. The filled ones add to n.' },
            { value: value ** 2, message: 'That is the variance. Take its square root.' },
          ],
        },
      };
    },
  },
} satisfies Questions<ImputationModel>;

import { median, range, sum } from 'd3-array';
import { makeTable, numericColumn } from '#lib/data/table.ts';
import { isTied } from '#lib/math/compare.ts';
import { formatValue } from '#lib/narration/numbers.ts';
import { listed, say } from '#lib/narration/words.ts';
import type { Questions } from '#lib/simulation/question.ts';
import { MAX_SPELT_OUT } from './explain.ts';
import type { ResolutionModel } from './model.ts';

export default {
  problem(random) {
    const levels = range(12).map((hour) => Math.round(50 + 25 * Math.sin(hour / 2) + random.between(-20, 20)));
    return { data: makeTable([numericColumn('water level, cm', levels)], { noun: ['reading', 'readings'] }) };
  },

  task: ({ sizes }) =>
    say`The readings are in time order. Replace them with the means of blocks of ${listed(sizes.slice(1).map(formatValue), sizes.length)} in turn, and sketch each series. Give each one’s first mean and its range.`,

  ask: {
    aggregate({ size, means }, { input: { series, table } }) {
      if (size === 1 || size > MAX_SPELT_OUT) return;
      const shown = Array.from(series.values.subarray(0, size + 2), formatValue);
      const block = series.values.subarray(0, size);
      const slips = [
        { value: sum(block), message: 'That is the block’s total. Divide by the number of values in it.' },
        { value: median(block)!, message: 'That is the block’s middle value, its median. Add them up and divide.' },
      ];
      return {
        prompt: say`A series begins ${listed(shown, shown.length)}. Its resolution is lowered by replacing every ${size} ${table.noun[1]} with their mean. What is the first value of the new series?`,
        hint: say`Only the first ${size} belong to the first block.`,
        answer: { type: 'number', value: means[0], slips: slips.filter(({ value }) => !isTied(value, means[0])) },
      };
    },
  },
} satisfies Questions<ResolutionModel>;

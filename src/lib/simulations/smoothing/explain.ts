import { RESTARTS } from '#lib/algorithms/preparation/smooth.ts';
import { namedCellsOf } from '#lib/data/table.ts';
import { formatValue } from '#lib/narration/numbers.ts';
import { rowWords } from '#lib/narration/row-words.ts';
import { added, equals, frac, result, signed, term, tex } from '#lib/narration/tex.ts';
import { counted, listed, say, strong } from '#lib/narration/words.ts';
import type { InputOf, Narration } from '#lib/simulation/contract.ts';
import type { SmoothingModel } from './model.ts';
import { groupsAt, predictorName, smoothedRows } from './state.ts';

const BINS = ['bin', 'bins'] as const;
const VALUES = ['value', 'values'] as const;

const groupNoun = ({ isBinned }: InputOf<SmoothingModel>) => (isBinned ? 'bin' : 'cluster');
const groupWords = (input: InputOf<SmoothingModel>, group: number) =>
  strong(`${groupNoun(input)} ${group + 1}`, { tone: group, link: `group:${group}` });

const TARGETS = { means: 'mean', clusters: 'mean', medians: 'median', boundaries: 'nearer end' };

export const narration: Narration<SmoothingModel> = {
  pseudocode(input): Record<string, string> {
    const [start, done] = ['take the noisy values', 'keep the new values'];
    if (input.method === 'regression') {
      return { start, fit: 'fit a line by least squares', loop: 'for each value', move: '  move it to the line', done };
    }
    return {
      start,
      ...(input.isBinned && { sort: 'sort them' }),
      divide: `divide them into ${groupNoun(input)}s`,
      loop: `for each ${groupNoun(input)}`,
      move: `  move each to the ${TARGETS[input.method]}`,
      done,
    };
  },

  segment: (step, input) =>
    'group' in step ? `${groupNoun(input)} ${step.group + 1}` : step.kind === 'predict' ? 'slide' : step.kind,

  steps: {
    start: (_, { input: { table, column, other } }) => ({
      line: 'start',
      caption: say`The recorded ${strong(column.name)} of ${counted(table.rowCount, table.noun)}, ${other ? `against ${other.name}` : 'in the table’s order'}. Any of these values may be a little out.`,
    }),

    sort: ({ order }, { input: { values } }) => ({
      line: 'sort',
      caption: say`Sorted from ${formatValue(values[order[0]])} to ${formatValue(values[order.at(-1)!])}, each value stands beside those that are most like it.`,
    }),

    divide({ groups }, { input: { isBinned, binning, count, other, values } }) {
      const sizes = groups.map(({ rows }) => rows.length);
      const holding = say`${listed(sizes, 6)}`;
      if (!isBinned) {
        const by = other ? 'on the z-scores of both features' : 'on the values';
        return {
          line: 'divide',
          caption: say`The best of ${RESTARTS} runs of k-means, ${by}, finds ${counted(sizes.length, ['cluster', 'clusters'])}, of size ${holding}.`,
        };
      }
      const lost = sizes.length < count ? ` Only ${sizes.length} of the ${count} can be filled.` : '';
      if (binning === 'width') {
        return {
          line: 'divide',
          caption: say`Cut the range into ${counted(count, BINS)} of equal width.${lost} The counts are ${holding}.`,
          formula: tex`\text{width} = ${frac(tex`${groups.at(-1)!.high} - ${signed(groups[0].low)}`, count)} ${result((groups.at(-1)!.high - groups[0].low) / count)}`,
        };
      }
      return {
        line: 'divide',
        caption: sizes.every((size) => size * count === values.length)
          ? say`Cut the list into ${counted(count, BINS)} of equal frequency, with ${counted(sizes[0], VALUES)} in each.`
          : say`Cut the list as evenly as it allows, keeping equal values together.${lost} The counts are ${holding}.`,
      };
    },

    snap({ group, row, gaps, tied, to }, frame) {
      const { low, high } = groupsAt(frame)[group];
      const value = frame.input.values[row];
      const own = term(signed(value), { tone: group, link: `row:${row}` });
      return {
        line: 'move',
        caption: tied
          ? say`${formatValue(value)} is midway between the boundaries of ${groupWords(frame.input, group)}. The rule here is that a tie goes down.`
          : say`${formatValue(value)} is nearer to ${formatValue(to)} than to ${formatValue(to === low ? high : low)}, the other boundary of ${groupWords(frame.input, group)}.`,
        formula: tex`${own} - ${signed(low)} ${equals(gaps[0])}, \quad ${high} - ${own} ${equals(gaps[1])}, \quad v' ${result(to)}`,
      };
    },

    replace({ group, rows, low, high, mean, median }, { input, run }) {
      const name = groupWords(input, group);
      if (low === high) {
        return { line: 'move', caption: say`There is no value but ${formatValue(low)} in ${name}, so nothing moves.` };
      }
      if (input.method === 'boundaries') {
        const down = rows.filter((row) => run.result[row] === low).length;
        return {
          line: 'move',
          caption: say`Each value in ${name} takes the nearer boundary. That leaves ${down} at ${formatValue(low)} and ${rows.length - down} at ${formatValue(high)}.`,
        };
      }
      const terms = rows.map((row) => term(signed(input.values[row]), { tone: group, link: `row:${row}` }));
      if (input.method === 'medians') {
        const middle = terms.slice((rows.length - 1) >> 1, (rows.length >> 1) + 1);
        return {
          line: 'move',
          caption: say`The ${rows.length} values in ${name} slide to their median: ${middle.length > 1 ? 'halfway between the middle two' : 'the middle one'}.`,
          formula: tex`\text{median} ${middle.length > 1 ? tex`= ${frac(added(middle), 2)}` : tex``} ${result(median)}`,
        };
      }
      return {
        line: 'move',
        caption: say`The ${rows.length} values in ${name}, from ${formatValue(low)} to ${formatValue(high)}, slide to their mean. Their total stays the same.`,
        formula: tex`\text{mean} = ${frac(added(terms), rows.length)} ${result(mean)}`,
      };
    },

    line: ({ line, slope, intercept }, frame) => ({
      line: 'fit',
      caption:
        line.xx > 0
          ? say`This line predicts ${strong(frame.input.column.name)} from x, the ${predictorName(frame)}, with the least squared error.`
          : say`With no spread in ${predictorName(frame)}, there is no slope to find. The line lies flat at the mean.`,
      formula: tex`v' = ${intercept} + ${signed(slope)} \cdot x`,
    }),

    predict({ row, x, to }, frame) {
      const { slope, intercept } = frame.latest('line')!;
      return {
        line: 'move',
        caption: say`${rowWords(frame.input.table, row)} gives up its ${formatValue(frame.input.values[row])} for the height of the line at ${formatValue(x)}.`,
        formula: tex`v' = ${intercept} + ${signed(slope)} \cdot ${term(signed(x), { link: `row:${row}` })} ${result(to)}`,
      };
    },

    slide: () => ({
      line: 'move',
      caption: say`Every value is now on the line. Whatever the line could not explain has been treated as noise.`,
    }),

    done: ({ distinct: [before, after], moved, meanMove }, { input }) => ({
      line: 'done',
      caption:
        input.method === 'regression'
          ? say`Only the trend is left. Any real difference that the line does not follow has gone with the noise.`
          : say`Smoothing leaves ${counted(after, ['different value', 'different values'])} where there ${before > 1 ? 'were' : 'was'} ${before}.${after < before ? ' It cannot tell noise from real differences, and has evened out both.' : ''}`,
      formula: tex`\text{mean move} = ${frac(moved, input.values.length)} ${result(meanMove)}`,
    }),
  },

  describe(frame) {
    const { table, column, other } = frame.input;
    const groups = groupsAt(frame).map(({ low, high }) => `${formatValue(low)} to ${formatValue(high)}`);
    const order = other ? `against ${other.name}` : frame.latest('sort') ? 'in sorted order' : 'in the table’s order';
    return say`The ${column.name} of ${counted(table.rowCount, table.noun)}, ${order}. ${
      groups.length > 0 ? say`The ${groupNoun(frame.input)}s cover ${listed(groups, 12)}. ` : ''
    }Smoothed so far: ${smoothedRows(frame).size}.`;
  },

  results: ({ input, run }) => [...namedCellsOf(input.table), [`${input.column.name}, smoothed`, [...run.result]]],
};

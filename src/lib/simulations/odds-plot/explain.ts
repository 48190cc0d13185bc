import type { Tally } from '#lib/algorithms/statistics/odds.ts';
import { formatPercent } from '#lib/narration/numbers.ts';
import { frac, result, term, tex } from '#lib/narration/tex.ts';
import { counted, say, strong } from '#lib/narration/words.ts';
import type { Narration } from '#lib/simulation/contract.ts';
import { binText, edgeText } from './model.ts';
import type { OddsFrame, OddsPlotModel } from './model.ts';

const SEGMENTS = {
  rows: 'look',
  cut: 'cut',
  count: 'count',
  counts: 'count',
  odds: 'odds',
  luck: 'read',
  jump: 'read',
};

const yesOf = ({ input }: OddsFrame) => strong(input.names.yes, { tone: 1 });
const noOf = ({ input }: OddsFrame) => strong(input.names.no, { tone: 0 });
const binOf = ({ input }: OddsFrame, bin: number) => strong(binText(input, bin), { link: `bin:${bin}` });
const ratio = ({ yes, no }: Tally) => frac(term(yes, { tone: 1 }), term(no, { tone: 0 }));
const percent = ({ yes, no }: Tally) => formatPercent(yes / (yes + no));

export const narration: Narration<OddsPlotModel> = {
  pseudocode: () => ({
    rows: 'line the rows up by one feature',
    cut: 'cut its range into bins',
    count: 'count both classes in each bin',
    odds: 'plot one count over the other',
    luck: 'compare with the overall odds',
    jump: 'look for a jump',
  }),

  segment: ({ kind }) => SEGMENTS[kind],

  steps: {
    rows(_, frame) {
      const { table, values, feature } = frame.input;
      const { overall } = frame.run.result;
      const dropped = table.rowCount - values.length;
      return {
        line: 'rows',
        caption: say`${counted(values.length, table.noun)} by ${feature}: ${yesOf(frame)} above the line and ${noOf(frame)} below.${dropped > 0 ? ` Left out for a gap: ${dropped}.` : ''}`,
        formula: tex`\text{overall odds} = ${ratio(overall)} ${result(overall.odds!)}`,
      };
    },

    cut(_, { input: { bins, count, equal, feature } }) {
      const made = bins.edges.length - 1;
      const how =
        made < count
          ? say`Equal values stay together, which leaves ${counted(made, ['bin', 'bins'])}.`
          : equal === 'width'
            ? say`Cut the range into ${made} bins of equal width.`
            : say`Cut ${made} bins that hold about as many each. They are drawn equally wide.`;
      return {
        line: 'cut',
        caption:
          bins.edges[0] === bins.edges[made]
            ? say`There is no spread in ${feature}, so everything falls in one bin.`
            : say`${how} A value on a cut goes ${bins.closed === 'left' ? 'up' : 'down'}.`,
      };
    },

    count({ bin }, frame) {
      const { yes, no } = frame.run.result.tallies[bin];
      return {
        line: 'count',
        caption: say`In ${binOf(frame, bin)} the count is ${yes} for ${yesOf(frame)} and ${no} for ${noOf(frame)}.`,
      };
    },

    counts: (_, frame) => ({
      line: 'count',
      caption: say`Each bin is now a fraction: the count for ${yesOf(frame)} over the count for ${noOf(frame)}.`,
    }),

    odds(step, frame) {
      const { bin, yes, no, odds } = step;
      const where = binOf(frame, bin);
      if (odds === undefined) return { line: 'odds', caption: say`${where} is empty, so it has no odds.` };
      if (no === 0) {
        return {
          line: 'odds',
          caption: say`${where} has only ${yesOf(frame)}. With nothing to divide by, its odds are infinite.`,
        };
      }
      const verdict = yes === no ? 'even' : yes > no ? 'above 1' : 'below 1';
      return {
        line: 'odds',
        caption: say`In ${where} the odds of ${yesOf(frame)} are ${yes} to ${no}, which is ${verdict}. As a probability, that is ${percent(step)}.`,
        formula: tex`\text{odds} = ${ratio(step)} ${result(odds)}`,
      };
    },

    luck: ({ outside: { length }, filled }) => ({
      line: 'luck',
      caption: say`If the feature did not matter, about 19 bins in 20 would fall in the grey band. Here ${length || 'none'} of the ${filled} ${length > 1 ? 'fall' : 'falls'} outside it.`,
    }),

    jump({ from, to, tied, change }, { input, run }) {
      if (change === 0) return { line: 'jump', caption: say`The odds are the same in every bin, so there is no jump.` };
      const [before, after] = [run.result.tallies[from], run.result.tallies[to]];
      const finite = [before, after].every(({ yes, no }) => yes > 0 && no > 0);
      return {
        line: 'jump',
        caption: say`The probability changes most at ${strong(edgeText(input, input.bins.edges[to]))}, from ${percent(before)} to ${percent(after)}. ${tied ? 'That is the first of equal changes.' : 'If both sides are level, that is a threshold.'}`,
        ...(finite && {
          formula: tex`\text{odds ratio} = ${frac(tex`${after.yes} / ${after.no}`, tex`${before.yes} / ${before.no}`)} ${result(after.odds! / before.odds!)}`,
        }),
      };
    },
  },

  describe(frame) {
    const { table, values, feature, names } = frame.input;
    const found = frame.all('odds').map(({ bin, yes, no }) => `${yes} to ${no} in ${binText(frame.input, bin)}`);
    return say`${counted(values.length, table.noun)} by ${feature}.${found.length > 0 ? ` The odds of ${names.yes} are ${found.join(', ')}.` : ''}`;
  },

  results: ({
    input,
    run: {
      result: { tallies },
    },
  }) => [
    ['bin', tallies.map((_, bin) => binText(input, bin))],
    [`count of ${input.names.yes}`, tallies.map(({ yes }) => yes)],
    [`count of ${input.names.no}`, tallies.map(({ no }) => no)],
    ['odds', tallies.map(({ odds }) => (odds === Infinity ? 'infinite' : (odds ?? null)))],
  ],
};

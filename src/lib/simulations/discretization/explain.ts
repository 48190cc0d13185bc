import { valueAt } from '#lib/algorithms/discretization/line.ts';
import { binLabel } from '#lib/algorithms/statistics/bins.ts';
import { cellsOf } from '#lib/algorithms/trees/chi-squared.ts';
import { namedCellsOf } from '#lib/data/table.ts';
import { greatestIndexes } from '#lib/math/compare.ts';
import { classCounts, gainWorking, inBits } from '#lib/narration/impurity.ts';
import { formatValue } from '#lib/narration/numbers.ts';
import { added, frac, result, signed, tex } from '#lib/narration/tex.ts';
import { counted, listed, say, strong } from '#lib/narration/words.ts';
import type { Narration } from '#lib/simulation/contract.ts';
import { METHODS } from './model.ts';
import type { DiscretizationModel } from './model.ts';
import { cutsAt, edgeFormat, intervalsOf, spanOf } from './state.ts';

const binsIn = (count: number) => counted(count, ['bin', 'bins']);
const now = (text: string) => strong(text, { tone: 'now' });

const CODE = {
  width: { plan: 'width = range / bins', cut: 'cut after each width' },
  frequency: { plan: 'share = rows / bins', cut: 'cut after each share' },
  entropy: {
    settled: 'for each bin that is mixed:',
    search: '  find the cut of most gain',
    judge: '  make it if gain > cost',
  },
  merge: {
    singles: 'give each value its own bin',
    join: 'join neighbours with χ² = 0',
    stop: 'while the least χ² ≤ limit:',
    merge: '  merge that pair',
  },
};

const SEGMENTS = { start: 'sort', plan: 'plan', singles: 'start', kept: 'result', compare: 'result' };

export const narration: Narration<DiscretizationModel> = {
  pseudocode: ({ method }) => ({ start: 'sort the values', ...CODE[method], kept: 'replace each value by its bin' }),

  segment: ({ kind }, { method }) => SEGMENTS[kind as keyof typeof SEGMENTS] ?? (method === 'merge' ? 'merge' : 'cut'),

  steps: {
    start: (_, { input: { table, column } }) => ({
      line: 'start',
      caption: say`${counted(table.rowCount, table.noun)} in order of ${strong(column.name)}. Until there is a cut they share one bin, which says nothing about the class.`,
    }),

    plan: ({ binCount }, { input }) => {
      const { method, bins, table } = input;
      const [low, high] = spanOf(input);
      if (binCount < bins) {
        const caption = say`Equal values must stay together, so some edges coincide. That leaves ${binsIn(binCount)}, not ${bins}.`;
        return { line: 'plan', caption };
      }
      return method === 'width'
        ? {
            line: 'plan',
            caption: say`Divide the range into ${bins} equal parts. Only the two ends matter, and the classes play no part.`,
            formula: tex`${'width'} = ${frac(tex`${high} - ${signed(low)}`, bins)} ${result((high - low) / bins)}`,
          }
        : {
            line: 'plan',
            caption: say`Divide the ${table.noun[1]} into ${bins} shares, as equal as they can be. The classes play no part.`,
            formula: tex`${'share'} = ${frac(table.rowCount, bins)} ${result(table.rowCount / bins)}`,
          };
    },

    cut: ({ number, cut: { position, threshold } }, frame) => {
      const { input } = frame;
      const isTied = frame.latest('plan')!.binCount < input.bins;
      const [low, high] = spanOf(input);
      const below = say`The cut at ${now(edgeFormat(input)(threshold))} leaves ${position} of the ${counted(input.table.rowCount, input.table.noun)} below it.`;
      return input.method === 'width'
        ? {
            line: 'cut',
            caption: say`Go ${counted(number, ['width', 'widths'])} from the least value. ${below}`,
            formula: tex`${low} + ${number} \cdot ${frac(high - low, input.bins)} ${result(threshold)}`,
          }
        : {
            line: 'cut',
            caption: say`${isTied ? 'Fill the next share, but keep equal values together' : 'Go on until the next share is full'}. ${below}`,
          };
    },

    search: ({ cut, score, candidates, ties }, { input }) => ({
      line: 'search',
      caption: say`Of ${counted(candidates, ['place', 'places'])} to cut this bin, ${now(edgeFormat(input)(cut.threshold))} leaves the two sides least mixed.${ties ? ' It is the lowest of those that tie.' : ''}`,
      formula: tex`${'gain'} = ${gainWorking(score.parent.impurity, score.branches)} ${result(score.gain)}`,
    }),

    judge: ({ start, end, gain, delta, cost, accepted }) => ({
      line: 'judge',
      caption: accepted
        ? say`The cut gains ${inBits(gain)}, which is more than it costs to describe. ${strong('Make it')}, and look at each side.`
        : say`The cut gains ${inBits(gain)}, which is no more than it costs to describe. ${strong('Leave the bin whole.')}`,
      formula: tex`${'cost'} = \frac{\log_2 ${end - start - 1} + ${signed(delta)}}{${end - start}} ${result(cost)}`,
    }),

    settled: ({ start, end, pure }, { input: { table } }) => ({
      line: 'settled',
      caption: say`This bin holds ${counted(end - start, table.noun)} ${pure ? 'of one class, so no cut can gain anything' : 'with the same value, so there is nowhere to cut'}.`,
    }),

    singles: ({ cuts }) => ({
      line: 'singles',
      caption: say`Start with a bin for each different value: ${binsIn(cuts.length + 1)}. A stem shows how much two neighbours differ in their classes.`,
    }),

    join: ({ cuts, joined }) => ({
      line: 'join',
      caption: joined
        ? say`Neighbours with the same mix of classes have χ² = 0, and merge at no loss. That leaves ${binsIn(cuts.length + 1)}.`
        : say`No two neighbours have the same mix of classes, so no merge is free.`,
    }),

    merge: ({ cut, score, chiSquared, ties }, frame) => {
      const terms = cellsOf(score).map(({ observed, expected }) => frac(tex`(${observed} - ${expected})^2`, expected));
      return {
        line: 'merge',
        caption: say`The bins either side of ${now(edgeFormat(frame.input)(cut.threshold))} differ least${ties ? ' (the lowest pair in a tie)' : ''}. Their χ² is within the limit of ${frame.latest('singles')!.limit}, so they merge.`,
        formula: tex`\chi^2 = ${added(terms, 4)} ${result(chiSquared)}`,
      };
    },

    stop: ({ least }, frame) => ({
      line: 'stop',
      caption:
        least === undefined
          ? say`One bin is left. No cut separated the classes by more than chance would.`
          : say`The least χ² is ${least}, above the limit of ${frame.latest('singles')!.limit}. All neighbours now differ significantly, so stop.`,
    }),

    kept: ({ score: { parent, branches, remainder, gain } }) => ({
      line: 'kept',
      caption: say`The class has an entropy of ${inBits(parent.impurity)}. With ${binsIn(branches.length)}, ${remainder} is left on average once you know the bin.`,
      formula: tex`${'kept'} = ${parent.impurity} - ${remainder} ${result(gain)}`,
    }),

    compare: ({ methods }) => {
      const best = greatestIndexes(
        methods.map(({ kept }) => kept),
        1,
      ).map((index) => methods[index]);
      return {
        line: 'kept',
        caption:
          best.length === methods.length
            ? say`All four methods keep the same here: ${inBits(best[0].kept)}.`
            : say`${listed(best.map(({ method }) => strong(METHODS[method])))} ${best.length > 1 ? 'keep' : 'keeps'} the most: ${inBits(best[0].kept)}. Compare the numbers of bins too, since an extra cut never keeps less.`,
      };
    },
  },

  describe(frame) {
    const { column, line, classes } = frame.input;
    const cuts = cutsAt(frame).map(({ threshold }) => edgeFormat(frame.input)(threshold));
    const counts = classes.levels.map((_, index) => classes.codes.filter((code) => code === index).length);
    return say`${classCounts(counts, classes.levels)} lie along ${column.name}, from ${formatValue(valueAt(line, 0))}. ${cuts.length ? say`It is cut at ${listed(cuts)}` : 'It has no cuts'}.`;
  },

  results({ input, run }) {
    const { table, column, line } = input;
    const intervals = intervalsOf(input, run.result);
    const labels = new Array<string>(table.rowCount);
    let bin = 0;
    line.sorted.forEach((row, position) => {
      while (position >= run.result[bin]?.position) bin++;
      labels[row] = binLabel(intervals, bin, (edge) => String(+edge.toPrecision(12)));
    });
    return [...namedCellsOf(table), [`${column.name} bin`, labels]];
  },
};

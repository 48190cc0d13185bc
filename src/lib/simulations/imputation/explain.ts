import { mean } from 'd3-array';
import { namedCellsOf } from '#lib/data/table.ts';
import { isTied } from '#lib/math/compare.ts';
import { added, frac, result, tex } from '#lib/narration/tex.ts';
import { counted, listed, say, strong } from '#lib/narration/words.ts';
import type { Narration } from '#lib/simulation/contract.ts';
import { explainFill, explainMethod } from './explain-fill.ts';
import type { ImputationModel } from './model.ts';
import { briefly, filledRows, gapsOf, TONES } from './state.ts';
import { TRIAL_SPACING } from './task.ts';

const GAPS = ['gap', 'gaps'] as const;

/** From here up, decimals only clutter a formula. */
const LARGE = 1000;

const LINES = {
  mean: ['find the mean or mode', 'write it in'],
  random: ['list the known values', 'copy one at random'],
  indicator: ['choose a constant', 'write it in'],
  hotDeck: ['list the complete rows', 'copy from the nearest'],
  coldDeck: ['fetch another table', 'copy from its nearest row'],
  distribution: ['fit a distribution', 'draw a value from it'],
  prediction: ['fit a model to complete rows', 'write in its prediction'],
};

export const narration: Narration<ImputationModel> = {
  pseudocode: ({ method }) => ({
    gaps: 'find the gaps',
    learn: LINES[method][0],
    loop: 'for each gap',
    fill: `  ${LINES[method][1]}`,
    check: 'check what has changed',
  }),

  segment: ({ kind }) => ({ gaps: 'gaps', learn: 'method', fill: 'fill', filled: 'check', reveal: 'truth' })[kind],

  steps: {
    gaps: ({ rows: { length } }, { input: { table, yName, isTrial, emptyNames } }) => {
      let caption = say`${strong(`${length} of the ${counted(table.rowCount, table.noun)}`)} ${length === 1 ? 'has' : 'have'} no ${yName}. A missing value could be high, low or anything between.`;
      if (length === 0) caption = say`No value of ${yName} is missing.`;
      if (isTrial)
        caption = say`No value of ${yName} is missing, so ${strong(`one in ${TRIAL_SPACING} is hidden`)} for a trial.`;
      if (emptyNames.length === 0) return { line: 'gaps', caption };
      return {
        line: 'gaps',
        caption: say`${strong(counted(length, GAPS))} in ${yName}${isTrial ? ', made for a trial' : ''}. With no known value at all, ${listed(emptyNames, 2)} cannot be imputed.`,
      };
    },

    learn: (step, frame) => ({ line: 'learn', ...explainMethod(step, frame) }),
    fill: (step, frame) => ({ line: 'fill', ...explainFill(step, frame) }),

    filled: ({ spread: { deviation, correlation } }, frame) => {
      const { rows, spread: before } = frame.latest('gaps')!;
      if (rows.length === 0) return { line: 'check', caption: say`There was nothing to fill, so nothing has changed.` };
      if (frame.input.isNominal && frame.input.method === 'indicator') {
        const indicator = strong(frame.input.levels[frame.input.constant], { tone: TONES.filled });
        return {
          line: 'check',
          caption: say`The gaps now form a category of their own, ${indicator}. It says that we do not know, which no other category does.`,
        };
      }
      if (frame.input.isNominal || before.deviation === undefined || before.deviation === 0) {
        return {
          line: 'check',
          caption: say`No gap is left. But the table holds no more knowledge than it did, so keep a note of which values were filled in.`,
        };
      }
      const change = (from: number, to: number, [less, more]: string[]) =>
        isTied(from, to) ? 'stayed the same' : strong(to < from ? less : more);
      const link =
        correlation === undefined || before.correlation === undefined
          ? ''
          : say` The correlation with ${frame.input.xName} has ${change(Math.abs(before.correlation), Math.abs(correlation), ['weakened', 'strengthened'])}, from ${before.correlation} to ${correlation}.`;
      const [was, now] = [before.deviation, deviation!].map((each) => (each < LARGE ? each : Math.round(each)));
      return {
        line: 'check',
        caption: say`The standard deviation has ${change(before.deviation, deviation!, ['shrunk', 'grown'])}.${link}`,
        formula: tex`${frac('sd after', 'sd before')} ${before.deviation < LARGE ? tex`=` : tex`\approx`} ${frac(now, was)} ${result(now / was)}`,
      };
    },

    reveal: ({ rows, errors, error, right }, { input }) => {
      const truth = strong('true values', { tone: TONES.truth });
      const isRounded = error >= LARGE && !errors.every(Number.isInteger);
      const terms = isRounded ? errors.map(Math.round) : errors;
      return input.isNominal
        ? {
            line: 'check',
            caption: say`Here are the ${truth}, which were hidden. The method got ${strong(`${right} of ${rows.length}`)} right.`,
          }
        : {
            line: 'check',
            caption: say`Here are the ${truth}, which were hidden. On average, a filled-in value is off by about ${strong(briefly(error))}.`,
            formula: tex`\text{error} ${isRounded ? tex`\approx` : tex`=`} ${frac(added(terms, terms.every(Number.isInteger) ? 5 : 3), rows.length)} ${result(mean(terms)!)}`,
          };
    },
  },

  describe(frame) {
    const { table, xName, yName } = frame.input;
    return say`${counted(table.rowCount, table.noun)} plotted by ${xName} and ${yName}. Filled so far: ${filledRows(frame).length} of ${counted(gapsOf(frame).length, GAPS)}.`;
  },

  results({ input: { table, yName, ys, isNominal, levels }, run }) {
    const filled = Array.from(run.result, (value) => (isNominal ? levels[value] : value));
    return [
      ...namedCellsOf(table),
      [`${yName}, filled`, filled],
      ['was filled in', Array.from(ys, (value) => +Number.isNaN(value))],
    ];
  },
};

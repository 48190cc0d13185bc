import { namedCellsOf } from '#lib/data/table.ts';
import { formatPercent } from '#lib/narration/numbers.ts';
import { added, frac, result, signed, term, tex } from '#lib/narration/tex.ts';
import { capitalised, counted, say, strong } from '#lib/narration/words.ts';
import type { Narration } from '#lib/simulation/contract.ts';
import { answerName, memberKey, newInstance, outcomeOf } from '#lib/simulation/ensembles.ts';
import type { BaggingFrame, BaggingModel } from './model.ts';
import { drawsAt, fittedAt, nounOf } from './state.ts';

const named = (frame: BaggingFrame, member: number) =>
  strong(`${capitalised(nounOf(frame)[0])} ${member + 1}`, { link: memberKey(member) });

export const narration: Narration<BaggingModel> = {
  pseudocode: ({ levels }) => ({
    loop: 'for each model',
    draw: '  draw n rows, putting each back',
    fit: '  fit the model to that sample',
    combine: levels.length > 0 ? '  add its vote' : '  add it to the average',
    test: 'test on the rows left out',
  }),

  segment: (step) => ('member' in step ? String(step.member + 1) : 'test'),

  steps: {
    draw: ({ draw, row, copies }, { input: { table } }) => {
      const drawn = strong(`${table.noun[0]} ${row + 1}`, { link: `row:${row}` });
      return {
        line: 'draw',
        caption:
          copies > 1
            ? say`Draw ${draw + 1} is ${drawn} again. It was put back, so the sample now holds ${copies} copies of it.`
            : say`Draw ${draw + 1} is ${drawn}. A copy joins the sample, and the ${table.noun[0]} goes back, as likely as ever to be drawn.`,
        formula: tex`P(${`${table.noun[0]} ${row + 1}`}) = ${frac(1, table.rowCount)} ${result(1 / table.rowCount)}`,
      };
    },

    sample: ({ member, leftOut, share }, { input: { table } }) => ({
      line: 'draw',
      caption:
        leftOut > 0
          ? say`Sample ${member + 1} takes ${table.rowCount} draws, with replacement. Repeats crowd out ${strong(counted(leftOut, table.noun), { link: 'left-out' })}, which its model will never see.`
          : say`Sample ${member + 1} happens to hold every ${table.noun[0]} once, so none is left out.`,
      formula: tex`\text{left out} = ${frac(leftOut, table.rowCount)} ${result(share)}`,
    }),

    fit: ({ member, answer }, frame) => {
      const { table, levels } = frame.input;
      const verdict = levels.length > 0 ? answerName(levels, answer) : strong(answer);
      return {
        line: 'fit',
        caption: say`${named(frame, member)} is fitted to its sample alone, where a repeated ${table.noun[0]} counts each time. For ${newInstance(table)} it says ${verdict}.`,
      };
    },

    vote: (step, frame) => {
      const { table, levels } = frame.input;
      const [winner] = step.winners;
      return {
        line: 'combine',
        caption:
          step.member === 0
            ? say`With one voter there is no doubt anywhere: ${newInstance(table)} is ${answerName(levels, winner)}. A second sample may disagree.`
            : say`${step.member + 1} ${nounOf(frame)[1]} vote on ${newInstance(table)}, and ${outcomeOf(step, levels)}. The fainter the colour, the closer the vote.`,
        formula: tex`\text{share of the vote} = ${frac(term(step.totals[winner], { tone: winner }), step.member + 1)} ${result(step.share)}`,
      };
    },

    average: ({ member, total, mean }, frame) => {
      const answers = frame.run.result
        .slice(0, member + 1)
        .map(({ answer }, each) => term(signed(answer), { link: memberKey(each) }));
      return {
        line: 'combine',
        caption:
          member === 0
            ? say`With one tree, the average for ${newInstance(frame.input.table)} is that tree’s own answer.`
            : say`The answer for ${newInstance(frame.input.table)} is the mean of ${member + 1} trees’ answers. A jump in one tree moves it by only a fraction.`,
        formula: tex`\hat{y} = ${frac(answers.length > 4 ? total : added(answers), member + 1)} ${result(mean)}`,
      };
    },

    'left-out': ({ share, chance }, { input: { table } }) => ({
      line: 'test',
      caption: say`To be left out, a ${table.noun[0]} must be missed by all ${table.rowCount} draws. On average, these samples left out ${strong(formatPercent(share))}.`,
      formula: tex`P(\text{left out}) = \left(1 - ${frac(1, table.rowCount)}\right)^{${table.rowCount}} ${result(chance)}`,
    }),

    compare: ({ alone, together }, frame) => {
      const { table, levels } = frame.input;
      if (alone.error === undefined || together.error === undefined) {
        return {
          line: 'test',
          caption: say`No ${table.noun[0]} was left out, so there is none to test on. Add more models.`,
        };
      }
      const [one, many] = nounOf(frame);
      const ratio = tex`${frac(together.loss, together.judged)} ${result(together.error)}`;
      return levels.length > 0
        ? {
            line: 'test',
            caption: say`On ${table.noun[1]} that it never saw, one ${one} is wrong ${strong(formatPercent(alone.error))} of the time. The vote of such ${many} is wrong ${strong(formatPercent(together.error))} of the time.`,
            formula: tex`\text{error of the vote} = ${ratio}`,
          }
        : {
            line: 'test',
            caption: say`On ${table.noun[1]} that it never saw, one tree has a mean squared error of ${strong(alone.error)}. The average of such trees has ${strong(together.error)}.`,
            formula: tex`\text{MSE of the average} = ${ratio}`,
          };
    },
  },

  results: ({ input, run }) => [
    ...namedCellsOf(input.table),
    ...run.result.map(({ sample }, member) => [`copies in sample ${member + 1}`, [...sample.copies]] as const),
  ],

  describe(frame) {
    const { table, models } = frame.input;
    const draws = drawsAt(frame);
    return say`A plot of ${counted(table.rowCount, table.noun)}. The latest sample holds ${new Set(draws).size} of them, after ${counted(draws.length, ['draw', 'draws'])}. Fitted so far: ${fittedAt(frame)} of ${counted(models, nounOf(frame))}.`;
  },
};

import { range, sum } from 'd3-array';
import { bakeLoaves } from '#lib/data/loaves.ts';
import { pointAt } from '#lib/math/distance.ts';
import { classCounts } from '#lib/narration/impurity.ts';
import { questionName } from '#lib/narration/tree.ts';
import { capitalised, say } from '#lib/narration/words.ts';
import { memberKey, numberWith } from '#lib/simulation/ensembles.ts';
import type { Questions } from '#lib/simulation/question.ts';
import type { ForestModel } from './model.ts';
import { answersTo, strangersByRow } from './state.ts';

const MAX_ROWS = 10;
const MAX_TREES = 6;

export default {
  problem: (random) => ({
    data: bakeLoaves(random, 7 + random.index(3)),
    trees: 5,
    open: 1,
    seed: random.index(1000),
  }),

  ask: {
    split: ({ candidates, choice }, { input: { columns, classes } }) => {
      const { test, score } = candidates[choice.best[0]];
      const [low, high] = score.branches.map(({ tally }) => classCounts(tally, classes.levels));
      const slips = [
        { value: score.remainder, message: 'That is the impurity that remains. Subtract it from the node’s own.' },
        {
          value: score.parent.impurity - sum(score.branches, ({ impurity }) => impurity) / 2,
          message: 'That averages the two sides equally. Weight each by its share of the rows.',
        },
      ];
      if (score.remainder === 0) return;
      return {
        prompt: say`Counting every copy in the sample, the test ${questionName(columns, test)} holds for ${low}, and fails for ${high}. What is its Gini gain?`,
        hint: say`Gini impurity is 1 minus the squared shares of the classes. Take the node’s, less the weighted mean of the two sides’.`,
        answer: numberWith(score.gain, slips),
      };
    },

    tree: ({ member, together: { loss, judged, error } }, { input: { table, columns, classes }, run }) => {
      if (table.rowCount > MAX_ROWS || member < 2 || member >= MAX_TREES || !error) return;
      const members = run.result.members.slice(0, member + 1);
      const values = columns.map((column) => column.values);
      const lines = strangersByRow(members).map((strangers, row) => {
        const answers = answersTo(
          strangers.map((each) => members[each]),
          pointAt(values, row),
        );
        const votes = answers.map((answer) => classes.levels[answer]).join(', ') || 'no votes';
        return `${capitalised(table.noun[0])} ${row + 1} is ${classes.levels[classes.codes[row]]}: ${votes}.`;
      });
      const slips = [
        { value: 1 - error, message: 'That is the share that the vote gets right.' },
        {
          value: loss / table.rowCount,
          message: 'A row that no tree left out cannot be judged, so leave it out of the total.',
        },
      ];
      return {
        prompt: say`After each true class come the votes of the trees that left that ${table.noun[0]} out. ${lines.join(' ')} A tie goes to ${classes.levels[0]}. What is the out-of-bag error?`,
        hint: say`Settle each ${table.noun[0]}’s vote first. Then count the wrong ones, among those with any votes.`,
        answer: numberWith(loss / judged, slips),
      };
    },

    'out-of-bag': ({ together: { loss, judged, error } }, { input: { table } }) => {
      if (!error) return;
      const unjudged = table.rowCount - judged;
      return {
        prompt: say`A forest is grown on ${table.rowCount} ${table.noun[1]}. ${unjudged > 0 ? `Every tree has seen ${unjudged} of them.` : 'Each is left out by some tree.'} The out-of-bag vote is right about ${judged - loss}. What is the out-of-bag error?`,
        hint: say`Count only the ${table.noun[1]} that some tree left out.`,
        answer: numberWith(error, [
          { value: 1 - error, message: 'That is the share that the vote gets right.' },
          {
            value: (loss + unjudged) / table.rowCount,
            message: 'A row that no tree left out is not judged, so it is not a mistake.',
          },
        ]),
      };
    },

    judge: (
      { row, voters },
      {
        input: { table, trees },
        run: {
          result: { members },
        },
      },
    ) => {
      if (table.rowCount > MAX_ROWS || trees > MAX_TREES || voters.length === 0) return;
      const samples = members.map(
        ({ sample }, member) => `Tree ${member + 1}: ${Array.from(sample.draws, (each) => each + 1).join(', ')}.`,
      );
      const others = range(trees).filter((member) => !voters.includes(member));
      return {
        prompt: say`The trees were grown on these ${table.noun[1]}. ${samples.join(' ')} Which trees vote on ${table.noun[0]} ${row + 1} for the out-of-bag error?`,
        hint: say`A fair judge has never seen it.`,
        answer: {
          type: 'all',
          options: range(trees).map((member) => ({ key: memberKey(member), label: `Tree ${member + 1}` })),
          correct: voters.map(memberKey),
          slips:
            others.length > 0
              ? [
                  {
                    value: others.map(memberKey),
                    message: 'Those trees were trained on it. Only the others may judge it.',
                  },
                ]
              : [],
        },
      };
    },
  },
} satisfies Questions<ForestModel>;

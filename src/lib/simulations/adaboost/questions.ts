import { formatResult } from '#lib/narration/numbers.ts';
import { listed, say } from '#lib/narration/words.ts';
import { numberWith } from '#lib/simulation/ensembles.ts';
import type { Questions } from '#lib/simulation/question.ts';
import { someCuttings } from './data.ts';
import { MAX_BY_HAND } from './model.ts';
import type { BoostModel } from './model.ts';

const precise = (value: number) => formatResult(value, 4);

export default {
  problem: (random) => ({ data: someCuttings(random), rounds: 3 }),

  task: ({ table, rounds, stumps, say: scale }) =>
    say`Run ${rounds} rounds of AdaBoost on these ${table.noun[1]}. Choose each stump by weighted ${{ error: 'error', gini: 'Gini impurity', entropy: 'entropy' }[stumps]}; a tie goes to no cut at all (the heavier class everywhere), then the earlier feature, then the lower threshold. Its say is ${scale === 'half' ? 'half the' : 'the whole'} log odds. Give each round’s stump, error, say and new weights.`,

  ask: {
    stump: ({ round, weights, wrong, error }, { input: { table } }) => {
      if (round === 1 || table.rowCount > MAX_BY_HAND || wrong.length < 2) return;
      return {
        prompt: say`The ${table.noun[1]} weigh, in order, ${Array.from(weights, precise).join(', ')}. The next stump gets numbers ${listed(
          wrong.map((row) => row + 1),
          MAX_BY_HAND,
        )} wrong. What is its weighted error?`,
        hint: say`Add the weights of its mistakes.`,
        answer: numberWith(error, [
          {
            value: wrong.length / table.rowCount,
            message: 'That counts every row alike. Add the weights of the mistakes.',
          },
          { value: 1 - error, message: 'That is the weight that it gets right.' },
        ]),
      };
    },

    say: ({ error, say: amount }, { input }) => {
      if (input.present > 2 || input.say !== 'half') return;
      return {
        prompt: say`A stump has a weighted error of ${precise(error)}. What is its say, as half the log odds of being right?`,
        hint: say`Divide the weight that it gets right by the weight that it gets wrong. Take the natural logarithm, and halve it.`,
        answer: numberWith(amount, [
          { value: 2 * amount, message: 'That is the whole log odds, as scikit-learn has it. Halve it.' },
          { value: amount / Math.LN10, message: 'That uses the logarithm to base 10. Use the natural logarithm.' },
          { value: amount / Math.LN2, message: 'That uses the logarithm to base 2. Use the natural logarithm.' },
          { value: -amount, message: 'The odds are upside down: the weight that it gets right goes on top.' },
        ]),
      };
    },

    reweight: ({ weights, error, say: amount, total }, frame) => {
      const { table, present } = frame.input;
      if (present > 2 || frame.input.say !== 'half') return;
      const stump = frame.latest('stump')!;
      const [row] = stump.wrong;
      if (stump.wrong.length < 2) return;
      return {
        wholePhase: true,
        prompt: say`A stump has an error of ${precise(error)} and a say of ${precise(amount)}. It gets ${table.noun[0]} ${row + 1}, of weight ${precise(stump.weights[row])}, wrong. What is that weight once all are updated and add up to 1?`,
        hint: say`Multiply wrong weights by e to the say, and right ones by e to minus the say. Then divide by the new total.`,
        answer: numberWith(weights[row], [
          { value: weights[row] * total, message: 'That is before dividing by the total of the new weights.' },
          { value: weights[row] * Math.exp(-2 * amount), message: 'That shrinks it. A mistake’s weight grows.' },
        ]),
      };
    },
  },
} satisfies Questions<BoostModel>;

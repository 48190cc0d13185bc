import { range } from 'd3-array';
import { formatValue } from '#lib/narration/numbers.ts';
import { listed, say } from '#lib/narration/words.ts';
import { numberAnswer } from '#lib/simulation/question.ts';
import type { Questions } from '#lib/simulation/question.ts';
import type { PairedFrame, PairedModel } from './model.ts';

const MAX_BY_HAND = 10;

const isHandWork = ({ input }: PairedFrame) => input.pairs.length <= MAX_BY_HAND;
const valuesIn = (values: readonly number[]) =>
  listed(
    values.map((value) => formatValue(+value.toPrecision(6))),
    MAX_BY_HAND,
  );
const differencesIn = (frame: PairedFrame) => valuesIn(frame.latest('differences')!.differences);
const scoresIn = ({ pairs }: PairedFrame['input']) =>
  say`On the same ${pairs.length} folds, A scores ${valuesIn(pairs.map(([a]) => a))}. B scores ${valuesIn(pairs.map(([, b]) => b))}.`;

export default {
  problem(random) {
    const lead = 1 + random.index(4);
    const gaps = random.shuffled(range(-4, 5)).slice(0, 5);
    const scores = gaps.map((gap) => {
      const a = 70 + random.index(18);
      return [a, a + lead + gap];
    });
    return { scores, variance: random.next() < 0.3 ? 'corrected' : 'plain' };
  },

  task: (input) =>
    say`${scoresIn(input)} Find t for B − A with the ${input.overlap ? 'corrected' : 'plain'} paired t-test. Use a table of t to say whether the difference is significant at ${formatValue(input.alpha)}, ${input.sides}-sided.`,
  taskHasData: true,

  ask: {
    mean: ({ mean, total }, frame) =>
      isHandWork(frame)
        ? {
            prompt: say`${scoresIn(frame.input)} What is the mean of the differences B − A?`,
            hint: say`Subtract fold by fold, keep the signs, and divide the sum by the number of folds.`,
            answer: numberAnswer(mean, [
              { value: total, message: 'That is the sum. Divide by the number of folds.' },
              { value: -mean, message: 'That is A − B. Subtract the other way round.' },
            ]),
          }
        : undefined,

    spread: ({ squares, spread }, frame) =>
      isHandWork(frame)
        ? {
            prompt: say`The differences are ${differencesIn(frame)}. What is their sample standard deviation?`,
            hint: say`Add the squared gaps from the mean, divide by n − 1, and take the root.`,
            answer: numberAnswer(spread, [
              { value: Math.sqrt(squares / frame.input.pairs.length), message: 'That divides by n. Use n − 1.' },
              { value: spread ** 2, message: 'That is the variance. Take its root.' },
            ]),
          }
        : undefined,

    error: ({ spread, error }, { input: { pairs, overlap, folds } }) => ({
      prompt: say`In ${folds}-fold cross-validation, ${pairs.length} differences have a standard deviation of ${valuesIn([spread])}. What is the ${overlap ? 'corrected' : 'plain'} standard error of their mean?`,
      hint: overlap ? say`Multiply s by the root of 1/n + 1/(k − 1).` : say`Divide s by the root of n.`,
      answer: numberAnswer(error, [
        overlap
          ? { value: spread / Math.sqrt(pairs.length), message: 'That is the plain one. Add 1/(k − 1) under the root.' }
          : { value: spread / pairs.length, message: 'That divides by n. Divide by its root.' },
      ]),
    }),

    t: ({ mean, error, t }, frame) => {
      const { spread } = frame.latest('error')!;
      return {
        prompt: say`The differences have a mean of ${valuesIn([mean])} and a standard deviation of ${valuesIn([spread])}. The standard error of the mean is ${valuesIn([error])}. What is t?`,
        hint: say`How many standard errors is the mean from zero?`,
        answer: numberAnswer(t, [
          { value: mean / spread, message: 'That divides by the standard deviation. Use the standard error.' },
        ]),
      };
    },
  },
} satisfies Questions<PairedModel>;

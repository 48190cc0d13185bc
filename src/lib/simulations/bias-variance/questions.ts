import { mean, sum } from 'd3-array';
import { decompose } from '#lib/algorithms/curves/bias-variance.ts';
import { pairsTable } from '#lib/data/curves.ts';
import { formatValue } from '#lib/narration/numbers.ts';
import { listed, say } from '#lib/narration/words.ts';
import type { Questions } from '#lib/simulation/question.ts';
import { unwatched } from '#lib/trace/step.ts';
import type { BiasVarianceFrame, BiasVarianceModel } from './model.ts';
import { pileAt } from './parts.ts';

/** More fits than this are no longer hand work. */
const MAX_BY_HAND = 5;

const HOURS = [0, 3, 6, 9, 12];

function given(frame: BiasVarianceFrame) {
  const { predictions, atProbe } = pileAt(frame);
  const { probe } = frame.input;
  return predictions.length > MAX_BY_HAND
    ? say`At x = ${formatValue(probe)} the fits predict ${atProbe.average} on average, and the true value is ${atProbe.truth}.`
    : say`Fits to ${predictions.length} samples predict ${listed(predictions, MAX_BY_HAND)} at x = ${formatValue(probe)}, where the true value is ${atProbe.truth}.`;
}

export default {
  problem(random) {
    const levels = HOURS.map((hour) => (hour === 6 ? 26 : 12) + random.index(7));
    const data = pairsTable(
      { x: ['hour', [0, 12]], y: ['level', [0, 40]], noun: ['reading', 'readings'] },
      HOURS,
      levels,
    );
    const noise = 1.5 + random.index(4) / 2;
    return { data, learner: 'knn', k: 1, size: 4, repeats: 4, probe: 50, noise, seed: random.index(1000) };
  },

  task(input) {
    const { predictions, atProbe } = unwatched(decompose(input, false))[0];
    return say`Fits to ${predictions.length} samples predict ${listed(predictions, MAX_BY_HAND)} at x = ${formatValue(input.probe)}, where the true value is ${atProbe.truth}. The noise has a standard deviation of ${formatValue(input.noise)}. Split the expected squared error there into bias², variance and noise.`;
  },
  taskHasData: true,

  ask: {
    bias({ bias, biasSquared, variance, truth }, frame) {
      const slips = [{ value: Math.abs(bias), message: 'That is the size of the bias. Square it.' }];
      const { predictions } = pileAt(frame);
      if (predictions.length <= MAX_BY_HAND && variance > 0) {
        const value = mean(predictions, (prediction) => (prediction - truth) ** 2)!;
        slips.push({ value, message: 'That includes the variance. Average the predictions first, and then square.' });
      }
      return {
        prompt: say`${given(frame)} What is the squared bias there?`,
        hint: say`Bias is the average prediction less the true value.`,
        answer: { type: 'number', value: biasSquared, slips },
      };
    },

    variance({ variance, squares, biasSquared }, frame) {
      const { length } = pileAt(frame).predictions;
      if (length > MAX_BY_HAND) return;
      return {
        prompt: say`${given(frame)} What is the variance there? Divide by the number of fits.`,
        hint: say`Measure each prediction from the average prediction, and take the mean of the squares.`,
        answer: {
          type: 'number',
          value: variance,
          slips: [
            {
              value: variance + biasSquared,
              message: 'That measures from the truth. Measure from the average prediction.',
            },
            { value: squares / (length - 1), message: `That divides by ${length - 1}. Divide by ${length}.` },
            { value: squares, message: 'That is the sum of the squares. Take their mean.' },
          ],
        },
      };
    },

    total: ({ bias, biasSquared, variance, noise, total }, { input }) => ({
      prompt: say`At one x, a learner has a bias of ${bias} and a variance of ${variance}. The noise has a standard deviation of ${formatValue(input.noise)}. What squared error should you expect there?`,
      hint: say`Add three parts, each in squared units.`,
      answer: {
        type: 'number',
        value: total,
        slips: [
          { value: biasSquared + variance, message: 'That leaves out the noise.' },
          { value: sum([Math.abs(bias), variance, noise]), message: 'Square the bias before you add it.' },
          { value: sum([biasSquared, variance, input.noise]), message: 'Square the noise’s standard deviation.' },
        ],
      },
    }),
  },
} satisfies Questions<BiasVarianceModel>;

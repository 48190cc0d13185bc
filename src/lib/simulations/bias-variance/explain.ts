import type { Parts } from '#lib/algorithms/curves/decomposition.ts';
import { isBelow } from '#lib/math/compare.ts';
import { formatValue } from '#lib/narration/numbers.ts';
import { added, frac, result, signed, squared, term, tex } from '#lib/narration/tex.ts';
import type { TexPart } from '#lib/narration/tex.ts';
import { counted, say, strong } from '#lib/narration/words.ts';
import type { WordsPart } from '#lib/narration/words.ts';
import type { Narration } from '#lib/simulation/contract.ts';
import { SETTING_NAMES, settingName, settingTitle } from '#lib/simulation/curve-fields.ts';
import type { BiasVarianceFrame, BiasVarianceModel } from './model.ts';
import { BIAS, NOISE, PARTS, pileAt, VARIANCE } from './parts.ts';

type Part = (typeof PARTS)[number];

const inWords = ({ tone, key }: Part, words: WordsPart) => strong(words, { tone, link: key });
const inTex = ({ tone, key }: Part, part: TexPart) => term(part, { tone, link: key });
const where = ({ input }: BiasVarianceFrame) => say`x\u00a0=\u00a0${formatValue(input.probe)}`;

const addition = (name: string, parts: Parts) =>
  tex`${name} = ${added([BIAS, VARIANCE, NOISE].map((part) => inTex(part, parts[part.key])))} ${result(parts.total)}`;

const largest = (parts: Parts) => PARTS.reduce((most, part) => (parts[part.key] > parts[most.key] ? part : most));

const MORALS = {
  noise: 'That part no learner can remove.',
  variance: 'The fits follow whichever sample they get.',
  biasSquared: 'The fits go wrong in the same way.',
};

export const narration: Narration<BiasVarianceModel> = {
  pseudocode: ({ compare, learner }): Record<string, string> =>
    compare === 'all'
      ? {
          loop: `for each ${SETTING_NAMES[learner]}`,
          fit: '  fit every sample',
          rung: '  add bias², variance, noise',
          best: 'keep the least total',
        }
      : {
          sample: 'draw samples and fit each',
          average: 'average the fits',
          bias: 'bias: average against truth',
          variance: 'variance: fits against average',
          noise: 'noise: data against truth',
          total: 'add the three',
          overall: 'average over all x',
        },

  segment: ({ kind }) =>
    kind === 'sample'
      ? 'samples'
      : kind === 'rung'
        ? 'simple to complex'
        : kind === 'best'
          ? 'best'
          : 'split the error',

  steps: {
    sample: ({ count, prediction, truth, miss }, frame) => {
      const { size, noun, smoothed } = frame.input;
      const drawn =
        count === 1
          ? smoothed
            ? say`Your table, smoothed, serves as the truth. A sample made up from it gives one fit.`
            : say`One sample of ${counted(size, noun)} gives one fit.`
          : say`Sample ${count} has ${size} fresh ${noun[1]}, and gives another fit.`;
      return {
        line: 'sample',
        caption: say`${drawn} At ${where(frame)} it predicts ${strong(prediction, { tone: 'now', link: 'probe' })}, where the truth is ${truth}.`,
        formula: tex`${'prediction'} - ${'truth'} = ${prediction} - ${signed(truth)} ${result(miss)}`,
      };
    },

    average: ({ average }, frame) => {
      const { predictions } = pileAt(frame);
      return {
        line: 'average',
        caption: say`The ${strong('average fit', { link: 'average' })} is what this learner does with the luck of any one sample taken out. Here it is at ${where(frame)}.`,
        formula: tex`${'average'} = ${frac(added(predictions.map(signed), 4), predictions.length)} ${result(average)}`,
      };
    },

    bias: ({ average, truth, bias, biasSquared }, frame) => ({
      line: 'bias',
      caption: say`${inWords(BIAS, 'Bias')} is the gap from the truth to the average fit: ${bias} at ${where(frame)}. It is the part of the miss that the fits share.`,
      formula: tex`${inTex(BIAS, tex`${'bias'}^2`)} = (${average} - ${signed(truth)})^2 ${result(biasSquared)}`,
    }),

    variance: ({ average, squares, variance }, frame) => {
      const { predictions } = pileAt(frame);
      const { length } = predictions;
      const terms = predictions.map((prediction) => squared(prediction - average));
      const name = inTex(VARIANCE, 'variance');
      return {
        line: 'variance',
        caption: say`${inWords(VARIANCE, 'Variance')} is how far the fits stray from their own average. Square each gap and take the mean: the truth plays no part.`,
        formula:
          length > 4
            ? tex`${name} = ${frac(added(terms, 3), length)} \approx ${frac(squares, length)} ${result(variance)}`
            : tex`${name} = ${frac(added(terms), length)} ${result(variance)}`,
      };
    },

    noise: ({ noise }, { input }) => ({
      line: 'noise',
      caption:
        noise > 0
          ? say`${inWords(NOISE, 'Noise')} scatters each new ${input.noun[0]} around the truth, so even the true curve would miss it. No learner can remove this.`
          : say`There is no ${inWords(NOISE, 'noise')} here: each new ${input.noun[0]} lies exactly on the true curve.`,
      formula: tex`${inTex(NOISE, 'noise')} = \sigma^2 = ${squared(input.noise)} ${result(noise)}`,
    }),

    total: (parts, frame) => ({
      line: 'total',
      caption: say`The three add up to the squared error to expect from one of these fits on a new ${frame.input.noun[0]} at ${where(frame)}.`,
      formula: addition('error', parts),
    }),

    overall: (parts) => {
      const most = largest(parts);
      return {
        line: 'overall',
        caption:
          parts.total > 0
            ? say`Averaged over all x, the largest part of the error is ${inWords(most, most.name)}. ${MORALS[most.key]}`
            : say`Every fit is the true curve and there is no noise, so there is no error anywhere.`,
        formula: addition('mean error', parts),
      };
    },

    rung: (step, frame) => {
      const name = strong(settingName(frame.input.learner, step.setting));
      const before = frame.all('rung').at(-2);
      const moved = (part: Part) => {
        const [from, to] = [before![part.key], step[part.key]];
        return say`${inWords(part, part.name)} ${isBelow(to, from, step.total) ? 'falls to' : isBelow(from, to, step.total) ? 'rises to' : 'stays at'} ${to}`;
      };
      return {
        line: 'rung',
        caption: before
          ? say`With ${name} on the same ${frame.input.repeats} samples, ${moved(BIAS)} and ${moved(VARIANCE)}.`
          : say`With ${name}, each fit is flat at its sample’s mean. The ${inWords(BIAS, BIAS.name)} is ${step.biasSquared} and the ${inWords(VARIANCE, VARIANCE.name)} ${step.variance}.`,
        formula: addition('mean error', step),
      };
    },

    best: (step, { input, run }) => {
      const name = settingTitle(input.learner, step.setting);
      const isInside = step.place > 0 && step.place < run.result.length - 1;
      return {
        line: 'best',
        caption: say`${strong(name)} has the least total error. ${isInside ? 'Going further adds at least as much variance as it removes bias.' : step.place === 0 ? 'Nothing beats predicting the mean.' : 'It is the most complex that was tried.'}`,
        formula: addition('mean error', step),
      };
    },
  },

  results: ({ input, run: { result: piles } }) => {
    const rows = input.compare === 'all' ? piles.map(({ overall }) => overall) : piles[0].along;
    return [
      input.compare === 'all'
        ? [SETTING_NAMES[input.learner], piles.map(({ setting }) => setting)]
        : [input.names[0], input.grid],
      ...[BIAS, VARIANCE, NOISE].map(({ key, name }) => [name, rows.map((row) => row[key])] as const),
      ['error', rows.map(({ total }) => total)],
    ];
  },

  describe(frame) {
    const { count, setting } = pileAt(frame);
    const { learner, size, noun, compare } = frame.input;
    return say`The true curve and ${counted(count, ['fit', 'fits'])} with ${settingName(learner, setting)}, each to its own sample of ${counted(size, noun)}. A chart shows bias², variance and noise ${compare === 'all' ? 'for each setting so far' : 'along x, as they are worked out'}.`;
  },
};

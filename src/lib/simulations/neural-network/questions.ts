import { cross, range } from 'd3-array';
import { logistic } from '#lib/algorithms/glm/logit.ts';
import { ACTIVATIONS } from '#lib/algorithms/networks/network.ts';
import type { XY } from '#lib/data/clouds.ts';
import { twoClassTable } from '#lib/data/seedlings.ts';
import { formatValue } from '#lib/narration/numbers.ts';
import { listed, say } from '#lib/narration/words.ts';
import type { Questions } from '#lib/simulation/question.ts';
import { POINTS } from './data.ts';
import type { NetworkModel } from './model.ts';
import { inputsTo, isOutput, passOf } from './state.ts';
import { ACTIVATION_WORDS, unitName } from './wording.ts';

/** More wires than this are no longer hand work. */
const MAX_BY_HAND = 4;
const COORDINATES = [-3, -2, -1, 1, 2, 3];
const TENTHS = range(-9, 10).filter((tenths) => Math.abs(tenths) > 1);

export default {
  problem(random) {
    const spots = random.shuffled(cross(COORDINATES, COORDINATES) as XY[]);
    return {
      data: twoClassTable(POINTS, [spots.slice(0, 2), spots.slice(2, 4)]),
      units: 2,
      layers: 1,
      scale: 'none',
      rate: 0.5,
      epochs: 1,
      row: 1 + random.index(4),
      weights: range(3).map(() =>
        random
          .shuffled(TENTHS)
          .slice(0, 3)
          .map((tenths) => tenths / 10),
      ),
    };
  },

  task: ({ start, row, rate, activation, names }) => {
    const weightsOf = (own: number[]) =>
      say`${listed(own.slice(0, -1).map(formatValue))}, with the bias ${formatValue(own.at(-1)!)}`;
    const [[a, b], [output]] = start;
    return say`A network has two hidden units that use ${ACTIVATION_WORDS[activation].name}, and a sigmoid output for the class “${names[1]}”. Unit A has the weights ${weightsOf(a)}. Unit B has ${weightsOf(b)}. The output has ${weightsOf(output)}. For point ${row + 1} alone, find the output, the log loss and each δ. Then update all nine weights, at a learning rate of ${formatValue(rate)}.`;
  },

  ask: {
    sum: ({ layer, unit, value }, frame) => {
      const inputs = inputsTo(frame, layer);
      if (inputs.length > MAX_BY_HAND) return;
      const own = frame.input.start[layer][unit];
      const bias = own.at(-1)!;
      return {
        prompt: say`${unitName(frame, layer, unit, true)} gets the inputs ${listed(inputs)}. Its weights are ${listed(own.slice(0, -1).map(formatValue))}, and its bias is ${formatValue(bias)}. What is its sum z?`,
        hint: say`Multiply each input by its weight, add them up, and add the bias.`,
        answer: {
          type: 'number',
          value,
          slips: bias === 0 ? [] : [{ value: value - bias, message: 'That leaves out the bias.' }],
        },
      };
    },

    activate: ({ layer, value }, frame) => {
      if (!isOutput(frame, layer)) return;
      const [sum] = passOf(frame).sums[layer];
      return {
        prompt: say`A network’s output unit has the sum z = ${sum}. What probability does the sigmoid make of it?`,
        hint: say`Divide 1 by 1 plus e to the power of −z.`,
        answer: {
          type: 'number',
          value,
          slips: [{ value: logistic(-sum), message: 'That is the other class’s probability. The exponent is −z.' }],
        },
      };
    },

    loss: ({ value }, frame) => {
      const { labels, row } = frame.input;
      const [p] = passOf(frame).values.at(-1)!;
      if (p < 0.05 || p > 0.95) return;
      return {
        prompt: say`A network gives class 1 the probability ${p}. The true class is ${labels[row]}. What is the log loss?`,
        hint: say`Take minus the natural logarithm of the probability given to the true class.`,
        answer: {
          type: 'number',
          value,
          slips: [
            { value: -Math.log(labels[row] ? 1 - p : p), message: 'That uses the probability of the wrong class.' },
            { value: value / Math.LN10, message: 'That is the base-10 logarithm. Use ln.' },
            { value: value / Math.LN2, message: 'That is in bits. Use ln.' },
          ],
        },
      };
    },

    delta: ({ layer, unit, value }, frame) => {
      const { start, activation } = frame.input;
      if (!isOutput(frame, layer + 1)) return;
      const { values, deltas } = passOf(frame);
      const [weight, delta, own] = [start[layer + 1][0][unit], deltas[layer + 1][0], values[layer][unit]];
      const isSloped = ACTIVATIONS[activation].slope(own) !== 1;
      const rule = { tanh: '1 − h²', sigmoid: 'h(1 − h)', relu: '1 if h is above 0, and 0 if not', none: '1' }[
        activation
      ];
      return {
        prompt: say`${unitName(frame, layer, unit, true)} uses ${ACTIVATION_WORDS[activation].name}, and has the value h = ${own}. Its weight to the output is ${formatValue(weight)}, and the output’s δ is ${delta}. What is its own δ?`,
        hint: say`Multiply the weight, the output’s δ and the slope, which is ${rule}.`,
        answer: {
          type: 'number',
          value,
          slips: isSloped ? [{ value: weight * delta, message: 'That leaves out the slope of the activation.' }] : [],
        },
      };
    },

    adjust: ({ layer, unit, from, value }, frame) => {
      const { start, rate } = frame.input;
      const input = inputsTo(frame, layer).at(from);
      if (input === undefined) return;
      const [weight, delta] = [start[layer][unit][from], passOf(frame).deltas[layer][unit]];
      return {
        prompt: say`A wire into ${unitName(frame, layer, unit)} has the weight ${formatValue(weight)} and carries the value ${input}. The unit’s δ is ${delta}, and the learning rate is ${formatValue(rate)}. What is the new weight?`,
        hint: say`The gradient is δ times the value on the wire. Take away the rate times that.`,
        answer: {
          type: 'number',
          value,
          slips: [
            { value: 2 * weight - value, message: 'That steps uphill. Take the step away from the weight.' },
            { value: weight - delta * input, message: 'That leaves out the learning rate.' },
          ],
        },
      };
    },
  },
} satisfies Questions<NetworkModel>;

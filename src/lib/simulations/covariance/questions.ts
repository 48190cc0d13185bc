import { range, sum } from 'd3-array';
import { makeTable, numericColumn } from '#lib/data/table.ts';
import { coordinates } from '#lib/narration/places.ts';
import { listed, say } from '#lib/narration/words.ts';
import { numberAnswer } from '#lib/simulation/question.ts';
import type { Questions } from '#lib/simulation/question.ts';
import { DAYS } from './data.ts';
import type { CovarianceFrame, CovarianceModel } from './model.ts';

const MAX_BY_HAND = 10;

const pointOf = ({ input: { x, y } }: CovarianceFrame, row: number) =>
  say`(${coordinates([x.values[row], y.values[row]])})`;

export default {
  problem(random) {
    const column = (name: string) => {
      // Deviations that add up to 0, so that the mean is whole.
      const deviations = [
        [-3, -1, 0, 1, 3],
        [-4, -2, 1, 2, 3],
        [-3, -2, -1, 2, 4],
        [-4, -1, 0, 2, 3],
      ][random.index(4)];
      const mean = 5 + random.index(3);
      const values = random.shuffled(deviations).map((deviation) => mean + deviation);
      return numericColumn(name, values, { axis: [0, 12] });
    };
    return { data: makeTable([column('sunny hours'), column('kites')], { noun: DAYS }) };
  },

  task: ({ x, y, divisor, ranked }) =>
    say`${ranked ? 'Replace the values by their ranks. ' : ''}Find the covariance of ${x.name} and ${y.name}, dividing by ${divisor === 'sample' ? 'n − 1' : 'n'}, and then their correlation.`,

  ask: {
    product({ row, area }, frame) {
      if (area === 0) return;
      const { x, y } = frame.input;
      return {
        prompt: say`The means are (${coordinates(frame.run.result.centre)}). What is the signed area of the rectangle that ${pointOf(frame, row)} spans with them?`,
        hint: say`Take each mean from its value, and multiply the two deviations. Keep their signs.`,
        answer: numberAnswer(area, [
          {
            value: x.values[row] * y.values[row],
            message: 'Subtract the means before you multiply.',
          },
        ]),
      };
    },

    sum({ positive, negative }, frame) {
      const { rows, x, y } = frame.input;
      const { centre, total } = frame.run.result;
      if (rows.length > MAX_BY_HAND) return;
      const points = range(rows.length).map((row) => pointOf(frame, row));
      return {
        prompt: say`The points are ${listed(points, MAX_BY_HAND)}, with means (${coordinates(centre)}). What do the products of their deviations add up to?`,
        hint: say`For each point, multiply x minus its mean by y minus its mean. Keep the signs, and add.`,
        wholePhase: true,
        answer: numberAnswer(total, [
          { value: positive + negative, message: 'A point above one mean and below the other counts as negative.' },
          { value: sum(x.values, (value, row) => value * y.values[row]), message: 'Subtract the means first.' },
        ]),
      };
    },

    covariance(_, { input: { rows, table, divisor }, run }) {
      const { total, covariance } = run.result;
      if (total === 0) return;
      const sample = divisor === 'sample';
      return {
        prompt: say`The products of the deviations of ${rows.length} ${table.noun[1]} add up to ${total}. What is the ${divisor} covariance?`,
        hint: say`Divide as you would for the ${divisor} variance.`,
        answer: numberAnswer(covariance, [
          {
            value: total / (rows.length - (sample ? 0 : 1)),
            message: sample ? 'That divides by n. A sample divides by n − 1.' : 'That divides by n − 1. Here, use n.',
          },
        ]),
      };
    },

    correlation(_, { run }) {
      const { covariance, spreads, r } = run.result;
      if (!r) return;
      const [x, y] = spreads;
      return {
        prompt: say`The covariance is ${covariance}, and the standard deviations are ${x} and ${y}. What is the correlation?`,
        hint: say`Compare the covariance with the most that it could be.`,
        answer: numberAnswer(r, [
          { value: covariance / (x + y), message: 'Multiply the standard deviations. Do not add them.' },
          { value: r / (x * y), message: 'That divides by the variances. Use the standard deviations.' },
        ]),
      };
    },
  },
} satisfies Questions<CovarianceModel>;

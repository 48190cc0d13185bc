import { range, sum } from 'd3-array';
import { heightAt } from '#lib/algorithms/regression/simple.ts';
import { coordinates } from '#lib/narration/places.ts';
import { listed, say } from '#lib/narration/words.ts';
import { numberAnswer } from '#lib/simulation/question.ts';
import type { Questions } from '#lib/simulation/question.ts';
import { DELIVERIES, measured } from './data.ts';
import type { LineFrame, LineModel } from './model.ts';

const MAX_BY_HAND = 10;

const pointOf = ({ input: { x, y } }: LineFrame, row: number) => say`(${coordinates([x.values[row], y.values[row]])})`;
const pointsOf = (frame: LineFrame) =>
  listed(
    range(frame.input.table.rowCount).map((row) => pointOf(frame, row)),
    MAX_BY_HAND,
  );
const isLarge = ({ input }: LineFrame) => input.table.rowCount > MAX_BY_HAND;

export default {
  problem(random) {
    // Five distances with a whole mean, and times that are topped up to have one.
    const offsets = [
      [-2, -1, 0, 1, 2],
      [-3, -1, 0, 1, 3],
      [-4, -2, 1, 2, 3],
      [-3, -2, -1, 2, 4],
    ][random.index(4)];
    const [middle, pace] = [5 + random.index(2), 2 + random.index(2)];
    const km = offsets.map((offset) => middle + offset);
    const minutes = km.map((distance) => 5 + pace * distance + random.index(9));
    minutes[2] += (5 - (sum(minutes) % 5)) % 5;
    return { data: measured({ noun: DELIVERIES }, ['km', km, [0, 11]], ['minutes', minutes, [0, 50]]) };
  },

  task: ({ x, y }) =>
    say`Find the least-squares line that predicts ${y.name} from ${x.name}. Give its slope, its intercept, its RMSE and its R².`,

  ask: {
    sxy(_, frame) {
      if (isLarge(frame)) return;
      const { x, y } = frame.input;
      const { line, products } = frame.run.result;
      return {
        prompt: say`The points are ${pointsOf(frame)}, with means (${coordinates(line.centre)}). What is Sxy, the sum of the products of their deviations?`,
        hint: say`For each point, multiply x minus its mean by y minus its mean. Keep the signs, and add.`,
        wholePhase: true,
        answer: numberAnswer(products.total, [
          {
            value: sum(x.values, (value, row) => value * y.values[row]),
            message: 'Subtract the means before you multiply.',
          },
          { value: products.total / (x.values.length - 1), message: 'That is the covariance. Sxy is the plain sum.' },
        ]),
      };
    },

    slope(_, { run }) {
      const { line, best } = run.result;
      return {
        prompt: say`Measured from the means, the products add up to Sxy = ${line.xy}, and the squares of x to Sxx = ${line.xx}. What is the least-squares slope?`,
        hint: say`A slope is in units of y per unit of x. Which ratio has those units?`,
        answer: numberAnswer(best.slope, [
          { value: line.xx / line.xy, message: 'That is upside down: Sxx goes below.' },
        ]),
      };
    },

    intercept(_, { run }) {
      const { line, best } = run.result;
      const [x, y] = line.centre;
      return {
        prompt: say`The mean of x is ${x}, the mean of y is ${y}, and the slope is ${best.slope}. What is the intercept?`,
        hint: say`The line passes through the means. Walk back along it to x = 0.`,
        answer: numberAnswer(best.intercept, [
          { value: y + best.slope * x, message: 'Going back to x = 0 takes the slope times the mean away.' },
          { value: x - best.slope * y, message: 'That swaps x and y. Start from the mean of y.' },
        ]),
      };
    },

    residual({ row }, frame) {
      const { best, misses } = frame.run.result;
      const residual = misses.best.residuals[row];
      if (residual === 0) return;
      return {
        prompt: say`The line has intercept ${best.intercept} and slope ${best.slope}. What is the residual of the point ${pointOf(frame, row)}?`,
        hint: say`Predict y from the point’s x, and subtract that from its actual y.`,
        answer: numberAnswer(residual, [
          { value: -residual, message: 'The sign is reversed. A residual is actual minus predicted.' },
          { value: heightAt(best, frame.input.x.values[row]), message: 'That is the prediction. Subtract it from y.' },
        ]),
      };
    },

    rmse({ rmse }, { input: { table }, run }) {
      const { total } = run.result.misses.best;
      return {
        prompt: say`The squared residuals of ${table.rowCount} ${table.noun[1]} add up to ${total}. What is the RMSE?`,
        hint: say`Read the name backwards: the errors are squared, then comes their mean, then its root.`,
        answer: numberAnswer(rmse, [
          { value: total / table.rowCount, message: 'That is the mean squared error. Take its root.' },
          { value: Math.sqrt(total) / table.rowCount, message: 'Divide first, and take the root last.' },
        ]),
      };
    },

    'r-squared'({ rSquared }, { run }) {
      if (rSquared === undefined) return;
      const { best, mean } = run.result.misses;
      return {
        prompt: say`The squared errors add up to ${best.total} around the line, and to ${mean.total} around the mean. What is R²?`,
        hint: say`What share of the mean’s squared error does the line get rid of?`,
        answer: numberAnswer(rSquared, [
          {
            value: 1 - rSquared,
            message: 'That is the share left unexplained. Take it from 1.',
          },
        ]),
      };
    },
  },
} satisfies Questions<LineModel>;

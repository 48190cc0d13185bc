import { range, sum } from 'd3-array';
import { makeTable, numericColumn } from '#lib/data/table.ts';
import { formatResult, formatValue } from '#lib/narration/numbers.ts';
import { rowWords } from '#lib/narration/row-words.ts';
import { listed, say } from '#lib/narration/words.ts';
import { numberAnswer } from '#lib/simulation/question.ts';
import type { Questions } from '#lib/simulation/question.ts';
import { componentName } from './explain.ts';
import type { PcaModel } from './model.ts';

const MAX_BY_HAND = 6;

const point = (values: number[]) => `(${values.map((value) => formatResult(value, 4)).join(', ')})`;

export default {
  problem(random) {
    // The last value makes each mean a whole number.
    const column = (name: string) => {
      const values = random.shuffled(range(1, 10)).slice(0, 3);
      return numericColumn(name, [...values, 4 * (1 + random.index(3)) - (sum(values) % 4)]);
    };
    return { data: makeTable([column('x'), column('y')], { noun: ['point', 'points'] }), k: 1, scale: 'none' };
  },

  task: ({ scale }) =>
    say`Centre the features${scale === 'none' ? '' : scale === 'minMax' ? ', divide each by its range,' : ', take z-scores,'} and find their covariance matrix, dividing by n − 1. Find its eigenvalues, the first component, each row’s score on it, and the share of the variance that it explains.`,

  ask: {
    covariance: ({ products }, { input: { table, columns, names, pair, scale }, run }) => {
      if (table.rowCount > MAX_BY_HAND || scale !== 'none') return;
      const [xs, ys] = pair.map((feature) => listed([...columns[feature]].map(formatValue), MAX_BY_HAND));
      return {
        prompt: say`Row by row, ${names[pair[0]]} is ${xs}, and ${names[pair[1]]} is ${ys}. What is their covariance, dividing by n − 1?`,
        hint: say`Subtract each feature’s mean. Multiply the two results in each row, add, and divide.`,
        answer: numberAnswer(run.result.covariance[pair[0]][pair[1]], [
          { value: products / table.rowCount, message: 'That divides by n.' },
          { value: products, message: 'That is the sum of the products. Divide it by n − 1.' },
        ]),
      };
    },

    component: ({ index, share, variance }, { run }) => {
      const variances = run.result.components.map((component) => component.variance);
      if (variances.length > MAX_BY_HAND || variance === 0 || index > 0) return;
      const byDeviation = Math.sqrt(variance) / sum(variances, Math.sqrt);
      return {
        prompt: say`The covariance matrix has eigenvalues ${listed(variances, MAX_BY_HAND)}. What share of the variance does ${componentName(index)} explain?`,
        hint: say`Each eigenvalue is one component’s variance, and together they make up the total.`,
        answer: numberAnswer(share, [
          { value: byDeviation, message: 'That compares standard deviations. Use the variances as they are.' },
          { value: 1 - share, message: 'That is the share that it leaves out.' },
        ]),
      };
    },

    score: ({ row, score }, frame) => {
      const { table, columns, scale } = frame.input;
      if (columns.length > 3 || scale !== 'none') return;
      const { weights } = frame.run.result.components[0];
      const values = columns.map((column) => column[row]);
      const uncentred = sum(weights, (weight, feature) => weight * values[feature]);
      return {
        prompt: say`The means are ${point(frame.latest('centre')!.means)}, and PC1 has weights ${point(weights)}. ${rowWords(table, row)} is at (${values.map(formatValue).join(', ')}). What is its score on PC1?`,
        hint: say`Subtract the means. Multiply each result by its weight, and add.`,
        answer: numberAnswer(score, [{ value: uncentred, message: 'Subtract the means first.' }]),
      };
    },
  },
} satisfies Questions<PcaModel>;

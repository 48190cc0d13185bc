import { sum } from 'd3-array';
import { rowTitle } from '#lib/narration/row-words.ts';
import { frac, result, signed, term, tex } from '#lib/narration/tex.ts';
import { counted, say, strong } from '#lib/narration/words.ts';
import type { Narration } from '#lib/simulation/contract.ts';
import type { CovarianceFrame, CovarianceModel } from './model.ts';
import { NEGATIVE, POSITIVE, toneOf } from './state.ts';

const SEGMENTS = {
  scatter: 'look',
  ranks: 'look',
  jitter: 'look',
  density: 'look',
  means: 'means',
  product: 'rectangles',
  sum: 'rectangles',
  covariance: 'average',
  spreads: 'scale',
  correlation: 'scale',
  matrix: 'all pairs',
};

const side = (deviation: number) => (deviation > 0 ? 'above' : 'below');
const flatName = ({ input, run }: CovarianceFrame) => (run.result.spreads[0] === 0 ? input.x : input.y).name;

export const narration: Narration<CovarianceModel> = {
  pseudocode: ({ divisor, ranked }) => ({
    look: ranked ? 'plot the rows, and rank them' : 'plot one feature against another',
    means: 'find both means',
    product: 'multiply each row’s deviations',
    sum: 'add the products',
    covariance: `divide by ${divisor === 'sample' ? 'n − 1' : 'n'}: covariance`,
    scale: 'divide by both spreads: r',
    matrix: 'repeat for every pair',
  }),

  segment: ({ kind }) => SEGMENTS[kind],

  steps: {
    scatter(_, { input: { table, rows, x, y } }) {
      const dropped = table.rowCount - rows.length;
      const ending = dropped > 0 ? `Left out for a gap: ${counted(dropped, table.noun)}.` : 'Do they move together?';
      return {
        line: 'look',
        caption: say`${counted(rows.length, table.noun)}, a dot for each: ${strong(x.name)} across and ${strong(y.name)} up. ${ending}`,
      };
    },

    ranks: () => ({
      line: 'look',
      caption: say`Each value gives way to its rank, from 1 for the least. Equal values share their mean rank. Only the order is left.`,
    }),

    jitter: ({ distinct }, { input: { table, rows } }) => ({
      line: 'look',
      caption: say`${counted(rows.length, table.noun)} were hiding on ${counted(distinct, ['spot', 'spots'])}. A small random nudge, for the picture only, brings them out.`,
    }),

    density: ({ most }, { input: { table } }) => ({
      line: 'look',
      caption: say`Dots that crowd together become one disc, whose area shows how many. The fullest holds ${counted(most, table.noun)}.`,
    }),

    means: (_, { input: { x, y, rows }, run }) => ({
      line: 'means',
      caption: say`The means cut the plot in four. Two corners are for ${strong('moving together', { tone: POSITIVE })}, and two for ${strong('moving apart', { tone: NEGATIVE })}.`,
      formula: tex`(\bar x, \bar y) = \left(${frac(sum(x.values), rows.length)}, ${frac(sum(y.values), rows.length)}\right) ${result(run.result.centre)}`,
    }),

    product({ row, dx, dy, area }, { input: { table, rows, x, y }, run }) {
      const who = strong(rowTitle(table, rows[row]), { link: `row:${row}` });
      const where = dx * dy > 0 ? `${side(dx)} both means` : `${side(dx)} the mean across but ${side(dy)} the other`;
      const [xMean, yMean] = run.result.centre;
      return {
        line: 'product',
        caption:
          area === 0
            ? say`${who} lies on a mean, so its rectangle has no area.`
            : say`${who} is ${where}, so its rectangle counts as ${strong(area > 0 ? 'positive' : 'negative', { tone: toneOf(area) })}.`,
        formula: tex`(${x.values[row]} - ${signed(xMean)}) \times (${y.values[row]} - ${signed(yMean)}) ${result(area)}`,
      };
    },

    sum({ positive, negative }, frame) {
      const { total, r } = frame.run.result;
      const verdict =
        r === undefined
          ? say`There is no spread in ${flatName(frame)}, so no rectangle has any area.`
          : total === 0
            ? say`The positive and negative areas cancel exactly.`
            : say`The ${strong(total > 0 ? 'positive' : 'negative', { tone: toneOf(total) })} area is the greater.`;
      return {
        line: 'sum',
        caption: say`Each dot spans a rectangle with the means. ${verdict}`,
        formula: tex`S_{xy} = ${term(positive, { tone: POSITIVE })} - ${term(negative, { tone: NEGATIVE })} ${result(total)}`,
      };
    },

    covariance(_, { input: { divisor, rows }, run }) {
      const { total, covariance } = run.result;
      const sample = divisor === 'sample';
      return {
        line: 'covariance',
        caption: say`Dividing by ${sample ? 'n − 1' : 'n'} ${total === 0 ? 'leaves 0' : 'merges the rectangles into an average one'}. That is the ${strong('covariance', { tone: toneOf(total) })}.`,
        formula: tex`s_{xy} = ${frac(total, sample ? tex`${rows.length} - 1` : rows.length)} ${result(covariance)}`,
      };
    },

    spreads(_, frame) {
      const { spreads, r } = frame.run.result;
      return {
        line: 'scale',
        caption:
          r === undefined
            ? say`With no spread, ${flatName(frame)} has a standard deviation of 0.`
            : say`Is that a lot? The most that it could be is this frame: one standard deviation wide, and one tall.`,
        formula: tex`s_x s_y = ${spreads[0]} \times ${spreads[1]} ${result(spreads[0] * spreads[1])}`,
      };
    },

    correlation(_, frame) {
      const { covariance, spreads, r } = frame.run.result;
      if (r === undefined) {
        return {
          line: 'scale',
          caption: say`There is no spread in ${flatName(frame)}. The correlation would be 0 divided by 0, so it has no value.`,
        };
      }
      const name = frame.input.ranked ? 'Spearman’s correlation' : 'the correlation';
      return {
        line: 'scale',
        caption:
          r === 0
            ? say`The frame is empty, so ${name} is 0. That rules out a straight trend, but not a curve.`
            : say`The share of the frame that the covariance fills, with its sign, is ${strong(name, { tone: toneOf(r) })}. It has no unit.`,
        formula: tex`r = ${frac(covariance, tex`${spreads[0]} \times ${spreads[1]}`)} ${result(r)}`,
      };
    },

    matrix: () => ({
      line: 'matrix',
      caption: say`The same sum for every pair fills the correlation matrix. ${strong('Positive', { tone: POSITIVE })} pairs rise together, and ${strong('negative', { tone: NEGATIVE })} ones go opposite ways.`,
    }),
  },

  describe(frame) {
    const { table, rows, x, y } = frame.input;
    const { covariance, r } = frame.run.result;
    const found = frame.reached('covariance') ? say` The covariance is ${covariance}.` : '';
    const scaled = frame.reached('correlation')
      ? r === undefined
        ? ' There is no correlation to find.'
        : say` The correlation is ${r}.`
      : '';
    return say`A scatter plot of ${counted(rows.length, table.noun)}, with ${y.name} against ${x.name}.${found}${scaled}`;
  },

  results({ input: { columns }, run }) {
    const names = columns.map(({ name }) => name);
    const cells = run.result.matrix.flat();
    return [
      ['feature', names.flatMap((name) => names.map(() => name))],
      ['with', names.flatMap(() => names)],
      ['covariance', cells.map(({ covariance }) => covariance)],
      ['correlation', cells.map(({ r }) => r ?? null)],
    ];
  },
};

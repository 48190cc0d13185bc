import { heightAt } from '#lib/algorithms/regression/simple.ts';
import type { Straight, Sum } from '#lib/algorithms/regression/simple.ts';
import { namedCellsOf, rowName } from '#lib/data/table.ts';
import { fitText } from '#lib/marks/text.ts';
import { isBelow } from '#lib/math/compare.ts';
import { formatPercent } from '#lib/narration/numbers.ts';
import { added, frac, result, signed, term, tex } from '#lib/narration/tex.ts';
import type { Tex } from '#lib/narration/tex.ts';
import { capitalised, counted, say, strong } from '#lib/narration/words.ts';
import type { Narration } from '#lib/simulation/contract.ts';
import type { LineFrame, LineModel } from './model.ts';
import { TONES } from './tones.ts';

const MAX_TERMS = 4;

const brief = ({ name }: { name: string }) => fitText(name, 130);
const rowOf = ({ input: { table } }: LineFrame, row: number) =>
  strong(`${capitalised(table.noun[0])} ${fitText(rowName(table, row), 100)}`, { link: `row:${row}` });
const heldName = ({ input: { held } }: LineFrame) => (held.length > 1 ? 'the other features' : brief(held[0]));

const byRow = (values: Float64Array, write: (value: number) => Tex, tone: number) =>
  added(
    Array.from(values, (value, row) => term(write(value), { tone, link: `row:${row}` })),
    MAX_TERMS,
  );
const squares = (residuals: Float64Array, tone: number) => byRow(residuals, (value) => tex`${signed(value)}^2`, tone);
const totalOf = ({ total }: Sum, tone: number) => term(total, { tone });
const predictionAt = ({ intercept, slope }: Straight, x: number) =>
  tex`${intercept} ${slope < 0 ? tex`-` : tex`+`} ${Math.abs(slope)} \cdot ${signed(x)}`;
const equation = ({ intercept, slope }: Straight) =>
  say`${intercept} ${slope < 0 ? '−' : '+'} ${Math.abs(slope)}\u00a0x`;
const NO_SPREAD = tex`R^2 = 1 - \frac{0}{0} \quad \text{has no value}`;

export const narration: Narration<LineModel> = {
  pseudocode: ({ held }) => ({
    ...(held.length > 0 && { hold: 'take out the other features' }),
    guess: 'try a line of your own',
    sums: 'measure from the means',
    slope: 'slope = Sxy / Sxx',
    intercept: 'pass through the means',
    errors: 'add the squared residuals',
    compare: 'compare with the mean: R²',
    ...(held.length === 0 && { check: 'leave each row out in turn' }),
  }),

  segment: ({ kind }) =>
    ({
      alone: 'hold',
      hold: 'hold',
      guess: 'guess',
      means: 'sums',
      product: 'sums',
      sxy: 'sums',
      spread: 'sums',
      sxx: 'sums',
      slope: 'line',
      intercept: 'line',
      residual: 'errors',
      sse: 'errors',
      rmse: 'errors',
      sst: 'R²',
      'r-squared': 'R²',
      leverage: 'leave out',
      'leave-out': 'leave out',
      pooled: 'leave out',
    })[kind],

  steps: {
    alone: ({ line }, frame) => ({
      line: 'hold',
      caption: say`Taken alone, ${strong(brief(frame.input.x))} has this slope. But some of it may belong to ${heldName(frame)}.`,
      formula: tex`\text{slope alone} ${result(line.slope)}`,
    }),

    hold: (_, frame) => ({
      line: 'hold',
      caption: say`Each ${frame.input.table.noun[0]} moves to where it would be with ${strong(heldName(frame))} at the average. Any slope that is left is the predictor’s own.`,
      formula: tex`\text{adjusted} = \text{mean} + \text{residual}`,
    }),

    guess: (_, { run }) => ({
      line: 'guess',
      caption: say`${strong('Your line', { tone: TONES.guess })} misses, and each miss is the side of a square. How small can you make their total area?`,
      formula: tex`\text{SSE} = ${squares(run.result.misses.guess.residuals, TONES.guess)} ${result(run.result.misses.guess.total)}`,
    }),

    means: (_, { input: { table }, run }) => ({
      line: 'sums',
      caption: say`There is no need to search. The best line always passes through ${strong('the two means')}, so measure everything from there.`,
      formula: tex`(\bar x, \bar y) = \left(${frac(run.result.line.centre[0] * table.rowCount, table.rowCount)},\, ${frac(run.result.line.centre[1] * table.rowCount, table.rowCount)}\right) ${result(run.result.line.centre)}`,
    }),

    product: ({ row }, frame) => {
      const { input, run } = frame;
      const [xMean, yMean] = run.result.line.centre;
      const product = run.result.products.parts[row];
      const verdict =
        product === 0
          ? say`sits on one of the means, so it has no say in the tilt`
          : product > 0
            ? say`is on the same side of both means, so its rectangle votes for a ${strong('rising', { tone: TONES.agree })} line`
            : say`is above one mean and below the other, so its rectangle votes for a ${strong('falling', { tone: TONES.disagree })} line`;
      return {
        line: 'sums',
        caption: say`${rowOf(frame, row)} ${verdict}.`,
        formula: tex`(${input.x.values[row]} - ${signed(xMean)})(${input.y.values[row]} - ${signed(yMean)}) ${result(product)}`,
      };
    },

    sxy: (_, { run: { result: fit } }) => ({
      line: 'sums',
      caption: say`Each point spans a rectangle with the means. Add the areas that vote ${strong('rising', { tone: TONES.agree })}, and subtract those that vote ${strong('falling', { tone: TONES.disagree })}.`,
      formula: tex`S_{xy} = ${byRow(fit.products.parts, signed, TONES.agree)} ${result(fit.products.total)}`,
    }),

    spread: ({ row }, frame) => ({
      line: 'sums',
      caption: say`${rowOf(frame, row)} adds the square of its distance from the mean of ${brief(frame.input.x)}.`,
      formula: tex`(${frame.input.x.values[row]} - ${signed(frame.run.result.line.centre[0])})^2 ${result(frame.run.result.spreads.parts[row])}`,
    }),

    sxx: (_, { input, run: { result: fit } }) => ({
      line: 'sums',
      caption: say`Now square each ${strong('sideways distance', { tone: TONES.spread })} from the mean, and add. That measures how widely ${brief(input.x)} is spread.`,
      formula: tex`S_{xx} = ${byRow(fit.spreads.parts, signed, TONES.spread)} ${result(fit.spreads.total)}`,
    }),

    slope: (_, frame) => {
      const { input, run } = frame;
      const { products, spreads, best } = run.result;
      return {
        line: 'slope',
        caption: say`The line turns to the best ${strong('slope')}. Adding 1 to ${brief(input.x)} ${best.slope < 0 ? 'lowers' : 'raises'} the prediction by ${Math.abs(best.slope)}${input.held.length > 0 ? ', all else being equal' : ''}.`,
        formula: tex`b_1 = \frac{S_{xy}}{S_{xx}} = ${frac(totalOf(products, TONES.agree), totalOf(spreads, TONES.spread))} ${result(best.slope)}`,
      };
    },

    intercept: (_, { run: { result: fit } }) => ({
      line: 'intercept',
      caption: say`The line slides until it passes through the means. That fixes the ${strong('intercept')}, its height where x is 0.`,
      formula: tex`b_0 = \bar y - b_1 \bar x = ${fit.line.centre[1]} - ${signed(fit.best.slope)} \cdot ${signed(fit.line.centre[0])} ${result(fit.best.intercept)}`,
    }),

    residual: ({ row }, frame) => {
      const { input, run } = frame;
      const residual = run.result.misses.best.residuals[row];
      return {
        line: 'errors',
        caption: say`${rowOf(frame, row)} lies ${residual === 0 ? 'on' : residual > 0 ? 'above' : 'below'} the line. Its ${strong('residual')} is the actual value minus the predicted one.`,
        formula: tex`e = ${input.y.values[row]} - (${predictionAt(run.result.best, input.x.values[row])}) ${result(residual)}`,
      };
    },

    sse: (_, { run }) => {
      const { best, guess } = run.result.misses;
      const yours = isBelow(best.total, guess.total) ? say`Yours left ${guess.total}.` : say`You found it too.`;
      return {
        line: 'errors',
        caption: say`No line leaves less area than the ${strong('least-squares line', { tone: TONES.best })}, ${equation(run.result.best)}. ${yours}`,
        formula: tex`\text{SSE} = ${squares(best.residuals, TONES.best)} ${result(best.total)}`,
      };
    },

    rmse: ({ rmse }, { input, run }) => ({
      line: 'errors',
      caption: say`The side of the average square is a ${strong('typical miss')}, in the same units as “${brief(input.y)}”. The band reaches that far each way.`,
      formula: tex`\text{RMSE} = \sqrt{${totalOf(run.result.misses.best, TONES.best)} / ${input.table.rowCount}} ${result(rmse)}`,
    }),

    sst: (_, { run }) => ({
      line: 'compare',
      caption: say`Is that good? With no predictor you could only predict ${strong('the mean', { tone: TONES.mean })} every time, and would leave these squares.`,
      formula: tex`\text{SST} = ${squares(run.result.misses.mean.residuals, TONES.mean)} ${result(run.result.misses.mean.total)}`,
    }),

    'r-squared': ({ rSquared }, frame) => {
      const { input, run } = frame;
      const { best, mean } = run.result.misses;
      if (rSquared === undefined) {
        const caption = say`There is no spread in ${brief(input.y)} to explain, so R² is undefined.`;
        return { line: 'compare', caption, formula: NO_SPREAD };
      }
      const whole = input.held.length > 0 ? `variance left by ${heldName(frame)}` : `variance of ${brief(input.y)}`;
      return {
        line: 'compare',
        caption: say`${strong('The line', { tone: TONES.best })} removes ${strong(formatPercent(+rSquared.toFixed(4)))} of the area that ${strong('the mean', { tone: TONES.mean })} leaves. It explains that share of the ${whole}.`,
        formula: tex`R^2 = 1 - \frac{\text{SSE}}{\text{SST}} = 1 - ${frac(totalOf(best, TONES.best), totalOf(mean, TONES.mean))} ${result(rSquared)}`,
      };
    },

    leverage: ({ row, tied, leverage, without }, frame) => {
      const { spreads, best } = frame.run.result;
      return {
        line: 'check',
        caption: say`${rowOf(frame, row)} ${tied ? 'ties for' : 'has'} the most leverage, being furthest out sideways. With it the slope is ${strong(best.slope, { tone: TONES.best })}; without it, ${strong(without.slope, { tone: TONES.unseen })}.`,
        formula: tex`h = \frac{1}{n} + \frac{(x - \bar x)^2}{S_{xx}} = ${frac(1, spreads.parts.length)} + ${frac(spreads.parts[row], spreads.total)} ${result(leverage)}`,
      };
    },

    'leave-out': ({ row, without }, frame) => ({
      line: 'check',
      caption: say`${rowOf(frame, row)} is hidden, and ${strong('a line fitted to the rest', { tone: TONES.unseen })} predicts it. One row has no spread, so it has no R² of its own.`,
      formula: tex`e = ${frame.input.y.values[row]} - (${predictionAt(without, frame.input.x.values[row])}) ${result(frame.run.result.unseen!.residuals[row])}`,
    }),

    pooled: ({ rSquared }, { input, run }) => ({
      line: 'check',
      caption: say`Each ${input.table.noun[0]} is predicted by a line that never saw it. ${
        rSquared === undefined
          ? 'With no spread to explain, R² is undefined.'
          : say`Pool ${strong('those squares', { tone: TONES.unseen })} for one R²${rSquared < 0 ? '. Below 0, they exceed the mean’s' : ' on unseen rows'}.`
      }`,
      formula:
        rSquared === undefined
          ? NO_SPREAD
          : tex`R^2_{\text{unseen}} = 1 - ${frac(totalOf(run.result.unseen!, TONES.unseen), totalOf(run.result.misses.mean, TONES.mean))} ${result(rSquared)}`,
    }),
  },

  results({ input: { table, x, y, held }, run }) {
    const { best, misses, unseen } = run.result;
    const adjusted = held.length > 0 ? [x, y] : [];
    return [
      ...namedCellsOf(table),
      ...adjusted.map(({ name, values }) => [`${name}, adjusted`, [...values]] as const),
      [held.length > 0 ? 'predicted, adjusted' : 'predicted', Array.from(x.values, (value) => heightAt(best, value))],
      ['residual', [...misses.best.residuals]],
      ...(unseen ? [['residual when left out', [...unseen.residuals]] as const] : []),
    ];
  },

  describe(frame) {
    const { table, x, y, guess } = frame.input;
    const shown = frame.reached('intercept')
      ? say` The least-squares line is ${equation(frame.run.result.best)}.`
      : frame.reached('guess')
        ? say` Your line is ${equation(guess)}.`
        : '';
    return say`${counted(table.rowCount, table.noun)}, with ${y.name} plotted against ${x.name}.${shown}`;
  },
};

import type { Penalised } from '#lib/algorithms/regression/lasso.ts';
import { interceptOf } from '#lib/algorithms/regression/lasso-path.ts';
import { fitText } from '#lib/marks/text.ts';
import { isBelow, isTied } from '#lib/math/compare.ts';
import { formatValue } from '#lib/narration/numbers.ts';
import { added, frac, result, term, tex } from '#lib/narration/tex.ts';
import { counted, listed, say, strong } from '#lib/narration/words.ts';
import type { Narration } from '#lib/simulation/contract.ts';
import { columnKey } from './model.ts';
import type { LassoFrame, LassoModel } from './model.ts';

const FEATURES = ['feature', 'features'] as const;

const emphasis = (column: number) => ({ tone: column, link: columnKey(column) });
export const named = ({ input }: LassoFrame, column: number) =>
  strong(fitText(input.names[column], 130), emphasis(column));
const allNamed = (frame: LassoFrame, columns: number[]) =>
  listed(
    columns.map((column) => named(frame, column)),
    2,
  );
const inUse = ({ slopes }: Penalised) => [...slopes.keys()].filter((column) => slopes[column] !== 0);

const cost = ({ mse, lambda, size }: Penalised) =>
  tex`\text{cost} = ${frac(mse, 2)} + ${lambda} \cdot ${size} ${result(mse / 2 + lambda * size)}`;

function sizeOf(fit: Penalised) {
  const sizes = inUse(fit).map((column) => term(Math.abs(fit.slopes[column]), emphasis(column)));
  return sizes.length > 1
    ? tex`\textstyle\sum |b| = ${added(sizes, 4)} ${result(fit.size)}`
    : tex`\textstyle\sum |b| ${result(fit.size)}`;
}

export const narration: Narration<LassoModel> = {
  pseudocode: () => ({
    start: 'start from least squares',
    raise: 'raise the penalty',
    cost: '  MSE/2 + penalty · sum |b|',
    choose: 'choose it on held-back rows',
    shrink: 'cut it off each feature’s pull',
    keep: 'keep the slopes that are not 0',
  }),

  segment: ({ kind }) =>
    ({ start: 'start', drop: 'raise', return: 'raise', validate: 'choose', shrink: 'model', fit: 'model' })[kind],

  steps: {
    start: ({ fit, collinear }, frame) => ({
      line: 'start',
      caption:
        collinear.length > 0
          ? say`With no penalty there is no single best fit, because of constant or collinear columns: ${allNamed(frame, collinear)}. This is one of the best.`
          : say`With no penalty this is plain ${strong('least squares')}. It uses any feature that fits these ${frame.input.table.noun[1]} at all, even by chance.`,
      formula: sizeOf(fit),
    }),

    drop: ({ fit, columns }, frame) => {
      const left = inUse(fit).length;
      return {
        line: 'cost',
        caption: say`At a penalty of ${fit.lambda}, ${allNamed(frame, columns)} no longer ${columns.length > 1 ? 'pay their' : 'pays its'} way, and ${columns.length > 1 ? 'drop' : 'drops'} to exactly 0. ${left > 0 ? `That leaves ${counted(left, FEATURES)}.` : 'Only the mean is left.'}`,
        formula: cost(fit),
      };
    },

    return: ({ fit, columns }, frame) => ({
      line: 'cost',
      caption: say`Past ${fit.lambda}, ${allNamed(frame, columns)} ${columns.length > 1 ? 'come' : 'comes'} back in, to pick up what the shrinking of a related feature leaves unexplained.`,
      formula: cost(fit),
    }),

    validate: ({ best }, { input, run }) => {
      const [plain] = run.result.trials;
      return {
        line: 'choose',
        caption: isBelow(best.heldBack, plain.heldBack)
          ? say`On ${input.table.noun[1]} held back from the fit, a penalty of ${strong(formatValue(best.lambda))} does best. It beats plain least squares.`
          : say`On ${input.table.noun[1]} held back from the fit, no penalty that was tried beats plain least squares.`,
        formula: tex`\text{RMSE saved} = ${plain.heldBack} - ${best.heldBack} ${result(isTied(plain.heldBack, best.heldBack) ? 0 : plain.heldBack - best.heldBack)}`,
      };
    },

    shrink: ({ fit: { lambda, slopes }, column, pull, variance }, frame) => {
      const start = say`The pull of ${named(frame, column)} is its covariance with what the others leave unexplained.`;
      const own = term(pull, emphasis(column));
      if (slopes[column] === 0) {
        return {
          line: 'shrink',
          caption: say`${start} It does not exceed the penalty, so the slope is 0.`,
          formula: tex`|{${own}}| \le ${lambda} \quad \text{so} \quad b ${result(0)}`,
        };
      }
      const rest = tex`${own} ${pull < 0 ? tex`+` : tex`-`} ${lambda}`;
      return {
        line: 'shrink',
        caption: say`${start} Cut the penalty off${isTied(variance, 1) ? '' : ', and divide by its variance'}.`,
        formula: tex`b = ${isTied(variance, 1) ? rest : frac(rest, variance)} ${result(slopes[column])}`,
      };
    },

    fit: ({ fit }, { input }) => ({
      line: 'keep',
      caption: say`A penalty of ${formatValue(fit.lambda)} keeps ${strong(`${inUse(fit).length} of ${counted(input.names.length, FEATURES)}`)}. A slope is 0 where its feature’s pull stays inside the shaded band.`,
      formula: cost(fit),
    }),
  },

  results: ({
    input,
    run: {
      result: { fit, knots, moments },
    },
  }) => [
    ['term', ['(intercept)', ...input.names]],
    [
      `coefficient${input.scale === 'none' ? '' : ' of the scaled feature'}, penalty ${fit.lambda}`,
      [fit.intercept, ...fit.slopes],
    ],
    ['with no penalty', [interceptOf(moments, knots[0].slopes), ...knots[0].slopes]],
  ],

  describe(frame) {
    const { fit } = frame.step;
    const kept = inUse(fit).map((column) => frame.input.names[column]);
    return say`A column for each slope, which shrinks as the penalty rises. At ${fit.lambda} the model uses ${kept.length > 0 ? listed(kept, 8) : 'no feature'}.`;
  },
};

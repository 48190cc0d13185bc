import { range } from 'd3-array';
import { rowName } from '#lib/data/table.ts';
import { pointAt } from '#lib/math/distance.ts';
import { collinearNote, coefficientsFormula, weightedSum } from '#lib/narration/glm.ts';
import { formatValue } from '#lib/narration/numbers.ts';
import { added, equals, frac, result, signed, term, tex } from '#lib/narration/tex.ts';
import { capitalised, counted, listed, say, strong } from '#lib/narration/words.ts';
import type { Narration } from '#lib/simulation/contract.ts';
import type { Input, LogisticModel } from './model.ts';
import { className, heightName, placeAt, toneOf } from './state.ts';
import { updateFormula } from './update.ts';

const STEPS = ['step', 'steps'] as const;

const named = (input: Input, y: number) =>
  strong(`“${className(input, y)}”`, { tone: toneOf(y), link: `class:${toneOf(y)}` });
const who = ({ table }: Input, row: number) =>
  strong(`${capitalised(table.noun[0])} ${rowName(table, row)}`, { link: `row:${row}` });
const sigmoid = (z: number) => frac(1, tex`1 + e^{${-z}}`);

export const narration: Narration<LogisticModel> = {
  pseudocode: ({ method }) => ({
    start: 'guess the coefficients',
    loop: 'repeat',
    score: '  add up ln(chance of each row)',
    gradient: '  find the way uphill',
    step: method === 'newton' ? '  jump to where the top seems' : '  take a stride that way',
    end: 'until it gets no higher',
    use: 'read the slopes, and predict',
  }),

  segment(step, { method }) {
    if (['line', 'start', 'end', 'read', 'predict'].includes(step.kind)) return step.kind;
    const iteration = Number(step.id.split('.')[1]) + Number(step.kind !== 'iterate');
    return method === 'newton' ? `step ${iteration}` : 'climb';
  },

  steps: {
    line: ({ intercept, slope, outside, row, value }, { input }) => ({
      line: 'start',
      caption:
        outside.length > 0
          ? say`The least-squares line gives ${strong(counted(outside.length, input.table.noun))} a “probability” below 0 or above 1. ${who(input, row)} is the furthest out.`
          : say`The least-squares line stays between 0 and 1 for these ${input.table.noun[1]}, but nothing holds it there beyond them.`,
      formula: tex`y = ${weightedSum([intercept, slope], [input.problem.columns[0][row]])} ${result(value)}`,
    }),

    start: ({ coefficients, height }, { input }) => ({
      line: 'start',
      caption: say`A first guess. Its ${heightName(input)} is ${strong(height)}: the nearer to 0, the better it explains the ${input.table.noun[1]}.`,
      formula: tex`p = \frac{1}{1 + e^{-z}},\quad \allowbreak z = ${coefficientsFormula(coefficients[0])}`,
    }),

    row: ({ row, z, p, log }, frame) => {
      const { input } = frame;
      const y = input.problem.y[row];
      const sum = weightedSum(placeAt(frame).coefficients[0], pointAt(input.problem.columns, row));
      return {
        line: 'score',
        caption: say`${who(input, row)} has the class ${named(input, y)}. The model gives that a chance of ${y ? say`p = ${p}` : say`1 − p = ${1 - p}`}, whose logarithm is ${log}.`,
        formula: tex`z = ${sum} ${equals(z)},\quad \allowbreak {p = ${sigmoid(z)}} ${result(p)}`,
      };
    },

    sum: ({ logs, penalty, height }, { input }) => ({
      line: 'score',
      caption: say`The chance of all these results is the product of their chances. Its logarithm is a sum${input.penalty > 0 ? ', from which the penalty is taken' : ''}.`,
      formula: tex`\ln L = ${added(logs.map(signed), 5)} ${penalty > 0 ? tex`- ${penalty}` : tex``} ${result(height)}`,
    }),

    gradient: ({ ps, gradient }, frame) => {
      const { problem, penalty, names } = frame.input;
      const parts = ps.map((p, row) =>
        term(tex`${signed(problem.y[row] - p)} \cdot ${signed(problem.columns[0][row])}`, { link: `row:${row}` }),
      );
      const drag = penalty > 0 ? tex`- ${penalty} \cdot ${signed(placeAt(frame).coefficients[0][1])}` : tex``;
      return {
        line: 'gradient',
        caption: say`Which way is uphill? Each miss, y − p, pulls on the intercept. Times its ${names[0]}, it pulls on that slope.`,
        formula: tex`g_1 = ${added(parts, 4)} ${drag} ${result(gradient[1])}`,
      };
    },

    iterate(step, { input }) {
      const { from, height, share, iteration } = step;
      const gain = height - from.height;
      const outcome =
        Math.abs(gain) < 5e-4
          ? say`The ${heightName(input)} changes by under 0.001.`
          : say`The ${heightName(input)} ${gain > 0 ? 'rises' : strong('falls')} from ${from.height} to ${strong(height)}.`;
      let move = say`Newton’s method uses the hill’s slope and curvature to aim for the top.`;
      if (share < 1) move = say`Newton’s full jump would land lower, so it is halved until it does not.`;
      if (input.method === 'gradient') {
        move =
          gain < 0
            ? say`Stride ${iteration} sets off uphill, but overshoots.`
            : say`Stride ${iteration} follows the gradient uphill.`;
      }
      return { line: 'step', caption: say`${move} ${outcome}`, formula: updateFormula(step, input) };
    },

    end: ({ outcome, iteration, coefficients, collinear }, { input }) => ({
      line: 'end',
      caption: {
        converged: say`${strong('Converged')} in ${counted(iteration, STEPS)}. ${
          collinearNote(collinear, input.names) ?? `No other coefficients have a higher ${heightName(input)}.`
        }`,
        separated: say`The classes are separated, so there is ${strong('no finite best slope')}. Steeper always fits better, and the climb would never end.`,
        diverged: say`${strong('It diverged')}: its strides keep landing lower than the start, so it is stopped. Lower the learning rate, or scale the features.`,
        unfinished: say`${strong('Not at the top')} after ${counted(iteration, STEPS)}. ${
          input.method === 'gradient'
            ? 'Allow more, change the learning rate or scale the features.'
            : 'Try another start.'
        }`,
      }[outcome],
      formula:
        outcome === 'converged'
          ? tex`z = ${coefficientsFormula(coefficients[0])}`
          : outcome === 'separated'
            ? tex`|b| \to \infty`
            : undefined,
    }),

    read: ({ term: at, slope, ratio }, { input }) => {
      const name = strong(input.names[at], { link: `term:${at}` });
      const isIndicator =
        input.scale === 'none' && input.table.columns.every((column) => column.name !== input.names[at]);
      const change = isIndicator ? say`Against the baseline, ${name}` : say`Raising ${name} by 1`;
      const isPrintable = Math.abs(slope) < 20;
      const others = input.names.length > 1 ? ', if the rest stay the same' : '';
      return {
        line: 'use',
        caption: say`${change} adds ${slope} to the log-odds of ${named(input, 1)}${others}. ${
          isPrintable ? say`That multiplies the odds by ${strong(ratio)}.` : 'Scale it to get a readable odds ratio.'
        }`,
        formula: isPrintable ? tex`\text{odds ratio} = e^{b_{${at + 1}}} = e^{${slope}} ${result(ratio)}` : undefined,
      };
    },

    predict: ({ z, p, isPositive, right }, frame) => {
      const { input } = frame;
      const { query, names, threshold } = input;
      const where =
        query.length > 2
          ? say`With every feature at ${input.isTypical ? 'its median' : 'the value given'}`
          : say`With ${listed(query.map((value, at) => `${names[at]} = ${formatValue(value)}`))}`;
      return {
        line: 'use',
        caption: say`${where}, p is ${p}. That ${isPositive ? 'reaches' : 'is below'} the threshold, so predict ${named(input, Number(isPositive))}. At ${formatValue(threshold)}, it gets ${right} of ${input.table.rowCount} right.`,
        formula: tex`z = ${weightedSum(placeAt(frame).coefficients[0], query)} ${equals(z)},\quad \allowbreak {p = ${sigmoid(z)}} ${result(p)}`,
      };
    },
  },

  async results({ input: { names, problem, penalty }, run }) {
    const { fit } = run.result;
    const [line] = fit.coefficients;
    const terms = ['term', ['(intercept)', ...names]] as const;
    if (fit.outcome !== 'converged') return [terms, [`coefficient when stopped (${fit.outcome})`, line]];
    // Only the spreadsheet needs the normal distribution, so the lesson does not load it.
    const { waldTests } = await import('#lib/algorithms/glm/wald.ts');
    const tests = penalty > 0 ? [] : waldTests(problem, fit);
    const all = range(line.length);
    return [
      terms,
      ['coefficient', line],
      ['odds ratio', line.map((slope, at) => (at > 0 && Math.exp(slope) < Infinity ? Math.exp(slope) : null))],
      ['standard error', all.map((at) => tests[at]?.standardError ?? null)],
      ['p-value', all.map((at) => tests[at]?.pValue ?? null)],
    ];
  },

  describe(frame) {
    const { input, step } = frame;
    const rows = counted(input.table.rowCount, input.table.noun);
    if (step.kind === 'line') return say`${rows} at heights 0 and 1, with a straight line through them.`;
    const [intercept, ...slopes] = placeAt(frame).coefficients[0];
    return say`${rows} and the fitted chance of ${named(input, 1)}. The intercept is ${intercept}, and the ${slopes.length > 1 ? 'slopes are' : 'slope is'} ${listed(slopes)}.`;
  },
};

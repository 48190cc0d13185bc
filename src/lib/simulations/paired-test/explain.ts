import { formatPercent, formatValue } from '#lib/narration/numbers.ts';
import { frac, result, signed, term, tex } from '#lib/narration/tex.ts';
import { say, strong } from '#lib/narration/words.ts';
import type { Narration } from '#lib/simulation/contract.ts';
import type { PairedModel } from './model.ts';

const [A, B] = ['A', 'B'].map((name, tone) => strong(name, { tone, link: `learner:${tone}` }));

/** Smaller than this, p is not worth its digits. */
export const TINY_P = 0.0001;

const beyond = (sides: string) => (sides === 'two' ? 'at least this far from zero' : 'at least this high');

const SEGMENTS = {
  scores: 'scores',
  difference: 'differences',
  differences: 'differences',
  mean: 'mean and spread',
  spread: 'mean and spread',
  'no-spread': 'mean and spread',
  error: 't',
  t: 't',
  luck: 'luck',
  p: 'p',
  verdict: 'verdict',
};

export const narration: Narration<PairedModel> = {
  pseudocode: ({ overlap }) => ({
    scores: 'score A and B on each fold',
    difference: 'd = B − A, fold by fold',
    mean: 'find the mean and spread of d',
    error: overlap ? 'SE = s √(1/n + 1/(k − 1))' : 'SE = s / √n',
    t: 't = mean / SE',
    p: 'p = how often luck beats t',
    verdict: 'significant if p < the level',
  }),

  segment: ({ kind }) => SEGMENTS[kind],

  steps: {
    scores: ({ means: [a, b] }, { input }) => ({
      line: 'scores',
      caption: say`On the same ${input.pairs.length} folds, ${A} averages ${a} and ${B} averages ${b}. Could luck alone explain how they compare?`,
    }),

    difference: ({ pair, difference }, { input }) => {
      const [a, b] = input.pairs[pair];
      const outcome = difference === 0 ? say`${A} and ${B} tie` : say`${difference > 0 ? B : A} does better`;
      return {
        line: 'difference',
        caption: say`On ${strong(`fold ${pair + 1}`, { link: `fold:${pair}` })}, ${outcome}. Subtracting takes out how easy or hard the fold was for both.`,
        formula: tex`d_{${pair + 1}} = ${term(b, { tone: 1 })} - ${term(signed(a), { tone: 0 })} ${result(difference)}`,
      };
    },

    differences: ({ differences }) => {
      const count = (sign: number) => differences.filter((difference) => Math.sign(difference) === sign).length;
      return {
        line: 'difference',
        caption: say`Keep only each fold’s difference. ${B} wins ${count(1) || 'none'} of the folds, ${A} wins ${count(-1) || 'none'}, and they tie on ${count(0) || 'none'}.`,
      };
    },

    mean: ({ total, mean }, { input }) => ({
      line: 'mean',
      caption:
        mean === 0
          ? say`The differences cancel out: on average, neither is ahead.`
          : say`On average ${mean > 0 ? B : A} is ahead. Whether that means anything depends on how much the folds disagree.`,
      formula: tex`${term(tex`\bar d`, { link: 'mean' })} = \frac{\sum d_i}{n} = ${frac(total, input.pairs.length)} ${result(mean)}`,
    }),

    spread: ({ squares, spread }, { input }) => ({
      line: 'mean',
      caption: say`The differences scatter around their mean. Their ${strong('standard deviation', { link: 'band' })} says how far.`,
      formula: tex`s = \sqrt{\frac{\sum (d_i - \bar d)^2}{n - 1}} = \sqrt{${frac(squares, input.pairs.length - 1)}} ${result(spread)}`,
    }),

    'no-spread': ({ mean }) => ({
      line: 'mean',
      caption: say`Every difference is ${mean}. With no spread, t would divide by zero, so ${strong('this test cannot be used')}.`,
    }),

    error: ({ spread, error }, { input: { pairs, overlap, folds } }) => ({
      line: 'error',
      caption: overlap
        ? say`The folds share training rows, so they are not ${pairs.length} separate witnesses. The correction widens the ${strong('standard error', { link: 'band' })}.`
        : say`A mean of ${pairs.length} independent differences would vary less than a single one. The ${strong('standard error', { link: 'band' })} says by how much.`,
      formula: overlap
        ? tex`${'SE'} = ${spread} \sqrt{${frac(1, pairs.length)} + ${frac(1, folds - 1)}} ${result(error)}`
        : tex`${'SE'} = \frac{s}{\sqrt{n}} = \frac{${spread}}{\sqrt{${pairs.length}}} ${result(error)}`,
    }),

    t: ({ mean, error, t }) => ({
      line: 't',
      caption: say`Count how many standard errors the mean lies from zero. That is ${strong('t', { link: 't' })}: the gap, measured against its own noise.`,
      formula: tex`t = \frac{\bar d}{${'SE'}} = ${frac(term(mean, { link: 'mean' }), term(error, { link: 'band' }))} ${result(t)}`,
    }),

    luck: ({ ts, extreme }, { input: { sides } }) => ({
      line: 'p',
      caption: say`If ${A} and ${B} were equally good, ${ts.length} contests would typically fall like this. Luck gives a t ${beyond(sides)} in ${strong(extreme || 'none', { tone: 'now', link: 'tails' })} of them.`,
    }),

    p: ({ t, df, p }, { input: { sides } }) => {
      const tail = sides === 'two' ? tex`P(|T_{${df}}| \ge ${Math.abs(t)})` : tex`P(T_{${df}} \ge ${t})`;
      const often = p < 0.001 ? 'less than 0.1%' : `about ${formatPercent(p)}`;
      return {
        line: 'p',
        caption: say`Endless contests between equals pile up into Student’s curve. Luck gives a t ${beyond(sides)} ${strong(often, { tone: 'now', link: 'tails' })} of the time.`,
        formula: p < TINY_P ? tex`p = ${tail} < ${TINY_P}` : tex`p = ${tail} ${result(p)}`,
      };
    },

    verdict: ({ significant, mean, critical, interval }, frame) => {
      const { alpha, sides } = frame.input;
      const margin = tex`${critical} \times ${frame.latest('error')!.error}`;
      const level = `${formatPercent(1 - alpha)} ${sides === 'two' ? 'interval' : 'lower bound'}`;
      return {
        line: 'verdict',
        caption: significant
          ? say`As p is below ${formatValue(alpha)}, reject the null hypothesis. By this test, ${mean > 0 ? B : A} is ${strong('significantly better')}.`
          : say`As p is not below ${formatValue(alpha)}, the result is ${strong('not significant')}. That does not show that ${A} and ${B} are equally good.`,
        formula:
          sides === 'two'
            ? tex`${`${level}: `} {${mean}} \pm ${margin} ${result(interval)}`
            : tex`${level} = ${mean} - ${margin} ${result(interval[0])}`,
      };
    },
  },

  results: (frame) => [
    ['fold', frame.input.pairs.map((_, pair) => pair + 1)],
    ...frame.input.names.map((name, side) => [name, frame.input.pairs.map((pair) => pair[side])] as const),
    ['B − A', frame.latest('differences')!.differences],
  ],

  describe(frame) {
    const [mean, t, p] = [frame.latest('mean'), frame.latest('t'), frame.latest('p')];
    return say`The scores of A and B on ${frame.input.pairs.length} folds${frame.reached('luck') ? ', their differences, and a heap of the values that t takes when they are equally good' : ''}.${mean ? say` The mean difference is ${mean.mean}.` : ''}${t ? say` t is ${t.t}.` : ''}${p ? say` p is ${p.p}.` : ''}`;
  },
};

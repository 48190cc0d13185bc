import { familyOf } from '#lib/algorithms/glm/families.ts';
import { logistic } from '#lib/algorithms/glm/logit.ts';
import { spreadOf } from '#lib/algorithms/glm/summary.ts';
import { added, frac, result, tex } from '#lib/narration/tex.ts';
import { say, strong } from '#lib/narration/words.ts';
import type { Explanation, FrameOf } from '#lib/simulation/contract.ts';
import type { GlmModel, Input, Prediction } from './model.ts';

/** What the straight lines stand for. */
export const linkName = ({ family }: Input): string =>
  family === 'gaussian' ? 'mean' : family === 'poisson' ? 'ln(mean)' : 'log-odds';

/** The two choices that make each kind of model. */
export const PARTS = {
  gaussian: { distribution: 'Gaussian', link: 'identity' },
  binomial: { distribution: 'binomial', link: 'logit' },
  poisson: { distribution: 'Poisson', link: 'logarithm' },
  multinomial: { distribution: 'multinomial', link: 'logit v a baseline' },
  ordinal: { distribution: 'multinomial', link: 'logit at each cut' },
};

export function lineName({ family, classes, response }: Input, line: number): string {
  if (classes.length === 0) return response;
  return family === 'ordinal' ? `above ${classes[line]}` : `${classes[line + 1]} v ${classes[0]}`;
}

const named = ({ classes }: Input, at: number) => strong(classes[at], { tone: at, link: `class:${at}` });

type Part = (step: Prediction, frame: FrameOf<GlmModel>) => Explanation;

export const explainLink: Part = ({ z, expected }, { input }) => {
  const sigmoid = frac(1, tex`1 + e^{${-z[0]}}`);
  const [caption, formula] = {
    gaussian: () =>
      [say`The link is the identity: the line’s value is the mean itself.`, tex`\mu = z ${result(z[0])}`] as const,
    poisson: () =>
      [
        say`The link is the logarithm, so raise e to the line’s value. The mean can never be negative.`,
        tex`\mu = e^{z} = e^{${z[0]}} ${result(expected[0])}`,
      ] as const,
    binomial: () =>
      [
        say`The link is the logit. The logistic function undoes it, and gives the chance of ${named(input, 1)}.`,
        tex`p = ${sigmoid} ${result(expected[1])}`,
      ] as const,
    multinomial: () =>
      [
        say`Raising e to each line gives that class’s odds against the baseline, ${named(input, 0)}, whose own are 1.`,
        tex`e^{z_1} = e^{${z[0]}} ${result(Math.exp(z[0]))}`,
      ] as const,
    ordinal: () =>
      [
        say`The logistic function turns each line into the chance of a class above its cut, such as above ${named(input, 0)}.`,
        tex`P(\text{above}) = ${sigmoid} ${result(logistic(z[0]))}`,
      ] as const,
  }[input.family]();
  return { line: 'link', caption, formula };
};

export const explainDistribution: Part = ({ z, expected }, { input, run }) => {
  const [line, [mean]] = ['distribution', expected];
  if (input.family === 'gaussian') {
    const spread = spreadOf(input.problem, run.result);
    return {
      line,
      caption: say`The response is a bell, equally wide everywhere. About 95% of it is within two standard deviations: ${mean - 2 * spread} to ${mean + 2 * spread}.`,
      formula: tex`\sigma = \sqrt{\text{RSS} / n} = \sqrt{${-2 * run.result.height} / ${input.table.rowCount}} ${result(spread)}`,
    };
  }
  if (input.family === 'poisson') {
    const count = Math.min(Math.floor(mean), 1e6);
    const chance = Math.exp(familyOf(input.problem).logChance(count, z));
    return {
      line,
      caption: say`The response is a Poisson count with mean ${mean}, and its variance is the same. The likeliest count is ${strong(Math.floor(mean))}.`,
      formula: tex`P(y = ${count}) = ${frac(tex`${mean}^{${count}}\, e^{-${mean}}`, tex`${count}!`)} ${result(chance)}`,
    };
  }
  if (input.family === 'multinomial') {
    const odds = z.map((each) => tex`e^{${each}}`);
    return {
      line,
      caption: say`Each class takes its odds as a share of them all, so the chances add up to 1. Here is that of ${named(input, 1)}.`,
      formula: tex`p = ${frac(odds[0], added([1, ...odds], 4))} ${result(expected[1])}`,
    };
  }
  return z.length > 1
    ? {
        line,
        caption: say`A middle class has what lies between two cuts. For ${named(input, 1)}, that is above ${named(input, 0)} but no higher.`,
        formula: tex`p = ${logistic(z[0])} - ${logistic(z[1])} ${result(expected[1])}`,
      }
    : {
        line,
        caption: say`The response is one toss of a biased coin. Whatever chance is left goes to the other class, ${named(input, 0)}.`,
        formula: tex`1 - p = 1 - ${expected[1]} ${result(expected[0])}`,
      };
};

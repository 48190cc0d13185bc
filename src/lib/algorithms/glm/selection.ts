import { range } from 'd3-array';
import { leastIndexes } from '#lib/math/compare.ts';
import { unwatched } from '#lib/trace/step.ts';
import type { Trace } from '#lib/trace/step.ts';
import type { Problem } from './likelihood.ts';
import { iterateAt, newton } from './newton.ts';
import type { Fit } from './newton.ts';
import { aicOf, logLikelihoodOf, parameterCount } from './summary.ts';

export interface Search {
  /** Its own columns are ignored. */
  problem: Problem;
  /** Each term's columns, which are added together. */
  terms: readonly (readonly Float64Array[])[];
  /** Add the terms as listed, and not the best one first. */
  inOrder: boolean;
  mostTerms: number;
  /** Of one parameter. */
  price: number;
  countVariance: boolean;
}

export interface Scored {
  terms: number[];
  fit: Fit;
  logLikelihood: number;
  parameters: number;
  /** -2 times the log-likelihood. */
  misfit: number;
  penalty: number;
  score: number;
}

/** Why a model has no score worth comparing. */
export type Flaw = Exclude<Fit['outcome'], 'converged'> | 'collinear' | 'exact';

interface Trial {
  id: string;
  model: Scored;
  before?: Scored;
  /** Every model that was tried in its place, itself included. */
  rivals: Scored[];
}

export type SelectionStep =
  | ({ kind: 'fit'; fine: true } & Trial)
  | ({ kind: 'penalty'; fine: true } & Trial)
  | ({ kind: 'score' } & Trial)
  | { kind: 'skip'; id: string; term: number; flaw: Flaw }
  | { kind: 'choose'; id: string; models: Scored[]; best: number[] };

/** A model starts from the fit of the `smaller` one that it extends, which is most of the way to its own top. */
function scored({ problem: base, terms: all, price, countVariance }: Search, terms: number[], smaller?: Fit): Scored {
  const problem = { ...base, columns: terms.flatMap((term) => all[term]) };
  const start = smaller?.coefficients.map((line) => range(problem.columns.length + 1).map((at) => line[at] ?? 0));
  const fit = unwatched(newton(problem, start && iterateAt(problem, start)));
  const logLikelihood = logLikelihoodOf(problem, fit);
  const parameters = parameterCount(problem, fit) - Number(problem.family === 'gaussian' && !countVariance);
  const [misfit, penalty] = [-2 * logLikelihood, price * parameters];
  return { terms, fit, logLikelihood, parameters, misfit, penalty, score: aicOf(logLikelihood, parameters, price) };
}

/** Grows a model one term at a time, past its best, and then picks the lowest score. A tie goes to the first. */
export function* forwardSelection(search: Search, fine: boolean): Trace<SelectionStep, Scored[]> {
  const { inOrder, mostTerms } = search;
  const models: Scored[] = [];

  function* keep(model: Scored, rivals: Scored[]): Trace<SelectionStep, void> {
    const [trial, size] = [{ model, before: models.at(-1), rivals }, models.length];
    models.push(model);
    if (fine && size > 0) {
      yield { kind: 'fit', id: `fit.${size}`, fine, ...trial };
      yield { kind: 'penalty', id: `penalty.${size}`, fine, ...trial };
    }
    yield { kind: 'score', id: `score.${size}`, ...trial };
  }

  function flawOf({ fit, parameters, logLikelihood }: Scored): Flaw | undefined {
    if (logLikelihood === Infinity) return 'exact';
    if (fit.outcome !== 'converged') return fit.outcome;
    return parameters === models.at(-1)!.parameters ? 'collinear' : undefined;
  }

  yield* keep(scored(search, []), []);
  let waiting = range(search.terms.length);
  while (waiting.length > 0 && models.length <= mostTerms) {
    const rivals: Scored[] = [];
    for (const term of inOrder ? waiting.slice(0, 1) : waiting) {
      const rival = scored(search, [...models.at(-1)!.terms, term], models.at(-1)!.fit);
      const flaw = flawOf(rival);
      if (!flaw) rivals.push(rival);
      else {
        yield { kind: 'skip', id: `skip.${term + 1}`, term, flaw };
        waiting = waiting.filter((other) => other !== term);
      }
    }
    if (rivals.length === 0) break;
    const winner = rivals[leastIndexes(rivals.map(({ score }) => score))[0]];
    waiting = waiting.filter((term) => !winner.terms.includes(term));
    yield* keep(winner, rivals);
  }
  yield { kind: 'choose', id: 'choose', models, best: leastIndexes(models.map(({ score }) => score)) };
  return models;
}

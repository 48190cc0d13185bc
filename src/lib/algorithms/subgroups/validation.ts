import { descending, range } from 'd3-array';
import { isAtLeast } from '#lib/math/compare.ts';
import { InputError } from '#lib/math/input-error.ts';
import type { Random } from '#lib/math/random.ts';
import { unwatched } from '#lib/trace/step.ts';
import type { Trace } from '#lib/trace/step.ts';
import { beamSearch } from './beam-search.ts';
import type { Constraints, Subgroup } from './beam-search.ts';
import { canJoin, rowsOf } from './conditions.ts';
import type { Description, Language } from './conditions.ts';
import { tallyMeasure } from './quality.ts';
import type { MeasureName, TallyScore } from './quality.ts';
import type { Target } from './target.ts';

export interface Validation {
  language: Language;
  constraints: Constraints;
  measure: MeasureName;
  target: Target;
  method: 'swap' | 'subsets' | 'conditions';
  trials: number;
  /** The accepted chance of a false discovery. */
  alpha: number;
}

/** One result of chance. */
export interface Trial {
  score: TallyScore;
  /** Absent for a random subset. */
  description?: Description;
  /** For a random subset, its members among the sampled rows. */
  members?: number[];
  /** For a shuffle, the row whose target each sampled row got. */
  sources?: number[];
}

export interface Verdict {
  subgroup: Subgroup<TallyScore>;
  /** The chance results that are at least as good. */
  matched: number;
  p: number;
  significant: boolean;
}

export type ValidationStep =
  | { kind: 'real'; id: string; results: Subgroup<TallyScore>[] }
  | { kind: 'shuffle'; id: string; trial: number; sources: number[] }
  | ({ kind: 'trial'; id: string; fine?: true; trial: number } & Trial)
  /** The `place`-th best of chance, which a result must beat. */
  | { kind: 'threshold'; id: string; place: number; threshold: number }
  | ({ kind: 'verdict'; id: string; place: number } & Verdict);

const MAX_SAMPLED = 24;
/** The first trials are phases of their own; the others end a phase this many times. */
export const SLOW_TRIALS = 3;
const BATCHES = 4;
const MAX_DRAWS = 1000;

/** The rows, spread through the table, whose details a step keeps. */
export function sampledRows(rowCount: number): number[] {
  const count = Math.min(rowCount, MAX_SAMPLED);
  return range(count).map((place) => Math.floor(((place + 0.5) * rowCount) / count));
}

function search({ language, constraints, measure, target }: Validation, values = target.values) {
  return unwatched(beamSearch(language, tallyMeasure(measure, values, target.all), constraints));
}

/** Shuffling keeps every description and the target's distribution, and breaks only the link between them. */
function swapped(setup: Validation, random: Random): Trial {
  const { values } = setup.target;
  const sources = random.shuffled(range(values.length));
  const [{ score, description }] = search(
    setup,
    values.map((_, row) => values[sources[row]]),
  );
  return { score, description, sources: sampledRows(values.length).map((row) => sources[row]) };
}

function randomSubset({ measure, target: { values, all } }: Validation, random: Random, size: number): Trial {
  const rows = random.shuffled(range(values.length)).slice(0, size);
  const score = tallyMeasure(measure, values, all)(Int32Array.from(rows));
  return { score, members: sampledRows(values.length).filter((row) => rows.includes(row)) };
}

function randomDescription({ language, constraints, measure, target }: Validation, random: Random): Trial {
  for (let draw = 0; draw < MAX_DRAWS; draw++) {
    const description = range(1 + random.index(constraints.depth)).map(() => random.index(language.conditions.length));
    if (!description.every((added, place) => canJoin(language, description.slice(0, place), added))) continue;
    const rows = rowsOf(language, description);
    if (rows.length < constraints.minSize) continue;
    return { score: tallyMeasure(measure, target.values, target.all)(rows), description };
  }
  throw new InputError('Random conditions almost never cover enough rows. Lower the minimum coverage.');
}

/** Builds the distribution of chance results, and holds the real ones against it. */
export function* validate(
  setup: Validation,
  random: Random,
  fine: boolean,
): Trace<ValidationStep, { chance: number[]; verdicts: Verdict[] }> {
  const { method, trials, alpha } = setup;
  const place = Math.floor(alpha * (trials + 1) + 1e-9);
  if (place < 1) throw new InputError(`This significance level needs at least ${Math.ceil(1 / alpha - 1)} trials.`);
  // Random subsets have the size of the best subgroup, so they can judge no other.
  const results = search(setup).slice(0, method === 'subsets' ? 1 : undefined);
  if (results.length === 0) throw new InputError('No subgroup is large enough. Lower the minimum coverage.');
  yield { kind: 'real', id: 'real', results };

  const draw = { swap: swapped, subsets: randomSubset, conditions: randomDescription }[method];
  const chance: number[] = [];
  for (let trial = 1; trial <= trials; trial++) {
    const found = draw(setup, random.fork(trial), results[0].size);
    chance.push(found.score.quality);
    const isSlow = trial <= SLOW_TRIALS;
    if (isSlow && found.sources) yield { kind: 'shuffle', id: `shuffle.${trial}`, trial, sources: found.sources };
    const step = { kind: 'trial' as const, id: `trial.${trial}`, trial, ...found };
    if (isSlow || trial === trials || trial % Math.ceil(trials / BATCHES) === 0) yield step;
    else if (fine) yield { ...step, fine };
  }
  yield { kind: 'threshold', id: 'threshold', place, threshold: chance.toSorted(descending)[place - 1] };

  // The real data counts as one more trial, so p is never 0 (Phipson and Smyth, 2010).
  const verdicts = results.map((subgroup) => {
    const matched = chance.filter((quality) => isAtLeast(quality, subgroup.score.quality)).length;
    return { subgroup, matched, p: (matched + 1) / (trials + 1), significant: matched < place };
  });
  for (const [index, verdict] of verdicts.entries()) {
    yield { kind: 'verdict', id: `verdict.${index + 1}`, place: index + 1, ...verdict };
  }
  return { chance, verdicts };
}

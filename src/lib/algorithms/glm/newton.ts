import { max, sum } from 'd3-array';
import { gauss_jordan } from 'jstat-esm';
import { isBelow } from '#lib/math/compare.ts';
import type { Trace } from '#lib/trace/step.ts';
import { familyOf } from './families.ts';
import { eachRow, flatStart, heightOf, moved, slotsOf, terrainOf } from './likelihood.ts';
import type { Coefficients, Problem } from './likelihood.ts';
import { standardise } from './standardise.ts';

/** A place on the likelihood surface. */
export interface Iterate {
  iteration: number;
  coefficients: Coefficients;
  height: number;
}

export interface IterateStep extends Iterate {
  kind: 'iterate';
  id: string;
  from: Iterate;
  /** Less than 1 if the full step would have gone downhill, and was halved. */
  share: number;
}

export interface Fit extends Iterate {
  /** `separated`: the likelihood rises for ever in some direction, so no coefficients are best. */
  outcome: 'converged' | 'separated' | 'diverged' | 'unfinished';
  /** Columns that are constant or follow from earlier ones. Their slopes are 0. */
  collinear: number[];
}

const MAX_ITERATIONS = 60;
const MAX_HALVINGS = 60;
/** R's test of the relative change in deviance. */
const SETTLED = 1e-8;
/** A step that moves no linear predictor by more than this share of the largest is no step. */
const STILL = 1e-6;
/** An endless climb is given up once a step gains less than this. */
const NEGLIGIBLE_GAIN = 1e-3;
/** Keeps the curvature invertible where rows of probability 0 or 1 have stopped adding to it. */
const DAMPING = 1e-13;

export const iterateAt = (problem: Problem, coefficients: Coefficients, iteration = 0): Iterate => ({
  iteration,
  coefficients,
  height: heightOf(problem, coefficients),
});

/** Twice the log-likelihood's shortfall from that of a model that predicts every row exactly. */
export function devianceOf({ family, y, weights }: Problem, height: number): number {
  if (family !== 'poisson') return -2 * height;
  const { logChance } = familyOf({ family });
  return 2 * (sum(y, (count, row) => (weights?.[row] ?? 1) * logChance(count, [Math.log(count)])) - height);
}

/** The way to the top of the quadratic that has the surface's slope and curvature here. */
function newtonStep(problem: Problem, coefficients: Coefficients): Coefficients {
  const { gradient, curvature } = terrainOf(problem, coefficients);
  const damping = DAMPING * Math.max(...curvature.map((row, at) => row[at]), max(gradient, Math.abs)!, DAMPING);
  const damped = curvature.map((row, at) => row.with(at, row[at] + damping));
  // jstat solves this in a twentieth of the script that ml-matrix would take.
  const solved = gauss_jordan(
    damped,
    gradient.map((slope) => [slope]),
  );
  return slotsOf(problem).map((line) => line.map((slot) => solved[slot].at(-1)!));
}

function largestPredictor(problem: Problem, coefficients: Coefficients): number {
  let largest = 0;
  eachRow(problem, coefficients, (_, z) => {
    for (const each of z) largest = Math.max(largest, Math.abs(each));
  });
  return largest;
}

/** A change that harms no row can be repeated for ever, which proves that there is no top. */
function isEndless(problem: Problem, change: Coefficients, reach: number): boolean {
  const { harm } = familyOf(problem);
  let worst = -Infinity;
  eachRow(problem, change, (y, z) => (worst = Math.max(worst, harm(y, z))));
  return worst <= STILL * reach && !problem.penalties?.some((penalty) => penalty > 0);
}

/** Maximum likelihood by Newton's method. For one linear predictor, this is iteratively reweighted least squares. */
export function* newton(problem: Problem, start = iterateAt(problem, flatStart(problem))): Trace<IterateStep, Fit> {
  const { standard, collinear, toStandard, toRaw } = standardise(problem);
  let from = start;
  let here = toStandard(start.coefficients);
  let change = newtonStep(standard, here);
  for (;;) {
    let share = 2;
    let height = NaN;
    for (
      let tries = 0;
      tries < MAX_HALVINGS && (!Number.isFinite(height) || isBelow(height, from.height, 1));
      tries++
    ) {
      share /= 2;
      height = heightOf(standard, moved(here, change, share));
    }
    if (!Number.isFinite(height)) return { ...from, collinear, outcome: 'unfinished' };
    here = moved(here, change, share);
    const to = { iteration: from.iteration + 1, coefficients: toRaw(here), height };
    yield { kind: 'iterate', id: `iterate.${to.iteration}`, ...to, from, share };

    change = newtonStep(standard, here);
    const gain = Math.abs(height - from.height);
    const reach = largestPredictor(standard, change);
    const isStill = reach <= STILL * (1 + largestPredictor(standard, here));
    const isSettled = 2 * gain < SETTLED * (Math.abs(devianceOf(problem, height)) + 0.1);
    if (isStill && isSettled) return { ...to, collinear, outcome: 'converged' };
    if (!isStill && gain < NEGLIGIBLE_GAIN && isEndless(standard, change, reach)) {
      return { ...to, collinear, outcome: 'separated' };
    }
    if (to.iteration >= MAX_ITERATIONS) return { ...to, collinear, outcome: 'unfinished' };
    from = to;
  }
}

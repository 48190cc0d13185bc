import { greatest, range } from 'd3-array';
import { gradientAscent, withoutCollinear } from '#lib/algorithms/glm/gradient.ts';
import { penaltyOf, predictorsAt, terrainOf } from '#lib/algorithms/glm/likelihood.ts';
import { logistic, logLogistic } from '#lib/algorithms/glm/logit.ts';
import { iterateAt, newton } from '#lib/algorithms/glm/newton.ts';
import type { Fit, Iterate, IterateStep } from '#lib/algorithms/glm/newton.ts';
import { isAtLeast } from '#lib/math/compare.ts';
import { pointAt } from '#lib/math/distance.ts';
import { fitLine, lineAt } from '#lib/math/line.ts';
import { unwatched } from '#lib/trace/step.ts';
import type { Trace } from '#lib/trace/step.ts';
import { hillOf } from './hill.ts';
import type { Climb, Hill } from './hill.ts';
import type { Input } from './model.ts';

/** Rows are worked one by one only in small tables, and only at the first few places. */
const MAX_WORKED_ROWS = 60;
const MAX_WORKED_PLACES = 2;
const MAX_READ = 6;
/** A small table's hill is mapped when it is drawn. A large one's is slow, and belongs in the worker. */
const MAX_MAPPED_ON_SIGHT = 100;

interface Scored {
  z: number;
  p: number;
  /** The logarithm of the chance of the row's own class. */
  log: number;
}

type Terrain = ReturnType<typeof terrainOf>;

type Steps =
  | { kind: 'line'; id: string; intercept: number; slope: number; outside: number[]; row: number; value: number }
  | ({ kind: 'start'; id: string } & Iterate)
  | ({ kind: 'row'; id: string; fine: true; row: number } & Scored)
  | { kind: 'sum'; id: string; fine: true; logs: number[]; penalty: number; height: number }
  | { kind: 'gradient'; id: string; fine: true; ps: number[]; gradient: number[] }
  | (IterateStep & { terrain?: Terrain })
  | ({ kind: 'end'; id: string } & Fit)
  | { kind: 'read'; id: string; term: number; slope: number; ratio: number }
  | { kind: 'predict'; id: string; z: number; p: number; isPositive: boolean; right: number };

export const logOddsOf = ({ problem }: Input, line: readonly number[], row: number): number =>
  predictorsAt([line], pointAt(problem.columns, row))[0];

function straightLine({ problem: { columns, y } }: Input): Steps {
  const line = fitLine(columns[0], y);
  const values = Array.from(columns[0], (x) => lineAt(line, x));
  const outside = range(y.length).filter((row) => !isAtLeast(0.5, Math.abs(values[row] - 0.5)));
  const row = greatest(range(y.length), (each) => Math.abs(values[each] - 0.5))!;
  return {
    kind: 'line',
    id: 'line',
    intercept: lineAt(line, 0),
    slope: line.slope || 0,
    outside,
    row,
    value: values[row],
  };
}

function* working(input: Input, { iteration, coefficients, height }: Iterate): Trace<Steps, void> {
  const { problem } = input;
  if (problem.y.length > MAX_WORKED_ROWS || iteration >= MAX_WORKED_PLACES) return;
  const rows = Array.from(problem.y, (y, row) => {
    const z = logOddsOf(input, coefficients[0], row);
    return { row, z, p: logistic(z), log: logLogistic(y ? z : -z) };
  });
  for (const row of rows) yield { kind: 'row', id: `row.${iteration}.${row.row + 1}`, fine: true, ...row };
  const [logs, ps] = [rows.map(({ log }) => log), rows.map(({ p }) => p)];
  yield { kind: 'sum', id: `sum.${iteration}`, fine: true, logs, penalty: penaltyOf(problem, coefficients), height };
  const { gradient } = terrainOf(problem, coefficients);
  yield { kind: 'gradient', id: `gradient.${iteration}`, fine: true, ps, gradient };
}

export function* run(
  input: Input,
  fine: boolean,
): Trace<Steps, Climb & { hill?: Hill; unpenalised?: readonly number[] }> {
  const { problem, method, rate, limit, query, threshold } = input;
  if (input.line) yield straightLine(input);
  const best = unwatched(newton(problem));
  const start = iterateAt(problem, [withoutCollinear(input.start, best)]);
  yield { kind: 'start', id: 'start', ...start };

  const climb = method === 'newton' ? newton(problem, start) : gradientAscent(problem, start, { rate, limit, best });
  const path: Iterate[] = [start];
  let next = climb.next();
  for (; !next.done; next = climb.next()) {
    const step = next.value;
    if (fine) yield* working(input, step.from);
    // With one feature, the whole update fits in a formula.
    yield problem.columns.length === 1 ? { ...step, terrain: terrainOf(problem, step.from.coefficients) } : step;
    path.push(step);
  }
  const fit = next.value;
  yield { kind: 'end', id: 'end', ...fit };

  if (fit.outcome === 'converged') {
    const [, ...slopes] = fit.coefficients[0];
    const estimated = range(slopes.length).filter((term) => !best.collinear.includes(term));
    for (const term of estimated.slice(0, MAX_READ)) {
      yield { kind: 'read', id: `read.${term + 1}`, term, slope: slopes[term], ratio: Math.exp(slopes[term]) };
    }
    const [z] = predictorsAt(fit.coefficients, query);
    const passes = (logOdds: number) => isAtLeast(logistic(logOdds), threshold);
    const right = problem.y.filter((y, row) => Number(passes(logOddsOf(input, fit.coefficients[0], row))) === y).length;
    yield { kind: 'predict', id: 'predict', z, p: logistic(z), isPositive: passes(z), right };
  }
  const climbed = { best, fit, path };
  const free =
    input.penalty > 0 && input.drawing === 'curve' ? unwatched(newton({ ...problem, penalties: [] })) : undefined;
  return {
    ...climbed,
    hill: problem.y.length > MAX_MAPPED_ON_SIGHT ? hillOf(input, climbed) : undefined,
    unpenalised: free?.outcome === 'converged' ? free.coefficients[0] : undefined,
  };
}

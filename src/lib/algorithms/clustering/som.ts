// Kohonen's self-organising map (1982), trained one sample at a time.
import { isBelow, isTied } from '#lib/math/compare.ts';
import { pointAt, squaredDistances } from '#lib/math/distance.ts';
import type { Columns, Point } from '#lib/math/distance.ts';
import type { Trace } from '#lib/trace/step.ts';
import { squaredGridDistance } from './unit-grid.ts';
import type { UnitGrid } from './unit-grid.ts';

export type Kernel = 'gaussian' | 'bubble';

export interface Training {
  grid: UnitGrid;
  /** The row to present at each turn. */
  order: readonly number[];
  kernel: Kernel;
  /** The learning rate and the radius at the first turn. */
  rate: number;
  radius: number;
  decay: boolean;
}

/** Where training stands. `weights[feature][unit]`, and `turn` counts samples from 1. */
interface Turn {
  id: string;
  turn: number;
  rate: number;
  radius: number;
  weights: Columns;
}

/** One sample, watched closely. */
type Watched = Turn & { fine?: true; row: number; best: number };

export type SomStep =
  | (Watched & { kind: 'sample' })
  | (Watched & { kind: 'match'; square: number; tied: boolean })
  | (Watched & { kind: 'neighbourhood'; pulls: Float64Array })
  | (Watched & { kind: 'update'; pulls: Float64Array; before: Columns })
  /** The last `count` samples, and their mean distance to their best units. */
  | (Turn & { kind: 'train'; count: number; error: number });

/** By the last turn the rate has fallen to this share of its start, and the radius to this many grid steps. */
const LAST_RATE_SHARE = 0.3;
const LAST_RADIUS = 0.5;
/** A run of no more samples than this shows every one as phases. */
const MAX_ALL_WATCHED = 8;

/** Gives each unit's squared distance to a point, in a list that the next call reuses. */
function measurer(weights: Columns): (point: Point) => Float64Array {
  const squares = new Float64Array(weights[0].length);
  const units = Int32Array.from(squares.keys());
  return (point) => {
    squaredDistances(weights, point, units, squares);
    return squares;
  };
}

/** The unit with the least squared distance; the first of any that tie. */
export function bestUnit(squares: Float64Array) {
  let unit = -1;
  let square = Infinity;
  let bound = Infinity;
  let tied = false;
  for (let other = 0; other < squares.length; other++) {
    const next = squares[other];
    // Most units are clearly further, and are spared the test for a tie.
    if (next > bound) continue;
    if (isTied(next, square)) tied = true;
    else if (next < square) {
      unit = other;
      square = next;
      bound = next * 1.001;
      tied = false;
    }
  }
  return { unit, square, tied };
}

function gaussian(z: number): number {
  return Math.exp(-0.5 * (z * z));
}

/** Fills `pulls` with how strongly each unit follows the best one, which depends on their distance on the grid. */
function spreadPull(pulls: Float64Array, grid: UnitGrid, best: number, kernel: Kernel, radius: number): void {
  if (kernel === 'bubble' || radius === 0) {
    pulls.forEach((_, unit) => (pulls[unit] = isBelow(radius * radius, squaredGridDistance(grid, unit, best)) ? 0 : 1));
    return;
  }
  // A Gaussian is the product of one across and one down, which saves an exponential for each unit.
  const { places, across, down } = grid;
  const [x, y] = places[best];
  // Rows repeat the first one or two across. Those are filled first, and are scaled last.
  const distinctRows = grid.tiling === 'square' ? 1 : Math.min(2, down);
  for (let unit = 0; unit < distinctRows * across; unit++) pulls[unit] = gaussian((places[unit][0] - x) / radius);
  for (let row = down - 1; row >= 0; row--) {
    const factor = gaussian((places[row * across][1] - y) / radius);
    const like = (row % distinctRows) * across;
    for (let column = 0; column < across; column++) pulls[row * across + column] = factor * pulls[like + column];
  }
}

/** Two features at a time, which halves the passes. An odd one out is paired with itself, and is written twice. */
function moveTowards(weights: Columns, point: Point, rate: number, pulls: Float64Array): void {
  for (let feature = 0; feature < weights.length; feature += 2) {
    const partner = Math.min(feature + 1, weights.length - 1);
    const xs = weights[feature];
    const ys = weights[partner];
    const towardsX = point[feature];
    const towardsY = point[partner];
    for (let unit = 0; unit < pulls.length; unit++) {
      const share = rate * pulls[unit];
      const x = xs[unit];
      const y = ys[unit];
      xs[unit] = x + share * (towardsX - x);
      ys[unit] = y + share * (towardsY - y);
    }
  }
}

/** Reports come often at first, when one sample changes much, and then at even intervals. */
const nextReport = (turn: number, turns: number) =>
  Math.min(turns, turn + Math.min(Math.max(4, turn), Math.ceil(turns / 20)));

export function* som(data: Columns, start: Columns, training: Training, fine: boolean): Trace<SomStep, Columns> {
  const { grid, order, kernel, decay } = training;
  const copy = (columns: Columns) => columns.map((column) => column.slice());
  const weights = copy(start);
  const pulls = new Float64Array(grid.places.length);
  const measure = measurer(weights);
  const points = new Array<Point | undefined>(data[0].length);
  const watchAll = order.length <= MAX_ALL_WATCHED;
  const lastRadiusShare = Math.min(1, LAST_RADIUS / training.radius);
  let [reported, distances] = [1, 0];

  for (let turn = 1; turn <= order.length; turn++) {
    const progress = decay ? (turn - 1) / Math.max(1, order.length - 1) : 0;
    const rate = training.rate * LAST_RATE_SHARE ** progress;
    const radius = training.radius * lastRadiusShare ** progress;
    const row = order[turn - 1];
    const point = (points[row] ??= pointAt(data, row));
    const isPhase = watchAll || turn === 1;
    const before = isPhase || (fine && turn === reported + 1) ? copy(weights) : undefined;

    const { unit: best, square, tied } = bestUnit(measure(point));
    spreadPull(pulls, grid, best, kernel, radius);
    moveTowards(weights, point, rate, pulls);

    if (before) {
      const facts = { turn, rate, radius, row, best, weights: before, ...(!isPhase && { fine: true as const }) };
      const spread = { pulls: pulls.slice(), ...facts };
      yield { kind: 'sample', id: `sample.${turn}`, ...facts };
      yield { kind: 'match', id: `match.${turn}`, square, tied, ...facts };
      yield { kind: 'neighbourhood', id: `neighbourhood.${turn}`, ...spread };
      yield { kind: 'update', id: `update.${turn}`, ...spread, before, weights: copy(weights) };
    }
    if (isPhase) continue;
    distances += Math.sqrt(square);
    if (turn === nextReport(reported, order.length)) {
      const count = turn - reported;
      const error = distances / count;
      yield { kind: 'train', id: `train.${turn}`, turn, rate, radius, weights: copy(weights), count, error };
      [reported, distances] = [turn, 0];
    }
  }
  return weights;
}

/** Where each row lands on a trained map, and the two usual measures of the map. */
export function mapRows(data: Columns, weights: Columns, grid: UnitGrid) {
  const measure = measurer(weights);
  let [distances, torn] = [0, 0];
  const units = Array.from(data[0], (_, row) => {
    const squares = measure(pointAt(data, row));
    const { unit, square } = bestUnit(squares);
    squares[unit] = Infinity;
    const second = bestUnit(squares).unit;
    distances += Math.sqrt(square);
    // Units that share only a corner of a square count as adjacent.
    if (isBelow(2, squaredGridDistance(grid, unit, second))) torn++;
    return unit;
  });
  return { units, distances, quantisationError: distances / units.length, torn };
}

// Sequential minimal optimisation (Platt, 1998), with the choice of pair of Fan, Chen and Lin (2005).
import { mean } from 'd3-array';
import type { Trace } from '#lib/trace/step.ts';
import { machineOf, signOf, similarity } from './machine.ts';
import type { Machine, Problem } from './machine.ts';

interface Pair {
  move: number;
  /** The row whose score will be raised, and the row whose score will be lowered. */
  rows: [low: number, high: number];
  /** Each one's score minus its class, ±1. */
  errors: [number, number];
  /** Their squared distance in the kernel's space. */
  distance: number;
}

export type SmoStep =
  | ({ kind: 'pair'; id: string; fine: true } & Pair)
  /** `amount` is what both αs change by. It is `capped` if one of them met 0 or C first. */
  | ({ kind: 'move'; id: string; amount: number; capped: boolean; machine: Machine } & Pair)
  | { kind: 'moves'; id: string; move: number; count: number; machine: Machine }
  | { kind: 'stop'; id: string; moves: number; converged: boolean; machine: Machine };

const TOLERANCE = 1e-7;
const MAX_MOVES = 5_000_000;
/** A run this long is shuffling a few rows' αs, so from here it looks at the rest only now and then (Joachims, 1999). */
const SHRINK_FROM = 2 ** 15;
const SHRINK_EVERY = 2 ** 10;
/** The most rows that a run may look at, over all its moves. */
const MAX_LOOKS = 3e8;
/** Later moves are small and many, so they are reported in batches that double. */
const SINGLE_MOVES = 16;
/** Stands in for the distance between rows that coincide. */
const TINY = 1e-300;

export function* smo(problem: Problem, fine: boolean): Trace<SmoStep, Machine> {
  const { points, cost } = problem;
  const size = points.length;
  const signs = Int8Array.from(points, (_, row) => signOf(problem, row));
  const own = Float64Array.from(points, (point) => similarity(problem, point, point));
  const cache: Float64Array[] = [];
  const kernelRow = (row: number) =>
    (cache[row] ??= new Float64Array(size).map((_, other) => similarity(problem, points[row], points[other])));

  const alphas = new Float64Array(size);
  const sums = new Float64Array(size);
  /** How far a row's α can go in the direction that raises (1) or lowers (-1) its score. */
  const room = (row: number, way: number) => (signs[row] === way ? cost - alphas[row] : alphas[row]);
  const isFree = (row: number) => alphas[row] > 0 && alphas[row] < cost;
  /** The bias that would put a row exactly on its edge of the margin. */
  const wanted = (row: number) => signs[row] - sums[row];

  const everyRow = Int32Array.from(points.keys());
  /** The rows whose sums are kept up to date, and the state at which the others' last were. */
  let active = everyRow;
  let settled = { alphas, sums };

  function catchUp() {
    if (active === everyRow) return;
    sums.set(settled.sums);
    for (const row of active) {
      const change = signs[row] * (alphas[row] - settled.alphas[row]);
      if (change === 0) continue;
      const toRow = kernelRow(row);
      for (let other = 0; other < size; other++) sums[other] += change * toRow[other];
    }
    active = everyRow;
  }

  /** Sets aside each row that no other row could now pair with. */
  function shrink() {
    let [highest, lowest] = [-Infinity, Infinity];
    for (let row = 0; row < size; row++) {
      if (room(row, 1) > 0) highest = Math.max(highest, wanted(row));
      if (room(row, -1) > 0) lowest = Math.min(lowest, wanted(row));
    }
    // If none can pair, the highest stays for `choosePair` to find that out.
    lowest = Math.min(lowest, highest);
    settled = { alphas: alphas.slice(), sums: sums.slice() };
    active = everyRow.filter(
      (row) => (room(row, 1) > 0 && wanted(row) >= lowest) || (room(row, -1) > 0 && wanted(row) <= highest),
    );
  }

  /** The row that is scored furthest too low, and the partner with which the dual objective gains most. */
  function choosePair() {
    let low = -1;
    for (let i = 0; i < active.length; i++) {
      if (room(active[i], 1) > 0 && (low < 0 || wanted(active[i]) > wanted(low))) low = active[i];
    }
    const toLow = kernelRow(low);
    let [high, distance, best, widestGap] = [-1, 0, 0, -Infinity];
    for (let i = 0; i < active.length; i++) {
      const row = active[i];
      if (room(row, -1) === 0) continue;
      const gap = wanted(low) - wanted(row);
      const squared = Math.max(TINY, own[low] + own[row] - 2 * toLow[row]);
      widestGap = Math.max(widestGap, gap);
      if (gap > TOLERANCE && gap ** 2 / squared > best) [high, distance, best] = [row, squared, gap ** 2 / squared];
    }
    return { low, high, distance, widestGap };
  }

  function shift(row: number, way: number, amount: number) {
    // Landing exactly on a bound keeps rounding from leaving a support vector with an α of 1e-17.
    const isAtBound = amount >= room(row, way) * (1 - 1e-12);
    alphas[row] = isAtBound ? (signs[row] === way ? cost : 0) : alphas[row] + way * signs[row] * amount;
    const toRow = kernelRow(row);
    for (let i = 0; i < active.length; i++) sums[active[i]] += way * amount * toRow[active[i]];
  }

  let bias = 0;
  for (let move = 1, reported = 0, looks = 0; ; move++) {
    looks += active.length;
    const isSpent = move > MAX_MOVES || looks > MAX_LOOKS;
    let chosen = choosePair();
    // Only all the rows together can say that it is over.
    if (chosen.high < 0 || isSpent) {
      catchUp();
      chosen = choosePair();
    }
    const { low, high, distance, widestGap } = chosen;
    if (high < 0 || isSpent) {
      // With no row on an edge, any bias in a range is as good: take its middle.
      bias = mean([...alphas.keys()].filter(isFree), wanted) ?? wanted(low) - widestGap / 2;
      const machine = machineOf(problem, alphas, sums, bias);
      yield { kind: 'stop', id: 'stop', moves: move - 1, converged: high < 0, machine };
      return machine;
    }

    const pair: Pair = { move, rows: [low, high], errors: [bias - wanted(low), bias - wanted(high)], distance };
    if (fine && move <= SINGLE_MOVES) yield { kind: 'pair', id: `pair.${move}`, fine: true, ...pair };

    const ideal = (wanted(low) - wanted(high)) / distance;
    const amount = Math.min(ideal, room(low, 1), room(high, -1));
    shift(low, 1, amount);
    shift(high, -1, amount);
    const onEdge = pair.rows.find(isFree);
    bias = onEdge === undefined ? (wanted(low) + wanted(high)) / 2 : wanted(onEdge);

    if (move >= SHRINK_FROM && move % SHRINK_EVERY === 0) {
      catchUp();
      shrink();
    }

    if (move > SINGLE_MOVES && move < 2 * reported) continue;
    const [id, machine] = [`move.${move}`, machineOf(problem, alphas, sums, bias)];
    yield move <= SINGLE_MOVES
      ? { kind: 'move', id, ...pair, amount, capped: amount < ideal, machine }
      : { kind: 'moves', id, move, count: move - reported, machine };
    reported = move;
  }
}

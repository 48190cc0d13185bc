import { extent, range } from 'd3-array';
import type { Split } from '#lib/algorithms/selection/filters.ts';
import type { Box } from '#lib/marks/canvas.ts';
import { planeOf } from '#lib/marks/plane.ts';
import type { Domain, Scale } from '#lib/marks/plane.ts';
import { keyOf, without } from '#lib/math/itemsets.ts';
import type { Itemset } from '#lib/math/itemsets.ts';
import type { FrameOf } from '#lib/simulation/contract.ts';
import type { SelectionModel } from './model.ts';

export type SelectionFrame = FrameOf<SelectionModel>;

export const featureLink = (feature: number): string => `feature:${feature}`;

export const classTotals = ({ classes: { levels, codes } }: SelectionFrame['input']): number[] =>
  levels.map((_, index) => codes.filter((code) => code === index).length);

/** The one feature in which two neighbouring subsets differ. */
export const changedFeature = (a: Itemset, b: Itemset): number => [...without(a, b), ...without(b, a)][0];

/** The features that a filter has put in order so far, best first. */
export function placedAt(frame: SelectionFrame): number[] {
  const tested = new Set(frame.all('node').map(({ split }) => split.feature));
  return frame.latest('rank', 'select')?.order ?? frame.latest('round')?.taken ?? [...tested];
}

/** The subsets through which the method has passed, up to the one at which it stands. */
export function pathAt(frame: SelectionFrame): Itemset[] {
  const begin = frame.latest('begin');
  if (begin) return [begin, ...frame.all('move')].map(({ trial }) => trial.subset);
  const { method, keep } = frame.input;
  if (method === 'backward') return [];
  const placed = frame.step.kind === 'rank' ? [] : placedAt(frame).slice(0, method === 'tree' ? undefined : keep);
  return range(placed.length + 1).map((size) => placed.slice(0, size).sort((a, b) => a - b));
}

/** How many rows the learner got right with each subset so far, by the subset's key. */
export function scoresOfSubsets(frame: SelectionFrame): Map<string, number> {
  const trials = [
    ...(['begin', 'try', 'verdict', 'own'] as const).flatMap((kind) => frame.all(kind).map(({ trial }) => trial)),
    ...frame.all('verdict').map(({ all }) => all),
  ];
  return new Map(trials.map(({ subset, right }) => [keyOf(subset), right]));
}

/** A filter's scores. A feature that was taken out keeps the one with which it won its place. */
export function scoresAt(frame: SelectionFrame): (number | undefined)[] {
  const latest = frame.latest('gain', 'visit', 'node', 'round', 'rank')?.scores ?? [];
  const won = (feature: number) => frame.all('round').find((round) => round.feature === feature)?.scores[feature];
  const unused = frame.step.kind === 'select' ? 0 : undefined;
  return frame.input.features.map((_, feature) => latest[feature] ?? won(feature) ?? unused);
}

/** The cuts on which those scores rest. */
export function splitsAt(frame: SelectionFrame): Split[] {
  if (frame.step.kind === 'round') return frame.step.splits;
  return [...frame.all('gain'), ...frame.all('node')].flatMap(({ split }) => split ?? []);
}

/** A feature's range across a box. */
export const scaleFor = (values: Float64Array, box: Box): Scale => planeOf(box, extent(values) as Domain, [0, 1]).x;

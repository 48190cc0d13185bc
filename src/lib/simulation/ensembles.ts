import { median } from 'd3-array';
import type { Sheet } from '#lib/algorithms/ensembles/tree-map.ts';
import type { Vote } from '#lib/algorithms/ensembles/vote.ts';
import type { Test } from '#lib/algorithms/trees/tree.ts';
import type { Needs } from '#lib/data/needs.ts';
import { numericFeaturesOf, plottedFeatures, targetOf } from '#lib/data/table.ts';
import type { Column, Table } from '#lib/data/table.ts';
import type { DataPlane } from '#lib/marks/plane.ts';
import { fitText } from '#lib/marks/text.ts';
import { typicalPoint } from '#lib/marks/typical-point.ts';
import type { Point } from '#lib/math/distance.ts';
import { CLASS_COLOURS } from '#lib/narration/emphasis.ts';
import { className } from '#lib/narration/impurity.ts';
import { branchName } from '#lib/narration/tree.ts';
import { say, strong } from '#lib/narration/words.ts';
import type { Words } from '#lib/narration/words.ts';
import { points, refuse } from './fields.ts';
import type { Slip } from './question.ts';

const MAX_NAME_WIDTH = 130;

export const ENSEMBLE_NEEDS: Needs = {
  features: 'numeric',
  target: 'class',
  maxFeatures: 30,
  minRows: 2,
  maxRows: 2000,
  maxClasses: CLASS_COLOURS,
};

export const memberKey = (member: number): string => `member:${member}`;

export const shortName = (name: string): string => fitText(name, MAX_NAME_WIDTH);

/** "light ≤ 7.5". A long name is cut short, but never the threshold. */
export const cutName = (columns: readonly Column[], test: Test): string =>
  `${shortName(columns[test.feature].name)} ${branchName(columns, test, 0)}`;

export const queryField = (at: Point) =>
  points({ label: 'The new instance, on the plot’s axes', default: [at], placeholder: at.join(', ') });

/**
 * The given values for the plotted features, or their medians. On a map of classes the other features are typical of
 * that spot, as they are in `sheetOver`; along a curve they stay at their medians.
 */
export function queryIn(table: Table, given: readonly Point[]): Point {
  if (given.length > 1 || given[0]?.length > 2) refuse('Give the new instance one number for each axis of the plot.');
  const plotted = plottedFeatures(table);
  const point = numericFeaturesOf(table).map(
    ({ values }, feature) => given[0]?.[plotted.indexOf(feature)] ?? median(values)!,
  );
  const [x, y = x] = plottedPart(table, point);
  return targetOf(table)?.type === 'numeric' ? point : typicalPoint(table)(x, y);
}

/** What `queryIn` takes back. */
export const plottedPart = (table: Table, point: Point): Point =>
  plottedFeatures(table).flatMap((feature) => (feature === undefined ? [] : point[feature]));

/** A grid over a plane, with cells about `cell` units wide. Features that are not plotted follow those that are. */
export function sheetOver({ box, x, y }: DataPlane, table: Table, cell: number): Sheet {
  const [columns, lines] = [Math.round(box.width / cell), Math.round(box.height / cell)];
  const typical = typicalPoint(table);
  const middleOf = (column: number, line: number) =>
    typical(
      x.invert(box.x + ((column + 0.5) * box.width) / columns),
      y.invert(box.y + ((line + 0.5) * box.height) / lines),
    );
  const first = middleOf(0, 0);
  const stepTo = (next: Point) => next.map((value, feature) => value - first[feature]);
  return { columns, lines, first, across: stepTo(middleOf(1, 0)), down: stepTo(middleOf(0, 1)) };
}

export const newInstance = ({ noun }: Table): Words => strong(`the new ${noun[0]}`, { link: 'new' });

export const answerName = (levels: readonly string[], code: number): Words => className(levels.map(shortName), code);

/** "good wins with 7 votes", or how a tie is settled. */
export const outcomeOf = ({ totals, winners: [winner, tied] }: Vote, levels: readonly string[]): Words =>
  tied === undefined
    ? say`${answerName(levels, winner)} wins with ${totals[winner]}`
    : say`a tie at ${totals[winner]} goes to the first class, ${answerName(levels, winner)}`;

/** A number with the slips that do not land near it. */
export const numberWith = (value: number, slips: Slip<number>[]) => ({
  type: 'number' as const,
  value,
  slips: slips.filter((slip) => Math.abs(slip.value - value) > 0.02),
});

import type { Tree, TreeNode } from '#lib/algorithms/trees/tree.ts';
import { clamp } from '#lib/math/compare.ts';
import type { Point } from '#lib/math/distance.ts';

/** A flat grid of queries, at any slant to the features: its first cell, and what a step across or down adds. */
export interface Sheet {
  columns: number;
  lines: number;
  first: Point;
  across: Point;
  down: Point;
}

/** Stands in a cell whose node is still to be decided. */
export const UNDECIDED = 255;

export const queryAt = ({ first, across, down }: Sheet, column: number, line: number): Point =>
  first.map((value, feature) => value + column * across[feature] + line * down[feature]);

type Visit = (answer: number, left: number, right: number, top: number, bottom: number) => void;

/** The first place at which a value that changes by `slope` is on the other side of a threshold, `gap` above it. */
const crossing = (gap: number, slope: number) => (slope > 0 ? Math.floor(gap / slope) + 1 : Math.ceil(gap / slope));

/** Cuts a sheet into blocks that each reach one leaf of a tree of thresholds, or a node past `decided`. */
function eachBlock({ nodes }: Tree, sheet: Sheet, visit: Visit, decided = Infinity): void {
  const { first, across, down } = sheet;

  function cut(node: TreeNode, left: number, right: number, top: number, bottom: number): void {
    if (left === right || top === bottom) return;
    const { test, children } = node;
    if (node.index > decided) return visit(UNDECIDED, left, right, top, bottom);
    if (!test || !('threshold' in test)) return visit(node.prediction, left, right, top, bottom);
    const gap = test.threshold - first[test.feature];
    const dx = across[test.feature];
    const dy = down[test.feature];
    if (dx === 0 && dy === 0) return cut(children[+(gap < 0)], left, right, top, bottom);
    if (dx === 0) {
      const line = clamp(crossing(gap, dy), top, bottom);
      cut(children[+(dy < 0)], left, right, top, line);
      return cut(children[+(dy > 0)], left, right, line, bottom);
    }
    // A slanting cut crosses each line somewhere else.
    const height = dy === 0 ? bottom - top : 1;
    for (let line = top; line < bottom; line += height) {
      const column = clamp(crossing(gap - line * dy, dx), left, right);
      cut(children[+(dx < 0)], left, column, line, line + height);
      cut(children[+(dx > 0)], column, right, line, line + height);
    }
  }

  cut(nodes[0], 0, sheet.columns, 0, sheet.lines);
}

/** The class that a tree gives to every cell, line by line, as far as node `decided`. */
export function treeMap(tree: Tree, sheet: Sheet, decided?: number) {
  const { columns, lines } = sheet;
  const cells = new Uint8Array(columns * lines);
  const paint: Visit = (answer, left, right, top, bottom) => {
    for (let line = top; line < bottom; line++) cells.fill(answer, line * columns + left, line * columns + right);
  };
  eachBlock(tree, sheet, paint, decided);
  return { columns, cells };
}

/**
 * Every cell's votes, class by class. A block only marks its corners, and running sums then fill all blocks at once,
 * so a further tree costs as much as it has leaves, however fine the sheet.
 */
export function treeVotes(trees: readonly Tree[], sheet: Sheet, classCount: number): Float64Array {
  const { columns, lines } = sheet;
  const stride = columns * classCount;
  const totals = new Float64Array(lines * stride);
  function mark(answer: number, column: number, line: number, change: number): void {
    if (column < columns && line < lines) totals[line * stride + column * classCount + answer] += change;
  }
  const markCorners: Visit = (answer, left, right, top, bottom) => {
    mark(answer, left, top, 1);
    mark(answer, right, top, -1);
    mark(answer, left, bottom, -1);
    mark(answer, right, bottom, 1);
  };
  for (const tree of trees) eachBlock(tree, sheet, markCorners);
  for (let start = 0; start < totals.length; start += stride) {
    for (let at = start + classCount; at < start + stride; at++) totals[at] += totals[at - classCount];
  }
  for (let at = stride; at < totals.length; at++) totals[at] += totals[at - stride];
  return totals;
}

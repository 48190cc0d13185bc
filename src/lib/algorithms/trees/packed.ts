import type { Tree, TreeNode } from './tree.ts';

/**
 * A finished tree of thresholds, as one list of numbers. A forest keeps its trees like this: as objects, their nodes
 * take the garbage collector nearly as long to keep as they took to grow, and are slow to send from a worker.
 */
export interface PackedTree {
  numbers: Float64Array;
  /** How many numbers each node has. */
  stride: number;
  rows: Int32Array;
}

/** Where a node's fields lie. A leaf's feature is -1. A first child is the next node, as growth is depth first. */
const FEATURE = 0;
const THRESHOLD = 1;
const SECOND = 2;
const PREDICTION = 3;
const PARENT = 4;
const START = 5;
const END = 6;
const SIZE = 7;
const IMPURITY = 8;
const TALLY = 9;

export function pack({ nodes, rows }: Tree): PackedTree {
  const stride = TALLY + nodes[0].tally.length;
  const numbers = new Float64Array(nodes.length * stride);
  for (let index = 0; index < nodes.length; index++) {
    const { test, children, prediction, parent, start, end, size, impurity, tally } = nodes[index];
    const at = index * stride;
    numbers[at + FEATURE] = -1;
    if (test && 'threshold' in test) {
      numbers[at + FEATURE] = test.feature;
      numbers[at + THRESHOLD] = test.threshold;
      numbers[at + SECOND] = children[1].index;
    }
    numbers[at + PREDICTION] = prediction;
    numbers[at + PARENT] = parent;
    numbers[at + START] = start;
    numbers[at + END] = end;
    numbers[at + SIZE] = size;
    numbers[at + IMPURITY] = impurity;
    for (let place = 0; place < tally.length; place++) numbers[at + TALLY + place] = tally[place];
  }
  return { numbers, stride, rows };
}

export function unpack({ numbers, stride, rows }: PackedTree): Tree {
  const nodes: TreeNode[] = [];
  for (let at = 0; at < numbers.length; at += stride) {
    const [feature, parent] = [numbers[at + FEATURE] | 0, numbers[at + PARENT] | 0];
    const node: TreeNode = {
      tally: [...numbers.subarray(at + TALLY, at + stride)],
      size: numbers[at + SIZE],
      impurity: numbers[at + IMPURITY],
      prediction: numbers[at + PREDICTION],
      index: nodes.length,
      parent,
      depth: parent < 0 ? 0 : nodes[parent].depth + 1,
      start: numbers[at + START] | 0,
      end: numbers[at + END] | 0,
      test: feature < 0 ? undefined : { feature, threshold: numbers[at + THRESHOLD] },
      children: [],
    };
    nodes.push(node);
    if (parent >= 0) nodes[parent].children.push(node);
  }
  return { nodes, rows };
}

/** Moves the rows that pass a test to the front of their stretch, without a branch, and returns where they end. */
function gather(rows: Int32Array, start: number, end: number, values: Float64Array, threshold: number): number {
  let middle = start;
  for (let i = start; i < end; i++) {
    const row = rows[i];
    rows[i] = rows[middle];
    rows[middle] = row;
    middle += +(values[row] <= threshold);
  }
  return middle;
}

/** Tells the class that a classification tree gives to each of `rows`, which go down it together and are reordered. */
export function sendDown(
  { numbers, stride }: PackedTree,
  columns: readonly Float64Array[],
  rows: Int32Array,
  tell: (row: number, answer: number) => void,
): void {
  const waiting = [0, 0, rows.length];
  while (waiting.length > 0) {
    let end = waiting.pop()!;
    const start = waiting.pop()!;
    let at = waiting.pop()!;
    for (; start < end && numbers[at + FEATURE] >= 0; at += stride) {
      const middle = gather(rows, start, end, columns[numbers[at + FEATURE] | 0], numbers[at + THRESHOLD]);
      if (middle < end) waiting.push((numbers[at + SECOND] | 0) * stride, middle, end);
      end = middle;
    }
    for (let i = start; i < end; i++) tell(rows[i], numbers[at + PREDICTION] | 0);
  }
}

export function predictPacked(tree: PackedTree, columns: readonly Float64Array[], row: number): number {
  let answer = 0;
  sendDown(tree, columns, Int32Array.of(row), (_, told) => (answer = told));
  return answer;
}

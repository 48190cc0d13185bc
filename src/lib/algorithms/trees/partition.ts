import type { Column } from '#lib/data/table.ts';
import { sortedRows } from './sort.ts';
import { branchFor, valuesOf } from './tree.ts';
import type { Test } from './tree.ts';

/** Columns with their rows in order of value. Sort once, and grow any number of trees. */
export interface Features {
  columns: readonly Column[];
  /** Nothing for a nominal column. */
  sorted: (Int32Array | undefined)[];
}

function everyRow(count: number): Int32Array {
  const rows = new Int32Array(count);
  for (let row = 0; row < count; row++) rows[row] = row;
  return rows;
}

export const presort = (columns: readonly Column[]): Features => ({
  columns,
  sorted: columns.map((column) =>
    column.type === 'numeric' ? sortedRows(column.values, everyRow(column.values.length)) : undefined,
  ),
});

/** Here and in `#sift`, a row is always written and only sometimes kept, since a branch on it would be mispredicted. */
function withWeight(rows: Int32Array, isKept: Int32Array, spare: Int32Array): Int32Array {
  let count = 0;
  for (let i = 0; i < rows.length; i++) {
    const row = rows[i];
    spare[count] = row;
    count += isKept[row];
  }
  return spare.slice(0, count);
}

/** The rows of a growing tree. A node owns the same stretch of every list, and the sorted lists stay sorted in it. */
export class Partition {
  readonly rows: Int32Array;
  readonly sorted: Features['sorted'];
  /** Each feature's numbers or level codes. */
  readonly values: (Float64Array | Int32Array)[];
  readonly #lists: Int32Array[];
  readonly #branchOfRow: Int32Array;
  /** All 0 between divisions. */
  readonly #isAside: Uint8Array;
  readonly #spare: Int32Array;

  /** Rows of weight 0 are left out. */
  constructor({ columns, sorted }: Features, weights: Float64Array, keepsRowOrder: boolean) {
    const isKept = new Int32Array(weights.length);
    for (let row = 0; row < weights.length; row++) isKept[row] = +(weights[row] > 0);
    const spare = (this.#spare = new Int32Array(weights.length));
    this.sorted = sorted.map((rows) => rows && withWeight(rows, isKept, spare));
    this.#lists = this.sorted.filter((rows) => rows !== undefined);
    if (keepsRowOrder || this.#lists.length === 0)
      this.#lists.unshift(withWeight(everyRow(weights.length), isKept, spare));
    [this.rows] = this.#lists;
    this.values = columns.map(valuesOf);
    // Its contents no longer matter, as a division writes each row's branch before it reads any.
    this.#branchOfRow = isKept;
    this.#isAside = new Uint8Array(weights.length);
  }

  /** Regroups a stretch by branch. Branch b then runs from the b-th returned edge to the next. */
  divide(start: number, end: number, test: Test, branchCount: number): number[] {
    if ('threshold' in test) return [start, this.#halve(start, end, test.feature, test.threshold), end];
    const values = this.values[test.feature];
    const edges = new Array<number>(branchCount + 1).fill(0);
    for (let i = start; i < end; i++) {
      const branch = branchFor(test, values[this.rows[i]]);
      this.#branchOfRow[this.rows[i]] = branch;
      edges[branch + 1]++;
    }
    edges[0] = start;
    for (let branch = 0; branch < branchCount; branch++) edges[branch + 1] += edges[branch];
    for (const rows of this.#lists) this.#regroup(rows, start, end, edges);
    return edges;
  }

  /** The tested feature's own list is in the right order already. Only the rows of its shorter side are set aside. */
  #halve(start: number, end: number, feature: number, threshold: number): number {
    const values = this.values[feature];
    const own = this.sorted[feature]!;
    let middle = start;
    for (let high = end; middle < high;) {
      const probe = (middle + high) >> 1;
      if (values[own[probe]] <= threshold) middle = probe + 1;
      else high = probe;
    }
    const isLowShorter = middle - start < end - middle;
    const from = isLowShorter ? start : middle;
    const to = isLowShorter ? middle : end;
    const isAside = this.#isAside;
    for (let i = from; i < to; i++) isAside[own[i]] = 1;
    const lists = this.#lists;
    for (let list = 0; list < lists.length; list++) {
      if (lists[list] === own) continue;
      if (isLowShorter) this.#sift(lists[list], end - 1, start - 1, -1);
      else this.#sift(lists[list], start, end, 1);
    }
    for (let i = from; i < to; i++) isAside[own[i]] = 0;
    return middle;
  }

  /** Walks from `first` to just short of `stop`, and moves the rows that are set aside to that end. */
  #sift(rows: Int32Array, first: number, stop: number, step: 1 | -1): void {
    const spare = this.#spare;
    const isAside = this.#isAside;
    let kept = first;
    let moved = 0;
    for (let i = first; i !== stop; i += step) {
      const row = rows[i];
      const aside = isAside[row];
      rows[kept] = row;
      spare[moved] = row;
      kept += step & (aside - 1);
      moved += aside;
    }
    for (let i = 0; i < moved; i++, kept += step) rows[kept] = spare[i];
  }

  #regroup(rows: Int32Array, start: number, end: number, edges: number[]): void {
    const spare = this.#spare;
    const branchOfRow = this.#branchOfRow;
    const next = edges.slice();
    for (let i = start; i < end; i++) spare[next[branchOfRow[rows[i]]]++] = rows[i];
    for (let i = start; i < end; i++) rows[i] = spare[i];
  }
}

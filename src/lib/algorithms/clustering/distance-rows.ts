import { bisector } from 'd3-array';
import { distances, pointAt } from '#lib/math/distance.ts';
import type { Space } from '#lib/math/distance.ts';

/** Closes the gap that one member leaves in a list. */
export function without(list: Int32Array, member: number): Int32Array {
  const place = list.indexOf(member);
  return list.copyWithin(place, place + 1).subarray(0, -1);
}

/** Copies from `sources` to `targets`, from a place in those lists on. Four reads at once wait for memory together. */
function gather(from: Float64Array, sources: number[], into: Float64Array, targets: number[], first: number): void {
  let place = first;
  for (; place + 4 <= sources.length; place += 4) {
    const a = from[sources[place]];
    const b = from[sources[place + 1]];
    const c = from[sources[place + 2]];
    const d = from[sources[place + 3]];
    into[targets[place]] = a;
    into[targets[place + 1]] = b;
    into[targets[place + 2]] = c;
    into[targets[place + 3]] = d;
  }
  for (; place < sources.length; place++) into[targets[place]] = from[sources[place]];
}

/**
 * Each cluster's distances to all others, by their first points. Going down a column of a large matrix misses the cache
 * at every cell, so a point has no row until it is asked for one, and a row learns of merges only when it is read.
 */
export class DistanceRows {
  /** Rows are used again, so most of this is never touched and takes no memory. */
  readonly #cells: Float64Array;
  readonly #freeStarts: number[];
  /** By cluster: where its row starts, or -1, and how many merges there had been when it was made and last read. */
  readonly #starts: Int32Array;
  readonly #made: Int32Array;
  readonly #read: Int32Array;
  #merges = 0;
  /** The clusters that have a row, oldest first, and where their rows start. */
  readonly #owners: number[] = [];
  readonly #ownersStarts: number[] = [];
  readonly #byAge = bisector((cluster: number) => this.#made[cluster]);
  /** The points that have none. */
  #rowless: Int32Array;
  readonly #space: Space;

  constructor(space: Space) {
    const { length } = space.columns[0];
    this.#cells = new Float64Array(length * length);
    this.#freeStarts = Array.from({ length }, (_, place) => (length - 1 - place) * length);
    this.#starts = new Int32Array(length).fill(-1);
    this.#made = new Int32Array(length);
    this.#read = new Int32Array(length);
    this.#rowless = this.#starts.map((_, point) => point);
    this.#space = space;
  }

  /** Its own cell, and those of clusters that have gone, mean nothing. */
  from(cluster: number): Float64Array {
    if (this.#starts[cluster] < 0) this.#addRow(cluster);
    else this.#copyColumn(cluster, this.#byAge.right(this.#owners, this.#read[cluster]));
    return this.#rowOf(cluster);
  }

  /** The caller has read both rows, and has rewritten that of `kept`. */
  merged(kept: number, gone: number): void {
    for (const cluster of [kept, gone]) {
      const place = this.#owners.indexOf(cluster);
      this.#owners.splice(place, 1);
      this.#ownersStarts.splice(place, 1);
    }
    this.#owners.push(kept);
    this.#ownersStarts.push(this.#starts[kept]);
    this.#freeStarts.push(this.#starts[gone]);
    this.#made[kept] = this.#read[kept] = ++this.#merges;
  }

  /** Fills in a cluster's row from those of the owners from `first` on. */
  #copyColumn(cluster: number, first: number): void {
    gather(this.#cells.subarray(cluster), this.#ownersStarts, this.#rowOf(cluster), this.#owners, first);
    this.#read[cluster] = this.#merges;
  }

  #addRow(point: number): void {
    this.#starts[point] = this.#freeStarts.pop()!;
    this.#rowless = without(this.#rowless, point);
    distances(this.#space, pointAt(this.#space.columns, point), this.#rowless, this.#rowOf(point));
    this.#copyColumn(point, 0);
    this.#owners.unshift(point);
    this.#ownersStarts.unshift(this.#starts[point]);
  }

  #rowOf(cluster: number): Float64Array {
    return this.#cells.subarray(this.#starts[cluster], this.#starts[cluster] + this.#starts.length);
  }
}

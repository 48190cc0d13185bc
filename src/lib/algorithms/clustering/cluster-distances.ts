import { bisectRight } from 'd3-array';
import { isTied } from '#lib/math/compare.ts';
import { distance, distances, pointAt, squaredDistances } from '#lib/math/distance.ts';
import type { Columns, Metric, Space } from '#lib/math/distance.ts';
import { DistanceRows, without } from './distance-rows.ts';
import { Floors } from './floors.ts';
import type { Linkage } from './linkage.ts';

/** The least of the values at `clusters`, from a place in that list on. */
function leastAt(values: Float64Array, clusters: Int32Array, start: number): number {
  let least = Infinity;
  for (let place = start; place < clusters.length; place++) {
    const value = values[clusters[place]];
    if (value < least) least = value;
  }
  return least;
}

/**
 * The distances between clusters while they merge. A cluster goes by its first point. As in Müllner (2011), it keeps a
 * floor under its distances to those after it, which is checked only when it is the lowest. So a merge costs about n
 * operations and not n², with any linkage, and merges come in the true order.
 */
export class ClusterDistances {
  readonly sizes: Int32Array;
  readonly centroids: Columns;
  /** The clusters that are left, ascending. */
  live: Int32Array;
  readonly #rows: DistanceRows;
  readonly #floors: Floors;
  readonly #linkage: Linkage;
  readonly #metric: Metric;

  constructor(space: Space, linkage: Linkage) {
    this.centroids = space.columns.map((column) => column.slice());
    this.sizes = new Int32Array(space.columns[0].length).fill(1);
    this.live = this.sizes.map((_, point) => point);
    this.#rows = new DistanceRows(space);
    this.#floors = new Floors(this.live.length);
    this.#linkage = linkage;
    this.#metric = space.metric;
    const gaps = new Float64Array(this.live.length);
    for (const point of this.live) {
      const [position, later] = [pointAt(space.columns, point), this.live.subarray(point + 1)];
      // Only the least square needs its root.
      if (space.metric === 'euclidean') squaredDistances(space.columns, position, later, gaps);
      else distances(space, position, later, gaps);
      const least = leastAt(gaps, later, 0);
      this.#floors.set(point, space.metric === 'euclidean' ? Math.sqrt(least) : least);
    }
  }

  between(a: number, b: number): number {
    return this.#rows.from(a)[b];
  }

  /** The first of the closest pairs in row order, and another that ties with it, if one does. */
  closest(): [pair: [number, number], rival?: [number, number]] {
    const { live } = this;
    const floors = this.#floors;
    let lowest = floors.firstWithin(floors.least);
    while (this.#raiseFloor(lowest)) lowest = floors.firstWithin(floors.least);
    const { least } = floors;
    // Nothing beyond this can tie, and comparing with it is much quicker than asking.
    const bound = least * (1 + 1e-6);
    const pairs: [number, number][] = [];
    for (let a = floors.firstWithin(bound); a >= 0 && pairs.length < 2; a = floors.firstWithin(bound, a + 1)) {
      if (a !== lowest) this.#raiseFloor(a);
      if (!isTied(floors.of(a), least)) continue;
      const gaps = this.#rows.from(a);
      for (let later = bisectRight(live, a); later < live.length && pairs.length < 2; later++) {
        const gap = gaps[live[later]];
        if (gap <= bound && isTied(gap, least)) pairs.push([a, live[later]]);
      }
    }
    return [pairs[0], pairs[1]];
  }

  /** Cluster `a` takes in the later cluster `b`. */
  merge(a: number, b: number): void {
    const live = (this.live = without(this.live, b));
    const { centroids, sizes } = this;
    const floors = this.#floors;
    const linkage = this.#linkage;
    const share = sizes[b] / (sizes[a] + sizes[b]);
    sizes[a] += sizes[b];
    for (const column of centroids) column[a] += share * (column[b] - column[a]);
    const centroid = pointAt(centroids, a);

    const toA = this.#rows.from(a);
    const toB = this.#rows.from(b);
    let least = Infinity;
    for (let place = 0; place < live.length; place++) {
      const other = live[place];
      if (other === a) continue;
      let gap = toA[other];
      if (linkage === 'average') gap += share * (toB[other] - gap);
      else if (linkage === 'single') gap = Math.min(gap, toB[other]);
      else if (linkage === 'complete') gap = Math.max(gap, toB[other]);
      else gap = distance(centroids, other, centroid, this.#metric);
      toA[other] = gap;
      if (other < a) {
        if (gap < floors.of(other)) floors.set(other, gap);
      } else if (gap < least) least = gap;
    }
    floors.set(a, least);
    floors.set(b, NaN);
    this.#rows.merged(a, b);
  }

  /** Lifts a cluster's floor to its true least distance, and says whether it moved. */
  #raiseFloor(cluster: number): boolean {
    const least = leastAt(this.#rows.from(cluster), this.live, bisectRight(this.live, cluster));
    const isRaised = least > this.#floors.of(cluster);
    this.#floors.set(cluster, least);
    return isRaised;
  }
}

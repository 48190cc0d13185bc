/** A number for each cluster, in a tournament tree: each node holds the least of the two below it. */
export class Floors {
  readonly #nodes: Float64Array;
  readonly #leaves: number;

  /** A cluster that is not there has NaN, since a distance may overflow to Infinity. */
  constructor(count: number) {
    this.#leaves = 2 ** Math.ceil(Math.log2(count + 1));
    this.#nodes = new Float64Array(2 * this.#leaves).fill(NaN);
  }

  get least(): number {
    return this.#nodes[1];
  }

  of(cluster: number): number {
    return this.#nodes[this.#leaves + cluster];
  }

  set(cluster: number, floor: number): void {
    const nodes = this.#nodes;
    nodes[this.#leaves + cluster] = floor;
    for (let node = (this.#leaves + cluster) >> 1; node > 0; node >>= 1) {
      const right = nodes[2 * node + 1];
      nodes[node] = nodes[2 * node] <= right || Number.isNaN(right) ? nodes[2 * node] : right;
    }
  }

  /** The first cluster from `start` on whose floor is at most `bound`, or -1. */
  firstWithin(bound: number, start = 0): number {
    const nodes = this.#nodes;
    let node = this.#leaves + start;
    while (!(nodes[node] <= bound)) {
      while (node & 1) node >>= 1;
      if (node++ === 0) return -1;
    }
    while (node < this.#leaves) node = nodes[2 * node] <= bound ? 2 * node : 2 * node + 1;
    return node - this.#leaves;
  }
}

import { range } from 'd3-array';
import { isBelow, leastIndexes } from '#lib/math/compare.ts';
import { pointAt } from '#lib/math/distance.ts';
import type { Point, Space } from '#lib/math/distance.ts';
import type { Trace } from '#lib/trace/step.ts';
import { ClusterDistances } from './cluster-distances.ts';
import { hierarchyOf } from './hierarchy.ts';
import type { Hierarchy, Join } from './hierarchy.ts';
import type { Linkage } from './linkage.ts';

/** Steps carry the distances between clusters once there are this few, and report each new one once there are fewer. */
const MAX_TABULATED = 40;
const MAX_REPORTED = 10;

/** `distances[i][j]`, for j < i, is that between `nodes[i]` and `nodes[j]`. */
export interface DistanceTable {
  nodes: number[];
  distances: number[][];
}

interface InMerge {
  id: string;
  round: number;
  /** The node that this merge makes. */
  node: number;
}

export type AgglomerateStep =
  | (InMerge & Join & { kind: 'merge'; rival?: number[]; inverted: boolean; /** Before it. */ table?: DistanceTable })
  | (InMerge & {
      kind: 'update';
      fine: true;
      other: number;
      /** The other cluster's distances to the two parts, and to their union. */
      old: number[];
      distance: number;
      centroids: Point[];
    })
  | (InMerge & {
      kind: 'measure';
      table: DistanceTable;
      /** The new cluster's nearest, and how far it is. */ nearest: number;
      distance: number;
    });

/** Bottom-up clustering: merge the two closest clusters, and measure from the new one, until one is left. */
export function* agglomerate(space: Space, linkage: Linkage, fine = false): Trace<AgglomerateStep, Hierarchy> {
  const clusters = new ClusterDistances(space, linkage);
  const size = clusters.live.length;
  const nodes = range(size);
  const joins: Join[] = [];
  const tabulate = (live = [...clusters.live]): DistanceTable => ({
    nodes: live.map((cluster) => nodes[cluster]),
    distances: live.map((a, index) => live.slice(0, index).map((b) => clusters.between(a, b))),
  });

  for (let round = 1; round < size; round++) {
    const count = clusters.live.length;
    const [[a, b], rival] = clusters.closest();
    const join: Join = { parts: [nodes[a], nodes[b]], height: clusters.between(a, b) };
    const at = { round, node: size + round - 1 };
    yield {
      kind: 'merge',
      id: `merge.${round}`,
      ...at,
      ...join,
      rival: rival?.map((cluster) => nodes[cluster]),
      inverted: isBelow(join.height, joins.at(-1)?.height ?? 0),
      table: count <= MAX_TABULATED ? tabulate() : undefined,
    };

    const rest = count <= MAX_REPORTED ? [...clusters.live].filter((other) => other !== a && other !== b) : [];
    const old = rest.map((other) => [clusters.between(a, other), clusters.between(b, other)]);
    clusters.merge(a, b);
    nodes[a] = at.node;
    joins.push(join);
    if (rest.length === 0) continue;

    const distances = rest.map((other) => clusters.between(a, other));
    for (const [index, other] of fine ? rest.entries() : []) {
      const centroids = [a, other].map((cluster) => pointAt(clusters.centroids, cluster));
      const facts = { other: nodes[other], old: old[index], distance: distances[index], centroids };
      yield { kind: 'update', id: `measure.${round}.${other + 1}`, fine: true, ...at, ...facts };
    }
    const [first] = leastIndexes(distances);
    const facts = { table: tabulate(), nearest: nodes[rest[first]], distance: distances[first] };
    yield { kind: 'measure', id: `measure.${round}`, ...at, ...facts };
  }
  return hierarchyOf(joins);
}

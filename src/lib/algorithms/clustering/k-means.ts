import { greatest, range, sum } from 'd3-array';
import { isTied, leastIndexes } from '#lib/math/compare.ts';
import { squaredDistance } from '#lib/math/distance.ts';
import type { Columns, Point } from '#lib/math/distance.ts';
import type { Trace } from '#lib/trace/step.ts';
import { NearestCentres } from './nearest-centres.ts';

interface InRound {
  id: string;
  round: number;
}

export type KMeansStep = InRound &
  (
    | { kind: 'assign-point'; fine: true; row: number; squares: number[]; nearest: number[]; from: number }
    | { kind: 'assign'; clusters: Int8Array; changed: number; sses: number[]; sse: number; tiedRows: number[] }
    | { kind: 'move-centre'; fine: true; centre: number; totals: number[]; size: number; to: Point }
    | { kind: 'empty-cluster'; centre: number; /** The row that it takes over, if any. */ row?: number }
    | { kind: 'move'; centres: Point[]; sses: number[]; sse: number }
  );

export interface Clustering {
  centres: Point[];
  clusters: Int8Array;
  sizes: number[];
  /** Each cluster's sum of squared distances to its centre, and their total. */
  sses: number[];
  sse: number;
  rounds: number;
}

/** The row furthest from its centre, of those whose cluster can spare one. */
function worstServed(
  columns: Columns,
  clusters: Int8Array,
  centres: readonly Point[],
  sizes: number[],
): number | undefined {
  const square = (row: number) => squaredDistance(columns, row, centres[clusters[row]]);
  // A row that differs from its centre by rounding alone would be passed back and forth for ever.
  const isApart = (row: number) =>
    columns.some((column, feature) => !isTied(column[row], centres[clusters[row]][feature]));
  return greatest(
    range(clusters.length).filter((row) => sizes[clusters[row]] > 1 && isApart(row)),
    square,
  );
}

/** What becomes of a centre that no point chooses: it stays, or it takes over the worst-served point. */
export type EmptyRule = 'keep' | 'relocate';

/** Lloyd's algorithm. It stops when no point changes cluster, so the data's unit cannot end it early. */
export function* kMeans(
  columns: Columns,
  start: readonly Point[],
  fine = false,
  whenEmpty: EmptyRule = 'keep',
): Trace<KMeansStep, Clustering> {
  const nearest = new NearestCentres(columns, start.length);
  let centres = [...start];
  let members: Int8Array = new Int8Array(columns[0].length).fill(-1);
  let assignment = nearest.assign(centres, members);

  for (let round = 1; ; round++) {
    const { clusters, changed, tiedRows, sizes, totals, sses } = assignment;
    for (let row = 0; fine && row < clusters.length; row++) {
      const squares = centres.map((centre) => squaredDistance(columns, row, centre));
      const facts = { row, squares, nearest: leastIndexes(squares), from: members[row] };
      yield { kind: 'assign-point', id: `assign.${round}.${row + 1}`, fine, round, ...facts };
    }
    const sse = sum(sses);
    yield { kind: 'assign', id: `assign.${round}`, round, clusters, changed, tiedRows, sses, sse };
    if (changed === 0) return { centres, clusters, sizes, sses, sse, rounds: round };

    members = clusters;
    for (const centre of range(centres.length).filter((each) => sizes[each] === 0)) {
      const row = whenEmpty === 'relocate' ? worstServed(columns, members, centres, sizes) : undefined;
      yield { kind: 'empty-cluster', id: `empty.${round}.${centre + 1}`, round, centre, row };
      if (row === undefined) continue;
      const donor = members[row];
      members = members.with(row, centre);
      for (const cluster of [donor, centre]) {
        const rows = range(members.length).filter((each) => members[each] === cluster);
        sizes[cluster] = rows.length;
        totals[cluster] = columns.map((column) => sum(rows, (each) => column[each]));
      }
    }

    const means = centres.map((old, centre) => (sizes[centre] ? totals[centre].map((t) => t / sizes[centre]) : old));
    for (let centre = 0; fine && centre < centres.length; centre++) {
      const facts = { centre, size: sizes[centre], totals: totals[centre], to: means[centre] };
      if (facts.size > 0) yield { kind: 'move-centre', id: `move.${round}.${centre + 1}`, fine, round, ...facts };
    }
    centres = means;
    // The next round's pass over the rows also measures what this move gained.
    assignment = nearest.assign(centres, members);
    const { ssesBefore } = assignment;
    yield { kind: 'move', id: `move.${round}`, round, centres, sses: ssesBefore, sse: sum(ssesBefore) };
  }
}

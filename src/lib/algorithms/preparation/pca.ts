import { mean, range, sum } from 'd3-array';
import { EigenvalueDecomposition } from 'ml-matrix';
import { greatestIndexes, isTied } from '#lib/math/compare.ts';
import type { Columns } from '#lib/math/distance.ts';
import { InputError } from '#lib/math/input-error.ts';
import { fitLine } from '#lib/math/line.ts';
import { scaleColumns } from '#lib/math/scaling.ts';
import type { ScalingMethod } from '#lib/math/scaling.ts';
import type { Trace } from '#lib/trace/step.ts';

export interface PcaInput {
  columns: Columns;
  scale: ScalingMethod;
  /** How many components to keep. */
  k: number;
  /** An axis to try first: the two features in whose plane it lies, and its angle from the first, in degrees. */
  pair: readonly [number, number];
  angle: number;
}

export interface Component {
  /** A unit vector, whose entry of largest size is positive. */
  weights: number[];
  variance: number;
  share: number;
}

export interface Pca {
  /** The columns once they are centred and scaled. */
  centred: Columns;
  covariance: number[][];
  total: number;
  components: Component[];
  /** `scores[component][row]`. */
  scores: Columns;
}

export type PcaStep =
  | { kind: 'centre'; id: string; means: number[] }
  | { kind: 'scale' | 'rotate'; id: string }
  | { kind: 'covariance'; id: string; products: number }
  | { kind: 'turn'; id: string; variance: number; share: number }
  /** `isTie` says that a neighbour has the same variance, so the direction is one of many. */
  | ({ kind: 'component'; id: string; fine?: true; index: number; isTie: boolean } & Component)
  | { kind: 'score'; id: string; fine: true; row: number; score: number }
  | { kind: 'project'; id: string; kept: number; share: number };

/** More rows than this get no step of their own. */
const MAX_WATCHED = 40;
/** A variance below this share of the total is the residue of rounding. */
const RESIDUE = 1e-14;

export const directionAt = (degrees: number): [number, number] => [
  Math.cos((degrees * Math.PI) / 180),
  Math.sin((degrees * Math.PI) / 180),
];

export function varianceAlong(covariance: number[][], [a, b]: readonly number[], degrees: number): number {
  const [u, v] = directionAt(degrees);
  return Math.max(0, u * u * covariance[a][a] + 2 * u * v * covariance[a][b] + v * v * covariance[b][b]);
}

/** The eigenvectors of a covariance matrix, by falling variance. */
function componentsOf(covariance: number[][], total: number): Component[] {
  const { realEigenvalues, eigenvectorMatrix } = new EigenvalueDecomposition(covariance, { assumeSymmetric: true });
  return realEigenvalues
    .map((value, index) => {
      const vector = eigenvectorMatrix.getColumn(index);
      const sign = Math.sign(vector[greatestIndexes(vector.map(Math.abs))[0]]);
      const variance = value > RESIDUE * total ? value : 0;
      return { weights: vector.map((weight) => sign * weight + 0), variance, share: variance / total };
    })
    .sort((a, b) => b.variance - a.variance);
}

export function* pca({ columns, scale, k, pair, angle }: PcaInput, fine: boolean): Trace<PcaStep, Pca> {
  const rowCount = columns[0].length;
  yield { kind: 'centre', id: 'centre', means: columns.map((column) => mean(column)!) };
  const centred = scaleColumns(columns, scale).columns.map((column) => {
    const [middle] = fitLine(column, column).centre;
    return column.map((value) => value - middle);
  });
  if (scale !== 'none') yield { kind: 'scale', id: 'scale' };

  const products = centred.map((a) => centred.map((b) => fitLine(a, b).xy));
  const covariance = products.map((line) => line.map((product) => product / (rowCount - 1)));
  const total = sum(covariance, (line, feature) => line[feature]);
  if (total === 0) throw new InputError('Every row is the same, so there is no variance for a component to explain.');
  if (!Number.isFinite(total)) throw new InputError('The values are too large to square. Use larger units.');
  yield { kind: 'covariance', id: 'covariance', products: products[pair[0]][pair[1]] };

  const variance = varianceAlong(covariance, pair, angle);
  yield { kind: 'turn', id: 'turn', variance, share: variance / total };

  const components = componentsOf(covariance, total);
  for (const [index, component] of components.entries()) {
    const isTie = components.some((other) => other !== component && isTied(other.variance, component.variance));
    const step = { kind: 'component', id: `component.${index + 1}`, index, isTie, ...component } as const;
    if (index < 2) yield step;
    else if (fine) yield { ...step, fine };
  }

  const scores = components.map(({ weights }) =>
    centred[0].map((_, row) => weights.reduce((score, weight, feature) => score + weight * centred[feature][row], 0)),
  );
  yield { kind: 'rotate', id: 'rotate' };
  for (const row of range(fine && rowCount <= MAX_WATCHED ? rowCount : 0)) {
    yield { kind: 'score', id: `score.${row + 1}`, fine: true, row, score: scores[0][row] };
  }
  const kept = sum(components.slice(0, k), (component) => component.variance);
  yield { kind: 'project', id: 'project', kept, share: kept / total };
  return { centred, covariance, total, components, scores };
}

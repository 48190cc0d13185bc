// What every simulation built on kNN shares.
import { knnBoundary } from '#lib/algorithms/neighbours/boundary.ts';
import type { Classifier } from '#lib/algorithms/neighbours/classifier.ts';
import { classesOf } from '#lib/data/table.ts';
import type { Table } from '#lib/data/table.ts';
import { gridOver } from '#lib/marks/grid.ts';
import type { ClassGrid } from '#lib/marks/grid.ts';
import type { DataPlane } from '#lib/marks/plane.ts';
import { clamp } from '#lib/math/compare.ts';
import type { Point } from '#lib/math/distance.ts';
import { choice, refuse } from './fields.ts';
import { metricField } from './metric-field.ts';
import { scaleField } from './scale-field.ts';

/** A boundary's cost grows with k. */
export const MAX_K = 200;
const MAX_CLASSES = 30;

export const ruleFields = {
  metric: metricField,
  weights: choice({ label: 'A vote counts', default: 'uniform', options: { uniform: '1', distance: '1 / distance' } }),
  scale: scaleField,
  ties: choice({
    label: 'A tied vote goes to',
    default: 'nearest',
    options: { nearest: 'The nearest neighbour', first: 'The first class' },
    convention: 'Weka takes the class listed first, scikit-learn the first in sorted order, and R’s knn draws lots.',
  }),
};

export function checkClassCount(table: Table): void {
  const { name, levels } = classesOf(table);
  if (levels.length <= MAX_CLASSES) return;
  refuse(`“${name}” has ${levels.length} classes, and the most is ${MAX_CLASSES}. Choose another column to predict.`);
}

/** Features that are not on the plane keep their values in `through`. */
export function boundaryOn(plane: DataPlane, classifier: Classifier, through: Point, detail = 1): ClassGrid {
  // It is drawn on the page's own thread, so a large table gets a coarser grid.
  const coarseness = clamp(Math.ceil((classifier.labels.length * classifier.columns.length) / 12_000), 1, 5);
  const { xs, ys } = gridOver(plane, Math.round((400 * detail) / coarseness), Math.round((300 * detail) / coarseness));
  return { columns: xs.length, cells: knnBoundary(classifier, { features: plane.features, through, xs, ys }) };
}

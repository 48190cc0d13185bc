import { learnerFor } from '#lib/algorithms/learners/choice.ts';
import type { LearnerChoice } from '#lib/algorithms/learners/choice.ts';
import { knnLearner } from '#lib/algorithms/learners/knn.ts';
import { featuresOf } from '#lib/data/table.ts';
import type { Table } from '#lib/data/table.ts';
import { gridOver } from '#lib/marks/grid.ts';
import type { ClassGrid } from '#lib/marks/grid.ts';
import type { DataPlane } from '#lib/marks/plane.ts';
import { boundaryOn } from './neighbours.ts';

/** With more features, regions in two of them would not explain which rows are missed. */
export function hasRegions(table: Table): boolean {
  const features = featuresOf(table);
  return features.length <= 2 && features.every(({ type }) => type !== 'nominal');
}

/** What a learner predicts across a plane, once trained on some rows. A `detail` below 1 suits a small picture. */
export function fitGrid(
  table: Table,
  learner: LearnerChoice,
  training: readonly number[],
  plane: DataPlane,
  detail = 1,
): ClassGrid {
  const through = featuresOf(table).map(() => 0);
  if (learner.learner === 'knn') {
    return boundaryOn(plane, knnLearner(table, learner).fit(training).classifier, through, detail);
  }
  const { predict } = learnerFor(table, learner).fit(training);
  const { xs, ys } = gridOver(plane, 240 * detail, 180 * detail);
  const [across, up] = plane.features;
  const cells = new Uint8Array(xs.length * ys.length).map((_, cell) => {
    through[across] = xs[cell % xs.length];
    if (up !== undefined) through[up] = ys[Math.floor(cell / xs.length)];
    return predict(through);
  });
  return { columns: xs.length, cells };
}

import { queryAt, treeMap } from '#lib/algorithms/ensembles/tree-map.ts';
import { knnBoundary } from '#lib/algorithms/neighbours/boundary.ts';
import type { Classifier } from '#lib/algorithms/neighbours/classifier.ts';
import { predictorOf } from '#lib/algorithms/neighbours/predictor.ts';
import type { Tree } from '#lib/algorithms/trees/tree.ts';
import { numericFeaturesOf } from '#lib/data/table.ts';
import type { Table } from '#lib/data/table.ts';
import { gridOver } from '#lib/marks/grid.ts';
import type { ClassGrid } from '#lib/marks/grid.ts';
import type { DataPlane } from '#lib/marks/plane.ts';
import { clamp } from '#lib/math/compare.ts';
import { sheetOver } from '#lib/simulation/ensembles.ts';

/** A tile is about a fifth as wide as the plane. */
const TILE_CELL = 5;

/** Makes the function that works out one model's regions: a tree's for its tile, and kNN's for the vote as well. */
export function mapperOver(plane: DataPlane, table: Table): (learned: Tree | Classifier) => ClassGrid {
  const { length } = numericFeaturesOf(table);
  // With further features the sheet slants, and kNN must vote in every cell.
  const isSlanted = length > 2;
  const knnCell = isSlanted ? clamp(Math.sqrt(table.rowCount * length) / 6, 6, 14) : 4;
  const [tile, sheet] = [TILE_CELL, knnCell].map((cell) => sheetOver(plane, table, cell));
  const { columns, lines } = sheet;
  const slice = { features: plane.features, through: sheet.first, ...gridOver(plane, columns, lines) };
  return (learned) => {
    if ('nodes' in learned) return treeMap(learned, tile);
    if (!isSlanted) return { columns, cells: knnBoundary(learned, slice) };
    const predict = predictorOf(learned);
    const classAt = (cell: number) => predict(queryAt(sheet, cell % columns, Math.floor(cell / columns)));
    return { columns, cells: new Uint8Array(columns * lines).map((_, cell) => classAt(cell)) };
  };
}

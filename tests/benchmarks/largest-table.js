import { range } from 'd3-array';
import { seeded } from '#lib/math/random.ts';

const ITEMS = 20;
/** With more, hardly two cells are alike. */
const DECIMALS = Number(process.env.DECIMALS ?? 2);
/** About as many as fit in a file that can be read. */
const MAX_CELLS = 20e6 / (DECIMALS + 4.6);
/** With the target, as many columns as can be read. */
const MAX_FEATURES = 499;

/** The most rows that a simulation takes, as CSV: three overlapping groups in four features, or baskets of 20 items. */
export function largestCsv({ features, target, minFeatures = 1, maxFeatures, maxRows, maxClasses = 3 }, wanted) {
  const random = seeded(1);
  const width = Math.min(
    maxFeatures,
    MAX_FEATURES,
    Math.floor(MAX_CELLS / maxRows),
    Math.max(minFeatures, wanted ?? (features === 'items' ? ITEMS : 4)),
  );
  const groups = Math.min(3, maxClasses);
  function cellOf(value, column) {
    if (features === 'items') return Number(value + random.normal(0, 5) > 16);
    const isNumeric = features === 'numeric' || (features === 'any' && column % 4 !== 3);
    return isNumeric ? value.toFixed(DECIMALS) : ['low', 'middle', 'high'][Number(value > 5) + Number(value > 15)];
  }
  const header = [...range(width).map((column) => `x${column + 1}`), ...(target === 'none' ? [] : ['y'])];
  const lines = range(maxRows).map(() => {
    const group = random.index(groups);
    const values = range(width).map((column) => random.normal(10 * ((group + column) % 3), 6));
    const outcome = target === 'number' ? (2 * values[0] + random.normal(50, 8)).toFixed(2) : 'pqr'[group];
    return [...values.map(cellOf), ...(target === 'none' ? [] : [outcome])];
  });
  return [header, ...lines].join('\n');
}

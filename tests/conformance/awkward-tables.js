import { range } from 'd3-array';
import { clamp } from '#lib/math/compare.ts';
import { seeded } from '#lib/math/random.ts';
import { tableOf } from '#tests/support/tables.js';

const WORDS = ['a&b', '</script>', '$\\x{', 'a rather long name for a value', 'é_%'];

/** Each gives the number behind a cell; a column of categories takes it modulo its number of words. */
const SHAPES = {
  'as few rows as it takes': { rows: 1, value: (random) => random.index(9) },
  'identical rows': { rows: 8, value: () => 1 },
  'a constant column': { rows: 12, value: (random, column) => (column === 0 ? 7 : random.index(9)) },
  'one class': { rows: 12, value: (random, column) => (column === 'target' ? 1 : random.index(9)) },
  'tiny numbers': { rows: 12, value: (random) => random.index(9), unit: 1e-4 },
  'huge negative numbers': { rows: 12, value: (random) => random.index(9), unit: -1_234_567 },
  'one feature': { rows: 12, features: 1, value: (random) => random.index(9) },
  'random labels': { rows: 150, features: 5, value: (random) => random.index(60) },
};

/** Tables that meet a simulation's needs, and that nobody would choose to show it off. */
export function awkwardTables(needs) {
  return Object.entries(SHAPES).map(([name, { rows, features = 2, value, unit = 1 }]) => {
    const random = seeded(name);
    const cells = (column, isNumeric, wordCount) =>
      range(clamp(rows, needs.minRows ?? 1, needs.maxRows))
        .map(() => value(random, column))
        .map((number) => (isNumeric ? number * unit + 0 : WORDS[number % wordCount]));
    const featureCount = clamp(features, needs.minFeatures ?? 1, needs.maxFeatures);
    const columns = range(featureCount).map((column) => {
      const isNumeric = needs.features === 'numeric' || (needs.features === 'any' && column % 2 === 0);
      return [`${WORDS[column % WORDS.length]} ${column}`, cells(column, isNumeric, 4)];
    });
    if (needs.target !== 'none') columns.push(['<y>', cells('target', needs.target === 'number', 2)]);
    return [name, tableOf(Object.fromEntries(columns), '<y>')];
  });
}

import { range, sort } from 'd3-array';
import { expect, test } from 'vitest';
import { nearbyOnLine } from '#lib/algorithms/neighbours/on-line.ts';
import { seeded } from '#lib/math/random.ts';

test('it gives the nearest rows and all that tie with them, in row order', () => {
  for (const seed of range(60)) {
    const random = seeded(seed);
    // Tenths tie only up to rounding, so the expected rows are found in whole numbers.
    const tenths = range(2 + random.index(30)).map(() => random.index(12));
    const rows = range(tenths.length).filter((row) => row % 3 !== 1);
    const nearby = nearbyOnLine(
      Float64Array.from(tenths, (value) => value / 10),
      rows,
    );
    for (const at of range(-2, 14, 0.5)) {
      const count = 1 + random.index(rows.length + 1);
      const gap = (row) => Math.abs(tenths[row] - at);
      const reach = sort(rows.map(gap))[Math.min(count, rows.length) - 1];
      expect([...nearby(at / 10, count)]).toEqual(rows.filter((row) => gap(row) <= reach));
    }
  }
});

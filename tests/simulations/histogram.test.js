import { range, sum } from 'd3-array';
import { expect, test } from 'vitest';
import { seeded } from '#lib/math/random.ts';
import { frameAt } from '#lib/simulation/running.ts';
import simulation from '#lib/simulations/histogram/index.ts';
import { captionOf, frameWith } from '#tests/support/frames.js';
import { tableOf } from '#tests/support/tables.js';

const at = (entries) => frameAt(simulation.model, entries);
const countsAt = (entries) => at(entries).run.result.counts;

// The counts are those of R's hist.
test('moving the origin alone turns one hump into two', () => {
  expect(at({}).run.result).toMatchObject({ edges: [20, 26, 32, 38, 44], counts: [4, 8, 7, 5] });
  expect(at({ moment: 'origin' }).run.result).toMatchObject({
    edges: [17, 23, 29, 35, 41, 47],
    counts: [1, 10, 2, 9, 2],
  });
  expect(countsAt({ bins: '2' })).toEqual([12, 12]);
  expect(captionOf(simulation, at({ step: 'bin.4' }))).toContain('origin at 20, the finished bars show 1 peak.');
  expect(captionOf(simulation, at({ moment: 'origin' }))).toContain('origin at 17, the finished bars show 2 peaks.');
  expect(captionOf(simulation, at({ bins: '2', step: 'bin.2' }))).toContain('1 peak.');
});

test('the rides average 32 minutes, and none took 31 or 32', () => {
  const { sorted } = at({}).input;
  expect(Math.round(sum(sorted) / 24)).toBe(32);
  expect(sorted.filter((value) => value > 30 && value < 33)).toHaveLength(0);
});

test('a value on a cut follows the printed bracket', () => {
  expect(captionOf(simulation, at({ step: 'drop.5' }))).toMatch(
    /at 26, drops into \[26, 32\)\. It is exactly on a cut/,
  );
  expect(captionOf(simulation, at({ step: 'drop.5', closed: 'right' }))).toMatch(/\[20, 26\]\. It is exactly on a cut/);
  expect(countsAt({ closed: 'right' })).toEqual([6, 6, 8, 4]);
});

test('a long tail leaves an equal-width bin empty, and equal heights even it out', () => {
  expect(countsAt({ moment: 'skewed' })).toEqual([16, 6, 0, 2]);
  expect(countsAt({ moment: 'equal-height' })).toEqual([6, 6, 6, 6]);
});

test('bin edges: equal values stay together, and the reader is told', () => {
  expect(countsAt({ moment: 'ties' })).toEqual([4, 2]);
  expect(captionOf(simulation, at({ moment: 'ties', step: 'cuts' }))).toContain('2 bins of the 3');
  expect(captionOf(simulation, at({ moment: 'ties', step: 'bin.1' }))).toContain('[1, 1.333) holds 4');
});

test.each(['equalWidth', 'equalHeight'])('with no spread, %s makes the one bin that NumPy would', (method) => {
  const cut = (x) => frameWith(simulation, { data: tableOf({ x }), method, shift: 0.5 }, 'cuts');
  expect(cut([7, 7, 7]).run.result).toMatchObject({ edges: [6.5, 7.5], counts: [3], densities: [1] });
  expect(captionOf(simulation, cut([7, 7, 7]))).toContain('no spread');
  expect(cut([1e20, 1e20]).run.result.densities[0]).toBeLessThan(Infinity);
});

test('the CDF at 36 is 0.75, whatever the origin', () => {
  for (const shift of ['0', '0.5']) expect(at({ step: 'cdf', shift }).step).toMatchObject({ at: 36, share: 0.75 });
});

test('each bin holds the values between its edges, and the areas add up to 1', () => {
  const random = seeded('histograms');
  for (const trial of range(40)) {
    const x = range(2 + random.index(50)).map(() => random.between(-9, 9));
    const method = trial % 2 ? 'equalWidth' : 'equalHeight';
    const changes = { data: tableOf({ x }), method, bins: 1 + random.index(9), shift: random.index(4) / 4 };
    const { edges, counts, densities } = frameWith(simulation, changes).run.result;
    const isIn = (value, bin) => value >= edges[bin] && (value < edges[bin + 1] || bin === counts.length - 1);
    expect(counts).toEqual(counts.map((_, bin) => x.filter((value) => isIn(value, bin)).length));
    expect(sum(densities, (density, bin) => density * (edges[bin + 1] - edges[bin]))).toBeCloseTo(1, 10);
  }
});

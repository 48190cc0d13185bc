import { max, range } from 'd3-array';
import { describe, expect, test } from 'vitest';
import { updateRow } from '#lib/data/edit.ts';
import { frameAt } from '#lib/simulation/running.ts';
import { candidatesOf } from '#lib/simulations/k-medoids/candidates.ts';
import simulation from '#lib/simulations/k-medoids/index.ts';
import { captionOf, formulaOf, frameWith } from '#tests/support/frames.js';
import { tableOf } from '#tests/support/tables.js';

const at = (entries) => frameAt(simulation.model, entries);
const resultOf = (cells, k) => frameWith(simulation, { data: tableOf(cells), k }).run.result;
const placesOf = ({ input, step }) => step.medoids.map((row) => input.columns[0][row]);
const pricesOf = ({ search }) => search.options.flatMap(({ costs }) => [...costs].filter(Number.isFinite));

describe('what the lesson says', () => {
  test('home 14 is built first, on the inner edge of its village, and one of 117 swaps repairs that', () => {
    const frame = at({ step: 'last' });
    const [swap, ...others] = frame.all('swap');
    expect(frame.all('build')[0].row).toBe(13);
    expect(frame.input.columns[1][13]).toBe(max(frame.input.columns[1].slice(0, 15)));
    expect([swap.slot, others, pricesOf(swap).length]).toEqual([0, [], 117]);
    expect(pricesOf(swap).filter((cost) => cost > swap.search.cost).length).toBeGreaterThan(117 / 2);
    expect(frame.run.result.found.clusters).toEqual(frame.run.result.means.clusters);
  });

  test('a medoid is not a median, and does not follow a growing outlier', () => {
    expect(resultOf({ x: [0, 1, 4], y: [0, 5, 1] }, 1).found.medoids).toEqual([2]);
    expect(resultOf({ x: [1, 2, 3, 4, 10] }, 1)).toMatchObject({ found: { medoids: [2] }, means: { centres: [[4]] } });
    expect(resultOf({ x: [1, 2, 3, 4, 100] }, 1)).toMatchObject({
      found: { medoids: [2], cost: 101 },
      means: { centres: [[22]] },
    });
  });

  test('the swaps by hand, and the same in R', () => {
    const frame = at({ moment: 'by-hand' });
    expect(formulaOf(simulation, frame)).toContain('0 + 3 + 0 + 6 + 5 + 8 = \\boxed{22}');
    expect(at({ moment: 'by-hand', step: 'swap.1.2.4' }).step.cost).toBe(16);
    const swaps = frame.end.all('swap');
    expect(pricesOf(swaps[0])).toHaveLength(8);
    expect(swaps).toMatchObject([
      { medoids: [0, 4], cost: 14, tied: false },
      { medoids: [1, 4], cost: 12, tied: false },
    ]);
  });

  test('the farm drags the mean past the last home, and the medoid stays in the middle', () => {
    const { input, run, step } = at({ moment: 'outlier' });
    const { found, means } = run.result;
    expect(found.clusters).toEqual(means.clusters);
    expect([step.slot, found.clusters[10], found.medoids[0]]).toEqual([0, 0, 0]);
    expect(means.centres[0][0]).toBeGreaterThan(max(input.columns[0].slice(0, 5)) + 0.5);
    for (const east of range(5, 12)) {
      const moved = frameWith(simulation, { data: updateRow(input.table, 10, { 'km east': east }), k: 2 }).run.result;
      const slot = moved.found.medoids.indexOf(0);
      expect(moved.means.centres[slot][0]).toBeCloseTo((8.7 + east) / 6);
    }
  });

  test('three clusters have the best silhouette', () => {
    const [two, three, four] = ['2', '3', '4'].map((k) => at({ k, step: 'stop' }).step.silhouette);
    expect(three).toBeGreaterThan(Math.max(two, four));
  });
});

describe('edge cases', () => {
  test('from 1 and 8, PAM reaches 6 and 30 at a cost of 21, while alternating stays at 28', () => {
    expect(placesOf(at({ moment: 'long-road', step: 'swap.1' }))).toEqual([30, 8]);
    const [swapped, stuck] = [at({ moment: 'long-road', step: 'stop' }), at({ moment: 'alternating' })];
    expect([placesOf(swapped), swapped.step.cost]).toEqual([[30, 6], 21]);
    expect([placesOf(stuck), stuck.step.cost, stuck.all('recentre')]).toEqual([[1, 8], 28, []]);
  });

  test('a tie is reported', () => {
    const frame = frameWith(simulation, { data: tableOf({ x: [0.1, 0.3, 0.5, 0.7] }), k: 1 }, 'build.1');
    expect(frame.step.row).toBe(1);
    expect(captionOf(simulation, frame)).toContain('ties');
  });

  test('every row may be a medoid', () => expect(resultOf({ x: [1, 2, 4] }, 3).found.cost).toBe(0));

  test.each([
    [{ k: 5 }, 'at most 3'],
    [{ start: [[1, 4]] }, 'from 1 to 3'],
    [{ start: [[1.5]] }, 'row number'],
    [{ start: [[2, 2]] }, 'different'],
    [{ start: [[1]], k: 2 }, 'give 2 rows'],
  ])('%j is refused with its cause', (params, cause) => {
    expect(() => frameWith(simulation, { data: tableOf({ x: [1, 2, 4] }), ...params })).toThrow(cause);
  });
});

test('the bars rank the swaps priced so far, and keep the rest back', () => {
  const data = tableOf({ x: [0, 1, 5, 7] });
  const bars = candidatesOf(frameWith(simulation, { data, start: [[1, 2]], k: 2 }, 'swap.1.1.3'));
  // With medoids at 5 and 1, the four points travel 1 + 0 + 0 + 2.
  expect(bars[0]).toEqual({ slot: 0, row: 2, cost: 3, isPriced: true, isNow: true });
  expect(bars.map(({ isPriced }) => isPriced)).toEqual([true, false, false, false]);
});

import { range, sum } from 'd3-array';
import { describe, expect, test } from 'vitest';
import { chiMerge } from '#lib/algorithms/discretization/chi-merge.ts';
import { lineOf } from '#lib/algorithms/discretization/line.ts';
import { nominalColumn } from '#lib/data/table.ts';
import { seeded } from '#lib/math/random.ts';
import { frameAt } from '#lib/simulation/running.ts';
import simulation from '#lib/simulations/discretization/index.ts';
import { queueOf } from '#lib/simulations/discretization/queue.ts';
import { unwatched } from '#lib/trace/step.ts';
import { captionOf, frameWith } from '#tests/support/frames.js';
import { tableOf } from '#tests/support/tables.js';

const at = (entries) => frameAt(simulation.model, entries);
const cutsOf = ({ run }) => run.result.map(({ threshold }) => threshold);
const sizesOf = ({ end }) => end.latest('kept').score.branches.map(({ size }) => size);
const labelsOf = ({ end }) => simulation.narration.results(end).at(-1)[1];

describe('the lesson', () => {
  test('the unsupervised bins are those of R’s cut', () => {
    expect(sizesOf(at({}))).toEqual([11, 6, 3]);
    expect(cutsOf(at({}))[0]).toBeCloseTo(12_000 + 86_000 / 3, 6);
    expect(sizesOf(at({ moment: 'frequency' }))).toEqual([7, 6, 7]);
    expect(sizesOf(at({ feature: 'weight (t)' })).at(-1)).toBe(1);
  });

  test('supervised cuts keep what unsupervised cuts lose', () => {
    const frame = at({ moment: 'supervised' });
    expect(cutsOf(frame)).toEqual([30_750, 60_250]);
    expect(frame.all('search').map(({ id }) => id)).toEqual(['search.1', 'search.3']);
    const kept = frame.step.methods.map(({ kept, cuts }) => [+kept.toFixed(3), cuts.length + 1]);
    // By hand, from the trays' counts: 3:8, 5:1, 0:3 for width, and 0:7, 5:1, 3:4 for frequency.
    expect(kept).toEqual([0.311, 0.431, 0.971, 0.971].map((bits) => [bits, 3]));
  });

  test('MDL accepts the first price cut, one cut of miles and none of length', () => {
    const { cost } = at({ moment: 'supervised', step: 'judge.1' }).step;
    expect(cost).toBeCloseTo((Math.log2(19) + Math.log2(7) - (2 * 0.97095 - 2 * 0.9183)) / 20, 4);
    expect(at({ moment: 'refused' }).step.accepted).toBe(false);
    expect(cutsOf(at({ moment: 'refused' }))).toEqual([83.5]);
    expect(cutsOf(at({ moment: 'refused', feature: 'length (m)', step: 'last' }))).toEqual([]);
  });

  test('ChiMerge cuts the miles where entropy does', () => {
    const { end } = at({ moment: 'merging' });
    expect(cutsOf(end)).toEqual([83.5]);
    expect(end.latest('singles').limit).toBeCloseTo(3.841459, 5);
    // One slow van beside one quick: four cells, each 0.5² / 0.5.
    expect(end.all('merge')[0].chiSquared).toBe(2);
    // 8:4 beside 0:8, by the formula for a two-by-two table.
    expect(end.latest('stop').least).toBeCloseTo((20 * 64 ** 2) / (12 * 8 * 8 * 12), 10);
  });
});

describe('bin edges', () => {
  test('equal values stay together, and brackets are printed', () => {
    const frame = at({ moment: 'ties', step: 'plan' });
    expect(sizesOf(frame)).toEqual([4, 2]);
    expect(captionOf(simulation, frame)).toMatch(/Equal values must stay together.*2 bins, not 3/);
    expect(labelsOf(frame)[0]).toMatch(/^\[1, 1\.33+\]$/);
    expect(labelsOf(frame)[5]).toMatch(/^\(1\.33+, 3\]$/);
  });

  test('a value on a cut follows the convention, and a bin may be empty', () => {
    const data = tableOf({ x: [6, 2, 0], y: ['a', 'b', 'a'] }, 'y');
    expect(labelsOf(frameWith(simulation, { data }))).toEqual(['(4, 6]', '[0, 2]', '[0, 2]']);
    expect(labelsOf(frameWith(simulation, { data, closed: 'left' }))).toEqual(['[4, 6]', '[2, 4)', '[0, 2)']);
  });

  test.each(['width', 'frequency', 'entropy', 'merge'])('%s leaves a constant feature whole', (method) => {
    const data = tableOf({ x: [7, 7, 7], y: ['a', 'b', 'a'] }, 'y');
    expect(sizesOf(frameWith(simulation, { data, method }))).toEqual([3]);
  });
});

function naiveChiMerge(values, labels, limit) {
  const bins = [...new Set(values)].sort((a, b) => a - b).map((value) => [value]);
  const countsIn = (bin) =>
    ['a', 'b', 'c'].map((label) => values.filter((value, row) => bin.includes(value) && labels[row] === label).length);
  const chiSquared = (low, high) =>
    sum([low, high], (counts) =>
      sum(counts, (observed, index) => {
        const expected = (sum(counts) * (low[index] + high[index])) / (sum(low) + sum(high));
        return expected && (observed - expected) ** 2 / expected;
      }),
    );
  for (;;) {
    const scores = bins.slice(1).map((bin, index) => chiSquared(countsIn(bins[index]), countsIn(bin)));
    const least = Math.min(...scores);
    if (least > limit) return bins.slice(1).map((bin, index) => (bins[index].at(-1) + bin[0]) / 2);
    const pair = scores.findIndex((score) => score < least + 1e-9);
    bins.splice(pair, 2, [...bins[pair], ...bins[pair + 1]]);
  }
}

test('ChiMerge agrees with merging one pair at a time from scratch', () => {
  for (const seed of range(40)) {
    const random = seeded(seed);
    const values = range(40).map(() => random.index(25));
    const labels = values.map(
      (value, row) => 'abc'[row < 3 ? row : random.next() < 0.5 ? random.index(3) : Math.floor(value / 9)],
    );
    const cuts = unwatched(chiMerge(lineOf(Float64Array.from(values), nominalColumn('y', labels)), 0.1));
    // With two degrees of freedom, the limit is −2 ln(level).
    expect(cuts.map(({ threshold }) => threshold)).toEqual(naiveChiMerge(values, labels, -2 * Math.log(0.1)));
  }
});

test('the queue seats each row in its own tray, past an empty bin', () => {
  const cuts = [3, 3, 9].map((position) => ({ position }));
  const { trays, seatAt, gapAt } = queueOf({ x: 0, y: 0, width: 800, height: 50 }, 10, cuts);
  const trayOf = (place) => trays.findIndex(({ left, width }) => seatAt(place) > left && seatAt(place) < left + width);
  expect(range(10).map(trayOf)).toEqual([0, 0, 0, 2, 2, 2, 2, 2, 2, 3]);
  expect([3, 9].map(gapAt)).toEqual([240, 720]);
});

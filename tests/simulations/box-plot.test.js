import { median, range, sum } from 'd3-array';
import { describe, expect, test } from 'vitest';
import { boxPlotOf } from '#lib/algorithms/statistics/summary.ts';
import { seeded } from '#lib/math/random.ts';
import { frameAt } from '#lib/simulation/running.ts';
import simulation from '#lib/simulations/box-plot/index.ts';
import { captionOf, frameWith } from '#tests/support/frames.js';
import { tableOf } from '#tests/support/tables.js';

const at = (entries) => frameAt(simulation.model, entries);
const on = (cells, changes, step) => frameWith(simulation, { data: tableOf(cells), ...changes }, step);
const boxOf = ({ q1, median, q3 }) => [q1.value, median.value, q3.value];

describe('the lesson', () => {
  test('the team’s summary is the one worked by hand', () => {
    const { result } = at({}).run;
    expect(boxOf(result)).toEqual([25, 29, 35]);
    expect(result).toMatchObject({ fences: [10, 50], whiskers: [18, 44], outliers: [], mean: 30, variance: 56.4 });
    expect(captionOf(simulation, at({ step: 'median' }))).toMatch(/^Canal .* 5 before and 5 after/);
    expect(at({ step: 'percentile' }).step).toMatchObject({ index: 9, fraction: 0, value: 39 });
    expect(at({ step: 'percentile', percentile: '85' }).step.value).toBe(37);
    expect(boxOf(at({ quartiles: 'hinges' }).run.result)).toEqual([26, 29, 34]);
  });

  test('one outlier moves the mean and doubles the spread, but leaves the box', () => {
    const { input, run, end } = at({ moment: 'outlier' });
    expect(boxOf(run.result)).toEqual([25, 29, 35]);
    expect(run.result).toMatchObject({ mean: 33, variance: 247.8, whiskers: [18, 39] });
    expect(input.sorted.filter((value) => value > 33)).toHaveLength(3);
    expect(end.latest('sort').range).toBe(59);
    expect(captionOf(simulation, at({ moment: 'outlier', step: 'whiskers' }))).toContain('Airport lies beyond');
  });

  test('the distances cancel, and their squares do not', () => {
    const { input, run } = at({});
    const distances = Array.from(input.sorted, (value) => value - run.result.mean);
    expect([sum(distances.slice(0, 6)), sum(distances.slice(6))]).toEqual([-32, 32]);
    expect(at({ step: 'deviation.1', grain: 'steps' }).step.square).toBe(144);
    expect(distances.filter((distance) => Math.abs(distance) < run.result.sd)).toHaveLength(7);

    const squares = at({ moment: 'outlier', grain: 'steps' }).end.all('deviation');
    expect([sum(squares.slice(0, 10), ({ square }) => square), squares[10].square]).toEqual([542, 1936]);
  });

  test('within 45 minutes, the train is safer than the bus', () => {
    const { groups, column } = at({ moment: 'subgroups' }).input;
    const late = groups.map(({ name, rows }) => [
      name,
      rows.filter((row) => column.values[row] > 45).length,
      rows.length,
    ]);
    expect(late.slice(1)).toEqual([
      ['bus', 7, 16],
      ['train', 2, 14],
    ]);
  });

  test('the subgroups differ in location and spread', () => {
    const frame = at({ moment: 'subgroups' });
    expect(frame.step.plots.map(boxOf)).toEqual([
      [20, 22.5, 25],
      [31.5, 41.5, 53.5],
      [36, 39, 43],
    ]);
    expect(frame.step.plots.map(({ outliers }) => outliers.length)).toEqual([0, 0, 1]);
    expect(frame.step.plots[1].fences[1]).toBeGreaterThan(77);
    expect(captionOf(simulation, at({ moment: 'subgroups', step: 'groups' }))).toMatch(/is bus, .* 40%/);
  });
});

describe('edge cases', () => {
  test('quartiles: 19 is on the fence by halves, and an outlier by interpolation', () => {
    const [halves, between] = ['halves', 'interpolate'].map((quartiles) => at({ moment: 'conventions', quartiles }));
    expect([boxOf(halves.run.result), halves.step.outliers]).toEqual([[4, 7, 10], []]);
    expect([boxOf(between.run.result), between.step.outliers]).toEqual([[4.5, 7, 9.5], [2]]);
    expect(on({ x: [0.2, 0.4, 0.6, 0.8, 1, 1.9] }).run.result.outliers).toEqual([]);
  });

  test.each([
    ['sample', 4, 'divide by n − 1.'],
    ['population', 8 / 3, 'divide by n.'],
  ])('the %s variance says what it divides by', (divisor, variance, words) => {
    const frame = on({ x: [2, 4, 6] }, { divisor }, 'variance');
    expect(frame.step.variance).toBe(variance);
    expect(captionOf(simulation, frame)).toContain(words);
  });

  test('equal values have no spread, and gaps are counted', () => {
    expect(captionOf(simulation, on({ x: [0.1, 0.1, 0.1] }))).toContain('no spread');
    const gappy = on({ x: [1, null, 3, 5], kind: ['a', 'a', 'b', null] }, {}, 'start');
    expect(captionOf(simulation, gappy)).toContain('1 empty cell is left out');
    expect(gappy.input.groups.map(({ name }) => name)).toEqual(['a', 'b', '(missing)']);
    expect(() => on({ kind: ['a', 'b'] })).toThrow('No column holds numbers');
  });

  test('quartiles are the medians of the halves, for any number of values', () => {
    const random = seeded('halves');
    for (const size of range(2, 30)) {
      const sorted = Float64Array.from(range(size), () => random.index(20)).sort();
      for (const [rule, round] of Object.entries({ halves: Math.floor, hinges: Math.ceil })) {
        const parts = [sorted.slice(0, round(size / 2)), sorted, sorted.slice(-round(size / 2))];
        expect(boxOf(boxPlotOf(sorted, rule))).toEqual(parts.map((part) => median(part)));
      }
    }
  });
});

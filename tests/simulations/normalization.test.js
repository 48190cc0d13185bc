import { deviation, extent, mean, range } from 'd3-array';
import { describe, expect, test } from 'vitest';
import { normalizeColumn } from '#lib/algorithms/preparation/normalize.ts';
import { rowName } from '#lib/data/table.ts';
import { seeded } from '#lib/math/random.ts';
import { scaled } from '#lib/math/scaling.ts';
import { frameAt } from '#lib/simulation/running.ts';
import simulation from '#lib/simulations/normalization/index.ts';
import { featureAt } from '#lib/simulations/normalization/state.ts';
import { captionOf, formulaOf, frameWith } from '#tests/support/frames.js';
import { tableOf } from '#tests/support/tables.js';

const at = (entries) => frameAt(simulation.model, entries);
const nearest = ({ input, step }) => rowName(input.table, step.neighbour.row);
const scale = (values, method, onto = [0, 1]) => normalizeColumn(Float64Array.from(values), { method, onto });

describe('the lesson', () => {
  test('73,600 in 12,000 to 98,000 gives 0.716, or 0.433 from -1 to 1', () => {
    expect(formulaOf(simulation, at({ moment: 'one-value' }))).toBe(
      String.raw`v' = \frac{73{,}600 - 12{,}000}{98{,}000 - 12{,}000} \approx \boxed{0.716}`,
    );
    expect(at({ moment: 'one-value', low: '-1' }).step.to).toBeCloseTo((2 * 616) / 860 - 1, 12);
    expect(scaled(110_000, at({ step: 'fit.1' }).step)).toBeCloseTo(1.14, 2);
  });

  test('the nearest to Mistral changes from Curlew to Tundra', () => {
    const [before, after] = [at({ step: 'nearest.before' }), at({ moment: 'neighbour' })];
    expect([nearest(before), nearest(after)]).toEqual(['Curlew', 'Tundra']);
    expect(before.step.neighbour.gaps).toEqual([9600, 3]);
    expect(before.step.neighbour.distance).toBeCloseTo(9600.0005, 4);
    expect(after.step.neighbour.distance).toBeCloseTo(Math.hypot(11_400 / 86_000, 1 / 18), 12);
  });

  test('the mean and standard deviation are R’s', () => {
    const { origin, unit } = at({ moment: 'z-score', step: 'fit.1' }).step;
    expect(origin).toBe(41_955);
    expect(unit).toBeCloseTo(23_945.4308354, 6);
    expect(at({ moment: 'z-score' }).run.result[1][4]).toBeLessThan(0);
  });

  test('decimal scaling leaves the ages under a fifth of the scale', () => {
    const frame = at({ moment: 'decimal' });
    expect(frame.all('fit').map(({ exponent }) => exponent)).toEqual([5, 2]);
    expect([frame.run.result[0][4], frame.step.high]).toEqual([0.736, 0.19]);
  });

  test('an extra zero squeezes the other nineteen prices', () => {
    const others = (method) => at({ moment: 'outlier', method }).run.result[0].filter((_, row) => row !== 9);
    expect(Math.max(...others('minMax'))).toBeLessThan(0.08);
    expect(deviation(others('zScore'))).toBeLessThan(0.1);
    // (85,000 − 12,000) / (980,000 − 12,000)
    expect(captionOf(simulation, at({ moment: 'outlier' }))).toContain('price (£) squeezes all the others into 7.5%');
    expect(captionOf(simulation, at({ moment: 'z-score' }))).not.toContain('squeezes');
  });

  test('the ruler that is lit is that of the caption’s feature', () => {
    expect(['outlier', 'z-score'].map((moment) => featureAt(at({ moment })))).toEqual([0, 1]);
  });
});

describe('edge cases', () => {
  test('n or n - 1: both are offered, and labelled', () => {
    const [sample, population] = ['sample', 'population'].map((divisor) =>
      at({ moment: 'no-spread', divisor, step: 'fit.1' }),
    );
    expect([...sample.run.result[0]]).toEqual([-1, 0, 1]);
    expect([...population.run.result[0]]).toEqual([-1.22474487, 0, 1.22474487].map((z) => expect.closeTo(z, 8)));
    expect(captionOf(simulation, sample)).toContain('divides by n − 1 = 2');
    expect(captionOf(simulation, population)).toContain('divides by n = 3');
  });

  test.each(['minMax', 'zScore'])('no spread: %s gives 0, and says so', (method) => {
    const frame = frameWith(simulation, { data: tableOf({ x: [7, 7, 7] }), method }, 'scale.1');
    expect([...frame.run.result[0]]).toEqual([0, 0, 0]);
    expect(captionOf(simulation, frame)).toContain('no spread');
  });

  test.each([
    [[-1000, 450], 4],
    [[999.9999999999999, 1], 3],
    [[0.004, 0.001], -2],
    [[0.1, 0], 0],
    [[0, 0], 0],
  ])('decimal scaling of %j has j = %i', (values, j) => expect(scale(values, 'decimal').fit.exponent).toBe(j));

  test('an empty new range is refused, and a tie for nearest is reported', () => {
    expect(() => frameWith(simulation, { low: 1, high: 1 })).toThrow(/must be less than/);
    const frame = frameWith(simulation, { data: tableOf({ x: [0.3, 0.1, 0.5] }), follow: 1 });
    expect(captionOf(simulation, frame)).toContain('first of 2 that tie');
  });
});

test.each(range(10))('each method keeps its promise, seed %i', (seed) => {
  const random = seeded(seed);
  const values = range(12).map(() => random.normal(seed - 5, 3) * 10 ** (seed - 4));
  expect(extent(scale(values, 'minMax', [-3, 5]).values)).toEqual([-3, 5]);
  const scores = scale(values, 'zScore').values;
  expect([mean(scores), deviation(scores)]).toEqual([expect.closeTo(0, 9), expect.closeTo(1, 9)]);
  const size = Math.max(...scale(values, 'decimal').values.map(Math.abs));
  expect(size >= 0.1 && size < 1).toBe(true);
});

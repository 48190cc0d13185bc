import { maxIndex, minIndex, range, sum, variance } from 'd3-array';
import { describe, expect, test } from 'vitest';
import { rowName } from '#lib/data/table.ts';
import { seeded } from '#lib/math/random.ts';
import { frameAt } from '#lib/simulation/running.ts';
import simulation from '#lib/simulations/pca/index.ts';
import { captionOf, frameWith } from '#tests/support/frames.js';
import { tableOf } from '#tests/support/tables.js';

const at = (entries) => frameAt(simulation.model, entries);
const on = (cells, step, more = {}) => frameWith(simulation, { data: tableOf(cells), ...more }, step);
const close = (values) => values.map((value) => expect.closeTo(value, 7));

describe('the lesson, against R’s prcomp', () => {
  test('one component keeps 97.5% of age and miles', () => {
    const { step, run } = at({ step: 'project' });
    expect(step.share).toBeCloseTo(0.9753688028, 9);
    expect(run.result.covariance[0][1]).toBeCloseTo(25.16842105, 7);
    expect(run.result.components[0].weights).toEqual(close([0.744382007, 0.6677540174]));
    expect(at({ step: 'score.4', grain: 'steps' }).step.score).toBeCloseTo(13.6372385807, 8);
  });

  test('two of six keep 96.6%, and PC1 runs from big and young to small and worn', () => {
    const { step, input, run } = at({ moment: 'six' });
    const ends = [minIndex, maxIndex].map((pick) => rowName(input.table, pick(run.result.scores[0])));
    expect(ends).toEqual(['Skylark', 'Biscuit']);
    expect(step.share).toBeCloseTo(0.9663881679, 9);
    expect(run.result.components[0].weights.map(Math.sign)).toEqual([1, -1, 1, 1, -1, 1]);
  });

  test('unscaled, PC1 is the mileage and claims 99.4%', () => {
    const [{ share, weights }] = at({ moment: 'unscaled' }).run.result.components;
    expect(share).toBeCloseTo(0.993880564, 8);
    expect(weights[0] ** 2 + weights[2] ** 2).toBeGreaterThan(0.99);
  });

  test('rings have no long direction', () => {
    expect(at({ moment: 'rings' }).step.share).toBeLessThan(0.6);
  });
});

test('a turned axis has the variance of the shadows, and never more than PC1', () => {
  for (const angle of range(-180, 181, 15)) {
    const { step, input, run } = at({ moment: 'turn', angle: String(angle) });
    const [xs, ys] = input.columns;
    const radians = (angle * Math.PI) / 180;
    expect(step.variance).toBeCloseTo(
      variance(xs, (x, row) => x * Math.cos(radians) + ys[row] * Math.sin(radians)),
      9,
    );
    expect(step.variance).toBeLessThanOrEqual(run.result.components[0].variance);
  }
});

test('scores are uncorrelated, have the components’ variances, and rebuild the rows', () => {
  for (const seed of range(15)) {
    const random = seeded(seed);
    const rows = range(3 + random.index(9));
    const columns = range(2 + random.index(5)).map((feature) => [`x${feature}`, rows.map(() => random.normal(9, 3))]);
    const { components, scores, centred } = on(Object.fromEntries(columns)).run.result;
    expect(components.map((component) => component.variance)).toEqual(close(scores.map((each) => variance(each))));
    expect(sum(rows, (row) => scores[0][row] * scores[1][row])).toBeCloseTo(0, 8);
    const rebuilt = rows.map((row) => sum(components, ({ weights }, index) => weights[1] * scores[index][row]));
    expect(rebuilt).toEqual(close([...centred[1]]));
  }
});

test('ties, collinear and constant features and identical rows are named', () => {
  const caption = (...given) => captionOf(simulation, on(...given));
  expect(caption({ x: [1, -1, 0, 0], y: [0, 0, 1, -1] }, 'component.1')).toContain('ties');
  expect(caption({ x: [0.1, 0.2, 0.7], y: [0.3, 0.6, 2.1] }, 'component.2')).toContain('Nothing is left');
  expect(caption({ x: [1, 2, 4], y: [0.1, 0.1, 0.1] }, 'component.2', { scale: 'zScore' })).toContain(
    'Nothing is left',
  );
  expect(() => on({ x: [0.1, 0.1, 0.1], y: [7, 7, 7] })).toThrow('Every row is the same');
});

test.each([1e-40, 1, 1e40])('the components do not depend on a unit of %s', (unit) => {
  const [x, y] = [
    [-2, -1, 1, 2],
    [-1, -2, 2, 1],
  ].map((values) => values.map((value) => value * unit));
  const [first, second] = on({ x, y }).run.result.components;
  // The sums of squares are 10 and 10 and the products add up to 8, so the eigenvalues are as 10 + 8 to 10 − 8.
  expect([first.share, second.share, ...first.weights]).toEqual(close([0.9, 0.1, Math.SQRT1_2, Math.SQRT1_2]));
});

test('rows on a line have that line as PC1, whatever its slope', () => {
  for (const slope of range(1, 40)) {
    const [first, second] = on({ x: [0, 1], y: [0, slope] }).run.result.components;
    const length = Math.hypot(1, slope);
    expect([first.share, second.share, ...first.weights]).toEqual(close([1, 0, 1 / length, slope / length]));
  }
});

import { extent, range, sum } from 'd3-array';
import { describe, expect, test } from 'vitest';
import { familyOf } from '#lib/algorithms/glm/families.ts';
import { predictorsAt } from '#lib/algorithms/glm/likelihood.ts';
import { spreadOf } from '#lib/algorithms/glm/summary.ts';
import { loadTopic } from '#lib/practice/ask.ts';
import { variantsOf } from '#lib/practice/worksheets/sheets.ts';
import { frameAt } from '#lib/simulation/running.ts';
import simulation from '#lib/simulations/glm/index.ts';
import { captionOf, formulaOf, frameWith } from '#tests/support/frames.js';
import { tableOf } from '#tests/support/tables.js';

const at = (entries) => frameAt(simulation.model, entries);
const on = (cells, changes, step) => frameWith(simulation, { data: tableOf(cells, 'y'), ...changes }, step);

describe('what the lesson says', () => {
  test('the rescues’ fit is R’s, and so is the chance of four', () => {
    const frame = at({ step: 'last' });
    expect(frame.input.table.rowCount).toBe(42);
    expect(frame.run.result.coefficients[0][1]).toBeCloseTo(0.888, 3);
    expect(frame.step.z[0]).toBeCloseTo(1.418, 3);
    expect(formulaOf(simulation, frame)).toMatch(/P\(y = 4\).*0\.195/);
    expect(at({ start: 'data' }).run.result.iteration).toBe(5);
  });

  test('the rota’s numbers are those of R’s predict, ppois and dpois', () => {
    const { input, run, step } = at();
    const { expected, logChance } = familyOf(input.problem);
    const fitted = (wave) => predictorsAt(run.result.coefficients, [wave]);
    const means = [0, 1, 2, 3].map((wave) => expected(fitted(wave))[0]);
    expect(means).toEqual([0.6988534, 1.6985233, 4.1281639, 10.0332668].map((mean) => expect.closeTo(mean, 5)));
    expect(sum(range(8), (count) => Math.exp(logChance(count, fitted(2))))).toBeCloseTo(0.9408663, 6);
    const worst = input.problem.columns[0][input.problem.y.indexOf(14)];
    expect(Math.exp(logChance(14, predictorsAt(step.coefficients, [worst])))).toBeCloseTo(2.839635e-5, 9);
    expect(Math.exp(logChance(14, fitted(worst)))).toBeCloseTo(0.02360618, 6);
  });

  test('the calmest days have 0 to 3 rescues and the roughest 1 to 14, and a line expects fewer than none', () => {
    const { input, step } = at({ moment: 'wrong-family' });
    const { y } = input.problem;
    expect([extent(y.slice(0, 12)), extent(y.slice(-12))].flat()).toEqual([0, 3, 1, 14]);
    expect(step.expected[0]).toBeCloseTo(-1.008446 + 2.994664 * 0.3, 5);
  });

  test('swimming falls and walking rises against surfing, which peaks between them', () => {
    const [swim, walk] = at({ moment: 'multinomial' }).run.result.coefficients;
    expect([swim[1] < 0, walk[1] > 0]).toEqual([true, true]);
    const [calm, middling, rough] = ['0', '1.4', '3'].map(
      (query) => at({ moment: 'multinomial', query }).step.expected[0],
    );
    expect(middling).toBeGreaterThan(Math.max(calm, rough));
  });

  test('a line puts about half of a calm day’s bell below zero, and is too wide there', () => {
    const { step, input, run } = at({ moment: 'wrong-family' });
    const spread = spreadOf(input.problem, run.result);
    expect(Math.abs(step.expected[0]) / spread).toBeLessThan(0.1);
    const [[intercept, slope]] = run.result.coefficients;
    const errors = input.problem.y.map((y, row) => y - intercept - slope * input.problem.columns[0][row]);
    const rms = (part) => Math.hypot(...part) / Math.sqrt(part.length);
    expect(rms(errors.slice(0, 12))).toBeLessThan(0.6 * spread);
    expect(rms(errors.slice(-12))).toBeGreaterThan(1.2 * spread);
  });

  test('a Gaussian fit is done after one step', () => {
    const [first, second] = at({ moment: 'gaussian' }).all('iterate');
    expect(second.coefficients[0]).toEqual(first.coefficients[0].map((value) => expect.closeTo(value, 9)));
  });

  test.each(['binomial', 'multinomial', 'ordered'])('the %s chances add up to 1', (moment) => {
    expect(sum(at({ moment }).step.expected)).toBeCloseTo(1, 12);
  });

  test('surf is the baseline, and the ordered lines are parallel', () => {
    expect(at({ moment: 'multinomial' }).input.classes[0]).toBe('surf');
    const { step, run } = at({ moment: 'ordered' });
    const [low, high] = run.result.coefficients;
    expect(low[1]).toBe(high[1]);
    expect([1 - step.expected[0], step.expected[2]]).toEqual([expect.closeTo(0.979, 3), expect.closeTo(0.56, 3)]);
  });
});

test('a worksheet can hold the family fixed across its variants', async () => {
  const nextVariant = variantsOf(await loadTopic('glm'), { seed: 'families', steps: 2, wholeRuns: false });
  expect([nextVariant(), nextVariant()].map(({ asks }) => asks.length)).toEqual([2, 2]);
});

describe('the reader’s table', () => {
  test.each([
    [[0, 1, 1, 0], 'binomial'],
    [[0, 3, 1, 2], 'poisson'],
    [[0, 3, -1, 2], 'gaussian'],
    [[...'abca'], 'multinomial'],
  ])('%j starts as %s', (y, family) => expect(on({ x: [1, 2, 3, 4], y }).input.family).toBe(family));

  test('can put its classes in order', () => {
    const frame = on({ x: [1, 2, 3, 4], y: [...'bacb'] }, { family: 'ordinal', order: 'a, b, c' }, 'start');
    expect(captionOf(simulation, frame)).toContain('a < b < c');
  });

  test('is told of separation and of collinear columns', () => {
    expect(captionOf(simulation, on({ x: [1, 2, 4, 5], y: [0, 0, 1, 1] }))).toContain('no finite best slope');
    const twins = on({ a: [1, 2, 3, 4], b: [2, 4, 6, 8], y: [1, 3, 2, 5] }, {}, 'end');
    expect(captionOf(simulation, twins)).toMatch(/collinear.*“b”/);
  });

  test('may lie exactly on a line', () => {
    const frame = on({ x: [1, 2, 3], y: [-1, 0, 1] }, {}, 'iterate.1');
    expect(captionOf(simulation, frame)).toContain('passes through every row');
  });
});

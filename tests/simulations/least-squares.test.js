import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { updateRow } from '#lib/data/edit.ts';
import { leastSquares } from '#lib/math/least-squares.ts';
import { frameAt } from '#lib/simulation/running.ts';
import simulation from '#lib/simulations/least-squares/index.ts';
import { captionOf, frameWith } from '#tests/support/frames.js';
import { tableOf } from '#tests/support/tables.js';

const at = (entries) => frameAt(simulation.model, entries);
const on = (columns, changes, step) => frameWith(simulation, { data: tableOf(columns, 'y'), ...changes }, step);
const near = (value, digits = 8) => expect.closeTo(value, digits);

describe('what the lesson says', () => {
  test('the ten deliveries, by hand', () => {
    const { run, end } = at();
    expect(run.result).toMatchObject({
      best: { intercept: 10, slope: 3 },
      products: { total: 216 },
      spreads: { total: 72 },
      misses: { guess: { total: 592 }, best: { total: 144 }, mean: { total: 792 } },
    });
    expect(end.latest('rmse').rmse).toBeCloseTo(Math.sqrt(14.4), 10);
  });

  test('a customer 8 km away is quoted 34 minutes, and another place can be asked for', () => {
    const { intercept, slope } = at().run.result.best;
    expect([intercept + slope * 8, at().input.guess]).toEqual([34, { intercept: 24, slope: 1 }]);
    expect([at().input.query, at({ query: '2.5' }).input.query]).toEqual([undefined, 2.5]);
  });

  test('the four orders, as in R, with one pooled R squared and none per fold', () => {
    const frame = at({ moment: 'by-hand', step: 'last' });
    expect(frame.run.result.best).toEqual({ intercept: near(-0.5), slope: near(2.2) });
    expect(frame.latest('r-squared').rSquared).toBeCloseTo(0.931, 3);
    expect(frame.step.rSquared).toBeCloseTo(0.656, 3);
    expect(captionOf(simulation, at({ moment: 'by-hand', step: 'leave-out.4' }))).toMatch(/no R² of its own/);
  });

  test('the motorway trip flattens the line, and moves it far more than a trip near the middle', () => {
    const { step, run, input } = at({ moment: 'leverage' });
    expect(step).toMatchObject({ row: 10, tied: false, without: { slope: near(3), intercept: near(10) } });
    expect(run.result.best.slope).toBeLessThan(0.5);
    const turn = (row) => {
      const data = updateRow(input.table, row, { minutes: input.y.values[row] + 20 });
      return Math.abs(frameWith(simulation, { data }).run.result.best.slope - run.result.best.slope);
    };
    expect(turn(10)).toBeGreaterThan(10 * turn(5));
  });

  test('the curve has next to no R squared, and its residuals run above, below and above', () => {
    const { step, run } = at({ moment: 'curve' });
    expect(step.rSquared).toBeLessThan(0.01);
    expect(Array.from(run.result.misses.best.residuals, (e) => (e > 0 ? '+' : '-')).join('')).toMatch(/^\++-+\++$/);
  });

  test('ice cream loses its slope once the sun is held fixed, as in R’s lm', () => {
    const { step, run } = at({ moment: 'hidden-cause' });
    expect([step.line.slope, run.result.best.slope]).toEqual([near(0.1531818308), near(0.01074571796)]);
    expect(at({ moment: 'hidden-cause', predictor: 'hours of sun' }).run.result.best.slope).toBeCloseTo(2.405698666, 8);
    expect(at({ moment: 'hidden-cause', hold: 'off', step: 'r-squared' }).step.rSquared).toBeCloseTo(0.86, 2);
  });
});

describe('awkward data', () => {
  test('a constant target has no R squared', () => {
    expect(captionOf(simulation, on({ x: [1, 2, 3], y: [0.1, 0.1, 0.1] }, {}, 'r-squared'))).toMatch(/undefined/);
  });

  test('a constant feature is passed over, or else refused', () => {
    expect(on({ flat: [7, 7, 7], x: [1, 2, 3], y: [1, 3, 2] }).input.x.name).toBe('x');
    expect(() => on({ flat: [7, 7, 7], y: [1, 3, 2] })).toThrow(/No feature varies/);
  });

  test('a collinear predictor is named', () => {
    const columns = { km: [1, 2, 4, 7], miles: [0.62, 1.24, 2.48, 4.34], y: [1, 3, 2, 5] };
    expect(() => on(columns, { hold: true })).toThrow(/“km” is collinear/);
  });

  test('a line needs two numbers', () => {
    expect(() => frameWith(simulation, { line: [[1]] })).toThrow(/intercept and its slope/);
  });

  test('leaving a row out is the same as fitting the others, and no guess beats the fit', () => {
    const cell = fc.integer({ min: -5, max: 5 });
    fc.assert(
      fc.property(fc.array(fc.tuple(cell, cell), { minLength: 3, maxLength: 9 }), cell, cell, (rows, a, b) => {
        const [x, y] = [0, 1].map((side) => rows.map((row) => row[side]));
        fc.pre(new Set(x).size > 1);
        const { unseen, misses } = on({ x, y }, { line: [[a, b]] }).run.result;
        expect(misses.best.total).toBeLessThanOrEqual(misses.guess.total + 1e-9);
        rows.forEach((_, row) => {
          const [xs, ys] = [x, y].map((values) => Float64Array.from(values.toSpliced(row, 1)));
          const [intercept, slope] = leastSquares([xs], ys).coefficients;
          expect(unseen.residuals[row]).toBeCloseTo(y[row] - intercept - slope * x[row], 7);
        });
      }),
      { seed: 1, numRuns: 60 },
    );
  });
});

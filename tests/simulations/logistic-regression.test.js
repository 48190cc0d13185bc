import { describe, expect, test } from 'vitest';
import { updateRow } from '#lib/data/edit.ts';
import { frameAt } from '#lib/simulation/running.ts';
import simulation from '#lib/simulations/logistic-regression/index.ts';
import { editsOf } from '#lib/simulations/logistic-regression/state.ts';
import { captionOf, frameWith } from '#tests/support/frames.js';
import { tableOf } from '#tests/support/tables.js';

const at = (entries) => frameAt(simulation.model, entries);
const on = (cells, changes, step) => frameWith(simulation, { data: tableOf(cells, 'y'), ...changes }, step);
const near = (values, digits = 6) => values.map((value) => expect.closeTo(value, digits));
/** From R's glm. */
const SEASON = [-0.6604432, 0.6315661];

describe('what the lesson says', () => {
  test('the season’s fit and prediction are R’s', () => {
    const { step, run, input } = at({ step: 'last' });
    expect([input.table.rowCount, input.start, input.query]).toEqual([24, [1.5, 0.3], [2]]);
    expect(run.result.fit.coefficients[0]).toEqual(near(SEASON));
    expect(step).toMatchObject({ p: expect.closeTo(0.6462713, 6), isPositive: true });
    expect(at({ step: 'last', threshold: '0.7' }).step.isPositive).toBe(false);
  });

  test('a threshold of 0.5 gets 19 matches right, and one of 0.8 gets 18, with no loss called a win', () => {
    // By hand: the curve passes 0.5 between leads 1 and 2, and 0.8 between 3 and 4.
    expect(['0.5', '0.8'].map((threshold) => at({ step: 'last', threshold }).step.right)).toEqual([19, 18]);
  });

  test('match 15 was lost from two up, against a chance of about one in nine', () => {
    const { step, input } = at({ step: 'row.0.15' });
    expect([input.problem.columns[0][14], input.problem.y[14], Math.round(1 / Math.exp(step.log))]).toEqual([2, 0, 9]);
  });

  test('the straight line goes below 0 for the worst score, and above 1 for the best', () => {
    const { step } = at({ moment: 'straight-line' });
    expect(step.row).toBe(0);
    expect(step.value).toBeLessThan(0);
    expect(step.outside).toContain(23);
  });

  test('gradient ascent reaches the same top in dozens of strides', () => {
    const { fit } = at({ moment: 'gradient' }).run.result;
    expect(fit.outcome).toBe('converged');
    expect(fit.iteration).toBeGreaterThan(24);
    expect(fit.coefficients[0]).toEqual(near(SEASON, 2));
  });

  test('a rate of 12 leaps to both sides of the top, and diverges', () => {
    const frame = at({ moment: 'diverges' });
    const sides = frame.all('iterate').map(({ coefficients }) => coefficients[0][1] > SEASON[1]);
    expect([frame.input.rate, new Set(sides).size]).toEqual([12, 2]);
    expect(captionOf(simulation, frame)).toContain('It diverged');
  });

  test('both the lead and saves help', () => {
    expect(
      at({ moment: 'two-features' })
        .all('read')
        .map(({ ratio }) => ratio > 1),
    ).toEqual([true, true]);
  });

  test('separated classes steepen for ever, until the first match is a win', () => {
    const frame = at({ moment: 'separation' });
    for (const { coefficients, from, height } of frame.all('iterate')) {
      expect(coefficients[0][1]).toBeGreaterThan(from.coefficients[0][1]);
      expect(height).toBeGreaterThan(from.height);
    }
    const data = updateRow(frame.input.table, 0, { result: 'won' });
    expect(frameWith(simulation, { data }).run.result.fit.outcome).toBe('converged');
  });

  test('two boundaries leave the curve almost flat', () => {
    expect(Math.abs(at({ moment: 'two-boundaries' }).step.coefficients[0][1])).toBeLessThan(0.03);
  });
});

describe('edge cases', () => {
  test.each(['newton', 'gradient'])('separation is never called converged, by %s', async (method) => {
    const frame = on({ x: [1, 2, 4, 5], y: [0, 0, 1, 1] }, { method, rate: 0.5 });
    expect(captionOf(simulation, frame)).toContain('no finite best slope');
    expect(frame.all('read')).toEqual([]);
    expect((await simulation.narration.results(frame))[1][0]).toContain('separated');
  });

  test('the spreadsheet has the standard errors and p-values of R’s summary', async () => {
    const columns = Object.fromEntries(await simulation.narration.results(at({ step: 'last' })));
    expect(columns['standard error'][1]).toBeCloseTo(0.2556, 3);
    expect(columns['p-value'][1]).toBeCloseTo(0.01349, 4);
  });

  test('the penalty is never silent', () => {
    expect(at({ moment: 'penalty', penalty: '0' }).step.ratio).toBeCloseTo(9, 6);
    const frame = at({ moment: 'penalty', step: 'end' });
    expect(frame.step.coefficients[0][1]).toBeCloseTo(0.669, 3);
    expect(frame.run.result.unpenalised).toEqual(near([Math.log(1 / 3), Math.log(9)]));
    expect(captionOf(simulation, frame)).toContain('penalised');
  });

  test('a huge rate stops with finite weights, and a tiny one does not claim the top', () => {
    const { step } = at({ method: 'gradient', rate: '1000', penalty: '20', step: 'last' });
    expect([step.outcome, step.coefficients[0].every(Number.isFinite)]).toEqual(['diverged', true]);
    expect(captionOf(simulation, at({ method: 'gradient', rate: '0.001', step: 'last' }))).toContain('Not at the top');
  });

  test.each(['newton', 'gradient'])('a collinear feature is named, by %s', (method) => {
    const cells = { a: [0, 0, 0, 1, 1, 1], b: [0, 0, 0, 2, 2, 2], y: [...'nnynyy'] };
    const frame = on(cells, { method, rate: 2 }, 'end');
    expect(captionOf(simulation, frame)).toMatch(/Converged.*collinear.*“b”/);
    expect(frame.step.coefficients[0]).toEqual(near([-Math.LN2, 2 * Math.LN2, 0], 2));
  });

  test('settings that do not suit the table are named', () => {
    expect(() => on({ x: [1, 2], y: ['a', 'a'] })).toThrow('the same in every row');
    expect(() => at({ start: '1,2,3' })).toThrow('Give 2 numbers');
    expect(() => at({ data: 'saves', line: 'on' })).toThrow('one feature only');
  });
});

test('dragging a point across the middle moves and relabels it, and keeps the start', () => {
  let changes;
  const edits = editsOf(
    at({}).input,
    (given) => (changes = given),
    () => ({ cells: { 'half-time lead': 7 }, y: 1 }),
  );
  edits.onmove(0, [0, 0]);
  const { problem, start } = frameWith(simulation, changes).input;
  expect([problem.columns[0][0], problem.y[0], start]).toEqual([7, 1, [1.5, 0.3]]);
});

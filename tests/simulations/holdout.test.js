import { mean, range } from 'd3-array';
import { expect, test } from 'vitest';
import { correlationsOn } from '#lib/algorithms/learners/holdout.ts';
import { frameAt } from '#lib/simulation/running.ts';
import simulation from '#lib/simulations/holdout/index.ts';
import { updateRow } from '#lib/data/edit.ts';
import { captionOf, frameWith } from '#tests/support/frames.js';
import { tableOf } from '#tests/support/tables.js';

const at = (entries) => frameAt(simulation.model, entries);

test('1-NN is perfect only on its own rows, and the winner scores less on the test', () => {
  const { input, run, step } = at({ step: 'test' });
  const { training, validation, test: locked, table, candidates } = input;
  expect([training, validation, locked].map(({ length }) => length)).toEqual([60, 20, 20]);
  expect(new Set([...training, ...validation, ...locked]).size).toBe(100);
  expect(table.columns[2].codes.filter(Boolean)).toHaveLength(50);
  expect(candidates.map(({ k }) => k)).toEqual([1, 3, 7, 15, 31]);
  expect(run.result[0].training.accuracy).toBe(1);
  expect(run.result[0].validation.accuracy).toBeLessThan(0.9);
  expect(at({ step: 'choose' }).step.tied).toEqual([2]);
  expect(step.accuracy).toBeLessThan(run.result[2].validation.accuracy);
});

test('five test rows can say almost anything', () => {
  expect(at({ moment: 'small-test' }).step).toMatchObject({ count: 5, accuracy: 1 });
  expect(at({ moment: 'small-test', seed: '17' }).step.accuracy).toBeLessThan(0.5);
});

test('choosing features on all the data finds skill in noise, whatever the shuffle', () => {
  const average = (moment) => mean(range(8), (seed) => at({ moment, seed: String(seed) }).step.accuracy);
  expect(at({ moment: 'leak' }).step.accuracy).toBeGreaterThanOrEqual(0.85);
  expect(average('leak')).toBeGreaterThan(0.75);
  expect(Math.abs(at({ moment: 'no-leak' }).step.accuracy - 0.5)).toBeLessThan(0.06);
  expect(Math.abs(average('no-leak') - 0.5)).toBeLessThan(0.1);
  expect(captionOf(simulation, at({ moment: 'leak' }))).toContain('no fair test');
});

test('the interval is that of R’s prop.test without its correction', () => {
  const near = (ends) => ends.map((end) => expect.closeTo(end, 5));
  expect(at({ step: 'test' }).step).toMatchObject({ right: 17, interval: near([0.6395811, 0.9476313]) });
  expect(at({ moment: 'small-test' }).step.interval).toEqual(near([0.5655175, 1]));
});

test('leaked features agree between training and test rows, and fairly chosen ones only by chance', () => {
  function agreeing(moment) {
    const { input, step } = at({ moment, step: 'select' });
    const [seen, unseen] = [input.training, input.test].map((rows) => correlationsOn(input.table, rows));
    return step.kept.filter((feature) => seen[feature] * unseen[feature] > 0).length;
  }
  expect(['leak', 'no-leak'].map(agreeing)).toEqual([18, 10]);
  // By R's cor(0:3, c(0, 0, 1, 1)).
  const table = tableOf({ up: range(4), down: range(4).reverse(), y: [...'aabb'] }, 'y');
  expect(correlationsOn(table, range(4))).toEqual([expect.closeTo(0.8944272, 6), expect.closeTo(-0.8944272, 6)]);
});

test('the test rows change nothing before the test', () => {
  const settings = { select: 'training', keep: 1, scale: 'zScore' };
  const { input, run } = frameWith(simulation, settings);
  const spoil = (table, row) => updateRow(table, row, { 'cap (mm)': 9000, taste: 'bitter' });
  const spoilt = frameWith(simulation, { ...settings, data: input.test.reduce(spoil, input.table) });
  expect(spoilt.run.steps.slice(0, -1)).toEqual(run.steps.slice(0, -1));
});

test('a feature’s merit is its squared correlation with the class, and a constant has none', () => {
  const data = tableOf({ flat: range(10).fill(7), x: range(10), y: [...'aaaaabbbbb'] }, 'y');
  const { merits, kept } = frameWith(simulation, { data, select: 'all', keep: 1 }, 'select').step;
  // The class means are 2 and 7, so 10 × 2.5² of the 82.5 lies between them.
  expect(merits).toEqual([0, expect.closeTo(62.5 / 82.5)]);
  expect(kept).toEqual([1]);
});

import { deviation, range, sort } from 'd3-array';
import { expect, test } from 'vitest';
import { updateRow } from '#lib/data/edit.ts';
import { frameAt } from '#lib/simulation/running.ts';
import { aroundRows, aroundTheRare } from '#lib/simulations/resampling/camera.ts';
import simulation from '#lib/simulations/resampling/index.ts';
import { captionOf, frameWith } from '#tests/support/frames.js';
import { tableOf } from '#tests/support/tables.js';
import { knnBoundary } from '#lib/algorithms/neighbours/boundary.ts';

const at = (entries) => frameAt(simulation.model, entries);
const after = (entries) => at({ ...entries, step: 'recall.after' }).step;
const METHODS = ['under', 'over', 'smote'];

test('97% accuracy with no recall: the write-offs are outvoted everywhere', () => {
  const frame = at({ moment: 'no-recall' });
  expect(frame.latest('split')).toMatchObject({ common: 194, rare: 6 });
  expect([frame.latest('accuracy').value, frame.step.value]).toEqual([0.97, 0]);
  const [xs, ys] = [range(0, 20, 0.05), range(115_000, 10_000, -350)].map((values) => Float64Array.from(values));
  const cells = knnBoundary(frame.run.result.before.classifier, { features: [0, 1], through: [0, 0], xs, ys });
  expect(cells.includes(1)).toBe(false);
});

test('each method buys recall with false alarms', () => {
  expect(at({ moment: 'under' }).latest('resampled')).toMatchObject({ common: 6, rare: 6, changed: 188 });
  expect(at({ moment: 'over' }).latest('resampled')).toMatchObject({ common: 194, rare: 194, changed: 188 });
  expect(METHODS.map((method) => after({ method }).caught)).toEqual([6, 6, 6]);
  const { falseAlarms } = after({ method: 'under' });
  expect(falseAlarms).toBeGreaterThan(97);
  expect(after({ method: 'under', ratio: '0.2' }).falseAlarms).toBeLessThan(falseAlarms / 2);
  expect(after({ method: 'under', ratio: '0.2' }).missed).toBe(4);
  const { labels, training } = at({}).input;
  const { picked } = at({ moment: 'over' }).run.result;
  const votes = training.filter((row) => labels[row]).map((row) => 1 + picked.filter((copy) => copy === row).length);
  expect(votes.every((count) => count > 20 && count < 45)).toBe(true);
  expect([after({}).falseAlarms + 6, at({ step: 'accuracy.after' }).step.value]).toEqual([29, 0.885]);
  expect(after({ seed: '7' }).caught).toBe(2);
});

test.each(METHODS)('%s: a plain vote among the downloaded rows gives the same verdicts', (method) => {
  const frame = at({ method, step: 'last' });
  const [, [, parts], [, ages], [, prices], [, history]] = simulation.narration.results(frame);
  const { columns, training } = frame.input;
  const [ageUnit, priceUnit] = columns.map((column) => deviation(training, (row) => column[row]));
  const rowsIn = (...wanted) => range(parts.length).filter((row) => wanted.includes(parts[row]));
  const voters = rowsIn('training', 'copy', 'synthetic');
  const verdicts = rowsIn('test').map((row) => {
    const apart = (other) => Math.hypot((ages[row] - ages[other]) / ageUnit, (prices[row] - prices[other]) / priceUnit);
    const nearest = sort(voters, apart).slice(0, 9);
    return Number(nearest.filter((other) => history[other] === 'written off').length >= 5);
  });
  expect(frame.run.result.after.predicted).toEqual(verdicts);
});

test.each(METHODS)('%s: the test rows have no say in what is learned', (method) => {
  const { input, run } = at({ method });
  expect(sort([...input.training, ...input.test])).toEqual(range(400));
  const moved = input.test.filter((row, place) => input.labels[row] === 1 || place < 3);
  const data = moved.reduce((table, row) => updateRow(table, row, { 'price (£)': 900_000 }), input.table);
  expect(frameWith(simulation, { data, method }).run.result.after.classifier).toEqual(run.result.after.classifier);
  expect(run.result.picked.filter((row) => input.test.includes(row))).toEqual([]);
});

test('a write-off that is dragged into the blue lays a trail', () => {
  const { table, training, labels } = at({}).input;
  const stray = training.find((row) => labels[row] === 1);
  const data = updateRow(table, stray, { 'age (years)': 18, 'price (£)': 20_000 });
  const { made } = frameWith(simulation, { data }).run.result;
  expect(made.filter(({ point: [age] }) => age > 9 && age < 17).length).toBeGreaterThan(15);
});

test('too few for SMOTE: with three rare rows, k is at most 2', () => {
  const frame = at({ moment: 'too-few' });
  expect(captionOf(simulation, frame)).toMatch(/only 3 .* k is at most 2\. It goes on with 2 in place of 5/);
  expect(new Set(frame.run.result.made.map(({ nearest }) => nearest.length))).toEqual(new Set([2]));
  expect(at({ neighbours: '5', step: 'last' }).all('too-few')).toEqual([]);
});

test('tables that cannot be balanced say why', () => {
  const run = (classes, changes) =>
    frameWith(simulation, { data: tableOf({ x: range(classes.length), y: [...classes] }, 'y'), ...changes });
  expect(() => run('aaaaaaaa')).toThrow(/only one class/);
  expect(() => run('aaaaaaab')).toThrow(/“b” has only one row/);
  expect(() => run('aaaaaabb')).toThrow(/Over-sample instead/);
  expect(() => run('aaaaaabb', { rare: 'a' })).toThrow(/Choose a rarer class/);
  expect(run('aaaaaabb', { method: 'over' }).latest('resampled')).toMatchObject({ common: 3, rare: 3 });
  expect(run('aaaabbbb').latest('plan').count).toBe(0);
  expect(run('aaaaabbbbbcccc').input.classes).toEqual(['not c', 'c']);
});

test.each([1, 2, 3])('the close-up of new row %i holds its two parents, far apart', (turn) => {
  const { run, input, step } = at({ step: `synthesise.${turn}` });
  const pair = [step.row, step.neighbour];
  const plane = aroundRows(aroundTheRare({ x: 0, y: 0, width: 400, height: 400 }, run), input, pair);
  const [from, to] = pair.map(plane.placeRow);
  expect(Math.hypot(from[0] - to[0], from[1] - to[1])).toBeGreaterThan(200);
  expect([...from, ...to].filter((place) => place < 40 || place > 360)).toEqual([]);
});

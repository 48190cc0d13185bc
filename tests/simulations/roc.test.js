import { cross, mean, range } from 'd3-array';
import { expect, test } from 'vitest';
import { roc } from '#lib/algorithms/learners/roc.ts';
import { seeded } from '#lib/math/random.ts';
import { frameAt } from '#lib/simulation/running.ts';
import simulation from '#lib/simulations/roc/index.ts';
import { unwatched } from '#lib/trace/step.ts';
import { read } from '#tests/data/reading.js';
import { captionOf, frameWith } from '#tests/support/frames.js';
import { tableOf } from '#tests/support/tables.js';

const at = (entries) => frameAt(simulation.model, entries);
const pasted = (text) => frameWith(simulation, { data: read(text, simulation.model.params.data.needs).table });

test('the sweep passes the points that the lesson names', () => {
  expect(at({ step: 'cut.1' }).step).toMatchObject({ tpr: 1 / 8, fpr: 0 });
  expect(at({ step: 'cut.3' }).step).toMatchObject({ threshold: 0.85, fp: 0 });
  expect(at({ step: 'cut.4' }).step).toMatchObject({ tp: 3, fpr: 1 / 12 });
  expect(at({ step: 'cut.10' }).step).toMatchObject({ threshold: 0.52, tp: 6, fp: 4 });
  expect(at({ step: 'cut.20' }).step).toMatchObject({ tpr: 1, fpr: 1 });
  expect(at({ step: 'best' }).step).toMatchObject({ threshold: 0.65, tp: 6, fp: 1, ties: 0 });
  expect(at({ step: 'pairs' }).step).toMatchObject({ won: 83, tied: 0, auc: expect.closeTo(83 / 96) });
});

test('recall is bought with precision, and a rare disease swamps it despite a fine curve', () => {
  expect(at({ step: 'cut.3' }).step).toMatchObject({ tp: 3, fp: 0 });
  expect(at({ step: 'cut.14' }).step).toMatchObject({ tp: 8, fp: 6 });
  const { step, run } = at({ moment: 'rare' });
  expect(run.result).toMatchObject({ positives: 20, negatives: 980 });
  expect(run.result.auc).toBeGreaterThan(0.9);
  expect(step).toMatchObject({ tp: 19, fpr: expect.closeTo(0.17, 2) });
});

test('a perfect ranking reaches the top left corner', () => {
  expect(at({ moment: 'perfect' }).step).toMatchObject({ tpr: 1, fpr: 0 });
});

test('tied scores make one diagonal step, in any order', () => {
  expect(captionOf(simulation, at({ moment: 'tied' }))).toContain('diagonally');
  const rows = [
    [0.8, '+'],
    [0.5, '+'],
    [0.5, '-'],
    [0.2, '-'],
  ];
  for (const order of [rows, rows.toReversed()]) {
    const data = tableOf({ score: order.map(([score]) => score), y: order.map(([, y]) => y) }, 'y');
    const { auc, points } = frameWith(simulation, { data }).run.result;
    expect(auc).toBe(0.875);
    expect(points.map(({ fpr, tpr }) => [fpr, tpr])).toEqual([
      [0, 0],
      [0, 0.5],
      [0.5, 1],
      [1, 1],
    ]);
  }
});

test('random scores stay near the diagonal, and backward ones fall below it', () => {
  for (const { tpr, fpr } of at({ moment: 'random' }).run.result.points) expect(Math.abs(tpr - fpr)).toBeLessThan(0.1);
  expect(at({ moment: 'backwards' }).step.auc).toBeCloseTo(13 / 96);
});

test('a learner scores by its share of the vote or leaf', () => {
  const sevenths = new Set(at({ moment: 'learner' }).input.scores.map((score) => +(score * 7).toFixed(9)));
  expect([...sevenths].sort()).toEqual(range(8));
  expect(at({ moment: 'learner', learner: 'majority' }).run.result.auc).toBe(0.5);
  const data = tableOf({ x: range(8).map((row) => (row < 4 ? row : row + 20)), y: [...'aaaabbbb'] }, 'y');
  expect(frameWith(simulation, { data, learner: 'tree' }).input.scores).toEqual([0, 0, 1, 1]);
});

test('the area is the share of pairs that are in order, however many thresholds are shown', () => {
  for (const seed of range(30)) {
    const random = seeded(seed);
    const scores = range(2 + seed * 9).map(() => random.index(1 + seed ** 2));
    const isPositive = scores.map((_, row) => row === 0 || (row > 1 && random.next() < 0.4));
    const sides = [true, false].map((side) => scores.filter((_, row) => isPositive[row] === side));
    const expected = mean(cross(...sides, (high, low) => (Math.sign(high - low) + 1) / 2));
    expect(unwatched(roc({ scores, isPositive })).auc).toBeCloseTo(expected, 10);
    const steps = [...roc({ scores, isPositive })];
    const { won, tied } = steps.find(({ kind }) => kind === 'pairs');
    expect((won + tied / 2) / sides[0].length / sides[1].length).toBeCloseTo(expected, 10);
    expect(steps.findLast(({ kind }) => kind === 'cut')).toMatchObject({ tpr: 1, fpr: 1 });
  }
});

test.each([
  'Inst#,Class,Score\n1,p,.9\n2,n,.7\n3,p,.6\n4,n,.1',
  'Instance,P(+),True Class\n1,0.9,+\n2,0.7,-\n3,0.6,+\n4,0.1,-',
  '1,0.9\n0,0.7\n1,0.6\n0,0.1',
  'ill,score\nyes,90\nno,70\nyes,60\nno,10',
])('a pasted table finds its truth and its scores: %j', (text) => expect(pasted(text).run.result.auc).toBe(0.75));

test('one class alone has no curve', () => {
  expect(() => pasted('actual,score\nyes,0.9\nyes,0.2\nyes,0.4')).toThrow('needs positives and negatives');
});

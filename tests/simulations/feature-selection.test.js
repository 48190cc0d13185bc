import { range } from 'd3-array';
import { describe, expect, test } from 'vitest';
import { relief } from '#lib/algorithms/selection/relief.ts';
import { climb } from '#lib/algorithms/selection/wrapper.ts';
import { keyOf } from '#lib/math/itemsets.ts';
import { seeded } from '#lib/math/random.ts';
import { frameAt } from '#lib/simulation/running.ts';
import simulation from '#lib/simulations/feature-selection/index.ts';
import { unwatched } from '#lib/trace/step.ts';
import { frameWith } from '#tests/support/frames.js';
import { tableOf } from '#tests/support/tables.js';

const at = (entries) => frameAt(simulation.model, entries);
const initials = ({ input }, subset) => subset.map((feature) => input.items[feature].name[0]).join('');
const chosen = (frame) => [initials(frame, frame.run.result), frame.end.latest('verdict').trial.right];
const tried = (frame) => frame.end.all('try').map(({ trial }) => `${initials(frame, trial.subset)} ${trial.right}`);

// The counts of vans right come from a separate leave-one-out 3-NN in NumPy.
describe('the lesson', () => {
  test('the filter takes two copies', () => {
    const frame = at({ moment: 'copies' });
    expect(chosen(frame)).toEqual(['mk', 14]);
    expect(frame.step.all.right).toBe(14);
    const [miles, km] = frame.latest('rank').scores;
    expect(miles).toBeCloseTo(0.97095 - 0.6 * 0.9183, 4);
    expect(km).toBe(miles);
  });

  test('neither wrapper does', () => {
    const [forward, backward] = [at({ moment: 'forward' }), at({ moment: 'backward' })];
    expect(forward.latest('begin').trial.right).toBe(12);
    expect(tried(forward).join()).toBe('m 14,k 14,l 12,p 9,mk 14,ml 19,mp 11,mkl 18,mlp 13');
    expect(tried(backward).join()).toBe('mkl 18,mkp 10,mlp 13,klp 13,mk 14,ml 19,kl 19,m 14,l 12');
    for (const frame of [forward, backward]) expect(chosen(frame)).toEqual(['ml', 19]);
  });

  test('the tree cuts on miles, and then perfectly on length', () => {
    const frame = at({ moment: 'tree' });
    const { rows, score } = frame.step.split;
    expect([rows.length, score.remainder, ...chosen(frame)]).toEqual([12, 0, 'ml', 19]);
  });

  test('on the fourth level of a tree, two vans are left', () => {
    const { depth, rows } = at({ moment: 'tree', data: 'engines', levels: '4', step: 'node.5' }).step.split;
    expect([depth + 1, rows.length]).toEqual([4, 2]);
  });

  test('taken in turn, kilometres score nothing until miles have left', () => {
    const { end } = at({ moment: 'recursive' });
    expect(initials(end, end.latest('select').order)).toBe('lmkp');
    expect(end.all('round').map(({ scores }) => scores[1] > 0)).toEqual([false, false, true, false]);
  });

  test('Relief puts length first, the copies level and photos below zero', () => {
    const { order, scores } = at({ moment: 'relief', step: 'rank' }).step;
    expect(order[0]).toBe(2);
    expect(scores[0]).toBeCloseTo(scores[1], 2);
    expect(scores[3]).toBeLessThan(0);
  });

  test('only the forward search misses a pair that works together', () => {
    expect(chosen(at({ moment: 'together' }))).toEqual(['', 12]);
    for (const method of ['backward', 'relief'])
      expect(chosen(at({ moment: 'together', method, step: 'last' }))).toEqual(['le', 20]);
  });

  test('in length and engine, the classes take opposite corners', () => {
    const { features, classes } = at({ moment: 'pair' }).input;
    const isMatched = (row) => features[0].values[row] > 6.3 === features[1].values[row] > 135;
    expect(range(20).map((row) => (isMatched(row) ? 0 : 1))).toEqual([...classes.codes]);
  });

  test('the reader’s own subset is tested', () => expect(at({ own: '6', step: 'own' }).step.trial.right).toBe(19));
});

describe('Relief', () => {
  const weights = (columns, labels) =>
    unwatched(
      relief(
        columns.map((values) => Float64Array.from(values)),
        Int32Array.from(labels),
        false,
      ),
    );

  test('by hand: at the corners of a square, each hit differs in y alone and each miss in x alone', () => {
    expect(
      weights(
        [
          [0, 0, 10, 10],
          [0, 4, 0, 4],
        ],
        [0, 0, 1, 1],
      ),
    ).toEqual([1, -1]);
  });

  test('by hand: on a line, the misses are 6, 4, 4 and 8 away and the hits 2, 2, 4 and 4', () => {
    expect(weights([[0, 2, 6, 10]], [0, 0, 1, 1])[0]).toBeCloseTo((22 - 12) / 10 / 4, 12);
  });

  test('units do not matter, and a constant feature weighs nothing', () => {
    for (const seed of range(20)) {
      const random = seeded(seed);
      const [x, y] = range(2).map(() => range(15).map(() => random.next()));
      const labels = range(15).map(() => random.index(3));
      const before = weights([x, y], labels);
      const after = weights([x.map((value) => 7 - 1000 * value), y, x.map(() => 3)], labels);
      [...before, 0].forEach((weight, feature) => expect(after[feature]).toBeCloseTo(weight, 9));
    }
  });
});

test.each(['forward', 'backward'])('a %s search ends where no next step is better, and never falls', (way) => {
  for (const seed of range(40)) {
    const right = (subset) => seeded(`${seed} ${keyOf(subset)}`).index(8);
    const steps = [...climb(5, way, (subset) => ({ subset, right: right(subset), missed: [] }))];
    const { subset } = steps.at(-1).trial;
    const isForward = way === 'forward';
    for (const { trial, from } of steps.filter(({ kind }) => kind === 'move'))
      expect(trial.right - from.right).toBeGreaterThanOrEqual(isForward ? 1 : 0);
    for (const feature of range(5).filter((each) => subset.includes(each) !== isForward)) {
      const next = isForward ? [...subset, feature].sort() : subset.filter((each) => each !== feature);
      expect(right(subset) - right(next)).toBeGreaterThanOrEqual(isForward ? 0 : 1);
    }
  }
});

test.each(Object.keys(simulation.model.params.method.options))(
  '%s copes with one class and constant features',
  (method) => {
    const data = tableOf({ a: [1, 1, 1, 1], b: [2, 2, 2, 2], y: ['x', 'x', 'x', 'x'] }, 'y');
    expect(frameWith(simulation, { data, method }).step.trial.right).toBe(4);
  },
);

import { cross, least, max, mean, min, range, sum } from 'd3-array';
import { expect, test } from 'vitest';
import { updateRow } from '#lib/data/edit.ts';
import { seeded } from '#lib/math/random.ts';
import { frameAt } from '#lib/simulation/running.ts';
import simulation from '#lib/simulations/adaboost/index.ts';
import questions from '#lib/simulations/adaboost/questions.ts';
import { captionOf, frameWith } from '#tests/support/frames.js';
import { tableOf } from '#tests/support/tables.js';

const at = (entries) => frameAt(simulation.model, entries);
const near = (values, digits = 6) => values.map((value) => expect.closeTo(value, digits));

test('the three rounds by hand', () => {
  const frame = at({ step: 'last' });
  expect(frame.all('stump').map(({ tree, wrong }) => [tree.nodes[0].test, wrong])).toEqual([
    [{ feature: 0, threshold: 7.5 }, [1, 2]],
    [{ feature: 1, threshold: 8.5 }, [4, 5, 6]],
    [{ feature: 0, threshold: 3.5 }, [0, 7, 8, 9]],
  ]);
  expect(frame.all('stump').map(({ error }) => error)).toEqual(near([2 / 10, 3 / 16, 2 / 13]));
  expect(
    frame
      .all('scale')
      .slice(0, 4)
      .map(({ to }) => to),
  ).toEqual(near([0.05, 0.2, 0.2, 0.05]));
  const [first, second] = frame.all('reweight');
  expect([first.total, first.weights[1], first.weights[4], second.weights[4]]).toEqual(
    near([0.8, 0.25, 0.0625, 1 / 6]),
  );
  expect(frame.all('combine').map(({ wrong }) => wrong.length)).toEqual([2, 3, 0]);
});

test('with scikit-learn’s conventions it has scikit-learn’s says', () => {
  const says = at({ step: 'last', say: 'whole', stumps: 'gini' }).all('say');
  expect(says.map(({ say }) => say)).toEqual(near([1.38629436, 1.46633707, 1.70474809]));
});

test('forty poor stumps fit a round patch, and the weight gathers at its edge', () => {
  const frame = at({ moment: 'sweet-spot' });
  const errors = frame.all('combine').map(({ error }) => error);
  expect(min(frame.all('stump'), ({ error }) => error)).toBeGreaterThan(0.3);
  expect(errors[9]).toBeLessThan(0.06);
  expect(errors[39]).toBe(0);
  expect(errors.some((error, round) => error > errors[round - 1])).toBe(true);
  const [light, water] = frame.input.columns.map(({ values }) => values);
  const { weights } = frame.latest('reweight');
  const meanWeight = (isNear) =>
    mean(weights.filter((_, row) => Math.abs(Math.hypot(light[row] - 5.5, water[row] - 5.5) - 3.9) < 0.8 === isNear));
  expect(meanWeight(true)).toBeGreaterThan(2 * meanWeight(false));
});

test('one wrong label takes half the weight and is fitted; corrected, one stump is enough', () => {
  const frame = at({ moment: 'wrong-label' });
  expect(frame.all('stump')[0].wrong).toEqual([0]);
  expect(max(frame.all('reweight')[0].weights)).toBeCloseTo(0.5, 9);
  expect(frame.step.wrong).toEqual([]);
  const corrected = frameWith(simulation, { data: updateRow(frame.input.table, 0, { fate: 'roots' }) });
  expect(corrected.step).toMatchObject({ kind: 'stop', reason: 'perfect', round: 1 });
});

test('it stops, and says why, when no stump beats guessing', () => {
  const identical = tableOf({ x: [1, 1, 1], y: ['a', 'b', 'c'] }, 'y');
  for (const frame of [at({ moment: 'crossed' }), frameWith(simulation, { data: identical })]) {
    expect(frame.step).toMatchObject({ kind: 'stop', round: 1 });
    expect(captionOf(simulation, frame)).toMatch(/no better than guessing/);
  }
});

test('a worksheet’s stumps follow its rule: least error, then no cut, the earlier feature and the lower threshold', () => {
  for (const seed of range(60)) {
    const { end, input } = frameWith(simulation, questions.problem(seeded(seed)));
    for (const { tree, weights } of end.all('stump')) {
      const cuts = input.columns.flatMap(({ values }, feature) =>
        values
          .toSorted()
          .reduce((all, value, place, sorted) => (place ? [...all, (value + sorted[place - 1]) / 2] : all), [])
          .map((threshold) => ({ feature, threshold })),
      );
      const errorOf = ([{ feature, threshold }, low]) =>
        sum(input.classes.codes, (code, row) =>
          code === (input.columns[feature].values[row] <= threshold ? low : 1 - low) ? 0 : weights[row],
        );
      const [best, low] = least(cross(cuts, [0, 1]), (stump) => +errorOf(stump).toFixed(9));
      const [{ test, children }] = tree.nodes;
      const uncut = min([0, 1], (code) => errorOf([{ feature: 0, threshold: Infinity }, code]));
      expect([test, children.map(({ prediction }) => prediction)]).toEqual(
        errorOf([best, low]) < uncut - 1e-9 ? [best, [low, 1 - low]] : [undefined, []],
      );
    }
  }
});

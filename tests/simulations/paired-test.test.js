import { range, zip } from 'd3-array';
import { expect, test } from 'vitest';
import { frameAt } from '#lib/simulation/running.ts';
import { model as crossValidation } from '#lib/simulations/cross-validation/model.ts';
import simulation from '#lib/simulations/paired-test/index.ts';
import { captionOf, frameWith } from '#tests/support/frames.js';
import { tableOf } from '#tests/support/tables.js';

const at = (entries) => frameAt(simulation.model, { step: 'verdict', ...entries });
const near = (value) => expect.closeTo(value, 7);
const tenths = (...counts) => counts.map((count) => count / 10);
const [A, B] = [tenths(7, 8, 7, 8, 7, 8, 8, 6, 8, 8), tenths(7, 9, 8, 8, 8, 7, 9, 7, 9, 9)];

test('the scores are those of the cross-validation figure, and another shuffle reverses the order', () => {
  const estimates = (seed) =>
    [{}, { learner: 'knn', k: '7' }].map(
      (learner) => frameAt(crossValidation, { data: 'mushrooms', folds: '10', seed, ...learner }).run.result,
    );
  expect(estimates('6').map(({ scores }) => scores.map(({ accuracy }) => accuracy))).toEqual([A, B]);
  expect(at().input.pairs).toEqual(zip(A, B));
  const [tree, neighbours] = estimates('21');
  expect(tree.mean).toBeGreaterThan(neighbours.mean + 0.005);
});

test('plain, one-sided and corrected tests agree with R', () => {
  const interval = [near(0.009981823161), near(0.110018176839)];
  expect(at().step).toMatchObject({ t: near(2.7136021012), p: near(0.02385638454), interval, significant: true });
  expect(at({ sides: 'one' }).step).toMatchObject({
    p: near(0.01192819227),
    interval: [near(0.01946834803), Infinity],
  });
  expect(frameWith(simulation, { scores: zip(B, A), sides: 'one' }).step.p).toEqual(near(0.9880718077));
  expect(at({ moment: 'corrected' }).step).toMatchObject({ t: near(1.867629052), p: near(0.09465570583) });
});

test('the heap is Student’s percentiles as R gives them, and its extreme dots agree with p', () => {
  const { ts, extreme } = at({ step: 'luck' }).step;
  expect([ts[0], ts[97], ts[98]]).toEqual([-3.249836, 2.262157, 2.573804].map((t) => expect.closeTo(t, 5)));
  expect(ts.filter((t) => t > 0)).toHaveLength(50);
  expect(extreme).toBe(2);
  expect(at({ step: 'luck', sides: 'one' }).step.extreme).toBe(1);
  expect(at({ moment: 'corrected', step: 'luck' }).step.extreme).toBe(10);
  expect(at({ moment: 'clear', step: 'luck' }).step.extreme).toBe(0);
});

test('the contest is 75 to 81, and the corrected interval runs from 1 point for A to 13 for B', () => {
  expect(at({ step: 'scores' }).step.means).toEqual([near(0.75), near(0.81)]);
  expect(at({ moment: 'corrected' }).step.interval.map((end) => Math.round(100 * end))).toEqual([-1, 13]);
});

test('repeats fool the plain test but not the corrected one, which a real gulf survives', () => {
  expect(at({ moment: 'repeated' }).step.df).toBe(99);
  expect(at({ moment: 'repeated' }).step.p).toBeLessThan(0.0001);
  expect(at({ moment: 'repeated', variance: 'corrected' }).step.significant).toBe(false);
  expect(at({ moment: 'clear' }).step.significant).toBe(true);
});

test('most shuffles are not significant, and one lower score undoes this one', () => {
  expect(range(16).filter((seed) => at({ seed: String(seed) }).step.significant).length).toBeLessThan(5);
  expect(frameWith(simulation, { scores: zip(A, B.with(0, 0.6)) }).step.significant).toBe(false);
});

test('differences that are equal but for rounding give no t', () => {
  const frame = frameWith(simulation, { scores: zip([0.1, 0.2, 0.7], [0.2, 0.3, 0.8]) });
  expect(frame.run.result).toBeUndefined();
  expect(captionOf(simulation, frame)).toContain('cannot be used');
});

test.each([
  [{ scores: [[1, 2], [3]] }, 'Pair 2 must be two scores'],
  [{ scores: [[1, 2]] }, 'from 2 to 200 pairs'],
  [{ scores: zip(A, B), repeats: 3 }, 'cannot come from 3 repeats'],
])('scores that cannot be tested are refused', (changes, message) => {
  expect(() => frameWith(simulation, changes)).toThrow(message);
});

test('a table of categories is compared by two trees', () => {
  const data = tableOf({ sky: [...'aabbccaabbcc'], wind: [...'xyxyxyxyxyxy'], play: [...'ynyynnynyynn'] }, 'play');
  expect(frameWith(simulation, { data }).input.names).toEqual(['A: one-split tree', 'B: full tree']);
});

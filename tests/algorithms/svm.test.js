import { range, sum } from 'd3-array';
import { expect, test } from 'vitest';
import { scoreOf } from '#lib/algorithms/svm/machine.ts';
import { smo } from '#lib/algorithms/svm/smo.ts';
import { sidesOf } from '#lib/data/sides.ts';
import { seeded } from '#lib/math/random.ts';
import { record } from '#lib/trace/run.ts';
import { unwatched } from '#lib/trace/step.ts';
import { readTable } from '#tests/support/tables.js';

test('the RBF kernel agrees with scikit-learn 1.2.1: SVC(C=2, gamma=0.5, tol=1e-10)', () => {
  const iris = readTable('tests/reference/data/iris.csv', { target: 'class' });
  const problem = { ...sidesOf(iris, 'Iris-versicolor', 'none'), kernel: 'rbf', cost: 2, gamma: 0.5 };
  const machine = unwatched(smo(problem, false));
  expect(machine.bias).toBeCloseTo(-0.426786, 4);
  expect([machine.support.length, machine.errors]).toEqual([30, 3]);
  const expected = { 0: -1.135164, 50: 1.305472, 70: -0.089945, 100: -2.005555, 133: -0.233497 };
  for (const [row, score] of Object.entries(expected)) {
    expect(scoreOf(problem, machine, problem.points[row])).toBeCloseTo(score, 4);
  }
});

/** The KKT conditions hold and there is no duality gap, by sums worked out afresh. Returns the number of moves. */
function expectOptimal(problem) {
  const { points, labels, cost, kernel, gamma } = problem;
  const { steps, result } = record((fine) => smo(problem, fine));
  const { alphas, bias, objective } = result;

  const similarity = (a, b) =>
    kernel === 'linear' ? sum(a, (v, k) => v * b[k]) : Math.exp(-gamma * sum(a, (v, k) => (v - b[k]) ** 2));
  const signs = Array.from(labels, (label) => (label ? 1 : -1));
  const sums = points.map((point) => sum(points, (other, i) => alphas[i] * signs[i] * similarity(other, point)));

  expect(steps.at(-1).converged).toBe(true);
  expect(sum(alphas, (alpha, i) => alpha * signs[i])).toBeCloseTo(0, 8);
  alphas.forEach((alpha, i) => {
    const reach = signs[i] * (sums[i] + bias);
    expect(alpha >= 0 && alpha <= cost).toBe(true);
    if (alpha < cost) expect(reach).toBeGreaterThan(1 - 1e-6);
    if (alpha > 0) expect(reach).toBeLessThan(1 + 1e-6);
  });
  expect(objective).toBeCloseTo(
    sum(alphas, (alpha, i) => alpha - (alpha * signs[i] * sums[i]) / 2),
    3,
  );
  return steps.at(-1).moves;
}

// Points on a small grid repeat, often with both labels.
test.each(['linear', 'rbf'])('%s: random problems end at the optimum', (kernel) => {
  for (const seed of range(40)) {
    const random = seeded(seed);
    const features = 1 + random.index(3);
    const points = range(2 + random.index(25)).map(() => range(features).map(() => random.index(5)));
    const labels = Uint8Array.from(points, (_, row) => (row < 2 ? row : random.index(2)));
    expectOptimal({ points, labels, cost: 10 ** random.between(-2, 1.5), kernel, gamma: 0.4 });
  }
});

test.each(range(4))(
  'overlapping classes in large units end at the optimum, after rows are set aside: seed %i',
  (seed) => {
    const random = seeded(seed);
    const labels = Uint8Array.from(range(200), (row) => row % 2);
    const points = Array.from(labels, (label) => range(4).map(() => random.normal(6 * label, 10)));
    expect(expectOptimal({ points, labels, cost: 10, kernel: 'linear', gamma: 1 })).toBeGreaterThan(2 ** 16);
  },
);

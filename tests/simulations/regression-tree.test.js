import { mean, range, sum } from 'd3-array';
import { describe, expect, test } from 'vitest';
import { predictWith } from '#lib/algorithms/trees/leaf-model.ts';
import { frontier } from '#lib/algorithms/trees/regression-tree.ts';
import { rowsAt } from '#lib/algorithms/trees/tree.ts';
import { fitLine } from '#lib/math/line.ts';
import { seeded } from '#lib/math/random.ts';
import { frameAt } from '#lib/simulation/running.ts';
import simulation from '#lib/simulations/regression-tree/index.ts';
import { shadeOf } from '#lib/simulations/regression-tree/state.ts';
import { captionOf, frameWith } from '#tests/support/frames.js';
import { tableOf } from '#tests/support/tables.js';

const at = (entries) => frameAt(simulation.model, entries);
const near = (value) => expect.closeTo(value, 7);
const nodeOf = ({ step, run }) => run.result.tree.nodes[step.node];
const leavesOf = ({ tree, isCut }) => frontier(tree.nodes[0], ({ index }) => !isCut[index]);
const lineOf = (intercept, slope) => ({ intercept: near(intercept), slopes: [{ slope: near(slope) }] });

describe('what the lesson says', () => {
  test('the higher a branch’s mean, the stronger its colour', () => {
    const frame = at().end;
    const rising = leavesOf(frame.run.result).toSorted((a, b) => a.prediction - b.prediction);
    const strengths = rising.map((leaf) => shadeOf(frame, leaf).strength);
    expect(new Set(strengths).size).toBe(5);
    expect(strengths).toEqual(strengths.toSorted((a, b) => a - b));
  });

  test('no line fits the turbine, and the tree cuts at 22 and then 10.5', () => {
    const { input, run } = at();
    expect(fitLine(input.columns[0].values, input.ys).correlation ** 2).toBeLessThan(0.01);
    const [root, next] = run.result.tree.nodes;
    expect([root.size, Math.round(root.prediction), root.test.threshold, next.test.threshold]).toEqual([
      21, 50, 22, 10.5,
    ]);
  });

  test('both stopping rules apply', () => {
    expect(captionOf(simulation, at({ step: 'node.5' }))).toMatch(/3 hours are too few/);
    const storms = at({ step: 'node.13' });
    expect([storms.step.kind, nodeOf(storms).size, nodeOf(storms).prediction]).toEqual(['calm', 4, near(1.5)]);
    expect(at({ minSpread: '0' }).run.result.tree.nodes[0].children[1].test).toBeDefined();
  });

  test('pruning keeps the slope’s steps and five of seven leaves', () => {
    expect(['grown', 'last'].map((step) => at({ step }).step.leaves)).toEqual([7, 5]);
    expect(['prune.4', 'prune.8'].map((step) => at({ step }).step.cut)).toEqual([false, true]);
    expect(nodeOf(at({ step: 'prune.8' })).size).toBe(9);
  });

  test('the six hours, by hand', () => {
    const { step, run } = at({ moment: 'by-hand', step: 'node.1.1' });
    expect(step.candidate.test.threshold).toBe(6);
    expect(step.candidate.score.gain).toBeCloseTo(Math.sqrt(2296 / 18) - 2 / 3 - (2 / 3) * Math.sqrt(13), 10);
    expect(run.result.models.slice(2).map(({ estimate }) => estimate)).toEqual([near(5), near(6), near(6)]);
    expect(at({ moment: 'by-hand', step: 'prune.3' }).step.cut).toBe(true);
  });

  test('one line replaces three steps; the lines are those of R’s lm and Weka’s M5P on the same rows', () => {
    const { run, step } = at({ moment: 'model-tree' });
    const { models, tree } = run.result;
    expect(leavesOf(run.result).map(({ index }) => models[index].slopes.length)).toEqual([1, 0, 0]);
    expect(frontier(tree.nodes[2], () => true)).toHaveLength(3);
    expect(models[2]).toMatchObject(lineOf(-9.892857143, 7.214285714));
    expect(models[3]).toMatchObject(lineOf(-7.6, 6.6));
    expect(step.rmse).toBeLessThan(at({ step: 'last' }).step.rmse);
  });

  test('electric bicycles are set apart and lose value, while town bicycles have one price', () => {
    const { run, input } = at({ moment: 'bicycles', leaves: 'linear' });
    const { tree, models, terms } = run.result;
    expect(tree.nodes[0].test.levels[1].map((code) => input.columns[0].levels[code])).toEqual(['electric']);
    const [town, electric] = [leavesOf(run.result)[0], leavesOf(run.result).at(-1)];
    expect([...rowsAt(tree, town)].map((row) => input.columns[0].codes[row])).toEqual(Array(12).fill(0));
    expect(models[town.index].slopes).toEqual([]);
    expect(models[electric.index].slopes.map(({ term, slope }) => [terms[term].name, slope < 0])).toEqual([
      ['age', true],
    ]);
  });

  test('the switch gives rpart’s tree', () => {
    const { run } = at({ moment: 'rpart' });
    expect(run.result.tree.nodes[1].test.threshold).toBe(7.5);
    expect(leavesOf(run.result).map(({ prediction }) => prediction)).toEqual([15.5, 32, 59.75, 85, 1.5].map(near));
  });
});

test('ties and leaves say what happened', () => {
  const caption = (columns, step) =>
    captionOf(simulation, frameWith(simulation, { data: tableOf(columns, 'y') }, step));
  expect(caption({ a: [0, 0, 1, 1], b: [0, 0, 1, 1], y: [1, 1, 5, 5] }, 'node.1')).toMatch(/tie.*first, a ≤ 0.5/);
  expect(caption({ x: [1, 1, 1, 1], y: [1, 2, 3, 4] }, 'node.1')).toMatch(/cannot be divided/);
  expect(caption({ x: [1, 2, 3, 4], y: [7, 7, 7, 7] }, 'node.1')).toMatch(/the same value/);
});

test('a table too large for linear leaves names the way out', () => {
  const data = tableOf(Object.fromEntries(range(12).map((column) => [column, range(10_000)])), '0');
  expect(() => frameWith(simulation, { data, leaves: 'linear' })).toThrow(/choose constant leaves/);
});

test.each(range(12))(
  'a model tree has the best splits, least-squares models and the best pruning (seed %i)',
  (seed) => {
    const random = seeded(seed);
    const [a, b] = range(2).map(() => range(26).map(() => random.index(12)));
    const y = a.map((value, row) => (value > 5 ? 3 * b[row] : value) + random.normal(0, 2));
    const { result } = frameWith(simulation, { data: tableOf({ a, b, y }, 'y'), leaves: 'linear' }).run;
    const { tree, models, terms } = result;
    const rowsOf = (node) => [...rowsAt(tree, node)];
    const spread = (rows) =>
      rows.length * Math.sqrt(mean(rows, (row) => (y[row] - mean(rows, (each) => y[each])) ** 2));
    const residual = (node, row) => y[row] - predictWith(models[node.index], terms, row);

    for (const node of tree.nodes) {
      const rows = rowsOf(node);
      for (const values of [y.map(() => 1), ...models[node.index].slopes.map(({ term }) => terms[term].values)]) {
        expect(sum(rows, (row) => values[row] * residual(node, row))).toBeCloseTo(0, 7);
      }
      if (!node.test) continue;
      const splits = [a, b]
        .flatMap((xs) =>
          range(12).map((cut) => [true, false].map((side) => rows.filter((row) => xs[row] <= cut === side))),
        )
        .filter((sides) => sides.every(({ length }) => length >= 2));
      expect(sum(node.children.map(rowsOf), spread)).toBeCloseTo(
        Math.min(...splits.map((sides) => sum(sides, spread))),
        7,
      );
    }

    function estimated(node) {
      const v = models[node.index].slopes.length + 1;
      return ((node.size + v) / (node.size - v)) * sum(rowsOf(node), (row) => Math.abs(residual(node, row)));
    }
    const prunings = (node) => [
      estimated(node),
      ...(node.test
        ? prunings(node.children[0]).flatMap((left) => prunings(node.children[1]).map((right) => left + right))
        : []),
    ];
    expect(sum(leavesOf(result), estimated)).toBeCloseTo(Math.min(...prunings(tree.nodes[0])), 7);
  },
);

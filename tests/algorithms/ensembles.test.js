import { mean, range, sum } from 'd3-array';
import { describe, expect, test } from 'vitest';
import { adaBoost } from '#lib/algorithms/ensembles/adaboost.ts';
import { bagging } from '#lib/algorithms/ensembles/bagging.ts';
import { bootstrap } from '#lib/algorithms/ensembles/bootstrap.ts';
import { growForest } from '#lib/algorithms/ensembles/forest.ts';
import { treeMap } from '#lib/algorithms/ensembles/tree-map.ts';
import { outcomeLearner, treeLearner } from '#lib/algorithms/learners/tree.ts';
import { classOutcome, numberOutcome } from '#lib/algorithms/trees/outcome.ts';
import { unpack } from '#lib/algorithms/trees/packed.ts';
import { descend, rowsAt } from '#lib/algorithms/trees/tree.ts';
import { classesOf, featuresOf } from '#lib/data/table.ts';
import { blocksOf, countVotes } from '#lib/marks/vote-grid.ts';
import { seeded } from '#lib/math/random.ts';
import { record } from '#lib/trace/run.ts';
import { naiveGain } from '#tests/support/naive-splits.js';
import { readTable, tableOf } from '#tests/support/tables.js';

const iris = readTable('tests/reference/data/iris.csv', { target: 'class' });
const cancer = readTable('tests/reference/data/breast-cancer.csv', { target: 'diagnosis' });

function randomTable(seed, classCount, rows = 24) {
  const random = seeded(seed);
  const draw = (count) => range(rows).map(() => random.index(count));
  return tableOf({ a: draw(12), b: draw(12), c: draw(12), y: draw(classCount) }, 'y');
}

const answerOf = (tree, table, row) =>
  descend(tree.nodes[0], (feature) => table.columns[feature].values[row]).prediction;
const commonest = (codes) => range(9).sort((a, b) => sum(codes, (code) => (code === b) - (code === a)))[0];

function forestOf(table, planting) {
  const settings = { drawn: 'split', random: seeded(1), ...planting };
  const { steps, result } = record(() =>
    growForest(featuresOf(table), classOutcome(classesOf(table), 'gini'), settings),
  );
  return {
    steps,
    result: { ...result, members: result.members.map((member) => ({ ...member, tree: unpack(member.packed) })) },
  };
}

function boosted(table, rounds, { measure = 'error', halved = true } = {}) {
  const { codes, levels } = classesOf(table);
  const settings = { labels: codes, classCount: levels.length, present: levels.length, rounds, halved };
  const { steps } = record(() => adaBoost(treeLearner(table, { measure, maxDepth: 1 }), settings, false));
  return (kind) => steps.filter((step) => step.kind === kind);
}

test('a bootstrap sample counts its draws, and leaves out about 1/e', () => {
  const { draws, copies, leftOut } = bootstrap(40, seeded(1));
  expect([...copies]).toEqual(range(40).map((row) => draws.filter((each) => each === row).length));
  expect(leftOut).toBe(40 - new Set(draws).size);
  expect(bootstrap(50_000, seeded(2)).leftOut / 50_000).toBeCloseTo(1 / Math.E, 2);
});

test('bagged regression trees have the out-of-bag error of the definition', () => {
  const table = randomTable(3, 20);
  const { values } = table.columns[3];
  const truth = numberOutcome(values, 'variance');
  const settings = { truth, size: 4, query: [5, 5, 5], random: seeded(1) };
  const { result } = record(() => bagging(outcomeLearner(table, truth, {}), settings, false));
  const answers = range(24).map((row) =>
    result.filter(({ sample }) => !sample.draws.includes(row)).map(({ fitted }) => answerOf(fitted.tree, table, row)),
  );
  const { together, alone } = result.at(-1).scores;
  expect(together.judged).toBeLessThan(24);
  expect(together.error).toBeCloseTo(
    mean(answers, (some, row) => (mean(some) - values[row]) ** 2),
    9,
  );
  expect(alone.error).toBeCloseTo(mean(answers.flatMap((some, row) => some.map((y) => (y - values[row]) ** 2))), 9);
});

describe('a forest', () => {
  test('judges each row by the trees that left it out', () => {
    for (const seed of range(6)) {
      const table = randomTable(seed, 3);
      const { members, wrongRows } = forestOf(table, { size: 1 + seed, offered: 2 }).result;
      const judgesOf = (row) => members.filter(({ sample }) => !sample.draws.includes(row));
      const judged = range(24).filter((row) => judgesOf(row).length > 0);
      const verdictOn = (row) => commonest(judgesOf(row).map(({ tree }) => answerOf(tree, table, row)));
      expect(wrongRows).toEqual(judged.filter((row) => verdictOn(row) !== classesOf(table).codes[row]));
      expect(members.at(-1).scores.together.error).toBe(wrongRows.length / judged.length);
    }
  });

  test('splits on the best of what is offered, and grows the same whether or not it is watched', () => {
    for (const seed of range(6)) {
      const table = randomTable(seed, 3);
      const { steps, result } = forestOf(table, { size: 3, offered: 2, watched: 1 });
      expect(result).toEqual(forestOf(table, { size: 3, offered: 2 }).result);
      const { tree, sample } = result.members[1];
      for (const { node, offered } of steps.filter(({ kind }) => kind === 'split')) {
        const rows = [...sample.draws].filter((row) => rowsAt(tree, tree.nodes[node]).includes(row));
        const gainOf = (feature, threshold) =>
          naiveGain('gini', table.columns[3].values, rows, (row) => table.columns[feature].values[row] <= threshold);
        const { feature, threshold } = tree.nodes[node].test;
        expect(offered).toHaveLength(2);
        expect(offered).toContain(feature);
        expect(gainOf(feature, threshold)).toBeCloseTo(
          Math.max(...offered.flatMap((each) => range(12).map((at) => gainOf(each, at)))),
          9,
        );
      }
    }
  });

  test('keeps a random subspace for the whole tree, and draws all features equally often', () => {
    const { members } = forestOf(iris, { size: 200, offered: 1, drawn: 'tree' }).result;
    const used = members.map(({ tree }) => [...new Set(tree.nodes.flatMap(({ test }) => test?.feature ?? []))]);
    expect(used.flat()).toHaveLength(200);
    for (const feature of range(4)) expect(Math.abs(sum(used, ([own]) => own === feature) - 50)).toBeLessThan(20);
  });

  // scikit-learn 1.2.1, 100 trees, six seeds: from 0.030 to 0.042.
  test('errs about as often as scikit-learn’s on the breast cancer data', () => {
    const { error } = forestOf(cancer, { size: 100, offered: 5 }).result.members.at(-1).scores.together;
    expect(Math.abs(error - 0.037)).toBeLessThan(0.012);
  });

  test('is drawn as it predicts', () => {
    const trees = forestOf(randomTable(1, 3), { size: 5, offered: 2 }).result.members.map(({ tree }) => tree);
    const sheet = { columns: 24, lines: 12, first: [12, 6, 0], across: [0, 0, 0.5], down: [-1, 0, 0] };
    const answers = range(12, 0, -1).flatMap((y) =>
      range(0, 12, 0.5).map((x) =>
        trees.map(({ nodes }) => descend(nodes[0], (feature) => [y, 6, x][feature]).prediction),
      ),
    );
    const { winners } = countVotes(
      trees.map((tree) => treeMap(tree, sheet)),
      3,
    );
    expect([...winners.cells]).toEqual(answers.map(commonest));
    const painted = [];
    for (const [code, path] of blocksOf(winners)) {
      for (const [, x, y, width, height] of path.matchAll(/M(\d+) (\d+)h(\d+)v(\d+)/g)) {
        for (const line of range(+y, +y + +height))
          for (const at of range(+x, +x + +width)) painted[line * 24 + at] = code;
      }
    }
    expect(painted).toEqual([...winners.cells]);
  });
});

describe('AdaBoost', () => {
  // scikit-learn 1.2.1, AdaBoostClassifier(n_estimators=12, algorithm="SAMME"): estimator_weights_ and staged_score.
  test.each([
    [
      'two classes',
      cancer,
      [
        2.479209, 2.005821, 1.690893, 1.142784, 1.354425, 0.973314, 0.846433, 0.96296, 0.368849, 0.60601, 0.819075,
        0.83152,
      ],
      [44, 44, 20, 20, 18, 16, 16, 12, 12, 11, 11, 11],
    ],
    [
      'three classes',
      iris,
      [
        1.386294, 2.209495, 2.742456, 1.862318, 2.348196, 2.434534, 1.561641, 2.15539, 1.820745, 1.568316, 1.641437,
        2.419821,
      ],
      [50, 51, 6, 7, 6, 5, 4, 5, 4, 5, 8, 4],
    ],
  ])('agrees with scikit-learn on %s, and halving the says changes no vote', (_, table, says, mistakes) => {
    for (const halved of [false, true]) {
      const all = boosted(table, 12, { measure: 'gini', halved });
      expect(all('say').map(({ say }) => say)).toEqual(says.map((say) => expect.closeTo(halved ? say / 2 : say, 5)));
      expect(all('combine').map(({ wrong }) => wrong.length)).toEqual(mistakes);
    }
  });

  test('takes the stump of least error and the say of least exponential loss, and keeps within its bound', () => {
    for (const seed of range(8)) {
      const table = randomTable(seed, 2);
      const { codes } = classesOf(table);
      const all = boosted(table, 8);
      let bound = 1;
      all('say').forEach(({ say, error }, round) => {
        const { weights, wrong } = all('stump')[round];
        const errors = featuresOf(table).flatMap(({ values }) =>
          range(-1, 12).map((at) => sum(weights, (weight, row) => weight * (Number(values[row] > at) !== codes[row]))),
        );
        expect(error).toBeCloseTo(Math.min(...errors.map((each) => Math.min(each, 1 - each))), 9);
        const loss = (alpha) => sum(weights, (weight, row) => weight * Math.exp(wrong.includes(row) ? alpha : -alpha));
        expect(loss(say)).toBeLessThan(Math.min(loss(say - 1e-3), loss(say + 1e-3)));
        expect(sum(wrong, (row) => all('reweight')[round].weights[row])).toBeCloseTo(0.5, 9);
        bound *= 2 * Math.sqrt(error * (1 - error));
        expect(all('combine')[round].error).toBeLessThanOrEqual(bound);
      });
      expect(bound).toBeLessThan(1);
    }
  });
});

import { mean, range } from 'd3-array';
import { describe, expect, test } from 'vitest';
import { queryAt, treeMap, treeVotes, UNDECIDED } from '#lib/algorithms/ensembles/tree-map.ts';
import { treeLearner } from '#lib/algorithms/learners/tree.ts';
import { examplesOf } from '#lib/algorithms/neighbours/classifier.ts';
import { predictorOf } from '#lib/algorithms/neighbours/predictor.ts';
import { descend } from '#lib/algorithms/trees/tree.ts';
import { classesOf } from '#lib/data/table.ts';
import { dataPlaneOf } from '#lib/marks/plane.ts';
import { shadeVotes } from '#lib/marks/vote-grid.ts';
import { seeded } from '#lib/math/random.ts';
import { queryIn, sheetOver } from '#lib/simulation/ensembles.ts';
import { readTable, tableOf } from '#tests/support/tables.js';

function randomTable(random) {
  const draw = (count) => range(40).map(() => random.index(count));
  return tableOf({ a: draw(8), b: draw(8), c: draw(8), d: draw(8), y: draw(3) }, 'y');
}

const baggedTrees = (table, random) =>
  range(5).map(() => treeLearner(table).fit(range(table.rowCount).map(() => random.index(table.rowCount))).tree);
const answerOf = ({ nodes }, query) => descend(nodes[0], (feature) => query[feature]).prediction;

describe('a map of trees', () => {
  // Steps in quarters land exactly on thresholds. The features run across, down, at a slant, and not at all.
  const sheets = [
    { columns: 30, lines: 16, first: [0, 8, 2, 3.5], across: [0.25, 0, 0.25, 0], down: [0, -0.5, -0.25, 0] },
    { columns: 30, lines: 16, first: [7, 0, 6, 4], across: [-0.25, 0, -0.25, 0], down: [0, 0.5, 0.5, 0] },
  ];

  test.each(range(8))('agrees in every cell with walking down each tree, seed %i', (seed) => {
    const random = seeded(seed);
    const [trees, sheet] = [baggedTrees(randomTable(random), random), sheets[seed % 2]];
    const queries = range(16).flatMap((line) => range(30).map((column) => queryAt(sheet, column, line)));
    expect([...treeMap(trees[0], sheet).cells]).toEqual(queries.map((query) => answerOf(trees[0], query)));
    expect([...treeVotes(trees, sheet, 3)]).toEqual(
      queries.flatMap((query) => range(3).map((code) => trees.filter((tree) => answerOf(tree, query) === code).length)),
    );
    expect(new Set(treeMap(trees[0], sheet, -1).cells)).toEqual(new Set([UNDECIDED]));
  });

  describe('of iris by its sepals', () => {
    const iris = readTable('tests/reference/data/iris.csv', { target: 'class' });
    const plane = dataPlaneOf({ x: 0, y: 0, width: 300, height: 300 }, iris);
    const sheet = sheetOver(plane, iris, 2);
    const trees = baggedTrees(iris, seeded(1));
    const { cells } = shadeVotes(treeVotes(trees, sheet, 3), sheet.columns, 3).winners;

    test('shows most flowers on their own colour, though the trees ask about petals', () => {
      const colourUnder = ([x, y]) => cells[Math.floor(y / 2) * sheet.columns + Math.floor(x / 2)];
      expect(mean(classesOf(iris).codes, (code, row) => colourUnder(plane.placeRow(row)) === code)).toBeGreaterThan(
        0.7,
      );
    });

    test('passes through the new instance', () => {
      const cell = queryAt(sheet, 40, 90);
      expect(queryIn(iris, [cell.slice(0, 2)])).toEqual(cell.map((value) => expect.closeTo(value, 9)));
    });
  });
});

test.each([1, 4, 15, 40])('kNN with k = %i answers as a full sort does, whatever it was asked before', (k) => {
  const random = seeded(k);
  const examples = examplesOf(randomTable(random), 'none');
  for (const [metric, power] of Object.entries({ euclidean: 2, manhattan: 1 })) {
    const predict = predictorOf({ ...examples, k, metric, weights: 'uniform', ties: 'first' });
    for (const turn of range(150)) {
      const query = range(4).map(() => random.index(turn % 7 ? 8 : 40));
      const gapTo = (row) =>
        examples.columns.reduce((all, own, at) => all + Math.abs(own[row] - query[at]) ** power, 0);
      const nearest = range(40).sort((a, b) => gapTo(a) - gapTo(b));
      const votes = range(3).map((code) => nearest.slice(0, k).filter((row) => examples.labels[row] === code).length);
      expect(predict(query)).toBe(votes.indexOf(Math.max(...votes)));
    }
  }
});

import { describe, expect, test } from 'vitest';
import { momentSettings, withChanges } from '#lib/simulation/settings.ts';
import { model as confusion } from '#lib/simulations/confusion-matrix/model.ts';
import { model as paired } from '#lib/simulations/paired-test/model.ts';
import { CLASSIFY, CLUSTER, read, REGRESS } from './reading.js';

const inputOf = (model, text) =>
  model.prepare(withChanges(model, momentSettings(model).params, { data: read(text, model.params.data.needs).table }));

describe('a list printed as a block', () => {
  const needs = { ...CLUSTER, oneColumn: true };

  test.each(['1 2 3 4\n5 6 7 8\n9 10', '1\t2\t3\t4\n5\t6\t7\t8\n9\t10\n', '1,2,3,4\n5,6,7,8\n9,10'])(
    '%j ends short, so it is one list',
    (text) => expect(read(text, needs).cells).toEqual({ value: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10] }),
  );

  test('a full block may be a table, and the reader is told how to choose', () => {
    const text = '1 2 3\n4 5 6';
    expect(read(text, needs).cells['column 1']).toEqual([1, 4]);
    expect(read(text, needs).said).toContain('If these numbers are one list');
    expect(read(text, needs, { list: true }).cells).toEqual({ value: [1, 2, 3, 4, 5, 6] });
  });

  test('a header, or a simulation of several features, makes it a table', () => {
    expect(read('a b c\n1 2 3\n4 5 6', needs).said).not.toContain('one list');
    expect(read('1 2 3\n4 5 6', CLUSTER).said).not.toContain('one list');
  });
});

describe('a list as a question states it', () => {
  test.each([
    ['Ages: 13, 15, 16, 19.5, 70.', 'Ages'],
    ['Ages:13,15,16,19.5,70', 'Ages'],
    ['Ages: 13 15 16 19,5 70', 'Ages'],
    ['Age 13, 15, 16, 19.5, 70', 'Age'],
    ['The ages are 13, 15, 16,\n19.5, and 70.', 'The ages are'],
    ['X = {13, 15, 16, 19.5, 70}', 'X'],
    ['x = [13, 15, 16, 19.5, 70]', 'x'],
    ['x <- c(13, 15, 16, 19.5, 70)', 'x'],
    ['{13, 15, 16, 19.5, 70}', 'column 1'],
    ['13, 15, 16,\n19.5 and 70', 'column 1'],
  ])('%j keeps every value', (text, name) =>
    expect(read(text, CLUSTER).cells).toEqual({ [name]: [13, 15, 16, 19.5, 70] }),
  );

  test('a short one keeps its first value', () =>
    expect(read('Data: 2, 3, 7', CLUSTER).cells).toEqual({ Data: [2, 3, 7] }));

  test('each of several is a column', () => {
    expect(read('First exam 7 5 8\nLast exam 8 6 7', REGRESS).cells).toEqual({
      'First exam': [7, 5, 8],
      'Last exam': [8, 6, 7],
    });
    expect(read('x: 1, 2, 3, 4\ny: 2, 4, 5, 9', REGRESS).cells).toEqual({ x: [1, 2, 3, 4], y: [2, 4, 5, 9] });
    expect(read('x = 1, 2, 3, 4\nclass = a, a, b, a', CLASSIFY).cells.class).toEqual(['a', 'a', 'b', 'a']);
  });

  test('one that has no classes can be given one', () => {
    const { problem, fix } = read('price: 5, 10, 35', CLASSIFY);
    expect(problem).toMatch(/only one column/);
    expect(fix(/one class/).cells).toEqual({ price: [5, 10, 35], class: ['all', 'all', 'all'] });
  });

  test('points, and rows that end in a comma, are not lists', () => {
    expect(read('A = (1, 2, 3, 4)\nB = (5, 6, 7, 8)', CLUSTER).cells.x1).toEqual([1, 5]);
    expect(read('A = [1, 2, 3]\nB = [5, 6, 7]', CLUSTER).cells.x).toEqual([1, 5]);
    expect(Object.values(read('1, 2,\n3, 4,\n5, 6,\n', CLUSTER).cells)).toEqual([
      [1, 3, 5],
      [2, 4, 6],
    ]);
  });
});

test.each([
  ['Tuple # Class Prob.', ['Tuple #', 'Class', 'Prob.']],
  ['Instance True Class P(+|A)', ['Instance', 'True Class', 'P(+|A)']],
])('the header %j finds its three names, and the truth', (header, names) => {
  const { cells, roles } = read(`${header}\n1 P 0.9\n2 N 0.8\n3 P 0.7`, { ...CLASSIFY, answers: true });
  expect([Object.keys(cells), roles]).toEqual([names, ['label', 'target', 'feature']]);
});

describe('a confusion matrix of counts', () => {
  test.each([
    ['headed by its sides', '\tPredicted yes\tPredicted no\nActual yes\t3\t2\nActual no\t1\t4'],
    ['from a PDF', 'yes no\nyes 3 2\nno 1 4'],
    ['from a PDF, with its sides', 'Predicted yes Predicted no\nActual yes 3 2\nActual no 1 4'],
    [
      'as a line for each side',
      'Actual yes yes yes yes yes no no no no no\nPredicted yes yes yes no no yes no no no no',
    ],
    ['with totals', 'Actual \\ Predicted,Yes,No,Total\nyes,3,2,5\nno,1,4,5\nTotal,4,6,10'],
    ['with its columns in another order', ',no,yes\nyes,2,3\nno,4,1'],
    ['with predictions in the rows', ',Actual: yes,Actual: no\nPredicted: yes,3,1\nPredicted: no,2,4'],
    ['with only its corner to say so', 'Prediction,yes,no\nyes,3,1\nno,2,4'],
  ])('%s has 3 hits, 2 misses, 1 false alarm and 4 true negatives', (_, text) => {
    const { actual, predicted, classes, positive } = inputOf(confusion, text);
    const cases = actual.map((truth, row) => `${classes[truth]} as ${classes[predicted[row]]}`);
    const counts = ['yes as yes', 'yes as no', 'no as yes', 'no as no'].map(
      (kind) => cases.filter((each) => each === kind).length,
    );
    expect([classes[positive], ...counts]).toEqual(['yes', 3, 2, 1, 4]);
  });

  test('too many cases are refused before they are listed', () => {
    expect(() => inputOf(confusion, ',a,b\na,1e12,1\nb,1,1')).toThrow('more than 100,000 rows');
  });
});

test('the paired test takes two columns of scores, and still learns from a numeric class', () => {
  expect(inputOf(paired, 'Fold\tTree\tkNN\n1\t0.81\t0.78\n2\t0.84\t0.8\n3\t0.79\t0.8').pairs).toEqual([
    [0.81, 0.78],
    [0.84, 0.8],
    [0.79, 0.8],
  ]);
  const rows = Array.from({ length: 20 }, (_, row) => `${row + 0.5},${row % 2}`);
  expect(inputOf(paired, ['x,y', ...rows].join('\n')).pairs).toHaveLength(10);
});

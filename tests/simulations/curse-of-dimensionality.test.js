import { least, max, mean, min, range, sum } from 'd3-array';
import { describe, expect, test } from 'vitest';
import { binsOf } from '#lib/algorithms/neighbours/dimensions.ts';
import { seeded } from '#lib/math/random.ts';
import { frameAt } from '#lib/simulation/running.ts';
import simulation from '#lib/simulations/curse-of-dimensionality/index.ts';
import { fullestSheet, nestedOf, onMap } from '#lib/simulations/curse-of-dimensionality/places.ts';
import { panelAt } from '#lib/simulations/curse-of-dimensionality/wording.ts';
import { captionOf, frameWith } from '#tests/support/frames.js';
import { tableOf } from '#tests/support/tables.js';

const at = (entries) => frameAt(simulation.model, entries);
const stage = ({ run }, d) => run.result.find((each) => each.d === d);

/** From a test to each example, by the formula in the lesson. */
function naiveDistances({ classifier: { columns, scalings, labels }, tests }, test, weights) {
  const query = weights.map((_, j) => (tests[j][test] - scalings[j].origin) / scalings[j].unit);
  return Array.from(labels, (_, row) => Math.sqrt(sum(weights, (w, j) => w ** 2 * (columns[j][row] - query[j]) ** 2)));
}

describe('what the lesson says', () => {
  const end = at({ moment: 'weights' });
  const { input } = end;

  test('120 are stored, and half of the 60 tests are ripe', () => {
    expect([input.classifier.labels.length, input.answers.length, sum(input.answers)]).toEqual([120, 60, 30]);
    expect(input.names).toHaveLength(100);
  });

  test('the cells multiply and empty', () => {
    expect([1, 2, 5, 10, 20].map((d) => stage(end, d).cells)).toEqual([3, 9, 243, 59_049, 3_486_784_401]);
    const { filled, cells } = at({ moment: 'empty' }).step;
    expect(filled / cells).toBeLessThan(1 / 6);
  });

  test('a clearing opens around every test', () => {
    expect(stage(end, 2).ratio).toBeLessThan(0.1);
    expect(stage(end, 10).ratio).toBeGreaterThan(0.25);
    const ratios = range(60)
      .map((test) => naiveDistances(input, test, Array(100).fill(1)))
      .map((all) => min(all) / max(all));
    expect(min(ratios)).toBeGreaterThan(0.6);
    expect(at({ moment: 'equally-far', query: '7' }).step.ratio).toBeCloseTo(ratios[6], 12);
  });

  test('the threads tighten with sugar, stray with noise and tighten with weights', () => {
    const { tests, examples } = onMap(input);
    const length = ({ neighbours }) =>
      mean(tests, ([x, y], test) => Math.hypot(x - examples[neighbours[test]][0], y - examples[neighbours[test]][1]));
    expect(length(stage(end, 2))).toBeLessThan(length(stage(end, 1)) / 4);
    expect(length(stage(end, 100))).toBeGreaterThan(length(stage(end, 2)) * 5);
    expect(length(end.step)).toBeLessThan(length(stage(end, 100)) / 4);
  });

  test('ten times the data helps with 10 features, and hardly with 100', () => {
    const more = at({ moment: 'more-data' });
    expect(more.input.classifier.labels).toHaveLength(1200);
    expect([10, 100].flatMap((d) => [stage(end, d).accuracy, stage(more, d).accuracy])).toEqual([
      0.75, 0.85, 0.6, 0.63,
    ]);
  });

  test('two weights stay standing, and bring the accuracy back whatever the seed', () => {
    const { weights } = end.latest('weigh');
    expect(min(weights.slice(0, 2))).toBeGreaterThan(2 * max(weights.slice(2)));
    expect(min(weights)).toBeGreaterThan(0);
    expect(end.step.ratio).toBeLessThan(stage(end, 100).ratio / 1.5);
    for (const frame of [end, ...['1', '2', '3', '4'].map((seed) => at({ moment: 'weights', seed }))]) {
      expect(stage(frame, 2).accuracy).toBeGreaterThan(0.9);
      expect(stage(frame, 100).accuracy).toBeLessThan(0.72);
      expect(frame.step.accuracy).toBeGreaterThan(0.84);
    }
  });

  test('the results end with the weighted run', () => {
    const { features, weighted, accuracy } = Object.fromEntries(simulation.narration.results(end));
    expect([features, weighted, accuracy].map((cells) => cells.slice(-2))).toEqual([
      [100, 100],
      ['no', 'yes'],
      [0.6, 0.9],
    ]);
  });
});

describe('the reader’s table', () => {
  const random = seeded('table');
  const numbers = (scale) => range(45).map(() => random.normal(5, 2) * scale);
  const columns = { a: numbers(1), b: numbers(1000), c: numbers(0.001), kind: range(45).map((row) => 'xyz'[row % 3]) };
  const data = tableOf(columns, 'kind');

  test('every stage agrees with brute force', () => {
    const end = frameWith(simulation, { data, noise: 9, bins: 2 });
    const { input } = end;
    const { labels, columns: stored } = input.classifier;
    const check = ({ neighbours, correct }, weights) => {
      const nearest = range(15).map((test) => {
        const distances = naiveDistances(input, test, weights);
        return least(range(30), (row) => distances[row]);
      });
      expect([...neighbours]).toEqual(nearest);
      expect(correct).toBe(nearest.filter((row, test) => labels[row] === input.answers[test]).length);
    };
    for (const each of end.run.result) {
      check(each, Array(each.d).fill(1));
      const halves = range(30).map((row) => String(stored.slice(0, each.d).map((column) => column[row] >= 0.5)));
      expect(each.filled).toBe(new Set(halves).size);
    }
    check(end.step, end.latest('weigh').weights);
  });

  test('its own features come one by one, and then the noise', () => {
    const dimensions = (changes) => frameWith(simulation, { data, ...changes }).input.dimensions;
    expect(dimensions({ noise: 0 })).toEqual([1, 2, 3]);
    expect(dimensions({ noise: 14 })).toEqual([...range(1, 11), 15, 17]);
    expect(dimensions({ noise: 14, singly: true })).toEqual(range(1, 18));
  });

  test('the weights do not depend on the tests', () => {
    const first = frameWith(simulation, { data, noise: 2 });
    const kind = columns.kind.map((label, row) => (first.input.tests[0].includes(columns.a[row]) ? 'x' : label));
    const second = frameWith(simulation, { data: tableOf({ ...columns, kind }, 'kind'), noise: 2 });
    expect(second.input.baseline).toBe(1);
    second
      .latest('weigh')
      .weights.forEach((weight, j) => expect(weight).toBeCloseTo(first.latest('weigh').weights[j], 9));
  });

  test('a column with no spread fills one cell, and has no nearest', () => {
    const flat = { data: tableOf({ a: Array(6).fill(7), kind: [...'xyxyxy'] }, 'kind'), noise: 0 };
    expect(frameWith(simulation, flat, 'add.1').step).toMatchObject({ filled: 1, farthest: 0, ratio: 1 });
    expect(captionOf(simulation, frameWith(simulation, flat, 'weigh'))).toContain('all keep a weight of 1');
    expect(() => frameWith(simulation, { ...flat, k: 5 })).toThrow('k is at most 4');
  });

  test('a value on an edge goes up, in any unit', () => {
    for (const unit of [1, 0.1, 1e-4])
      expect([
        ...binsOf(
          Float64Array.of(1, 2, 3, 4).map((value) => value * unit),
          3,
        ),
      ]).toEqual([0, 1, 2, 2]);
  });

  test('a run that would take too long names the setting', () => {
    expect(() => at({ data: 'more-melons', singly: 'on' })).toThrow('fewer noise features');
  });
});

test('six features cut a sheet, and the fullest sheet is the commonest part of the seventh', () => {
  const { input } = frameWith(simulation, {}, 'add.7');
  expect([nestedOf(3, 5), nestedOf(3, 7), nestedOf(2, 100), nestedOf(10, 100)]).toEqual([5, 6, 10, 3]);
  const parts = binsOf(input.classifier.columns[6], 3);
  const sizes = range(3).map((part) => parts.filter((own) => own === part).length);
  expect([6, 7, 100].map((d) => fullestSheet(input, d).length)).toEqual([120, max(sizes), 1]);
});

test('each step that the lesson cues leads with the picture that its sentence is about', () => {
  const panelOf = (id, changes = {}) => {
    const { step, input } = frameWith(simulation, changes, id);
    return panelAt(step, input);
  };
  const cued = { 'add.3': 'accuracy', 'add.6': 'cells', 'add.10': 'cells', 'add.100': 'distances', weigh: 'weights' };
  for (const [id, panel] of Object.entries(cued)) expect(panelOf(id), id).toBe(panel);
  expect(panelOf('add.100', { panel: 'accuracy' })).toBe('accuracy');
});

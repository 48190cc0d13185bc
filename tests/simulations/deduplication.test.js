import { least, range } from 'd3-array';
import { describe, expect, test } from 'vitest';
import { cellAt } from '#lib/data/table.ts';
import { seeded } from '#lib/math/random.ts';
import { frameAt } from '#lib/simulation/running.ts';
import simulation from '#lib/simulations/deduplication/index.ts';
import { captionOf, frameWith } from '#tests/support/frames.js';
import { tableOf } from '#tests/support/tables.js';

const at = (entries) => frameAt(simulation.model, entries);
const cleaned = (frame) => Object.fromEntries(simulation.narration.results(frame.end));

describe('the lesson', () => {
  test('four of the 45 pairs match, which leaves one record for each van', () => {
    const frame = at({ step: 'done' });
    expect([frame.latest('score').pairCount, frame.latest('threshold').matchCount]).toEqual([45, 4]);
    expect(cleaned(frame)['from rows']).toEqual(['1 + 6', '2', '3 + 9', '4 + 7', '5 + 10', '8']);
    expect(cleaned(frame).van).toEqual(['Bluebell', 'Puffin 1', 'Biscuit', 'Mistral', 'Otter', 'Puffin 2']);
    expect(cleaned(frame)['price (£)'][0]).toBe(39_900);
    for (const data of ['ten-adverts', 'all-adverts']) {
      expect(captionOf(simulation, at({ data, step: 'done' }))).toContain('exactly one for each van');
    }
  });

  test.each([
    ['compare.4.7', 1],
    ['compare.1.6', (7 / 8 + (1 - 1000 / 61_600) + 3) / 5],
    ['compare.3.9', (7 / 8 + 15 / 16 + 2) / 4],
    ['compare.2.8', (7 / 8 + (1 - 500 / 61_600) + 1 + (1 - 3 / 135) + (1 - 3 / 13)) / 5],
  ])('%s agrees with a hand calculation', (step, similarity) => {
    expect(at({ step }).step.similarity).toBeCloseTo(similarity, 12);
  });

  test('Mistral’s copy gives its price away, and without it the guess is £29,600 too low', () => {
    const [names, prices, , miles] = at({}).input.columns;
    const guessFrom = (rows) => least(rows, (row) => Math.abs(miles.values[row] - miles.values[3]));
    const others = range(10).filter((row) => row !== 3);
    expect([guessFrom(others), prices.values[6], prices.values[3]]).toEqual([6, 73_600, 73_600]);
    const honest = guessFrom(others.filter((row) => row !== 6));
    expect([cellAt(names, honest), prices.values[3] - prices.values[honest]]).toEqual(['Puffin 1', 29_600]);
  });

  test('five pairs stand apart, and only thresholds from 0.923 to 0.953 leave six records', () => {
    const scores = at({}).step.pairs.map(({ similarity }) => similarity);
    expect([0.75, 0.9].map((bar) => scores.filter((score) => score > bar).length)).toEqual([5, 5]);
    expect(scores.sort((a, b) => b - a).slice(3, 5)).toEqual([0.953, 0.923].map((each) => expect.closeTo(each, 3)));
    expect(['1', '0.95', '0.9'].map((threshold) => at({ threshold }).run.result.length)).toEqual([9, 6, 5]);
  });

  test('a strict threshold misses three duplicates', () => {
    expect(captionOf(simulation, at({ moment: 'strict' }))).toContain('3 duplicates are still there');
  });

  test('a loose threshold merges the two Puffins, and a looser one chains several vans', () => {
    const frame = at({ moment: 'loose' });
    expect(captionOf(simulation, frame)).toContain('two different vans');
    expect(cleaned(frame).van).toEqual(['Bluebell', 'Puffin 1', 'Biscuit', 'Mistral', 'Otter']);
    const { input, run } = at({ threshold: '0.65' });
    expect(Math.max(...run.result.map((rows) => new Set(rows.map((row) => input.truth[row])).size))).toBeGreaterThan(2);
  });

  test('keeping the last row loses Biscuit’s price', () => {
    const frame = at({ moment: 'keep-last' });
    expect(captionOf(simulation, frame)).toContain('loses the only known price');
    expect(cleaned(frame)['price (£)'][2]).toBeNull();
    expect([cleaned(frame).van[0], cleaned(frame)['price (£)'][0]]).toEqual(['Blubell', 38_900]);
  });
});

test('with exact text, the similarities are those of cluster::daisy(metric = "gower")', () => {
  const { pairs } = at({ text: 'exact' }).step;
  const similarity = (a, b) => pairs.find(({ rows }) => rows[0] === a - 1 && rows[1] === b - 1).similarity;
  expect([similarity(1, 6), similarity(3, 9), similarity(2, 8), similarity(1, 3), similarity(4, 9)]).toEqual(
    [0.7967532468, 0.734375, 0.7477783328, 0.3745722796, 0.1117788462].map((value) => expect.closeTo(value, 9)),
  );
});

test.each([
  ['first', [null, 1]],
  ['last', [5, null]],
  ['combine', [5, 1]],
])('the rule “%s” keeps %j', (keep, kept) => {
  const data = tableOf({ name: ['a', 'A'], x: [null, 5], y: [1, null] });
  const { x, y } = cleaned(frameWith(simulation, { data, keep }));
  expect([...x, ...y]).toEqual(kept);
});

test('a pair exactly at the threshold matches, and rows that share no field do not', () => {
  const records = (columns, threshold) => frameWith(simulation, { data: tableOf(columns), threshold }).run.result;
  expect(records({ x: [0.7, 0.8, 0, 1] }, 0.9)).toEqual([[0, 1], [2], [3]]);
  expect(records({ x: [1, null], y: [null, 1] }, 0.5)).toEqual([[0], [1]]);
});

test.each(range(10))('records are the connected groups of matching rows, seed %i', (seed) => {
  const random = seeded(seed);
  const [x, y] = range(2).map(() => [0, 20, ...range(14).map(() => random.index(21))]);
  const group = range(16);
  for (const [a, b] of range(16 ** 3).map((turn) => [turn % 16, (turn >> 4) % 16])) {
    if (Math.abs(x[a] - x[b]) + Math.abs(y[a] - y[b]) <= 4) group[a] = Math.min(group[a], group[b]);
  }
  const expected = [...new Set(group)].map((first) => range(16).filter((row) => group[row] === first));
  expect(frameWith(simulation, { data: tableOf({ x, y }), threshold: 0.9 }).run.result).toEqual(expected);
});

import { range, sum } from 'd3-array';
import { expect, test } from 'vitest';
import { chooseSplit } from '#lib/algorithms/trees/choose.ts';
import { classOutcome, numberOutcome } from '#lib/algorithms/trees/outcome.ts';
import { scoreNominal } from '#lib/algorithms/trees/split-score.ts';
import { sortedRows } from '#lib/algorithms/trees/sort.ts';
import { allCuts, bestCut, cutCount, scoreCut } from '#lib/algorithms/trees/thresholds.ts';
import { weather } from '#lib/data/classics/weather.ts';
import { classesOf, featuresOf, nominalColumn } from '#lib/data/table.ts';
import { seeded } from '#lib/math/random.ts';
import { naiveGain } from '#tests/support/naive-splits.js';
import { tableOf } from '#tests/support/tables.js';

const scoresOf = (table) =>
  featuresOf(table).map((column) =>
    scoreNominal(classOutcome(classesOf(table), 'entropy'), column, range(table.rowCount)),
  );

test('the weather data has the gains that Quinlan gives', () => {
  const scores = scoresOf(weather);
  expect(scores.map(({ gain }) => gain.toFixed(3))).toEqual(['0.247', '0.029', '0.152', '0.048']);
  expect(scores[0].branches.map(({ tally }) => tally.join())).toEqual(['2,3', '4,0', '3,2']);
});

test('an ID column wins on gain, loses on ratio, and a constant column cannot win', () => {
  const scores = scoresOf(tableOf({ k: [...'kkkkkk'], id: [...'123456'], a: [...'ppppqq'], y: [...'yyynnn'] }, 'y'));
  expect(scores.map(({ gainRatio }) => gainRatio?.toFixed(3))).toEqual([undefined, '0.387', '0.500']);
  expect(chooseSplit(scores, 'gain').best).toEqual([1]);
  expect(chooseSplit(scores, 'ratio').best).toEqual([2]);
  expect(chooseSplit(scores, 'guarded-ratio')).toMatchObject({ eligible: [1], best: [1] });
  expect(chooseSplit(scores.slice(0, 1), 'gain').best).toEqual([]);
});

test('XOR ties at exactly zero gain', () => {
  const scores = scoresOf(tableOf({ a: [...'ppqq'], b: [...'pqpq'], y: [...'nyyn'] }, 'y'));
  expect(scores.map(({ gain }) => gain)).toEqual([0, 0]);
  expect(chooseSplit(scores, 'gain').best).toEqual([0, 1]);
});

test.each(['entropy', 'gini', 'variance', 'sd'])('a weighted sweep by %s agrees with repeating the rows', (measure) => {
  for (const seed of range(30)) {
    const random = seeded(seed);
    const rows = range(2 + random.index(20));
    const [values, ys, weights] = [6, 3, 3].map((count) => Float64Array.from(rows, () => 1 + random.index(count)));
    const outcome = ['entropy', 'gini'].includes(measure)
      ? classOutcome(nominalColumn('y', Array.from(ys, String)), measure, weights)
      : numberOutcome(ys, measure, weights);
    const repeated = rows.flatMap((row) => Array(weights[row]).fill(row));
    const sorted = sortedRows(values, rows);
    const cuts = allCuts(outcome, values, sorted);
    expect(cuts).toHaveLength(new Set(values).size - 1);
    for (const { position, threshold, gain } of cuts) {
      const expected = naiveGain(measure, ys, repeated, (row) => values[row] <= threshold);
      expect(gain).toBeCloseTo(expected, 10);
      expect(scoreCut(outcome, sorted, position).gain).toBeCloseTo(expected, 10);
    }
    const sizeBelow = ({ position }) => sum(sorted.subarray(0, position), (row) => weights[row]);
    const allowed = cuts.filter((cut) => Math.min(sizeBelow(cut), repeated.length - sizeBelow(cut)) >= 4);
    const best = allowed.filter(({ gain }) => allowed.every((other) => gain > other.gain - 1e-10));
    const expected = best[0] && {
      ...best[0],
      gain: expect.closeTo(best[0].gain, 12),
      ties: best.length - 1,
    };
    expect(bestCut(outcome, values, sorted, undefined, 4)).toEqual(expected);
    expect(cutCount(outcome, values, sorted, undefined, 4)).toBe(allowed.length);
  }
});

test('a large offset does not disturb the variance', () => {
  const ys = Float64Array.of(1e9, 1e9, 1e9 + 2, 1e9 + 2);
  const cut = bestCut(numberOutcome(ys, 'sd'), Float64Array.of(1, 2, 6, 7), Int32Array.of(0, 1, 2, 3));
  expect(cut.threshold).toBe(4);
  expect(cut.gain).toBeCloseTo(1, 6);
});

import { range } from 'd3-array';
import { describe, expect, test } from 'vitest';
import { frameAt } from '#lib/simulation/running.ts';
import simulation from '#lib/simulations/swap-randomization/index.ts';
import { lineUp, stretches } from '#lib/simulations/swap-randomization/line-up.ts';
import { frameWith } from '#tests/support/frames.js';
import { tableOf } from '#tests/support/tables.js';

const at = (entries) => frameAt(simulation.model, entries);

describe('what the lesson says', () => {
  test('every shuffle finds something; the winner beats them all, and the runner-up falls just short', () => {
    const frame = at({ step: 'last' });
    const { chance, verdicts } = frame.run.result;
    expect(chance.filter((quality) => quality > 0)).toHaveLength(99);
    expect(frame.latest('threshold')).toMatchObject({ place: 5, threshold: chance.toSorted().at(-5) });
    expect(verdicts[0]).toMatchObject({ matched: 0, p: 0.01, significant: true });
    expect(verdicts[1]).toMatchObject({ subgroup: { score: { size: 5, total: 5 } }, p: 0.06, significant: false });
  });

  test('the winner’s eight members stand together, its seven quitters first', () => {
    const frame = at({});
    const heads = lineUp(frame).rows.map((row) => frame.input.target.values[row]);
    expect(heads.join('')).toBe('11111110100000000000');
    expect(stretches([true, true, false, true])).toEqual([
      { from: 0, length: 2 },
      { from: 3, length: 1 },
    ]);
  });

  test('only shuffling exposes the coins', () => {
    const passes = ['subsets', 'conditions', 'coins'].map((moment) => at({ moment }).step.significant);
    expect(passes).toEqual([true, true, false]);
    expect(at({ moment: 'coins' }).step.subgroup.score).toMatchObject({ size: 3, total: 3 });
  });

  test('with 2,201 rows, luck stays close to zero', () => {
    const { input, run } = at({ moment: 'titanic' });
    expect(input.table.rowCount).toBe(2201);
    expect(Math.max(...run.result.chance)).toBeLessThan(0.02);
  });
});

test('too few trials for the level, and too much work, are refused by name', () => {
  expect(() => at({ trials: '18' })).toThrow('at least 19 trials');
  const column = (step) => range(10_000).map((row) => (row * step) % 101);
  const data = tableOf({ a: column(3), b: column(5), y: column(7) }, 'y');
  expect(() => frameWith(simulation, { data, trials: 999, width: 20 })).toThrow('Lower the trials');
});

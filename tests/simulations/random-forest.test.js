import { extent, mean, range } from 'd3-array';
import { expect, test } from 'vitest';
import { updateRow } from '#lib/data/edit.ts';
import { inspectLoaves } from '#lib/data/loaves.ts';
import { seeded } from '#lib/math/random.ts';
import { frameAt } from '#lib/simulation/running.ts';
import simulation from '#lib/simulations/random-forest/index.ts';
import { answersTo, treeKeeper, treeOf } from '#lib/simulations/random-forest/state.ts';
import { captionOf, frameWith } from '#tests/support/frames.js';
import { tableOf } from '#tests/support/tables.js';

const at = (entries) => frameAt(simulation.model, entries);
const rootsOf = ({ run, input }) =>
  new Set(run.result.members.map(treeOf).map((tree) => input.columns[tree.nodes[0].test.feature].name));

/** Of the whole forest's vote, on a table with two classes. */
function errorOn({ columns, rowCount }, { run }) {
  const pointOf = (row) => columns.slice(0, -1).map(({ values }) => values[row]);
  return mean(
    range(rowCount),
    (row) => Math.round(mean(answersTo(run.result.members, pointOf(row)))) !== columns.at(-1).codes[row],
  );
}

test('offered two features of six, the trees are worse and more varied, and the forest is better', () => {
  const [alike, diverse] = [at({ moment: 'alike' }), at({ moment: 'diverse' })];
  expect([...rootsOf(alike)]).toEqual(['crust']);
  expect([diverse.input.offered, rootsOf(diverse).size]).toEqual([2, 6]);
  expect(diverse.step.alone.error).toBeGreaterThan(alike.step.alone.error);
  expect(diverse.step.together.error).toBeLessThan(alike.step.together.error);
  const fresh = inspectLoaves(seeded('fresh'), 2000, {});
  expect(errorOn(fresh, diverse)).toBeLessThan(errorOn(fresh, alike));
  expect(Math.abs(errorOn(fresh, diverse) - diverse.step.together.error)).toBeLessThan(0.04);
});

test('any tree can be opened, and the forest stays the same', () => {
  const { step, run } = at({ moment: 'one-tree' });
  expect(step.offered).toHaveLength(1);
  expect(run.result).toEqual(at({}).run.result);
  for (const open of [1, 21]) {
    const frame = frameWith(simulation, { open });
    expect(frame.all('split').length + frame.all('leaf').length).toBe(
      treeOf(run.result.members[open - 1]).nodes.length,
    );
  }
});

test('the rows judged one by one add up to the out-of-bag error, which the training error hides', () => {
  const frame = at({ step: 'oob' });
  const judges = frame.all('judge');
  const wrong = judges
    .filter(({ row, winners }) => winners[0] !== frame.input.classes.codes[row])
    .map(({ row }) => row);
  expect(wrong).toEqual(frame.run.result.wrongRows);
  expect(frame.step.together).toMatchObject({ loss: wrong.length, judged: 60 });
  expect(judges[1].voters).not.toEqual(judges[0].voters);
  expect(mean(judges, ({ voters }) => voters.length / 21)).toBeCloseTo(0.37, 1);
  expect(errorOn(frame.input.table, frame)).toBeLessThan(0.02);
  expect(frame.step.together.error).toBeGreaterThan(0.1);
});

test('with a hundred trees the error falls, and then levels off', () => {
  const errors = at({ moment: 'hundred' })
    .all('tree')
    .map(({ together }) => together.error);
  const [low, high] = extent(errors.slice(40));
  expect(high - low).toBeLessThan(0.03);
  expect(mean(errors.slice(1, 10))).toBeGreaterThan(high);
});

test('identical rows give one leaf, which says why', () => {
  const data = tableOf({ x: [1, 1, 1, 1, 1, 1], y: ['a', 'b', 'a', 'b', 'a', 'b'] }, 'y');
  expect(captionOf(simulation, frameWith(simulation, { data, open: 1 }, 'tree.1.node.1'))).toMatch(
    /No feature on offer/,
  );
});

test('after a drag the view keeps the trees that have not changed, and only those', () => {
  const { input, run } = at({});
  const keep = treeKeeper();
  const before = keep(run.result.members);
  expect(keep(at({ query: '30,200' }).run.result.members)).toBe(before);

  const moved = updateRow(input.table, 0, { [input.columns[0].name]: 40 });
  const { members } = frameWith(simulation, { data: moved }).run.result;
  const after = keep(members);
  expect(after.map(({ nodes }) => nodes)).toEqual(members.map((member) => treeOf(member).nodes));
  const strangers = range(21).filter((member) => members[member].sample.copies[0] === 0);
  expect(strangers).toHaveLength(7);
  for (const member of strangers) expect(after[member]).toBe(before[member]);
  expect(after).not.toBe(before);
});

import { isBelow } from '#lib/math/compare.ts';
import { frac, result, signed, term, tex } from '#lib/narration/tex.ts';
import { counted, listed, say, strong } from '#lib/narration/words.ts';
import type { Narration } from '#lib/simulation/contract.ts';
import type { ParametricModel } from './model.ts';
import { NAMES } from './rivals.ts';

const emphasis = (rival: number) => ({ tone: rival, link: `rival:${rival}` });
const named = (rival: number) => strong(NAMES[rival].inText, emphasis(rival));

export const narration: Narration<ParametricModel> = {
  pseudocode: () => ({
    split: 'set test rows aside',
    loop: 'each time the data doubles',
    line: '  fit a line',
    tree: '  grow a tree',
    knn: '  store the rows for kNN',
    compare: '  compare size and test error',
  }),

  segment: ({ round }, { sizes }) => (round < sizes.length / 2 ? 'less data' : 'more data'),

  steps: {
    fit: ({ rival, size, k, entries }, { input: { noun } }) => {
      const { stored } = entries[rival];
      const rows = counted(size, noun);
      const leaves = (stored.length + 1) / 2;
      const name = term('numbers stored', emphasis(rival));
      return [
        {
          line: 'line',
          caption: say`From ${rows} ${named(0)} keeps an intercept and a slope. Its form fixed that count before it saw any data.`,
          formula: tex`\hat y = ${term(stored[0], emphasis(0))} + ${term(signed(stored[1] ?? 0), emphasis(0))}\,x`,
        },
        {
          line: 'tree',
          caption: say`With at least ${k} of the ${rows} in a leaf, ${named(1)} has ${counted(leaves, ['leaf', 'leaves'])}. It keeps a mean for each, and a threshold for each split.`,
          formula: tex`${name} = ${leaves} + ${leaves - 1} ${result(stored.length)}`,
        },
        {
          line: 'knn',
          caption: say`To average the nearest ${k}, ${named(2)} must keep both numbers of every one of the ${rows}.`,
          formula: tex`${name} = ${size} \times 2 ${result(stored.length)}`,
        },
      ][rival];
    },

    compare: ({ round, size, entries, leaders }, { input: { noun, test }, run }) => {
      const [line, tree, knn] = entries.map(({ stored }, rival) => strong(stored.length, emphasis(rival)));
      const [first] = leaders;
      const { squares, error } = entries[first];
      const before = run.result[round - 1]?.entries;
      const wasBehind = before?.some(({ error }) => isBelow(error, before[first].error));
      const verb = leaders.length > 1 ? 'tie for' : wasBehind ? 'pulls ahead, with' : 'has';
      return {
        line: 'compare',
        caption: say`With ${counted(size, noun)}, ${listed(leaders.map(named))} ${verb} the least test error. The line ${before ? 'still ' : ''}stores ${line} numbers, the tree ${tree} and kNN ${knn}.`,
        formula: tex`${term('test MSE', emphasis(first))} = ${frac(squares, test.ys.length)} ${result(error)}`,
      };
    },
  },

  results: ({ run: { result: rounds } }) => [
    ['training rows', rounds.map(({ size }) => size)],
    ...NAMES.flatMap(({ title }, rival) => [
      [`${title}: numbers stored`, rounds.map(({ entries }) => entries[rival].stored.length)] as const,
      [`${title}: test MSE`, rounds.map(({ entries }) => entries[rival].error)] as const,
    ]),
  ],

  describe: ({ step, input }) =>
    say`A line, a tree and kNN among ${counted(step.size, input.noun)}, each with a tile for every number that it stores, and a chart of their test errors as the data grows.`,
};

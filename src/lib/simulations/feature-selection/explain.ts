import type { Trial } from '#lib/algorithms/selection/wrapper.ts';
import { namedCellsOf } from '#lib/data/table.ts';
import { greatestIndexes } from '#lib/math/compare.ts';
import { without } from '#lib/math/itemsets.ts';
import type { Itemset } from '#lib/math/itemsets.ts';
import { gainWorking, inBits } from '#lib/narration/impurity.ts';
import { itemNames, itemsetLink } from '#lib/narration/itemsets.ts';
import { formatValue } from '#lib/narration/numbers.ts';
import { rowWords } from '#lib/narration/row-words.ts';
import { frac, result, tex } from '#lib/narration/tex.ts';
import { counted, listed, say, strong } from '#lib/narration/words.ts';
import type { InputOf, Narration } from '#lib/simulation/contract.ts';
import { learnerName } from '#lib/simulation/learner-fields.ts';
import type { SelectionModel } from './model.ts';
import { changedFeature, featureLink, pathAt } from './state.ts';

type Input = InputOf<SelectionModel>;

const named = ({ items }: Input, feature: number) => strong(items[feature].name, { link: featureLink(feature) });
const namedSet = (input: Input, subset: Itemset) =>
  strong(subset.length ? itemNames(input).phrase(subset) : 'no features', { link: itemsetLink(subset) });
const accuracy = ({ table: { rowCount } }: Input, { right }: Trial) =>
  tex`${'accuracy'} = ${frac(right, rowCount)} ${result(right / rowCount)}`;

const CUT_OFF = { select: 'keep those above the cut-off' };
const SORT = { rank: 'sort the features by score', ...CUT_OFF };
const CODE = {
  ranking: { score: 'score each feature alone', ...SORT },
  relief: { score: 'each row: += miss − hit gap', ...SORT },
  recursive: { score: 'grow a tree, take its best', rank: '  remove that, and repeat', ...CUT_OFF },
  tree: { score: 'grow the top of a tree', select: 'keep the features it tests' },
  forward: {
    begin: 'begin with no features',
    try: 'test each with one added',
    move: 'if one is better: move, repeat',
    halt: 'otherwise stop',
  },
  backward: {
    begin: 'begin with all features',
    try: 'test each with one dropped',
    move: 'if no worse: move, repeat',
    halt: 'otherwise stop',
  },
};

const SEGMENTS = {
  start: 'start',
  gain: 'score',
  visit: 'score',
  node: 'grow',
  round: 'rank',
  rank: 'rank',
  select: 'keep',
  begin: 'start',
  try: 'search',
  move: 'search',
  halt: 'search',
  verdict: 'test',
  own: 'test',
};

export const narration: Narration<SelectionModel> = {
  pseudocode: ({ method }) => ({
    start: 'list the features',
    ...CODE[method],
    verdict: 'give the subset to the learner',
  }),

  segment: ({ kind }) => SEGMENTS[kind],

  steps: {
    start: (_, { input: { features, table } }) => ({
      line: 'start',
      caption: say`Each strip orders the ${table.noun[1]} by one feature. A useful one keeps the classes apart. With ${counted(features.length, ['feature', 'features'])}, there are ${2 ** features.length} subsets.`,
    }),

    gain: ({ feature, split }, { input }) => ({
      line: 'score',
      caption: split
        ? say`Taken alone, ${named(input, feature)} separates the classes best when it is cut at ${formatValue(split.threshold)}. That cut’s gain is its score.`
        : say`No cut of ${named(input, feature)} has anything to separate, so it scores 0.`,
      formula:
        split &&
        tex`${'gain'} = ${gainWorking(split.score.parent.impurity, split.score.branches)} ${result(split.score.gain)}`,
    }),

    node: ({ split: { feature, threshold, depth, rows, score, credit }, isNew }, { input }) => ({
      line: 'score',
      caption: say`${depth ? `On level ${depth + 1}, for the ${counted(rows.length, input.table.noun)} in one branch` : 'At the root'}, the best cut is ${named(input, feature)} at ${formatValue(threshold)}. ${isNew ? 'Keep that feature.' : 'It is already kept.'}`,
      formula: tex`${'weighted gain'} = ${frac(rows.length, input.table.rowCount)} \cdot ${score.gain} ${result(credit)}`,
    }),

    round: ({ feature, taken, scores }, { input }) => ({
      line: taken.length > 1 ? 'rank' : 'score',
      caption:
        taken.length < scores.length
          ? say`In a tree grown on ${taken.length > 1 ? 'the rest' : 'all the features'}, none gains more than ${named(input, feature)}: ${inBits(scores[feature]!)}. It takes place ${taken.length}, and is removed.`
          : say`Only ${named(input, feature)} is left, so it takes the last place.`,
    }),

    visit: ({ row, hit, miss }, { input }) => {
      const changes = miss.gaps.map((gap, feature) => gap - hit.gaps[feature]);
      const [best] = greatestIndexes(changes, 1);
      const { table } = input;
      return {
        line: 'score',
        caption: say`${rowWords(table, row)} has ${rowWords(table, hit.row)} as its nearest hit and ${rowWords(table, miss.row)} as its nearest miss. Every weight is updated. The best change is for ${named(input, best)}.`,
        formula: tex`${'change'} = ${frac(tex`${miss.gaps[best]} - ${hit.gaps[best]}`, table.rowCount)} ${result(changes[best] / table.rowCount)}`,
      };
    },

    rank: ({ order }, { input }) => ({
      line: 'rank',
      caption: say`${input.method === 'relief' ? `Every ${input.table.noun[0]} has had its turn. ` : ''}Sorted by score, the order is ${listed(
        order.map((feature) => named(input, feature)),
        4,
      )}. A tie goes to the earlier column.`,
    }),

    select: ({ subset }, { input }) => ({
      line: 'select',
      caption: say`${input.method === 'tree' ? 'The top of the tree tests' : `The cut-off is yours to choose. Keeping the top ${input.keep} gives`} ${namedSet(input, subset)}. The final learner has had no say.`,
    }),

    begin: ({ trial }, { input }) => ({
      line: 'begin',
      caption: trial.subset.length
        ? say`Begin with every feature, and test ${learnerName(input.learner)} on ${input.table.noun[1]} that were held back from it.`
        : say`Begin with no features. All that a learner can do is guess the commonest class.`,
      formula: accuracy(input, trial),
    }),

    try: ({ trial, from }, { input }) => ({
      line: 'try',
      caption: say`${input.method === 'forward' ? 'Add' : 'Drop'} ${named(input, changedFeature(trial.subset, from.subset))} and test again. The learner gets ${trial.right} right, against ${from.right} before.`,
      formula: accuracy(input, trial),
    }),

    move: ({ trial, from, rivals }, { input }) => {
      const isTie = rivals.filter(({ right }) => right === trial.right).length > 1;
      return {
        line: 'move',
        caption: say`${input.method === 'forward' ? 'Adding' : 'Dropping'} ${named(input, changedFeature(trial.subset, from.subset))} did best${isTie ? ', and was tried first of those that tie' : ''}. Move to ${namedSet(input, trial.subset)}, with ${trial.right} right.`,
      };
    },

    halt: ({ trial, rivals }, { input }) => {
      const reason = input.method === 'forward' ? 'No added feature beats' : 'Dropping any feature scores less than';
      return {
        line: 'halt',
        caption: say`${rivals.length ? `${reason} ${trial.right}` : 'There is nothing left to try'}, so the search stops at ${namedSet(input, trial.subset)}.`,
      };
    },

    verdict: ({ trial, all }, { input }) => ({
      line: 'verdict',
      caption: say`With ${namedSet(input, trial.subset)}, ${trial.subset.length ? learnerName(input.learner) : 'guessing'} gets ${trial.right} of ${counted(input.table.rowCount, input.table.noun)} right. With every feature, the learner gets ${all.right}${all.right === trial.right ? ' too' : ''}.`,
      formula: accuracy(input, trial),
    }),

    own: ({ trial }, frame) => ({
      line: 'verdict',
      caption: say`Your choice of ${namedSet(frame.input, trial.subset)} gets ${trial.right} right. The method’s choice got ${frame.latest('verdict')!.trial.right}.`,
      formula: accuracy(frame.input, trial),
    }),
  },

  describe(frame) {
    const { input } = frame;
    const features = listed(input.items.map(({ name }) => name));
    const here = pathAt(frame).at(-1);
    return say`The features are ${features}. ${here ? say`So far the method has chosen ${namedSet(input, here)}` : 'The search has not begun'}.`;
  },

  results({ input: { table, features }, run }) {
    const dropped = without([...features.keys()], run.result).map((feature) => features[feature].name);
    return namedCellsOf(table).filter(([name]) => !dropped.includes(name));
  },
};

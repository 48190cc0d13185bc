import { range } from 'd3-array';
import { cellsOf } from '#lib/algorithms/trees/chi-squared.ts';
import { makeTable, nominalColumn, numericColumn } from '#lib/data/table.ts';
import { classCounts } from '#lib/narration/impurity.ts';
import { formatValue } from '#lib/narration/numbers.ts';
import { say } from '#lib/narration/words.ts';
import { numberAnswer } from '#lib/simulation/question.ts';
import type { Questions } from '#lib/simulation/question.ts';
import type { DiscretizationModel } from './model.ts';
import { spanOf } from './state.ts';

export default {
  problem(random) {
    const miles = random.shuffled(range(3, 30)).slice(0, 8);
    const sales = random.shuffled(range(8)).map((place) => (place < 4 ? 'quick' : 'slow'));
    const columns = [
      numericColumn(
        'miles (1000s)',
        miles.map((fives) => 5 * fives).sort((a, b) => a - b),
      ),
      nominalColumn('sale', sales, { role: 'target', levels: ['quick', 'slow'] }),
    ];
    return {
      data: makeTable(columns, { noun: ['van', 'vans'] }),
      method: (['width', 'entropy', 'merge'] as const)[random.index(3)],
      bins: 4 + random.index(2),
    };
  },

  ask: {
    cut: ({ number, cut }, { input }) => {
      if (input.method !== 'width') return;
      const [low, high] = spanOf(input);
      return {
        prompt: say`The values of ${input.column.name} run from ${formatValue(low)} to ${formatValue(high)}. For ${input.bins} bins of equal width, where is cut ${number}, counting from the left?`,
        hint: say`Divide the range by the number of bins. Go that far from the least value for each cut.`,
        answer: numberAnswer(cut.threshold, [
          { value: cut.threshold - low, message: 'That counts from zero. Start at the least value.' },
        ]),
      };
    },

    search: ({ score: { parent, branches, gain, remainder } }, { input: { classes } }) => {
      const [low, high] = branches;
      return {
        prompt: say`A cut leaves ${classCounts(low.tally, classes.levels)} below it, and ${classCounts(high.tally, classes.levels)} above. How many bits does it gain?`,
        hint: say`Weight each side’s entropy by its share of the rows, and take the sum from the entropy before the cut.`,
        answer: numberAnswer(
          gain,
          [
            { value: remainder, message: 'That is the entropy that is left. Take it from the entropy before the cut.' },
            {
              value: parent.impurity - (low.impurity + high.impurity) / 2,
              message: 'Weight each side by its share of the rows.',
            },
          ],
          'bits',
        ),
      };
    },

    merge: ({ score, chiSquared }, { input: { classes } }) => {
      const [low, high] = score.branches;
      const squares = cellsOf(score).reduce((total, { observed, expected }) => total + (observed - expected) ** 2, 0);
      return {
        prompt: say`One bin holds ${classCounts(low.tally, classes.levels)}, and its neighbour ${classCounts(high.tally, classes.levels)}. What is their χ²?`,
        hint: say`Expect each bin to have the class shares of the two together. Add (observed − expected)² / expected for each class in each bin.`,
        answer: numberAnswer(chiSquared, [{ value: squares, message: 'Divide each square by its expected count.' }]),
      };
    },
  },
} satisfies Questions<DiscretizationModel>;

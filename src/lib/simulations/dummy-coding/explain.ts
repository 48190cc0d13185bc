import { encode } from '#lib/algorithms/preparation/dummies.ts';
import { namedCellsOf } from '#lib/data/table.ts';
import { added, joined, result, term, tex } from '#lib/narration/tex.ts';
import { counted, listed, say, strong } from '#lib/narration/words.ts';
import type { Narration } from '#lib/simulation/contract.ts';
import type { DummyFrame, DummyModel } from './model.ts';

const COLUMNS = ['column', 'columns'] as const;

export const levelWords = ({ input }: DummyFrame, level: number) =>
  strong(input.levels[level], { tone: input.tones[level], link: `level:${level}` });

export const narration: Narration<DummyModel> = {
  pseudocode: () => ({
    levels: 'list the levels',
    number: 'try numbering them 1, 2, 3 …',
    loop: 'for each level',
    unfold: '  add a column: 1 there, else 0',
    measure: 'measure between the levels',
    drop: 'for a linear model, drop one',
  }),

  segment(step) {
    const coding = step.kind === 'measure' && step.coding;
    if (step.kind === 'drop' || coding === 'baseline') return 'baseline';
    return step.kind === 'unfold' || coding === 'dummies' ? 'dummies' : 'codes';
  },

  steps: {
    start: (_, { input }) => ({
      line: 'levels',
      caption: say`The column ${strong(input.name)} has ${input.levels.length} values, or levels. A distance needs numbers. How far apart should they be?`,
    }),

    number: (_, frame) => ({
      line: 'number',
      caption: say`The quick way is to number them in a row, from ${levelWords(frame, 0)} to ${levelWords(frame, frame.input.levels.length - 1)}. That puts them all on one line.`,
    }),

    unfold: ({ level, ones }, frame) => {
      const { table, levels, tones } = frame.input;
      const digits = encode(level, levels.length, 'dummies').map((digit) =>
        digit ? term(1, { tone: tones[level], link: `level:${level}` }) : 0,
      );
      return {
        line: 'unfold',
        caption: say`A column for ${levelWords(frame, level)} holds 1 for ${ones} of the ${counted(table.rowCount, table.noun)}, and 0 for the rest. The level gets its own axis, and is written:`,
        formula: tex`(${joined(digits, tex`,\, `)})`,
      };
    },

    measure: ({ coding, distances }, frame) => {
      const count = distances.length;
      const [first, second, last] = [0, 1, count - 1].map((level) => levelWords(frame, level));
      const farthest = distances[0][count - 1];
      if (coding === 'integers') {
        const code = (level: number) => term(level + 1, { tone: frame.input.tones[level], link: `level:${level}` });
        return {
          line: 'number',
          caption:
            count > 2
              ? say`Now ${first} is ${farthest} times as far from ${last} as from ${second}. That comes from the numbering alone.`
              : say`With only two levels there is just one distance, so the codes invent nothing.`,
          formula: tex`d = ${code(count - 1)} - ${code(0)} ${result(farthest)}`,
        };
      }
      const [from, to] = [0, count - 1].map((level) => encode(level, count, coding));
      const squares = from.map((value, at) => tex`${Math.abs(value - to[at])}^2`);
      const others = count > 2 ? say`, while they stay ${distances[1][2]} apart` : '';
      return {
        line: 'measure',
        caption:
          coding === 'dummies'
            ? say`Any two levels differ in exactly two columns, so every pair is equally far apart. From ${first} to ${last}:`
            : say`The baseline, ${first}, is now 1 from every other level${others}. From ${first} to ${last}:`,
        formula: tex`d = \sqrt{${added(squares, 5)}} ${result(farthest)}`,
      };
    },

    drop: ({ kept }, frame) => ({
      line: 'drop',
      caption: say`Each row’s dummies add up to 1, so one column is spare. With ${counted(kept, COLUMNS)} left, all zeros means ${levelWords(frame, 0)}.`,
      formula: tex`m - 1 = ${kept + 1} - 1 ${result(kept)}`,
    }),
  },

  describe(frame) {
    const { table, name, levels } = frame.input;
    const made = frame.all('unfold').length - frame.all('drop').length;
    return say`A table of ${counted(table.rowCount, table.noun)} by ${name}, with ${made} dummy ${COLUMNS[made === 1 ? 0 : 1]}, and a map of its levels: ${listed(levels)}.`;
  },

  results: ({ input, run }) => [
    ...namedCellsOf(input.table),
    ...input.levels.map((level, index) => [`${input.name}=${level}`, [...run.result[index]]] as const),
  ],
};

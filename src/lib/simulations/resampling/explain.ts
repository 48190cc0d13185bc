import { COMMON, RARE } from '#lib/algorithms/preparation/rebalance.ts';
import { classesOf, numericFeaturesOf, plottedFeatures } from '#lib/data/table.ts';
import { formatPercent, formatValue } from '#lib/narration/numbers.ts';
import { rowWords } from '#lib/narration/row-words.ts';
import { frac, result, signed, term, tex } from '#lib/narration/tex.ts';
import { counted, say, strong } from '#lib/narration/words.ts';
import type { Narration } from '#lib/simulation/contract.ts';
import type { ResamplingFrame, ResamplingModel } from './model.ts';

const RULES = {
  under: { change: '  drop a random common row' },
  over: { change: '  copy a random rare row' },
  smote: { near: '  find a rare row’s neighbours', change: '  add a row part-way to one' },
};

const EFFECTS = {
  under: 'fewer common rows are left to outvote the rare ones',
  over: 'each copy of a rare row has a vote of its own',
  smote: 'the new rows now vote all along the lines between the rare ones',
};

const named = ({ input }: ResamplingFrame, label: number) =>
  strong(input.classes[label], { tone: label, link: `class:${label}` });
const toned = (count: number, label: number) => term(count, { tone: label, link: `class:${label}` });

export const narration: Narration<ResamplingModel> = {
  pseudocode: ({ method }) => ({
    split: 'set the test rows aside',
    before: 'train, and test',
    plan: 'until balanced enough:',
    ...RULES[method],
    after: 'train again, and test',
  }),

  segment: (step) =>
    step.kind === 'split' ? 'before' : 'stage' in step ? { before: 'before', after: 'after' }[step.stage] : 'resample',

  steps: {
    split: ({ common, rare }, frame) => ({
      line: 'split',
      caption: say`Half of each class is set aside for the test. That leaves ${common} ${named(frame, COMMON)} and ${rare} ${named(frame, RARE)} to learn from.`,
    }),

    fit: ({ stage, k, changed }, { input: { table, method } }) => ({
      line: stage,
      caption:
        stage === 'before'
          ? say`A new ${table.noun[0]} gets the class that wins a vote of its ${k} nearest training ${table.noun[k === 1 ? 0 : 1]}.`
          : say`The ${k} nearest vote again. The rule is the same, ${changed > 0 ? `but ${EFFECTS[method]}` : 'and so are the rows'}.`,
    }),

    accuracy: ({ stage, caught, cleared, falseAlarms, value }, { input: { test, table } }) => ({
      line: stage,
      caption: say`Of the ${test.length} untouched test ${table.noun[1]}, ${formatPercent(value)} get the right class, with ${counted(falseAlarms, ['false alarm', 'false alarms'])}. The mistakes are ringed.`,
      formula: tex`${'accuracy'} = ${frac(tex`${toned(cleared, COMMON)} + ${toned(caught, RARE)}`, test.length)} ${result(value)}`,
    }),

    recall: ({ stage, caught, missed, value }, frame) => ({
      line: stage,
      caption:
        caught === 0
          ? say`Recall looks only at the class ${named(frame, RARE)}. Not one is caught, whatever the accuracy says.`
          : say`Recall looks only at the class ${named(frame, RARE)}: ${caught} caught, and ${missed} missed.`,
      formula: tex`${'recall'} = ${frac(toned(caught, RARE), tex`${caught} + ${missed}`)} ${result(value)}`,
    }),

    plan: ({ common, rare, goal, count }, frame) => {
      const { method, table } = frame.input;
      if (count === 0) {
        return { line: 'plan', caption: say`The classes are already as balanced as was asked, so nothing changes.` };
      }
      return method === 'under'
        ? {
            line: 'plan',
            caption: say`Under-sampling cuts the ${named(frame, COMMON)} training ${table.noun[1]} down to ${goal}, against ${rare} ${named(frame, RARE)}.`,
            formula: tex`${'to drop'} = ${toned(common, COMMON)} - ${goal} ${result(count)}`,
          }
        : {
            line: 'plan',
            caption: say`${method === 'over' ? 'Copies' : 'Synthetic rows'} will bring the ${named(frame, RARE)} training ${table.noun[1]} up to ${goal}, against ${common} ${named(frame, COMMON)}.`,
            formula: tex`${'to add'} = ${goal} - ${toned(rare, RARE)} ${result(count)}`,
          };
    },

    'too-few': ({ rare, most }, { input: { neighbours, table } }) => ({
      line: 'near',
      caption: say`With only ${rare} rare training ${table.noun[1]}, SMOTE’s k is at most ${most}. It goes on with ${most} in place of ${neighbours}.`,
      formula: tex`k = ${toned(rare, RARE)} - 1 ${result(most)}`,
    }),

    drop: ({ row }, { input: { table } }) => ({
      line: 'change',
      caption: say`${rowWords(table, row)} is drawn at random from the common class and dropped. What it could have taught is lost.`,
    }),

    copy: ({ row, copies }, { input: { table } }) => ({
      line: 'change',
      caption: say`${rowWords(table, row)} is drawn at random from the rare class and copied. It now has ${copies} votes, all on one spot.`,
    }),

    neighbours: ({ row, nearest }, frame) => ({
      line: 'near',
      caption: say`${rowWords(frame.input.table, row)} looks for its ${nearest.length} nearest in the class ${named(frame, RARE)}. Other classes are ignored, however near.`,
    }),

    synthesise: ({ row, neighbour, gap, point }, { input: { table, columns } }) => {
      const [feature] = plottedFeatures(table);
      const [from, to] = [columns[feature][row], columns[feature][neighbour]];
      return {
        line: 'change',
        caption: say`A new row goes ${formatValue(gap)} of the way from ${rowWords(table, row)} to ${rowWords(table, neighbour)}, in every feature. For ${numericFeaturesOf(table)[feature].name}:`,
        formula: tex`${from} + ${gap} \times (${to} - ${signed(from)}) ${result(point[feature])}`,
      };
    },

    resampled: ({ common, rare }, frame) => ({
      line: 'change',
      caption: say`The training rows are now ${common} ${named(frame, COMMON)} and ${rare} ${named(frame, RARE)}. The test rows have not been touched.`,
    }),
  },

  results({ input: { table, columns, labels, classes, training, test, method }, run }) {
    const { picked, made } = run.result;
    const dropped = new Set(method === 'under' ? picked : []);
    const parts = [
      ...training.map((row) => ({ row, part: dropped.has(row) ? 'dropped' : 'training' })),
      ...(method === 'over' ? picked.map((row) => ({ row, part: 'copy' })) : []),
      ...test.map((row) => ({ row, part: 'test' })),
    ];
    return [
      ['row', [...parts.map(({ row }) => row + 1), ...made.map(() => null)]],
      ['part', [...parts.map(({ part }) => part), ...made.map(() => 'synthetic')]],
      ...numericFeaturesOf(table).map(
        ({ name }, at) =>
          [name, [...parts.map(({ row }) => columns[at][row]), ...made.map(({ point }) => point[at])]] as const,
      ),
      [classesOf(table).name, [...parts.map(({ row }) => classes[labels[row]]), ...made.map(() => classes[RARE])]],
    ];
  },

  describe(frame) {
    const { training, test, table, method } = frame.input;
    const scores = [...frame.all('accuracy'), ...frame.all('recall')].map(
      ({ kind, stage, value }) => ` The ${kind} ${stage} is ${formatPercent(value)}.`,
    );
    return say`A plot of ${training.length} training ${table.noun[1]}, with ${test.length} set aside for the test. Rows ${method === 'under' ? 'dropped' : 'added'} so far: ${frame.step.changed}.${scores.join('')}`;
  },
};

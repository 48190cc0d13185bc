import { MEASURE_KEYS, OUTCOMES } from '#lib/algorithms/learners/confusion.ts';
import type { Measure, Outcome, Ratio } from '#lib/algorithms/learners/confusion.ts';
import { classesOf, rowName } from '#lib/data/table.ts';
import { fitText } from '#lib/marks/text.ts';
import { formatValue } from '#lib/narration/numbers.ts';
import { added, frac, result, term, tex } from '#lib/narration/tex.ts';
import type { Tex } from '#lib/narration/tex.ts';
import { capitalised, counted, listed, say, strong } from '#lib/narration/words.ts';
import type { Narration } from '#lib/simulation/contract.ts';
import type { ConfusionFrame, ConfusionModel } from './model.ts';

export const OUTCOME_NAMES: Record<Outcome, string> = {
  tp: 'true positive',
  fn: 'false negative',
  fp: 'false positive',
  tn: 'true negative',
};

export const MEASURE_NAMES: Record<Measure, string> = {
  accuracy: 'accuracy',
  error: 'error rate',
  tpr: 'TPR',
  fpr: 'FPR',
  precision: 'precision',
  f1: 'F1',
};

const brief = (text: string) => fitText(text, 110);
const classAt = ({ input }: ConfusionFrame, label: number) => strong(brief(input.classes[label]), { tone: label });

function sidesOf(frame: ConfusionFrame) {
  const { classes, positive } = frame.input;
  return [classAt(frame, positive), classes.length === 2 ? classAt(frame, 1 - positive) : say`something else`];
}

/** A ratio of sums of cells, first by their names and then by their counts. */
function worked(
  name: string,
  { value }: Ratio,
  frame: ConfusionFrame,
  shape: (cell: (outcome: Outcome) => Tex) => Tex,
) {
  const named = shape((outcome) => term(outcome.toUpperCase(), { link: outcome }));
  const filled = shape((outcome) => term(frame.run.result.counts[outcome], { link: outcome }));
  return tex`${name} = ${named} = ${filled} ${value === undefined ? tex`${' is undefined'}` : result(value)}`;
}

export const narration: Narration<ConfusionModel> = {
  pseudocode: () => ({
    predict: 'get a prediction for each row',
    count: 'count TP, FN, FP and TN',
    all: 'accuracy, error: of all rows',
    rates: 'TPR, FPR: of an actual class',
    precision: 'precision: of those predicted',
    f1: 'F1: of precision and recall',
    kappa: 'kappa: accuracy less chance',
  }),

  segment: ({ kind }) => (kind === 'predictions' || kind === 'place' || kind === 'count' ? 'count' : 'measures'),

  steps: {
    predictions(_, frame) {
      const { table, rows, column, threshold, learner } = frame.input;
      const [yes] = sidesOf(frame);
      const cases = counted(rows.length, table.noun);
      const truth = brief(classesOf(table).name);
      let caption = say`For each of the ${cases}, compare “${brief(column ?? '')}” with the truth in “${truth}”. The positive class is ${yes}.`;
      if (threshold !== undefined)
        caption = say`Predict ${yes}, the positive class, where “${brief(column!)}” is at least ${formatValue(threshold)}. Then compare with “${truth}”.`;
      if (learner)
        caption = say`Trained on the other half, ${learner} predicts these ${cases}. The positive class is ${yes}.`;
      return { line: 'predict', caption };
    },

    place({ at, outcome }, frame) {
      const { table, rows, actual, predicted } = frame.input;
      const name = strong(`${capitalised(table.noun[0])} ${brief(rowName(table, rows[at]))}`, {
        link: `row:${rows[at]}`,
      });
      return {
        line: 'count',
        caption: say`${name} is ${classAt(frame, actual[at])}, ${actual[at] === predicted[at] ? 'and' : 'but'} was called ${classAt(frame, predicted[at])}. That makes it a ${strong(OUTCOME_NAMES[outcome], { tone: 'now', link: outcome })}.`,
      };
    },

    count({ outcome, count }, frame) {
      const [yes, no] = sidesOf(frame);
      const meaning = {
        tp: say`are the hits. They are ${yes}, and were called ${yes}`,
        fn: say`are the misses. They are ${yes}, but were called ${no}`,
        fp: say`are the false alarms. They are ${no}, but were called ${yes}`,
        tn: say`were rightly left alone. They are not ${yes}, and were not called ${yes}`,
      }[outcome];
      return {
        line: 'count',
        caption: say`${strong(`${capitalised(OUTCOME_NAMES[outcome])}s`, { link: outcome })} ${meaning}.`,
        formula: tex`${term(outcome.toUpperCase(), { link: outcome })} ${result(count)}`,
      };
    },

    accuracy(ratio, frame) {
      const { classes, table } = frame.input;
      const diagonal = frame.run.result.matrix.map((row, label) => row[label]);
      return {
        line: 'all',
        caption: say`The diagonal holds the right answers. ${strong('Accuracy')} is their share of all the ${table.noun[1]}, whichever class is positive.`,
        formula:
          classes.length > 2
            ? tex`${'accuracy'} = ${frac(added(diagonal, 5), ratio.below)} ${result(ratio.value!)}`
            : worked('accuracy', ratio, frame, (cell) => frac(tex`${cell('tp')} + ${cell('tn')}`, ratio.below)),
      };
    },

    error: (ratio, frame) => ({
      line: 'all',
      caption: say`Everything off the diagonal is a mistake. The ${strong('error rate')} is 1 minus the accuracy, and counts every kind of mistake alike.`,
      formula:
        frame.input.classes.length > 2
          ? tex`${'error rate'} = ${frac(ratio.above, ratio.below)} ${result(ratio.value!)}`
          : worked('error rate', ratio, frame, (cell) => frac(tex`${cell('fp')} + ${cell('fn')}`, ratio.below)),
    }),

    tpr: (ratio, frame) => ({
      line: 'rates',
      caption: ratio.below
        ? say`Of the ${ratio.below} truly ${sidesOf(frame)[0]}, it finds ${ratio.above || 'none'}. That share is the ${strong('true positive rate')}, also called recall.`
        : say`Nothing here is truly ${sidesOf(frame)[0]}, so the ${strong('true positive rate')} would be 0 / 0.`,
      formula: worked('TPR', ratio, frame, (cell) => frac(cell('tp'), tex`${cell('tp')} + ${cell('fn')}`)),
    }),

    fpr: (ratio, frame) => ({
      line: 'rates',
      caption: ratio.below
        ? say`Of the ${ratio.below} truly ${sidesOf(frame)[1]}, it raises a false alarm for ${ratio.above || 'none'}. The ${strong('false positive rate')} divides by the negatives.`
        : say`Everything here is truly ${sidesOf(frame)[0]}, so the ${strong('false positive rate')} would be 0 / 0.`,
      formula: worked('FPR', ratio, frame, (cell) => frac(cell('fp'), tex`${cell('fp')} + ${cell('tn')}`)),
    }),

    precision: (ratio, frame) => ({
      line: 'precision',
      caption: ratio.below
        ? say`Of the ${ratio.below} called ${sidesOf(frame)[0]}, ${ratio.above || 'none'} really ${ratio.above > 1 ? 'are' : 'is'}. ${strong('Precision')} says how far to trust an alarm.`
        : say`Nothing was called ${sidesOf(frame)[0]}, so ${strong('precision')} is 0 / 0 and has no value. Some tools print 0.`,
      formula: worked('precision', ratio, frame, (cell) => frac(cell('tp'), tex`${cell('tp')} + ${cell('fp')}`)),
    }),

    f1: (ratio, frame) => ({
      line: 'f1',
      caption: ratio.below
        ? say`${strong('F1')} is high only if precision and recall both are. It counts each hit twice, and ignores the true negatives.`
        : say`Nothing is ${sidesOf(frame)[0]} or was called so, which makes ${strong('F1')} 0 / 0.`,
      formula: worked('F1', ratio, frame, (cell) =>
        frac(tex`2 \times ${cell('tp')}`, tex`2 \times ${cell('tp')} + ${cell('fp')} + ${cell('fn')}`),
      ),
    }),

    kappa: ({ chance, value }, { run }) => ({
      line: 'kappa',
      caption:
        value === undefined
          ? say`With only one class, chance is always right too, so ${strong('kappa')} is 0 / 0.`
          : say`Shuffled, the same predictions would have an accuracy of ${chance} on average. ${strong('Kappa')} counts that as 0, and perfection as 1.`,
      formula:
        value === undefined
          ? undefined
          : tex`${'kappa'} = \frac{${run.result.ratios.accuracy.value!} - ${chance}}{1 - ${chance}} ${result(value)}`,
    }),
  },

  results: ({ run: { result: found } }) => [
    ['measure', [...OUTCOMES.map((outcome) => outcome.toUpperCase()), ...Object.values(MEASURE_NAMES), 'kappa']],
    [
      'value',
      [
        ...OUTCOMES.map((outcome) => found.counts[outcome]),
        ...MEASURE_KEYS.map((key) => found.ratios[key].value ?? null),
        found.kappa ?? null,
      ],
    ],
  ],

  describe(frame) {
    const { rows, table } = frame.input;
    const counts = frame.all('count').map(({ outcome, count }) => `${outcome.toUpperCase()} ${count}`);
    return say`A matrix of actual against predicted classes for ${counted(rows.length, table.noun)}, with ${sidesOf(frame)[0]} as positive. ${counts.length > 0 ? say`Counted so far: ${listed(counts)}` : 'No cell is complete yet'}.`;
  },
};

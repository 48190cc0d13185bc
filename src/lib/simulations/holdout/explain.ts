import type { LearnerChoice } from '#lib/algorithms/learners/choice.ts';
import type { Score } from '#lib/algorithms/learners/score.ts';
import { frac, result, tex } from '#lib/narration/tex.ts';
import { counted, say, strong } from '#lib/narration/words.ts';
import type { Narration } from '#lib/simulation/contract.ts';
import type { HoldoutModel } from './model.ts';

export const settingOf = ({ learner, k, depth }: LearnerChoice): string =>
  learner === 'knn' ? `k = ${k}` : `depth ${depth}`;

const accuracyOf = (set: string, { right, count, accuracy }: Score) =>
  tex`${`${set} accuracy`} = ${frac(right, count)} ${result(accuracy)}`;

const set = (name: string) => strong(name, { link: name });

export const narration: Narration<HoldoutModel> = {
  pseudocode: ({ select }) => ({
    split: 'split the rows in three',
    ...(select !== 'none' && { select: `choose features on ${select === 'all' ? 'ALL rows' : 'training'}` }),
    loop: 'for each setting',
    try: '  train, score on validation',
    choose: 'keep the best setting',
    refit: 'retrain on both sets',
    test: 'score on the test set, once',
  }),

  segment: ({ kind }) =>
    ({ split: 'split', select: 'features', try: 'tune', choose: 'tune', refit: 'retrain', test: 'test' })[kind],

  steps: {
    split: (_, { input: { table, training, validation, test } }) => ({
      line: 'split',
      caption: say`Shuffle the ${table.noun[1]} into a ${set('training')} set to learn from, a ${set('validation')} set to choose with, and a ${set('test')} set to lock away.`,
      formula: tex`${training.length} + ${validation.length} + ${test.length} ${result(table.rowCount)}`,
    }),

    select: ({ kept, merits }, { input: { select, table, training } }) => ({
      line: 'select',
      caption: say`Keep the ${strong(kept.length, { tone: 'now' })} of ${counted(merits.length, ['feature', 'features'])} that best separate the classes, judged on ${
        select === 'all'
          ? say`${strong(`all ${counted(table.rowCount, table.noun)}`)}. The test set has had a say.`
          : say`the ${training.length} ${set('training')} ${table.noun[1]} alone.`
      }`,
    }),

    try: ({ candidate, training, validation }, { input }) => ({
      line: 'try',
      caption: say`With ${strong(settingOf(input.candidates[candidate]))}, the model gets ${training.right} of its ${training.count} ${set('training')} ${input.table.noun[1]} right, and misses ${strong(validation.missed.length || 'none', { tone: 'now' })} of the ${validation.count} in ${set('validation')}.`,
      formula: accuracyOf('validation', validation),
    }),

    choose: ({ candidate, tied, validation }, { input }) => {
      const setting = strong(settingOf(input.candidates[candidate]), { tone: 'now' });
      return {
        line: 'choose',
        caption:
          tied.length > 1
            ? say`On validation, ${tied.length} settings tie for best. Keep ${setting}, which gives the simplest model of them.`
            : say`Keep ${setting}, which does best on validation. A winner’s score is partly luck, so it is not the one to report.`,
        formula: accuracyOf('validation', validation),
      };
    },

    refit: ({ candidate }, { input: { candidates, training, validation, table } }) => ({
      line: 'refit',
      caption: say`The choice is made, so the validation ${table.noun[1]} can join the training set. Train the final model, with ${strong(settingOf(candidates[candidate]))}.`,
      formula: tex`${training.length} + ${validation.length} ${result(training.length + validation.length)}`,
    }),

    test: (score, { input: { select, table, keep, featureCount } }) => ({
      line: 'test',
      caption: say`Open the ${set('test')} set. The model misses ${strong(score.missed.length || 'none', { tone: 'now' })} of ${counted(score.count, table.noun)}. ${
        select === 'all' && keep < featureCount
          ? 'But they helped to choose its features, so this is no fair test.'
          : 'They had no say in it, so report this score and its 95% interval.'
      }`,
      formula: accuracyOf('test', score),
    }),
  },

  results(frame) {
    const [trials, test] = [frame.run.result, frame.latest('test')!];
    return [
      ['setting', frame.input.candidates.map(settingOf)],
      ['training accuracy', trials.map(({ training }) => training.accuracy)],
      ['validation accuracy', trials.map(({ validation }) => validation.accuracy)],
      ['test accuracy', trials.map(({ candidate }) => (candidate === test.candidate ? test.accuracy : null))],
    ];
  },

  describe(frame) {
    const { table, training, validation, test, candidates } = frame.input;
    const tested = frame.latest('test');
    return say`${counted(table.rowCount, table.noun)} in three trays: ${training.length} for training, ${validation.length} for validation and ${test.length} for the test. ${frame.step.kind === 'split' ? 'A chart will give' : 'A chart gives'} the training and validation accuracy of ${frame.all('try').length} of ${candidates.length} settings. ${tested ? say`Test accuracy is ${tested.accuracy}` : 'There is no test score yet'}.`;
  },
};

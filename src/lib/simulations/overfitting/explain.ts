import type { Score } from '#lib/algorithms/curves/sample.ts';
import { isBelow } from '#lib/math/compare.ts';
import { added, frac, result, squared, term, tex } from '#lib/narration/tex.ts';
import { counted, say, strong } from '#lib/narration/words.ts';
import type { InputOf, Narration } from '#lib/simulation/contract.ts';
import { SETTING_NAMES, settingName, settingTitle } from '#lib/simulation/curve-fields.ts';
import { TONES } from './looks.ts';
import type { OverfittingModel } from './model.ts';

type Part = keyof typeof TONES;

const emphasis = (part: Part) => ({ tone: TONES[part], link: part });
const errorOf = (part: Part, { error }: Score) => strong(error, emphasis(part));

function working(part: Part, { misses, squares, error }: Score) {
  const name = term(`${part} MSE`, emphasis(part));
  const terms = Array.from(misses, (miss) => squared(miss));
  const mean = frac(added(terms, misses.length > 4 ? 3 : 4), misses.length);
  return misses.length > 4
    ? tex`${name} = ${mean} \allowbreak \approx \nobreak ${frac(squares, misses.length)} ${result(error)}`
    : tex`${name} = ${mean} ${result(error)}`;
}

function whatItIs({ learner, table }: InputOf<OverfittingModel>, setting: number, place: number) {
  const name = strong(settingTitle(learner, setting));
  if (place === 0) return say`${name} predicts the training mean everywhere`;
  if (learner === 'knn')
    return say`${name} ${setting === 1 ? `copies the nearest ${table.noun[0]}` : `averages the nearest ${setting}`}`;
  if (learner === 'tree') return say`${name} allows up to ${2 ** setting} steps`;
  return say`${name} ${setting === 1 ? 'can tilt' : `can turn ${['once', 'twice'][setting - 2] ?? `${setting - 1} times`}`}`;
}

export const narration: Narration<OverfittingModel> = {
  pseudocode: ({ learner }) => ({
    split: 'set test rows aside',
    loop: learner === 'knn' ? 'for k = n, …, 2, 1' : `for ${SETTING_NAMES[learner]} = 0, 1, 2, …`,
    train: '  fit the training rows',
    test: '  score the test rows',
    best: 'find the least test error',
  }),

  segment: ({ kind, place }, { settings }) =>
    kind === 'best' ? 'best' : place < settings.length / 2 ? 'simple' : 'complex',

  steps: {
    train: ({ place, setting, training }, { input }) => ({
      line: 'train',
      caption: say`${whatItIs(input, setting, place)}. Square its miss on each training ${input.table.noun[0]}, and take the mean.`,
      formula: working('training', training),
    }),

    test: ({ place, setting, training, test, collinear }, frame) => {
      const { input } = frame;
      const before = frame.all('test').at(-2);
      const [seen, unseen] = [errorOf('training', training), errorOf('test', test)];
      let caption = say`${whatItIs(input, setting, place)}. Its error is ${seen} on the ${input.table.noun[1]} that it saw, and ${unseen} on the others.`;
      if (collinear) {
        caption = say`The training values lie too close together to fix ${strong(`degree ${setting}`)}, so a term is left out. The test error is ${unseen}.`;
      } else if (before && training.error === 0) {
        caption = say`${strong(settingTitle(input.learner, setting))} goes through every training ${input.table.noun[0]}, so that error is ${seen}. On those that it has not seen, it is ${unseen}.`;
      } else if (before) {
        const moved = (from: Score, to: Score) =>
          isBelow(to.error, from.error) ? 'falls to' : isBelow(from.error, to.error) ? 'rises to' : 'stays at';
        const [first, second] = [moved(before.training, training), moved(before.test, test)];
        caption = say`${whatItIs(input, setting, place)}. The training error ${first} ${seen}, ${first === second ? 'and' : 'but'} the test error ${second} ${unseen}.`;
      }
      return { line: 'test', caption, formula: working('test', test) };
    },

    best: ({ place, setting, tied, test }, { input: { learner, settings } }) => {
      const name = strong(settingTitle(learner, setting));
      let moral = 'Simpler models miss some of the pattern, and more complex ones follow the noise.';
      if (place === 0) moral = 'Nothing that was tried beats predicting the mean.';
      else if (place === settings.length - 1) moral = 'It is the most complex that was tried, so nothing overfits yet.';
      return {
        line: 'best',
        caption:
          tied.length > 1
            ? say`${tied.length} models tie for the least test error. ${name} is the simplest of them.`
            : say`${name} has the least test error. ${moral}`,
        formula: working('test', test),
      };
    },
  },

  results: ({ input, run: { result: trials } }) => [
    [SETTING_NAMES[input.learner], trials.map(({ setting }) => setting)],
    ['training MSE', trials.map(({ training }) => training.error)],
    ['test MSE', trials.map(({ test }) => test.error)],
  ],

  describe: ({ step, input }) =>
    say`The fit for ${settingName(input.learner, step.setting)} among ${counted(input.table.rowCount, input.table.noun)}, beside a chart of error against complexity. Training error is ${step.training.error}${'test' in step ? say` and test error ${step.test.error}` : ''}.`,
};

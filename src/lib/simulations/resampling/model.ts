import { rollup, sort } from 'd3-array';
import { stratifiedFolds } from '#lib/algorithms/learners/folds.ts';
import { COMMON, RARE, rebalance } from '#lib/algorithms/preparation/rebalance.ts';
import { classesOf, numericFeaturesOf } from '#lib/data/table.ts';
import type { Table } from '#lib/data/table.ts';
import { seeded } from '#lib/math/random.ts';
import { defineModel } from '#lib/simulation/contract.ts';
import type { FrameOf, ParamsOf } from '#lib/simulation/contract.ts';
import { choice, indexOfName, name, number, refuse, seed, table } from '#lib/simulation/fields.ts';
import { scaleField } from '#lib/simulation/scale-field.ts';
import { fewWriteOffs, writeOffs } from './data.ts';

/** Rows times rows times features: kNN holds every test row against every training row. */
const MAX_WORK = 500_000_000;

/** The classes that occur, rarest first. */
function byRarity(data: Table): string[] {
  const { codes, levels } = classesOf(data);
  const counts = rollup(
    codes,
    ({ length }) => length,
    (code) => levels[code],
  );
  return sort(counts.keys(), (level) => counts.get(level));
}

const params = {
  data: table({
    builtIn: [writeOffs, fewWriteOffs],
    needs: { features: 'numeric', target: 'class', maxFeatures: 30, minRows: 8, maxRows: 10_000, maxClasses: 12 },
    implies: () => ({ rare: '' }),
  }),
  method: choice({
    label: 'Method',
    default: 'smote',
    options: { under: 'Under-sample', over: 'Over-sample', smote: 'SMOTE' },
    control: 'toolbar',
  }),
  ratio: number({ label: 'Rare rows for each common one', default: 1, min: 0.05, max: 1, step: 0.05 }),
  neighbours: number({
    label: 'Neighbours for SMOTE',
    default: 3,
    min: 1,
    max: 10,
    step: 1,
    when: { method: ['smote'] },
    convention: 'The paper that introduced SMOTE uses 5, as most tools do. Here it is 3, to suit a small example.',
  }),
  k: number({ label: 'Neighbours that vote', default: 9, min: 1, max: 50, step: 1 }),
  rare: name({ label: 'Rare class', default: '', namesIn: byRarity }),
  scale: { ...scaleField, default: 'zScore' as typeof scaleField.default },
  seed: seed({ default: 1 }),
};

function prepare({ data, rare: wanted, ...settings }: ParamsOf<typeof params>) {
  const { codes, levels, name } = classesOf(data);
  const present = byRarity(data);
  const rare = present[indexOfName(present, wanted)];
  const others = present.filter((level) => level !== rare);
  if (others.length === 0) refuse(`“${name}” has only one class, so there is nothing to balance.`);

  const labels = codes.map((code) => (levels[code] === rare ? RARE : COMMON));
  const count = labels.filter((label) => label === RARE).length;
  if (2 * count > data.rowCount) refuse(`“${rare}” is the class of most rows. Choose a rarer class.`);
  if (count < 2) refuse(`“${rare}” has only one row. It needs one to train on and another to be tested on.`);
  const columns = numericFeaturesOf(data).map(({ values }) => values);
  if (data.rowCount ** 2 * columns.length > MAX_WORK) {
    refuse('kNN would take too long on a table of this size. Use fewer features or fewer rows.');
  }

  const [training, test] = stratifiedFolds(labels, 2, seeded(settings.seed).fork('split'));
  if (settings.method === 'smote' && training.filter((row) => labels[row] === RARE).length < 2) {
    refuse(`SMOTE draws lines between rare rows, but only one “${rare}” is left to train on. Over-sample instead.`);
  }
  const classes = [others.length === 1 ? others[0] : `not ${rare}`, rare];
  return { ...settings, table: data, columns, labels, classes, training, test };
}

export const model = defineModel({
  params,
  prepare,
  run: (input, fine) => rebalance(input, seeded(input.seed).fork('resample'), fine),
  moments: {
    smote: { label: 'Twelve write-offs in 400' },
    'no-recall': { label: '97% accuracy, no recall', step: 'recall.before' },
    between: { label: 'One new row', step: 'synthesise.2' },
    strands: { label: 'Strands of new rows', step: 'fit.after' },
    under: { label: 'Under-sampling', params: { method: 'under' }, step: 'fit.after' },
    over: { label: 'Over-sampling', params: { method: 'over' }, step: 'fit.after' },
    'too-few': { label: 'Too few for SMOTE', params: { data: fewWriteOffs, neighbours: 5 }, step: 'too-few' },
  },
});

export type ResamplingModel = typeof model;
export type ResamplingFrame = FrameOf<ResamplingModel>;

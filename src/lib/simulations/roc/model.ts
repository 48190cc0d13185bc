import { range, sort } from 'd3-array';
import { roc } from '#lib/algorithms/learners/roc.ts';
import { isAnswerName, isScoreName } from '#lib/data/answer-names.ts';
import { inbox } from '#lib/data/inbox.ts';
import { mushrooms } from '#lib/data/mushrooms.ts';
import { classesOf, featuresOf, numericFeaturesOf } from '#lib/data/table.ts';
import type { NumericColumn } from '#lib/data/table.ts';
import { answerColumn, answerFields, fitOnHalf, positiveOf } from '#lib/simulation/answers.ts';
import type { AnswerColumns } from '#lib/simulation/answers.ts';
import { defineModel } from '#lib/simulation/contract.ts';
import type { FrameOf, ParamsOf } from '#lib/simulation/contract.ts';
import { refuse } from '#lib/simulation/fields.ts';
import { learnerName } from '#lib/simulation/learner-fields.ts';
import { partedScores, randomScores, rareDisease, tiedScores } from './data.ts';

const SCORES: AnswerColumns<NumericColumn> = {
  what: 'scores',
  in: (data) => sort(numericFeaturesOf(data), ({ name }) => (isScoreName(name) ? 0 : isAnswerName(name) ? 1 : 2)),
  areMeant: (data) => numericFeaturesOf(data).some(({ name }) => isAnswerName(name) || featuresOf(data).length === 1),
};

const params = answerFields([inbox, tiedScores, randomScores, mushrooms, partedScores, rareDisease], SCORES);
type Params = ParamsOf<typeof params>;

interface Source {
  /** The table's row for each score. */
  rows: number[];
  scores: number[];
  /** The scores come from one or the other. */
  column?: string;
  learner?: string;
}

function scoresFor(settings: Params, positive: number): Source {
  const { data, learner } = settings;
  if (learner === 'table') {
    const { name, values } = answerColumn(data, SCORES, settings.column);
    return { rows: range(data.rowCount), scores: [...values], column: name };
  }
  const chosen = { ...settings, learner };
  const { rows, fitted } = fitOnHalf(data, chosen, settings.seed);
  return { rows, scores: rows.map((row) => fitted.shareFor(row, positive)), learner: learnerName(chosen) };
}

function prepare(settings: Params) {
  const { data } = settings;
  const { codes, levels } = classesOf(data);
  const positive = positiveOf(data, settings.positive);
  const source = scoresFor(settings, positive);
  const isPositive = source.rows.map((row) => codes[row] === positive);
  if (new Set(isPositive).size < 2) {
    refuse(
      `A ROC curve needs positives and negatives, but ${isPositive[0] ? 'every' : 'no'} row that is scored is “${levels[positive]}”.`,
    );
  }
  // The positives, then the negatives.
  const sides = [
    { name: levels[positive], label: positive },
    levels.length === 2
      ? { name: levels[1 - positive], label: 1 - positive }
      : { name: 'other', label: positive ? 0 : 1 },
  ];
  return { ...source, table: data, isPositive, sides };
}

export const model = defineModel({
  params,
  prepare,
  run: (input: ReturnType<typeof prepare>, fine) => roc(input, fine),
  moments: {
    inbox: { label: 'A spam filter' },
    tied: { label: 'Tied scores', params: { data: tiedScores }, step: 'cut.2' },
    random: { label: 'A random classifier', params: { data: randomScores }, step: 'area' },
    backwards: { label: 'Below the diagonal', params: { positive: 'real' }, step: 'area' },
    learner: { label: 'Test a learner', params: { data: mushrooms, learner: 'knn' }, step: 'best' },
    perfect: { label: 'A perfect ranking', params: { data: partedScores }, step: 'best' },
    rare: { label: 'A rare disease', params: { data: rareDisease }, step: 'best' },
  },
});

export type RocModel = typeof model;
export type RocFrame = FrameOf<RocModel>;

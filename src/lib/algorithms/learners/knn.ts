import { sum } from 'd3-array';
import { examplesOf } from '#lib/algorithms/neighbours/classifier.ts';
import type { Classifier, Rule } from '#lib/algorithms/neighbours/classifier.ts';
import { Poll } from '#lib/algorithms/neighbours/poll.ts';
import { predictorOf } from '#lib/algorithms/neighbours/predictor.ts';
import { featuresOf, numericFeaturesOf } from '#lib/data/table.ts';
import type { Table } from '#lib/data/table.ts';
import { pointAt } from '#lib/math/distance.ts';
import { InputError } from '#lib/math/input-error.ts';
import type { ScalingMethod } from '#lib/math/scaling.ts';
import type { Learner, Scoring } from './learner.ts';

export interface FittedKnn extends Scoring {
  classifier: Classifier;
}

function copiesOf(row: number, weight: number): number[] {
  if (!Number.isInteger(weight)) throw new InputError('kNN can only weight a row by storing whole copies of it.');
  return new Array<number>(weight).fill(row);
}

/** The scaling is fitted on the training rows alone. With fewer than k of those, they all vote. */
export function knnLearner(
  table: Table,
  { k, scale = 'none', ...rule }: Partial<Rule> & { k: number; scale?: ScalingMethod },
): Learner<FittedKnn> {
  const nominal = featuresOf(table).find(({ type }) => type === 'nominal');
  if (nominal) {
    throw new InputError(`kNN measures distances, but “${nominal.name}” holds categories. Choose another learner.`);
  }
  const columns = numericFeaturesOf(table).map(({ values }) => values);
  const { metric = 'euclidean', weights: votes = 'uniform', ties = 'nearest' } = rule;
  return {
    fit(rows, weights) {
      const stored = weights ? rows.flatMap((row) => copiesOf(row, weights[row])) : rows;
      const examples = examplesOf(table, scale, stored);
      const classifier = { ...examples, k: Math.min(k, stored.length), metric, weights: votes, ties };
      const poll = new Poll(classifier);
      const predict = predictorOf(classifier, poll);
      const predictRow = (row: number) => predict(pointAt(columns, row));
      function shareFor(row: number, label: number) {
        predictRow(row);
        return poll.votes[label] / sum(poll.votes);
      }
      return { classifier, predict, predictRow, shareFor };
    },
  };
}

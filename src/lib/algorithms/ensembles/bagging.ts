import { sum } from 'd3-array';
import type { Fitted, Learner } from '#lib/algorithms/learners/learner.ts';
import type { Point } from '#lib/math/distance.ts';
import type { Random } from '#lib/math/random.ts';
import type { Trace } from '#lib/trace/step.ts';
import { bootstrap, chanceLeftOut, leftOutOf } from './bootstrap.ts';
import type { Sample } from './bootstrap.ts';
import { OutOfBag } from './out-of-bag.ts';
import type { OutOfBagScores, Truth } from './out-of-bag.ts';
import { voteOf } from './vote.ts';
import type { Vote } from './vote.ts';

/** `member` counts from 0. An `answer` is for the query. */
export type BaggingStep = { id: string } & (
  | { kind: 'draw'; fine: true; member: number; draw: number; row: number; copies: number }
  | { kind: 'sample'; member: number; leftOut: number; share: number }
  | { kind: 'fit'; member: number; answer: number }
  | ({ kind: 'vote'; member: number; share: number } & Vote)
  | { kind: 'average'; member: number; total: number; mean: number }
  | { kind: 'left-out'; share: number; chance: number }
  | ({ kind: 'compare' } & OutOfBagScores)
);

interface Bagged<F> {
  fitted: F;
  sample: Sample;
  answer: number;
  /** Of the ensemble up to and including this member. */
  scores: OutOfBagScores;
}

interface Bagging {
  truth: Truth;
  size: number;
  query: Point;
  random: Random;
}

function combined(answers: number[], classCount: number): BaggingStep {
  const place = { id: `combine.${answers.length}`, member: answers.length - 1 };
  if (classCount === 0) return { kind: 'average', ...place, total: sum(answers), mean: sum(answers) / answers.length };
  const vote = voteOf(answers, classCount);
  return { kind: 'vote', ...place, ...vote, share: vote.totals[vote.winners[0]] / answers.length };
}

/** Breiman's bootstrap aggregating, of any learner. */
export function* bagging<F extends Fitted>(
  learner: Learner<F>,
  { truth, size, query, random }: Bagging,
  fine: boolean,
): Trace<BaggingStep, Bagged<F>[]> {
  const rowCount = truth.values.length;
  const outOfBag = new OutOfBag(truth);
  const members: Bagged<F>[] = [];
  for (let member = 0; member < size; member++) {
    const sample = bootstrap(rowCount, random.fork('sample', member));
    const { draws, leftOut } = sample;
    const seen = new Int32Array(rowCount);
    for (const [draw, row] of fine ? draws.entries() : []) {
      yield {
        kind: 'draw',
        id: `sample.${member + 1}.${draw + 1}`,
        fine: true,
        member,
        draw,
        row,
        copies: ++seen[row],
      };
    }
    yield { kind: 'sample', id: `sample.${member + 1}`, member, leftOut, share: leftOut / rowCount };

    const fitted = learner.fit([...draws]);
    const answer = fitted.predict(query);
    for (const row of leftOutOf(sample)) outOfBag.hear(row, fitted.predictRow(row));
    members.push({ fitted, sample, answer, scores: outOfBag.scores() });
    yield { kind: 'fit', id: `fit.${member + 1}`, member, answer };
    yield combined(
      members.map((each) => each.answer),
      truth.classCount,
    );
  }
  const { scores } = members.at(-1)!;
  const share = scores.alone.judged / (size * rowCount);
  yield { kind: 'left-out', id: 'left-out', share, chance: chanceLeftOut(rowCount) };
  yield { kind: 'compare', id: 'compare', ...scores };
  return members;
}

import { growForest } from '#lib/algorithms/ensembles/forest.ts';
import type { Forest, ForestStep } from '#lib/algorithms/ensembles/forest.ts';
import type { OutOfBagScores } from '#lib/algorithms/ensembles/out-of-bag.ts';
import { voteOf } from '#lib/algorithms/ensembles/vote.ts';
import type { Vote } from '#lib/algorithms/ensembles/vote.ts';
import { classOutcome } from '#lib/algorithms/trees/outcome.ts';
import { predictPacked } from '#lib/algorithms/trees/packed.ts';
import { bakeLoaves, inspectLoaves, manyLoaves, sixteenLoaves } from '#lib/data/loaves.ts';
import { classesOf, numericFeaturesOf } from '#lib/data/table.ts';
import { seeded } from '#lib/math/random.ts';
import { defineModel } from '#lib/simulation/contract.ts';
import type { FrameOf, ParamsOf } from '#lib/simulation/contract.ts';
import { ENSEMBLE_NEEDS, queryField, queryIn } from '#lib/simulation/ensembles.ts';
import { choice, number, seed, table } from '#lib/simulation/fields.ts';
import type { Trace } from '#lib/trace/step.ts';
import { answersTo, strangersByRow } from './state.ts';

const MAX_TREES = 100;

const sixtyLoaves = bakeLoaves(seeded('sixty 3'), 60, { id: 'sixty-loaves', title: 'Sixty loaves' });
const sixSigns = inspectLoaves(seeded('signs 1'), 120, { id: 'six-signs', title: 'Six signs of a good loaf' });
const query = queryField([51, 210]);

const params = {
  data: table({
    builtIn: [sixtyLoaves, sixSigns, manyLoaves, sixteenLoaves],
    needs: ENSEMBLE_NEEDS,
    implies: (data) => ({
      offered: Math.max(1, Math.floor(Math.sqrt(numericFeaturesOf(data).length))),
      query: data.id && data.id !== sixSigns.id ? query.default : [],
    }),
  }),
  trees: number({ label: 'Trees', default: 21, min: 1, max: MAX_TREES, step: 1, control: 'toolbar' }),
  offered: number({
    label: 'Features offered',
    default: 1,
    min: 1,
    max: ENSEMBLE_NEEDS.maxFeatures,
    step: 1,
    maxFor: (data) => numericFeaturesOf(data).length,
    convention:
      'For classes, R and scikit-learn offer the square root of the number of features, rounded down. If none of those can split a node, it becomes a leaf here, while scikit-learn draws more.',
  }),
  drawn: choice({
    label: 'Draw the features',
    default: 'split',
    options: { split: 'For each split', tree: 'Once for each tree' },
    convention:
      'Breiman’s forests, R and scikit-learn draw at each split. Ho’s random subspace method draws once a tree.',
  }),
  open: number({
    label: 'Watch this tree grow (0 for none)',
    default: 0,
    min: 0,
    max: MAX_TREES,
    step: 1,
    control: 'none',
  }),
  seed: seed({ default: 1 }),
  query,
};

function prepare({ data, query, offered, ...settings }: ParamsOf<typeof params>) {
  const columns = numericFeaturesOf(data);
  const classes = classesOf(data);
  return {
    ...settings,
    table: data,
    columns,
    classes,
    offered: Math.min(offered, columns.length),
    query: queryIn(data, query),
  };
}

type Steps =
  | ForestStep
  | ({ kind: 'judge'; id: string; fine: true; row: number; voters: number[] } & Vote)
  | ({ kind: 'out-of-bag'; id: string } & OutOfBagScores)
  | ({ kind: 'vote'; id: string; share: number } & Vote);

function* run(input: ReturnType<typeof prepare>, fine: boolean): Trace<Steps, Forest> {
  const { columns, classes, trees, offered, drawn } = input;
  const planting = { size: trees, offered, drawn, random: seeded(input.seed), watched: input.open - 1 };
  const forest = yield* growForest(columns, classOutcome(classes, 'gini'), planting);
  const { members } = forest;
  const values = columns.map((column) => column.values);

  for (const [row, voters] of fine ? strangersByRow(members).entries() : []) {
    const answers = voters.map((member) => predictPacked(members[member].packed, values, row));
    yield { kind: 'judge', id: `oob.${row + 1}`, fine: true, row, voters, ...voteOf(answers, classes.levels.length) };
  }
  yield { kind: 'out-of-bag', id: 'oob', ...members.at(-1)!.scores };
  const vote = voteOf(answersTo(members, input.query), classes.levels.length);
  yield { kind: 'vote', id: 'vote', ...vote, share: vote.totals[vote.winners[0]] / trees };
  return forest;
}

export const model = defineModel({
  params,
  prepare,
  run,
  moments: {
    forest: { label: 'A forest' },
    'one-tree': { label: 'Inside a tree', params: { open: 3 }, step: 'tree.3.node.1.offer' },
    'out-of-bag': { label: 'Out of bag', step: 'oob.1', grain: 'steps' },
    alike: { label: 'All six features', params: { data: sixSigns, offered: 6 }, step: 'tree.21' },
    diverse: { label: 'Two of six', params: { data: sixSigns }, step: 'tree.21' },
    hundred: { label: '100 trees', params: { data: manyLoaves, trees: 100 }, step: 'tree.100' },
  },
});

export type ForestModel = typeof model;
export type ForestFrame = FrameOf<ForestModel>;

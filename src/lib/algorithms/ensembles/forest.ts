import { range } from 'd3-array';
import { grownTree, growTree } from '#lib/algorithms/trees/grow.ts';
import type { GrowStep } from '#lib/algorithms/trees/grow.ts';
import { reweighted } from '#lib/algorithms/trees/outcome.ts';
import type { Outcome } from '#lib/algorithms/trees/outcome.ts';
import { pack, sendDown } from '#lib/algorithms/trees/packed.ts';
import type { PackedTree } from '#lib/algorithms/trees/packed.ts';
import { presort } from '#lib/algorithms/trees/partition.ts';
import type { Features } from '#lib/algorithms/trees/partition.ts';
import type { Tree } from '#lib/algorithms/trees/tree.ts';
import type { NumericColumn } from '#lib/data/table.ts';
import type { Random } from '#lib/math/random.ts';
import type { Trace } from '#lib/trace/step.ts';
import { bootstrap, leftOutOf } from './bootstrap.ts';
import type { Sample } from './bootstrap.ts';
import { OutOfBag } from './out-of-bag.ts';
import type { OutOfBagScores } from './out-of-bag.ts';

interface Planting {
  size: number;
  /** How many features a node may choose from. */
  offered: number;
  /** Afresh for each split, as in Breiman's forest, or once for each tree, as in Ho's random subspaces. */
  drawn: 'split' | 'tree';
  random: Random;
  /** The one tree whose growth is reported, from 0. */
  watched?: number;
}

/** `offered` is empty at a node that had no need of features. */
type NodeStep = { member: number; offered: readonly number[] } & (
  { kind: 'offer'; id: string; node: number } | Exclude<GrowStep, { kind: 'score' }>
);

export type ForestStep = NodeStep | ({ kind: 'tree'; id: string; member: number } & OutOfBagScores);

export interface Forest {
  /** `scores` are of the forest up to and including that tree. */
  members: { packed: PackedTree; sample: Sample; scores: OutOfBagScores }[];
  /** The rows that the out-of-bag vote gets wrong. */
  wrongRows: number[];
}

/** Ascending, by selection sampling: each feature is taken with the chance that fills the places left. */
function someFeatures(count: number, wanted: number, random: Random): number[] {
  const chosen: number[] = [];
  for (let feature = 0; chosen.length < wanted; feature++) {
    if (random.next() * (count - feature) < wanted - chosen.length) chosen.push(feature);
  }
  return chosen;
}

function* watch(features: Features, outcome: Outcome, offer: () => number[], member: number): Trace<NodeStep, Tree> {
  const offers: number[][] = [];
  const growth = growTree(features, outcome, { offer: ({ index }) => (offers[index] = offer()), keepsRowOrder: false });
  for (let next = growth.next(); ; next = growth.next()) {
    if (next.done) return next.value;
    const step = next.value;
    if (step.kind === 'score') continue;
    const [id, offered = []] = [`tree.${member + 1}.${step.id}`, offers[step.node]];
    if (offered.length > 0) yield { kind: 'offer', id: `${id}.offer`, member, node: step.node, offered };
    yield { ...step, id, member, offered };
  }
}

/** Unpruned trees, each on a bootstrap sample and with only some features to choose from. */
export function* growForest(
  columns: readonly NumericColumn[],
  outcome: Outcome,
  planting: Planting,
): Trace<ForestStep, Forest> {
  const { sorted } = presort(columns);
  const values = columns.map((column) => column.values);
  const outOfBag = new OutOfBag(outcome);
  const members: Forest['members'] = [];
  for (const member of range(planting.size)) {
    const sample = bootstrap(outcome.values.length, planting.random.fork('sample', member));
    const random = planting.random.fork('features', member);
    const draw = () => someFeatures(columns.length, planting.offered, random);
    const subspace = planting.drawn === 'tree' ? draw() : undefined;
    // Features that are never offered need not be kept in order.
    const own = {
      columns,
      sorted: sorted.map((rows, feature) => (subspace?.includes(feature) === false ? undefined : rows)),
    };
    const weighted = reweighted(outcome, sample.copies);
    const offer = () => subspace ?? draw();
    const tree =
      member === planting.watched
        ? yield* watch(own, weighted, offer, member)
        : grownTree(own, weighted, { offer, keepsRowOrder: false });
    const packed = pack(tree);
    sendDown(packed, values, leftOutOf(sample), outOfBag.hear);
    const scores = outOfBag.scores();
    members.push({ packed, sample, scores });
    yield { kind: 'tree', id: `tree.${member + 1}`, member, ...scores };
  }
  return { members, wrongRows: outOfBag.wrongRows() };
}

import { leftOutOf } from '#lib/algorithms/ensembles/bootstrap.ts';
import type { Forest, ForestStep } from '#lib/algorithms/ensembles/forest.ts';
import { predictPacked, unpack } from '#lib/algorithms/trees/packed.ts';
import type { PackedTree } from '#lib/algorithms/trees/packed.ts';
import type { Tree } from '#lib/algorithms/trees/tree.ts';
import type { Point } from '#lib/math/distance.ts';

export type Members = Forest['members'];

/** A step within the growth of the tree that is open. */
export type NodeStep = Extract<ForestStep, { node: number }>;

export const TREES = ['tree', 'trees'] as const;

export const featureKey = (feature: number): string => `feature:${feature}`;

const unpacked = new WeakMap<PackedTree, Tree>();

export function treeOf({ packed }: Members[number]): Tree {
  if (!unpacked.has(packed)) unpacked.set(packed, unpack(packed));
  return unpacked.get(packed)!;
}

function isSame(a: Float64Array, b: Float64Array): boolean {
  let at = 0;
  while (at < a.length && a[at] === b[at]) at++;
  return at === a.length && at === b.length;
}

/**
 * A drag leaves most trees as they were. The function that this makes returns the very same objects for those, and the
 * same list if none has changed, so that they are not drawn again. Their `rows` may be out of date.
 */
export function treeKeeper(): (members: Members) => Tree[] {
  let [before, trees]: [Members, Tree[]] = [[], []];
  return (members) => {
    const next = members.map((member, place) =>
      place < before.length && isSame(before[place].packed.numbers, member.packed.numbers)
        ? trees[place]
        : treeOf(member),
    );
    before = members;
    if (next.length !== trees.length || next.some((tree, place) => tree !== trees[place])) trees = next;
    return trees;
  };
}

export function answersTo(members: Members, point: Point): number[] {
  const oneRow = point.map((value) => Float64Array.of(value));
  return members.map(({ packed }) => predictPacked(packed, oneRow, 0));
}

/** For each row, the trees whose samples left it out. */
export function strangersByRow(members: Members): number[][] {
  const strangers = Array.from(members[0].sample.copies, (): number[] => []);
  members.forEach(({ sample }, member) => {
    for (const row of leftOutOf(sample)) strangers[row].push(member);
  });
  return strangers;
}

/** The open tree's nodes up to this index are decided. */
export const decidedAt = ({ kind, node }: NodeStep): number => (kind === 'offer' ? node - 1 : node);

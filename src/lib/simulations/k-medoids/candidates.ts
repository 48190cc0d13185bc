import { sort } from 'd3-array';
import type { Search } from '#lib/algorithms/clustering/pam.ts';
import { isTied } from '#lib/math/compare.ts';
import type { KMedoidsFrame } from './model.ts';

export interface Candidate {
  slot: number;
  row: number;
  cost: number;
  isPriced: boolean;
  /** Whether this step tries it or takes it. */
  isNow: boolean;
}

/** The round in hand. At the start it is the first, with nothing priced. */
export const searchOf = (frame: KMedoidsFrame): Search =>
  (frame.latest('try', 'build', 'swap', 'recentre', 'stop') ?? frame.run.steps.find((each) => 'search' in each)!)
    .search;

/** Those that are priced, cheapest first, and then the others in their turn. */
export function candidatesOf(frame: KMedoidsFrame): Candidate[] {
  const { step } = frame;
  const isPriced = (slot: number, row: number) =>
    step.kind === 'try' ? slot < step.slot || (slot === step.slot && row <= step.row) : step.kind !== 'start';
  const all = searchOf(frame)
    .options.flatMap(({ slot, costs }) =>
      Array.from(costs, (cost, row) => ({
        slot,
        row,
        cost,
        isPriced: isPriced(slot, row),
        isNow: step.medoids[slot] === row,
      })),
    )
    .filter(({ cost }) => !Number.isNaN(cost));
  const priced = all.filter((each) => each.isPriced);
  return [
    ...sort(priced, (a, b) => (isTied(a.cost, b.cost) ? 0 : a.cost - b.cost)),
    ...all.filter((each) => !each.isPriced),
  ];
}

import { range } from 'd3-array';
import type { Itemset } from '#lib/math/itemsets.ts';
import type { MikiFrame } from './model.ts';
import { seenAt } from './state.ts';

const MAX_SLOTS = 20;

/** A candidate on show. */
export interface Slot {
  items: Itemset;
  /** Absent until the search reaches it. */
  fate?: 'measured' | 'discarded';
  /** Its joint entropy, or the bound that discarded it. */
  bits: number;
  /** The score to beat after it. */
  record: number;
  now: boolean;
}

/** Of many `sets`, each slot covers a stretch, and shows the candidate in hand, a record, or else the first. */
export function slotsAt(frame: MikiFrame, sets: readonly Itemset[]): Slot[] {
  const { step, run } = frame;
  const { heights, measured } = run.result;
  const [count, seen, records] = [Math.min(sets.length, MAX_SLOTS), seenAt(frame), frame.all('improve')];
  const now = 'index' in step ? step.index : step.kind === 'done' ? records.at(-1)!.index : -1;
  const notable = [...records.map(({ index }) => index), now];
  return range(count).map((slot) => {
    const index =
      notable.findLast((each) => Math.floor((each * count) / sets.length) === slot) ??
      Math.ceil((slot * sets.length) / count);
    return {
      items: sets[index].toSorted((a, b) => a - b),
      fate: index >= seen ? undefined : measured[index] ? 'measured' : 'discarded',
      bits: heights[index],
      record: records.findLast((record) => record.index <= index)?.bits ?? 0,
      now: index === now,
    };
  });
}

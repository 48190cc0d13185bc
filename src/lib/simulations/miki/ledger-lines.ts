import type { Measured } from '#lib/algorithms/information/item-entropy.ts';
import type { Extended } from '#lib/algorithms/information/miki.ts';
import { dashed, pale, solid } from '#lib/marks/lattice-looks.ts';
import type { NodeLook } from '#lib/marks/lattice-looks.ts';
import { FAINT, INK, LINE, SURFACE } from '#lib/marks/palette.ts';
import { isBelow } from '#lib/math/compare.ts';
import type { Itemset } from '#lib/math/itemsets.ts';
import { itemNames } from '#lib/narration/itemsets.ts';
import type { MikiFrame } from './model.ts';
import { BOUND_NAMES, BOUNDED, GREEDY, greedyAt, MEASURED } from './state.ts';

/** A bar of bits, built from parts. A part without items is one bit allowed for an unknown item. */
interface Line {
  name: string;
  parts: { items?: Itemset; bits: number; look: NodeLook }[];
  /** Absent while it is unknown. */
  bits?: number;
  now?: boolean;
  isBound?: boolean;
}

interface Ledger {
  title: string;
  lines: Line[];
  /** The score to beat. */
  best?: number;
}

const MAX_LINES = 5;
/** A bound that is not the one to discard the candidate. */
const IDLE: NodeLook = { fill: LINE, stroke: FAINT, text: INK };

const lineOf = (name: string, found: Measured | undefined, look: NodeLook, now = false): Line => ({
  name,
  parts: found ? [{ items: found.items, bits: found.bits, look }] : [],
  bits: found?.bits,
  now,
});

function tries(frame: MikiFrame, chosen: Itemset, before: number, current: Extended, all: Extended[]): Ledger {
  const { keyed } = itemNames(frame.input.baskets);
  const rivals = all.filter(({ item }) => item !== current.item).sort((a, b) => b.bits - a.bits);
  const shown = [current, ...rivals].slice(0, MAX_LINES).sort((a, b) => a.item - b.item);
  return {
    title: `Greedy: item ${chosen.length + 1} of ${frame.input.k}`,
    lines: shown.map(({ item, gain, bits }) => ({
      name: `+ ${keyed[item]}`,
      parts: [
        { items: chosen.toSorted((a, b) => a - b), bits: before, look: pale(GREEDY) },
        { items: [item], bits: gain, look: solid(GREEDY) },
      ],
      bits,
      now: item === current.item,
    })),
  };
}

/** What the step weighs up: the greedy search's options, a candidate's bounds, or the three methods' answers. */
export function ledgerAt(frame: MikiFrame): Ledger {
  const { step, input } = frame;
  if (step.kind === 'add') return tries(frame, step.chosen, step.before, step.added, step.tries);
  if (step.kind === 'try') {
    const soFar = frame.since('add', 'try').map(({ tried }) => tried);
    return tries(frame, step.chosen, step.before, step.tried, soFar);
  }
  if ('bounds' in step) {
    const bounds = step.bounds.map(({ name, parts, unknown, bits }) => {
      const now = step.kind === 'discard' && step.by.name === name;
      const known = parts.map((part) => ({ ...part, look: now ? solid(BOUNDED) : IDLE }));
      const allowed = Array.from({ length: unknown }, () => ({
        bits: 1,
        look: now ? dashed(BOUNDED) : { ...IDLE, fill: SURFACE, dashed: true },
      }));
      return { name: BOUND_NAMES[name], parts: [...known, ...allowed], bits, now, isBound: true };
    });
    const found = step.kind === 'discard' ? undefined : step;
    return {
      title: `Bounds on ${itemNames(input.baskets).label(step.items)}`,
      lines: [...bounds, lineOf('Measured', found, solid(MEASURED), found !== undefined)],
      best: step.best?.bits,
    };
  }
  if (step.kind === 'top') {
    const { singles } = frame.latest('singles')!;
    const parts = step.items.map((item) => ({ ...singles[item], look: pale(MEASURED) }));
    const lost = isBelow(step.bits, step.apart) ? step.apart - step.bits : 0;
    const overlap = { name: 'Overlap', parts: [{ items: [], bits: lost, look: dashed(BOUNDED) }], bits: lost };
    return {
      title: `The ${input.k} best single items`,
      lines: [{ name: 'Added up', parts, bits: step.apart }, lineOf('Together', step, solid(MEASURED), true), overlap],
    };
  }
  return {
    title: 'Three ways to choose',
    lines: [
      lineOf('One by one', frame.latest('top'), pale(MEASURED)),
      lineOf('Greedy', greedyAt(frame), solid(GREEDY)),
      lineOf('Exact', frame.latest('done'), solid(MEASURED), step.kind === 'done'),
    ],
  };
}

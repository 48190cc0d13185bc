import { formatValue } from '#lib/narration/numbers.ts';
import type { Chance, Measure } from './model.ts';

/** Six of these stand side by side, so a leading zero is dropped. */
function withSign(change: number): string {
  const size = Math.abs(change);
  if (size < 0.005) return size === 0 ? '0' : '≈0';
  return `${change < 0 ? '−' : '+'}${size < 0.995 ? size.toFixed(2).slice(1) : size.toFixed(1)}`;
}

interface Scale {
  name: string;
  tone: number;
  /** Its value for an even chance. */
  evens: number;
  /** The least and the most that it can be. */
  limits: readonly [floor: number, ceiling: number];
  change(from: Chance, to: Chance): string;
}

export const SCALES: Record<Measure, Scale> = {
  probability: {
    name: 'Probability',
    tone: 0,
    evens: 0.5,
    limits: [0, 1],
    change: (from, to) => withSign(to.probability - from.probability),
  },
  odds: {
    name: 'Odds',
    tone: 3,
    evens: 1,
    limits: [0, Infinity],
    change: (from, to) => `×${formatValue(+(to.odds / from.odds).toPrecision(3)).replace(/^0(?=...)/, '')}`,
  },
  logOdds: {
    name: 'Log-odds',
    tone: 2,
    evens: 0,
    limits: [-Infinity, Infinity],
    change: (from, to) => withSign(to.logOdds - from.logOdds),
  },
};

export const emphasisOf = (measure: Measure) => ({ tone: SCALES[measure].tone, link: `scale:${measure}` });

export const standing = (lead: number): string =>
  lead === 0 ? 'level' : `${Math.abs(lead)} ${lead < 0 ? 'behind' : 'ahead'}`;

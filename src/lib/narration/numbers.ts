export const DEFAULT_DECIMALS = 3;
export const MAX_DECIMALS = 8;

/** Smaller than this is the residue of subtracting equal floats. */
const NOISE = 1e-14;

const isExactly = (value: number, printed: number): boolean => Math.abs(value - printed) <= 1e-12 * Math.abs(value);

/** Rounding this sends a half away from zero, as on paper, even if its float lies just short. */
export const nudged = (value: number, decimals: number): number =>
  value * (1 + NOISE) + Math.sign(value) * 10 ** -(decimals + 7);

export interface Rounded {
  /** ASCII digits, as JavaScript reads them. */
  digits: string;
  exact: boolean;
}

/** Whole numbers stay whole, and a value too small for the decimals keeps significant digits instead. */
export function round(value: number, decimals: number): Rounded {
  if (Math.abs(value) < NOISE) return { digits: '0', exact: true };
  const whole = Math.round(value);
  if (isExactly(value, whole) || !Number.isFinite(value)) return { digits: String(whole), exact: true };
  const digits =
    Math.abs(value) < 10 ** -Math.min(decimals, DEFAULT_DECIMALS)
      ? String(Number(value.toPrecision(Math.max(decimals, 1))))
      : nudged(value, decimals).toFixed(decimals);
  return { digits, exact: isExactly(value, Number(digits)) };
}

/** Like `round`, but an exact value loses its trailing zeros. */
export function roundOperand(value: number, decimals: number): Rounded {
  const { digits, exact } = round(value, decimals);
  return { digits: exact ? String(Number(digits)) : digits, exact };
}

export const groupThousands = (digits: string, separator: string): string =>
  digits.replace(/(?<![.\d])\d{5,}/, (whole) => whole.replace(/\B(?=(\d{3})+$)/g, separator));

const asText = ({ digits }: Rounded): string =>
  groupThousands(digits, ',').replaceAll('-', '−').replace('Infinity', '∞');

/** A computed result: 0.940, 12. */
export const formatResult = (value: number, decimals = DEFAULT_DECIMALS): string => asText(round(value, decimals));

/** A value from the data, a threshold or a tick, as one would type it: 77.5. */
export const formatValue = (value: number): string => asText({ digits: String(+value.toPrecision(10)), exact: true });

export const formatPercent = (fraction: number): string => `${asText(roundOperand(fraction * 100, 1))}%`;

import { formatResult, formatValue } from '#lib/narration/numbers.ts';
import type { FrameOf, InputOf } from '#lib/simulation/contract.ts';
import type { ImputationModel } from './model.ts';

export type ImputationFrame = FrameOf<ImputationModel>;

/** The class colours of the three kinds of value. */
export const TONES = { known: 0, filled: 1, truth: 2, deck: 3 } as const;

/** Past this many gaps, they are drawn as a crowd. */
export const MAX_NAMED_GAPS = 12;

/** Up to this many rows can each have a column. */
export const MAX_COLUMNS = 24;

export const gapsOf = (frame: ImputationFrame): number[] => frame.latest('gaps')!.rows;

export const filledRows = (frame: ImputationFrame): number[] =>
  frame.reached('filled') ? gapsOf(frame) : frame.all('fill').map(({ row }) => row);

/** For a label: large numbers lose their decimals. */
export const briefly = (value: number): string =>
  Math.abs(value) >= 1000 ? formatResult(Math.round(value)) : formatValue(+value.toPrecision(4));

export const valueText = (
  { isNominal, levels }: InputOf<ImputationModel>,
  value: number,
  format = formatValue,
): string => (isNominal ? levels[value] : format(value));

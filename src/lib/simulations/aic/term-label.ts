import type { FrameOf } from '#lib/simulation/contract.ts';
import type { AicModel } from './model.ts';

/** A short name for the term that went in at a turn: its power, or the turn itself. Turn 0 is the intercept. */
export const termLabel = ({ input, run }: FrameOf<AicModel>, turn: number): string =>
  turn === 0 ? 'flat' : input.curve ? input.names[run.result[turn].terms.at(-1)!] : `${turn}`;

import { isTied } from '#lib/math/compare.ts';
import type { Random } from '#lib/math/random.ts';
import type { Words } from '#lib/narration/words.ts';
import type { Frame } from '#lib/trace/frame.ts';
import type { ByKind, InputOf, Model, ParamsOf, SomeModel } from './contract.ts';

/** The answer that a known mistake leads to, and a sentence that names the mistake. */
export interface Slip<Value> {
  value: Value;
  message: string;
}

export interface Option {
  /** The `data-link` key of its mark, if it has one, so that it can be picked on the figure. */
  key: string;
  label: string;
}

export type Answer =
  /** `carried` is what rounded intermediate results lead to, where the step's formula does not show them. */
  | { type: 'number'; value: number; unit?: string; carried?: number[]; slips?: Slip<number>[] }
  /** Any one of the correct keys will do: they tie. */
  | { type: 'one'; options: Option[]; correct: string[]; slips?: Slip<string>[] }
  /** All the correct keys, and no others. */
  | { type: 'all'; options: Option[]; correct: string[]; slips?: Slip<string[]>[] };

/** Leaves out the slips that cannot apply: those that give no number, or the right one. */
export const numberAnswer = (value: number, slips: Slip<number>[], unit?: string): Answer => ({
  type: 'number',
  value,
  unit,
  slips: slips.filter((slip) => Number.isFinite(slip.value) && !isTied(slip.value, value, 1)),
});

/** Asks for what a step finds. The reader sees the frame before it, and then the step's explanation as the working. */
export interface Question {
  /** Gives every number that is needed, so that it also works on paper. */
  prompt: Words;
  hint: Words;
  answer: Answer;
  /** The phase's single steps would give the answer away, so the reader sees the frame before them all. */
  wholePhase?: boolean;
}

export interface Questions<M extends SomeModel = Model> {
  /** Parameters for a fresh problem that is small enough to work by hand. */
  problem(random: Random): Partial<ParamsOf<M['params']>>;
  /** Sets the whole of such a problem on a worksheet, above its table: what to do, and with which settings. */
  task?(input: InputOf<M>): Words;
  /** The task gives the data in its own words, so the table is left out. */
  taskHasData?: boolean;
  ask: Partial<ByKind<M, Question | undefined>>;
}

export const questionAt = ({ ask }: Questions, frame: Frame): Question | undefined =>
  ask[frame.step.kind]?.(frame.step as never, frame);

import type { Coverage, DimensionStep } from '#lib/algorithms/neighbours/dimensions.ts';
import { formatResult } from '#lib/narration/numbers.ts';
import type { CurseInput } from './model.ts';

export const FEATURES = ['feature', 'features'] as const;

/** Counts from here on are written as powers of ten. */
export const HUGE = 1e9;

export function powerOfTen(count: number): [factor: number, exponent: number] {
  const [factor, exponent] = count.toExponential(1).split('e');
  return [Number(factor), Number(exponent)];
}

export function cellCount(count: number): string {
  if (count < HUGE) return formatResult(count);
  const [factor, exponent] = powerOfTen(count);
  return `${factor} × 10${String(exponent).replace(/\d/g, (digit) => '⁰¹²³⁴⁵⁶⁷⁸⁹'[+digit])}`;
}

/** The number of features at the stop before `d`. */
export const before = ({ dimensions }: CurseInput, d: number): number => dimensions[dimensions.indexOf(d) - 1] ?? 0;

/** What is most worth pointing out, by how empty the space has become. */
export const troubleAt = ({ filled, cells }: Coverage) =>
  filled / cells < 0.001 ? 'distances' : filled / cells < 0.25 ? 'cells' : 'accuracy';

/** The picture that leads at a step, unless the reader has picked one. */
export function panelAt(step: DimensionStep, { panel, own }: CurseInput) {
  if (panel !== 'auto') return panel;
  if (step.kind === 'weigh') return 'weights';
  if (step.kind === 'cells' || step.kind === 'distances') return step.kind;
  return step.kind === 'add' && step.d > own ? troubleAt(step) : 'accuracy';
}

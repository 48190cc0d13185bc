import { valueAt } from '#lib/algorithms/discretization/line.ts';
import type { Edge } from '#lib/algorithms/discretization/line.ts';
import type { Bins } from '#lib/algorithms/statistics/bins.ts';
import { formatValue } from '#lib/narration/numbers.ts';
import type { FrameOf, InputOf } from '#lib/simulation/contract.ts';
import type { DiscretizationModel, Method } from './model.ts';

export type CutFrame = FrameOf<DiscretizationModel>;

export const isSupervised = (method: Method): boolean => method === 'entropy' || method === 'merge';

export const spanOf = ({ line }: InputOf<DiscretizationModel>): [low: number, high: number] => [
  valueAt(line, 0),
  valueAt(line, line.sorted.length - 1),
];

/** The cuts that stand, ascending. */
export function cutsAt(frame: CutFrame): Edge[] {
  const merged = new Set(frame.all('merge').map(({ cut }) => cut.position));
  const made = [...frame.all('cut'), ...frame.all('judge').filter(({ accepted }) => accepted)];
  return (
    frame.latest('singles', 'join')?.cuts.filter(({ position }) => !merged.has(position)) ??
    made.map(({ cut }) => cut).sort((a, b) => a.threshold - b.threshold)
  );
}

export function intervalsOf(input: InputOf<DiscretizationModel>, cuts: readonly Edge[]): Bins {
  const [low, high] = spanOf(input);
  const closed = isSupervised(input.method) ? 'right' : input.closed;
  return { edges: [low, ...cuts.map(({ threshold }) => threshold), high], closed };
}

/** Prints an edge to about a ten-thousandth of the range, however far the range is from zero. */
export function edgeFormat(input: InputOf<DiscretizationModel>): (edge: number) => string {
  const [low, high] = spanOf(input);
  const decimals = Math.max(0, 3 - Math.floor(Math.log10(high - low || 1e-3)));
  return (edge) => formatValue(+edge.toFixed(Math.min(decimals, 100)));
}

/** The first and last bin that the step is about. */
export function liveBins({ step }: CutFrame, cuts: readonly Edge[]): [first: number, last: number] | undefined {
  const binOf = (position: number) => cuts.filter((cut) => cut.position <= position).length;
  if (step.kind === 'cut') return [step.number - 1, step.number - 1];
  if (step.kind === 'merge') return [binOf(step.cut.position), binOf(step.cut.position)];
  return 'start' in step ? [binOf(step.start), binOf(step.end - 1)] : undefined;
}

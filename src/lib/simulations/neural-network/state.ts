import { copyOf } from '#lib/algorithms/networks/network.ts';
import type { Pass, Weights } from '#lib/algorithms/networks/network.ts';
import type { Fit } from '#lib/algorithms/networks/train.ts';
import type { NetworkFrame } from './model.ts';

export interface Unit {
  layer: number;
  unit: number;
}

/** Every measurement of the loss so far. */
export function fitsAt(frame: NetworkFrame): Fit[] {
  const last = frame.latest('diverged')?.fit;
  return [...frame.all('start'), ...frame.all('epoch'), ...(last ? [last] : [])];
}

export const isInPass = ({ step }: NetworkFrame): boolean => !['start', 'epoch', 'diverged'].includes(step.kind);

/** The first row's pass, all of it: ask the frame how far it has got. */
export const passOf = (frame: NetworkFrame): Pass => frame.latest('input')!.pass;

/** The weights, counting those adjusted so far in the first pass. */
export function weightsAt(frame: NetworkFrame): Weights {
  const { step, input } = frame;
  if (!isInPass(frame)) return fitsAt(frame).at(-1)!.weights;
  if (step.kind === 'update') return step.weights;
  if (step.kind !== 'adjust') return input.start;
  const weights = copyOf(input.start);
  for (const { layer, unit, from, value } of frame.all('adjust')) weights[layer][unit][from] = value;
  return weights;
}

/** What the units of a layer are fed in the first pass. */
export const inputsTo = (frame: NetworkFrame, layer: number): readonly number[] =>
  layer === 0 ? frame.input.points[frame.input.row] : passOf(frame).values[layer - 1];

export const isOutput = ({ input }: NetworkFrame, layer: number): boolean => layer === input.start.length - 1;

/** The inputs are layer -1. */
export const unitKey = (layer: number, unit: number): string => `unit:${layer + 1}.${unit + 1}`;

/** Hidden units are lettered straight through the layers. */
export const letterOf = ({ input }: NetworkFrame, layer: number, unit: number): string =>
  String.fromCharCode(65 + layer * input.sizes[1] + unit);

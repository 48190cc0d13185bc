import { sum } from 'd3-array';
import type { Sum } from '#lib/algorithms/regression/simple.ts';
import type { LineFrame } from './model.ts';
import { rowsDone } from './state.ts';
import { TONES } from './tones.ts';

/** A sum as far as the run has added it, given the id of its total and the kind of its single steps. */
function tally(
  frame: LineFrame,
  name: string,
  values: Sum,
  tone: number,
  id: string,
  kind?: LineFrame['step']['kind'],
) {
  const done = rowsDone(frame, kind ?? 'guess', id);
  const known = frame.reached(id);
  const soFar = known ? values.total : sum(values.parts.subarray(0, done));
  return { name, ...values, tone, done, known, soFar, now: frame.step.kind === kind ? done - 1 : -1 };
}

export type Tally = ReturnType<typeof tally>;

/** Whether the step belongs to working out the line, and not to scoring one. */
export const isSolving = (frame: LineFrame): boolean => frame.reached('means') && !frame.latest('residual', 'sse');

export function slopeSums(frame: LineFrame): Tally[] {
  const { products, spreads } = frame.run.result;
  const [rising, falling] = [1, -1].map((sign): Sum => {
    const parts = products.parts.map((part) => Math.max(0, sign * part));
    return { parts, total: sum(parts) };
  });
  return [
    tally(frame, 'Sxy: add the rising', rising, TONES.agree, 'sxy', 'product'),
    tally(frame, 'subtract the falling', falling, TONES.disagree, 'sxy', 'product'),
    tally(frame, 'Sxx', spreads, TONES.spread, 'sxx', 'spread'),
  ];
}

export function errorSums(frame: LineFrame): Tally[] {
  const { misses, unseen } = frame.run.result;
  return [
    frame.latest('leave-out', 'pooled')
      ? tally(frame, 'each row unseen', unseen!, TONES.unseen, 'pooled', 'leave-out')
      : tally(frame, 'your line', misses.guess, TONES.guess, 'guess'),
    tally(frame, 'least squares', misses.best, TONES.best, 'sse', 'residual'),
    tally(frame, 'the mean alone', misses.mean, TONES.mean, 'sst'),
  ];
}

export const writtenTotal = ({ known, total }: Tally, format: (value: number) => string): string =>
  !known ? '?' : total < 1e9 ? format(total < 1e5 ? total : Math.round(total)) : total.toExponential(3);

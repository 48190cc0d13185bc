import type { Step, Trace } from './step.ts';

export type Grain = 'phases' | 'steps';

/** Past this many steps, a run keeps its phases only. */
export const MAX_FINE_STEPS = 20_000;

/** What an algorithm yielded and returned: plain data, which a worker can send. */
export interface Recording<S extends Step, Result> {
  steps: readonly S[];
  result: Result;
  /** The fine steps were too many to keep. */
  phasesOnly: boolean;
}

/** Records a step at a time, and yields the count so far. */
export function* recorder<S extends Step, Result>(
  start: (fine: boolean) => Trace<S, Result>,
  fine = true,
): Generator<number, Recording<S, Result>> {
  const trace = start(fine);
  const steps: S[] = [];
  while (!fine || steps.length <= MAX_FINE_STEPS) {
    const next = trace.next();
    if (next.done) return { steps, result: next.value, phasesOnly: !fine };
    yield steps.push(next.value);
  }
  steps.length = 0;
  return yield* recorder(start, false);
}

/** `watch` hears the count of steps so far, and may throw to stop the run. */
export function record<S extends Step, Result>(
  start: (fine: boolean) => Trace<S, Result>,
  watch?: (steps: number) => void,
): Recording<S, Result> {
  for (const recording = recorder(start); ;) {
    const { done, value } = recording.next();
    if (done) return value;
    watch?.(value);
  }
}

/** A recording with the indexes that make any position as quick to reach as any other. */
export class Run<Input = unknown, S extends Step = Step, Result = unknown> {
  readonly input: Input;
  readonly steps: readonly S[];
  readonly result: Result;
  readonly phasesOnly: boolean;
  /** The positions at which the reader can stop. */
  readonly stops: Record<Grain, number[]> = { phases: [], steps: [] };
  readonly #byId = new Map<string, number>();
  readonly #byKind = new Map<string, number[]>();

  constructor(input: Input, { steps, result, phasesOnly }: Recording<S, Result>) {
    this.input = input;
    this.steps = steps;
    this.result = result;
    this.phasesOnly = phasesOnly;
    steps.forEach(({ id, kind, fine }, position) => {
      this.#byId.set(id, position);
      if (!this.#byKind.has(kind)) this.#byKind.set(kind, []);
      this.#byKind.get(kind)!.push(position);
      this.stops.steps.push(position);
      if (!fine) this.stops.phases.push(position);
    });
  }

  positionOf(id: string): number | undefined {
    return this.#byId.get(id);
  }

  positionsOf(kind: S['kind']): readonly number[] {
    return this.#byKind.get(kind) ?? [];
  }
}

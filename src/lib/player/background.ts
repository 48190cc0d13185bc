import type { Table } from '#lib/data/table.ts';
import type { Params, Simulation } from '#lib/simulation/contract.ts';
import { runModel } from '#lib/simulation/running.ts';
import { recorder, Run } from '#lib/trace/run.ts';
import { Slices } from './next-task.ts';

/** Runs a simulation without holding up the page. */
export type Background = (
  id: string,
  params: Params,
  signal: AbortSignal,
  onprogress: (steps: number) => void,
) => Promise<Run>;

/** With more cells, even the first step may take too long to wait for. */
const MAX_QUICK_CELLS = 20_000;
/** With more, some algorithms take a good part of a second over one step, and no deadline can stop them within it. */
const MAX_UNTRIED_CELLS = 1500;
/** Built-in examples are quick, and a busy machine should not make them flicker. */
const ALLOWANCE_MS = { own: 50, builtIn: 600 };
/** A worker starts cold, and takes about twice as long as the page would from then on. */
const QUICK_IN_WORKER_MS = 2 * ALLOWANCE_MS.own;
const TOO_SLOW = Symbol();

/** For each simulation, the cells of the table in its latest background run, if that was quick. */
const provedQuick = new Map<string, number>();

function ownCells(params: Params): number {
  const data = params.data as Table | undefined;
  return data && !data.id ? data.rowCount * data.columns.length : 0;
}

/** A quick run lets tables of about its size run on the page, where dragging a point gets an answer at once. */
export function noteRunTime(id: string, params: Params, milliseconds: number): void {
  provedQuick.set(id, milliseconds <= QUICK_IN_WORKER_MS ? ownCells(params) : 0);
}

/** Whether the table is small enough to be tried on the page. */
export const mayBeQuick = (id: string, params: Params): boolean =>
  ownCells(params) <= Math.min(MAX_QUICK_CELLS, MAX_UNTRIED_CELLS + (provedQuick.get(id) ?? 0));

/** The run of a built-in example, in short tasks. A worker would have to fetch the model a second time. */
export async function runInSlices({ model }: Simulation, params: Params): Promise<Run> {
  const slices = new Slices();
  const input = model.prepare(params as never);
  for (const recording = recorder((fine) => model.run(input, fine)); ;) {
    if (slices.isUsedUp) await slices.next();
    const { done, value } = recording.next();
    if (done) return new Run(input, value);
  }
}

/** The run, unless it belongs in the background. */
export function runIfQuick({ id, model }: Simulation, params: Params): Run | undefined {
  if (!mayBeQuick(id, params)) return;
  const deadline = performance.now() + ALLOWANCE_MS[ownCells(params) > 0 ? 'own' : 'builtIn'];
  try {
    return runModel(model, params, () => {
      if (performance.now() > deadline) throw TOO_SLOW;
    });
  } catch (error) {
    if (error !== TOO_SLOW) throw error;
  }
}

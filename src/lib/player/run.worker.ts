import { InputError, messageOf } from '#lib/math/input-error.ts';
import type { Model, Params } from '#lib/simulation/contract.ts';
import { recordModel } from '#lib/simulation/running.ts';
import { buffersOf } from './hand-over.ts';

export type Report =
  | { steps: number }
  | (ReturnType<typeof recordModel> & { milliseconds: number })
  | { failure: string; isInputError: boolean };

const REPORT_EVERY_MS = 100;
const models = import.meta.glob<Model>('/src/lib/simulations/*/model.ts', { import: 'model' });
const send = (report: Report, transfer: Transferable[] = []) => postMessage(report, { transfer });

onmessage = async ({ data: { id, params } }: MessageEvent<{ id: string; params: Params }>) => {
  let due = 0;
  function watch(steps: number) {
    if (performance.now() < due) return;
    due = performance.now() + REPORT_EVERY_MS;
    send({ steps });
  }
  try {
    const model = await models[`/src/lib/simulations/${id}/model.ts`]();
    const start = performance.now();
    send({ ...recordModel(model, params, watch), milliseconds: performance.now() - start }, buffersOf(params));
  } catch (error) {
    send({ failure: messageOf(error), isInputError: error instanceof InputError });
  }
};

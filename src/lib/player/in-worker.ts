import { InputError } from '#lib/math/input-error.ts';
import { Run } from '#lib/trace/run.ts';
import { noteRunTime } from './background.ts';
import type { Background } from './background.ts';
import { buffersOf, withSpareTable } from './hand-over.ts';
import { nextTask } from './next-task.ts';
import type { Report } from './run.worker.ts';

/** Kept from the last run, with its model loaded and warm. */
let idle: Worker | undefined;

export const inWorker: Background = (id, params, signal, onprogress) =>
  new Promise((resolve, reject) => {
    const worker = idle ?? new Worker(new URL('./run.worker.ts', import.meta.url), { type: 'module' });
    idle = undefined;
    const stop = () => worker.terminate();
    signal.addEventListener('abort', stop);
    worker.onerror = () => reject(new Error('its code could not be loaded. Check your connection and try again.'));
    worker.onmessage = ({ data: report }: MessageEvent<Report>) => {
      if ('steps' in report) return signal.aborted || onprogress(report.steps);
      if ('failure' in report) return reject(new (report.isInputError ? InputError : Error)(report.failure));
      if (!signal.aborted && !idle) {
        signal.removeEventListener('abort', stop);
        idle = worker;
      }
      noteRunTime(id, params, report.milliseconds);
      resolve(new Run(report.input, report.recording));
    };
    // Copying a large table takes long enough to need a task of its own.
    nextTask()
      .then(() => withSpareTable(params))
      .then((spare) => worker.postMessage({ id, params: spare }, buffersOf(spare)))
      .catch(reject);
  });

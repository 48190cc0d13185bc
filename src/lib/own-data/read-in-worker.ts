import { sum } from 'd3-array';
import type { Converted } from '#lib/data/read/convert.ts';
import type { Draft, DraftColumn } from '#lib/data/read/draft.ts';
import type { Source } from '#lib/data/read/file.ts';
import type { Layout } from '#lib/data/read/read.ts';
import { rememberConverted } from '#lib/data/read/review.ts';
import type { Job, Report } from './read.worker.ts';

/** An input that was refused keeps its source, if it got that far, so that another layout can be chosen. */
export interface Reading {
  source?: Source;
  layout?: Layout;
  draft?: Draft;
  refusal?: string;
}

/** Up to these sizes, reading takes less time than starting a worker. A file may be a compressed workbook. */
export const MAX_QUICK_BYTES = 25_000;
export const MAX_QUICK_CHARACTERS = 30_000;
const MAX_QUICK_CELLS = 6000;

export const isLarge = (source: Source): boolean =>
  'text' in source
    ? source.text.length > MAX_QUICK_CHARACTERS
    : sum(source.sheets, ({ rows }) => sum(rows, ({ length }) => length)) > MAX_QUICK_CELLS;

/** Reads without holding up the page. The draft's columns come converted, so it is quick to review. */
export const readInWorker = (job: Job, signal: AbortSignal): Promise<Reading> =>
  new Promise((resolve) => {
    const worker = new Worker(new URL('./read.worker.ts', import.meta.url), { type: 'module' });
    const columns = new Map<DraftColumn, Converted>();
    let source = job.input instanceof File ? undefined : job.input;
    function finish(reading: Reading) {
      worker.terminate();
      resolve({ source, ...reading });
    }
    signal.addEventListener('abort', () => finish({}));
    worker.onerror = () => finish({ refusal: 'The reader could not be loaded. Check your connection and try again.' });
    worker.onmessage = ({ data: report }: MessageEvent<Report>) => {
      if ('source' in report) source = report.source;
      else if ('column' in report) {
        const { codes, levels } = report.cells;
        columns.set({ ...report.column, cells: Array.from(codes, (code) => levels[code]) }, report.converted);
      } else if ('refusal' in report) finish(report);
      else {
        for (const [column, converted] of columns) rememberConverted(column, report.draft, converted);
        finish({ ...report, draft: { ...report.draft, columns: [...columns.keys()] } });
      }
    };
    worker.postMessage(job);
  });

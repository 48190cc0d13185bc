import type { Table } from '#lib/data/table.ts';
import { buffersOf, withSpareTable } from '#lib/player/hand-over.ts';

/** The database serialises a table in one task, which on the page would be the longest of all. */
export function keepInWorker(key: string, table: Table): Promise<void> {
  const worker = new Worker(new URL('./keep.worker.ts', import.meta.url), { type: 'module' });
  return new Promise<void>((resolve, reject) => {
    worker.onerror = reject;
    worker.onmessage = ({ data: isKept }: MessageEvent<boolean>) => (isKept ? resolve() : reject());
    const spare = withSpareTable({ data: table });
    worker.postMessage({ key, table: spare.data }, buffersOf(spare));
  }).finally(() => worker.terminate());
}

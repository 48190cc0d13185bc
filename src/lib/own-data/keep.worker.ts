import type { Table } from '#lib/data/table.ts';
import { keepTable } from './store.ts';

onmessage = ({ data: { key, table } }: MessageEvent<{ key: string; table: Table }>) =>
  keepTable(key, table).then(
    () => postMessage(true),
    () => postMessage(false),
  );

import type { Needs } from '#lib/data/needs.ts';
import { convert } from '#lib/data/read/convert.ts';
import type { Converted } from '#lib/data/read/convert.ts';
import type { Draft, DraftColumn } from '#lib/data/read/draft.ts';
import { openFile } from '#lib/data/read/file.ts';
import type { Source } from '#lib/data/read/file.ts';
import { refusalOf } from '#lib/data/read/limits.ts';
import { readSource } from '#lib/data/read/read.ts';
import type { Layout } from '#lib/data/read/read.ts';
import { nominalColumn } from '#lib/data/table.ts';
import type { NominalColumn } from '#lib/data/table.ts';

export interface Job {
  input: File | Source;
  needs: Needs;
  chosen: Layout;
}

/** The page unpacks each message in one task, so the columns go one by one, and the rest of the draft last. */
export type Report =
  | { source: Source }
  | { column: Omit<DraftColumn, 'cells'>; cells: NominalColumn; converted: Converted }
  | { draft: Draft; layout: Layout }
  | { refusal: string };

const send = (report: Report) => postMessage(report);

onmessage = async ({ data: { input, needs, chosen } }: MessageEvent<Job>) => {
  try {
    const source = input instanceof File ? await openFile(input) : input;
    if (source !== input) send({ source });
    const { draft, layout } = readSource(source, needs, chosen);
    for (const whole of draft.columns) {
      const { cells, ...column } = whole;
      // As codes, equal cells stay one string on the page.
      send({ column, cells: nominalColumn(column.name, cells), converted: convert(whole, draft) });
    }
    send({ draft: { ...draft, columns: [] }, layout });
  } catch (error) {
    send({ refusal: refusalOf(error) });
  }
};

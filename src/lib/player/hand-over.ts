// A table goes to the worker and back by transfer. As part of a message it would be copied twice each way.
import type { Column, Table } from '#lib/data/table.ts';
import type { Params } from '#lib/simulation/contract.ts';

const copyOf = (column: Column): Column =>
  column.type === 'numeric' ? { ...column, values: column.values.slice() } : { ...column, codes: column.codes.slice() };

/** The parameters with a table that can be given away. */
export function withSpareTable(params: Params): Params {
  const table = params.data as Table | undefined;
  return table ? { ...params, data: { ...table, columns: table.columns.map(copyOf) } } : params;
}

export const buffersOf = ({ data }: Params): Transferable[] =>
  (data as Table | undefined)?.columns.map((each) => (each.type === 'numeric' ? each.values : each.codes).buffer) ?? [];

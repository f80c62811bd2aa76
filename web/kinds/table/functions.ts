import type { JobOptions } from '../../engine/calls.ts';
import { readOptions } from '../../settings/schema.ts';
import { rowsOf } from './rows.ts';
import { gapIn, tableSchema } from './schema.ts';
import type { WalkRow, WalkTableOptions } from './types.ts';

/** Runs a walk for each value of `k`, in order, and gives its totals. It goes only a little further than it is read. */
export async function* walkTable(options: WalkTableOptions, job?: JobOptions): AsyncGenerator<WalkRow, void> {
  const table = readOptions(tableSchema, options);
  const error = gapIn(table);
  if (error) throw error;
  for await (const { rows } of rowsOf(table, job)) {
    for (const row of rows) {
      job?.signal?.throwIfAborted();
      yield row;
    }
  }
}

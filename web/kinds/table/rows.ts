import core from '#wasm/walk';
import { type JobOptions, streamFrom } from '../../engine/calls.ts';
import { sessionType } from '../../engine/session.ts';
import type { SettingError } from '../../settings/errors.ts';
import { faultError } from '../../settings/rule.ts';
import type { Square } from '../../settings/square.ts';
import { startOffBoard, walkResult } from '../walk/engine.ts';
import type { WalkQuestion } from '../walk/schema.ts';
import { errorAt, sharedQuestion, TablePlan } from './plan.ts';
import type { TableQuestion } from './schema.ts';
import type { TableSession } from './session.ts';
import program from './session.ts?worker';
import { sumOf, type Totals } from './totals.ts';
import type { WalkRow } from './types.ts';

const tableSessions = sessionType<typeof TableSession>(core, program);

const rowsAtOnce = 512;

export interface Batch {
  plan: TablePlan;
  rows: WalkRow[];
  /** Where each row's walk began. */
  starts: Square[];
}

/** A table's rows in order, some at a time, from the row at index `next`. Those before a wrong one are still given. */
export function rowsOf(table: TableQuestion, job?: JobOptions, next = 0): AsyncGenerator<Batch, void> {
  const { each } = table;
  const shared = sharedQuestion(table);
  /** The changes of the rows from `next` on, as far as they have been read. */
  const waiting: Partial<WalkQuestion>[] = [];
  let totals: Totals = { squares: 0, moves: 0 };
  let plan: TablePlan | undefined;

  return streamFrom(tableSessions, shared, job, async function* (call) {
    plan ??= await TablePlan.of(table, (formula) => call.ask('values', formula, Float64Array.from(each)));
    while (next < each.length) {
      while (waiting.length < Math.min(rowsAtOnce, each.length - next))
        waiting.push(plan.changesAt(next + waiting.length));
      const batch: Batch = { plan, rows: [], starts: [] };
      let error: SettingError | undefined;
      for (const ending of await call.ask('endings', waiting, totals)) {
        error = ending
          ? ending.status.fault && faultError(ending.status.fault)
          : startOffBoard({ ...shared, ...waiting[0] });
        if (!ending || error) break;
        waiting.shift();
        batch.rows.push({ k: each[next++] as number, ...walkResult(ending.status) });
        batch.starts.push(ending.first);
        totals = sumOf(totals, ending.status);
      }
      call.report(totals);
      if (batch.rows.length) yield batch;
      if (error) throw errorAt(each[next] as number, error);
    }
  });
}

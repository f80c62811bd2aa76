// Finds a table's rows: reads each row's settings, and streams their walks' results from the engine.

import walkModule from '#wasm/walk';
import { type JobOptions, streamFrom } from '../../engine/calls.ts';
import { pooled } from '../../engine/pool.ts';
import { sessionType } from '../../engine/session.ts';
import { Refusal, SettingError, wrongValue } from '../../settings/errors.ts';
import type { Formula } from '../../settings/formula.ts';
import { faultError } from '../../settings/rule.ts';
import { type Field, readOptions } from '../../settings/schema.ts';
import type { Square } from '../../settings/square.ts';
import { startOffBoard, walkResult } from '../walk/engine.ts';
import { type WalkQuestion, walkQuestionSchema } from '../walk/schema.ts';
import { RowFinder, rowsAtOnce } from './row-finder.ts';
import { missingFrom, type TableQuestion, tableSchema, templatesOf, type Varied } from './schema.ts';
import type { TableSession } from './session.ts';
import bundle from './session.ts?worker';
import type { Template } from './template.ts';
import type { WalkRow, WalkTableOptions } from './types.ts';

const errorAt = (k: number, { setting, message }: SettingError): SettingError =>
  new SettingError(setting, `With k = ${k}, ${message}`);

/** What all the rows share. A setting that has k in it is at its default. */
export function sharedQuestion(table: TableQuestion): WalkQuestion {
  const { each: _, ...settings } = table;
  const defaults = templatesOf(table).map(([name]) => [
    name,
    walkQuestionSchema[name].initial(settings as WalkQuestion),
  ]);
  return { ...settings, ...Object.fromEntries(defaults) };
}

interface VariedSetting {
  name: Varied;
  template: Template;
  /** For each of the template's formulas, its value in every row. */
  columns: Float64Array[];
}

/** Each row's own settings. They are read when they are wanted, so a long table keeps only a few numbers a row. */
export class TablePlan {
  private constructor(
    private readonly each: number[],
    private readonly shared: WalkQuestion,
    private readonly varied: VariedSetting[],
  ) {}

  /**
   * Throws before any walk if a k gives a piece, a board or a start that cannot be read. `valuesOf` asks the engine for
   * some formulas' values at some ks. The rows are checked a batch to each answer, so that the page never stalls.
   */
  static async of(
    table: TableQuestion,
    valuesOf: (formulas: Formula[], ks: Float64Array) => Promise<Float64Array[]>,
  ): Promise<TablePlan> {
    const { each } = table;
    const varied = templatesOf(table).map(([name, template]) => ({
      name,
      template,
      columns: template.formulas.map(() => new Float64Array(each.length)),
    }));
    const plan = new TablePlan(each, sharedQuestion(table), varied);
    const numeric = varied.filter(({ columns }) => columns.length);
    const formulas = numeric.flatMap(({ template }) => template.formulas);
    const columns = numeric.flatMap((setting) => setting.columns);
    for (let first = 0; numeric.length && first < each.length; first += rowsAtOnce) {
      const ks = Float64Array.from(each.slice(first, first + rowsAtOnce));
      const values = await valuesOf(formulas, ks);
      for (const [index, column] of columns.entries()) column.set(values[index] as Float64Array, first);
      for (const index of ks.keys()) for (const setting of numeric) plan.read(setting, first + index);
    }
    return plan;
  }

  /** Gives the texts that the settings with k in them have in a row, as a link to its walk holds them. */
  textsAt(index: number): Record<string, string> {
    return Object.fromEntries(this.varied.map((setting) => [setting.name, this.textOf(setting, index)]));
  }

  changesAt(index: number): Partial<WalkQuestion> {
    return Object.fromEntries(this.varied.map((setting) => [setting.name, this.read(setting, index)]));
  }

  private textOf({ name, template, columns }: VariedSetting, index: number): string {
    const k = this.each[index] as number;
    const values = columns.map((column) => column[index] as number);
    if (!values.some(Number.isNaN)) return template.fill(values, k);
    throw errorAt(k, wrongValue(name, template.text, 'divides by zero, has a negative exponent or passes ±2^53'));
  }

  private read(setting: VariedSetting, index: number): unknown {
    const field: Field<unknown, WalkQuestion> = walkQuestionSchema[setting.name];
    const text = this.textOf(setting, index);
    try {
      return field.read(text, this.shared);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      throw errorAt(this.each[index] as number, wrongValue(setting.name, error.entry ?? text, error.problem));
    }
  }
}

const tableSessions = pooled(sessionType<typeof TableSession>(walkModule, bundle), (method, [first]) =>
  method === 'outcomes' ? (first as number) : 0,
);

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
  return streamFrom(tableSessions, shared, job, async function* (call) {
    const plan = await TablePlan.of(table, (formulas, ks) => call.ask('values', formulas, ks));
    const finder = new RowFinder(call, (index) => plan.changesAt(index), next, each.length);
    while (next < each.length) {
      const batch: Batch = { plan, rows: [], starts: [] };
      let error: SettingError | undefined;
      for (const outcome of await finder.take()) {
        const k = each[next] as number;
        if (outcome instanceof SettingError) error = outcome;
        else if (!outcome) error = errorAt(k, startOffBoard({ ...shared, ...plan.changesAt(next) }));
        else if (outcome.status.fault) error = errorAt(k, faultError(outcome.status.fault));
        else {
          batch.rows.push({ k, ...walkResult(outcome.status) });
          batch.starts.push(outcome.first);
          next++;
        }
        if (error) break;
      }
      if (batch.rows.length) yield batch;
      if (error) throw error;
    }
  });
}

/** Runs a walk for each value of `k`, in order, and gives its totals. It goes only a little further than it is read. */
export async function* walkTable(options: WalkTableOptions, job?: JobOptions): AsyncGenerator<WalkRow, void> {
  const table = readOptions(tableSchema, options);
  const error = missingFrom(table);
  if (error) throw error;
  for await (const { rows } of rowsOf(table, job)) {
    for (const row of rows) {
      job?.signal?.throwIfAborted();
      yield row;
    }
  }
}

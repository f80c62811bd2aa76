// The table's side of the worker.

import type * as bindings from '#bindings/walk';
import type { Job } from '../../engine/protocol.ts';
import type { Formula } from '../../settings/formula.ts';
import type { Square } from '../../settings/square.ts';
import type { WalkQuestion } from '../walk/schema.ts';
import { WalkSession, type WalkStatus } from '../walk/session.ts';

/** The work done by some walks together. */
export interface Totals {
  squares: number;
  moves: number;
}

export const sumOf = (a: Totals, b: Totals): Totals => ({ squares: a.squares + b.squares, moves: a.moves + b.moves });

/** How one row's walk ended, and where it began. It is `null` if the start is off the board. */
export type RowOutcome = { status: WalkStatus; first: Square } | null;

/** How long a finished row may wait for others to share its message. */
const batchMs = 50;
const valuesAtOnce = 16;

/** Many walks in turn, each the session's question with a few settings changed. Only one is in memory at a time. */
export class TableSession {
  /** The walk that the last answer left unfinished. */
  private walk?: WalkSession;

  constructor(
    private readonly module: bindings.MainModule,
    private readonly question: WalkQuestion,
  ) {}

  close(): void {
    this.walk?.close();
    this.walk = undefined;
  }

  /** Works out each formula at each k. A value is NaN where the formula faults. */
  *values(formulas: Formula[], ks: Float64Array): Job<Float64Array[]> {
    const columns: Float64Array[] = [];
    for (const { bytecode } of formulas) {
      const values = new Float64Array(ks.length);
      for (let first = 0; first < ks.length; first += valuesAtOnce) {
        values.set(this.module.valuesOverK(bytecode, ks.subarray(first, first + valuesAtOnce)), first);
        yield;
      }
      columns.push(values);
    }
    return columns;
  }

  /**
   * Runs the walks of the first few `rows`, and at least one. The next call must begin with the row after them.
   * Progress is counted on from `before`.
   */
  *outcomes(rows: Partial<WalkQuestion>[], before: Totals): Job<RowOutcome[], Totals> {
    const deadline = performance.now() + batchMs;
    const outcomes: RowOutcome[] = [];
    const isDue = () => outcomes.length > 0 && performance.now() > deadline;
    for (const changes of rows) {
      const question = { ...this.question, ...changes };
      this.walk ??= new WalkSession(this.module, question, 'totals');
      const { walk } = this;
      if (!walk.terrain()) return [...outcomes, null];
      const run = walk.run(question.limit);
      let step = run.next();
      for (; !step.done; step = run.next()) {
        if (isDue()) return outcomes;
        const statusNow = step.value;
        yield statusNow && !outcomes.length ? () => sumOf(before, statusNow()) : undefined;
      }
      outcomes.push({ status: step.value, first: walk.locateAll([question.start])[0] as Square });
      this.close();
      if (step.value.fault || isDue()) break;
      yield;
    }
    return outcomes;
  }
}

export default TableSession;

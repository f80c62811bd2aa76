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

/** How one row's walk ended, and where it began. It is `null` if the start is off the board. */
export type RowOutcome = { status: WalkStatus; first: Square } | null;

/** How long a finished row may wait for others to share its message. */
const longestWaitMs = 100;
const valuesAtOnce = 16;

/** Many walks in turn, each the session's question with a few settings changed. Only one is in memory at a time. */
export class TableSession {
  /** The walk that the last answer left unfinished, and the index of its row. */
  private unfinished?: { walk: WalkSession; index: number };

  constructor(
    private readonly module: bindings.MainModule,
    private readonly question: WalkQuestion,
  ) {}

  close(): void {
    this.unfinished?.walk.close();
    this.unfinished = undefined;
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
   * Runs the walks of the first few `rows`, and at least one. `first` is the first row's index in the table.
   * Progress is that of the first row.
   */
  *outcomes(first: number, rows: Partial<WalkQuestion>[]): Job<RowOutcome[], Totals> {
    const deadline = performance.now() + longestWaitMs;
    const outcomes: RowOutcome[] = [];
    const isDue = () => outcomes.length > 0 && performance.now() > deadline;
    for (const changes of rows) {
      const question = { ...this.question, ...changes };
      const index = first + outcomes.length;
      if (this.unfinished?.index !== index) this.close();
      this.unfinished ??= { walk: new WalkSession(this.module, question, 'totals'), index };
      const { walk } = this.unfinished;
      if (!walk.startsOnBoard) return [...outcomes, null];
      const run = walk.run(question.limit);
      let step = run.next();
      for (; !step.done; step = run.next()) {
        if (isDue()) return outcomes;
        yield outcomes.length ? undefined : step.value;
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

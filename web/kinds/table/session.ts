import type * as core from '#bindings/walk';
import type { Job } from '../../engine/protocol.ts';
import type { Formula } from '../../settings/formula.ts';
import type { Square } from '../../settings/square.ts';
import type { WalkQuestion } from '../walk/schema.ts';
import { WalkSession, type WalkStatus } from '../walk/session.ts';
import { sumOf, type Totals } from './totals.ts';

/** How one walk ended, and where it began. `null` if its start is off the board. */
export type Ending = { status: WalkStatus; first: Square } | null;

/** How long a finished row may wait for others to share its message. */
const batchMs = 50;
const valuesAtOnce = 16;

/** Many walks in turn, each the session's question with a few settings changed. Only one is in memory at a time. */
export class TableSession {
  /** The walk that the last answer left unfinished. */
  private walk?: WalkSession;

  constructor(
    private readonly module: core.MainModule,
    private readonly question: WalkQuestion,
  ) {}

  close(): void {
    this.walk?.close();
    this.walk = undefined;
  }

  /** A formula's value at each k; NaN where it faults. */
  *values(formula: Formula, each: Float64Array): Job<Float64Array> {
    const values = new Float64Array(each.length);
    for (let first = 0; first < each.length; first += valuesAtOnce) {
      values.set(this.module.valuesOverK(formula.bytecode, each.subarray(first, first + valuesAtOnce)), first);
      yield;
    }
    return values;
  }

  /**
   * The endings of the first few `rows`, and at least one. The next call must begin with the row after them. Progress
   * is counted on from `before`.
   */
  *endings(rows: Partial<WalkQuestion>[], before: Totals): Job<Ending[], Totals> {
    const deadline = performance.now() + batchMs;
    const endings: Ending[] = [];
    const isDue = () => endings.length > 0 && performance.now() > deadline;
    for (const changes of rows) {
      const question = { ...this.question, ...changes };
      this.walk ??= new WalkSession(this.module, question, 'totals');
      const { walk } = this;
      if (!walk.layout()) return [...endings, null];
      const run = walk.run(question.limit);
      let step = run.next();
      for (; !step.done; step = run.next()) {
        if (isDue()) return endings;
        const statusNow = step.value;
        yield statusNow && !endings.length ? () => sumOf(before, statusNow()) : undefined;
      }
      endings.push({ status: step.value, first: walk.locateAll([question.start])[0] as Square });
      this.close();
      if (step.value.fault || isDue()) break;
      yield;
    }
    return endings;
  }
}

export default TableSession;

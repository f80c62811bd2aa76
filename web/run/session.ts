// The worker's half of any run. The session of a walk, a game or a wave adds the queries that draw it.

import type * as bindings from '#bindings/walk';
import { finish, nameOf, numberingId, untilDone } from '../engine/bindings.ts';
import type { Job } from '../engine/protocol.ts';
import type { Formula } from '../settings/formula.ts';
import type { Numbering } from '../settings/numbering.ts';
import type { FormulaFault, Rule } from '../settings/rule.ts';
import type { Grid, Rect } from '../settings/square.ts';
import type { RunStatus, TermChunk, Terms } from './status.ts';

/** What every module of walks or games has, from cpp/wasm/run_bindings.cpp. */
export type RunModule = Pick<
  bindings.MainModule,
  'ChoiceId' | 'Problem' | 'Clause' | 'RunState' | 'Keeping' | 'NumberingId' | 'makeTermValues' | 'makeHighlight'
>;

/** Asks which cells of a grid to highlight. The board is `board`, less any squares whose |x+y| is over `maxSum`. */
export interface HighlightRequest {
  /** The formula's bytecode. */
  formula: string;
  numbering: Numbering;
  base: number;
  board: Rect;
  maxSum: number;
  grid: Grid;
}

export interface Highlight extends HighlightRequest {
  /** 255 or 0 for each cell, in rows from the top. */
  cells: Uint8Array;
}

/** A highlight reports its progress only once it has kept the reader waiting for this long. */
const slowHighlightMs = 1500;

/** A rule as a module's requests hold it. */
export function ruleRequest(module: RunModule, { choose, only }: Rule) {
  const [name, formulas] = typeof choose === 'string' ? [choose, []] : ['lowest' as const, choose];
  const bytecode = { choose: formulas.map((formula) => formula.bytecode).join(' '), only: only.bytecode };
  return { choose: module.ChoiceId[name], bytecode };
}

/** A chunk is sent once it has this many terms, so that the message costs little, or has been gathering for this long. */
const chunkSize = { terms: 2 ** 15, ms: 50 };

/** The terms of a chunk from `first` up to `end`. */
function sliced(terms: Terms, first: number, end = terms.numbers.length): Terms {
  const { numbers, squares, moves } = terms;
  if (end - first === numbers.length) return terms;
  const axes = squares.length / numbers.length;
  return {
    numbers: numbers.slice(first, end),
    squares: squares.slice(axes * first, axes * end),
    moves: moves.slice(first, end),
  };
}

/** One run. A query may be asked while `run` is under way, and is then about what has been played so far. */
export abstract class RunSession<Module extends RunModule, Handle extends bindings.Run, Status extends RunStatus> {
  /** The terms that the module has given. */
  private listed = 0;

  /** `termsFormula` is the bytecode of what is listed for each square, or empty for its number. */
  constructor(
    protected readonly module: Module,
    protected readonly handle: Handle,
    private readonly rule: Partial<Record<FormulaFault['setting'], Rule['choose'] | Formula>>,
    private readonly termsFormula: string,
  ) {}

  close(): void {
    this.handle?.delete();
  }

  /** Goes on to a goal: rings if players place, and otherwise moves. A goal that the run has passed only stops it. */
  run(goal: number): Job<Status, Status> {
    this.handle.aimAt(goal);
    return this.toGoal();
  }

  /**
   * For a run that keeps terms or traps: goes on towards a goal, and gives the next of them after the first `skipped`.
   * `skipped` must not be less than what this session has given.
   */
  *terms(goal: number, skipped: number): Job<TermChunk, RunStatus> {
    const { handle } = this;
    handle.aimAt(goal);
    for (;;) {
      const dueAt = performance.now() + chunkSize.ms;
      const isDue = () => handle.termCount() >= chunkSize.terms || performance.now() > dueAt;
      yield* untilDone(
        () => handle.advance() && !isDue(),
        () => this.runStatus(),
      );
      const terms = handle.takeTerms();
      const status = this.runStatus();
      const first = skipped - this.listed;
      this.listed += terms.numbers.length;
      if (this.listed > skipped || status.state !== 'running') {
        return yield* this.withValues(sliced(terms, Math.max(0, first)), status, skipped);
      }
      yield () => status;
    }
  }

  /** Finds the highlighted cells of a flat board. It needs nothing of the run. Its progress is the share that is done. */
  highlight(request: HighlightRequest): Job<Highlight, number> {
    const { module } = this;
    const { formula, numbering, base, board, maxSum, grid } = request;
    const job = module.makeHighlight(formula, numberingId(module, numbering), base, board, maxSum, grid);
    const slowAt = performance.now() + slowHighlightMs;
    const progress = () => (performance.now() > slowAt ? job.share() : 0);
    return finish(job, () => ({ ...request, cells: job.cells() }), progress);
  }

  /** All that the kind says of its run, besides what any run does. */
  protected abstract details(): Omit<Status, keyof Omit<RunStatus, 'rings'>>;

  /** Does a slice of `run`, and says whether more is left. */
  protected advance(): boolean {
    return this.handle.advance();
  }

  protected *toGoal(): Job<Status, Status> {
    // A table makes a status for every row, and V8 is slow to add properties after a spread.
    const status = () => Object.assign(this.runStatus(), this.details()) as Status;
    yield* untilDone(() => this.advance(), status);
    return status();
  }

  protected runStatus(): RunStatus {
    const { state, moves, squares, fault } = this.handle.status();
    return { state: nameOf(this.module.RunState, state), moves, squares, ...this.faultOf(fault) };
  }

  private faultOf({ clause, problem, ...place }: bindings.Fault): { fault: FormulaFault } | undefined {
    const name = nameOf(this.module.Problem, problem);
    if (name === 'none') return undefined;
    const setting = nameOf(this.module.Clause, clause);
    const formulas = [this.rule[setting]].flat() as Formula[];
    return { fault: { ...place, problem: name, setting, text: formulas.map(({ text }) => text).join('; ') } };
  }

  /** The chunk ends before a square for which the formula has no value. The piece's `firstMove`th move led to its first. */
  protected *withValues(terms: Terms, status: RunStatus, firstMove: number): Job<TermChunk> {
    if (!this.termsFormula) return { ...terms, values: terms.numbers, status };
    return yield* finish(
      this.module.makeTermValues(this.termsFormula, terms.numbers, terms.squares, firstMove),
      (job) => {
        const [values, fault] = [job.values(), this.faultOf(job.fault())];
        return {
          ...sliced(terms, 0, values.length),
          values,
          status: fault ? { ...status, state: 'faulted', ...fault } : status,
        };
      },
    );
  }
}

import type * as core from '#bindings/walk';
import { coordinatesOf, wordFor } from '../../engine/embind.ts';
import { finish, untilDone } from '../../engine/jobs.ts';
import type { Job } from '../../engine/protocol.ts';
import { faultOf, ruleRequest, type TermValues, termValues } from '../../engine/rule.ts';
import type { FormulaFault } from '../../settings/rule.ts';
import type { Grid, Rect, Square } from '../../settings/square.ts';
import { NumberingSession, numberingId } from './numbering-session.ts';
import type { Paint, WalkQuestion } from './schema.ts';

const walkStates = {
  running: 'running',
  trapped: 'trapped',
  outOfMoves: 'moves',
  outOfMemory: 'memory',
  atEdge: 'edge',
  faulted: 'faulted',
} as const;

/** `firstKept` is the earliest move that is still recorded, and `stuck` says that no square in reach is free. */
export interface WalkStatus extends Omit<core.WalkStatus, 'state'> {
  state: (typeof walkStates)[keyof typeof walkStates];
  /** How the figure grew: the bounds of the walk up to some moves, from 0 to the last. Empty if not recorded. */
  milestones: core.Milestone[];
  /** Why it has `faulted`. */
  fault?: FormulaFault;
}

export interface Layout {
  board: Rect;
  /** x, y, x, y, ... */
  blocked: Int32Array;
}

/** `squares` as x, y, x, y, ..., and the `moves` that landed on them, in order. */
export type Points = core.Points;

export interface Trail {
  /** Two in a row are joined if their moves are consecutive. */
  points: Points;
  /** The points are complete up to this move. */
  linesUntil: number;
  /** The earliest move in each cell of `rasterGrid`. Empty where the points show everything. */
  raster: Float32Array;
  rasterGrid: Grid;
  deadEnds: Points;
  paint: Paint;
  /** What each point and each cell is coloured by. Empty under `time`, where that is its move. */
  pointTints: Float32Array;
  cellTints: Float32Array;
}

/**
 * `measure` and `tieBreak` are what the rule of choice compares first and second. `move` is the move that first came
 * here: `Infinity` if none did, and -1 if it is no longer recorded.
 */
export type Visit = core.Visit;

/** A square that was free after some move. `values` are what the rule compared, unless `only` ruled it out. */
export type Scored = core.Scored;

/** Squares on which the piece had no move to make, with the moves that it had made by then. */
export type Traps = core.Landings;

/** Enough that the message costs little beside the numbers in it. */
const batchesPerAnswer = 64;

/** A setting that the module takes as it is needs no line here. */
const requestOf = (module: core.MainModule, question: WalkQuestion): core.WalkRequest => ({
  ...question,
  leaps: coordinatesOf(question.piece.leaps),
  numbering: numberingId(module, question.numbering),
  ...ruleRequest(module, question),
  trap: module.TrapRule[question.trap],
  side: question.board === 'infinite' ? 0 : question.board,
  blocked: new Float64Array(question.blocked),
});

/** One walk. Square numbers count from the question's `base`, in every argument and answer. */
export class WalkSession extends NumberingSession {
  /** The module gives `null` for a start that is off the board. */
  private readonly walk: core.WalkJob;

  /** Only a `recorded` walk can answer `track`, `trail`, `visits`, `scores` and `firstTraps`. */
  constructor(
    module: core.MainModule,
    private readonly question: WalkQuestion,
    recorded: boolean,
  ) {
    super(module, question);
    this.walk = module.makeWalk(requestOf(module, question), recorded);
  }

  close(): void {
    this.walk?.delete();
  }

  /** `null` if the start is off the board, in which case only `numbers` and `locate` may be asked. */
  layout(): Layout | null {
    return this.walk && { board: this.walk.board(), blocked: this.walk.blocked() };
  }

  /** Goes on to `limit` moves, or until the piece stands in dead end number `traps`. It never goes back. */
  *run(limit: number, traps: number): Job<WalkStatus, WalkStatus> {
    this.walk.allow(limit, traps);
    yield* untilDone(
      () => this.walk.advance(),
      () => this.status(),
    );
    return this.status();
  }

  /** The term of the start. */
  startTerm(): Job<TermValues> {
    const { start } = this.question;
    return termValues(
      this.module,
      this.question,
      Float64Array.of(start),
      () => new Int32Array(this.locate(start) ?? []),
      0,
    );
  }

  /** Goes on towards `limit` moves, and gives the terms of the next squares that it lands on. */
  *terms(limit: number): Job<TermValues & { status: WalkStatus }> {
    const { module, walk, question } = this;
    walk.allow(limit, Infinity);
    const batches: Float64Array[] = [];
    let move = walk.status().moves + 1;
    let fault: FormulaFault | undefined;
    while (batches.length < batchesPerAnswer && batches.at(-1)?.length !== 0 && !fault) {
      const batch = yield* termValues(module, question, walk.nextTerms(), () => walk.termSquares(), move);
      batches.push(batch.values);
      move += batch.values.length;
      fault = batch.fault;
      yield;
    }
    const values = new Float64Array(batches.reduce((count, batch) => count + batch.length, 0));
    let filled = 0;
    for (const batch of batches) {
      values.set(batch, filled);
      filled += batch.length;
    }
    return { values, fault, status: this.status() };
  }

  /** Goes on towards `limit` moves, and gives the next traps. There may be none yet. */
  *traps(limit: number): Job<{ traps: Traps[]; status: WalkStatus }> {
    this.walk.allow(limit, Infinity);
    const traps: Traps[] = [];
    do {
      traps.push(this.walk.nextTraps());
      yield;
    } while (traps.length < batchesPerAnswer && this.status().state === 'running');
    return { traps, status: this.status() };
  }

  /** Where the piece stood after up to `count` moves from `first` on, as x, y, x, y, ... */
  track(first: number, count: number): Int32Array {
    return this.walk.track(first, count);
  }

  trail(grid: Grid, mostLines: number, paint: Paint = 'time'): Job<Trail> {
    return finish(this.walk.trail(grid, mostLines, this.module.Paint[paint]), (trail) => ({
      points: trail.points(),
      linesUntil: trail.linesUntil(),
      raster: trail.raster(),
      rasterGrid: trail.rasterGrid(),
      deadEnds: trail.deadEnds(),
      paint,
      pointTints: trail.pointTints(),
      cellTints: trail.cellTints(),
    }));
  }

  /** The centre, then the squares in reach if asked for, best first. Empty if the centre is off the board. */
  visits(centre: Square, inReach: boolean): Job<Visit[]> {
    return finish(this.walk.visits(centre, inReach), (visits) => visits.all());
  }

  /** The squares that were free after a move, as the walk's own rule saw them: best first, and those ruled out last. */
  scores(move: number): Job<Scored[]> {
    return finish(this.walk.scores(move), (scores) => scores.all());
  }

  firstTraps(count: number): Traps {
    return this.walk.firstTraps(count);
  }

  locateAll(numbers: number[]): (Square | null)[] {
    return numbers.map((number) => this.locate(number));
  }

  private status(): WalkStatus {
    const status = this.walk.status();
    const state = wordFor(this.module.WalkState, walkStates, status.state);
    const fault = state === 'faulted' && { fault: faultOf(this.module, this.question, this.walk.fault()) };
    return { ...status, state, milestones: this.walk.milestones(), ...fault };
  }
}

export default WalkSession;

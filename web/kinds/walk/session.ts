import type * as core from '#bindings/core';
import { coordinatesOf, wordFor } from '../../engine/embind.ts';
import { finish, untilDone } from '../../engine/jobs.ts';
import type { Job } from '../../engine/protocol.ts';
import type { Grid, Rect, Square } from '../../settings/square.ts';
import { NumberingSession, numberingId } from './numbering-session.ts';
import type { Paint, WalkQuestion } from './schema.ts';

const walkStates = {
  running: 'running',
  trapped: 'trapped',
  outOfMoves: 'moves',
  outOfMemory: 'memory',
  atEdge: 'edge',
} as const;

/** `firstKept` is the earliest move that is still recorded, and `stuck` says that no square in reach is free. */
export interface WalkStatus extends Omit<core.WalkStatus, 'state'> {
  state: (typeof walkStates)[keyof typeof walkStates];
  /** How the figure grew: the bounds of the walk up to some moves, from 0 to the last. Empty if not recorded. */
  milestones: core.Milestone[];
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

/** Enough that the message costs little beside the numbers in it. */
const batchesPerAnswer = 64;

/** A setting that the module takes as it is needs no line here. */
const requestOf = (module: core.MainModule, question: WalkQuestion): core.WalkRequest => ({
  ...question,
  leaps: coordinatesOf(question.piece.leaps),
  numbering: numberingId(module, question.numbering),
  choose: module.ChoiceId[question.choose],
  trap: module.TrapRule[question.trap],
  side: question.board === 'infinite' ? 0 : question.board,
  blocked: new Float64Array(question.blocked),
});

/** One walk. Square numbers count from the question's `base`, in every argument and answer. */
export class WalkSession extends NumberingSession {
  /** The module gives `null` for a start that is off the board. */
  private readonly walk: core.WalkJob;

  /** Only a `recorded` walk can answer `track`, `trail` and `visits`. */
  constructor(module: core.MainModule, question: WalkQuestion, recorded: boolean) {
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

  /** Goes on towards `limit` moves, and gives the next numbers that it lands on. */
  *terms(limit: number): Job<{ numbers: Float64Array; status: WalkStatus }> {
    this.walk.allow(limit, Infinity);
    const batches: Float64Array[] = [];
    while (batches.length < batchesPerAnswer && batches.at(-1)?.length !== 0) {
      batches.push(this.walk.nextTerms());
      yield;
    }
    const numbers = new Float64Array(batches.reduce((count, batch) => count + batch.length, 0));
    let filled = 0;
    for (const batch of batches) {
      numbers.set(batch, filled);
      filled += batch.length;
    }
    return { numbers, status: this.status() };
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

  locateAll(numbers: number[]): (Square | null)[] {
    return numbers.map((number) => this.locate(number));
  }

  private status(): WalkStatus {
    const status = this.walk.status();
    const state = wordFor(this.module.WalkState, walkStates, status.state);
    return { ...status, state, milestones: this.walk.milestones() };
  }
}

export default WalkSession;

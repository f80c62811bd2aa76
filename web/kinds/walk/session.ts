import type * as core from '#bindings/walk';
import { coordinatesOf, finish } from '../../engine/bindings.ts';
import type { Job } from '../../engine/protocol.ts';
import { RunSession, ruleRequest } from '../../run/session.ts';
import type { Keeping, RunState, RunStatus, Terms } from '../../run/status.ts';
import type { Grid, Rect, Square } from '../../settings/square.ts';
import { NumberingSession, numberingId } from './numbering-session.ts';
import type { Paint, WalkQuestion } from './schema.ts';

/** See `WalkDetails` in cpp/walk/walk_run.hpp. */
export interface WalkStatus extends RunStatus, core.WalkDetails {
  state: Exclude<RunState, 'settled'>;
  /** How the figure grew: the bounds of the walk up to some moves, from 0 to the last. Only a recorded walk has them. */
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

/** A square that was free after some move. `values` are what the rule compared, unless `only` ruled it out. */
export type Scored = core.Scored;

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
export class WalkSession extends RunSession<core.MainModule, core.WalkRun, WalkStatus> {
  private readonly numbering: NumberingSession;

  /** Only a walk that keeps everything can answer `track`, `trail`, `visits`, `scores` and `firstTraps`. */
  constructor(module: core.MainModule, question: WalkQuestion, keeping: Keeping) {
    // The module gives `null` for a start that is off the board.
    const run = module.makeWalk(requestOf(module, question), { keeping: module.Keeping[keeping], player: 1 });
    super(module, run, question, keeping === 'terms' ? question.terms.bytecode : '');
    this.numbering = new NumberingSession(module, question);
  }

  /** Gives `null` if the start is off the board. Then only `numbers` and `locateAll` may be asked. */
  layout(): Layout | null {
    return this.handle && { board: this.handle.board(), blocked: this.handle.blocked() };
  }

  /** The walk also stops once the piece stands in its `deadEnds`th dead end. */
  override run(moves: number, deadEnds = Infinity): Job<WalkStatus, WalkStatus> {
    this.handle.aimAtDeadEnd(moves, deadEnds);
    return this.toGoal();
  }

  /** Where the piece stood after up to `count` moves from `first` on, as x, y, x, y, ... */
  track(first: number, count: number): Int32Array {
    return this.handle.track(first, count);
  }

  trail(grid: Grid, mostLines: number, paint: Paint = 'time'): Job<Trail> {
    return finish(this.handle.trail(grid, mostLines, this.module.Paint[paint]), (trail) => ({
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
    return finish(this.handle.visits(centre, inReach), (visits) => visits.all());
  }

  /** The squares that were free after a move, as the walk's own rule saw them: best first, and those ruled out last. */
  scores(move: number): Job<Scored[]> {
    return finish(this.handle.scores(move), (scores) => scores.all());
  }

  firstTraps(count: number): Terms {
    return this.handle.firstTraps(count);
  }

  numbers(area: Rect): Float64Array {
    return this.numbering.numbers(area);
  }

  locateAll(numbers: number[]): (Square | null)[] {
    return numbers.map((number) => this.numbering.locate(number));
  }

  protected details() {
    return { ...this.handle.details(), milestones: this.handle.milestones() };
  }
}

export default WalkSession;

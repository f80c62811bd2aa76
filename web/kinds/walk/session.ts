import type * as bindings from '#bindings/walk';
import { coordinatesOf, finish, numberingId } from '../../engine/bindings.ts';
import type { Job } from '../../engine/protocol.ts';
import { RunSession, ruleRequest } from '../../run/session.ts';
import type { Keeping, RunState, RunStatus, TermChunk, Terms } from '../../run/status.ts';
import { hexagonsOn, isHexagonal } from '../../settings/numbering.ts';
import { type Grid, type Rect, type Square, squareIn } from '../../settings/square.ts';
import { NumberingSession } from './numbering-session.ts';
import type { Paint, WalkQuestion } from './schema.ts';

/** See `WalkDetails` in cpp/walk/walk_run.hpp. */
export interface WalkStatus extends RunStatus, bindings.WalkDetails {
  state: Exclude<RunState, 'settled'>;
  /** The walk's bounds at some of its moves, from 0 to the last. Only a walk that keeps its history has them. */
  milestones: bindings.Milestone[];
}

export interface Terrain {
  board: Rect;
  /** The blocked squares that lie on the board, as x, y, x, y, ... */
  blocked: Int32Array;
}

/** Some `squares`, as x, y, x, y, ..., and the `moves` that landed on them, in order. */
export type Points = bindings.Points;

export interface Trail {
  /** The squares that lines join. Two in a row are joined if their moves are consecutive. */
  points: Points;
  /** The points are complete up to this move. */
  linesUntil: number;
  /** The earliest move in each cell of `rasterGrid`. It is empty if the points show everything. */
  raster: Float32Array;
  rasterGrid: Grid;
  deadEnds: Points;
  paint: Paint;
  /** The value that colours each point, and each cell. They are empty under `time`, where that value is the move. */
  pointTints: Float32Array;
  cellTints: Float32Array;
}

/**
 * What a walk knows of a square. `measure` and `tieBreak` are what its rule compares first and second. `move` is the
 * move that first landed there: `Infinity` if none did, and -1 if it is no longer recorded.
 */
export type Visit = bindings.Visit;

/** A square that was free after some move. `values` are what the rule compared, unless `only` ruled it out. */
export type Scored = bindings.Scored;

/** Turns a question into the module's request. */
const requestOf = (module: bindings.MainModule, question: WalkQuestion): bindings.WalkRequest => ({
  base: question.base,
  start: question.start,
  leaps: coordinatesOf(question.piece.leaps),
  numbering: numberingId(module, question.numbering),
  ...ruleRequest(module, question),
  trap: module.TrapRule[question.trap],
  side: question.board === 'infinite' ? 0 : question.board,
  blocked: new Float64Array(question.blocked),
});

/** One walk. Square numbers count from the question's `base`, in every argument and answer. */
export class WalkSession extends RunSession<bindings.MainModule, bindings.WalkRun, WalkStatus> {
  private readonly numbering: NumberingSession;
  private readonly lastNumber: number;

  /** Only a walk that keeps everything can answer `track`, `termsFrom`, `trail`, `visits`, `scores` and `firstTraps`. */
  constructor(module: bindings.MainModule, question: WalkQuestion, keeping: Keeping) {
    // The module gives `null` for a start that is off the board.
    const run = module.makeWalk(requestOf(module, question), { keeping: module.Keeping[keeping], player: 1 });
    super(module, run, question, keeping === 'traps' ? '' : question.terms.bytecode);
    this.numbering = new NumberingSession(module, question);
    const { board, numbering, base } = question;
    this.lastNumber = isHexagonal(numbering) && board !== 'infinite' ? base + hexagonsOn(board) - 1 : Infinity;
  }

  /** If the start is off the board, only `terrain`, `numbers` and `locateAll` may be asked. */
  get startsOnBoard(): boolean {
    return this.handle !== null;
  }

  /** Gives the board and its blocked squares, or `null` if the start is off the board. */
  terrain(): Terrain | null {
    return this.handle && { board: this.handle.board(), blocked: this.handle.blocked() };
  }

  /** Walks until it has made `moves`, or until the piece stands in its `deadEnds`th dead end. */
  override run(moves: number, deadEnds = Infinity): Job<WalkStatus, WalkStatus> {
    this.handle.aimAtDeadEnd(moves, deadEnds);
    return this.toGoal();
  }

  /** Where the piece stood after up to `count` moves from `first` on, as x, y, x, y, ... */
  track(first: number, count: number): Int32Array {
    return this.handle.track(first, count);
  }

  /** The terms of up to `count` moves from `first` on, from the walk's history. */
  termsFrom(first: number, count: number): Job<TermChunk> {
    const squares = this.track(first, count);
    const moves = Float64Array.from({ length: squares.length / 2 }, (_, index) => first + index);
    const numbers = moves.map((_, index) => {
      const square = squareIn(squares, index);
      return this.numbering.numbers({ low: square, high: square })[0] as number;
    });
    // A fault of the walk's own rule is not one of these terms.
    return this.withValues({ numbers, squares, moves }, { ...this.runStatus(), fault: undefined }, first);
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

  /**
   * Gives the centre's visit, and then if asked those of the squares in reach, best first. A centre off the board has
   * none.
   */
  visits(centre: Square, inReach: boolean): Job<Visit[]> {
    return finish(this.handle.visits(centre, inReach), (visits) => visits.all());
  }

  /** The squares that were free after a move, as the walk's own rule saw them: best first, and those ruled out last. */
  scores(move: number): Job<Scored[]> {
    return finish(this.handle.scores(move), (scores) => scores.all());
  }

  /** Counts the chessboards that the piece has visited, of which one has `corner` at its lower left. -1 is unknown. */
  chessboards(corner: Square): Job<number> {
    return finish(this.handle.chessboards(corner), (chessboards) => chessboards.count());
  }

  firstTraps(count: number): Terms {
    return this.handle.firstTraps(count);
  }

  /** Gives an area's numbers row by row from the bottom, with -1 where a square has none. */
  numbers(area: Rect): Float64Array {
    // The bounds of a board of hexagons also hold cells that are off it. Those have the numbers after its last.
    return this.numbering.numbers(area).map((number) => (number > this.lastNumber ? -1 : number));
  }

  locateAll(numbers: number[]): (Square | null)[] {
    return numbers.map((number) => this.numbering.locate(number));
  }

  protected details() {
    return Object.assign(this.handle.details(), { milestones: this.handle.milestones() });
  }
}

export default WalkSession;

// The worker's half of a wave. Walkers are counted from 0, the question's own first.

import type * as bindings from '#bindings/wave';
import { coordinatesOf, untilDone } from '../../engine/bindings.ts';
import type { Job } from '../../engine/protocol.ts';
import { RunSession } from '../../run/session.ts';
import type { Keeping, RunStatus } from '../../run/status.ts';
import { type Grid, type Rect, type Square, squareIn } from '../../settings/square.ts';
import { areaOf, around, forEachSquare, indexIn } from '../../view/geometry.ts';
import { reachOf, ringsOf, type WaveQuestion } from './question.ts';
import type { WaveSettings } from './schema.ts';

export type Measure = bindings.Measure;

export interface WaveStatus extends RunStatus {
  /** The rings round 0,0 that hold the whole wave. Unlike a game's `rings`, they do not measure progress. */
  extent: number;
  /** This is absent until the engine has laid out the board. */
  wave?: {
    /** The squares that the wave can reach lie within this. */
    area: Rect;
    start: Square;
    /** The piece's leaps in every direction, in the order in which their numbers are listed. */
    leaps: Square[];
    /** The first walker's latest. */
    measure: Measure;
  };
}

/** How much a picture shows: the wave far out, its squares one by one, or the numbers on their leaps too. */
export type Detail = 'blended' | 'squares' | 'leaps';

/** A picture of each walker after a move. */
export interface Snapshot {
  move: number;
  grid: Grid;
  /** The squares' numbers, and those on each square's leaps, are there only if the detail is `leaps`. */
  numbers?: Float64Array;
  walkers: (Measure & { shades: Float32Array; leaps?: Float64Array })[];
}

/** What each walker has on one square. */
export interface SquareReading {
  square: Square;
  number: number;
  exists: boolean;
  isMarked: boolean;
  chances: number[];
}

/** A square on which routes arrive with opposite signs. `plus` and `minus` are the sums of its numbers of each sign. */
export interface Meeting {
  move: number;
  square: Square;
  number: number;
  plus: number;
  minus: number;
}

/** The share of each cell that does not exist, and the share that is marked. */
export interface Terrain {
  grid: Grid;
  walls: Float32Array;
  marked: Float32Array;
  /** How many cells hold a marked square. */
  markedCells: number;
}

export interface History {
  moves: number[];
  /** For each walker, its measure after each of `moves`. */
  walkers: Measure[][];
}

/** A square gets the brightest colour if its chance is this many times the typical one. */
const brightness = { quantum: 7, random: 4 };
/** A meeting is looked for within this many moves. */
const lastMeetingMove = 5;
const rowsAtOnce = 64;

/** Says how well a square's numbers show cancelling: they should be few, and sum to little. It is 0 if none cancel. */
function meetingOf(numbers: Float64Array) {
  const held = numbers.filter((number) => Math.abs(number) > 1e-9);
  const sumOf = (sign: number) => held.reduce((sum, number) => sum + Math.max(0, sign * number), 0);
  const [plus, minus] = [sumOf(1), sumOf(-1)];
  return { plus, minus: -minus, clarity: held.length && Math.min(plus, minus) / Math.max(plus, minus) / held.length };
}

export class WaveSession extends RunSession<bindings.MainModule, bindings.WaveRun, WaveStatus> {
  private readonly walkers: number[];
  /** One query has the walkers at its own move, and others must wait. */
  private isSeeking = false;

  /** Only a wave that keeps everything can be asked about a move before its last. */
  constructor(
    module: bindings.MainModule,
    private readonly question: WaveQuestion & Partial<Pick<WaveSettings, 'show'>>,
    keeping: Keeping,
  ) {
    const { piece, walker, show, board, base, start, only, marked, limit } = question;
    const request = {
      leaps: coordinatesOf(piece.leaps),
      walker: module.WalkerId[walker],
      hasBoth: show === 'both',
      side: board === 'infinite' ? 0 : board,
      base,
      start: start === 'everywhere' ? base : start,
      isEverywhere: start === 'everywhere',
      only: only.bytecode,
      marked: marked.bytecode,
      limit,
    };
    super(module, module.makeWave(request, { keeping: module.Keeping[keeping], player: 1 }), question, '');
    this.walkers = request.hasBoth ? [0, 1] : [0];
  }

  /** Both walkers share one scale of colours, which is the first's. */
  snapshot(asked: number, grid: Grid, detail: Detail): Job<Snapshot> {
    const { handle } = this;
    return this.at(asked, (move) => {
      const brightest = Math.min(1, brightness[this.question.walker] * handle.measureAt(0, move).typical);
      const hasLeaps = detail === 'leaps';
      const walkers = this.walkers.map((walker) => ({
        ...handle.measureAt(walker, move),
        shades: handle.shadesIn(walker, grid, brightest, detail === 'blended'),
        leaps: hasLeaps ? handle.leapsIn(walker, grid.cells) : undefined,
      }));
      return { move, grid, walkers, numbers: hasLeaps ? this.numbers(grid.cells) : undefined };
    });
  }

  *terrain(grid: Grid): Job<Terrain> {
    yield* this.untilReady();
    const marked = this.handle.markedIn(grid);
    const markedCells = marked.reduce((count, share) => count + Math.sign(share), 0);
    return { grid, walls: this.handle.wallsIn(grid), marked, markedCells };
  }

  /** A blended picture lights squares that the piece cannot be on, so a reading of one is that of a square nearby. */
  read(move: number, asked: Square, isBlended: boolean): Job<SquareReading> {
    const { handle } = this;
    const gridOf = (square: Square) => ({ cells: around(square, 0), shift: 0 });
    return this.at(move, () => {
      const square = isBlended && !handle.wallsIn(gridOf(asked))[0] ? this.nearestPossible(asked) : asked;
      const grid = gridOf(square);
      return {
        square,
        number: this.numbers(grid.cells)[0] as number,
        exists: !handle.wallsIn(grid)[0],
        isMarked: !!handle.markedIn(grid)[0],
        chances: this.walkers.map((walker) => handle.chancesIn(walker, grid.cells)[0] as number),
      };
    });
  }

  /** Each walker's chances in an area, row by row from the bottom. */
  chancesIn(move: number, area: Rect): Job<Float64Array[]> {
    return this.at(move, () => this.walkers.map((walker) => this.handle.chancesIn(walker, area)));
  }

  /** The first walker's latest chances within some rings. They leave the module a few rows at a time, to spare its heap. */
  *chances(rings: number): Job<Float64Array> {
    const all = around([0, 0], rings);
    const chances = new Float64Array(areaOf(all));
    for (let y = -rings; y <= rings; y += rowsAtOnce) {
      const rows: Rect = { low: [-rings, y], high: [rings, Math.min(rings, y + rowsAtOnce - 1)] };
      chances.set(this.handle.chancesIn(0, rows), indexIn(all, rows.low));
      yield;
    }
    return chances;
  }

  /** The measures of the moves made so far: of every move, or of `most` that are evenly spaced. */
  *history(most: number): Job<History> {
    yield* this.untilReady();
    const made = this.handle.status().moves;
    const steps = Math.min(made, most - 1);
    const moves = Array.from({ length: steps + 1 }, (_, step) => Math.round((step * made) / (steps || 1)));
    return { moves, walkers: this.walkers.map((walker) => moves.map((move) => this.handle.measureAt(walker, move))) };
  }

  /** Finds the early square on which the first walker's routes most plainly cancel. */
  *meeting(): Job<Meeting | null> {
    const { handle } = this;
    yield* this.untilReady();
    const leaps = handle.leaps();
    let best: (Meeting & { clarity: number }) | null = null;
    for (let move = 1; move <= Math.min(lastMeetingMove, handle.status().moves); move++) {
      const area = around(handle.start(), move * Math.max(...leaps));
      const numbers = yield* this.at(move, () => handle.leapsIn(0, area));
      forEachSquare(area, (square) => {
        const first = (indexIn(area, square) * leaps.length) / 2;
        const found = meetingOf(numbers.subarray(first, first + leaps.length / 2));
        if (found.clarity <= (best?.clarity ?? 0) + 1e-9) return;
        best = { ...found, move, square, number: this.numbers(around(square, 0))[0] as number };
      });
    }
    return best;
  }

  numbers(area: Rect): Float64Array {
    return this.module.labelsIn(this.question.base, area);
  }

  locateAll(numbers: number[]): (Square | null)[] {
    return numbers.map((number) => this.module.squareOf(this.question.base, number) ?? null);
  }

  protected details() {
    const { handle } = this;
    const extent = ringsOf(this.question);
    if (!handle.isReady()) return { extent };
    const coordinates = handle.leaps();
    const leaps = Array.from({ length: coordinates.length / 2 }, (_, index) => squareIn(coordinates, index));
    const measure = handle.measureAt(0, handle.status().moves);
    return { extent, wave: { area: handle.area(), start: handle.start(), leaps, measure } };
  }

  /** The nearest square within a leap that the first walker may be on, or `square` itself if there is none. */
  private nearestPossible(square: Square): Square {
    const area = around(square, reachOf(this.question.piece));
    const chances = this.handle.chancesIn(0, area);
    let [nearest, least] = [square, Infinity];
    forEachSquare(area, (other) => {
      const distance = Math.hypot(other[0] - square[0], other[1] - square[1]);
      if (chances[indexIn(area, other)] && distance < least) [nearest, least] = [other, distance];
    });
    return nearest;
  }

  /** A query may come before the board is laid out, if the engine has been lost and started afresh. */
  private untilReady(): Job<void> {
    return untilDone(() => !this.handle.isReady() && this.handle.advance());
  }

  /** Takes the walkers to a move, or to the last that has been made, and reads them there. */
  private *at<Answer>(asked: number, read: (move: number) => Answer): Job<Answer> {
    const { handle } = this;
    yield* this.untilReady();
    while (this.isSeeking) yield;
    this.isSeeking = true;
    try {
      const move = Math.min(asked, handle.status().moves);
      yield* untilDone(() => handle.seek(move));
      return read(move);
    } finally {
      this.isSeeking = false;
    }
  }

  protected override advance(): boolean {
    return this.isSeeking || super.advance();
  }
}

export default WaveSession;

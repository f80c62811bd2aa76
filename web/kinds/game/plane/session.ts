// The worker's half of a game on the plane. Players count from 1, and square numbers from the question's `base`.

import type * as game from '#bindings/game';
import { finish, numberingId } from '../../../engine/bindings.ts';
import type { Job } from '../../../engine/protocol.ts';
import { RunSession } from '../../../run/session.ts';
import type { Keeping, RunStatus, TermChunk, Terms } from '../../../run/status.ts';
import { boundsWithin } from '../../../settings/numbering.ts';
import type { Grid, Rect, Square } from '../../../settings/square.ts';
import { type GameTotals, requestOf, runOptionsOf, standingsOf, termsFormulaOf } from '../common/session.ts';
import { uses } from '../common/turns.ts';
import type { PlaneQuestion } from './schema.ts';
import { fadeOthers, type Solo, soloMaskColours } from './solo-pixels.ts';

/**
 * A milestone's `bounds` hold every landing up to its `move`. In a placing game they are the whole rings out to the
 * fastest player, which may be beyond those settled.
 */
export type Milestone = game.Milestone;

export interface GameStatus extends GameTotals {
  /** The bounds of the settled rings, or of every square visited. */
  bounds: Rect;
  /**
   * The milestones run from move 0 to `moves`: every one of the first 32, and then 3% apart. Only a game that keeps
   * everything has them.
   */
  milestones: Milestone[];
}

/** A `move`, the `player` that made it, and the `square` that it landed on, with its `number`. */
export type Landing = game.Landing;

/** Each array is row by row from the bottom. `Infinity` stands for a move that has not been played. */
export interface CloseUp {
  /** A square past the coordinate limit has the number -1. */
  numbers: Float64Array;
  /** Owner 0 is nobody. Leaping players who start together leave that square to the first. */
  owners: Uint16Array;
  /** The move that took the square; 0 for a leaping player's start. */
  moves: Float64Array;
  /** For each placing player, the move from which a piece that it fears attacks the square. */
  keptOff: Float64Array[];
  /** For each placing player, the move from which a piece of its own attacks the square. */
  attacked: Float64Array[];
}

export interface Explanation {
  square: Square;
  number: number;
  taken: Landing | null;
  /**
   * For each placing player, the pieces that it fears which attacked the square before it got there, earliest first.
   * In a colouring, each player before the square's own has the earliest of its pieces that attack the square.
   */
  keptOffBy: Landing[][];
}

/** The lines of some moves, in order, with an entry in each array for each move. `from` and `to` are x, y, x, y, ... */
export interface Trails extends game.Lines {
  /** The lines are complete up to this move. */
  until: number;
}

export interface Positions {
  /** Each player's square, as x, y, x, y, ... */
  squares: Int32Array;
  /** The next move is `null` if it has not been made. */
  nextMove: Landing | null;
}

const rowsPerSlice = 64;

/** One game on the plane. A query that is only for another `turn` must not be asked. */
export class PlaneSession extends RunSession<
  game.MainModule,
  game.PlacingRun | game.LeapingRun | game.ColouringRun,
  GameStatus
> {
  constructor(
    module: game.MainModule,
    private readonly question: PlaneQuestion,
    keeping: Keeping,
  ) {
    const make = { place: module.makePlacing, leap: module.makeLeaping, colour: module.makeColouring }[question.turn];
    const run = make(requestOf(module, question), runOptionsOf(module, question, keeping));
    super(module, run, question, termsFormulaOf(question));
  }

  /**
   * Gives RGBA in rows from the top. A grid cell's pixel is the exact average of its squares as they were after
   * `move`, within `rings` that are settled. Untaken squares are transparent, and alpha is straight. `colours` are
   * 0xRRGGBB, and are cycled. The grid's shift is at most 30. With `solo`, the other players are fainter.
   */
  *pixels(grid: Grid, move: number, rings: number, colours: ArrayLike<number>, solo?: Solo): Job<Uint8ClampedArray> {
    const pixelsIn = (palette: ArrayLike<number>) => {
      const picture = this.handle.picture({ grid, move, rings, colours: Float64Array.from(palette) });
      return finish(picture, () => new Uint8ClampedArray(picture.pixels().buffer));
    };
    const all = yield* pixelsIn(colours);
    if (!solo) return all;
    const mask = yield* pixelsIn(soloMaskColours(solo));
    fadeOthers(all, mask, colours[(solo.player - 1) % colours.length] as number, solo);
    return all;
  }

  /** Every move played is included, also where it lands outside the settled rings. */
  squares(area: Rect): Job<CloseUp> {
    const placed = uses(this.question, 'fears') ? this.placing.closeUp(area) : undefined;
    const closeUp = placed ?? this.handle.closeUp(area);
    return finish(closeUp, () => {
      const numbers = this.labelsIn(area);
      const byPlayer = (all?: Float64Array) =>
        all ? this.question.players.map((_, i) => all.slice(i * numbers.length, (i + 1) * numbers.length)) : [];
      return {
        numbers,
        owners: closeUp.owners(),
        moves: closeUp.moves(),
        keptOff: byPlayer(placed?.keptOff()),
        attacked: byPlayer(placed?.attacked()),
      };
    });
  }

  /** Gives `null` for a square past the coordinate limit. */
  *explain(square: Square): Job<Explanation | null> {
    const { players } = this.question;
    const area = { low: square, high: square };
    const [number = -1] = square.every((value) => (value | 0) === value) ? this.labelsIn(area) : [];
    if (number < 0) return null;
    const { owners, moves } = yield* this.squares(area);
    const [player] = owners;
    const keptOffBy = this.colouring?.ruledOutBy(square).map((piece) => [piece]) ?? [];
    for (let kept = 1; uses(this.question, 'fears') && kept <= players.length; kept++) {
      keptOffBy.push(this.placing.attackersOf(kept, square));
      yield;
    }
    return {
      square,
      number,
      taken: player ? { square, number, player, move: moves[0] as number } : null,
      keptOffBy,
    };
  }

  /** Gives the last piece that is placed or coloured up to `move`, or `null` before the first. */
  latestPiece(move: number): Landing | null {
    return (this.colouring ?? this.placing).latestPiece(move) ?? null;
  }

  /** Says how many players of a colouring have a square by the end of the ring that holds `move`, or the last in `area`. */
  playersAround(move: number, { low, high }: Rect): number {
    const corners: Square[] = [low, high, [low[0], high[1]], [high[0], low[1]]];
    const last = Math.max(...corners.map((corner) => this.labelsIn({ low: corner, high: corner })[0] as number));
    return this.colouring?.playersAround(Math.min(move, last - this.question.base + 1)) ?? 0;
  }

  /** Gives the owners within `rings`, which must be settled, row by row from the bottom. */
  *board(): Job<Uint8Array | Uint16Array> {
    const { rings } = this.question;
    const side = 2 * rings + 1;
    const owners = new (this.colouring ? Uint16Array : Uint8Array)(side * side);
    for (let y = -rings; y <= rings; y += rowsPerSlice) {
      const rows: Rect = { low: [-rings, y], high: [rings, Math.min(y + rowsPerSlice - 1, rings)] };
      owners.set((this.colouring ?? this.placing).ownersIn(rows), (y + rings) * side);
      yield;
    }
    return owners;
  }

  /** Gives a leaping game's first moves that may cross the grid. */
  trails(grid: Grid, mostLines: number): Job<Trails> {
    return finish(this.leaping.lines(grid, mostLines), (lines) => ({ ...lines.all(), until: lines.until() }));
  }

  /** Says where a leaping game's players stand after `move`. */
  positions(move: number): Positions {
    const { squares, next } = this.leaping.positions(move);
    return { squares, nextMove: next ?? null };
  }

  /**
   * Counts the chessboards that the settled rings reach, or that leaping players have visited. One has `corner` at its
   * lower left. -1 is unknown.
   */
  *chessboards(corner: Square): Job<number> {
    const { rings } = standingsOf(this.handle, this.question);
    if (rings !== null) return this.module.chessboardsWithin(this.numbering, Math.max(rings, 0), corner);
    return yield* finish(this.leaping.chessboards(corner), (chessboards) => chessboards.count());
  }

  locateAll(numbers: number[]): (Square | null)[] {
    return numbers.map((number) => this.module.squareOf(this.numbering, this.question.base, number) ?? null);
  }

  /** A colouring counts its owners from `base`, as the published lists do. Players who place give 0 for an empty square. */
  protected override *withValues(terms: Terms, status: RunStatus, firstMove: number): Job<TermChunk> {
    const { turn, list, base, players } = this.question;
    if (turn === 'place' && list !== 'squares') {
      const termOf = (move: number) => (list === 'moves' ? move : ((move - 1) % players.length) + 1);
      return { ...terms, values: terms.moves.map((move) => (move < Infinity ? termOf(move) : 0)), status };
    }
    if (!this.colouring || list !== 'owners') return yield* super.withValues(terms, status, firstMove);
    return { ...terms, values: this.colouring.ownersOf(terms.squares).map((player) => player - 1 + base), status };
  }

  protected details() {
    const standings = standingsOf(this.handle, this.question);
    const milestones = this.handle.milestones();
    const settled = boundsWithin(this.question.numbering, Math.max(standings.rings ?? 0, 0));
    const visited = standings.rings === null ? milestones.at(-1)?.bounds : undefined;
    return { ...standings, bounds: visited ?? settled, milestones };
  }

  private labelsIn(area: Rect): Float64Array {
    return this.module.labelsIn(this.numbering, this.question.base, area);
  }

  private get numbering(): game.NumberingId {
    return numberingId(this.module, this.question.numbering);
  }

  private get placing(): game.PlacingRun {
    return this.handle as game.PlacingRun;
  }

  private get colouring(): game.ColouringRun | undefined {
    return this.question.turn === 'colour' ? (this.handle as game.ColouringRun) : undefined;
  }

  private get leaping(): game.LeapingRun {
    return this.handle as game.LeapingRun;
  }
}

export default PlaneSession;

// What a game's session says. Players count from 1, and square numbers from the question's `base`.

import type * as game from '#bindings/game';
import type { Rect, Square } from '../../../settings/square.ts';
import type { GameTotals } from '../shared/session.ts';

/**
 * `bounds` are round every landing up to `move`. In a placing game they are the whole rings out to the fastest player,
 * which may be beyond those settled, and `slowest` is the ring of the slowest.
 */
export type Milestone = game.Milestone;

export interface GameStatus extends GameTotals {
  /** Round the settled rings, or round every square visited. */
  bounds: Rect;
  /** From move 0 to `moves`: every one of the first 32, and then 3% apart. */
  milestones: Milestone[];
}

/** A `move`, the `player` that made it, and the `square` that it landed on, with its `number`. */
export type Landing = game.Landing;

/** Each array is row by row from the bottom. `Infinity` stands for a move that has not been played. */
export interface CloseUp {
  /** -1 past the coordinate limit. */
  numbers: Float64Array;
  /** 0 for nobody. Leaping players who start together leave that square to the first. */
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
  /** For each placing player, the pieces that it fears which attacked the square before it got there, earliest first. */
  keptOffBy: Landing[][];
}

/** An entry of each array to a move, in order. `from` and `to` are x, y, x, y, ... */
export interface Trails extends game.Lines {
  /** The lines are complete up to this move. */
  until: number;
}

export interface Positions {
  /** By player, as x, y, x, y, ... */
  squares: Int32Array;
  /** `null` if it has not been made. */
  nextMove: Landing | null;
}

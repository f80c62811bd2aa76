import type { LimitReason } from '../../../settings/errors.ts';
import type { NumberInput, PieceInput } from '../../../settings/option-types.ts';
import type { RuleOptions } from '../../../settings/rule.ts';

/** `choose`, `only` and `terms` are for `leap`. */
export interface GameOptions extends RuleOptions {
  /** An A-number such as `A392177`, or a name such as `red-and-black`. Other options override its values. */
  preset?: string | null;
  /** Plays in space: `tetrahedron`, `cube`, `octahedron`, `dodecahedron` or `icosahedron`. On the plane by default. */
  solid?: string | null;
  /** On the plane: `spiral` (the default), `hexagonal`, `snake`, or any other numbering of a walk. */
  numbering?: string | null;
  /** In order of play: `'knight/zebra'`, `'5*knight'`, or an array with an entry for each. Two knights by default. */
  players?: string | readonly PieceInput[] | null;
  /** `place` (the default), `leap`, or on the plane `colour`, in which `players` names the one piece that all have. */
  turn?: string | null;
  /**
   * For `place`: `others` (the default), `all`, `previous`, or a list for each player: `'2+3/0/1'`, `[[2, 3], [],
   * [1]]`.
   */
  fears?: string | readonly (NumberInput | readonly NumberInput[])[] | null;
  /** For `place` and `colour`: the rings round the centre that are counted, 500 by default. In a solid, shells: 60. */
  rings?: NumberInput | null;
  /** For `leap`: `together` (the default) or `apart`. */
  opening?: string | null;
  /** For `leap`: the most moves by all players together, 10,000,000 by default. */
  limit?: NumberInput | null;
  /** Whose squares `gameNumbers` lists, from 1 (the default); 0 for the empty squares of a placing game. */
  player?: NumberInput | null;
  /**
   * What `gameNumbers` lists: the `squares` of `player` (the default); under `leap`, those of `all` the players; or for
   * each square in order, the move that took it (`moves`) or its player (`owners`).
   */
  list?: string | null;
  /** The first square's number: 1 (the default) or 0. */
  base?: NumberInput | null;
}

export interface PlayerResult {
  /** The player's pieces within `rings`, or the squares that it has leapt to and its start. */
  squares: number;
  /** The number of the player's highest piece, or of the square where it stands. It is `null` if it has no piece. */
  last: number | null;
}

export interface GameResult {
  outcome: 'settled' | 'trapped' | 'limit';
  reason?: LimitReason;
  /** The last move that lands within `rings`, or all the leaps made. */
  moves: number;
  /** The rings asked for, or at a limit those wholly settled, to which all counts then refer. `null` for `leap`. */
  rings: number | null;
  /** The squares within `rings` that nobody takes. `null` for `leap`. */
  empty: number | null;
  /** Under `colour`, every player who has a square. */
  players: PlayerResult[];
}

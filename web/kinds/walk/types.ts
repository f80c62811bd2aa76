import type { LimitReason } from '../../settings/errors.ts';
import type { NumberInput, PieceInput } from '../../settings/option-types.ts';
import type { RuleOptions } from '../../settings/rule.ts';
import type { Square } from '../../settings/square.ts';

export interface NumberingOptions {
  /** `spiral` (the default), `diamond`, `half-plane`, `diagonal`, `zigzag`, `shells`, `snake` or `hexagonal`. */
  numbering?: string | null;
  /** The first square's number: 1 (the default) or 0. */
  base?: NumberInput | null;
}

export interface WalkOptions extends NumberingOptions, RuleOptions {
  /** An A-number, such as `A316588`. Other options override its values. */
  preset?: string | null;
  piece?: PieceInput | null;
  /** `stop` (the default) or `back`. */
  trap?: string | null;
  start?: NumberInput | null;
  blocked?: NumberInput | Iterable<NumberInput> | null;
  /** `'infinite'` (the default), `19` or `'19x19'`. */
  board?: NumberInput | readonly number[] | null;
  /** The most moves to make: 10,000,000 by default. */
  limit?: NumberInput | null;
}

export interface WalkResult {
  outcome: 'trapped' | 'limit';
  reason?: LimitReason;
  moves: number;
  /** The number of distinct squares visited, the start included. */
  squares: number;
  last: number;
  lastSquare: Square;
  largest: number;
  /** The number of dead ends. Several traps in a row are one dead end. */
  traps: number;
}

/** A square on which the piece has no move to make. */
export interface WalkTrap {
  /** The moves made by then. */
  move: number;
  number: number;
  square: Square;
}

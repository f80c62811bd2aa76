import type { LimitReason } from '../../settings/errors.ts';
import type { NumberInput, PieceInput, SquareInput } from '../../settings/option-types.ts';
import type { Square } from '../../settings/square.ts';

export interface DistancesOptions {
  from: SquareInput;
  piece?: PieceInput | null;
  /** `8` (the default), `'12x9'`, `[12, 9]` or `'infinite'`. */
  board?: NumberInput | readonly number[] | null;
  blocked?: string | Iterable<SquareInput> | null;
  /** Chess pieces, as `'Qd5 Rf1'` or `['Qd5', 'Rf1']`. Their squares, and those that they attack, are blocked. */
  enemies?: string | Iterable<string> | null;
}

export interface PathOptions extends DistancesOptions {
  to: SquareInput;
}

export type UnreachableReason = 'colour' | 'lattice' | 'blocked' | 'start-enclosed' | 'target-enclosed';

export interface PathResult {
  outcome: 'found' | 'unreachable' | 'limit';
  reason?: UnreachableReason | LimitReason;
  moves: number | null;
  /** The squares of the path, with both ends. */
  path: Square[];
}

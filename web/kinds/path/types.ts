import type { LimitReason } from '../../settings/errors.ts';
import type { NumberInput, PieceInput, SquareInput } from '../../settings/option-types.ts';
import type { Square } from '../../settings/square.ts';

interface BoardOptions {
  piece?: PieceInput | null;
  /** `8` (the default), `'12x9'`, `[12, 9]` or `'infinite'`. */
  board?: NumberInput | readonly number[] | null;
  blocked?: string | Iterable<SquareInput> | null;
  /** Chess pieces, as `'Qd5 Rf1'` or `['Qd5', 'Rf1']`. Their squares, and those that they attack, are blocked. */
  enemies?: string | Iterable<string> | null;
  /** A chess position as FEN, in place of `enemies`. `from` may be left out if the side to move has just one knight. */
  fen?: string | null;
}

export type DistancesOptions = BoardOptions & ({ from: SquareInput } | { fen: string; from?: SquareInput | null });

export type PathOptions = DistancesOptions & { to: SquareInput };

export type UnreachableReason = 'colour' | 'lattice' | 'blocked' | 'start-enclosed' | 'target-enclosed';

export interface PathResult {
  outcome: 'found' | 'unreachable' | 'limit';
  reason?: UnreachableReason | LimitReason;
  moves: number | null;
  /** The squares of the path, with both ends. */
  path: Square[];
}

import type { NumberInput, PieceInput } from '../../settings/option-types.ts';
import type { WalkOptions, WalkResult } from '../walk/types.ts';

/** The letter `k` may stand in `start`, `piece`, `board`, `choose` and `only`: `'k'`, `'1,k'`, `'k,(k+1)'`. */
export interface WalkTableOptions extends Omit<WalkOptions, 'piece'> {
  /** The values of `k`: a range such as `'1..1000'`, or a list, of up to 100,000 whole numbers. */
  each: NumberInput | Iterable<NumberInput>;
  piece?: PieceInput | readonly (number | string | readonly (number | string)[])[] | null;
}

export interface WalkRow extends WalkResult {
  k: number;
}

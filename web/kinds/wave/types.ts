import type { LimitReason } from '../../settings/errors.ts';
import type { NumberInput, PieceInput } from '../../settings/option-types.ts';

export interface WaveOptions {
  /** A name, such as `grover`. Other options override its values. */
  preset?: string | null;
  /** A leaper with parts up to 16. */
  piece?: PieceInput | null;
  /** `quantum` (the default) or `random`. */
  walker?: string | null;
  /** `'infinite'` (the default), `64` or `'64x64'`, up to 2,048 a side. */
  board?: NumberInput | readonly number[] | null;
  /** The first square's number: 1 (the default) or 0. */
  base?: NumberInput | null;
  /** A square's number, or on a finite board `everywhere`. */
  start?: NumberInput | null;
  /** A formula over `n`, `x` and `y`. A square for which it is 0 does not exist, unless it is the numbered start. */
  only?: string | number | null;
  /** A formula over `n`, `x` and `y`: the squares that are sought. */
  marked?: string | number | null;
  /** How many moves to make: 200 by default. */
  limit?: NumberInput | null;
}

export interface WaveResult {
  outcome: 'done' | 'limit';
  reason?: LimitReason;
  moves: number;
  /** The chances cover the squares from `-rings` to `rings` in x and in y. */
  rings: number;
  /** The root of the mean square distance from the start, or under `everywhere` from 0,0. */
  spread: number;
  /** The chance of being on a marked square. */
  found: number;
}

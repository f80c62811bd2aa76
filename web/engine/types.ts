import type { LimitReason } from '../settings/errors.ts';
import type { Square } from '../settings/square.ts';

/** `'b1'`, `'1,0'` or `[1, 0]`. */
export type SquareInput = string | readonly number[];
/** `'knight'`, `'knight+0,2'`, `[2, 3]`, or a list of names and leaps. */
export type PieceInput = string | readonly number[] | readonly (string | readonly number[])[];
/** `1000000`, `'1,000,000'` or `'1e6'`. */
export type NumberInput = number | bigint | string;

export interface DistancesOptions {
  from: SquareInput;
  piece?: PieceInput | null;
  /** `8` (the default), `'12x9'`, `[12, 9]` or `'infinite'`. */
  board?: NumberInput | readonly number[] | null;
  blocked?: string | Iterable<SquareInput> | null;
}

export interface PathOptions extends DistancesOptions {
  to: SquareInput;
}

export interface NumberingOptions {
  /** `spiral` (the default), `diamond`, `half-plane`, `diagonal`, `zigzag` or `shells`. */
  numbering?: string | null;
  /** The first square's number: 1 (the default) or 0. */
  base?: NumberInput | null;
}

export interface WalkOptions extends NumberingOptions {
  /** An A-number, such as `A316588`. Other options override its values. */
  preset?: string | null;
  piece?: PieceInput | null;
  /** `lowest` (the default), `euclidean`, `taxicab`, `chebyshev`, `primes` or `divisors`. */
  choose?: string | null;
  /** `stop` (the default) or `back`. */
  trap?: string | null;
  start?: NumberInput | null;
  blocked?: NumberInput | Iterable<NumberInput> | null;
  /** `'infinite'` (the default), `19` or `'19x19'`. */
  board?: NumberInput | readonly number[] | null;
  /** The most moves to make: 10,000,000 by default. */
  limit?: NumberInput | null;
}

export interface Progress {
  /** Searched or visited so far. */
  squares: number;
  /** Walks only. */
  moves?: number;
}

export interface JobOptions {
  /** Rejects the job with the signal's reason. */
  signal?: AbortSignal;
  /** Called about ten times a second while a long job runs. */
  onProgress?: (progress: Progress) => void;
}

export type UnreachableReason = 'colour' | 'lattice' | 'blocked' | 'start-enclosed' | 'target-enclosed';

export interface PathResult {
  outcome: 'found' | 'unreachable' | 'limit';
  reason?: UnreachableReason | LimitReason;
  moves: number | null;
  /** Includes both ends. */
  path: Square[];
}

export interface WalkResult {
  outcome: 'trapped' | 'limit';
  reason?: LimitReason;
  moves: number;
  /** Distinct squares, the start included. */
  squares: number;
  last: number;
  lastSquare: Square;
  largest: number;
  /** Dead ends: several steps back in a row are one. */
  traps: number;
}

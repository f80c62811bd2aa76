// What the session of any game says. Players count from 1, and square numbers from the question's `base`.
import type { LimitReason } from '../settings/errors.ts';
import type { FormulaFault } from '../settings/rule.ts';
import type { GameResult, PlayerResult } from './types.ts';

export const gameStates = {
  running: 'running',
  settled: 'settled',
  trapped: 'trapped',
  outOfMoves: 'moves',
  outOfMemory: 'memory',
  atEdge: 'edge',
  faulted: 'faulted',
} as const;

export interface GameProgress {
  state: (typeof gameStates)[keyof typeof gameStates];
  /** The last move that lands within `rings`, or all the leaps made. */
  moves: number;
  /** Settled or visited. */
  squares: number;
  /** Why it has `faulted`. */
  fault?: FormulaFault;
}

export interface PlayerStatus extends PlayerResult {
  /** In a leaping game, the moves made by all when its turn came and it had none. */
  trappedAt: number | null;
}

export interface GameTotals extends GameProgress {
  /** Those asked for, or as many as are settled: -1 before the centre is. `null` in a leaping game, as `empty` is. */
  rings: number | null;
  empty: number | null;
  players: PlayerStatus[];
}

/** An entry of each array to a term. */
export interface TermChunk {
  numbers: Float64Array;
  /** What is listed: the numbers, or what the `terms` of a leaping game makes of them. */
  values: Float64Array;
  /** x, y, x, y, ..., or in a solid x, y, z, ... */
  squares: Int32Array;
  /** `Infinity` for an empty square. */
  moves: Float64Array;
  /** More follow while its state is `running`. */
  progress: GameProgress;
}

export function gameResult({ state, moves, rings, empty, players }: GameTotals): GameResult {
  const hasEnded = state === 'settled' || state === 'trapped';
  return {
    ...(hasEnded ? { outcome: state } : { outcome: 'limit', reason: state as LimitReason }),
    moves,
    rings,
    empty,
    players: players.map(({ squares, last }) => ({ squares, last })),
  };
}

// A run is a walk, a game or a wave: long work that the engine takes to a goal, and can take further. This file has the
// status and result types that all runs share.

import type * as bindings from '#bindings/walk';
import type { LimitReason } from '../settings/errors.ts';
import type { FormulaFault } from '../settings/rule.ts';

export type RunState = keyof bindings.MainModule['RunState'];

/** What a run keeps besides its totals. Only one that keeps `everything` can be drawn. See cpp/run/run.hpp. */
export type Keeping = keyof bindings.MainModule['Keeping'];

export interface RunStatus {
  state: RunState;
  /** All the moves made, or the last move that lands within a placing game's `rings`. */
  moves: number;
  /** The squares visited, or those within a placing game's `rings`. */
  squares: number;
  /** The rings of a placing game that were asked for, or as many as are settled: -1 before the centre is. */
  rings?: number | null;
  /** Why the run has `faulted`. */
  fault?: FormulaFault;
}

/** Some squares of a sequence in order, with their `numbers`, their coordinates in `squares`, and their `moves`. */
export type Terms = bindings.Terms;

export interface TermChunk extends Terms {
  /** What is listed for each square: its number, or what the `terms` formula makes of it. */
  values: Float64Array;
  /** More chunks follow while the state is `running`. */
  status: RunStatus;
}

/** How far a run has got: in rings if its players place, and otherwise in moves. */
export const reachedBy = ({ rings, moves }: RunStatus): number => Math.max(0, rings ?? moves);

/** How the public functions say that a run ended. */
export const outcomeOf = <State extends RunState>(state: State) =>
  state === 'settled' || state === 'trapped'
    ? { outcome: state as State & ('settled' | 'trapped') }
    : { outcome: 'limit' as const, reason: state as LimitReason };

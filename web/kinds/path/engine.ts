import core from '#wasm/core';
import { type SessionType, sessionType } from '../../engine/client.ts';
import { squaresIn } from '../../settings/square.ts';
import type { PathQuestion } from './schema.ts';
import type { PathSession, Route } from './session.ts';
import program from './session.ts?worker';
import type { PathResult } from './types.ts';

export const pathSessions: SessionType<PathQuestion, PathSession> = sessionType<typeof PathSession>(core, program);

/** A longer route has the verdict `moves`. A test holds this to the module's own limit. */
export const maxListedMoves = 1_000_000;

/** `show=graph` stops once more squares than this have joined its queue. A test holds it to the module's own limit. */
export const maxQueuedSquares = 10_000;

export function pathResult({ verdict, moves, squares }: Route): PathResult {
  if (verdict === 'found') return { outcome: verdict, moves, path: squaresIn(squares) };
  const outcome = verdict === 'moves' || verdict === 'budget' || verdict === 'memory' ? 'limit' : 'unreachable';
  return { outcome, reason: verdict, moves: moves < 0 ? null : moves, path: [] };
}

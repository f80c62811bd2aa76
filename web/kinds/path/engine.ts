import core from '#wasm/path';
import { type SessionType, sessionType } from '../../engine/session.ts';
import { memo } from '../../figure/answers.ts';
import { type Square, squaresIn } from '../../settings/square.ts';
import type { PathQuestion } from './schema.ts';
import type { PathSession, Route } from './session.ts';
import program from './session.ts?worker';
import type { PathResult } from './types.ts';

const sessions = sessionType<typeof PathSession>(core, program);

/** As x, y, x, y, ... */
export const flattened = memo((squares: Square[]) => {
  const coordinates = new Int32Array(2 * squares.length);
  for (let index = 0; index < coordinates.length; index++) {
    coordinates[index] = (squares[index >> 1] as Square)[index & 1] as number;
  }
  return coordinates;
});

export const pathSessions: SessionType<PathQuestion, PathSession> = {
  // One array is copied to a worker far sooner than 100,000 small ones.
  open: (question, ...rest) => sessions.open({ ...question, blocked: flattened(question.blocked) }, ...rest),
};

/** A longer route has the verdict `moves`. A test holds this to the module's own limit. */
export const maxListedMoves = 1_000_000;

/** `show=graph` stops once more squares than this have joined its queue. A test holds it to the module's own limit. */
export const maxQueuedSquares = 10_000;

export function pathResult({ verdict, moves, squares }: Route): PathResult {
  if (verdict === 'found') return { outcome: verdict, moves, path: squaresIn(squares) };
  const outcome = verdict === 'moves' || verdict === 'budget' || verdict === 'memory' ? 'limit' : 'unreachable';
  return { outcome, reason: verdict, moves: moves < 0 ? null : moves, path: [] };
}

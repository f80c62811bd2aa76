// The main thread's side of the path's engine: its sessions, and the public functions that ask them.

import pathModule from '#wasm/path';
import { type JobOptions, withSession } from '../../engine/calls.ts';
import { type SessionType, sessionType } from '../../engine/session.ts';
import { memo } from '../../figure/answers.ts';
import { LimitError, wrongValue } from '../../settings/errors.ts';
import { readOptions, required } from '../../settings/schema.ts';
import { type Square, squaresIn } from '../../settings/square.ts';
import { counted } from '../../settings/text.ts';
import { endsRect, type PathQuestion, pathQuestionSchema } from './schema.ts';
import type { PathSession, Route } from './session.ts';
import bundle from './session.ts?worker';
import type { DistancesOptions, PathOptions, PathResult } from './types.ts';

const sessions = sessionType<typeof PathSession>(pathModule, bundle);

/** Gives the squares' coordinates as x, y, x, y, ... */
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

/**
 * The most moves of a route that is listed; a longer one has the verdict `moves`. A test checks this against the
 * module.
 */
export const maxListedMoves = 1_000_000;

/** `show=graph` stops once more squares than this have joined its queue. A test checks this against the module. */
export const maxQueuedSquares = 10_000;

export function pathResult({ verdict, moves, squares }: Route): PathResult {
  if (verdict === 'found') return { outcome: verdict, moves, path: squaresIn(squares) };
  const outcome = verdict === 'moves' || verdict === 'budget' || verdict === 'memory' ? 'limit' : 'unreachable';
  return { outcome, reason: verdict, moves: moves < 0 ? null : moves, path: [] };
}

const aSquare = 'a square, such as b1 or 1,0';

function routeQuestion(options: PathOptions): PathQuestion {
  const question = readOptions(pathQuestionSchema, options);
  required('from', question.from, aSquare);
  required('to', question.to, aSquare);
  return question;
}

/** Throws if a search was stopped by a limit. */
function checkFinished(outcome: string | undefined): void {
  if (outcome === 'budget') throw new LimitError(outcome, 'The search spent its budget before it found an answer.');
  if (outcome === 'memory') throw new LimitError(outcome, 'The device has too little memory for this search.');
}

/** The fewest moves from `from` to `to`; `Infinity` where there is no way. */
export async function distance(options: PathOptions, job?: JobOptions): Promise<number> {
  const { verdict, moves } = await withSession(pathSessions, routeQuestion(options), job, (session) =>
    session.ask('length'),
  );
  checkFinished(verdict);
  return moves < 0 ? Infinity : moves;
}

/** A shortest path. The same settings always give the same one. */
export async function shortestPath(options: PathOptions, job?: JobOptions): Promise<PathResult> {
  return pathResult(await withSession(pathSessions, routeQuestion(options), job, (session) => session.ask('route')));
}

/** The exact number of shortest paths; `0n` where there is none. */
export async function countPaths(options: PathOptions, job?: JobOptions): Promise<bigint> {
  return withSession(pathSessions, routeQuestion(options), job, async (session) => {
    const { verdict } = await session.ask('route');
    checkFinished(verdict);
    if (verdict === 'moves')
      throw new LimitError('moves', `Paths of over ${counted(maxListedMoves, 'move')} are not counted.`);
    const count = await session.ask('count');
    if (count !== null) return count;
    const limit = await session.ask('whyUncounted');
    throw new LimitError(
      limit,
      `Counting these paths would pass the ${limit === 'memory' ? 'device’s memory' : 'budget'}.`,
    );
  });
}

/** The distance to every square of a finite board, at `y * width + x`; -1 where unreachable. */
export async function distances(options: DistancesOptions, job?: JobOptions): Promise<Int32Array> {
  const question = readOptions(pathQuestionSchema, options);
  required('from', question.from, aSquare);
  if (question.board === 'infinite') {
    throw wrongValue('board', 'infinite', 'has too many squares to list. Use a size such as 8 or 12x9, up to 4096');
  }
  const grid = { cells: endsRect(question), shift: 0 };
  const field = await withSession(pathSessions, question, job, (session) => session.ask('field', grid, 2 ** 31 - 1));
  checkFinished(field.limit);
  return field.cells;
}

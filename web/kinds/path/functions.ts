import { type JobOptions, withSession } from '../../engine/calls.ts';
import { LimitError, wrongValue } from '../../settings/errors.ts';
import { readOptions, required } from '../../settings/schema.ts';
import { counted } from '../../settings/text.ts';
import { maxListedMoves, pathResult, pathSessions } from './engine.ts';
import { endsRect, type PathQuestion, pathQuestionSchema } from './schema.ts';
import type { DistancesOptions, PathOptions, PathResult } from './types.ts';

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

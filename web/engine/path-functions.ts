import { endsRect, pathQuestionSchema } from '../kinds/path/schema.ts';
import { LimitError, wrongValue } from '../settings/errors.ts';
import { readOptions, required } from '../settings/schema.ts';
import { converse } from './conversation.ts';
import type { PathRequest } from './host/path-session.ts';
import { pathRequest, pathResult } from './results.ts';
import type { DistancesOptions, JobOptions, PathOptions, PathResult } from './types.ts';

const aSquare = 'a square, such as b1 or 1,0';

function routeRequest(options: PathOptions): PathRequest {
  const question = readOptions(pathQuestionSchema, options);
  required('from', question.from, aSquare);
  required('to', question.to, aSquare);
  return pathRequest(question);
}

const searchSpent = () => new LimitError('budget', 'The search spent its budget before it found an answer.');

/** The fewest moves from `from` to `to`; `Infinity` where there is no way. */
export async function distance(options: PathOptions, job?: JobOptions): Promise<number> {
  const { verdict, moves } = await converse('path', routeRequest(options), job, (engine) => engine.ask('length'));
  if (verdict === 'budget') throw searchSpent();
  return moves < 0 ? Infinity : moves;
}

/** A shortest path. The same settings always give the same one. */
export async function shortestPath(options: PathOptions, job?: JobOptions): Promise<PathResult> {
  return pathResult(await converse('path', routeRequest(options), job, (engine) => engine.ask('route')));
}

/** The exact number of shortest paths; `0n` where there is none. */
export async function countPaths(options: PathOptions, job?: JobOptions): Promise<bigint> {
  return converse('path', routeRequest(options), job, async (engine) => {
    const { verdict } = await engine.ask('route');
    if (verdict === 'budget') throw searchSpent();
    if (verdict === 'moves') throw new LimitError('moves', 'Paths of over 1,000,000 moves are not counted.');
    const count = verdict === 'found' ? await engine.ask('count') : 0n;
    if (count === null) throw new LimitError('budget', 'Counting these paths would pass the budget.');
    return count;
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
  const field = await converse('path', pathRequest(question), job, (engine) => engine.ask('field', grid, 2 ** 31 - 1));
  if (field.spent) throw searchSpent();
  return field.cells;
}

import type { SessionType } from '../engine/client.ts';
import type { Job } from '../engine/protocol.ts';
import { streamFrom } from '../engine/stream.ts';
import type { JobOptions } from '../engine/types.ts';
import { LimitError } from '../settings/errors.ts';
import { faultError } from '../settings/rule.ts';
import { counted } from '../settings/text.ts';
import { type GameQuestion, goalOf } from './schema.ts';
import type { GameProgress, TermChunk } from './status.ts';

export type ListingGames<Question> = SessionType<
  Question,
  { terms(player: number, goal: number, skipped: number): Job<TermChunk, GameProgress> }
>;

export function throwAtLimit({ state, moves }: GameProgress): void {
  if (state !== 'memory' && state !== 'edge') return;
  const limit = state === 'memory' ? 'the memory cap' : 'the coordinate limit';
  throw new LimitError(state, `The game reached ${limit} after ${counted(moves, 'move')}.`);
}

/** The squares of the question's `player`, in chunks of which none is empty. */
export function termsOf<Question extends GameQuestion>(
  games: ListingGames<Question>,
  question: Question,
  job?: JobOptions,
): AsyncGenerator<TermChunk, void> {
  let count = 0;
  let last: GameProgress | undefined;
  return streamFrom(games, question, job, async function* (session) {
    while (!last || last.state === 'running') {
      const chunk = await session.ask('terms', question.player, goalOf(question), count);
      count += chunk.numbers.length;
      last = chunk.progress;
      session.report(last);
      if (chunk.numbers.length) yield chunk;
    }
    if (last.fault) throw faultError(last.fault);
    throwAtLimit(last);
  });
}

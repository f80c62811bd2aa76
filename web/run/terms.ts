// The terms of any run, as a stream.

import { type Call, type JobOptions, streamFrom } from '../engine/calls.ts';
import type { Job } from '../engine/protocol.ts';
import type { Ask, SessionType } from '../engine/session.ts';
import { LimitError } from '../settings/errors.ts';
import { faultError } from '../settings/rule.ts';
import { counted } from '../settings/text.ts';
import type { RunStatus, TermChunk } from './status.ts';

/** A session that keeps terms or traps. */
interface Lister {
  terms(goal: number, skipped: number): Job<TermChunk, RunStatus>;
}

/** What to list, and how to name it in an error. */
export interface Listing<Question, Methods> {
  sessions: SessionType<Question, Methods>;
  question: Question;
  goal: number;
  noun: 'walk' | 'game';
  /** Where the numbers end, if that is the same for every question. */
  edge?: string;
  /** Throws if the engine has refused the question. */
  check?(call: Call<Question, Methods>): Promise<void>;
}

/** Throws if a run stopped before its end or its goal, so that a partial list is not mistaken for a whole one. */
export function throwIfCutShort(
  { state, moves, fault }: RunStatus,
  { noun, edge }: Pick<Listing<never, never>, 'noun' | 'edge'>,
): void {
  if (fault) throw faultError(fault);
  if (state === 'budget') {
    throw new LimitError(state, `One player ran too far ahead to follow, after ${counted(moves, 'move')}.`);
  }
  if (state !== 'memory' && state !== 'edge') return;
  const limit = state === 'memory' ? 'the memory cap' : `the coordinate limit${edge ? `, ${edge},` : ''}`;
  throw new LimitError(state, `The ${noun} reached ${limit} after ${counted(moves, 'move')}.`);
}

/** Gives chunks, of which none is empty. The run goes only as far as they are read. */
export function termsOf<Question, Methods extends Lister>(
  listing: Listing<Question, Methods>,
  job?: JobOptions,
): AsyncGenerator<TermChunk, void> {
  return streamFrom(listing.sessions, listing.question, job, async function* (call) {
    await listing.check?.(call);
    for (let count = 0; ; ) {
      const chunk = await (call.ask as Ask<Lister>)('terms', listing.goal, count);
      count += chunk.numbers.length;
      call.report(chunk.status);
      if (chunk.numbers.length) yield chunk;
      if (chunk.status.state !== 'running') return throwIfCutShort(chunk.status, listing);
    }
  });
}

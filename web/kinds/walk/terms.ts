import { streamFrom } from '../../engine/stream.ts';
import type { JobOptions } from '../../engine/types.ts';
import { LimitError } from '../../settings/errors.ts';
import { counted, formatCount } from '../../settings/text.ts';
import { anyTraps, numberedEdge, startOffBoard, unrecordedWalks } from './engine.ts';
import type { WalkQuestion } from './schema.ts';
import type { WalkStatus } from './session.ts';

/** The numbers that a walk lands on, in chunks. */
export function termsOf(question: WalkQuestion, job?: JobOptions): AsyncGenerator<Float64Array, void> {
  /** As of the last chunk that was given. */
  let given: Pick<WalkStatus, 'state' | 'moves'> | undefined;
  return streamFrom(unrecordedWalks, question, job, async function* (session) {
    if (!(await session.ask('layout'))) throw startOffBoard(question);
    if (!given) {
      given = { state: 'running', moves: 0 };
      yield Float64Array.of(question.start);
    } else if (given.state === 'running') {
      await session.ask('run', given.moves, anyTraps);
    }
    while (given.state === 'running') {
      const { numbers, status } = await session.ask('terms', question.limit);
      given = status;
      session.report(status);
      if (numbers.length) yield numbers;
    }
    const { state, moves } = given;
    if (state === 'memory' || state === 'edge') {
      const limit = state === 'memory' ? 'the memory cap' : `the coordinate limit, ±${formatCount(numberedEdge)},`;
      throw new LimitError(state, `The walk reached ${limit} after ${counted(moves, 'move')}.`);
    }
  });
}

import { AsyncSession } from '../../engine/async-session.ts';
import type { JobOptions } from '../../engine/types.ts';
import { LimitError } from '../../settings/errors.ts';
import { counted, formatCount } from '../../settings/text.ts';
import { numberedEdge, startOffBoard, unrecordedWalks } from './engine.ts';
import type { WalkQuestion } from './schema.ts';

/** The numbers that a walk lands on, in chunks. */
export async function* termsOf(question: WalkQuestion, job?: JobOptions): AsyncGenerator<Float64Array, void> {
  const session = new AsyncSession(unrecordedWalks, question, job ?? undefined);
  try {
    if (!(await session.ask('layout'))) throw startOffBoard(question);
    yield Float64Array.of(question.start);
    for (;;) {
      const { numbers, status } = await session.ask('terms', question.limit);
      session.report(status);
      if (numbers.length) yield numbers;
      const { state, moves } = status;
      if (state === 'memory' || state === 'edge') {
        const limit = state === 'memory' ? 'the memory cap' : `the coordinate limit, ±${formatCount(numberedEdge)},`;
        throw new LimitError(state, `The walk reached ${limit} after ${counted(moves, 'move')}.`);
      }
      if (state !== 'running') return;
    }
  } finally {
    session.close();
  }
}

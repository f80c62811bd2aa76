import { wrongValue } from '../settings/errors.ts';
import { knownOptions } from '../settings/schema.ts';
import { textOf } from '../settings/text.ts';
import { inTurn } from './call-queue.ts';
import { type AnswerOf, type ArgsOf, EngineLost, type Session, type SessionType } from './client.ts';
import type { JobOptions, Progress } from './types.ts';

export function checkedJobOptions(options: JobOptions | undefined): JobOptions {
  const { signal, onProgress } = knownOptions(options ?? {}, ['signal', 'onProgress']) as JobOptions;
  if (signal !== undefined && signal !== null && !signal.throwIfAborted) {
    throw wrongValue('signal', textOf(signal), 'is not an AbortSignal. Use the signal of an AbortController');
  }
  if (onProgress !== undefined && onProgress !== null && typeof onProgress !== 'function') {
    throw wrongValue('onProgress', textOf(onProgress), 'is not a function. Use one that takes { squares, moves }');
  }
  return { signal: signal ?? undefined, onProgress };
}

/** A session with promises for answers, one question at a time. */
export class AsyncSession<Question, Methods> {
  private readonly session: Session<Methods>;
  private failure?: { error: unknown };
  private reject?: (error: unknown) => void;
  private readonly abort = () => this.fail(this.options.signal?.reason);

  constructor(
    type: SessionType<Question, Methods>,
    question: Question,
    private readonly options: JobOptions,
  ) {
    options.signal?.throwIfAborted();
    this.session = type.open(question, (error) => this.fail(error));
    options.signal?.addEventListener('abort', this.abort);
  }

  ask<Name extends keyof Methods & string>(
    method: Name,
    ...args: ArgsOf<Methods[Name]>
  ): Promise<AnswerOf<Methods[Name]>> {
    return new Promise((resolve, reject) => {
      if (this.failure) throw this.failure.error;
      this.reject = reject;
      this.session.ask(method, args, resolve, (progress) => this.report(progress as Progress));
    });
  }

  /** The caller's code runs outside the runner's own task, where a throw would look like a crash. */
  report({ squares, moves }: Progress): void {
    Promise.resolve()
      .then(() => this.failure ?? this.options.onProgress?.(moves === undefined ? { squares } : { squares, moves }))
      .catch((error) => this.fail(error));
  }

  close(): void {
    this.session.close();
    this.options.signal?.removeEventListener('abort', this.abort);
  }

  private fail(error: unknown): void {
    this.failure = { error };
    this.close();
    this.reject?.(error);
  }
}

/** Opens a session for `talk` in its turn, and closes it afterwards. If the engine is lost on the way, it tries once more. */
export async function withSession<Question, Methods, Answer>(
  type: SessionType<Question, Methods>,
  question: Question,
  given: JobOptions | undefined,
  talk: (session: AsyncSession<Question, Methods>) => Promise<Answer>,
): Promise<Answer> {
  const options = checkedJobOptions(given);
  return inTurn(options.signal, async () => {
    for (let isRetry = false; ; isRetry = true) {
      const session = new AsyncSession(type, question, options);
      try {
        return await talk(session);
      } catch (error) {
        if (isRetry || !(error instanceof EngineLost)) throw error;
      } finally {
        session.close();
      }
    }
  });
}

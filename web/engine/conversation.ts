import { wrongValue } from '../settings/errors.ts';
import { knownOptions } from '../settings/schema.ts';
import { textOf } from '../settings/text.ts';
import {
  type AnswerOf,
  type ArgsOf,
  EngineLost,
  type Kind,
  type Methods,
  type RequestOf,
  type Session,
  sharedEngine,
} from './client.ts';
import type { JobOptions, Progress } from './types.ts';

function checkJobOptions(options: JobOptions): void {
  const { signal, onProgress } = knownOptions(options, ['signal', 'onProgress']) as JobOptions;
  if (signal !== undefined && signal !== null && !signal.throwIfAborted) {
    throw wrongValue('signal', textOf(signal), 'is not an AbortSignal. Use the signal of an AbortController');
  }
  if (onProgress !== undefined && onProgress !== null && typeof onProgress !== 'function') {
    throw wrongValue('onProgress', textOf(onProgress), 'is not a function. Use one that takes { squares, moves }');
  }
}

/** A session with promises for answers, one question at a time. */
export class Conversation<K extends Kind> {
  private readonly session: Session<K>;
  private failure?: { error: unknown };
  private reject?: (error: unknown) => void;
  private readonly abort = () => this.fail(this.options.signal?.reason);

  constructor(
    kind: K,
    request: RequestOf<K>,
    private readonly options: JobOptions = {},
  ) {
    checkJobOptions(options);
    options.signal?.throwIfAborted();
    this.session = sharedEngine.open(kind, request, (error) => this.fail(error));
    options.signal?.addEventListener('abort', this.abort);
  }

  ask<Name extends keyof Methods<K> & string>(
    method: Name,
    ...args: ArgsOf<Methods<K>[Name]>
  ): Promise<AnswerOf<Methods<K>[Name]>> {
    return new Promise((resolve, reject) => {
      if (this.failure) throw this.failure.error;
      this.reject = reject;
      this.session.ask(method, args, resolve, (progress) => this.report(progress as Progress));
    });
  }

  /** The caller's code runs outside the host's own task, where a throw would look like a crash. */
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

/** Holds a conversation, and holds it once more if the engine is lost on the way. */
export async function converse<K extends Kind, Answer>(
  kind: K,
  request: RequestOf<K>,
  options: JobOptions | undefined,
  talk: (conversation: Conversation<K>) => Promise<Answer>,
): Promise<Answer> {
  for (let isRetry = false; ; isRetry = true) {
    const conversation = new Conversation(kind, request, options ?? undefined);
    try {
      return await talk(conversation);
    } catch (error) {
      if (isRetry || !(error instanceof EngineLost)) throw error;
    } finally {
      conversation.close();
    }
  }
}

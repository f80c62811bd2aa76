// How the public functions use a session: with promises, a few calls at a time, an abort signal and progress reports.

import limitConcurrency from 'p-limit';
import { wrongValue } from '../settings/errors.ts';
import { knownOptions } from '../settings/schema.ts';
import { textOf } from '../settings/text.ts';
import { backgroundTimer } from './connection.ts';
import type { AnswerOf, ArgsOf, Ask, Asker, AskerType, ProgressOf } from './session.ts';

export interface Progress {
  /** The squares searched or visited so far. */
  squares: number;
  /** The moves made so far, in a walk or a game. */
  moves?: number;
}

export interface JobOptions {
  /** Rejects the job with the signal's reason. */
  signal?: AbortSignal;
  /** This is called about ten times a second while a long job runs. */
  onProgress?: (progress: Progress) => void;
}

function checkedJobOptions(options: JobOptions | undefined): JobOptions {
  const { signal, onProgress } = knownOptions(options ?? {}, ['signal', 'onProgress']) as JobOptions;
  if (signal !== undefined && signal !== null && !signal.throwIfAborted) {
    throw wrongValue('signal', textOf(signal), 'is not an AbortSignal. Use the signal of an AbortController');
  }
  if (onProgress !== undefined && onProgress !== null && typeof onProgress !== 'function') {
    throw wrongValue('onProgress', textOf(onProgress), 'is not a function. Use one that takes { squares, moves }');
  }
  return { signal: signal ?? undefined, onProgress };
}

const watchers = new WeakMap<AbortSignal, Set<() => void>>();

function tellWatchers(this: AbortSignal): void {
  for (const watcher of watchers.get(this) ?? []) watcher();
}

/**
 * Calls `watcher` on abort, until the function that it returns is called. A signal gets one listener however many calls
 * share it, since Node.js warns of more than ten, and adding each of thousands takes ever longer.
 */
function watch(signal: AbortSignal, watcher: () => void): () => void {
  const all = watchers.get(signal) ?? new Set();
  watchers.set(signal, all.add(watcher));
  signal.addEventListener('abort', tellWatchers);
  return () => {
    all.delete(watcher);
    if (!all.size) signal.removeEventListener('abort', tellWatchers);
  };
}

/**
 * Each call holds some memory, so only this many run at once. The limit is high enough that a few long calls do not
 * hold up the rest.
 */
const queue = limitConcurrency(16);

/** One call of a public function, with its session. */
export class Call<Question, Methods> {
  private readonly options: JobOptions;
  private readonly session: Asker<Methods>;
  private failure?: { error: unknown };
  /** These reject the promises that the caller is waiting on. */
  private readonly rejects = new Set<(error: unknown) => void>();

  constructor(type: AskerType<Question, Methods>, question: Question, options: JobOptions | undefined) {
    this.options = checkedJobOptions(options);
    this.session = type.open(question, { onFailure: (error) => this.fail(error) });
  }

  readonly ask: Ask<Methods> = (method, ...args) =>
    this.askWatching(method, args, (progress) => this.report(progress as Progress));

  /** Asks a query whose progress is not the whole call's. */
  askWatching<Name extends keyof Methods & string>(
    method: Name,
    args: ArgsOf<Methods[Name]>,
    onProgress: (progress: ProgressOf<Methods[Name]>) => void,
  ): Promise<AnswerOf<Methods[Name]>> {
    return this.untilFailure((resolve) => this.session.ask(method, args, resolve, onProgress));
  }

  /** Runs `work` once its place in the queue comes. A call that is aborted meanwhile rejects at once. */
  async queued<Value>(work: () => Promise<Value>): Promise<Value> {
    const { signal } = this.options;
    signal?.throwIfAborted();
    const stopWatching = signal && watch(signal, () => this.fail(signal.reason));
    this.session.resume?.();
    try {
      return await this.untilFailure(
        (resolve, reject) => void queue(async () => this.failure ?? work().then(resolve, reject)),
      );
    } finally {
      stopWatching?.();
    }
  }

  /**
   * Reports progress in a microtask. Inside the runner's own call, a throw by the caller's code would look like a
   * crash.
   */
  report({ squares, moves }: Progress): void {
    Promise.resolve()
      .then(() => this.failure ?? this.options.onProgress?.(moves === undefined ? { squares } : { squares, moves }))
      .catch((error) => this.fail(error));
  }

  release(): void {
    this.session.release();
  }

  close(): void {
    this.session.close();
  }

  private untilFailure<Value>(start: (resolve: (value: Value) => void, reject: (error: unknown) => void) => void) {
    return new Promise<Value>((resolve, reject) => {
      if (this.failure) throw this.failure.error;
      this.rejects.add(reject);
      start((value) => {
        this.rejects.delete(reject);
        resolve(value);
      }, reject);
    });
  }

  private fail(error: unknown): void {
    this.failure = { error };
    this.close();
    for (const reject of this.rejects) reject(error);
  }
}

/** Opens a session for `use`, and closes it afterwards. */
export async function withSession<Question, Methods, Answer>(
  type: AskerType<Question, Methods>,
  question: Question,
  options: JobOptions | undefined,
  use: (call: Call<Question, Methods>) => Promise<Answer>,
): Promise<Answer> {
  const call = new Call(type, question, options);
  return call.queued(() => use(call)).finally(() => call.close());
}

/** A stream whose consumer has taken a chunk, and may never ask for the next. */
interface IdleStream {
  /** From this time the stream has been idle for so long that replaying its work would cost little by comparison. */
  staleAt: number;
  release(): void;
}

/** The idle streams, from the one that has been idle longest. */
const idleStreams = new Set<IdleStream>();
const mostIdleStreams = 64;
const leastIdleMs = 1000;

/**
 * Releases a stale stream's session after a second, or sooner if many streams are idle. The returned function cancels
 * the release.
 */
function idle(release: () => void, staleAfterMs: number): () => void {
  const now = performance.now();
  const stream = {
    staleAt: now + staleAfterMs,
    release() {
      stop();
      release();
    },
  };
  const timer = backgroundTimer(stream.release, Math.max(leastIdleMs, staleAfterMs));
  function stop(): void {
    idleStreams.delete(stream);
    clearTimeout(timer);
  }
  for (const other of idleStreams) {
    if (idleStreams.size < mostIdleStreams) break;
    if (other.staleAt < now) other.release();
  }
  idleStreams.add(stream);
  return stop;
}

/**
 * Streams the chunks of `read`, each of which waits its place in the queue. The session is released while the consumer
 * is idle, so each query must say where it goes on from.
 */
export async function* streamFrom<Question, Methods, Chunk>(
  type: AskerType<Question, Methods>,
  question: Question,
  options: JobOptions | undefined,
  read: (call: Call<Question, Methods>) => AsyncGenerator<Chunk, void>,
): AsyncGenerator<Chunk, void> {
  const call = new Call(type, question, options);
  const chunks = read(call);
  let workedMs = 0;
  /** The stream is stale once it has been idle this many times as long as it has worked. */
  let patience = 10;
  let stopIdling: (() => void) | undefined;

  async function nextChunk(): Promise<IteratorResult<Chunk, void>> {
    const startedAt = performance.now();
    const step = await chunks.next();
    workedMs += performance.now() - startedAt;
    return step;
  }

  // A stream that is read again after a release is still in use, so each release makes the next one wait longer.
  function release(): void {
    patience *= 4;
    call.release();
  }

  try {
    for (let step = await call.queued(nextChunk); !step.done; step = await call.queued(nextChunk)) {
      stopIdling = idle(release, patience * workedMs);
      yield step.value;
      stopIdling();
    }
  } finally {
    stopIdling?.();
    call.close();
  }
}

import { AsyncSession, checkedJobOptions } from './async-session.ts';
import { inTurn } from './call-queue.ts';
import type { SessionType } from './client.ts';
import type { JobOptions } from './types.ts';

/** Closes the session of each stream whose reader has a chunk in hand, the longest idle first. */
const idle = new Set<() => void>();
const mostIdle = 64;
const leastPatienceMs = 1000;

/**
 * Streams chunks for a reader who may never ask for the next. An idle stream gives its session up, and `read` is then
 * called again with a new one, on which it must carry on from where it was.
 */
export async function* streamFrom<Question, Methods, Chunk>(
  type: SessionType<Question, Methods>,
  question: Question,
  given: JobOptions | undefined,
  read: (session: AsyncSession<Question, Methods>) => AsyncGenerator<Chunk, void>,
): AsyncGenerator<Chunk, void> {
  const options = checkedJobOptions(given);
  let open: { session: AsyncSession<Question, Methods>; chunks: AsyncGenerator<Chunk, void> } | undefined;
  let timer: ReturnType<typeof setTimeout> | undefined;
  let workedMs = 0;

  function stopIdling(): void {
    idle.delete(close);
    clearTimeout(timer);
  }

  function close(): void {
    stopIdling();
    open?.session.close();
    open = undefined;
  }

  function startIdling(): void {
    if (idle.add(close).size > mostIdle) idle.values().next().value?.();
    // Catching up costs about what the work so far did, so a slow reader loses at most a tenth of their time to it.
    timer = setTimeout(close, Math.max(leastPatienceMs, 10 * workedMs));
    (timer as { unref?(): void }).unref?.();
  }

  async function nextChunk(): Promise<IteratorResult<Chunk, void>> {
    const startedAt = performance.now();
    if (!open) {
      const session = new AsyncSession(type, question, options);
      open = { session, chunks: read(session) };
    }
    stopIdling();
    const step = await open.chunks.next();
    workedMs += performance.now() - startedAt;
    return step;
  }

  try {
    for (
      let step = await inTurn(options.signal, nextChunk);
      !step.done;
      step = await inTurn(options.signal, nextChunk)
    ) {
      startIdling();
      yield step.value;
    }
  } finally {
    close();
  }
}

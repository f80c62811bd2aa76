// The main thread's end of the connection to a runner. Many sessions share one connection.
import type { Backend, Receive } from './backends.ts';
import type { Reply } from './protocol.ts';

/** The runner crashed or was killed while a session was open. The next session starts a new runner. */
export class EngineLost extends Error {}

/** A session's job needed more memory than its worker's share. */
export class Outgrown extends Error {}

export type Cancel = () => void;

/** A session's objects in one runner. They are lost if that runner ends. */
export interface RemoteSession {
  ask(method: string, args: unknown[], onAnswer: (value: never) => void, onProgress?: (value: never) => void): Cancel;
  /** Frees the session's memory. No callback is called after this. */
  close(): void;
}

export interface RemoteListener {
  onFailure(error: Error): void;
  /** Other sessions need the memory that this one holds while it is idle. */
  onCrowded(): void;
}

interface Query extends Partial<Record<'answer' | 'progress', (value: never) => void>> {
  session: number;
}

/** WebAssembly memory never shrinks, so a runner with no session is stopped after this long. */
const idleMs = 1000;

/** Routes messages between sessions and their runner. It starts a runner at first use, and another if that one ends. */
export class Connection {
  private backend?: Backend;
  private readonly sessions = new Map<number, RemoteListener>();
  private readonly queries = new Map<number, Query>();
  private lastId = 0;
  private idle?: ReturnType<typeof setTimeout>;

  constructor(private readonly startBackend: (receive: Receive) => Backend) {}

  /** Opens a session. `opening` is the index of the session's class, and then the arguments of its constructor. */
  open(opening: unknown[], listener: RemoteListener): RemoteSession {
    const session = ++this.lastId;
    clearTimeout(this.idle);
    this.sessions.set(session, listener);
    try {
      this.backend ??= this.start();
    } catch (error) {
      queueMicrotask(() => this.failAll(error as Error));
    }
    this.ask('open', opening, { session });
    return {
      ask: (method, args, answer, progress) => this.ask(method, args, { session, answer, progress }),
      close: () => this.close(session),
    };
  }

  /** Answers what has been asked without yielding, if the runner is on this thread. */
  drain(deadline: number): void {
    this.backend?.drain?.(deadline);
  }

  private ask(method: string, args: unknown[], query: Query): Cancel {
    const id = ++this.lastId;
    this.queries.set(id, query);
    this.backend?.post({ type: 'ask', id, session: query.session, method, args });
    return () => void (this.queries.delete(id) && this.backend?.post({ type: 'cancel', id }));
  }

  private close(session: number): void {
    if (!this.sessions.delete(session)) return;
    for (const [id, query] of this.queries) if (query.session === session) this.queries.delete(id);
    this.backend?.post({ type: 'close', session });
    if (!this.sessions.size) this.idle = backgroundTimer(() => this.stop(), idleMs);
  }

  private start(): Backend {
    // A backend that was stopped may still report that it failed to start.
    const backend: Backend = this.startBackend((reply) => this.backend === backend && this.receive(reply));
    return backend;
  }

  private receive(reply: Reply): void {
    if (reply.type === 'crowded') {
      this.sessions.get(reply.session)?.onCrowded();
    } else if (reply.type === 'outgrown') {
      this.sessions.get(reply.session)?.onFailure(new Outgrown());
    } else if (reply.type === 'crash') {
      this.failAll(new EngineLost(`The engine stopped: ${reply.message}.`));
    } else if (reply.type === 'unavailable') {
      this.failAll(new Error(reply.message));
    } else if (reply.type !== 'pong') {
      const query = this.queries.get(reply.id);
      if (reply.type === 'answer') this.queries.delete(reply.id);
      query?.[reply.type]?.(reply.value as never);
    }
  }

  private stop(): void {
    this.backend?.stop();
    this.backend = undefined;
  }

  private failAll(error: Error): void {
    const failed = [...this.sessions.values()];
    this.sessions.clear();
    this.queries.clear();
    this.stop();
    for (const session of failed) session.onFailure(error);
  }
}

/** A timer that does not keep Node.js alive. */
export function backgroundTimer(callback: () => void, ms: number): ReturnType<typeof setTimeout> {
  const timer = setTimeout(callback, ms);
  (timer as { unref?(): void }).unref?.();
  return timer;
}

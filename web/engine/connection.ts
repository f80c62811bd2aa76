import type { Backend, Receive } from './backends.ts';
import type { Command, Job, Reply } from './protocol.ts';

/** The engine stopped under a session. A new session starts a new one. */
export class EngineLost extends Error {}

type Returned<Method> = Method extends (...args: never[]) => infer Value ? Value : never;
export type ArgsOf<Method> = Method extends (...args: infer Args) => unknown ? Args : never;
export type AnswerOf<Method> = Returned<Method> extends Job<infer Answer, unknown> ? Answer : Returned<Method>;
export type ProgressOf<Method> = Returned<Method> extends Job<unknown, infer Progress> ? Progress : never;

export type Cancel = () => void;

/** Takes callbacks, not promises, so that a figure can be finished synchronously for printing. */
export interface Session<Methods> {
  ask<Name extends keyof Methods & string>(
    method: Name,
    args: ArgsOf<Methods[Name]>,
    onAnswer: (answer: AnswerOf<Methods[Name]>) => void,
    onProgress?: (progress: ProgressOf<Methods[Name]>) => void,
  ): Cancel;
  /** Frees its memory. No callback is called after this. */
  close(): void;
  /** For its owner to set. Called when others need the memory that it holds idle. */
  onCrowded?(): void;
}

type Listener = Partial<Record<'answer' | 'progress', (value: never) => void>>;

interface OpenSession {
  listeners: Map<number, Listener>;
  onFailure(error: Error): void;
  onCrowded(): void;
}

/** WebAssembly memory never shrinks, so an engine that nobody uses is let go. */
const idleMs = 1000;

/** The sessions of one runner. It starts the runner at first use, and another once that one is lost or let go. */
export class Connection {
  private backend?: Backend;
  private readonly sessions = new Map<number, OpenSession>();
  private lastId = 0;
  private idle?: ReturnType<typeof setTimeout>;

  constructor(private readonly startBackend: (receive: Receive) => Backend) {}

  /** `opening` is the index of the session's class, and then the arguments of its constructor. */
  open<Methods>(opening: unknown[], onFailure: (error: Error) => void): Session<Methods> {
    const session = ++this.lastId;
    const listeners = new Map<number, Listener>();
    const post = (command: Command) => this.sessions.has(session) && this.backend?.post(command);
    const ask = (method: string, args: unknown[], answer?: Listener['answer'], progress?: Listener['progress']) => {
      const id = ++this.lastId;
      listeners.set(id, { answer, progress });
      post({ type: 'ask', id, session, method, args });
      return () => void (listeners.delete(id) && post({ type: 'cancel', id }));
    };

    clearTimeout(this.idle);
    this.sessions.set(session, { listeners, onFailure, onCrowded: () => opened.onCrowded?.() });
    try {
      this.backend ??= this.start();
    } catch (error) {
      queueMicrotask(() => this.failAll(error as Error));
    }
    ask('open', opening);
    const opened: Session<Methods> = {
      ask,
      close: () => {
        post({ type: 'close', session });
        if (!this.sessions.delete(session) || this.sessions.size) return;
        this.idle = setTimeout(() => this.stop(), idleMs);
        (this.idle as { unref?(): void }).unref?.();
      },
    };
    return opened;
  }

  /** Answers what has been asked without yielding, if the runner is on this thread. */
  drain(deadline: number): void {
    this.backend?.drain?.(deadline);
  }

  private start(): Backend {
    // A backend that was stopped may still report that it failed to start.
    const backend: Backend = this.startBackend((reply) => this.backend === backend && this.receive(reply));
    return backend;
  }

  private receive(reply: Reply): void {
    if (reply.type === 'pong') return;
    if (reply.type === 'crowded') {
      this.sessions.get(reply.session)?.onCrowded();
      return;
    }
    if (reply.type === 'crash' || reply.type === 'unavailable') {
      this.failAll(
        reply.type === 'unavailable'
          ? new Error(reply.message)
          : new EngineLost(`The engine stopped: ${reply.message}.`),
      );
      return;
    }
    for (const { listeners } of this.sessions.values()) {
      const listener = listeners.get(reply.id);
      if (!listener) continue;
      if (reply.type === 'answer') listeners.delete(reply.id);
      listener[reply.type]?.(reply.value as never);
      return;
    }
  }

  private stop(): void {
    this.backend?.stop();
    this.backend = undefined;
  }

  private failAll(error: Error): void {
    const failed = [...this.sessions.values()];
    this.sessions.clear();
    this.stop();
    for (const session of failed) session.onFailure(error);
  }
}

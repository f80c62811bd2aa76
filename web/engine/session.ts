// A session is the engine's objects for one question. Each method of its class is a query, and a long one is a job.

import { inWorker, onThisThread, type StartBackend } from './backends.ts';
import { type Cancel, Connection, EngineLost, type RemoteListener, type RemoteSession } from './connection.ts';
import type { Bundle, Job, SessionClass, WasmModule } from './protocol.ts';

type Returned<Method> = Method extends (...args: never[]) => infer Value ? Value : never;
export type ArgsOf<Method> = Method extends (...args: infer Args) => unknown ? Args : never;
export type AnswerOf<Method> = Returned<Method> extends Job<infer Answer, unknown> ? Answer : Returned<Method>;
export type ProgressOf<Method> = Returned<Method> extends Job<unknown, infer Progress> ? Progress : never;

/** Asks a session a query, and waits for the answer. */
export type Ask<Methods> = <Name extends keyof Methods & string>(
  method: Name,
  ...args: ArgsOf<Methods[Name]>
) => Promise<AnswerOf<Methods[Name]>>;

export interface SessionListener {
  /** The engine could not start, or was lost twice over the same query. The session is closed. */
  onFailure(error: Error): void;
  /** The engine was lost, and the queries that are not cancelled during this call will be asked of a new one. */
  onLoss?(): void;
  /** Other sessions need memory. If this is absent, the session releases its own. */
  onCrowded?(): void;
}

interface Query {
  method: string;
  args: unknown[];
  onAnswer(answer: never): void;
  onProgress?(progress: never): void;
  cancel?: Cancel;
}

/** The name of the job that changes a session, and so is all that a replay has to repeat. */
const changingJob = 'run';

/** Gives a key that is equal for equal values, so that a query can be recognised. */
export const keyOf = (value: unknown): string =>
  JSON.stringify(value, (_, part) => (typeof part === 'bigint' ? String(part) : part));

const queryKey = ({ method, args }: Query): string => keyOf([method, args]);

/**
 * A session as its owner holds it. It outlives the engine's objects: when those have been released, or lost with their
 * worker, the next query makes them again and first replays the last `run`. The engine is deterministic, so the answers
 * are the same. It takes callbacks, not promises, so that a figure can be finished synchronously for printing.
 */
export class Session<Methods> {
  private remote?: RemoteSession;
  private isClosed = false;
  private readonly unanswered = new Set<Query>();
  /** The arguments of the last `run` that finished. */
  private lastRun?: unknown[];
  /** The `run` that is being replayed, for which all other queries wait. */
  private replay?: Query;
  /** The queries that were under way when the engine was lost, until they are answered. */
  private readonly suspects = new Set<string>();

  constructor(
    private readonly connect: (listener: RemoteListener) => RemoteSession,
    private readonly listener: SessionListener,
  ) {}

  ask<Name extends keyof Methods & string>(
    method: Name,
    args: ArgsOf<Methods[Name]>,
    onAnswer: (answer: AnswerOf<Methods[Name]>) => void,
    onProgress?: (progress: ProgressOf<Methods[Name]>) => void,
  ): Cancel {
    const query: Query = { method, args, onAnswer, onProgress };
    if (this.isClosed) return () => {};
    this.unanswered.add(query);
    if (!this.remote) this.open();
    else if (!this.replay) this.send(query);
    return () => {
      this.unanswered.delete(query);
      query.cancel?.();
    };
  }

  /** Gives the engine's memory back until the next query. It does nothing while a query is under way. */
  release(): void {
    if (!this.unanswered.size) this.dropRemote();
  }

  /** No callback is called after this. */
  close(): void {
    this.isClosed = true;
    this.unanswered.clear();
    this.dropRemote();
  }

  private dropRemote(): void {
    this.remote?.close();
    this.remote = this.replay = undefined;
  }

  private open(): void {
    this.remote = this.connect({
      onFailure: (error) => this.recoverFrom(error),
      onCrowded: () => (this.listener.onCrowded ? this.listener.onCrowded() : this.release()),
    });
    const sendAll = () => {
      this.replay = undefined;
      for (const query of this.unanswered) this.send(query);
    };
    this.replay = this.lastRun && { method: changingJob, args: this.lastRun, onAnswer: sendAll };
    if (this.replay) this.send(this.replay);
    else sendAll();
  }

  private send(query: Query): void {
    const onAnswer = (answer: never) => {
      this.unanswered.delete(query);
      if (this.suspects.size) this.suspects.delete(queryKey(query));
      if (query.method === changingJob) this.lastRun = query.args;
      query.onAnswer(answer);
    };
    query.cancel = this.remote?.ask(query.method, query.args, onAnswer, query.onProgress);
  }

  /**
   * Repeats the pending queries in a new engine. It gives up if one query was under way both times that an engine was
   * lost, since that query may be what crashes it.
   */
  private recoverFrom(error: Error): void {
    const underWay = (this.replay ? [this.replay] : [...this.unanswered]).map(queryKey);
    this.dropRemote();
    if (!(error instanceof EngineLost) || underWay.some((key) => this.suspects.has(key))) {
      this.close();
      this.listener.onFailure(error);
      return;
    }
    for (const key of underWay) this.suspects.add(key);
    this.listener.onLoss?.();
    if (this.unanswered.size && !this.remote) this.open();
  }
}

export interface SessionType<Question, Methods> {
  /** A `blocking` session runs on this thread, where `finishBlockingWork` can hurry it. That is for printing. */
  open(question: Question, listener: SessionListener, blocking?: boolean): Session<Methods>;
}

/** The session classes that use one module, and the connections whose runners hold them all. */
interface ModuleUsers {
  classes: Bundle<SessionClass>[];
  shared?: Connection;
  blocking?: Connection;
}

const usersOf = new Map<WasmModule, ModuleUsers>();
const blockingConnections: Connection[] = [];

/**
 * Starts a runner in a worker, unless this script is itself in a worker or in Node.js, with no page to keep responsive.
 */
const offMainThread: StartBackend = (...args) =>
  (typeof document === 'object' && typeof Worker === 'function' ? inWorker : onThisThread)(...args);

function connectionTo(module: WasmModule, blocking: boolean): Connection {
  const users = usersOf.get(module) as ModuleUsers;
  const connect = (start: StartBackend) => new Connection((receive) => start(module, users.classes, receive));
  if (!blocking) {
    users.shared ??= connect(offMainThread);
    return users.shared;
  }
  if (!users.blocking) {
    users.blocking = connect(onThisThread);
    blockingConnections.push(users.blocking);
  }
  return users.blocking;
}

type QuestionOf<Class extends SessionClass> = ConstructorParameters<Class>[1];
type ExtrasOf<Class extends SessionClass> =
  ConstructorParameters<Class> extends [unknown, unknown, ...infer Extras] ? Extras : [];

/**
 * Declares a type of session. `bundle` is its file, imported with `?worker`, and `Class` is that file's default export.
 * Each session is made as `new Class(module, question, ...extras)`, and all but the module must be plain data.
 */
export function sessionType<Class extends SessionClass>(
  module: WasmModule,
  bundle: Bundle<unknown>,
  ...extras: ExtrasOf<Class>
): SessionType<QuestionOf<Class>, InstanceType<Class>> {
  const known = usersOf.get(module)?.classes ?? [];
  let index = known.indexOf(bundle as Bundle<SessionClass>);
  if (index < 0) {
    // A runner cannot be given a class once it has started, so later sessions get new connections.
    index = known.length;
    usersOf.set(module, { classes: [...known, bundle as Bundle<SessionClass>] });
  }
  return {
    open: (question, listener, blocking = false) =>
      new Session((remote) => connectionTo(module, blocking).open([index, question, ...extras], remote), listener),
  };
}

/** Answers what blocking sessions have been asked, without yielding, until the clock passes `deadline`. */
export function finishBlockingWork(deadline: number): void {
  for (const connection of blockingConnections) connection.drain(deadline);
}

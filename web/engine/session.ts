// A session is the engine's objects for one question. Each method of its class is a query, and a long one is a job.

import { inWorker, onThisThread } from './backends.ts';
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

export interface WorkerSessionType<Question, Methods> extends SessionType<Question, Methods> {
  /** Opens a session on one of the pool's workers. `open` uses worker 0. */
  openOn(worker: number, question: Question, listener: SessionListener): Session<Methods>;
}

/** What answers a question's queries: one session, or a pool of them. */
export interface Asker<Methods> extends Pick<Session<Methods>, 'ask' | 'release' | 'close'> {
  /** Goes on with any queries that `release` has stopped. */
  resume?(): void;
}

export interface PoolType<Question, Methods> {
  open(question: Question, listener: SessionListener): Asker<Methods>;
}

export type AskerType<Question, Methods> = SessionType<Question, Methods> | PoolType<Question, Methods>;

/** The session classes that use one module, and the connections whose runners hold them all. */
interface ModuleUsers {
  classes: Bundle<SessionClass>[];
  workers: Connection[];
  blocking?: Connection;
}

const usersOf = new Map<WasmModule, ModuleUsers>();
const blockingConnections: Connection[] = [];

/** A script that is itself in a worker or in Node.js has no page to keep responsive, and starts no workers. */
const usesWorkers = (): boolean => typeof document === 'object' && typeof Worker === 'function';

const mostWorkers = 8;
/** All of a module's workers but the first have equal shares of this much memory, however many they are. */
const poolBytes = 128e6;

/** How many workers a module may have. */
export const poolSize = (): number => (usesWorkers() ? Math.min(navigator.hardwareConcurrency, mostWorkers) : 1);

function connectionTo(module: WasmModule, worker: number): Connection {
  const { workers, classes } = usersOf.get(module) as ModuleUsers;
  workers[worker] ??= new Connection((receive) => {
    const backend = (usesWorkers() ? inWorker : onThisThread)(module, classes, receive);
    if (worker) backend.post({ type: 'limit', bytes: poolBytes / (poolSize() - 1) });
    return backend;
  });
  return workers[worker];
}

function blockingConnectionTo(module: WasmModule): Connection {
  const users = usersOf.get(module) as ModuleUsers;
  if (!users.blocking) {
    users.blocking = new Connection((receive) => onThisThread(module, users.classes, receive));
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
): WorkerSessionType<QuestionOf<Class>, InstanceType<Class>> {
  const known = usersOf.get(module)?.classes ?? [];
  let index = known.indexOf(bundle as Bundle<SessionClass>);
  if (index < 0) {
    // A runner cannot be given a class once it has started, so later sessions get new connections.
    index = known.length;
    usersOf.set(module, { classes: [...known, bundle as Bundle<SessionClass>], workers: [] });
  }
  const openAt = (connection: () => Connection, question: QuestionOf<Class>, listener: SessionListener) =>
    new Session<InstanceType<Class>>((remote) => connection().open([index, question, ...extras], remote), listener);
  return {
    open: (question, listener, blocking = false) =>
      openAt(() => (blocking ? blockingConnectionTo(module) : connectionTo(module, 0)), question, listener),
    openOn: (worker, question, listener) => openAt(() => connectionTo(module, worker), question, listener),
  };
}

/** Answers what blocking sessions have been asked, without yielding, until the clock passes `deadline`. */
export function finishBlockingWork(deadline: number): void {
  for (const connection of blockingConnections) connection.drain(deadline);
}

import { inWorker, onThisThread, type Place, whenLoaded } from './backends.ts';
import { Connection, type Session } from './connection.ts';
import type { Program, SessionClass, WasmModule } from './protocol.ts';

export { type AnswerOf, type ArgsOf, type Cancel, EngineLost, type ProgressOf, type Session } from './connection.ts';

export interface SessionType<Question, Methods> {
  /** A `blocking` session runs on this thread, where `finishBlockingWork` can hurry it. That is for printing. */
  open(question: Question, onFailure: (error: Error) => void, blocking?: boolean): Session<Methods>;
}

/** The session programs that use one module, and the connections whose runners hold them all. */
interface Users {
  programs: Program<SessionClass>[];
  shared?: Connection;
  blocking?: Connection;
}

const usersOf = new Map<WasmModule, Users>();
const blockingConnections: Connection[] = [];

/** A script that is already in a worker, or in Node.js, has no page to keep responsive. */
const offThePage: Place = (...args) =>
  (typeof document === 'object' && typeof Worker === 'function' ? inWorker : onThisThread)(...args);

function connect(module: WasmModule, { programs }: Users, place: Place): Connection {
  return new Connection((receive) => whenLoaded(module, (code) => place(code, programs, receive), receive));
}

function connectionTo(module: WasmModule, blocking: boolean): Connection {
  const users = usersOf.get(module) as Users;
  if (!blocking) {
    users.shared ??= connect(module, users, offThePage);
    return users.shared;
  }
  if (!users.blocking) {
    users.blocking = connect(module, users, onThisThread);
    blockingConnections.push(users.blocking);
  }
  return users.blocking;
}

type QuestionOf<Class extends SessionClass> = ConstructorParameters<Class>[1];
type ExtrasOf<Class extends SessionClass> =
  ConstructorParameters<Class> extends [unknown, unknown, ...infer Extras] ? Extras : [];

/**
 * Declares a kind of session. `program` is its file, imported with `?worker`, and `Class` is that file's default
 * export. Each session is made as `new Class(module, question, ...extras)`, and all but the module must be plain data.
 */
export function sessionType<Class extends SessionClass>(
  module: WasmModule,
  program: Program<unknown>,
  ...extras: ExtrasOf<Class>
): SessionType<QuestionOf<Class>, InstanceType<Class>> {
  const known = usersOf.get(module)?.programs ?? [];
  let index = known.indexOf(program as Program<SessionClass>);
  if (index < 0) {
    // A runner cannot be given a class once it has started, so later sessions get new connections.
    index = known.length;
    usersOf.set(module, { programs: [...known, program as Program<SessionClass>] });
  }
  return {
    open: (question, onFailure, blocking = false) =>
      connectionTo(module, blocking).open([index, question, ...extras], onFailure),
  };
}

/** Answers what blocking sessions have been asked, without yielding, until the clock passes `deadline`. */
export function finishBlockingWork(deadline: number): void {
  for (const connection of blockingConnections) connection.drain(deadline);
}

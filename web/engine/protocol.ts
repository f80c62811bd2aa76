// The types that a runner and its connection share: their messages, and the code that the runner is started with.

/**
 * A message to the runner. A session's first query is `open`, with the index of its class and its constructor's
 * arguments.
 */
export type Command =
  | { type: 'ask'; id: number; session: number; method: string; args: unknown[] }
  | { type: 'cancel'; id: number }
  | { type: 'close'; session: number }
  /** From now on, a session whose job takes the memory in use past `bytes` is closed. */
  | { type: 'limit'; bytes: number }
  | { type: 'ping' };

/** A message from the runner. After `crash` or `unavailable` it sends no more. */
export type Reply =
  | { type: 'answer' | 'progress'; id: number; value: unknown }
  | { type: 'crash'; message: string }
  /** The module could not be started here, so trying again would not help. */
  | { type: 'unavailable'; message: string }
  /** The heap is crowded, and this session is idle and holds much memory, so it is asked to release that. */
  | { type: 'crowded'; session: number }
  /** The session has been closed, because its job passed the runner's limit. */
  | { type: 'outgrown'; session: number }
  | { type: 'pong'; busy: boolean };

export type Send = (reply: Reply, transfer?: Transferable[]) => void;

/** A job yields after each slice of work. It may yield a function that describes its progress. */
export type Job<Answer, Progress = never> = Generator<(() => Progress) | undefined, Answer, void>;

/**
 * The default export of a session file. Each public method is a query, which returns its answer or a `Job`. Typed
 * arrays in an answer are handed over, so the session must not keep them. `close`, if there is one, frees its memory.
 */
export type SessionClass = new (module: never, question: never, ...extras: never[]) => object;

/** A function that holds a whole bundle and uses nothing outside itself, so that its text can run in a worker. */
export type Bundle<Export> = () => Export;

/** Emscripten's factory. It returns the module up to Emscripten 4.0.11, and a promise of it from then on. */
export type ModuleFactory = (options: {
  wasmBinary: Uint8Array;
  onRuntimeInitialized(this: object): void;
}) => object | PromiseLike<object>;

/** Sessions that name the same object share its workers. */
export interface WasmModule {
  /** The WebAssembly, deflated and in base 64. */
  packed: string;
  glue: Bundle<ModuleFactory>;
}

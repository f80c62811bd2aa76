/// <reference path="../generated.d.ts" />
import type { Bundle, Command, ModuleFactory, Reply, SessionClass, WasmModule } from './protocol.ts';
import type startRunner from './runner.ts';
import type { Runner } from './runner.ts';
import runnerCode from './runner.ts?worker';

/** A thread on which a runner works: a worker, or this one. */
export interface Backend {
  post(command: Command): void;
  stop(): void;
  /** This member is present only if the runner shares this thread. */
  drain?: Runner['drain'];
}

export type Receive = (reply: Reply) => void;
/**
 * Starts a runner for a module and the sessions that use it. The backend replies in a later task, never from inside
 * `post`.
 */
export type StartBackend = (code: WasmModule, sessions: Bundle<SessionClass>[], receive: Receive) => Backend;

const runnerBundle = runnerCode as Bundle<typeof startRunner>;

const adviceOn = (error: string): string =>
  /Content.Security.Policy|CSP|unsafe-eval/i.test(error)
    ? "This page’s Content-Security-Policy blocks WebAssembly: add 'wasm-unsafe-eval' to its script-src."
    : `WebAssembly could not start (${error}). Under a Content-Security-Policy it needs 'wasm-unsafe-eval'.`;

export const onThisThread: StartBackend = (code, sessions, receive) => {
  const parts = { factory: code.glue(), packed: code.packed, sessionClasses: sessions.map((load) => load()) };
  const runner = runnerBundle()(parts, (reply) =>
    receive(reply.type === 'unavailable' ? { ...reply, message: adviceOn(reply.message) } : reply),
  );
  return { post: runner.receive, drain: runner.drain, stop() {} };
};

/** This is the worker's entry point. It is turned into text, so it may use nothing around it. */
function workerMain(start: typeof startRunner, factory: ModuleFactory, ...sessionClasses: SessionClass[]): void {
  self.onmessage = ({ data: packed }) => {
    const runner = start({ factory, packed, sessionClasses }, (reply, transfer) => postMessage(reply, { transfer }));
    self.onmessage = ({ data: command }) => runner.receive(command);
  };
}

function namedFunction(): unknown {
  function named(): unknown {
    return named;
  }
  return [named, named];
}

/**
 * Gives the source of a stand-in for a bundler's helper. A user's bundler that keeps functions' names wraps each
 * function in a call of that helper, which the worker's text would lack. The text of `namedFunction` reveals the
 * helper's name; it mentions its inner function twice, so that no minifier inlines it.
 */
function namingHelper(): string {
  const [, helper] = /([\w$]+)\([\w$]+,\s*["']/.exec(String(namedFunction)) ?? [];
  return helper ? `var ${helper}=value=>value;` : '';
}

const watchEveryMs = 500;
/**
 * A worker is taken for dead after this many unanswered pings. A slice takes milliseconds, but a busy phone can hold a
 * worker up for seconds.
 */
const mostUnansweredPings = 6;

/**
 * Starts a runner in a worker. It falls back on this thread where a page forbids workers, which browsers report in
 * different ways.
 */
export const inWorker: StartBackend = (code, sessions, receive) => {
  let worker: Worker;
  const parts = [runnerBundle, code.glue, ...sessions].map((part) => `(${part})()`);
  const address = URL.createObjectURL(
    new Blob([`${namingHelper()}(${workerMain})(${parts})`], { type: 'text/javascript' }),
  );
  try {
    worker = new Worker(address);
  } catch {
    URL.revokeObjectURL(address);
    return onThisThread(code, sessions, receive);
  }

  /** Until the module has started in the worker, commands are kept for the fallback. */
  let unconfirmed: Command[] | undefined = [];
  let unanswered = 0;
  let watch: ReturnType<typeof setTimeout> | undefined;

  // A worker that the browser kills fires no event, so a worker that has work is pinged at intervals.
  function watchOver(): void {
    watch ??= setTimeout(() => {
      watch = undefined;
      if (++unanswered > mostUnansweredPings) return fail('it does not answer');
      worker.postMessage({ type: 'ping' });
      watchOver();
    }, watchEveryMs);
  }

  function stopWatching(): void {
    clearTimeout(watch);
    watch = undefined;
  }

  const backend: Backend = {
    post(command) {
      unconfirmed?.push(command);
      worker.postMessage(command);
      if (command.type === 'ask') watchOver();
    },
    stop() {
      worker.onmessage = worker.onerror = null;
      worker.terminate();
      stopWatching();
      URL.revokeObjectURL(address);
    },
  };

  function fail(message: string): void {
    backend.stop();
    if (!unconfirmed) {
      receive({ type: 'crash', message });
      return;
    }
    Object.assign(backend, onThisThread(code, sessions, receive));
    for (const command of unconfirmed) backend.post(command);
  }

  worker.onerror = (event) => {
    event.preventDefault();
    fail(event.message);
  };
  worker.onmessage = ({ data }: MessageEvent<Reply>) => {
    if (data.type === 'unavailable') return fail(data.message);
    if (data.type !== 'pong') unconfirmed = undefined;
    unanswered = 0;
    if (data.type === 'pong' && !data.busy) stopWatching();
    receive(data);
  };
  worker.postMessage(code.packed);
  return backend;
};

import type { Command, Job, ModuleFactory, Send, SessionClass } from './protocol.ts';

export interface Runner {
  receive(command: Command): void;
  /** Works without yielding until nothing can be done or the clock passes `deadline`. */
  drain(deadline: number): void;
}

export interface RunnerParts {
  factory: ModuleFactory;
  wasmBinary: Uint8Array;
  sessionClasses: SessionClass[];
}

type OpenSession = { close?(): void } & Record<string, (...args: unknown[]) => unknown>;

interface Task {
  id: number;
  session: number;
  job: Job<unknown, unknown>;
  reportedAt: number;
}

const sliceMs = 4;
const reportEveryMs = 100;

/** Typed arrays in an answer, however deep, are copies that nobody else holds, so they are handed over. */
function buffersIn(value: unknown): ArrayBuffer[] {
  if (ArrayBuffer.isView(value)) return [value.buffer as ArrayBuffer];
  return typeof value === 'object' && value ? Object.values(value).flatMap(buffersIn) : [];
}

/** Even a factory that returns a promise may have finished, and printing cannot wait for the promise to say so. */
function instantiate({ factory, wasmBinary }: RunnerParts): object | PromiseLike<object> {
  let initialised: object | undefined;
  const returned = factory({
    wasmBinary,
    onRuntimeInitialized() {
      initialised = this;
    },
  });
  return initialised ?? returned;
}

/** Timers are throttled in hidden tabs, and an open message port would keep Node.js alive. */
function scheduler(callback: () => void): () => void {
  const { setImmediate } = globalThis as { setImmediate?: (callback: () => void) => void };
  if (setImmediate) return () => setImmediate(callback);
  const { port1, port2 } = new MessageChannel();
  return () => {
    port1.onmessage = () => {
      port1.onmessage = null;
      callback();
    };
    port2.postMessage(0);
  };
}

/**
 * Starts the module at the first question, and runs jobs in turn, a slice each. A new job goes first, so a long one
 * never delays a click. Only a ping is answered from inside `receive`.
 */
export default function startRunner(parts: RunnerParts, send: Send): Runner {
  let state: 'new' | 'starting' | 'running' | 'dead' = 'new';
  let module: object;
  const sessions = new Map<number, OpenSession>();
  let fresh: Task[] = [];
  let started: Task[] = [];
  let scheduled = false;

  const canWork = () => (state === 'new' || state === 'running') && fresh.length + started.length > 0;

  function die(type: 'crash' | 'unavailable', error: unknown): void {
    state = 'dead';
    send({ type, message: String(error) });
  }

  function startModule(): void {
    const ready = (instance: object) => {
      module = instance;
      state = 'running';
      wake();
    };
    state = 'starting';
    try {
      const instance = instantiate(parts);
      if ('then' in instance) instance.then(ready, (error) => die('unavailable', error));
      else ready(instance);
    } catch (error) {
      die('unavailable', error);
    }
  }

  function* answer({ session, method, args }: Command & { type: 'ask' }): Job<unknown, unknown> {
    if (method === 'open') {
      const [index, ...rest] = args as [number, never, ...never[]];
      const Session = parts.sessionClasses[index] as SessionClass;
      sessions.set(session, new Session(module as never, ...rest) as OpenSession);
      return;
    }
    const value = sessions.get(session)?.[method]?.(...args) as Job<unknown, unknown> | undefined;
    return value?.next ? yield* value : value;
  }

  function work(task: Task, until: number): void {
    let step = task.job.next();
    while (!step.done && performance.now() < until) step = task.job.next();
    if (step.done) {
      send({ type: 'answer', id: task.id, value: step.value }, [...new Set(buffersIn(step.value))]);
      return;
    }
    started.push(task);
    if (step.value && until - task.reportedAt > reportEveryMs) {
      task.reportedAt = until;
      send({ type: 'progress', id: task.id, value: step.value() });
    }
  }

  function drain(deadline: number): void {
    if (state === 'new' && canWork()) startModule();
    try {
      while (canWork() && performance.now() < deadline) {
        work((fresh.shift() ?? started.shift()) as Task, performance.now() + sliceMs);
      }
    } catch (error) {
      // The module's memory may now be in any state.
      die('crash', error);
    }
  }

  const schedule = scheduler(() => {
    scheduled = false;
    drain(performance.now() + sliceMs);
    wake();
  });

  function wake(): void {
    if (scheduled || !canWork()) return;
    scheduled = true;
    schedule();
  }

  function drop(isDropped: (task: Task) => boolean): void {
    for (const task of started.filter(isDropped)) task.job.return(undefined);
    fresh = fresh.filter((task) => !isDropped(task));
    started = started.filter((task) => !isDropped(task));
  }

  function receive(command: Command): void {
    if (state === 'dead') return;
    if (command.type === 'ping') {
      send({ type: 'pong', busy: fresh.length + started.length > 0 });
    } else if (command.type === 'ask') {
      fresh.push({ id: command.id, session: command.session, job: answer(command), reportedAt: performance.now() });
      wake();
    } else if (command.type === 'cancel') {
      drop((task) => task.id === command.id);
    } else {
      drop((task) => task.session === command.session);
      sessions.get(command.session)?.close?.();
      sessions.delete(command.session);
    }
  }

  return { receive, drain };
}

import type { Command, Job, ModuleFactory, Send, SessionClass } from './protocol.ts';
import { crowdedBytes, smallBytes, type Turn, Turns } from './turns.ts';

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

/** What every module has, from cpp/wasm/convert.cpp. */
interface Module {
  bytesInUse(): number;
}

interface Task extends Turn {
  id: number;
  job: Job<unknown, unknown>;
  askedAt: number;
  reportedAt: number;
}

const sliceMs = 4;

/** A figure redraws at each report, which takes time from the job. The older a job, the less a moment adds to it. */
const reportGapMs = ({ askedAt, reportedAt }: Task): number => Math.min(100 + (reportedAt - askedAt) / 8, 500);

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
 * Starts the module at the first question, and runs jobs in turn, a slice each. Only a ping is answered from inside
 * `receive`.
 */
export default function startRunner(parts: RunnerParts, send: Send): Runner {
  let state: 'new' | 'starting' | 'running' | 'dead' = 'new';
  let module: Module;
  const sessions = new Map<number, OpenSession>();
  /** The memory that each session has taken. */
  const bytesHeld = new Map<number, number>();
  const turns = new Turns<Task>();
  let scheduled = false;

  const canWork = () => (state === 'new' || state === 'running') && !turns.isEmpty;

  function die(type: 'crash' | 'unavailable', error: unknown): void {
    state = 'dead';
    send({ type, message: String(error) });
  }

  function startModule(): void {
    const ready = (instance: object) => {
      module = instance as Module;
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

  /** Asks the large sessions that have nothing to do to make room for the one that has. */
  function askForRoom(busy: number): void {
    for (const [session, bytes] of bytesHeld) {
      if (session !== busy && bytes > smallBytes && !turns.has(session)) send({ type: 'crowded', session });
    }
  }

  function work(until: number): void {
    const before = module.bytesInUse();
    const task = turns.take(before);
    let step = task.job.next();
    while (!step.done && performance.now() < until) step = task.job.next();
    const grown = module.bytesInUse() - before;
    task.grownBytes += grown;
    bytesHeld.set(task.session, (bytesHeld.get(task.session) ?? 0) + grown);
    if (grown > 0 && before + grown > crowdedBytes) askForRoom(task.session);
    if (step.done) {
      send({ type: 'answer', id: task.id, value: step.value }, [...new Set(buffersIn(step.value))]);
      return;
    }
    turns.putBack(task);
    if (step.value && until - task.reportedAt > reportGapMs(task)) {
      task.reportedAt = until;
      send({ type: 'progress', id: task.id, value: step.value() });
    }
  }

  function drain(deadline: number): void {
    if (state === 'new' && canWork()) startModule();
    try {
      while (canWork() && performance.now() < deadline) work(performance.now() + sliceMs);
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
    for (const task of turns.remove(isDropped)) task.job.return(undefined);
  }

  function receive(command: Command): void {
    if (state === 'dead') return;
    if (command.type === 'ping') {
      send({ type: 'pong', busy: !turns.isEmpty });
    } else if (command.type === 'ask') {
      const { id, session } = command;
      const now = performance.now();
      turns.add({ id, session, job: answer(command), askedAt: now, reportedAt: now, grownBytes: 0 });
      wake();
    } else if (command.type === 'cancel') {
      drop((task) => task.id === command.id);
    } else {
      drop((task) => task.session === command.session);
      sessions.get(command.session)?.close?.();
      sessions.delete(command.session);
      bytesHeld.delete(command.session);
    }
  }

  return { receive, drain };
}

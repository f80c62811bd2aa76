import { inflateSync, strToU8 } from 'fflate/browser';
import type { Command, Job, ModuleFactory, Send, SessionClass } from './protocol.ts';

// The runner is the loop that holds a module and its sessions, usually in a worker, and gives each job its turn.

/** The heap counts as crowded once more bytes than this are in use. Large jobs then run one session at a time. */
export const crowdedBytes = 128e6;
/** A job that has taken no more bytes than this never waits, so a click is answered beside any long job. */
export const smallBytes = 6e6;

/** What the scheduler knows of a job. */
export interface ScheduledJob {
  session: number;
  /** How much the memory in use has grown during its slices. */
  grownBytes: number;
}

/**
 * The scheduler says which job runs next: a new one first, and then each in turn. All jobs share one heap, and a job
 * that found it full would give another answer than it does alone. So while the heap is crowded, large jobs wait for
 * the one that has priority.
 */
export class Scheduler<Task extends ScheduledJob> {
  private fresh: Task[] = [];
  private started: Task[] = [];
  private priority?: number;

  get isEmpty(): boolean {
    return !this.fresh.length && !this.started.length;
  }

  has(session: number): boolean {
    return [this.fresh, this.started].some((tasks) => tasks.some((task) => task.session === session));
  }

  add(task: Task): void {
    this.fresh.push(task);
  }

  putBack(task: Task): void {
    this.started.push(task);
  }

  /** Removes and gives the task that runs next. The scheduler must not be empty. */
  take(bytesInUse: number): Task {
    const fresh = this.fresh.shift();
    if (fresh) return fresh;
    const isLarge = (task: Task) => bytesInUse > crowdedBytes && task.grownBytes > smallBytes;
    const large = this.started.filter(isLarge).map(({ session }) => session);
    // Sessions are numbered as they open, and the newest is the one that the reader is most likely looking at.
    if (!large.includes(this.priority as number)) this.priority = Math.max(...large);
    const index = this.started.findIndex((task) => !isLarge(task) || task.session === this.priority);
    return this.started.splice(index, 1)[0] as Task;
  }

  /** Removes the tasks that match, and gives those of them that had started. */
  remove(isRemoved: (task: Task) => boolean): Task[] {
    const removed = this.started.filter(isRemoved);
    this.fresh = this.fresh.filter((task) => !isRemoved(task));
    this.started = this.started.filter((task) => !isRemoved(task));
    return removed;
  }
}

export interface Runner {
  receive(command: Command): void;
  /** Works without yielding until nothing can be done or the clock passes `deadline`. */
  drain(deadline: number): void;
}

export interface RunnerParts {
  factory: ModuleFactory;
  /** The WebAssembly, deflated and in base 64. */
  packed: string;
  sessionClasses: SessionClass[];
}

type OpenSession = { close?(): void } & Record<string, (...args: unknown[]) => unknown>;

/** The function that every module gets from cpp/wasm/convert.cpp. */
interface Module {
  bytesInUse(): number;
}

interface Task extends ScheduledJob {
  id: number;
  job: Job<unknown, unknown>;
  askedAt: number;
  reportedAt: number;
}

const sliceMs = 4;

/** The time between a job's progress reports. Each costs a figure a redraw, so a long job reports less often. */
const reportGapMs = ({ askedAt, reportedAt }: Task): number => Math.min(100 + (reportedAt - askedAt) / 8, 500);

/**
 * Finds the buffers of an answer's typed arrays. Nothing else holds them, so they can be transferred without a copy.
 */
function buffersIn(value: unknown, found = new Set<ArrayBuffer>()): Set<ArrayBuffer> {
  if (ArrayBuffer.isView(value)) found.add(value.buffer as ArrayBuffer);
  else if (typeof value === 'object' && value) for (const part of Object.values(value)) buffersIn(part, found);
  return found;
}

/**
 * Starts the module. It is returned at once if it is ready, even where the factory gives a promise: printing cannot
 * wait.
 */
function instantiate({ factory, packed }: RunnerParts): object | PromiseLike<object> {
  const isLatin1 = true;
  let initialised: object | undefined;
  const returned = factory({
    wasmBinary: inflateSync(strToU8(atob(packed), isLatin1)),
    onRuntimeInitialized() {
      initialised = this;
    },
  });
  return initialised ?? returned;
}

/**
 * Gives a function that calls `callback` in a new task of the event loop. It uses no timer, which a hidden tab
 * throttles, and listens to its message port only while it waits, since an open port would keep Node.js alive.
 */
function nextTaskCaller(callback: () => void): () => void {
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
 * Starts the module at the first query, and runs jobs in turn, a slice each. Only a ping is answered from inside
 * `receive`.
 */
export default function startRunner(parts: RunnerParts, send: Send): Runner {
  let state: 'new' | 'starting' | 'running' | 'dead' = 'new';
  let module: Module;
  const sessions = new Map<number, OpenSession>();
  /** The memory that each session has taken. */
  const bytesHeld = new Map<number, number>();
  const scheduler = new Scheduler<Task>();
  let scheduled = false;
  let mostBytes = Infinity;

  const canWork = () => (state === 'new' || state === 'running') && !scheduler.isEmpty;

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

  /** Asks each idle session that holds much memory to release it, to make room for the `busy` session. */
  function askForRoom(busy: number): void {
    for (const [session, bytes] of bytesHeld) {
      if (session !== busy && bytes > smallBytes && !scheduler.has(session)) send({ type: 'crowded', session });
    }
  }

  function work(until: number): void {
    const before = module.bytesInUse();
    const task = scheduler.take(before);
    let step = task.job.next();
    while (!step.done && performance.now() < until) step = task.job.next();
    const grown = module.bytesInUse() - before;
    task.grownBytes += grown;
    bytesHeld.set(task.session, (bytesHeld.get(task.session) ?? 0) + grown);
    if (grown > 0 && before + grown > crowdedBytes) askForRoom(task.session);
    if (step.done) {
      send({ type: 'answer', id: task.id, value: step.value }, [...buffersIn(step.value)]);
      return;
    }
    scheduler.putBack(task);
    if (grown > 0 && before + grown > mostBytes) {
      close(task.session);
      send({ type: 'outgrown', session: task.session });
    } else if (step.value && until - task.reportedAt > reportGapMs(task)) {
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

  const schedule = nextTaskCaller(() => {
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
    for (const task of scheduler.remove(isDropped)) task.job.return(undefined);
  }

  function close(session: number): void {
    drop((task) => task.session === session);
    sessions.get(session)?.close?.();
    sessions.delete(session);
    bytesHeld.delete(session);
  }

  function receive(command: Command): void {
    if (state === 'dead') return;
    if (command.type === 'ping') {
      send({ type: 'pong', busy: !scheduler.isEmpty });
    } else if (command.type === 'ask') {
      const { id, session } = command;
      const now = performance.now();
      scheduler.add({ id, session, job: answer(command), askedAt: now, reportedAt: now, grownBytes: 0 });
      wake();
    } else if (command.type === 'cancel') {
      drop((task) => task.id === command.id);
    } else if (command.type === 'limit') {
      mostBytes = command.bytes;
    } else {
      close(command.session);
    }
  }

  return { receive, drain };
}

import createModule, { type MainModule } from '#module';
import type { Command, Job, StartHost } from '../protocol.ts';
import { NumberingSession } from './numbering-session.ts';
import { PathSession } from './path-session.ts';
import { WalkSession } from './walk-session.ts';

const kinds = { path: PathSession, walk: WalkSession, numbering: NumberingSession };
export type SessionKinds = typeof kinds;

type OpenSession = { close?(): void } & Record<string, (...args: unknown[]) => unknown>;

interface Task {
  id: number;
  session: number;
  job: Job<unknown, unknown>;
  reportedAt: number;
}

const sliceMs = 4;
const reportEveryMs = 100;

/** Typed arrays in an answer are copies that nobody else holds, so they are handed over. */
function buffersIn(value: unknown): ArrayBuffer[] {
  const parts = ArrayBuffer.isView(value) ? [value] : Object.values(value ?? {});
  return parts.flatMap((part) => (ArrayBuffer.isView(part) ? [part.buffer as ArrayBuffer] : []));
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

/** Runs jobs in turn, a slice each. A new job goes first, so a long walk never delays a click. */
export const startHost: StartHost = (wasmBinary, send) => {
  const module: MainModule = createModule({ wasmBinary });
  const sessions = new Map<number, OpenSession>();
  let fresh: Task[] = [];
  let started: Task[] = [];
  let scheduled = false;
  let crashed = false;

  function* answer({ session, method, args }: Command & { type: 'ask' }): Job<unknown, unknown> {
    if (method === 'open') {
      sessions.set(session, new kinds[args[0] as keyof SessionKinds](module, args[1] as never) as never);
      return;
    }
    const value = sessions.get(session)?.[method]?.(...args) as Job<unknown, unknown> | undefined;
    return value?.next ? yield* value : value;
  }

  function work(task: Task, until: number): void {
    let step = task.job.next();
    while (!step.done && performance.now() < until) step = task.job.next();
    if (step.done) {
      send({ type: 'answer', id: task.id, value: step.value }, buffersIn(step.value));
      return;
    }
    started.push(task);
    if (step.value && until - task.reportedAt > reportEveryMs) {
      task.reportedAt = until;
      send({ type: 'progress', id: task.id, value: step.value() });
    }
  }

  function drain(deadline: number): void {
    try {
      while (!crashed && fresh.length + started.length && performance.now() < deadline) {
        work((fresh.shift() ?? started.shift()) as Task, performance.now() + sliceMs);
      }
    } catch (error) {
      // The module's memory may now be in any state.
      crashed = true;
      send({ type: 'crash', message: String(error) });
    }
  }

  const schedule = scheduler(() => {
    scheduled = false;
    drain(performance.now() + sliceMs);
    wake();
  });

  function wake(): void {
    if (scheduled || crashed || !(fresh.length + started.length)) return;
    scheduled = true;
    schedule();
  }

  function drop(isDropped: (task: Task) => boolean): void {
    for (const task of started.filter(isDropped)) task.job.return(undefined);
    fresh = fresh.filter((task) => !isDropped(task));
    started = started.filter((task) => !isDropped(task));
  }

  function receive(command: Command): void {
    if (crashed) return;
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
};

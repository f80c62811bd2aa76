/** Each call holds a session, and so some memory. Enough run together that a few long ones hold up no others. */
const mostAtOnce = 16;

interface Waiter {
  /** Absent once it has been aborted. */
  admit?(): void;
  next?: Waiter;
}

let running = 0;
let first: Waiter | undefined;
let last: Waiter | undefined;

/** One listener for each signal, since adding each to a signal that has thousands takes ever longer. */
const waitingOn = new WeakMap<AbortSignal, { rejects: Set<() => void>; onAbort(): void }>();

/** Gives a function that stops watching. */
function watch(signal: AbortSignal, reject: () => void): () => void {
  let watcher = waitingOn.get(signal);
  if (!watcher) {
    const rejects = new Set<() => void>();
    const onAbort = () => {
      for (const one of rejects) one();
    };
    watcher = { rejects, onAbort };
    waitingOn.set(signal, watcher);
    signal.addEventListener('abort', onAbort);
  }
  const { rejects, onAbort } = watcher;
  rejects.add(reject);
  return () => {
    rejects.delete(reject);
    if (rejects.size) return;
    waitingOn.delete(signal);
    signal.removeEventListener('abort', onAbort);
  };
}

function waitForTurn(signal: AbortSignal | undefined): Promise<void> {
  return new Promise((resolve, reject) => {
    const waiter: Waiter = {};
    const stopWatching =
      signal &&
      watch(signal, () => {
        waiter.admit = undefined;
        stopWatching?.();
        reject(signal.reason);
      });
    waiter.admit = () => {
      stopWatching?.();
      resolve();
    };
    if (last) last.next = waiter;
    else first = waiter;
    last = waiter;
  });
}

function passTurnOn(): void {
  while (first) {
    const { admit, next } = first;
    first = next;
    if (!first) last = undefined;
    if (!admit) continue;
    admit();
    return;
  }
  running--;
}

/** Runs the public functions' work in the order of their calls, a few at a time. */
export async function inTurn<Value>(signal: AbortSignal | undefined, work: () => Promise<Value>): Promise<Value> {
  signal?.throwIfAborted();
  if (running < mostAtOnce) running++;
  else await waitForTurn(signal);
  try {
    return await work();
  } finally {
    passTurnOn();
  }
}

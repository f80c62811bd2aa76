/// <reference path="../generated.d.ts" />
import { inflateSync } from 'fflate/browser';
import { hostProgram, packedWasm } from '#engine-assets';
import type { Command, Host, Reply, StartHost } from './protocol.ts';

/** Somewhere to run the host. */
export interface Backend {
  post(command: Command): void;
  stop(): void;
  /** Only where the host shares this thread. */
  drain?: Host['drain'];
}

export type StartBackend = (receive: (reply: Reply) => void) => Backend;

const wasmBinary = (): Uint8Array => inflateSync(Uint8Array.from(atob(packedWasm), (byte) => byte.charCodeAt(0)));

/** Replies come from the host's own tasks, never from inside `post`, just as from a worker. */
export const onThisThread: StartBackend = (receive) => {
  try {
    const host = hostProgram()(wasmBinary(), receive);
    return { post: host.receive, drain: host.drain, stop() {} };
  } catch (error) {
    const message = /Content.Security.Policy|CSP|unsafe-eval/i.test(String(error))
      ? "This page’s Content-Security-Policy blocks WebAssembly: add 'wasm-unsafe-eval' to its script-src."
      : `WebAssembly could not start (${error}). Under a Content-Security-Policy it needs 'wasm-unsafe-eval'.`;
    throw new Error(message);
  }
};

/** The whole of the worker, besides the host. It is turned into text, so it may use nothing around it. */
function workerMain(startHost: StartHost): void {
  self.onmessage = ({ data }) => {
    const host = startHost(data, (reply, transfer) => postMessage(reply, { transfer }));
    self.onmessage = ({ data: command }) => host.receive(command);
    postMessage({ type: 'pong', busy: true });
  };
}

const watchEveryMs = 2000;
const patience = 8;

/** Falls back on this thread where a page forbids workers, which browsers report in different ways. */
export const inWorker: StartBackend = (receive) => {
  let worker: Worker;
  const address = URL.createObjectURL(new Blob([`(${workerMain})((${hostProgram})())`], { type: 'text/javascript' }));
  try {
    worker = new Worker(address);
  } catch {
    URL.revokeObjectURL(address);
    return onThisThread(receive);
  }

  /** Until the worker has started, commands are kept for the fallback. */
  let unconfirmed: Command[] | undefined = [];
  let unanswered = 0;
  let watch: ReturnType<typeof setTimeout> | undefined;

  // A worker that the browser kills says nothing, so one that has work is asked now and then if it is there.
  function watchOver(): void {
    watch ??= setTimeout(() => {
      watch = undefined;
      if (++unanswered > patience) return fail('it does not answer');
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
    try {
      Object.assign(backend, onThisThread(receive));
      for (const command of unconfirmed) backend.post(command);
    } catch (error) {
      receive({ type: 'crash', message: (error as Error).message, final: true });
    }
  }

  worker.onerror = (event) => {
    event.preventDefault();
    fail(event.message);
  };
  worker.onmessage = ({ data }: MessageEvent<Reply>) => {
    unconfirmed = undefined;
    unanswered = 0;
    if (data.type === 'pong' && !data.busy) stopWatching();
    receive(data);
  };
  worker.postMessage(wasmBinary());
  return backend;
};

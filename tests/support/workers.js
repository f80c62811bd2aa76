import { resolveObjectURL } from 'node:buffer';
import { Worker as Thread } from 'node:worker_threads';
import { onTestFinished, vi } from 'vitest';

/** Gives the page a `Worker` that runs its Blob on a thread of Node's, after `prelude`. */
export function stubWorkers(prelude = '') {
  const workers = [];
  const scope = `const { parentPort } = require('node:worker_threads');
    globalThis.self = globalThis;
    globalThis.postMessage = (data, { transfer }) => parentPort.postMessage(data, transfer);
    parentPort.on('message', (data) => self.onmessage({ data }));`;
  class Worker {
    isRunning = true;
    /** The types of the replies that it has sent. */
    heard = new Set();
    constructor(address) {
      workers.push(this);
      onTestFinished(() => this.terminate());
      this.thread = resolveObjectURL(address)
        .text()
        .then((text) =>
          new Thread(`${scope}${prelude};${text}`, { eval: true }).on('message', (data) => {
            this.heard.add(data.type);
            this.onmessage?.({ data });
          }),
        );
    }
    postMessage(data) {
      this.thread.then((thread) => thread.postMessage(data));
    }
    terminate() {
      this.isRunning = false;
      this.thread.then((thread) => thread.terminate());
    }
  }
  vi.stubGlobal('Worker', Worker);
  vi.stubGlobal('document', {});
  return workers;
}

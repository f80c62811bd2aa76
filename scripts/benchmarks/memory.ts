import assert from 'node:assert/strict';
import type { WalkOptions } from '../../web/entries/engine.ts';
import { type Engine, loadEngine, timed } from './measure.ts';
import { count, megabytes, table } from './table.ts';

/** Runs work on a fresh engine. WebAssembly memory never shrinks, so its size at the end is its peak. */
export async function weigh<Value>(work: (engine: Engine) => Promise<Value>) {
  const engine = await loadEngine();
  const { Instance } = WebAssembly;
  let memory: WebAssembly.Memory | undefined;
  WebAssembly.Instance = new Proxy(Instance, {
    construct(_, [module, imports]) {
      const instance = new Instance(module, imports);
      memory = Object.values(instance.exports).find((value) => value instanceof WebAssembly.Memory);
      return instance;
    },
  });
  try {
    const [ms, value] = await timed(() => work(engine));
    assert(memory, 'The engine’s memory was not seen');
    return { ms, value, bytes: memory.buffer.byteLength };
  } finally {
    WebAssembly.Instance = Instance;
  }
}

const walks: Record<string, WalkOptions> = {
  'The classic walk': {},
  Gnu: { piece: 'gnu', limit: 3e8 },
  'Knight, `trap=back`': { trap: 'back', limit: 1e8 },
  'Camel, `trap=back`: keeps to one colour': { piece: 'camel', trap: 'back', limit: 1e8 },
  'A316671: runs along an axis': { preset: 'A316671', limit: 1e7 },
  'The (1,1000) leaper': { piece: '1,1000', limit: 1e8 },
};

export async function memory(): Promise<void> {
  const print = table('Engine memory', 'Work', 'Moves', 'Peak');
  for (const [name, options] of Object.entries(walks)) {
    const { value, bytes } = await weigh((engine) => engine.walk(options));
    assert.notEqual(value.reason, 'memory', name);
    print(name, count(value.moves), megabytes(bytes));
  }
  const { bytes } = await weigh((engine) => engine.distances({ board: 4096, from: 'a1' }));
  print('`distances`, 4096×4096, besides the array returned', '', megabytes(bytes));
}

// An answer is the same alone and in a crowd, and memory does not grow with the crowd.
import { getEventListeners } from 'node:events';
import { describe, expect, test } from 'vitest';
import { distance, walk, walkNumbers } from '../../dist/engine.js';
import { crowdedBytes, Scheduler, smallBytes } from '../../web/engine/runner.ts';
import { range, rejectionOf, runScript, termsOf } from '../support/engine.js';

/** Runs a script that sets `answer`, and gives that with the most megabytes that the engine's memory grew to. */
function measured(script) {
  const watch = `let most = 0, answer;
    const { grow } = WebAssembly.Memory.prototype;
    WebAssembly.Memory.prototype.grow = function (pages) {
      const before = grow.call(this, pages);
      most = Math.max(most, this.buffer.byteLength / 1e6);
      return before;
    };`;
  return JSON.parse(runScript(`${watch}${script}; console.log(JSON.stringify({ answer, megabytes: most }));`));
}

test('5,000 walks at once end as they do in turn', async () => {
  const { answer, megabytes } = measured(`answer = await Promise.all(
    Array.from({ length: 5000 }, async (_, index) => (await engine.walk({ start: index + 1 })).last))`);
  const inTurn = [];
  for (const start of range(1, 5000)) inTurn.push((await walk({ start })).last);
  expect(answer).toEqual(inTurn);
  expect(megabytes).toBeLessThan(20);
});

test('60 large searches at once all find their answer', () => {
  const question = { piece: 'zebra', board: 'infinite', from: '0,0', to: '1000,1000', blocked: '3,2' };
  const { answer, megabytes } = measured(`answer = await Promise.all(
    Array.from({ length: 60 }, () => engine.distance(${JSON.stringify(question)})))`);
  // A zebra gains at most 5 along both axes together, and 3,2 is not the only first move that does.
  expect(answer).toEqual(Array(60).fill(400));
  expect(megabytes).toBeLessThan(300);
});

test('calls that wait their turn are aborted at once, and those behind them still run', async () => {
  const [long, queued] = [new AbortController(), new AbortController()];
  const running = range(0, 40).map(() => rejectionOf(walk({ piece: 'wazir', limit: 1e12 }, { signal: long.signal })));
  const waiting = range(0, 100).map(() => rejectionOf(walk({}, { signal: queued.signal })));
  const behind = distance({ from: 'a1', to: 'h8' });
  // Node.js warns of more than ten listeners.
  expect(getEventListeners(queued.signal, 'abort')).toHaveLength(1);
  queued.abort('not needed');
  expect(new Set(await Promise.all(waiting))).toEqual(new Set(['not needed']));
  long.abort();
  await Promise.all(running);
  expect(await behind).toBe(6);
});

describe('iterators', () => {
  test('that are dropped half read do not pile up', () => {
    const { megabytes } = measured(
      `for (let start = 1; start <= 3000; start++) await engine.walkNumbers({ start }).next()`,
    );
    expect(megabytes).toBeLessThan(40);
  });

  test('carry on exactly where they were after giving up their memory', async () => {
    const options = { trap: 'back', limit: 200_000 };
    const terms = [];
    for await (const chunk of walkNumbers(options)) {
      for (const term of chunk) terms.push(term);
      // So many newer ones that this is the longest idle.
      await Promise.all(range(0, 70).map(() => walkNumbers().next()));
    }
    expect(terms).toEqual(await termsOf(options));
  });
});

test('a device that is short of memory is not said to have spent a budget', () => {
  const script = `
    const reasonOf = (call) => call.then(({ reason }) => reason, ({ reason }) => reason);
    const far = { piece: 'camel', board: 4096, from: 'a1', to: '4095,4095' };
    for (const name of ['distances', 'distance', 'shortestPath', 'countPaths']) {
      console.log(await reasonOf(engine[name](name === 'distances' ? { board: 4096, from: 'a1' } : far)));
    }`;
  expect(runScript(script, ['--wasm-max-mem-pages=400'])).toBe('memory\n'.repeat(4));
});

describe('turns', () => {
  function sessionsInTurn(grownBytes, bytesInUse) {
    const turns = new Scheduler();
    for (const [session, bytes] of grownBytes.entries()) turns.putBack({ session, grownBytes: bytes });
    return range(0, 6).map(() => {
      const task = turns.take(bytesInUse);
      turns.putBack(task);
      return task.session;
    });
  }

  const sizes = [smallBytes + 1, smallBytes, smallBytes + 1];

  test('go round while there is room', () => {
    expect(sessionsInTurn(sizes, crowdedBytes)).toEqual([0, 1, 2, 0, 1, 2]);
  });

  test('go only to small jobs and to the newest large one while the heap is crowded', () => {
    expect(sessionsInTurn(sizes, crowdedBytes + 1)).toEqual([1, 2, 1, 2, 1, 2]);
  });
});

// The runner, with sessions whose jobs end only when a test says so, and a clock that only they move.
import { deflateRawSync } from 'node:zlib';
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import startRunner from '../../web/engine/runner.ts';

let clock;
beforeEach(() => {
  clock = 0;
  vi.useFakeTimers({ toFake: ['setImmediate'] });
  vi.spyOn(performance, 'now').mockImplementation(() => clock);
});
afterEach(() => {
  vi.useRealTimers();
  vi.restoreAllMocks();
});

function start(factory = () => ({ name: 'module', bytesInUse: () => 0 })) {
  const log = [];
  const replies = [];
  class Fake {
    constructor(module, question) {
      Object.assign(this, { module, question });
    }
    echo(value) {
      return value;
    }
    madeWith() {
      return [this.module.name, this.question];
    }
    /** Each slice takes 10 ms, which is more than a turn. */
    *work(name, slices) {
      try {
        for (let slice = 0; slice < slices; slice++) {
          log.push(name);
          clock += 10;
          yield () => slice;
        }
        return name;
      } finally {
        log.push(`${name} freed`);
      }
    }
    explode() {
      throw new Error('boom');
    }
    close() {
      log.push('closed');
    }
  }
  const parts = { factory, packed: deflateRawSync('').toString('base64'), sessionClasses: [Fake] };
  const runner = startRunner(parts, (reply, transfer) => replies.push({ ...reply, transfer }));
  let id = 0;
  const askOf = (session, method, ...args) => {
    runner.receive({ type: 'ask', id: ++id, session, method, args });
    return id;
  };
  askOf(1, 'open', 0, 'question');
  return {
    runner,
    log,
    replies,
    askOf,
    ask: (...call) => askOf(1, ...call),
    runFor: (ms) => runner.drain(clock + ms),
    answerTo: (asked) => replies.find((reply) => reply.type === 'answer' && reply.id === asked),
  };
}

test('a session whose job takes the memory past the limit is closed, and the others go on', () => {
  let bytes = 0;
  const { runner, ask, askOf, log, replies, runFor, answerTo } = start(() => ({ bytesInUse: () => bytes + clock }));
  runner.receive({ type: 'limit', bytes: 25 });
  ask('work', 'large', 9);
  runFor(100);
  expect(log).toEqual(['large', 'large', 'large', 'large freed', 'closed']);
  expect(replies.at(-1)).toMatchObject({ type: 'outgrown', session: 1 });
  bytes = -clock;
  askOf(2, 'open', 0, 'question');
  const small = askOf(2, 'work', 'small', 2);
  runFor(100);
  expect(answerTo(small).value).toBe('small');
});

test('it answers in a task of its own, and then schedules no more', () => {
  const { ask, replies, answerTo } = start();
  const asked = ask('madeWith');
  expect(replies).toEqual([]);
  vi.runAllTimers();
  expect(answerTo(asked).value).toEqual(['module', 'question']);
});

test('jobs take turns, and a new one goes first', () => {
  const { ask, log, runFor } = start();
  ask('work', 'a', Infinity);
  ask('work', 'b', Infinity);
  runFor(40);
  ask('work', 'c', Infinity);
  runFor(40);
  expect(log.join('')).toBe('ababcabc');
});

test('a job that never ends lets other tasks run', () => {
  const { ask, log } = start();
  ask('work', 'a', Infinity);
  vi.runOnlyPendingTimers();
  expect(log).toEqual(['a']);
  expect(vi.getTimerCount()).toBe(1);
});

test('progress comes about ten times a second at first, and twice a second once a job is old', () => {
  const { ask, replies, runFor } = start();
  ask('work', 'a', Infinity);
  runFor(8000);
  // Each is a count of slices, which take 10 ms here.
  const reports = replies.filter(({ type }) => type === 'progress').map(({ value }) => 10 * value);
  const gaps = reports.map((ms, index) => ms - (reports[index - 1] ?? 0));
  expect(gaps).toEqual(gaps.toSorted((a, b) => a - b));
  expect([gaps[0], gaps.at(-1)]).toEqual([100, 510]);
  expect(reports.filter((ms) => ms <= 1000).length).toBeGreaterThan(5);
});

test('a cancelled job is freed and says no more, and the others go on', () => {
  const { runner, ask, log, runFor, answerTo } = start();
  const [cancelled, kept] = [ask('work', 'a', 3), ask('work', 'b', 3)];
  runFor(20);
  runner.receive({ type: 'cancel', id: cancelled });
  runFor(1000);
  expect(log).toEqual(['a', 'b', 'a freed', 'b', 'b', 'b freed']);
  expect([answerTo(cancelled), answerTo(kept).value]).toEqual([undefined, 'b']);
});

test('closing frees a session’s jobs, then the session, and leaves other sessions alone', () => {
  const { runner, ask, askOf, log, runFor } = start();
  ask('work', 'a', Infinity);
  runFor(10);
  ask('work', 'not begun', Infinity);
  askOf(2, 'open', 0);
  askOf(2, 'work', 'b', 1);
  runner.receive({ type: 'close', session: 1 });
  runFor(1000);
  expect(log).toEqual(['a', 'a freed', 'closed', 'b', 'b freed']);
});

test('a ping says whether there is work', () => {
  const { runner, ask, replies, runFor } = start();
  ask('work', 'a', 1);
  runner.receive({ type: 'ping' });
  runFor(1000);
  runner.receive({ type: 'ping' });
  expect(replies.filter(({ type }) => type === 'pong').map(({ busy }) => busy)).toEqual([true, false]);
});

test('after a throw it reports a crash, and nothing else', () => {
  const { runner, ask, replies, runFor } = start();
  ask('explode');
  ask('echo', 1);
  runFor(1000);
  runner.receive({ type: 'ping' });
  vi.runAllTimers();
  expect(replies.slice(1)).toEqual([{ type: 'crash', message: 'Error: boom' }]);
});

test('typed arrays are handed over once each, however deep', () => {
  const { ask, runFor, answerTo } = start();
  const [outer, inner] = [Float32Array.of(1), Int32Array.of(2, 3)];
  const asked = ask('echo', { outer, points: { inner, again: inner.subarray(1) }, none: null, count: 1n });
  runFor(1000);
  expect(answerTo(asked).transfer).toEqual([outer.buffer, inner.buffer]);
});

describe('the module’s factory', () => {
  test('may only return a promise', async () => {
    let resolve;
    const promise = new Promise((settle) => {
      resolve = settle;
    });
    const { ask, runFor, replies, answerTo } = start(() => promise);
    const asked = ask('madeWith');
    runFor(1000);
    vi.runAllTimers();
    expect(replies).toEqual([]);
    resolve({ name: 'late', bytesInUse: () => 0 });
    await Promise.resolve();
    vi.runAllTimers();
    expect(answerTo(asked).value).toEqual(['late', 'question']);
  });

  test('is not waited for if it has already finished', () => {
    const { ask, runFor, answerTo } = start(async (options) => {
      const module = { ...options, name: 'early', bytesInUse: () => 0 };
      module.onRuntimeInitialized();
      return module;
    });
    const asked = ask('madeWith');
    runFor(1000);
    expect(answerTo(asked).value).toEqual(['early', 'question']);
  });

  test.each([
    ['throw', () => new WebAssembly.Module(new Uint8Array())],
    ['reject', async () => new WebAssembly.Module(new Uint8Array())],
  ])('may %s', async (_, factory) => {
    const { runFor, replies } = start(factory);
    runFor(1000);
    await Promise.resolve();
    expect(replies).toEqual([{ type: 'unavailable', message: expect.stringContaining('CompileError') }]);
  });
});

// The page's side of the engine: connections to fake backends, and sessions of made-up kinds.
import { build } from 'esbuild';
import { afterEach, describe, expect, test, vi } from 'vitest';
import walkModule from '#wasm/walk';
import { generatedModules } from '../../scripts/lib/generated-modules.ts';
import { streamFrom, withSession } from '../../web/engine/calls.ts';
import { Connection, EngineLost } from '../../web/engine/connection.ts';
import { finishBlockingWork, Session, sessionType } from '../../web/engine/session.ts';
import { rejectionOf } from '../support/engine.js';
import { toySessions } from '../support/toy-engine.js';
import toyProgram from '../support/toy-session.js?worker';
import { stubWorkers } from '../support/workers.js';

afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

function fakeConnection() {
  const backends = [];
  const connection = new Connection((receive) => {
    const commands = [];
    const reply = (type, value) => receive({ type, id: commands.findLast(({ method }) => method).id, value });
    backends.push({ commands, receive, reply, post: (command) => commands.push(command), stop: vi.fn() });
    return backends.at(-1);
  });
  const open = (question, listener = {}) => new Session((remote) => connection.open([0, question], remote), listener);
  return { backends, open };
}

const locate = (type, number) => withSession(type, { base: 1 }, {}, (session) => session.ask('locate', number));

describe('a connection', () => {
  test.each([
    ['cancelled', (_, cancel) => cancel(), 'cancel'],
    ['closed', (session) => session.close(), 'close'],
  ])('tells the runner of a query that is %s, and drops its late replies', (_, end, command) => {
    const { backends, open } = fakeConnection();
    const heard = vi.fn();
    const session = open();
    const cancel = session.ask('work', [], heard, heard);
    backends[0].reply('progress', 1);
    end(session, cancel);
    backends[0].reply('answer', 2);
    expect(heard.mock.calls).toEqual([[1]]);
    expect(backends[0].commands.at(-1).type).toBe(command);
  });

  test('shares one backend, and lets it go a while after the last session', () => {
    vi.useFakeTimers();
    const { backends, open } = fakeConnection();
    const opened = () => {
      const session = open();
      session.ask('work', []);
      return session;
    };
    opened().close();
    const kept = opened();
    vi.runAllTimers();
    expect(backends.map(({ stop }) => stop.mock.calls.length)).toEqual([0]);
    kept.close();
    vi.runAllTimers();
    opened();
    expect(backends.map(({ stop }) => stop.mock.calls.length)).toEqual([1, 0]);
  });
});

describe('a session', () => {
  const asked = ({ commands }) =>
    commands.filter(({ type }) => type === 'ask').map(({ method, args }) => `${method} ${args}`);
  const crash = (backend) => backend.receive({ type: 'crash', message: 'boom' });

  test.each([
    ['released', (session) => session.release()],
    ['lost', (_, backend) => crash(backend)],
  ])('that was %s replays its last run before the next query', (_, end) => {
    const { backends, open } = fakeConnection();
    const session = open('question');
    for (const goal of [5, 9]) {
      session.ask('run', [goal], () => {});
      backends[0].reply('answer', goal);
    }
    end(session, backends[0]);
    const onAnswer = vi.fn();
    session.ask('draw', [], onAnswer);
    const backend = backends.at(-1);
    expect(asked(backend).slice(-2)).toEqual(['open 0,question', 'run 9']);
    backend.reply('answer', 9);
    backend.reply('answer', 'picture');
    expect(onAnswer.mock.calls).toEqual([['picture']]);
  });

  test('recovers from every loss that it has got over, and from none twice', () => {
    const { backends, open } = fakeConnection();
    const [onFailure, onAnswer] = [vi.fn(), vi.fn()];
    const session = open('question', { onFailure });
    for (const answer of [1, 2, 3]) {
      session.ask('work', [], onAnswer);
      crash(backends.at(-1));
      backends.at(-1).reply('answer', answer);
    }
    expect([onAnswer.mock.calls, onFailure.mock.calls]).toEqual([[[1], [2], [3]], []]);

    session.ask('work', [], onAnswer);
    crash(backends.at(-1));
    // A backend that was stopped is not heard.
    crash(backends[0]);
    expect(onFailure).not.toHaveBeenCalled();
    crash(backends.at(-1));
    expect(onFailure.mock.calls).toEqual([[expect.any(EngineLost)]]);
  });
});

describe('withSession', () => {
  const work = (type, options) => withSession(type, 'question', options, (session) => session.ask('work'));
  const settled = () => new Promise(setImmediate);

  test('asks again if the engine is lost, but only once', async () => {
    for (const isLostAgain of [false, true]) {
      const type = fakeConnection();
      const outcome = work(type).catch((error) => error);
      await settled();
      type.backends[0].receive({ type: 'crash', message: 'boom' });
      await settled();
      if (isLostAgain) type.backends[1].receive({ type: 'crash', message: 'boom' });
      else type.backends[1].reply('answer', 42);
      expect(await outcome).toEqual(isLostAgain ? expect.any(EngineLost) : 42);
      expect(type.backends).toHaveLength(2);
    }
  });

  test('does not ask again where the module cannot start', async () => {
    const type = fakeConnection();
    const answer = work(type);
    await settled();
    type.backends[0].receive({ type: 'unavailable', message: 'forbidden' });
    expect((await rejectionOf(answer)).message).toBe('forbidden');
    expect(type.backends).toHaveLength(1);
  });

  test('passes on the public part of progress, until it is aborted', async () => {
    const type = fakeConnection();
    const controller = new AbortController();
    const onProgress = vi.fn();
    const answer = work(type, { signal: controller.signal, onProgress });
    await settled();
    type.backends[0].reply('progress', { squares: 1 });
    type.backends[0].reply('progress', { squares: 3, moves: 2, state: 'running' });
    await settled();
    type.backends[0].reply('progress', { squares: 4 });
    controller.abort('enough');
    expect(await rejectionOf(answer)).toBe('enough');
    expect(onProgress.mock.calls).toStrictEqual([[{ squares: 1 }], [{ squares: 3, moves: 2 }]]);
    expect(type.backends[0].commands.at(-1).type).toBe('close');
  });

  test('an error thrown by onProgress rejects that job alone', async () => {
    const type = fakeConnection();
    const error = new Error('from the caller');
    const onProgress = () => {
      throw error;
    };
    const failing = work(type, { onProgress });
    await settled();
    type.backends[0].reply('progress', { squares: 1 });
    const other = work(type);
    expect(await rejectionOf(failing)).toBe(error);
    type.backends[0].reply('answer', 42);
    expect(await other).toBe(42);
  });
});

test.each([66, 300])('%d streams that are read in turn do little more than the work of their chunks', async (count) => {
  vi.useFakeTimers({ toFake: ['performance', 'setTimeout', 'clearTimeout'] });
  const chunks = 40;
  let work = 0;
  // Each chunk takes a millisecond, and a session that was released first makes all its earlier chunks again.
  const open = () => {
    let made = 0;
    return {
      ask(_, [index], onAnswer) {
        work += index + 1 - made;
        vi.advanceTimersByTime(index + 1 - made);
        made = index + 1;
        onAnswer(index);
      },
      release() {
        made = 0;
      },
      close() {},
    };
  };
  async function* read(call) {
    for (let index = 0; index < chunks; index++) yield await call.ask('chunk', index);
  }
  const streams = Array.from({ length: count }, () => streamFrom({ open }, 'question', {}, read));
  for (let index = 0; index < chunks; index++) for (const stream of streams) await stream.next();
  for (const stream of streams) await stream.return();
  // Starting afresh for every chunk would take 20 times the work.
  expect(work / (count * chunks)).toBeLessThan(1.5);
});

describe('a new kind of session', () => {
  test('needs only its own two files', async () => {
    expect(await locate(toySessions, 2084)).toEqual([10, 23]);
  });

  test('is answered without yielding if it is blocking', () => {
    const onAnswer = vi.fn();
    const session = toySessions.open({ base: 0 }, { onFailure: expect.unreachable }, true);
    session.ask('locate', [1], onAnswer);
    finishBlockingWork(Infinity);
    session.close();
    expect(onAnswer.mock.calls).toEqual([[[1, 0]]]);
  });

  test('works with a factory that only returns a promise', async () => {
    const { packed, glue } = walkModule;
    const factory = async ({ wasmBinary }) => glue()({ wasmBinary });
    const type = sessionType({ packed, glue: () => factory }, toyProgram);
    expect(await locate(type, 2084)).toEqual([10, 23]);
  });

  test('may be declared after its module has started', async () => {
    const module = { ...walkModule };
    const early = sessionType(module, toyProgram);
    await locate(early, 1);
    const late = sessionType(
      module,
      () =>
        class {
          locate = () => 'late';
        },
    );
    expect([await locate(late, 1), await locate(early, 2)]).toEqual(['late', [1, 0]]);
  });
});

describe('in a bundle on a page', () => {
  async function loadBundle() {
    const contents = `export * from './tests/support/toy-engine.js';
      export * from './web/engine/calls.ts';
      export * from './web/entries/engine.ts';`;
    const options = { bundle: true, minify: true, write: false, globalName: 'bundle', plugins: [generatedModules()] };
    const { outputFiles } = await build({ stdin: { contents, resolveDir: '.' }, ...options });
    const bundle = new Function(`${outputFiles[0].text}; return bundle;`)();
    const toy = () => bundle.withSession(bundle.toySessions, { base: 1 }, {}, (session) => session.ask('locate', 2084));
    return { ...bundle, toy };
  }

  test('each module has one worker, which its kinds share', async () => {
    const { toy, distance, walk } = await loadBundle();
    const workers = stubWorkers();
    const answers = await Promise.all([toy(), distance({ from: 'a1', to: 'h8' }), walk()]);
    expect(answers).toMatchObject([[10, 23], 6, { last: 2084 }]);
    expect(workers.map(({ isRunning }) => isRunning)).toEqual([true, true]);
  });

  test('a worker that cannot start the module gives way to the page’s thread', async () => {
    const { toy } = await loadBundle();
    const workers = stubWorkers('WebAssembly.Module = undefined');
    expect(await toy()).toEqual([10, 23]);
    expect(workers.map(({ isRunning }) => isRunning)).toEqual([false]);
  });

  test('a worker that falls silent is replaced', async () => {
    const { toy } = await loadBundle();
    const workers = stubWorkers();
    vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
    await toy();
    await (await workers[0].thread).terminate();
    const answer = toy();
    while (workers.length < 2) await vi.advanceTimersToNextTimerAsync();
    expect(await answer).toEqual([10, 23]);
  });
});

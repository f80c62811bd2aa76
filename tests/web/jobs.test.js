import { getEventListeners } from 'node:events';
import { describe, expect, test } from 'vitest';
import * as engine from '../../dist/engine.js';
import { expectRefusal, rejectionOf, runScript, termsOf } from '../support/engine.js';

const { countPaths, distance, distances, numberAt, shortestPath, squareOf, walk } = engine;
const endless = { piece: 'gnu', limit: 1e12 };
const corners = { from: 'a1', to: 'h8' };

const everyFunction = {
  distance: (job) => distance(corners, job),
  shortestPath: (job) => shortestPath(corners, job),
  countPaths: (job) => countPaths(corners, job),
  distances: (job) => distances({ from: 'a1' }, job),
  walk: (job) => walk({}, job),
  walkNumbers: (job) => termsOf({}, job),
  numberAt: (job) => numberAt({ square: '1,1' }, job),
  squareOf: (job) => squareOf({ number: 3 }, job),
};

test('the module exports its eight functions and two errors, and nothing else', () => {
  expect(Object.keys(engine).sort()).toEqual([...Object.keys(everyFunction), 'LimitError', 'SettingError'].sort());
});

test('a script prints its answer and ends by itself, with a half-read walk left open', () => {
  const script = `
    await engine.walkNumbers(${JSON.stringify(endless)}).next();
    console.log(String((await engine.walk({})).last));`;
  expect(runScript(script)).toBe('2084\n');
});

describe.each(Object.entries(everyFunction))('%s', (_, run) => {
  test('rejects with the reason of a signal, aborted before or just after the call', async () => {
    expect(await rejectionOf(run({ signal: AbortSignal.abort('early') }))).toBe('early');
    const controller = new AbortController();
    const answer = run({ signal: controller.signal });
    controller.abort('late');
    expect(await rejectionOf(answer)).toBe('late');
  });

  test('leaves no listener on the signal', async () => {
    const { signal } = new AbortController();
    expect(await run({ signal, onProgress: undefined })).toEqual(await run());
    expect(getEventListeners(signal, 'abort')).toEqual([]);
  });

  test('refuses a second argument that it would not obey', async () => {
    await expectRefusal(run({ signal: new AbortController() }), 'signal', 'AbortSignal');
    await expectRefusal(run({ onProgress: true }), 'onProgress', 'function');
    await expectRefusal(run({ onprogress() {} }), 'onprogress', 'signal, onProgress');
    await expectRefusal(run(new AbortController().signal), 'options', 'signal, onProgress');
    await expectRefusal(run(console.log), 'options', 'signal, onProgress');
  });
});

describe('long jobs', () => {
  test.each([
    ['walk', (job) => walk(endless, job)],
    ['walkNumbers', (job) => termsOf(endless, job)],
  ])('%s reports growing progress until it is cancelled, and then no more', async (_, run) => {
    const controller = new AbortController();
    const reports = [];
    const onProgress = (progress) => reports.push(progress) === 3 && controller.abort();
    expect((await rejectionOf(run({ signal: controller.signal, onProgress }))).name).toBe('AbortError');
    expect((await walk({ piece: '1,7' })).squares).toBe(101_250);
    expect(reports).toStrictEqual([0, 1, 2].map((i) => ({ moves: reports[i].moves, squares: reports[i].moves + 1 })));
    expect(reports[1].moves).toBeGreaterThan(reports[0].moves);
    expect(reports[2].moves).toBeGreaterThan(reports[1].moves);
  });

  test('a search reports the squares that it has searched', async () => {
    const controller = new AbortController();
    const question = { board: 'infinite', piece: 'zebra', from: '0,0', to: '1e9,1', blocked: '2,3' };
    const job = { signal: controller.signal, onProgress: (progress) => controller.abort(progress) };
    const progress = await rejectionOf(shortestPath(question, job));
    expect(Object.keys(progress)).toEqual(['squares']);
    expect(progress.squares).toBeGreaterThan(0);
  });

  test('an error thrown by onProgress rejects that job alone', async () => {
    const error = new Error('from the caller');
    const other = walk({ piece: 'wazir', limit: 2e7 });
    const onProgress = () => {
      throw error;
    };
    expect(await rejectionOf(walk(endless, { onProgress }))).toBe(error);
    expect((await other).last).toBe(2e7 + 1);
  });

  test('they share the engine, and let short jobs and timers through', async () => {
    const controller = new AbortController();
    const walks = [];
    const startWalk = () =>
      new Promise((onProgress) => walks.push(rejectionOf(walk(endless, { signal: controller.signal, onProgress }))));
    await Promise.all([startWalk(), startWalk(), startWalk()]);
    expect(await distance(corners)).toBe(6);
    expect((await walk()).last).toBe(2084);
    setTimeout(() => controller.abort('enough'));
    expect(await Promise.all(walks)).toEqual(['enough', 'enough', 'enough']);
  });
});

import { getEventListeners } from 'node:events';
import { describe, expect, test } from 'vitest';
import * as engine from '../../dist/engine.js';
import { allOf, expectRefusal, rejectionOf, runScript, squaresOf, termsOf } from '../support/engine.js';

const { countPaths, distance, distances, game, gameBoard, numberAt, shortestPath, squareOf, walk } = engine;
const endless = { piece: 'gnu', limit: 1e12 };
const corners = { from: 'a1', to: 'h8' };

const everyFunction = {
  distance: (job) => distance(corners, job),
  shortestPath: (job) => shortestPath(corners, job),
  countPaths: (job) => countPaths(corners, job),
  distances: (job) => distances({ from: 'a1' }, job),
  walk: (job) => walk({}, job),
  walkNumbers: (job) => termsOf({}, job),
  walkTraps: (job) => allOf(engine.walkTraps({}, job)),
  walkTable: (job) => allOf(engine.walkTable({ each: '1..3', start: 'k' }, job)),
  game: (job) => game({ rings: 9 }, job),
  gameNumbers: (job) => squaresOf({ rings: 9 }, job),
  gameBoard: (job) => gameBoard({ rings: 9 }, job),
  wave: (job) => engine.wave({ limit: 9 }, job),
  waveChances: (job) => engine.waveChances({ limit: 9 }, job),
  numberAt: (job) => numberAt({ square: '1,1' }, job),
  squareOf: (job) => squareOf({ number: 3 }, job),
};

test('the module exports its functions and two errors, and nothing else', () => {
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

test('walkNumbers reports growing progress with its chunks until it is cancelled, and then no more', async () => {
  const controller = new AbortController();
  const reports = [];
  const onProgress = (progress) => reports.push(progress) === 3 && controller.abort();
  expect((await rejectionOf(termsOf(endless, { signal: controller.signal, onProgress }))).name).toBe('AbortError');
  expect((await walk({ piece: '1,7' })).squares).toBe(101_250);
  expect(reports).toStrictEqual([0, 1, 2].map((i) => ({ moves: reports[i].moves, squares: reports[i].moves + 1 })));
  expect(reports[1].moves).toBeGreaterThan(reports[0].moves);
  expect(reports[2].moves).toBeGreaterThan(reports[1].moves);
});

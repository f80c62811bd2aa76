// The pool: its rules with sessions that answer when a test says so, and tables on real threads.
import { afterEach, describe, expect, test, vi } from 'vitest';
import { walk } from '../../dist/engine.js';
import { Outgrown } from '../../web/engine/connection.ts';
import { Pool } from '../../web/engine/pool.ts';
import { walkTable } from '../../web/kinds/table/rows.ts';
import { allOf, range, rejectionOf } from '../support/engine.js';
import { stubWorkers } from '../support/workers.js';

afterEach(() => vi.unstubAllGlobals());

/** A pool whose queries are numbers, which are also their ranks. */
function fakePool(size) {
  const workers = range(0, size).map(() => ({}));
  const [answers, begun, onFailure] = [[], [], vi.fn()];
  const openOn = (index, listener) => {
    const worker = Object.assign(workers[index], { isOpen: true, fail: listener.onFailure });
    return {
      ask(_, [query], onAnswer) {
        begun.push(query);
        worker.query = query;
        worker.answer = () => {
          worker.query = undefined;
          onAnswer(query);
        };
        return () => Object.assign(worker, { query: undefined });
      },
      close: () => Object.assign(worker, { isOpen: false }),
    };
  };
  const pool = new Pool(size, openOn, { onFailure }, (_, [rank]) => rank);
  const ask = (...queries) => queries.map((query) => pool.ask('work', [query], (answer) => answers.push(answer)));
  return { pool, workers, answers, begun, onFailure, ask, running: () => workers.map(({ query }) => query) };
}

describe('a pool', () => {
  test('opens workers as it needs them, and gives a free one the lowest rank that waits', () => {
    const { ask, workers, running, answers } = fakePool(2);
    ask(1);
    expect(workers[1].isOpen).toBeUndefined();
    ask(2, 9, 3);
    workers[1].answer();
    expect([running(), answers]).toEqual([[1, 3], [2]]);
  });

  test('never begins a query that is cancelled while it waits', async () => {
    const { ask, running, begun } = fakePool(2);
    for (const cancel of ask(1, 2, 3, 4, 5).slice(1, 4)) cancel();
    await null;
    expect([running(), begun]).toEqual([
      [1, 5],
      [1, 2, 5],
    ]);
  });

  test('keeps a query that outgrows its worker for the first, where it goes before any later one', () => {
    const { ask, workers, running } = fakePool(3);
    ask(1, 2, 3, 4);
    workers[0].answer();
    workers[1].fail(new Outgrown());
    expect(running()).toEqual([2, 4, 3]);
    workers[2].fail(new Outgrown());
    expect(running()).toEqual([2, 4, undefined]);
    workers[0].answer();
    expect(running()).toEqual([3, 4, undefined]);
  });

  test('holds nothing once released, and then goes on', () => {
    const { pool, ask, workers, running } = fakePool(2);
    ask(1, 2);
    pool.release();
    expect(workers).toMatchObject(range(0, 2).map(() => ({ isOpen: false, query: undefined })));
    pool.resume();
    expect(running()).toEqual([1, 2]);
  });

  test('stops every worker when one fails', () => {
    const { ask, workers, running, onFailure } = fakePool(2);
    ask(1, 2, 3);
    workers[1].fail(new Error('boom'));
    ask(4);
    expect([running(), onFailure.mock.calls]).toEqual([[undefined, undefined], [[new Error('boom')]]]);
  });
});

describe('a table on 12 cores', () => {
  test('has eight workers, and the rows, errors and progress of one', async () => {
    vi.stubGlobal('navigator', { hardwareConcurrency: 12 });
    const workers = stubWorkers();
    const moves = [];
    const rows = await allOf(walkTable({ each: '1..600', start: 'k' }, { onProgress: (p) => moves.push(p.moves) }));
    expect(workers).toHaveLength(8);
    const alone = await Promise.all(range(1, 600).map(async (k) => ({ k, ...(await walk({ start: k })) })));
    expect(rows).toEqual(alone);
    expect(moves).toEqual(moves.toSorted((a, b) => a - b));
    expect(moves.at(-1)).toBe(alone.reduce((sum, row) => sum + row.moves, 0));

    const before = [];
    async function readWrongTable() {
      for await (const { k } of walkTable({ each: '1..99', start: 'k', board: 6 })) before.push(k);
    }
    expect((await rejectionOf(readWrongTable())).message).toContain('With k = 37,');
    expect(before).toEqual(range(1, 36));

    // A walk in a straight line needs more than a seventh of the pool's memory.
    const straight = { piece: '1,20', choose: 'x', limit: 1_400_000 };
    const large = await allOf(walkTable({ each: '1..2', start: 'k', ...straight }));
    expect(workers.flatMap(({ heard }) => [...heard])).toContain('outgrown');
    expect(large[1]).toEqual({ k: 2, ...(await walk({ start: 2, ...straight })) });
  }, 60_000);
});

// The session that a figure uses, called directly on a module of its own.
import { isDeepStrictEqual } from 'node:util';
import { inflateRawSync } from 'node:zlib';
import { expect, onTestFinished, test } from 'vitest';
import wasm from '#wasm/game';
import { turns } from '../../web/kinds/game/common/turns.ts';
import { gameQuestionSchema, maxRings } from '../../web/kinds/game/plane/schema.ts';
import { PlaneSession } from '../../web/kinds/game/plane/session.ts';
import { readOptions } from '../../web/settings/schema.ts';
import { squaresOf } from '../support/engine.js';

const { glue, packed } = wasm;
const module = await glue()({ wasmBinary: inflateRawSync(Buffer.from(packed, 'base64')) });

function open(options, keeping = 'everything') {
  const session = new PlaneSession(module, readOptions(gameQuestionSchema, options), keeping);
  onTestFinished(() => session.close());
  return session;
}

/** Runs jobs a slice each in turn, and gives their answers. */
function together(...jobs) {
  const steps = jobs.map(() => ({}));
  while (steps.some(({ done }) => !done)) {
    for (const [index, job] of jobs.entries()) if (!steps[index].done) steps[index] = job.next();
  }
  return steps.map(({ value }) => value);
}

/** Answers a query as the runner does, which takes anything with a `next` for a job. */
const asking =
  (session) =>
  (query, ...args) => {
    const answer = session[query](...args);
    return answer?.next ? together(answer)[0] : answer;
  };

const around = (radius) => ({ low: [-radius, -radius], high: [radius, radius] });
const colours = [0x102030, 0xff0000];
const [first, second, nobody] = [
  [16, 32, 48, 255],
  [255, 0, 0, 255],
  [0, 0, 0, 0],
];

test('the settings hold the module’s own limits', () => {
  expect(maxRings.colour).toBe(module.maxColouringRings);
  expect([turns.place.maxPlayers, turns.leap.maxPlayers]).toEqual([module.maxPlacingPlayers, module.maxLeapingPlayers]);
});

// By A392177 and A392178, the first player takes 0, 2, 5, 9 and the second 1, 3, 4, 6.
test('a placing game answers in its base, with players from 1', () => {
  const ask = asking(open({ base: 0 }));
  const status = ask('run', 1);
  expect(status).toMatchObject({ state: 'settled', moves: 8, rings: 1, empty: 2, bounds: around(1) });
  expect(status.players).toEqual([
    { squares: 3, last: 5, trappedAt: null },
    { squares: 4, last: 6, trappedAt: null },
  ]);
  expect(status.milestones.at(-1)).toEqual({ move: 8, bounds: around(2) });
  expect(ask('latestPiece', 7)).toEqual({ square: [2, -1], number: 9, player: 1, move: 7 });
  expect(ask('locateAll', [9, -1])).toEqual([[2, -1], null]);

  const { numbers, owners, moves, keptOff, attacked } = ask('squares', around(1));
  expect([...numbers]).toEqual([6, 7, 8, 5, 0, 1, 4, 3, 2]);
  expect([...owners]).toEqual([2, 0, 0, 1, 1, 2, 2, 2, 1]);
  expect([...moves]).toEqual([8, Infinity, Infinity, 5, 1, 2, 6, 4, 3]);
  expect([keptOff[0][1], keptOff[1][1], attacked[0][1], attacked[1][1]]).toEqual([6, 3, 3, 6]);

  const { taken, keptOffBy } = ask('explain', [0, -1]);
  expect(taken).toBeNull();
  expect(keptOffBy.map((pieces) => pieces.map(({ number }) => number))).toEqual([[4], [2]]);
  expect(ask('explain', [1, 1]).taken).toEqual({ square: [1, 1], number: 2, player: 1, move: 3 });
  expect(ask('explain', [2 ** 32, 0])).toBeNull();

  const pixels = ask('pixels', { cells: around(1), shift: 0 }, 4, 1, colours);
  expect(pixels).toEqual(
    Uint8ClampedArray.from([nobody, second, first, nobody, first, second, nobody, nobody, nobody].flat()),
  );
});

test('a placing game goes on to more rings, and knows its totals for fewer', () => {
  const ask = asking(open({ rings: 3, players: 'king/zebra', fears: '1/1' }));
  const few = ask('run', 20);
  expect(ask('run', 300)).toMatchObject({ state: 'settled', rings: 300 });
  expect(ask('run', 20)).toEqual(few);
});

test('a session gives the terms after any that are skipped', async () => {
  const all = await squaresOf({ rings: 300, player: 2 });
  for (const skipped of [100_000, 5, 150_000, all.length]) {
    const ask = asking(open({ rings: 300, player: 2 }, 'terms'));
    const { numbers, squares, moves, status } = ask('terms', 300, skipped);
    expect([...numbers].join()).toBe(all.slice(skipped, skipped + numbers.length).join());
    if (skipped === all.length) expect(status.state).toBe('settled');
    else expect([[squares[0], squares[1]], moves[0]]).toEqual([ask('locateAll', [all[skipped]])[0], 2 * skipped + 2]);
  }
});

// By A338288 and A338289, the first player goes 1, 10, 3 and the second 1, 12, 9.
test('a leaping game gives its trails, positions and squares', () => {
  const ask = asking(open({ turn: 'leap' }));
  expect(ask('run', 3)).toMatchObject({ state: 'moves', moves: 3, bounds: { low: [0, -1], high: [2, 1] } });
  expect(ask('positions', 3).nextMove).toBeNull();
  const { state, players } = ask('run', Infinity);
  expect([state, ...players.map(({ trappedAt }) => trappedAt)]).toEqual(['trapped', 5878, 3759]);

  expect(ask('positions', 2)).toEqual({
    squares: Int32Array.of(2, -1, 2, 1),
    nextMove: { square: [1, 1], number: 3, player: 1, move: 3 },
  });
  expect(ask('trails', { cells: around(9), shift: 0 }, 2)).toEqual({
    from: Int32Array.of(0, 0, 0, 0),
    to: Int32Array.of(2, -1, 2, 1),
    moves: Float64Array.of(1, 2),
    players: Float64Array.of(1, 2),
    until: 2,
  });
  expect(ask('explain', [2, 1])).toMatchObject({ taken: { number: 12, player: 2, move: 2 }, keptOffBy: [] });
  const column = { cells: { low: [2, -1], high: [2, 1] }, shift: 0 };
  expect([...ask('pixels', column, 2, 0, colours)]).toEqual([second, nobody, first].flat());
});

test.each([
  [{ players: '3*knight' }, 200, 1500],
  [{ players: '2*gnu', turn: 'leap' }, 150_000, 400_000],
])('queries about %o do not disturb each other, or the game going on', (options, early, late) => {
  const queries = (session) => [
    session.pixels({ cells: around(300), shift: 0 }, 140_000, early, colours),
    session.pixels({ cells: around(300), shift: 0 }, 90_000, early, colours),
    session.pixels({ cells: around(40), shift: 3 }, 120_000, early, colours),
    session.squares(around(40)),
  ];
  const [busy, quiet] = [open(options), open(options)];
  together(busy.run(early));
  together(quiet.run(late));
  const [, ...answers] = together(busy.run(late), ...queries(busy));
  expect(
    isDeepStrictEqual(
      answers,
      queries(quiet).flatMap((job) => together(job)),
    ),
  ).toBe(true);
});

// The session that a figure in a solid uses, called directly on a module of its own.
import { inflateRawSync } from 'node:zlib';
import { expect, onTestFinished, test } from 'vitest';
import wasm from '#wasm/space';
import { widestVolume } from '../../web/kinds/game/solid/moment.ts';
import { solids } from '../../web/kinds/game/solid/presets.ts';
import { lastShell, maxLeapPart, maxShells, solidQuestionSchema } from '../../web/kinds/game/solid/schema.ts';
import { SolidSession } from '../../web/kinds/game/solid/session.ts';
import { boxAround } from '../../web/kinds/game/solid/vectors.ts';
import { ownerBits, stampOf } from '../../web/kinds/game/solid/voxels.ts';
import { readOptions } from '../../web/settings/schema.ts';

const { glue, packed } = wasm;
const module = await glue()({ wasmBinary: inflateRawSync(Buffer.from(packed, 'base64')) });

/** Answers queries as the runner does, which takes anything with a `next` for a job. */
function open(options, keeping = 'everything') {
  const session = new SolidSession(module, readOptions(solidQuestionSchema, options), keeping);
  onTestFinished(() => session.close());
  return (query, ...args) => {
    const answer = session[query](...args);
    if (!answer?.next) return answer;
    for (;;) {
      const { done, value } = answer.next();
      if (done) return value;
    }
  };
}

const centre = [0, 0, 0];

test('the settings and the picture hold the module’s own limits', () => {
  expect(module).toMatchObject({
    lastShell,
    maxPlacingShells: maxShells,
    maxLeapPart,
    widestVolume,
    stampOwnerBits: ownerBits,
  });
  expect(solids.map((solid) => module.Solid[solid].value)).toEqual([0, 1, 2, 3, 4]);
});

// From 0, the first knight takes 0, 2, 4, 5 and the second 1, 3, 6, 10.
test('a placing game answers in its base, with players from 1', () => {
  const ask = open({ base: 0, rings: 3 });
  const status = ask('run', 3);
  expect(status).toMatchObject({ state: 'settled', rings: 3, squares: 343, starts: [], ends: [] });
  expect([status.faces.length, status.arrivals.length, ...status.arrivals.slice(0, 2)]).toEqual([18, 4, 1, 2]);
  expect(ask('explain', [1, 1, 1])).toEqual({ cell: [1, 1, 1], number: 3, player: 2, move: 4, keptOffBy: [] });
  expect(ask('explain', [0, 0, 4])).toMatchObject({ cell: [0, 0, 4], number: 728, player: 0, move: Infinity });
  expect(ask('explain', [5000, 0, 0])).toBe(null);

  const row = { low: [0, 0, 1], high: [1, 0, 1] };
  expect([...ask('numbers', row)]).toEqual([1, 2]);
  expect([...ask('stamps', row, 0)]).toEqual([stampOf(0, 2), stampOf(1, 1)]);

  const { numbers, squares, moves } = open({ base: 0, player: 2 }, 'terms')('terms', 3, 1);
  expect([numbers[0], ...squares.slice(0, 3), moves[0]]).toEqual([3, 1, 1, 1, 4]);
});

// The knight goes 1, 29, 12, 6.
test('a leaping game shows its hops and why each is chosen', () => {
  const ask = open({ preset: 'knight-in-cube' });
  const [end] = ask('run', 3).ends;
  expect([...ask('numbers', boxAround(end, 0))]).toEqual([6]);
  expect([...ask('hops', 3, 99)]).toEqual([...end, 1]);

  const reaches = ask('opening', 2);
  expect(reaches.map(({ from, options }) => [from.number, options.length])).toEqual([
    [1, 24],
    [29, 24],
    [12, 24],
  ]);
  expect(reaches[1].options.slice(0, 2)).toMatchObject([
    { cell: centre, number: 1, player: 1, move: 0 },
    { number: 12, player: 1, move: 2 },
  ]);
  expect(ask('reach', centre, 1, 0).options[0]).toMatchObject({ number: 29, player: 0, move: Infinity });
});

test('at its trap, all 24 cells round the knight are visited', () => {
  const ask = open({ preset: 'knight-in-icosahedron' });
  const { state, ends, players } = ask('run', 1e7);
  expect([state, ends, players[0].trappedAt]).toEqual(['trapped', [[10, 21, -24]], 169_061]);
  const { from, options } = ask('reach', ends[0], 1, Infinity);
  expect(from.move).toBe(169_061);
  expect(options.filter(({ move }) => move < from.move)).toHaveLength(24);
});

test('cells that are each in a new shell are listed in many slices', () => {
  const options = { players: 'wazir', turn: 'leap', choose: '-z' };
  const session = new SolidSession(module, readOptions(solidQuestionSchema, options), 'terms');
  onTestFinished(() => session.close());
  const { handle } = session;
  const counts = [];
  handle.aimAt(1e7);
  while (handle.advance()) counts.push(handle.takeTerms().numbers.length);
  expect(handle.status().moves).toBe(lastShell);
  expect(Math.max(...counts.slice(-50))).toBeLessThan(5);
});

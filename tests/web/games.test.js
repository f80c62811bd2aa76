import { createHash } from 'node:crypto';
import { describe, expect, test } from 'vitest';
import { game, gameBoard, gameNumbers, numberAt, walk } from '../../dist/engine.js';
import { namedGames, offsetOf, publishedGames as publishedPresets } from '../../web/kinds/game/plane/presets.ts';
import { expectRefusal, range, rejectionOf, runScript, squaresOf, termsOf } from '../support/engine.js';
import { publishedGames } from '../support/published-games.js';

const sha256 = (data) => createHash('sha256').update(data).digest('hex');

test('every published game is a preset', () => {
  expect(Object.keys(publishedPresets).sort()).toEqual(publishedGames.map(({ id }) => id).sort());
});

test.each(publishedGames)('$id is reproduced', async ({ id, settings, offset, terms, end, bFile }) => {
  const found = await squaresOf({ preset: id, rings: settings.rings });
  expect(found.slice(0, 20).join(' ')).toBe(terms);
  expect((await squaresOf(settings)).join()).toBe(found.join());
  expect(offsetOf(id)).toBe(offset);
  if (end) expect((await game({ preset: id })).players[settings.player - 1]).toEqual(end);
  if (!bFile) return;
  const lines = found.slice(0, bFile[0]).map((term, index) => `${index + offset} ${term}\n`);
  expect(sha256(lines.join(''))).toBe(bFile[1]);
});

// These come from plain programs, and are published nowhere. A checksum is of the owners in rows from the top.
describe('boards', () => {
  test.each([
    [{}, 45935, [478024, 478042], 'e87add683d6bdcd661ebb203b2358f2b96f96c092e2a89b858a001fa00af5841'],
    [
      { players: '3*knight' },
      73651,
      [309573, 308876, 309901],
      '31011986c5b3f0044739f4b457902913a9316e2bc2bff53068eab38e5dbc90d8',
    ],
    [
      { players: '3*knight', fears: 'previous', rings: 250 },
      5232,
      [81924, 81924, 81921],
      '9c67de31d95b6a5f9851cebebcbfb9c1ac60c1060a86f81302ba32f5ddc6bd19',
    ],
    [
      { players: '3,4/2,3/2,3/1,3' },
      76450,
      [232786, 230497, 230537, 231731],
      '3c9623a7e57d97a39baa33d9829a716f3b39b79b27f5bdbc880593de7ff6dc91',
    ],
  ])('%o', async (options, empty, squares, checksum) => {
    const result = await game(options);
    expect(result).toMatchObject({ outcome: 'settled', rings: options.rings ?? 500, empty });
    expect(result.players.map((player) => player.squares)).toEqual(squares);
    const board = await gameBoard(options);
    const side = 2 * result.rings + 1;
    const rows = range(0, side).map((y) => board.subarray(y * side, (y + 1) * side));
    expect(sha256(Buffer.concat(rows.reverse()))).toBe(checksum);
  });

  test('red and black at 4,000 rings', async () => {
    const { empty, players } = await game({ rings: 4000 });
    expect([empty, ...players.map((player) => player.squares)]).toEqual([434449, 31792670, 31788882]);
  });
});

describe('placing', () => {
  test('the centre alone belongs to the first player', async () => {
    expect(await game({ rings: 0, base: 0 })).toStrictEqual({
      outcome: 'settled',
      moves: 1,
      rings: 0,
      empty: 0,
      players: [
        { squares: 1, last: 0 },
        { squares: 0, last: null },
      ],
    });
    expect(await squaresOf({ rings: 0, player: 2 })).toEqual([]);
    expect(await gameBoard({ rings: 0 })).toEqual(Uint8Array.of(1));
  });

  const placingGames = Object.keys(namedGames).filter((name) => !namedGames[name].turn);

  test.each(placingGames)('the three functions agree on %s', async (preset) => {
    const options = { preset, rings: 4 };
    const { players, empty, moves } = await game(options);
    const board = await gameBoard(options);
    const { numbering } = namedGames[preset];
    const numberOf = (i) => numberAt({ numbering, square: [(i % 9) - 4, Math.floor(i / 9) - 4] });
    const numbers = await Promise.all(range(0, 81).map((i) => (board[i] === 255 ? null : numberOf(i))));
    for (const player of range(0, players.length + 1)) {
      const terms = await squaresOf({ ...options, player });
      expect(terms).toEqual(numbers.filter((_, i) => board[i] === player).sort((a, b) => a - b));
      if (player) expect(players[player - 1]).toEqual({ squares: terms.length, last: terms.at(-1) ?? null });
      else expect(empty).toBe(terms.length);
    }
    expect(moves).toBe(Math.max(...players.map(({ squares }, i) => (squares - 1) * players.length + i + 1)));
  });

  test('the settings for leaping have no effect', async () => {
    expect(await game({ rings: 9, opening: 'apart', limit: 3 })).toEqual(await game({ rings: 9 }));
  });

  test('terms come as they are read, however many rings there are', async () => {
    const chunks = gameNumbers({ rings: 50_000 });
    expect([...(await chunks.next()).value.subarray(0, 3)]).toEqual([1, 3, 6]);
    await chunks.return();
  });
});

describe('leaping', () => {
  test.each([
    [{ players: '4*knight' }, 10568],
    [{ players: '1000*knight', opening: 'apart' }, 245681],
  ])('%o ends after %i moves', async (options, moves) => {
    expect(await game({ turn: 'leap', ...options })).toMatchObject({
      outcome: 'trapped',
      moves,
      rings: null,
      empty: null,
    });
  });

  test.each(['knight', 'camel', '500,1000'])('a lone %s is its walk', async (piece) => {
    const { moves, squares, last } = await walk({ piece });
    const options = { turn: 'leap', players: piece };
    expect(await game(options)).toMatchObject({ moves, players: [{ squares, last }] });
    expect(await squaresOf(options)).toEqual(await termsOf({ piece }));
  });

  test('a limit is never shown as an ending, nor an ending as a limit', async () => {
    expect(await game({ turn: 'leap', limit: 5877 })).toMatchObject({ outcome: 'limit', reason: 'moves', moves: 5877 });
    expect(await game({ turn: 'leap', limit: 5878 })).toMatchObject({ outcome: 'trapped', moves: 5878 });
    expect(await squaresOf({ turn: 'leap', limit: 3, base: 0 })).toEqual([0, 9, 2]);
    expect(await squaresOf({ turn: 'leap', limit: 0, opening: 'apart', player: 2 })).toEqual([2]);
  });

  test('the settings for placing have no effect', async () => {
    expect(await game({ turn: 'leap', preset: 'thatch', players: '2*knight', rings: 1 })).toEqual(
      await game({ turn: 'leap' }),
    );
  });
});

describe('refusals', () => {
  test.each([
    [{ players: '17*knight' }, 'players', '16'],
    [{ players: '1e9*knight', turn: 'leap' }, 'players', '1,000'],
    [{ players: 'knight/dragon' }, 'players', 'dragon'],
    [{ players: '0*knight' }, 'players', '0*knight'],
    [{ players: [] }, 'players', 'no player'],
    [{ fears: '2/1/1' }, 'fears', '2 in all'],
    [{ fears: '3/1' }, 'fears', '“3”'],
    [{ fears: 'everyone' }, 'fears', 'others'],
    [{ rings: 50_001 }, 'rings', '50,000'],
    [{ turn: 'jump' }, 'turn', 'leap'],
    [{ opening: 'wide' }, 'opening', 'apart'],
    [{ player: 3 }, 'player', '2'],
    [{ player: 0, turn: 'leap' }, 'player', 'from 1'],
    [{ preset: 'A316667' }, 'preset', 'A392177'],
    [{ preset: 'constructor' }, 'preset', 'red-and-black'],
    [{ move: 3 }, 'move', 'unknown'],
  ])('%o', (options, setting, word) => expectRefusal(game(options), setting, word));

  test('a preset’s player is never swapped for another', async () => {
    await expectRefusal(squaresOf({ preset: 'A392179', turn: 'leap' }), 'player');
    await expectRefusal(squaresOf({ preset: 'A396119', players: '2*knight' }), 'player');
  });

  test('gameBoard takes neither a leaping game nor over 2^28 squares', async () => {
    await expectRefusal(gameBoard({ turn: 'leap' }), 'turn', 'place');
    await expectRefusal(gameBoard({ rings: 8192 }), 'rings', '8,191');
  });
});

describe('long games', () => {
  test.each([
    ['game', (job) => game({ rings: 50_000 }, job)],
    ['a leaping game', (job) => game({ turn: 'leap', players: 'gnu', limit: 1e12 }, job)],
    ['gameBoard', (job) => gameBoard({ rings: 8000, players: '5*knight' }, job)],
    ['gameNumbers', (job) => squaresOf({ rings: 50_000, player: 0 }, job)],
  ])('%s reports progress and can be cancelled', async (_, run) => {
    const controller = new AbortController();
    const onProgress = (progress) => progress.moves > 0 && controller.abort(progress);
    const progress = await rejectionOf(run({ signal: controller.signal, onProgress }));
    expect(progress).toEqual({ squares: expect.any(Number), moves: expect.any(Number) });
  });

  test('where the device has little memory, the outcome is a limit, and what was settled is right', async () => {
    // The king leaves three squares in four, and so runs far ahead of the knight.
    const options = { players: 'king/knight', fears: '1/0', rings: 8000 };
    const script = `
      const options = ${JSON.stringify(options)};
      const result = await engine.game(options);
      const error = await engine.gameBoard(options).catch((error) => error);
      const again = await engine.game({ ...options, rings: result.rings });
      console.log(JSON.stringify([result, again, error instanceof engine.LimitError && error.reason]));`;
    const [{ outcome, reason, ...counts }, again, thrown] = JSON.parse(runScript(script, ['--wasm-max-mem-pages=128']));
    expect([outcome, reason, thrown]).toEqual(['limit', 'memory', 'memory']);
    expect(counts.rings).toBeGreaterThan(100);
    expect(again).toEqual({ outcome: 'settled', ...counts });
  });
});

test.each([
  [{ choose: 'primes' }, 'choose'],
  [{ only: 'n > 9', solid: 'cube' }, 'only'],
  [{ terms: 'x' }, 'terms'],
  [{ turn: 'leap', fears: 'all' }, 'fears'],
  [{ preset: 'stampede', fears: 'others' }, 'fears'],
])('%o is refused, since the game would not use its %s', async (options, name) => {
  for (const call of [game, squaresOf, gameBoard]) await expectRefusal(call(options), name, 'is not used', 'set turn');
});

test('a preset’s unused rule is not refused, nor one that changes nothing', async () => {
  const plain = await game({ solid: 'cube', players: 'knight', rings: 2 });
  expect(await game({ preset: 'A343678', turn: 'place', rings: 2 })).toEqual(plain);
  expect(await game({ rings: 2, choose: 'lowest', terms: 'n', only: null })).toEqual(await game({ rings: 2 }));
});

test('a placing game lists the owner of each square, and its board says where there is none', async () => {
  // These follow from the opening terms of A396294 and A396295.
  const options = { preset: 'A396294', rings: 3 };
  const owners = range(0, 37).map((number) =>
    [0, 3, 5, 13, 14].includes(number) ? 1 : [19, 23].includes(number) ? 2 : 0,
  );
  expect(await squaresOf({ ...options, list: 'owners' })).toEqual(owners);
  expect([...(await gameBoard({ ...options, rings: 1 }))]).toEqual([255, 1, 0, 0, 1, 0, 1, 0, 255]);
});

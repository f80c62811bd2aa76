import { describe, expect, test } from 'vitest';
import { game, gameBoard, gameNumbers, LimitError, numberAt, squareOf } from '../../dist/engine.js';
import { expectRefusal, range, rejectionOf, runScript, squaresOf } from '../support/engine.js';

const knightIn = (solid, options) => ({ solid, turn: 'leap', players: 'knight', ...options });

describe('numbers and cells', () => {
  // From A343640, in The On-Line Encyclopedia of Integer Sequences (OEIS Foundation and its contributors, CC BY-SA 4.0).
  test('the cube’s spiral starts as A343640 does', async () => {
    const cells = await Promise.all(range(0, 6).map((number) => squareOf({ solid: 'cube', base: 0, number })));
    expect(cells.join(' ')).toBe('0,0,0 0,0,1 1,0,1 1,1,1 0,1,1 -1,1,1');
  });

  test.each([
    ['tetrahedron', [1, 10, 34, 74, 130, 202, 290, 394]],
    ['cube', [1, 26, 98, 218, 386, 602, 866, 1178]],
    ['octahedron', [1, 6, 18, 38, 66, 102, 146, 198]],
    ['dodecahedron', [1, 0, 6, 20, 18, 54, 80, 114]],
    ['icosahedron', [1, 0, 6, 20, 54, 54, 80, 126]],
  ])('the shells of the %s hold %j', async (solid, sizes) => {
    let cells = 0;
    for (const [rings, size] of sizes.entries()) {
      cells += size;
      const { players } = await game({ solid, rings, players: 'knight' });
      expect(players).toEqual([{ squares: cells, last: cells }]);
    }
  });

  test.each(['tetrahedron', 'cube', 'octahedron', 'dodecahedron', 'icosahedron'])(
    'they convert both ways far out in the %s',
    async (solid) => {
      const square = [-331, 207, -412];
      const number = await numberAt({ solid, square });
      expect(await squareOf({ solid, number: number - 1, base: 0 })).toEqual(square);
    },
  );

  test('numbers reach to shell 1,000, past 32 bits', async () => {
    const solid = 'cube';
    expect(await numberAt({ solid, square: [0, 0, 1000] })).toBe(2001 ** 3);
    expect(await squareOf({ solid, number: '8,012,006,001' })).toEqual([0, 0, 1000]);
    for (const number of [2001 ** 3 + 1, Number.MAX_SAFE_INTEGER]) {
      await expectRefusal(squareOf({ solid, number }), 'number', 'shell 1,000');
    }
    for (const square of ['0,0,1001', '1,0,1000', '1e15,0,0']) {
      await expectRefusal(numberAt({ solid: 'octahedron', square }), 'square', 'shell 1,000');
    }
  });

  test.each([['-1,1,1'], ['(−1, 1, 1)'], [' -1 1 1 '], ['-1;1;1'], [new Int32Array([-1, 1, 1])]])(
    '%s is cell 6',
    async (square) => expect(await numberAt({ solid: 'cube', square })).toBe(6),
  );

  test.each([
    [numberAt, { square: '1,2' }, 'square', 'x,y,z'],
    [numberAt, { square: '1,2,3,4' }, 'square', 'x,y,z'],
    [numberAt, { square: '1,000, 2' }, 'square', 'x,y,z'],
    [numberAt, { square: 'a1' }, 'square', 'x,y,z'],
    [numberAt, {}, 'square', 'missing'],
    [numberAt, { square: '1,2,3', numbering: 'spiral' }, 'numbering', 'unknown'],
    [squareOf, { number: 0 }, 'number', 'from 1'],
    [squareOf, { number: 1, solid: 'sphere' }, 'solid', 'icosahedron'],
  ])('%o refuses %j', (call, options, ...refusal) => expectRefusal(call({ solid: 'cube', ...options }), ...refusal));
});

describe('the solid option', () => {
  test('unset, it leaves the plane', async () => {
    for (const solid of [null, undefined]) {
      expect(await squareOf({ solid, number: 2 })).toEqual([1, 0]);
      expect(await numberAt({ solid, square: [1, 0] })).toBe(2);
      expect(await gameBoard({ solid, rings: 1 })).toHaveLength(9);
    }
  });

  test('a solid’s preset needs none, and yields to one', async () => {
    expect(await squaresOf({ preset: 'Knight in tetrahedron', limit: 1 })).toEqual([1, 53]);
    expect(await squaresOf({ preset: 'knight-in-tetrahedron', solid: 'cube', limit: 1 })).toEqual([1, 29]);
  });

  test.each([
    ['numberAt', numberAt, 'square'],
    ['squareOf', squareOf, 'number'],
    ['game', game, 'players'],
    ['gameBoard', gameBoard, 'rings'],
    ['gameNumbers', (options) => gameNumbers(options).next(), 'player'],
  ])('%s names it among its options', (_, call, other) =>
    expectRefusal(call({ soild: 'cube' }), 'soild', 'solid', other),
  );
});

// The order of every solid but the cube is this project's own. These values come from a separate, plain program.
describe('the knight', () => {
  test.each([
    ['tetrahedron', '1 53 25 2 17 4 24 6 12 5 13 78 14 79 28 8 15 7 23 9'],
    ['cube', '1 29 12 6 3 8 5 10 7 4 9 13 16 11 14 17 21 2 19 15'],
    ['octahedron', '1 27 13 2 9 5 8 3 11 34 10 6 14 28 15 7 17 4 12 36'],
    ['dodecahedron', '1 29 16 5 8 2 10 6 17 3 12 9 14 4 18 11 22 7 20 15'],
    ['icosahedron', '1 29 16 5 8 2 10 6 17 3 12 9 14 4 18 11 22 7 20 15'],
  ])('in the %s it starts %s', async (solid, terms) => {
    expect((await squaresOf(knightIn(solid, { limit: 19 }))).join(' ')).toBe(terms);
  });

  test.each([
    ['icosahedron', 169_061, 162_136, [10, 21, -24]],
    ['octahedron', 248_369, 202_962, [25, -1, -27]],
    ['tetrahedron', 2_070_480, 1_956_559, [-38, -18, 34]],
  ])('in the %s it is trapped after %i moves', async (solid, moves, last, cell) => {
    const players = [{ squares: moves + 1, last }];
    expect(await game(knightIn(solid))).toEqual({ outcome: 'trapped', moves, rings: null, empty: null, players });
    expect(await squareOf({ solid, number: last })).toEqual(cell);
  });

  test.each([
    ['cube', 99_996],
    ['dodecahedron', 89_360],
  ])('in the %s it is on %i after 100,000 moves', async (solid, last) => {
    const options = knightIn(solid, { limit: 100_000 });
    expect(await game(options)).toMatchObject({ outcome: 'limit', reason: 'moves', players: [{ last }] });
    const terms = await squaresOf(options);
    expect([new Set(terms).size, terms.at(-1)]).toEqual([100_001, last]);
  });

  test('a piece with a cell in reach past the last shell ends at the edge, after its terms', async () => {
    const options = knightIn('octahedron', { players: '16,16,16' });
    const { outcome, reason, players } = await game(options);
    expect([outcome, reason]).toEqual(['limit', 'edge']);
    const terms = [];
    const read = async () => {
      for await (const chunk of gameNumbers(options)) terms.push(...chunk);
    };
    const error = await rejectionOf(read());
    expect([error instanceof LimitError, error.reason]).toEqual([true, 'edge']);
    expect(players).toEqual([{ squares: terms.length, last: terms.at(-1) }]);
  });
});

describe('placing', () => {
  test('two knights share 100 shells of the cube', async () => {
    const { outcome, empty, players } = await game({ solid: 'cube', rings: 100 });
    expect([outcome, ...players.map(({ squares }) => squares)]).toEqual(['settled', 3_702_246, 3_702_245]);
    expect(empty).toBe(201 ** 3 - 3_702_246 - 3_702_245);
  });

  test.each([
    [1, '0 2 4 5 7 11 16 19 28 33'],
    [2, '1 3 6 10 12 18 23 29 36 41'],
  ])('knight %i in the cube takes %s', async (player, terms) => {
    expect((await squaresOf({ solid: 'cube', rings: 2, base: 0, player })).slice(0, 10).join(' ')).toBe(terms);
  });

  test('the board, the lists and the totals agree', async () => {
    const [solid, rings, side] = ['tetrahedron', 4, 9];
    const options = { solid, rings, players: ['1,1,1', 'knight', 'king'], fears: '1+2/3/1' };
    const [board, { empty, players }] = await Promise.all([gameBoard(options), game(options)]);
    const expected = new Uint8Array(side ** 3).fill(255);
    for (const [player, count] of [empty, ...players.map(({ squares }) => squares)].entries()) {
      const numbers = await squaresOf({ ...options, player });
      expect(numbers).toHaveLength(count);
      for (const number of numbers) {
        const [x, y, z] = await squareOf({ solid, number });
        expected[((z + rings) * side + y + rings) * side + x + rings] = player;
      }
    }
    expect(board).toEqual(expected);
  });

  test('a leaping game has no board and no player 0', async () => {
    await expectRefusal(gameBoard(knightIn('cube')), 'turn', 'place');
    await expectRefusal(squaresOf(knightIn('cube', { player: 0 })), 'player');
  });
});

describe('long games', () => {
  test.each([
    ['game', (job) => game({ solid: 'cube', rings: 200 }, job)],
    ['a leaping game', (job) => game(knightIn('cube', { limit: 1e12 }), job)],
    ['gameBoard', (job) => gameBoard({ solid: 'cube', rings: 200 }, job)],
    ['gameNumbers', (job) => squaresOf({ solid: 'cube', rings: 200, player: 0 }, job)],
  ])('%s reports progress and can be cancelled', async (_, run) => {
    const controller = new AbortController();
    const onProgress = (progress) => progress.moves > 0 && controller.abort(progress);
    const progress = await rejectionOf(run({ signal: controller.signal, onProgress }));
    expect(progress).toEqual({ squares: expect.any(Number), moves: expect.any(Number) });
  });

  test('where the device has little memory, the outcome is a limit, and what was settled is right', async () => {
    const script = `
      const options = { solid: 'cube', rings: 200 };
      const result = await engine.game(options);
      const error = await engine.gameBoard(options).catch((error) => error);
      const leaping = await engine.game({ solid: 'cube', turn: 'leap', players: '2*0,15,15', opening: 'apart' });
      console.log(JSON.stringify([result, error.reason, leaping.reason]));`;
    const [{ outcome, reason, ...counts }, ...reasons] = JSON.parse(runScript(script, ['--wasm-max-mem-pages=256']));
    expect([outcome, reason, ...reasons]).toEqual(['limit', 'memory', 'memory', 'memory']);
    expect(counts.rings).toBeGreaterThan(20);
    expect(await game({ solid: 'cube', rings: counts.rings })).toEqual({ outcome: 'settled', ...counts });
  });
});

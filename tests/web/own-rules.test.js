import { createHash } from 'node:crypto';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { game, numberAt, squareOf, walk, walkTraps } from '../../dist/engine.js';
import { candidateNames } from '../../web/settings/formula.ts';
import { allOf, expectRefusal, range, squaresOf, termsOf } from '../support/engine.js';
import { plainPlay, textOf, trees } from '../support/formula-oracle.js';
import { A323714 } from '../support/published-tables.js';
import { boardRule, choices, movesOn, numberings } from '../support/walk-oracle.js';

const trapsOf = (options) => allOf(walkTraps(options));

/** The names that depend on the past come up most. */
const formulas = trees([...candidateNames, 'crowd', 'crowd', 'straight', 'from'], undefined, 2);
const rulesOf = (formula) =>
  fc.record({
    choose: fc.array(formula, { minLength: 1, maxLength: 3 }),
    only: fc.option(formula, { nil: undefined, freq: 2 }),
  });
/** Rules of `crowd` alone have a fast path. */
const rules = fc.oneof({ arbitrary: rulesOf(formulas), weight: 3 }, rulesOf(trees(['crowd'], undefined, 2)));
const optionsOf = ({ choose, only }) => ({
  choose: choose.map((tree) => textOf(tree)).join(';'),
  only: only === undefined ? null : textOf(only),
});
const leaps = fc.constantFrom(
  [[1, 2]],
  [
    [0, 1],
    [1, 1],
  ],
  [[2, 3]],
  [[0, 2]],
  [
    [1, 2],
    [1, 3],
  ],
  [[40, 80]],
);
const onPlane = (piece, numbering) => movesOn(numbering, piece).map((move) => [...move, 0]);
async function expectFault(promise, move) {
  await expect(promise).rejects.toThrow(` on move ${move}, `);
}

test('random rules walk as the plain oracle does, with the same traps', async () => {
  const questions = fc.record({
    piece: leaps,
    numbering: fc.constantFrom(...Object.keys(numberings)),
    trap: fc.constantFrom('stop', 'back'),
    board: fc.constantFrom('infinite', 'infinite', 9),
    base: fc.nat(1),
    blocked: fc.array(fc.integer({ min: 1, max: 60 }), { maxLength: 8 }),
    limit: fc.nat(120),
  });
  const agrees = async (rule, question, isFar) => {
    const { piece, numbering, trap, board, base, blocked, limit } = question;
    const isOnBoard = boardRule(numbering, board);
    const shown = ([x, y]) => numberings[numbering](x, y) - 1 + base;
    const open = (square, isStoodOn) =>
      isStoodOn || (isOnBoard(...square) && !blocked.includes(shown(square))) ? shown(square) : undefined;
    // The engine has a shortcut for the inside of a tile, and the first square is on a corner of one.
    const start = isFar && board === 'infinite' ? [120, 12, 0] : [0, 0, 0];
    const plain = plainPlay({
      ...rule,
      pieces: [onPlane(piece, numbering)],
      starts: [start],
      numberAt: open,
      limit,
      stepsBack: trap === 'back',
    });
    const options = { ...question, ...optionsOf(rule), start: shown(start) };
    if (plain.faultyMove) return expectFault(walk(options), plain.faultyMove);
    expect(await termsOf(options)).toEqual(plain.tracks[0].map(shown));
    expect(await trapsOf(options)).toEqual(
      plain.traps.map(({ move, square }) => ({ move, number: shown(square), square: square.slice(0, 2) })),
    );
  };
  await fc.assert(fc.asyncProperty(rules, questions, fc.boolean(), agrees), { numRuns: 200 });
});

describe('leaping players', () => {
  async function expectPlay(options, plain, shown) {
    if (plain.faultyMove) return expectFault(game(options), plain.faultyMove);
    for (const [index, track] of plain.tracks.entries()) {
      expect(await squaresOf({ ...options, player: index + 1 })).toEqual(track.map(shown));
    }
  }

  test('follow random rules on the plane as the plain oracle does', async () => {
    const shown = ([x, y]) => numberings.spiral(x, y);
    const agrees = (rule, players, limit) => {
      const plain = plainPlay({
        ...rule,
        pieces: players.map(onPlane),
        starts: players.map(() => [0, 0, 0]),
        numberAt: shown,
        limit,
      });
      return expectPlay({ ...optionsOf(rule), turn: 'leap', players, limit }, plain, shown);
    };
    await fc.assert(fc.asyncProperty(rules, fc.array(leaps, { minLength: 1, maxLength: 3 }), fc.nat(100), agrees), {
      numRuns: 60,
    });
  });

  test.each(['cube', 'tetrahedron'])('follow random rules in the %s as the plain oracle does', async (solid) => {
    // Each of two players makes three leaps of one step. The numbering has tests of its own.
    const cells = range(0, 7 ** 3).map((index) =>
      [index % 7, Math.floor(index / 7) % 7, Math.floor(index / 49)].map((at) => at - 3),
    );
    const numbers = new Map();
    for (const cell of cells) numbers.set(String(cell), await numberAt({ solid, square: cell }));
    const shown = (cell) => numbers.get(String(cell));
    const steps = (count) =>
      cells.filter((cell) => cell.every((at) => at * at <= 1) && cell.filter(Boolean).length === count);
    const agrees = (rule) => {
      const plain = plainPlay({
        ...rule,
        pieces: [steps(1), steps(2)],
        starts: [
          [0, 0, 0],
          [0, 0, 0],
        ],
        numberAt: shown,
        limit: 6,
      });
      return expectPlay({ ...optionsOf(rule), solid, turn: 'leap', players: 'wazir/ferz', limit: 6 }, plain, shown);
    };
    await fc.assert(fc.asyncProperty(rules, agrees), { numRuns: 40 });
  });

  test.each(['tetrahedron', 'cube', 'octahedron', 'dodecahedron', 'icosahedron'])(
    'ties in the %s go to the lowest number',
    async (solid) => {
      const options = { solid, turn: 'leap', players: 'knight/1,1,1', limit: 4000 };
      const lowest = await squaresOf(options);
      expect(await squaresOf({ ...options, choose: '0' })).toEqual(lowest);
      expect(await squaresOf({ ...options, choose: 'n' })).toEqual(lowest);
    },
  );

  // From the OEIS (CC BY-SA 4.0).
  test('A343678: the knight that takes the least crowded cell of the cube', async () => {
    const opening = [0, 5, 2, 1, 2, 1, 2, 1, 2, 9, 2, 1, 6, 9, 8, 1, 2, 9, 14, 13];
    expect(await squaresOf({ preset: 'A343678', limit: 19 })).toEqual(opening);
    const { outcome, moves, players } = await game({ preset: 'A343678' });
    expect([outcome, moves, await squareOf({ solid: 'cube', number: players[0].last })]).toEqual([
      'trapped',
      811_351,
      [-3, 2, 0],
    ]);
  });

  test('count their own moves in terms', async () => {
    expect(await squaresOf({ turn: 'leap', players: '2*gnu', player: 2, terms: 'move', limit: 80_000 })).toEqual(
      range(0, 40_001),
    );
  });

  test.each([{}, { solid: 'cube' }])('stop at the edge of the numbers, with %j', async (where) => {
    const players = where.solid ? '16,16,15' : '1000,999';
    expect(await game({ ...where, turn: 'leap', players, choose: '-x' })).toMatchObject({
      outcome: 'limit',
      reason: 'edge',
    });
  });
});

describe.each(Object.keys(choices))('the name %s', (choose) => {
  const options = { choose, base: 0, limit: 300 };
  test('means the same beside a formula, and to a leaping player', async () => {
    const named = await termsOf(options);
    expect(await termsOf({ ...options, only: 'move' })).toEqual(named);
    expect(await squaresOf({ ...options, turn: 'leap', players: 'knight' })).toEqual(named);
  });
});

test('only=1 clears a preset’s formula', async () => {
  expect(await walk({ preset: 'A361377', only: 1 })).toEqual(await walk());
});

test('a walk by formula stops at the edge of the numbers', async () => {
  expect(await walk({ piece: '1000,999', choose: '-x' })).toMatchObject({
    outcome: 'limit',
    reason: 'edge',
    moves: 30_000,
  });
});

test('terms has each square’s place and move, through many chunks, and ends where it has no value', async () => {
  const options = { trap: 'back', limit: 70_000 };
  const [n, x, y, move] = await Promise.all(['n', 'x', 'y', 'move'].map((terms) => termsOf({ ...options, terms })));
  expect(x.map((_, index) => numberings.spiral(x[index], y[index]))).toEqual(n);
  expect(move).toEqual(range(0, 70_001));
  await expectRefusal(termsOf({ ...options, terms: '1/(66000-move)' }), 'terms', 'on move 66,000');
});

describe('traps', () => {
  test('stepping back meets A323714, with the checksum of its published b-file', async () => {
    const numbers = [];
    for await (const { number } of walkTraps({ trap: 'back', limit: 1e9 })) if (numbers.push(number) === 4000) break;
    expect(numbers.slice(0, A323714.length)).toEqual(A323714);
    const lines = numbers.map((number, index) => `${index + 1} ${number}\n`).join('');
    expect(createHash('sha256').update(lines).digest('hex')).toBe(
      '516e0540ea917ab9c057def5d3a5d323ad6d5e8469988d7952f852261042fe84',
    );
  });

  test('the classic walk has one, and none before it', async () => {
    const trap = { move: 2015, number: 2084, square: [10, 23] };
    expect([await trapsOf(), await trapsOf({ trap: 'back', limit: 2015 }), await trapsOf({ limit: 2014 })]).toEqual([
      [trap],
      [trap],
      [],
    ]);
  });
});

import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { countPaths, distance, distances, numberAt, shortestPath, squareOf, walk } from '../../dist/engine.js';
import { range, termsOf } from '../support/engine.js';
import { landingRule, movesOf, search, solve } from '../support/path-oracle.js';
import { boardRule, choices, numberings, plainWalk } from '../support/walk-oracle.js';

const holds = (numRuns, cases, check) => fc.assert(fc.asyncProperty(cases, check), { numRuns });
const between = (min, max) => fc.integer({ min, max });
const listOf = (entry, maxLength) => fc.array(entry, { maxLength, size: 'max' });
const pieces = (longest) =>
  fc.oneof(
    fc.constant([[1, 2]]),
    fc.array(fc.tuple(between(0, longest), between(1, longest)), { minLength: 1, maxLength: 3 }),
  );

async function expectPlainAnswers(question, depth) {
  const { path, ways } = solve(question, depth);
  const moves = path.length ? path.length - 1 : null;
  expect(await shortestPath(question)).toMatchObject({ outcome: path.length ? 'found' : 'unreachable', moves, path });
  expect(await distance(question)).toBe(moves ?? Infinity);
  expect(await countPaths(question)).toBe(ways);
}

describe('paths agree with a queue search', () => {
  const onBoards = (side, longest, mostBlocked) =>
    fc.tuple(side, side).chain(([width, height]) => {
      const square = fc.tuple(between(0, width - 1), between(0, height - 1));
      const blocked = listOf(square, Math.min(mostBlocked, (width * height) >> 1));
      return fc.record({
        board: fc.constant([width, height]),
        piece: pieces(longest),
        from: square,
        to: square,
        blocked,
      });
    });

  async function expectPlainBoard(question) {
    await expectPlainAnswers(question);
    const { board, piece, from, blocked } = question;
    const reached = search(from, movesOf(piece), landingRule(board, blocked));
    const plain = range(0, board[0] * board[1]).map(
      (index) => reached.get(`${index % board[0]},${Math.floor(index / board[0])}`)?.distance ?? -1,
    );
    expect([...(await distances({ board, piece, from, blocked }))]).toEqual(plain);
  }

  test('on small boards', () => holds(400, onBoards(between(1, 20), 4, 100), expectPlainBoard));

  test('on larger boards, with longer leaps', () => holds(15, onBoards(between(60, 150), 20, 500), expectPlainBoard));

  test('on the infinite board, anywhere', () => {
    const centres = fc.constantFrom(0, 250, -(2 ** 16), 1e9 - 10, 10 - 1e9);
    const cases = fc.tuple(centres, centres).chain(([x, y]) => {
      const square = fc.tuple(between(x - 10, x + 10), between(y - 10, y + 10));
      const blocked = fc.oneof(fc.constant([]), listOf(square, 150));
      return fc.record({ board: fc.constant('infinite'), piece: pieces(3), from: square, to: square, blocked });
    });
    return holds(100, cases, async (question) => {
      // The search needs a depth to stop at. A claim that is too short or too long still fails against it.
      const claimed = await distance(question);
      await expectPlainAnswers(question, Number.isFinite(claimed) ? claimed : 20);
    });
  });
});

describe('numberings', () => {
  test('the oracle’s spiral is the one drawn square by square', () => {
    let [x, y, dx, dy, number] = [0, 0, 1, 0, 1];
    for (const side of range(2, 40)) {
      for (const _ of range(0, side >> 1)) {
        expect(numberings.spiral(x, y)).toBe(number++);
        [x, y] = [x + dx, y + dy];
      }
      [dx, dy] = [0 - dy, dx];
    }
  });

  const edge = 30_000_000;
  const coordinate = fc.oneof(between(-20, 20), between(-edge, edge), fc.constantFrom(edge, -edge, edge - 1, 1 - edge));

  test.each(Object.keys(numberings))('%s goes both ways, out to the edge', (numbering) =>
    holds(300, fc.tuple(coordinate, coordinate, between(0, 1)), async ([anyX, anyY, base]) => {
      const x = numberings[numbering](-1, 0) ? anyX : Math.abs(anyX);
      const y = numberings[numbering](0, -1) ? anyY : Math.abs(anyY);
      if (numbering === 'hexagonal' && Math.abs(x + y) > edge) {
        await expect(numberAt({ square: [x, y], numbering })).rejects.toThrow('x, y and x+y within');
        return;
      }
      const number = numberings[numbering](x, y) - 1 + base;
      expect(await numberAt({ square: [x, y], numbering, base })).toBe(number);
      expect(await squareOf({ number, numbering, base })).toEqual([x, y]);
    }),
  );
});

describe('walks agree with the rules as written', () => {
  async function expectPlainWalk(rules, square) {
    const { terms, result } = plainWalk(rules, square);
    const question = { ...rules, start: terms[0] };
    expect(await termsOf(question)).toEqual(terms);
    expect(await walk(question)).toStrictEqual(result);
  }

  const anyRules = {
    piece: pieces(4),
    numbering: fc.constantFrom(...Object.keys(numberings)),
    choose: fc.constantFrom(...Object.keys(choices)),
    trap: fc.constantFrom('stop', 'back'),
    board: fc.oneof(fc.constant('infinite'), between(1, 24)),
    base: between(0, 1),
    blocked: listOf(between(1, 400), 40),
    limit: between(0, 1500),
  };

  test('under any combination', () =>
    holds(400, fc.tuple(fc.record(anyRules), fc.nat()), ([rules, pick]) => {
      const near = range(-6, 13).flatMap((x) => range(-6, 13).map((y) => [x, y]));
      const starts = near.filter((square) => boardRule(rules.numbering, rules.board)(...square));
      return expectPlainWalk(rules, starts[pick % starts.length]);
    }));

  const usual = { numbering: 'spiral', choose: 'lowest', trap: 'stop', board: 'infinite', base: 1, blocked: [] };

  test('far out on the spiral, across its diagonals and past 2^32', () => {
    const rings = fc.constantFrom(128, 256, 32_768, 500_000, 29_000_000);
    const sides = fc.constantFrom(-1, 0, 1);
    const cases = fc.tuple(pieces(9), anyRules.trap, rings, sides, sides, between(-300, 300));
    return holds(40, cases, ([piece, trap, ring, x, y, aside]) =>
      expectPlainWalk({ ...usual, piece, trap, limit: 3000 }, [x * ring + aside, y * ring]),
    );
  });

  test.each([
    ['lowest', 5000],
    ['euclidean', 2000],
    ['primes', 5],
    ['divisors', 5],
  ])('from 10^12, choosing by %s', async (choose, limit) =>
    expectPlainWalk({ ...usual, piece: [[1, 2]], choose, limit }, await squareOf({ number: 1e12 })),
  );
});

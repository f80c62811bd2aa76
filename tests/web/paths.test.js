import { describe, expect, test } from 'vitest';
import { countPaths, distance, distances, LimitError, shortestPath } from '../../dist/engine.js';
import { range, rejectionOf } from '../support/engine.js';
import { isLegalPath, knightMoves, movesOf, solve } from '../support/path-oracle.js';
import { A018837, A018842, A120399, A232007 } from '../support/published-tables.js';

const open = { board: 'infinite', from: [0, 0] };
const around = ([x, y], moves = knightMoves) => moves.map(([dx, dy]) => [x + dx, y + dy]);

function expectRoute({ outcome, moves, path }, from, to, pieceMoves) {
  expect(outcome).toBe('found');
  expect([path[0], path.at(-1), path.length]).toEqual([from, to, moves + 1]);
  expect(isLegalPath(path, pieceMoves)).toBe(true);
}

describe('the chessboard', () => {
  test('all 4,096 ordered pairs have legal paths, with the known spread of lengths', async () => {
    const squares = range(0, 64).map((index) => [index % 8, index >> 3]);
    const histogram = Array(7).fill(0);
    for (const from of squares) {
      const field = await distances({ from });
      for (const [index, to] of squares.entries()) {
        const result = await shortestPath({ from, to });
        expectRoute(result, from, to);
        expect(result.path.flat().every((coordinate) => coordinate >= 0 && coordinate < 8)).toBe(true);
        expect([await distance({ from, to }), field[index]]).toEqual([result.moves, result.moves]);
        histogram[result.moves]++;
      }
    }
    expect(histogram).toEqual([64, 336, 1080, 1536, 900, 176, 4]);
  });

  test.each([
    ['h8', 6, 108n],
    ['b2', 4, 10n],
    ['a1', 0, 1n],
  ])('a1 to %s takes %i moves', async (to, moves, ways) => {
    expect(await distance({ from: 'a1', to })).toBe(moves);
    expect(await countPaths({ from: 'a1', to })).toBe(ways);
  });

  test('a result holds nothing else', async () => {
    const { path } = solve({ piece: [[1, 2]], board: [8, 8], blocked: [], from: [0, 0], to: [7, 7] });
    expect(await shortestPath({ from: 'a1', to: 'h8' })).toStrictEqual({ outcome: 'found', moves: 6, path });
  });
});

describe('published tables', () => {
  test('A018837: distances along an axis', async () => {
    expect(await Promise.all(A018837.map((_, n) => distance({ ...open, to: [n, 0] })))).toEqual(A018837);
  });

  test('A018842: squares at each distance', async () => {
    const middle = 2 * A018842.length + 4;
    const field = await distances({ board: 2 * middle + 1, from: [middle, middle] });
    expect(A018842.map((_, n) => field.filter((moves) => moves === n).length)).toEqual(A018842);
  });

  test('A232007: the greatest distance on each board', async () => {
    const greatest = [];
    for (const board of range(1, A232007.length)) {
      // By symmetry an eighth of the starts is enough.
      const starts = range(0, Math.ceil(board / 2)).flatMap((x) => range(0, x + 1).map((y) => [x, y]));
      const fields = await Promise.all(starts.map((from) => distances({ board, from })));
      const isConnected = fields.every((field) => !field.includes(-1));
      greatest.push(isConnected ? Math.max(...fields.map((field) => Math.max(...field))) : -1);
    }
    expect(greatest).toEqual(A232007);
  });

  test('A120399: paths between corners', async () => {
    const counts = A120399.map((_, last) => countPaths({ board: last + 1, from: 'a1', to: [last, last] }));
    expect(await Promise.all(counts)).toEqual(A120399.map(BigInt));
  });
});

describe('no way there', () => {
  test.each([
    ['2×2', { board: 2, from: 'a1', to: 'b2' }, /enclosed/],
    ['the centre of 3×3', { board: 3, from: 'a1', to: 'b2' }, /^target-enclosed$/],
    ['the other colour', { ...open, piece: 'camel', to: [999_999_999, 0] }, /^colour$/],
    ['off the lattice', { ...open, piece: 'alfil', to: [999_999_999, 1] }, /^lattice$/],
    ['a blocked target', { from: 'a1', to: 'h8', blocked: 'h8' }, /^blocked$/],
    ['a walled-in start', { ...open, to: [500, 500], blocked: around([0, 0]) }, /^start-enclosed$/],
    ['a walled-in target', { ...open, to: [500, 500], blocked: around([500, 500]) }, /^target-enclosed$/],
    ['a leap longer than the board', { piece: '1,1000', from: 'a1', to: 'h8' }, /enclosed/],
  ])('%s', async (_, question, reason) => {
    expect(await shortestPath(question)).toStrictEqual({
      outcome: 'unreachable',
      reason: expect.stringMatching(reason),
      moves: null,
      path: [],
    });
    expect(await distance(question)).toBe(Infinity);
    expect(await countPaths(question)).toBe(0n);
  });
});

describe('edge cases', () => {
  test('staying put is found, even on a blocked square or a 1×1 board', async () => {
    for (const extra of [{ blocked: 'a1' }, { board: 1 }, { board: 'infinite' }]) {
      const question = { from: 'a1', to: 'a1', ...extra };
      expect(await shortestPath(question)).toStrictEqual({ outcome: 'found', moves: 0, path: [[0, 0]] });
      expect(await countPaths(question)).toBe(1n);
    }
  });

  test('a blocked start, and blocked squares off the board, change nothing', async () => {
    const question = { from: 'a1', to: 'h8' };
    const blocked = 'a1 z26 -1,-2 1000000000,0';
    expect(await shortestPath({ ...question, blocked })).toEqual(await shortestPath(question));
    expect(await countPaths({ ...question, blocked })).toBe(108n);
  });

  test('distances are listed at y * width + x', async () => {
    expect(await distances({ board: '3x2', piece: 'wazir', from: 'c1', blocked: 'a2' })).toStrictEqual(
      Int32Array.of(2, 1, 0, -1, 2, 1),
    );
  });

  test('near squares of the infinite board', async () => {
    expect(await distance({ ...open, to: '1,1' })).toBe(2);
    expect(await distance({ ...open, to: '2,2' })).toBe(4);
  });
});

describe('limits', () => {
  test('the largest board', async () => {
    const question = { board: 4096, from: [0, 0], to: [4095, 4095], blocked: 'b3' };
    const result = await shortestPath(question);
    expectRoute(result, question.from, question.to);
    // A move gains at most 3 of the 8,190 that x + y must gain.
    expect(result.moves).toBe(2730);
    const field = await distances(question);
    expect([field.length, field.at(-1)]).toEqual([4096 ** 2, 2730]);
  });

  test('a path too long to list still has its exact length', async () => {
    const question = { board: 'infinite', from: [-1e9, 1e9], to: [1e9, 1e9] };
    expect(await distance(question)).toBe(1e9);
    expect(await shortestPath(question)).toStrictEqual({ outcome: 'limit', reason: 'moves', moves: 1e9, path: [] });
    const error = await rejectionOf(countPaths(question));
    expect(error).toBeInstanceOf(LimitError);
    expect(error.message).toContain('1,000,000 moves');
  });

  test('a path of 1,000,000 moves is listed, and one more is not', async () => {
    const longest = await shortestPath({ ...open, to: [2e6, 1e6] });
    expect([longest.outcome, longest.path.length]).toEqual(['found', 1_000_001]);
    expect(await shortestPath({ ...open, to: [2e6 + 2, 1e6 + 1] })).toMatchObject({ outcome: 'limit', moves: 1e6 + 1 });
  });

  test('a route may pass outside the limit on its ends', async () => {
    expect(await distance({ board: 'infinite', from: [1e9, 1e9], to: [1e9 - 1, 1e9 - 1], blocked: 'a1' })).toBe(2);
  });

  test('ends 1,000 apart are searched exactly with leaps up to 8', async () => {
    const result = await shortestPath({ ...open, piece: '7,8', to: [1000, 1000], blocked: '7,8' });
    expectRoute(result, [0, 0], [1000, 1000], movesOf([[7, 8]]));
    const field = await distances({ board: 1400, piece: '7,8', from: [200, 200], blocked: '207,208' });
    expect(result.moves).toBe(field[1200 * 1400 + 1200]);
  });

  test('a spent search is a limit, never "unreachable"', async () => {
    const question = { ...open, piece: 'zebra+1,100', to: [1e9, 1e9 - 1] };
    expect(await shortestPath(question)).toStrictEqual({ outcome: 'limit', reason: 'budget', moves: null, path: [] });
    const error = await rejectionOf(distance(question));
    expect(error).toBeInstanceOf(LimitError);
    expect(error.message).toContain('budget');
  });

  test('counts pass 2^64 at 86×86, and stay exact', async () => {
    const corners = (side) => ({
      piece: [[1, 2]],
      board: [side, side],
      blocked: [],
      from: [0, 0],
      to: [side - 1, side - 1],
    });
    const count = await countPaths(corners(86));
    expect(count).toBe(solve(corners(86)).ways);
    expect(count).toBeGreaterThan(2n ** 64n);
  });

  test('routes of 1,000 moves are counted', async () => {
    // Every move must be 2,1 or 1,2, half of them each.
    const centralBinomial = range(1, 500).reduce((product, k) => (product * BigInt(500 + k)) / BigInt(k), 1n);
    expect(await countPaths({ ...open, to: [1500, 1500] })).toBe(centralBinomial);
  });

  test('100,000 blocked squares', async () => {
    // The only way through this wall is the gap at y = 20.
    const blocked = range(-50_000, 100_001).flatMap((y) => (y === 20 ? [] : [[3, y]]));
    expect(await distance({ ...open, piece: 'wazir', to: [4, 0], blocked })).toBe(20 + 4 + 20);
  });
});

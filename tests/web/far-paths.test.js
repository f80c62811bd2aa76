import { expect, test } from 'vitest';
import { countPaths, distance, shortestPath } from '../../dist/engine.js';
import { rejectionOf } from '../support/engine.js';
import { openFigure, wordsOf } from '../support/figure.js';

const open = { board: 'infinite', from: [0, 0] };
const factorial = (count) => (count ? BigInt(count) * factorial(count - 1) : 1n);

test.each([
  ['zebra', [2500, 2500], 1000],
  ['zebra', [5000, 0], 1668],
  // No fewer than a third of the way, and 333,333,332 camel's moves leave two knight's.
  ['gnu', [1e9, 0], 333_333_334],
  ['1,100', [1, 0], 101],
  ['49,50', [1, 0], 99],
  ['camel', [1e9, 1], Infinity],
])('%s to %j takes %d moves', async (piece, to, moves) => {
  expect(await distance({ ...open, piece, to })).toBe(moves);
});

test('a distance past 32 bits is exact', async () => {
  const question = { board: 'infinite', piece: 'wazir', from: [-1e9, -1e9], to: [1e9, 1e9] };
  expect(await shortestPath(question)).toStrictEqual({ outcome: 'limit', reason: 'moves', moves: 4e9, path: [] });
});

test('a far count is exact, or refused as a limit', async () => {
  // 500 moves of 2,3 and 500 of 3,2, in any order.
  expect(await countPaths({ ...open, piece: 'zebra', to: [2500, 2500] })).toBe(factorial(1000) / factorial(500) ** 2n);
  for (const piece of ['knight', 'king']) {
    expect(await rejectionOf(countPaths({ ...open, piece, to: [600_000, 3] }))).toMatchObject({ reason: 'budget' });
  }
});

test.each([
  ['piece=zebra&to=2500,2500', '0,0 to 2500,2500 in 1,000 moves', 'One of about 2.70 × 10^299 shortest paths.'],
  ['piece=zebra&to=1e9,1e9', 'in 400,000,000 moves', 'too long to list'],
  ['to=20000,10000&blocked=2,1', 'in 10,002 moves', 'shortest paths.'],
  ['piece=gnu&to=1e9,0&show=search', '333,333,334 moves', 'Only the first 12 levels are shown.'],
  ['to=10000,10000&blocked=1,2&show=search', '6,668 moves', 'Blank squares lie past the search’s budget.'],
  ['piece=king&to=20000,0&show=all', 'in 20,000 moves', 'Drawing them all would pass the budget.'],
])('the figure answers %s', async (query, headline, detail) => {
  const words = wordsOf(await openFigure(`#path?board=infinite&from=0,0&${query}`));
  expect(words).toContain(headline);
  expect(words).toContain(detail);
});

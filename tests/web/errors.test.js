import { expect, test } from 'vitest';
import { countPaths, distance, distances, numberAt, shortestPath, squareOf, walk } from '../../dist/engine.js';
import { expectRefusal, range, rejectionOf, termsOf } from '../support/engine.js';

// Each row: the setting, its wrong value, what the message quotes of it, and part of what it says would be accepted.
test.each([
  ['from', 'i1', 'i1', 'a1 to h8'],
  ['to', [0, 8], '[0, 8]', 'a1 to h8'],
  ['to', '-1,0', '-1,0', 'a1 to h8'],
  ['from', 'a0', 'a0', 'b1'],
  ['from', 'a1 b2', 'a1 b2', 'b1'],
  ['from', [1.5, 2], '1.5', '1,0'],
  ['from', [1, 2, 3], '[1, 2, 3]', '1,0'],
  ['from', { x: 1, y: 2 }, '{…}', '1,0'],
  ['to', '1000000001,0', '1000000001,0', '±1,000,000,000'],
  ['board', 0, '0', '1 to 4096'],
  ['board', 4097, '4097', '1 to 4096'],
  ['board', '8x', '8x', '12x9'],
  ['board', '8x8x8', '8x8x8', '12x9'],
  ['board', '', '', '12x9'],
  ['board', Number.NaN, 'NaN', '12x9'],
  ['piece', 'bishop', 'bishop', 'zebra'],
  ['piece', 'knight+rook', 'rook', 'zebra'],
  ['piece', 'constructor', 'constructor', 'zebra'],
  ['piece', '', '', 'zebra'],
  ['piece', '0,0', '0,0', 'not both 0'],
  ['piece', '1,1001', '1,1001', '0 to 1000'],
  ['piece', '-1,2', '-1,2', '0 to 1000'],
  ['piece', '1,2,3', '3', '2,3'],
  ['piece', range(1, 9).map((n) => [0, n]), '[0, 1]', 'up to 8'],
  ['blocked', 'c3 d4 what e5', 'what', 'b1'],
  ['blocked', '1,2 3', '3', '1,0'],
  ['blocked', '1,000,5', '1', '1,0'],
  ['show', 'all', 'all', 'piece, board, fen, from, to, blocked'],
  ['form', 'a1', 'a1', 'piece, board, fen, from, to, blocked'],
])('a path refuses %s: %j', async (setting, value, quoted, advice) => {
  for (const ask of [distance, shortestPath, countPaths, distances]) {
    await expectRefusal(ask({ from: 'a1', to: 'h8', [setting]: value }), setting, quoted, advice);
  }
});

test.each([
  ['preset', 'A000045', 'A000045', 'A316667'],
  ['numbering', 'ulam', 'ulam', 'spiral, diamond, half-plane, diagonal, zigzag, shells'],
  ['choose', 'highest', 'highest', 'lowest, euclidean, taxicab, chebyshev, primes, divisors'],
  ['trap', true, 'true', 'stop, back'],
  ['base', 2, '2', '1 or 0'],
  ['start', 0, '0', 'from 1'],
  ['start', 'a1', 'a1', 'from 1'],
  ['start', 2n ** 53n + 1n, '9007199254740993', 'coordinate limit'],
  ['start', 9e15, '9000000000000000', '±30,000,000'],
  ['board', '19x13', '19x13', '19x19'],
  ['limit', -1, '-1', '0 to 1,000,000,000,000'],
  ['limit', 1e12 + 1, '1000000000001', '0 to 1,000,000,000,000'],
  ['limit', 1.5, '1.5', 'whole number'],
  ['limit', '1.000', '1.000', 'whole number'],
  ['limit', '10²', '10²', 'whole number'],
  ['limit', '1,00', '1,00', 'whole number'],
  ['limit', Infinity, 'Infinity', 'whole number'],
  ['blocked', '7 12,345', '12,345', 'two readings'],
  ['blocked', '5 0', '0', 'from 1'],
  ['blocked', '5-9', '5-9', 'whole number'],
  ['blocked', '(3, 4) (5, 6)', '(3, 4)', 'square’s number'],
  ['blocked', [[3, 4]], '[3', 'square’s number'],
  ['move', 5, '5', 'preset, piece'],
  ['view', '0,0,5', '0,0,5', 'preset, piece'],
  ['toString', 1, '1', 'preset, piece'],
])('a walk refuses %s: %s', async (setting, value, quoted, advice) => {
  for (const ask of [walk, termsOf]) await expectRefusal(ask({ [setting]: value }), setting, quoted, advice);
});

test('what is needed is asked for', async () => {
  await expectRefusal(distance(), 'from', 'missing');
  await expectRefusal(shortestPath({ from: 'a1' }), 'to', 'missing');
  await expectRefusal(distances({ from: '' }), 'from', 'missing');
  await expectRefusal(numberAt({}), 'square', 'missing');
  await expectRefusal(squareOf({}), 'number', 'missing');
});

test('a value that is wrong only beside another', async () => {
  await expectRefusal(distances({ from: 'a1', board: 'infinite' }), 'board', 'infinite', '4096');
  await expectRefusal(distance({ from: 'a1', to: 'e5', board: '5x4' }), 'to', 'e5', 'a1 to e4');
  await expectRefusal(walk({ board: 19, start: 362 }), 'start', '362', '19×19');
  await expectRefusal(numberAt({ square: '-1,0', numbering: 'shells' }), 'square', '-1,0', 'x and y ≥ 0');
  await expectRefusal(numberAt({ square: '0,-1', numbering: 'half-plane' }), 'square', '0,-1', 'y ≥ 0');
  await expectRefusal(numberAt({ square: '30000001,0' }), 'square', '30000001,0', '±30,000,000');
  await expectRefusal(squareOf({ number: 60_000_001 ** 2 + 1 }), 'number', '±30,000,000');
});

test('a list of over 100,000 squares, repeats aside', async () => {
  const blocked = range(10_000, 100_000);
  expect((await walk({ blocked: [...blocked, ...blocked] })).last).toBe(2084);
  await expectRefusal(walk({ blocked: [...blocked, 5] }), 'blocked', '100,000');
  const squares = range(0, 100_001).map((x) => [x, 9]);
  expect((await rejectionOf(distance({ from: 'a1', to: 'h8', blocked: squares }))).message).toMatch(/^.{40,200}$/);
});

test.each([
  ['text', 'zebra'],
  ['null', null],
  ['an array', ['zebra']],
  ['a Map', new Map([['piece', 'zebra']])],
  ['URLSearchParams', new URLSearchParams('piece=zebra')],
  ['a promise', Promise.resolve({ piece: 'zebra' })],
])('%s in place of the options is not taken for the defaults', (_, options) =>
  expectRefusal(walk(options), 'options', 'plain object'),
);

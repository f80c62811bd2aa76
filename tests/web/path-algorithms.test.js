import fc from 'fast-check';
import { expect, test } from 'vitest';
import { withSession } from '../../web/engine/calls.ts';
import { seek } from '../../web/figure/playback.ts';
import { pathSessions } from '../../web/kinds/path/engine.ts';
import { readBack } from '../../web/kinds/path/modes/graph-progress.ts';
import { pathQuestionSchema } from '../../web/kinds/path/schema.ts';
import { readOptions } from '../../web/settings/schema.ts';
import { squareIn, squaresIn } from '../../web/settings/square.ts';
import { range } from '../support/engine.js';
import { chipsOf, openFigure, rest, wordsOf } from '../support/figure.js';
import { bestFirst, bothEnds, solve } from '../support/path-oracle.js';

const oracles = {
  dijkstra: (question) => bestFirst(question, false),
  'a-star': (question) => bestFirst(question, true),
  'both-ends': bothEnds,
};

/** Checks the order in which each search takes squares and the path that it reads back, which must be a shortest. */
const check = (question) =>
  withSession(pathSessions, readOptions(pathQuestionSchema, question), undefined, async (session) => {
    const { length } = solve(question).path;
    for (const [algorithm, oracle] of Object.entries(oracles)) {
      const queue = await session.ask('queue', algorithm);
      const taken = range(0, queue.total).map((count) => squareIn(queue.squares, queue.takenAt.indexOf(count + 1)));
      const path = squaresIn(readBack(queue).route);
      expect(JSON.stringify({ taken, path }), algorithm).toBe(JSON.stringify(oracle(question)));
      expect(path.length).toBe(length);
    }
  });

const squares = range(0, 64).map((index) => [index % 8, index >> 3]);

test.each(range(0, 8))('every search is the textbook’s from each square of row %i to all 64', async (row) => {
  for (const from of squares.slice(8 * row, 8 * row + 8)) {
    await Promise.all(squares.map((to) => check({ piece: [[1, 2]], board: [8, 8], blocked: [], from, to })));
  }
});

test('every search is the textbook’s for other pieces, with blocked squares, and with no route', async () => {
  const between = (min, max) => fc.integer({ min, max });
  const questions = fc.tuple(between(1, 10), between(1, 10)).chain((board) => {
    const square = fc.tuple(between(0, board[0] - 1), between(0, board[1] - 1));
    const piece = fc.array(fc.tuple(between(0, 3), between(1, 3)), { minLength: 1, maxLength: 2 });
    return fc.record({ board: fc.constant(board), piece, from: square, to: square, blocked: fc.array(square) });
  });
  await fc.assert(fc.asyncProperty(questions, check), { numRuns: 300 });
});

const corners = '#path?from=a1&to=h8&show=graph';

test.each([
  ['dijkstra', 64, 'a1 c2 e3 g2 h4 g6 h8'],
  ['A*', 20, 'a1 b3 d4 f5 h6 f7 h8'],
])('%s takes %i squares and shows its own path, but not as its result', async (algorithm, count, path) => {
  const figure = await openFigure(`${corners}&algorithm=${algorithm}`);
  expect(wordsOf(figure)).toContain(`took ${count} squares.`);
  expect(chipsOf(figure).join(' ')).toBe(path);
  expect(figure.frame.result.path).toEqual((await openFigure('#path?from=a1&to=h8')).frame.result.path);
});

test.each([
  [0, 'dist[start] = queue[start] = 0'],
  [1, 'queue[to] = d'],
  [63, 'if d <= dist.get(to, inf):'],
  [64, 'if here == goal: break'],
  [65, 'path.insert(0, back[path[0]])'],
  [70, 'return path'],
])('at step %i of Dijkstra’s algorithm the running line is %s', async (move, line) => {
  const { lines, running } = (await openFigure(`${corners}&algorithm=dijkstra&move=${move}`)).frame.controls.lesson
    .listing;
  expect(lines[running].trim()).toBe(line);
});

test('one button turns to a search from both ends, which reads back to each end', async () => {
  const figure = await openFigure('#path?from=a1&to=d4&show=graph');
  figure.update(figure.frame.controls.lesson.choices.at(-1).run, figure);
  await rest(figure);
  const said = range(0, 6).map((position) => {
    figure.update(seek, position);
    return figure.frame.caption.detail;
  });
  expect(said.slice(2)).toEqual([
    'Take d4, at distance 0 from the target: 8 new neighbours join the queue.',
    'Take c2, at distance 1: the other end has found it.',
    'The arrow from c2 leads to its predecessor, a1.',
    'Searching from both ends took 3 squares. Two small searches meet in the middle.',
  ]);
});

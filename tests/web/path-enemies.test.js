import { describe, expect, test } from 'vitest';
import { countPaths, distance, distances, shortestPath } from '../../dist/engine.js';
import { brush } from '../../web/figure/input.ts';
import { edit, linkTo } from '../../web/figure/settings.ts';
import { chooseBoard } from '../../web/kinds/path/page/form.ts';
import { writeLink } from '../../web/settings/link.ts';
import { callsOf } from '../support/drawing.js';
import { range } from '../support/engine.js';
import {
  chipsOf,
  heldEngine,
  openFigure,
  press,
  rest,
  squareOf,
  startFigure,
  tap,
  wordsOf,
} from '../support/figure.js';
import { openPage } from '../support/page-state.js';
import { solve } from '../support/path-oracle.js';
import { sampleLessonLinks } from './samples/lesson-links.js';

test.each(sampleLessonLinks)('the published link $link opens as it did', async ({ link, words }) => {
  const { figure } = await openPage(link);
  expect([wordsOf(figure).slice(0, words.length), writeLink(linkTo(figure))]).toEqual([words, link]);
});

test('a queen on d5 closes her 28 squares, for every function', async () => {
  const squares = range(0, 64).map((index) => [index % 8, index >> 3]);
  const blocked = squares.filter(([x, y]) => x === 3 || y === 4 || Math.abs(x - 3) === Math.abs(y - 4));
  // The start is attacked, which is allowed.
  const question = { from: [7, 0], enemies: 'Qd5' };
  const field = await distances(question);
  for (const [index, to] of squares.entries()) {
    const { path, ways } = solve({ piece: [[1, 2]], board: [8, 8], blocked, from: question.from, to });
    expect((await shortestPath({ ...question, to })).path).toEqual(path);
    expect([field[index], await countPaths({ ...question, to })]).toEqual([path.length - 1, ways]);
  }
  expect(await shortestPath({ ...question, to: 'd8' })).toMatchObject({ outcome: 'unreachable', reason: 'blocked' });
});

describe('the list of enemies', () => {
  test.each([
    ' qd5, BB4;\npc6 ',
    '♛d5 ♗b4 ♟︎c6',
    'Q d5 + B b4 + P c6',
    'queen on d5, Bishop b4, pawn on c6',
    'Qd5 Bb4 Qd5 Pc6',
    ['Qd5', 'Bb4', 'Pc6'],
  ])('reads %j', async (enemies) => {
    const figure = await openFigure('#path');
    figure.set({ enemies: enemies });
    expect(figure.state.texts.clean('enemies')).toBe('Qd5 Bb4 Pc6');
  });

  test.each([
    [{ enemies: 'Qd5 c6' }, /“c6” is not a piece and a square.*such as Qd5/],
    [{ enemies: 'b4' }, /“b4” is not a piece and a square/],
    [{ enemies: 'Qd9' }, /“Qd9” is off the board.*a1 to h8/],
    [{ enemies: 'Qd5 Rd5' }, /“Rd5” shares its square with the queen on d5/],
    [{ enemies: 'Qd5', board: 'infinite' }, /“Qd5” needs a finite board/],
    [{ enemies: range(1, 65).map((rank) => `Pc${rank}`), board: 100 }, /up to 64 pieces/],
  ])('refuses %j', async (options, message) => {
    await expect(distance({ from: 'a1', to: 'b3', ...options })).rejects.toMatchObject({
      setting: 'enemies',
      message: expect.stringMatching(message),
    });
  });
});

describe('on the board', () => {
  test.each([
    ['d8', 'd8 is attacked by the queen on d5.'],
    ['f1', 'f1 is held by a rook.'],
  ])('the target %s says who has it', async (to, words) => {
    expect(wordsOf(await openFigure(`#path?from=a1&to=${to}&enemies=Rf1+Qd5`))).toContain(words);
  });

  test('a tap places the chosen piece, replaces another, and takes away its like', async () => {
    const figure = await press(await openFigure('#path?enemies=Rd5'), 'block');
    for (const _ of ['king', 'queen']) await press(figure, 'choose-piece');
    const brushed = (name, begins = true) => {
      figure.gesture(brush, [squareOf(name)], begins);
      return figure.state.texts.given('enemies');
    };
    expect([brushed('a2'), brushed('a3', false), brushed('d5'), brushed('a2')]).toEqual([
      'Rd5 Qa2',
      'Rd5 Qa2',
      'Qa2 Qd5',
      'Qd5',
    ]);
  });

  test('the last picture stays until the new attacks have come', async () => {
    const { adapt, take } = heldEngine();
    const figure = startFigure('#path?enemies=Qd5', adapt);
    await (await take('threats')).pass();
    const before = callsOf(figure.frame);
    figure.update(edit, { enemies: 'Qd5 Ra1' });
    const threats = await take('threats');
    expect(callsOf(figure.frame)).toEqual(before);
    await threats.pass();
    expect(callsOf(figure.frame)).not.toEqual(before);
  });

  test('enemies leave a board that has no place for them, and come back with the room', async () => {
    const { page, figure } = await openPage('#path?enemies=Qd5+Pb2');
    const on = (board) => {
      chooseBoard(page.active, page, board);
      return figure.state.texts.given('enemies');
    };
    expect(['4', 'infinite', '8'].map(on)).toEqual(['Pb2', null, 'Qd5 Pb2']);
  });
});

describe('a drill', () => {
  const drill = '#path?from=h8&to=f8&enemies=Qd5&show=practice';

  test('refuses an attacked square, and names the attacker', async () => {
    const figure = await tap(await openFigure(drill), 'f7');
    expect([wordsOf(figure), chipsOf(figure)]).toEqual([
      expect.stringContaining('f7 is attacked by the queen on d5.'),
      [],
    ]);
  });

  test('loses its dots with `hints`, and keeps the moves made', async () => {
    const figure = await tap(await openFigure(drill), 'g6');
    const discs = () => callsOf(figure.frame).filter(([name]) => name === 'disc').length;
    const before = discs();
    figure.update(edit, { hints: 'false' });
    await rest(figure);
    // From g6 they were f8, h8, e7, f4 and h4.
    expect([before - discs(), chipsOf(figure)]).toEqual([5, ['h8', 'g6']]);
  });

  test('is solved once for each arrival, and not by giving up', async () => {
    const figure = await openFigure(drill);
    const events = new Set();
    figure.listen({ onUpdate: () => figure.frame.event && events.add(figure.frame.event) });
    await press(figure, 'give-up');
    await tap(await press(figure, 'try-again'), 'g6', 'e7', 'g6', 'f8', 'a1');
    await tap(await press(figure, 'try-again'), 'g6', 'f8');
    figure.update(edit, { blocked: 'a1' });
    await rest(figure);
    expect([...events]).toEqual([
      { type: 'solved', detail: { moves: 4, best: 2 } },
      { type: 'solved', detail: { moves: 2, best: 2 } },
    ]);
  });
});

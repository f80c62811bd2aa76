import { describe, expect, test } from 'vitest';
import { cameraOnShow } from '../../web/figure/camera.ts';
import { brush, carry, hover, tap as tapSquare } from '../../web/figure/input.ts';
import { withDisplay } from '../../web/figure/model.ts';
import { play, seek } from '../../web/figure/playback.ts';
import { edit, linkTo } from '../../web/figure/settings.ts';
import { startPractice } from '../../web/kinds/path/modes/practice.ts';
import { pathPage } from '../../web/kinds/path/page/index.ts';
import { roundedCount } from '../../web/kinds/path/words.ts';
import { writeLink } from '../../web/settings/link.ts';
import { contains } from '../../web/settings/square.ts';
import { callsOf } from '../support/drawing.js';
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
import { knightMoves, solve } from '../support/path-oracle.js';

const corners = '#path?from=a1&to=h8';

test('hovering previews the route from a chosen start', async () => {
  const figure = await openFigure('#path?from=a1');
  for (const [name, moves] of Object.entries({ h8: 6, b2: 4 })) {
    figure.update(hover, figure, squareOf(name));
    expect(wordsOf(await rest(figure))).toContain(`${name} is ${moves} moves away`);
  }
});

test('"All paths" turns through every route, both ways', async () => {
  const figure = await openFigure('#path?from=a1&to=b2&show=all');
  const routes = [];
  for (let place = 1; place <= 10; place++) {
    expect(wordsOf(figure)).toContain(`Path ${place} of 10.`);
    routes.push(chipsOf(figure).join());
    await press(figure, 'next-route');
  }
  expect(new Set(routes).size).toBe(10);
  expect(wordsOf(figure)).toContain('Path 1 of 10.');
  await press(figure, 'previous-route');
  expect([wordsOf(figure), chipsOf(figure).join()]).toEqual([expect.stringContaining('Path 10 of 10.'), routes[9]]);
});

test.each([
  ['d4', 4],
  ['a1', 6],
])('"Distances" from %s has a legend up to %i', async (from, moves) => {
  const figure = await openFigure(`#path?from=${from}&show=distances`);
  expect(wordsOf(figure)).toBe(`Distances from ${from}. The furthest square is ${moves} moves away.`);
  expect(figure.frame.caption.legend.moves).toBe(moves);
});

test('"Search" goes level by level, then reads the path back', async () => {
  const figure = await openFigure(`${corners}&show=search`);
  const wordsAt = (position) => {
    figure.update(seek, position);
    return wordsOf(figure);
  };
  expect(wordsAt(0)).toContain('Level 0 is the start');
  for (const [index, squares] of [2, 9, 20, 21, 10, 1].entries()) {
    expect(wordsAt(index + 1)).toContain(`Level ${index + 1}: ${squares} new square`);
  }
  expect(chipsOf(figure)).toEqual([]);
  expect(wordsAt(6)).toContain('The target is found');
  expect(wordsAt(7)).toContain('Reading back: h8 is one move from f7, on level 5');
});

describe('practice', () => {
  const puzzle = '#path?from=a1&to=d4&show=practice';

  test('takes legal moves, undoes them, hints, and compares on arrival', async () => {
    const figure = await openFigure(puzzle);
    expect([wordsOf(figure), chipsOf(figure)]).toEqual([expect.stringContaining('Can you find a way?'), []]);
    expect(wordsOf(await tap(figure, 'b2'))).toContain('b2 is not in reach');
    expect(chipsOf(await tap(figure, 'c2', 'e1'))).toEqual(['a1', 'c2', 'e1']);
    await press(figure, 'undo');
    expect(wordsOf(await press(figure, 'hint'))).toContain('Hint: go to d4');
    expect(wordsOf(await tap(figure, 'e1', 'f3', 'd4'))).toContain('You arrived in 4 moves: 2 more than the best');
    expect(chipsOf(figure)).toEqual(['a1', 'c2', 'd4']);
  });

  test('judges each of several quick taps from the square before it', async () => {
    const figure = await openFigure(puzzle);
    for (const name of ['c2', 'e1', 'f3']) figure.gesture(tapSquare, squareOf(name));
    await expect.poll(() => chipsOf(figure)).toEqual(['a1', 'c2', 'e1', 'f3']);
  });

  test('says that a blocked square is blocked, and keeps the moves before one that is blocked later', async () => {
    const figure = await openFigure('#path?from=a1&to=h8&blocked=b3&show=practice');
    expect(wordsOf(await tap(figure, 'b3'))).toContain('b3 is blocked.');
    await tap(figure, 'c2', 'e1', 'f3');
    figure.update(edit, { blocked: 'b3 a8' });
    expect(chipsOf(await rest(figure))).toEqual(['a1', 'c2', 'e1', 'f3']);
    figure.update(edit, { blocked: 'e1' });
    expect(chipsOf(await rest(figure))).toEqual(['a1', 'c2']);
  });

  test('offers no better route than a shortest one, and a stray tap leaves the finished puzzle', async () => {
    const figure = await tap(await openFigure(puzzle), 'b3', 'd4', 'a1');
    expect(wordsOf(figure)).toBe(
      'a1 to d4 in 2 moves. Choose a target for a new puzzle from a1. You arrived in 2 moves: a shortest path.',
    );
    expect(chipsOf(figure)).toEqual(['a1', 'b3', 'd4']);
    expect(callsOf(figure.frame).filter(([name, ...args]) => name === 'lines' && args[4])).toEqual([]);
  });

  test.each(['100', '4096', 'infinite'])('on the board %s, opens large enough to play', async (board) => {
    const figure = await openFigure(`#path?board=${board}&from=0,0&to=99,99&show=practice`);
    figure.update(withDisplay, { size: [336, 336] });
    for (const ends of ['far', 'dealt']) {
      const { viewport, piece } = figure.frame.picture;
      expect([viewport.scale >= 26, contains(viewport.squares, piece)], ends).toEqual([true, true]);
      await press(figure, 'new-puzzle');
    }
  });

  test('can be tried again after giving up', async () => {
    const figure = await press(await press(await openFigure(puzzle), 'give-up'), 'try-again');
    expect(chipsOf(await tap(figure, 'b3'))).toEqual(['a1', 'b3']);
  });

  test.each([
    ['c2+e1', (figure) => tap(figure, 'c2', 'e1'), '2 moves so far'],
    ['c2+e1+c2+d4', (figure) => tap(figure, 'c2', 'e1', 'c2', 'd4'), 'You arrived in 4 moves'],
    ['c2+resigns', async (figure) => press(await tap(figure, 'c2'), 'give-up'), 'You made 1 move'],
  ])('keeps %s in its link, and through a look at the distances', async (played, act, words) => {
    const figure = await act(await openFigure(puzzle));
    const link = writeLink(linkTo(figure));
    expect([link, wordsOf(await openFigure(link))]).toEqual([
      `${puzzle}&played=${played}`,
      expect.stringContaining(words),
    ]);
    figure.update(edit, { show: 'distances' });
    expect(wordsOf(await rest(figure))).toContain('Your puzzle is kept');
    figure.update(startPractice, figure);
    expect(wordsOf(await rest(figure))).toContain(words);
  });

  test.each([
    ['played=c2+h8+f7', 'h8'],
    ['played=c2+e1&enemies=Kf1', 'e1'],
    ['played=c2+z9', 'z9'],
  ])('stops before a move that is not legal: %s', async (settings, square) => {
    const figure = await openFigure(`${puzzle}&${settings}`);
    expect(chipsOf(figure)).toEqual(['a1', 'c2']);
    expect(wordsOf(figure)).toContain(`The move to ${square} is not legal`);
  });

  test('starts afresh when the reader or a script sets another target', async () => {
    for (const change of [(figure) => figure.update(edit, { to: 'h8' }), (figure) => figure.set({ to: 'h8' })]) {
      const figure = await tap(await openFigure(puzzle), 'c2');
      change(figure);
      expect([chipsOf(await rest(figure)), figure.state.texts.given('played')]).toEqual([[], null]);
    }
  });

  test('keeps the ends that were tapped, and takes two more taps for the next leg', async () => {
    const figure = await tap(await openFigure('#path?enemies=Qd5'), 'h8', 'f8');
    figure.update(startPractice, figure);
    expect(wordsOf(await rest(figure))).toBe('h8 to f8 in 2 moves. Can you find a way?');
    expect(wordsOf(await tap(figure, 'g6', 'f8', 'f8', 'e8'))).toMatch(/^f8 to e8 in \d+ moves. Can you find a way/);
  });

  test('deals a puzzle on an empty board', async () => {
    const figure = await openFigure('#path');
    await figure.update(startPractice, figure);
    expect(wordsOf(await rest(figure))).toContain('Can you find a way?');
  });

  test('shows the best route on giving up, and deals another puzzle', async () => {
    const figure = await openFigure(`${corners}&show=practice`);
    expect(chipsOf(await press(figure, 'give-up'))).toHaveLength(7);
    await press(figure, 'new-puzzle');
    expect([wordsOf(figure), chipsOf(figure)]).toEqual([expect.stringContaining('Can you find a way?'), []]);
  });
});

test('the result lists the squares of the route', async () => {
  const { result } = (await openFigure('#path?from=a1&to=b3')).frame;
  expect(structuredClone(result)).toEqual({ outcome: 'found', moves: 1, path: ['a1', 'b3'].map(squareOf) });
  expect(result.path).toBe(result.path);
});

test('a big count is given in full', async () => {
  const { ways } = solve({ piece: [knightMoves[0]], board: [140, 140], blocked: [], from: [0, 0], to: [139, 139] });
  const figure = await openFigure('#path?board=140&from=a1&to=139,139');
  expect(figure.frame.caption.exact.digits).toBe(ways.toLocaleString('en-US'));
});

test.each([
  ['piece=camel&from=a1&to=a2', 'The camel never changes colour'],
  ['piece=dabbaba&from=a1&to=b2', 'lattice'],
  ['from=a1&to=h8&blocked=h8', 'h8 is blocked'],
  ['board=3&from=a1&to=b2', 'walled in'],
  ['board=infinite&piece=wazir&from=0,0&to=90,9&blocked=89,9+91,9+90,8+90,10', '90,9 is walled in'],
])('%s is unreachable, and says why', async (settings, reason) => {
  expect(wordsOf(await openFigure(`#path?${settings}`))).toMatch(new RegExp(`is unreachable from .*${reason}`));
});

test('a search shows its progress, and a spent budget is not called unreachable', async () => {
  const { adapt, take } = heldEngine();
  const figure = startFigure(corners, adapt);
  const search = await take('route');
  search.report({ squares: 1234 });
  expect(wordsOf(figure)).toBe('Searching from a1 to h8. 1,234 squares so far.');
  search.answer({ verdict: 'budget', moves: -1, squares: new Int32Array() });
  expect(wordsOf(figure)).toMatch(/^Search limit reached\. .*there may still be a path/);
});

describe('blocking squares', () => {
  const drag = (figure, ...names) => {
    for (const [index, name] of names.entries()) figure.gesture(brush, [squareOf(name)], index === 0);
  };

  test('a drag from a free square blocks, and one from a blocked square frees', async () => {
    const figure = await press(await openFigure(corners), 'block');
    drag(figure, 'b3', 'c3', 'd3');
    drag(figure, 'd3', 'c3', 'c4');
    expect(figure.state.texts.given('blocked')).toBe('b3');
  });
});

test('taps on the infinite board leave the camera where it is', async () => {
  const figure = await openFigure('#path?board=infinite&from=0,0&to=7,7');
  const camera = cameraOnShow(figure);
  expect(wordsOf(await tap(figure, [-2, 0], [0, 2]))).toMatch(/^-2,0 to 0,2 in 4 moves/);
  expect(cameraOnShow(figure)).toEqual(camera);
});

test('a drag from one square to another asks for that path', async () => {
  const figure = await openFigure(corners);
  figure.gesture(carry, squareOf('b1'), squareOf('g7'));
  expect(wordsOf(await rest(figure))).toMatch(/^b1 to g7 in 5 moves/);
});

test.each([
  [25_951n * 10n ** 24n, 'about 2.60 × 10^28'],
  [25_949n * 10n ** 24n, 'about 2.59 × 10^28'],
  [99_951n * 10n ** 24n, 'about 1.00 × 10^29'],
])('%s is rounded, not cut', (count, words) => {
  expect(roundedCount(count)).toBe(words);
});

test('blocked squares off the board are mentioned', async () => {
  expect(wordsOf(await openFigure(`${corners}&blocked=c2+z9+a9`))).toContain('2 blocked squares lie off the board.');
  expect(wordsOf(await openFigure('#walk?board=5&blocked=3+26'))).toContain('1 blocked square lies off the board.');
});

describe('route', () => {
  test('picks a path in any mode; past the last, it is the last; a new question drops it', async () => {
    const all = await openFigure('#path?from=a1&to=b2&show=all');
    const last = chipsOf(await press(all, 'previous-route'));
    expect(chipsOf(await openFigure('#path?from=a1&to=b2&route=10'))).toEqual(last);
    const past = await openFigure(`#path?from=a1&to=b2&show=all&route=${'9'.repeat(40)}`);
    expect([chipsOf(past), wordsOf(past)]).toEqual([last, expect.stringContaining('Path 10 of 10.')]);
    expect(wordsOf(await press(past, 'previous-route'))).toContain('Path 9 of 10.');
    expect(wordsOf(await tap(past, 'a1', 'h8'))).toContain('Path 1 of 108.');
  });
});

describe('what can be seen', () => {
  const textsIn = (figure) => callsOf(figure.frame).filter(([name]) => name === 'text');

  test('a coordinate on a blocked square is in white', async () => {
    const texts = textsIn(await openFigure(`${corners}&blocked=e1`));
    const inkOf = (label) => texts.find(([, text]) => text === label)[5];
    expect([inkOf('d'), inkOf('e')]).toEqual(['text', '#fff']);
  });

  test('an end is not left under the buttons', async () => {
    const figure = await openFigure('#path?board=100&from=0,0&to=20,50');
    figure.update(withDisplay, { margins: [46, 0] });
    expect(cameraOnShow(figure).span).toBe(100);
    figure.set({ to: '99,50' });
    expect(figure.frame.picture.viewport.x(99)).toBeLessThan(512 - 46);
  });
});

test.each([
  ['show=graph&route=2', '“route” is not in use'],
  ['hints=false', '“hints” is not in use'],
  ['route=2', 'Number 2 of 108 shortest paths.'],
])('the caption accounts for %s', async (settings, words) => {
  expect(wordsOf(await openFigure(`${corners}&${settings}`))).toContain(words);
});

test('"Zoom to the path" lasts through playing and tapping, and goes with a typed target', async () => {
  const figure = await openFigure('#path?board=200&from=0,0&to=5,5');
  const { span } = cameraOnShow(await press(figure, 'zoom-to-route', pathPage.caption(figure).actions));
  figure.update(play, figure);
  expect(cameraOnShow(await tap(figure, [1, 1], [4, 4])).span).toBe(span);
  figure.update(edit, { to: '150,90' });
  expect([span < 20, cameraOnShow(await rest(figure)).span]).toEqual([true, 200]);
});

import { describe, expect, test } from 'vitest';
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
    figure.hover(squareOf(name));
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
    figure.seek(position);
    return wordsOf(figure);
  };
  expect(wordsAt(0)).toContain('Level 0 is the start');
  for (const [index, squares] of [2, 9, 20, 21, 10, 1].entries()) {
    expect(wordsAt(index + 1)).toContain(`Level ${index + 1}: ${squares} new square`);
  }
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
    for (const name of ['c2', 'e1', 'f3']) figure.tap(squareOf(name));
    await expect.poll(() => chipsOf(figure)).toEqual(['a1', 'c2', 'e1', 'f3']);
  });

  test('shows the best route on giving up, and deals another puzzle', async () => {
    const figure = await openFigure(`${corners}&show=practice`);
    expect(chipsOf(await press(figure, 'give-up'))).toHaveLength(7);
    await press(figure, 'new-puzzle');
    expect([wordsOf(figure), chipsOf(figure)]).toEqual([expect.stringContaining('Can you find a way?'), []]);
  });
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
    for (const [index, name] of names.entries()) figure.frame.brush(figure, [squareOf(name)], index === 0);
  };

  test('a drag from a free square blocks, and one from a blocked square frees', async () => {
    const figure = await press(await openFigure(corners), 'block');
    drag(figure, 'b3', 'c3', 'd3');
    drag(figure, 'd3', 'c3', 'c4');
    expect(figure.texts.given('blocked')).toBe('b3');
  });

  test('does not wipe out a typed list that has a mistake', async () => {
    const figure = await press(await openFigure(corners), 'block');
    figure.edit({ blocked: 'c3 d4 5' });
    drag(figure, 'e5');
    expect(figure.texts.given('blocked')).toBe('c3 d4 5');
  });
});

test('taps on the infinite board leave the camera where it is', async () => {
  const figure = await openFigure('#path?board=infinite&from=0,0&to=7,7');
  const { camera } = figure;
  expect(wordsOf(await tap(figure, [-2, 0], [0, 2]))).toMatch(/^-2,0 to 0,2 in 4 moves/);
  expect(figure.camera).toEqual(camera);
});

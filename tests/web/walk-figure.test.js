import { describe, expect, test } from 'vitest';
import { cameraOnShow } from '../../web/figure/camera.ts';
import { hover } from '../../web/figure/input.ts';
import { withDisplay } from '../../web/figure/model.ts';
import { play } from '../../web/figure/playback.ts';
import { edit } from '../../web/figure/settings.ts';
import { walkPage } from '../../web/kinds/walk/page/index.ts';
import { goToMove, goToSquare } from '../../web/kinds/walk/page/navigation.ts';
import { claimedPreset } from '../../web/kinds/walk/page/sequences.ts';
import { contains } from '../../web/settings/square.ts';
import { callsOf } from '../support/drawing.js';
import {
  actionsOf,
  chipsOf,
  figureOf,
  heldEngine,
  kinds,
  load,
  openFigure,
  press,
  rest,
  startFigure,
  tap,
  wordsOf,
} from '../support/figure.js';
import { classic, endOf, plainWalk } from '../support/walk-oracle.js';

const headlineOf = ({ frame }) => frame.caption.headline;

test('a move shows the squares in reach, which are taken, and the choice', async () => {
  const { caption } = (await openFigure('#walk?move=1')).frame;
  expect([caption.headline, caption.chips.length]).toEqual(['On 10, next 3', 8]);
  expect(caption.chips.filter(({ state }) => state)).toEqual([
    { text: '1', state: 'taken', note: 'the start' },
    { text: '3', state: 'chosen' },
  ]);
});

test.each(
  Object.entries({
    euclidean: '10 has the least x²+y² (5)',
    taxicab: '10 has the least |x|+|y| (3)',
    chebyshev: '10 has the least max(|x|,|y|) (2)',
    primes: '10 is the lowest left: no unvisited prime is in reach',
    divisors: '10 has the fewest divisors (4)',
    lowest: '10 is the lowest unvisited square in reach',
  }),
)('%s gives its reason in its own words', async (rule, reason) => {
  expect(wordsOf(await openFigure(`#walk?choose=${rule}&limit=100&move=0`))).toContain(reason);
});

test('a square’s card starts the walk from it, or blocks it', async () => {
  const figure = await openFigure('#walk');
  figure.update(hover, figure, [1, 1]);
  expect((await rest(figure)).frame.controls?.card).toEqual({
    text: '3 at (1, 1): visited on move 2',
    y: figure.frame.picture.viewport.y(1),
    actions: undefined,
  });
  for (const [square, id, last] of [
    [[2, -1], 'block', endOf({ blocked: [10] }).last],
    [[2, -1], 'block', 2084],
    [[1, 1], 'start-here', endOf({}, [1, 1]).last],
  ]) {
    expect(headlineOf(await press(await tap(figure, square), id))).toBe(`Trapped on ${last}`);
  }
});

test('"Show the trap" goes close up, and names the move that took each square', async () => {
  const { terms } = plainWalk(classic, [0, 0]);
  const around = [1733, 1735, 1903, 1907, 2269, 2273, 2465, 2467];
  const figure = await press(await openFigure('#walk'), 'show-trap');
  expect(chipsOf(figure)).toEqual(around.map(String));
  const moves = around.map((number) => `move ${terms.indexOf(number).toLocaleString('en-US')}`);
  expect(figure.frame.caption.chips.map(({ note }) => note)).toEqual(moves);
  expect(cameraOnShow(figure)).toMatchObject({ x: 10, y: 23 });
  figure.update(play, figure);
  expect(figure.state).toMatchObject({ camera: null, follow: false });
});

test('"Step back and go on" runs from trap to trap, and its settings give the same figure', async () => {
  const figure = await openFigure('#walk');
  // A323714 in the OEIS.
  for (const [index, square] of [2720, 3325, 3753].entries()) {
    await press(figure, 'step-back');
    await expect
      .poll(() => [headlineOf(figure), figure.isBusy])
      .toEqual([`Dead end ${index + 2}, on ${square}`, false]);
  }
  const same = await openFigure(`#walk?trap=back&limit=${figure.state.texts.given('limit')}`);
  expect(wordsOf(same)).toBe(wordsOf(figure));
});

test('"Go to" finds a move or a square, or says why not', async () => {
  const figure = await openFigure('#walk');
  const go = async (goTo, text) => [await goTo(figure, text), headlineOf(await rest(figure))];
  expect(await go(goToMove, '2,014')).toEqual(['', 'On 2467, next 2084']);
  expect(await go(goToSquare, '10')).toEqual(['', 'On 10, next 3']);
  expect(figure.frame.controls?.card.text).toBe('10 at (2, -1): visited on move 1');
  expect(await goToSquare(figure, '961')).toBe('This walk does not visit 961.');
  expect(await goToMove(figure, 'soon')).toMatch(/soon.*whole number/);
  expect(await go(goToMove, '1e6')).toEqual(['The walk has only 2,015 moves.', 'Trapped on 2084']);
  expect([cameraOnShow(figure).x, cameraOnShow(figure).y, figure.frame.controls?.card]).toEqual([10, 23, undefined]);
});

test('"Go to" finds a square on the bare numbers, and turns to the walk for a move', async () => {
  const figure = await openFigure('#walk?show=numbers');
  figure.tick(1);
  expect(await goToSquare(figure, '2084')).toBe('');
  expect(cameraOnShow(await rest(figure))).toMatchObject({ x: 10, y: 23 });
  await goToMove(figure, '1');
  expect(headlineOf(await rest(figure))).toBe('On 10, next 3');
});

test('a walk that steps back says so under another start, and offers to stop', async () => {
  const figure = await press(await openFigure('#walk?board=60'), 'step-back');
  await expect.poll(() => figure.state.texts.borrowed).toEqual(['limit']);
  figure.update(edit, { start: '2' });
  expect(wordsOf(await rest(figure))).toContain('When trapped, the piece steps back and goes on.');
  await press(figure, 'stop-when-trapped', walkPage.caption(figure).actions);
  expect(wordsOf(figure)).toBe(wordsOf(await openFigure('#walk?board=60&start=2')));
});

test.each([
  ['preset=A316334', 'The numbers run from 0, along diagonals.'],
  ['choose=abs(n-from)', '“abs(n-from)”'],
  ['preset=A336208', 'A square is allowed only where “not straight”.'],
  ['blocked=2084+2720', '2 squares are blocked.'],
  ['show=numbers&paint=direction', '“paint” is not in use'],
])('the caption accounts for %s', async (settings, words) => {
  expect(wordsOf(await openFigure(`#walk?${settings}`))).toContain(words);
});

describe('limits', () => {
  test('a limit does not read like a trap, and can be raised and lowered', async () => {
    const figure = await openFigure('#walk?limit=2014');
    expect(wordsOf(figure)).toMatch(/^Stopped after 2,014 moves(?!.*trap)/i);
    figure.set({ limit: '2 015' });
    expect(headlineOf(await rest(figure))).toBe('Trapped on 2084');
    figure.set({ limit: 7 });
    expect(figure.frame.result).toBeUndefined();
    expect((await rest(figure)).frame.result).toEqual(endOf({ limit: 7 }));
  });

  test('the page offers to raise a preset’s limit', async () => {
    const figure = await openFigure('#walk?preset=A316671');
    expect(headlineOf(await press(figure, 'raise-limit', walkPage.caption(figure).actions))).toContain('1,000 moves');
    figure.update(edit, { piece: 'knight' });
    expect(headlineOf(await rest(figure))).toBe('Trapped on 1378');
  });

  test('raising a limit of ten million goes on without a second press', async () => {
    const { status } = (await openFigure('#walk?limit=9')).frame.facts;
    const { adapt, take } = heldEngine();
    const figure = startFigure('#walk', adapt);
    await (await take('terrain')).pass();
    (await take('run')).answer({ ...status, moves: 1e7 });
    figure.update(walkPage.caption(figure).actions[0].run, figure);
    expect((await take('run')).args[0]).toBe(1e8);
  });

  test('a dead end’s limit goes when the reader changes the rules, in either order', async () => {
    for (const edits of [
      [{ blocked: '2084' }, { trap: 'stop' }],
      [{ trap: 'stop' }, { blocked: '2084' }],
    ]) {
      const figure = await press(await openFigure('#walk'), 'step-back');
      for (const values of edits) {
        await rest(figure);
        figure.update(edit, values);
      }
      expect(headlineOf(await rest(figure))).toBe('Trapped on 2720');
    }
  });

  test('a preset’s limit goes with its rules on the reader’s edit, but a link keeps its meaning', async () => {
    const figure = await openFigure('#walk?preset=A316668');
    figure.update(edit, { piece: 'knight' });
    // A316588 in the OEIS.
    expect(headlineOf(await rest(figure))).toBe('Trapped on 1378');
    expect(headlineOf(await openFigure('#walk?preset=A316884&piece=knight'))).toBe('Stopped after 1,000 moves');
  });

  test.each([
    ['#walk?preset=A316884&limit=500', {}, 500],
    ['#walk?trap=back&limit=9', { limit: '3120' }, 3120],
  ])('a limit that was asked for outlasts a change of the rules: %s %o', async (link, typed, limit) => {
    const figure = await openFigure(link);
    figure.update(edit, typed);
    await rest(figure);
    figure.update(edit, { piece: 'camel' });
    expect(figure.state.settings.limit).toBe(limit);
  });

  test('a square or a move beyond a limit is not said to be missing', async () => {
    const figure = await openFigure('#walk?preset=A316884');
    expect(await goToSquare(figure, '2039')).toBe('This walk has not reached 2039 in its first 1,000 moves.');
    expect(await goToMove(figure, '1001')).toBe('The walk stops at a limit after 1,000 moves.');
  });

  test.each([
    ['limit=3e7&move=2e7', 'Move 20,000,000 lies ahead: go on to reach it.'],
    ['limit=1000&move=2e7', 'Move 20,000,000 lies past its limit.'],
  ])('a link to a move that was not reached says so: %s', async (settings, words) => {
    expect(wordsOf(await openFigure(`#walk?piece=wazir&${settings}`))).toContain(words);
  });

  test('the coordinate edge is a limit with its reason', async () => {
    const figure = await openFigure(`#walk?start=${60_000_001n ** 2n}`);
    expect(wordsOf(figure)).toMatch(/^Stopped at the coordinate limit.*±30,000,000/);
  });

  test('ten million moves are made unasked; "Go on" shows progress, and can be cancelled', async () => {
    const { status: real } = (await openFigure('#walk?limit=9')).frame.facts;
    const { adapt, take } = heldEngine();
    const figure = startFigure('#walk?limit=1e9', adapt);
    await (await take('terrain')).pass();
    const offered = () => actionsOf(figure).map(({ id }) => id);

    const unasked = await take('run');
    expect(unasked.args[0]).toBe(1e7);
    unasked.answer({ ...real, moves: 1e7 });
    expect([headlineOf(figure), figure.frame.result]).toEqual(['Paused after 10,000,000 moves', undefined]);

    figure.update(actionsOf(figure)[offered().indexOf('go-on')].run, figure);
    const onward = await take('run');
    onward.report({ ...real, state: 'running', moves: 25e7 });
    expect([onward.args[0], figure.frame.caption.progress, offered()]).toEqual([1e9, 0.25, ['cancel']]);

    figure.update(actionsOf(figure)[0].run, figure);
    (await take('run')).answer({ ...real, moves: 26e7 });
    expect([onward.isCancelled, headlineOf(figure), offered()]).toEqual([
      true,
      'Paused after 260,000,000 moves',
      ['go-on'],
    ]);
  });
});

test.each([
  ['piece=camel', 'A317106'],
  ['piece=1,3+2,1&limit=5', 'A323763'],
  ['preset=A316588&numbering=spiral&base=0', 'A316328'],
  ['piece=camel&start=2', undefined],
])('%s is named %s', (settings, preset) => {
  expect(claimedPreset(startFigure(`#walk?${settings}`).state.settings)).toBe(preset);
});

describe('the piece stays in sight', () => {
  /** Plays the whole film, and gives the share of its frames that had the piece in the picture. */
  async function shareInSight(figure) {
    const seen = [];
    for (figure.update(play, figure); figure.state.playhead.playing; ) {
      await rest(figure);
      figure.tick(0.1);
      const { viewport, piece } = figure.frame.picture;
      seen.push(contains(viewport.squares, piece.map(Math.round)));
    }
    return seen.filter(Boolean).length / seen.length;
  }

  test.each(['view=10,23,6.7', 'view=10,23,6.7,6.7&follow=true', 'follow'])('when #walk?%s plays', async (place) => {
    const figure = figureOf(kinds.walk, { prefersStillness: false });
    load(figure, Object.fromEntries(new URLSearchParams(place)));
    figure.wake();
    expect(await shareInSight(await rest(figure))).toBeGreaterThan(0.98);
  });
});

describe.each([300, 336])('on a board %i pixels wide', (width) => {
  test.each(['move=100', 'board=19'])('%s has numbers', async (settings) => {
    const figure = await openFigure(`#walk?${settings}`);
    figure.update(withDisplay, { size: [width, width] });
    const texts = callsOf((await rest(figure)).frame).flatMap(([name, text]) => (name === 'text' ? [text] : []));
    expect(texts.length).toBeGreaterThan(300);
  });

  test.each(['', 'piece=zebra', 'board=19', 'numbering=diagonal'])(
    'the piece of #walk?%s is whole, and clear of the buttons',
    async (settings) => {
      const figure = await openFigure(`#walk?${settings}`);
      figure.update(withDisplay, { size: [width, width] });
      figure.update(withDisplay, { margins: [35, 35] });
      const [, , x, y] = callsOf((await rest(figure)).frame).findLast(([name]) => name === 'icon');
      for (const at of [x, y]) expect([at >= 13, at <= width - 35 - 7]).toEqual([true, true]);
    },
  );
});

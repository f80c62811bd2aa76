import { describe, expect, test } from 'vitest';
import { wave, waveChances } from '../../dist/engine.js';
import { withDisplay } from '../../web/figure/model.ts';
import { play, seek } from '../../web/figure/playback.ts';
import { unaskedMoves } from '../../web/kinds/wave/moment.ts';
import { waveDownloads } from '../../web/kinds/wave/page/downloads.ts';
import { waveSchema } from '../../web/kinds/wave/schema.ts';
import { readOptions } from '../../web/settings/schema.ts';
import { computedWaves } from '../support/computed-waves.js';
import { expectRefusal } from '../support/engine.js';
import { openFigure, press, rest, startFigure, tap, wordsOf } from '../support/figure.js';

describe('the functions', () => {
  test.each(computedWaves)('give the computed values of $settings', async (expected) => {
    const { settings, rings, spread, found, chanceOn00 } = expected;
    expect(await wave(settings)).toEqual({
      outcome: 'done',
      moves: settings.limit,
      rings,
      spread: expect.closeTo(spread, 9),
      found: expect.closeTo(found, 9),
    });
    const chances = await waveChances(settings);
    expect(chances).toHaveLength((2 * rings + 1) ** 2);
    expect(chances[chances.length >> 1]).toBeCloseTo(chanceOn00, 9);
    expect(chances.reduce((sum, chance) => sum + chance)).toBeCloseTo(1, 11);
  });

  test('list chances in rows from the bottom, and leave a start with no leap where it is', async () => {
    expect([...(await waveChances({ board: 2, start: 4, limit: 3 }))]).toEqual([0, 0, 0, 0, 0, 0, 0, 1, 0]);
  });

  test('keep an even wave even for 100,000 moves', async () => {
    const options = { board: 8, start: 'everywhere' };
    const [first, last] = await Promise.all([0, 100_000].map((limit) => waveChances({ ...options, limit })));
    expect(Math.max(...first.map((chance, index) => Math.abs(chance - last[index])))).toBeLessThan(1e-6);
  });

  test.each([
    [{ piece: '1,17' }, 'piece', 'up to 16'],
    [{ piece: 'nightrider' }, 'piece', 'rides'],
    [{ board: 2049 }, 'board', '2,048'],
    [{ start: 'everywhere' }, 'start', 'finite board'],
    [{ board: 8, start: 65 }, 'start', 'off the 8×8 board'],
    [{ board: 2, start: 'everywhere' }, 'start', 'needs a leap'],
    [{ limit: 1001 }, 'limit', 'up to 1,000'],
    [{ start: 2, limit: 1000 }, 'limit', 'up to 999'],
    [{ board: 8, limit: 100_001 }, 'limit', '100,000'],
    [{ marked: '1/(n-7)', limit: 3 }, 'marked', 'divides by zero where n is 7'],
    [{ only: 'move > 1' }, 'only', 'move'],
    [{ show: 'both' }, 'show', 'unknown option'],
  ])('refuse %j', (options, ...words) => expectRefusal(wave(options), ...words));
});

describe('a figure', () => {
  test('has the function’s result, and says the same of a move whichever way it is reached', async () => {
    const figure = await openFigure('#wave?show=both&limit=120&view=0,0,9');
    expect(figure.frame.result).toEqual(await wave({ limit: 120 }));
    expect(wordsOf(figure)).toMatch(/^105 squares from home.*random knight is 24 away/);
    await tap(figure, [0, 0]);
    const cards = [];
    for (const move of [60, 2, 61, 60]) {
      figure.update(seek, move);
      cards.push((await rest(figure)).frame.controls.card.text.replace('1 at (0, 0): ', ''));
    }
    const after60 = 'quantum 0.0433%, random 0.21%';
    expect(cards).toEqual(
      [after60, 'quantum 56.3%, random 12.5%', 'quantum no chance, random no chance', after60].map((text) =>
        expect.stringMatching(text.replace('56.3', '56.[23]')),
      ),
    );
  });

  test('takes a point of either pane for the same square', async () => {
    const figure = await openFigure('#wave?show=both&limit=4');
    figure.update(withDisplay, { size: [600, 400] });
    const { viewport } = figure.frame.picture;
    const [x, y] = [viewport.x(3), viewport.y(-2)];
    expect([x, x + 300].map((left) => String(viewport.squareAt(left, y)))).toEqual(['3,-2', '3,-2']);
  });

  test('opens its film on the rule, and on routes that cancel', async () => {
    const figure = await openFigure('#wave?show=both&limit=20');
    const headlines = new Set();
    for (let move = 0; move < 6; move++) {
      figure.update((state) => play(seek(state, move)));
      headlines.add((await rest(figure)).frame.caption.headline);
    }
    expect([...headlines]).toEqual(expect.arrayContaining(['Every leap at once', 'Plus meets minus']));
  });

  test('far out, a tap between the squares that the knight can be on reads the nearest that it can', async () => {
    const far = await tap(await openFigure('#wave?limit=60'), [10, 11]);
    expect(far.frame.controls.card.text).toMatch(/^\d+ at \(10, 10\): \d/);
    const near = await tap(await openFigure('#wave?limit=60&view=10,10,9'), [10, 11]);
    expect(near.frame.controls.card.text).toMatch(/^\d+ at \(10, 11\): no chance/);
  });

  test.each([
    ['board=8&marked=20', 'For one, write n = 20.'],
    ['preset=grover&board=8', 'No square here is marked.'],
  ])('explains the search of %s', async (settings, note) => {
    expect(wordsOf(await openFigure(`#wave?${settings}`))).toContain(note);
  });

  test('updates a billion squares unasked', () => {
    const movesOf = (options) => unaskedMoves(readOptions(waveSchema, options));
    const large = { board: 1000, start: 'everywhere', limit: 5000 };
    expect([{}, large, { ...large, show: 'both' }].map(movesOf)).toEqual([200, 1000, 500]);
  });

  test('can be cancelled, and then goes on to the same end', async () => {
    const figure = startFigure('#wave?board=90&limit=20000');
    while (!figure.frame.facts.status) await new Promise(setImmediate);
    await press(figure, 'cancel');
    expect(figure.frame.result).toBeUndefined();
    await press(figure, 'go-on');
    expect(figure.frame.result.spread).toBeCloseTo((await wave({ board: 90, limit: 20_000 })).spread, 6);
  });

  test('exports the chances on show, and every move’s totals', async () => {
    const figure = await openFigure('#wave?show=both&limit=2&move=1');
    const { signal } = new AbortController();
    const read = async ({ write }) => (await (await write(signal, () => {})).text()).trim().split('\n');
    const [squares, moves] = await Promise.all(waveDownloads(figure).files.map(read));
    expect(squares).toHaveLength(9);
    const cut = await Promise.all(waveDownloads(figure, 2).files.map(read));
    expect(cut).toEqual([squares.slice(0, 3), moves.slice(0, 3)]);
    expect(squares[0]).toBe('number,x,y,quantum,random');
    expect(squares[1].split(',').map(Number)).toEqual([22, -1, -2, expect.closeTo(0.125, 12), 0.125]);
    expect(moves[3].split(',').map(Number)).toEqual([
      2,
      expect.closeTo(5 ** 0.5, 12),
      0,
      expect.closeTo(10 ** 0.5, 12),
      0,
    ]);
  });
});

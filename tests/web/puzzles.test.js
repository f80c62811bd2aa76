// Today's puzzle, the levels and the walk's challenge, on the page without its DOM.

import { readFileSync } from 'node:fs';
import { afterEach, beforeEach, describe, expect, onTestFinished, test, vi } from 'vitest';
import { withDisplay } from '../../web/figure/model.ts';
import { dealDaily, levels } from '../../web/kinds/path/page/daily.ts';
import { leavePuzzle } from '../../web/kinds/path/page/puzzles.ts';
import { walk } from '../../web/kinds/walk/functions.ts';
import { openFigure, press, rest, squareOf, tap, wordsOf } from '../support/figure.js';
import { openPage, stubStorage } from '../support/page-state.js';
import { knightMoves, movesOf, solve } from '../support/path-oracle.js';

/** The squares that enemies hold or attack, by the rules as the manual gives them. */
function closedBy(enemies) {
  const held = enemies.map((enemy) => squareOf(enemy.slice(1)));
  const [straight, diagonal] = [movesOf([[0, 1]]), movesOf([[1, 1]])];
  const king = [...straight, ...diagonal];
  const steps = { K: king, Q: king, R: straight, B: diagonal, N: knightMoves, P: diagonal.filter(([, y]) => y < 0) };
  const closed = [...held];
  for (const [index, [man]] of enemies.entries()) {
    for (const [dx, dy] of steps[man]) {
      for (let far = 1; far <= ('QRB'.includes(man) ? 7 : 1); far++) {
        const square = [held[index][0] + far * dx, held[index][1] + far * dy];
        if (held.some((other) => String(other) === String(square))) break;
        closed.push(square);
      }
    }
  }
  return closed;
}

/** The landings of a shortest path through a puzzle on the chessboard, by the oracle. */
function solutionOf({ from, to, blocked, enemies }) {
  const closed = [...(blocked?.split(' ').map(squareOf) ?? []), ...closedBy(enemies?.split(' ') ?? [])];
  return solve({ piece: [[1, 2]], board: [8, 8], blocked: closed, from: squareOf(from), to: squareOf(to) }).path.slice(
    1,
  );
}

/** A page whose kind notes achievements, as it does in the document. */
async function visit(link) {
  const app = await openPage(link);
  const { figure, page } = app;
  const tab = page.active;
  const [celebrate, share] = [vi.fn(), vi.fn()];
  const onUpdate = () => tab.kind.onUpdate(figure, celebrate);
  figure.listen({ onUpdate });
  onUpdate();
  const primary = () => tab.kind.primary({ tab, figure, page, screen: { share, revealBoard() {} } });
  const caption = () => tab.kind.caption(figure);
  async function pressPrimary(label) {
    await expect.poll(() => primary().label).toBe(label);
    await primary().onClick({ detail: 1 });
    await rest(figure);
  }
  return { ...app, tab, celebrate, share, primary, caption, pressPrimary };
}

const wednesday = '2026-12-30';
const sample = readFileSync('tests/web/samples/stored-1.json', 'utf8');

beforeEach(() => {
  stubStorage();
  vi.useFakeTimers({ toFake: ['Date'], now: new Date(`${wednesday}T23:30`) });
});
afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

describe('today’s puzzle', () => {
  // People have shared these, so they must never change.
  test.each([
    ['2026-12-28', 'h4, a8, c2 d2 d3 c6 c7 c8 e8 g8'],
    ['2026-12-30', 'f7, a1, b1 d1 e1 a2 d2 f2 b3 a4 d4 e5 d6 h6 e7 g7 c8 d8'],
    ['2027-01-01', 'a4, g5, a1 h1 d2 e2 b5 d6 d7 g7, Ke4 Bb6'],
    ['2027-01-03', 'e3, a5, a6 d6 g6 b7 h7 b8, Pb4 Bb2 Ba2 Bg4'],
    ['2028-02-29', 'a8, h3, d2 d3 g3 b4 e4 f4 d5 f5 a6 c6 e6 c8'],
  ])('of %s is what it has always been', async (date, puzzle) => {
    const { from, to, blocked, enemies } = await dealDaily(date);
    expect([from, to, blocked, enemies].filter(Boolean).join(', ')).toBe(puzzle);
  });

  test('is new each day for a year, and grows longer from Monday to Sunday', async () => {
    const week = [5, 6, 7, 8, 9, 10, 12];
    const seen = new Set();
    for (let day = 0; day < 52 * 7; day++) {
      const date = new Date(Date.UTC(2026, 11, 28 + day)).toISOString().slice(0, 10);
      const puzzle = await dealDaily(date);
      expect(solutionOf(puzzle), date).toHaveLength(week[day % 7]);
      seen.add(JSON.stringify(puzzle));
    }
    expect(seen.size).toBe(52 * 7);
  });

  test('is the same whatever the reader had set, which Leave and Back both restore', async () => {
    const own = '#path?piece=camel&board=12&from=a1&to=b4&blocked=c3';
    const app = await visit(own);
    await app.pressPrimary('Today’s puzzle');
    const { played: _, enemies: __, ...daily } = await dealDaily(wednesday);
    expect([app.tab.values, app.caption().headline]).toEqual([daily, 'Today’s puzzle: 7 moves']);
    await press(app.figure, 'leave-puzzle', [leavePuzzle]);
    expect(app.tab.link).toBe(own);
    await app.go(-2);
    expect(app.tab.link).toBe(own);
  });

  test('is celebrated once, remembered, and shared without its route', async () => {
    const app = await visit('');
    await app.pressPrimary('Today’s puzzle');
    const { link } = app.tab;
    expect(app.primary()).toMatchObject({ label: 'Share result', disabled: true });
    await tap(app.figure, ...solutionOf(app.tab.values));
    await app.pressPrimary('Share result');
    expect([app.caption().headline, app.celebrate.mock.calls.length]).toEqual(['Today’s puzzle solved!', 1]);
    expect(app.share.mock.calls).toEqual([
      [link, `Knightwalk ${wednesday} ♞ ${'🟩'.repeat(7)} 7 moves, a perfect score`],
    ]);

    expect((await visit('')).primary().label).toBe('Solved today');
    vi.setSystemTime(new Date('2026-12-31T00:01'));
    expect((await visit('')).primary().label).toBe('Today’s puzzle');
  });

  test('keeps its moves when it is left', async () => {
    const app = await visit('');
    await app.pressPrimary('Today’s puzzle');
    await tap(app.figure, ...solutionOf(app.tab.values).slice(0, 3));
    await press(app.figure, 'leave-puzzle', [leavePuzzle]);
    await app.pressPrimary('Today’s puzzle');
    expect(app.figure.frame.facts.landings).toHaveLength(3);
  });

  test.each([
    ['a hint', (app) => press(app.figure, 'hint')],
    ['giving up', (app) => press(app.figure, 'give-up').then(() => press(app.figure, 'try-again'))],
    [
      'a look at the route',
      async (app) => {
        for (const show of ['distances', 'practice']) {
          app.page.change({ show });
          await rest(app.figure);
        }
      },
    ],
  ])('is no perfect score after %s', async (_, getHelp) => {
    const app = await visit('');
    await app.pressPrimary('Today’s puzzle');
    await getHelp(app);
    await tap(app.figure, ...solutionOf(app.tab.values));
    await app.pressPrimary('Share result');
    expect(app.share.mock.calls[0][1]).toMatch(/7 moves, the fewest, with help$/);
  });

  test('is recognised in a friend’s link, whose moves earn nothing', async () => {
    const daily = await dealDaily(wednesday);
    const query = new URLSearchParams({ ...daily, enemies: '', played: solutionOf(daily).join(' ') });
    const app = await visit(`#path?${query}`);
    await expect.poll(app.primary).toMatchObject({ label: 'Share result', disabled: true });
    expect(app.celebrate).not.toHaveBeenCalled();
  });
});

describe('levels', () => {
  const practice = '#path?from=a1&to=h8&show=practice';

  test('each new puzzle is harder, with walls and then enemies', async () => {
    // A few seeds find no puzzle as long as the last level asks, and deal a shorter one.
    const random = vi.spyOn(Math, 'random').mockReturnValue(0.5);
    onTestFinished(() => random.mockRestore());
    const app = await visit(practice);
    for (const [index, { moves, walls, enemies }] of levels.entries()) {
      await app.pressPrimary('New puzzle');
      const { settings } = app.tab;
      expect(app.caption().headline).toBe(`Level ${index + 1}: ${moves} moves`);
      expect(solutionOf(app.tab.values)).toHaveLength(moves);
      expect([settings.blocked.length, settings.enemies.length]).toEqual([walls, enemies]);
    }
  });

  test.each(['blocked=c3+d4', 'enemies=Qd5'])('leave the reader’s own %s alone', async (own) => {
    const app = await visit(`${practice}&${own}`);
    for (const _ of levels) {
      await app.pressPrimary('New puzzle');
      expect(app.tab.link).toMatch(/^#path\?from=\w+&to=\w+&[^&]+&show=practice$/);
      expect(app.tab.link).toContain(`&${own}&`);
    }
  });

  test.each(['board=3', 'board=4096', 'board=infinite', 'board=infinite&piece=gnu'])(
    'the hardest can be played with %s',
    async (board) => {
      stubStorage('{"version":1,"levelSolved":10}');
      const app = await visit(`#path?${board}&show=practice`);
      await app.pressPrimary('New puzzle');
      expect(app.caption().headline).toMatch(/^Level 10: \d+ moves$/);
    },
  );

  test('a reload keeps the level', async () => {
    const app = await visit(practice);
    for (const _ of [1, 2]) await app.pressPrimary('New puzzle');
    const reloaded = await visit(app.tab.link);
    await rest(reloaded.figure);
    expect(reloaded.caption().headline).toBe('Level 2: 4 moves');
  });

  test('a later visit starts after the hardest that was solved', async () => {
    const app = await visit(practice);
    for (const _ of [1, 2]) await app.pressPrimary('New puzzle');
    await tap(app.figure, ...solutionOf(app.tab.values));
    const later = await visit(practice);
    await later.pressPrimary('New puzzle');
    expect(later.caption().headline).toBe('Level 3: 5 moves');
  });

  test('an element’s new puzzles vary in length, and add nothing to its board', async () => {
    const figure = await openFigure(practice);
    const lengths = new Set();
    for (let deal = 0; deal < 60; deal++) lengths.add((await press(figure, 'new-puzzle')).frame.result.moves);
    expect([...lengths].sort()).toEqual([3, 4, 5, 6]);
    expect(figure.state.settings).toMatchObject({ blocked: [], enemies: [] });
  });
});

describe('the walk’s challenge', () => {
  /** The first start whose walk's length passes a test. */
  async function startThat(isWanted) {
    for (let start = 2; ; start++) {
      const { moves } = await walk({ start });
      if (isWanted(moves)) return { start: String(start), moves: moves.toLocaleString('en-US') };
    }
  }

  test('a friend’s link is not the reader’s best', async () => {
    const long = await startThat((moves) => moves > 2015);
    const app = await visit(`#walk?start=${long.start}`);
    await expect.poll(() => app.caption().detail).toContain('That beats 2,015');
    expect([app.primary().label, app.celebrate.mock.calls]).toEqual(['Beat 2,015', []]);
  });

  test('never asks to beat a short walk, and keeps the best', async () => {
    const [short, long] = [await startThat((moves) => moves < 2015), await startThat((moves) => moves > 2015)];
    const app = await visit(`#walk?start=${short.start}`);
    await expect.poll(() => app.primary().label).toBe('Beat 2,015');
    expect(app.caption().detail).toMatch(/Can you beat 2,015\?$/);
    expect(app.celebrate).not.toHaveBeenCalled();

    app.page.change({ start: long.start });
    await rest(app.figure);
    expect(app.caption().detail).toContain(`You beat 2,015 with ${long.moves} moves`);
    expect(app.celebrate).toHaveBeenCalledOnce();

    const later = await visit(`#walk?start=${short.start}`);
    await expect.poll(() => later.caption().detail).toContain(`Can you beat ${long.moves}?`);
  });

  test.each(['piece=zebra', 'blocked=2084', 'numbering=diamond'])('is not set under %s', async (rule) => {
    const items = stubStorage();
    const app = await visit('#walk?move=2015');
    await expect.poll(() => app.primary().label).toBe('Beat 2,015');
    app.page.change(Object.fromEntries([rule.split('=')]));
    await rest(app.figure);
    expect([app.primary().label, items.size]).toEqual(['Pick a start', 0]);
    expect(app.caption().detail).not.toContain('beat');
  });
});

test('the first format of stored data still opens', async () => {
  stubStorage(sample);
  const app = await visit('');
  await app.pressPrimary('Solved today');
  await app.pressPrimary('Share result');
  expect(app.share.mock.calls[0][1]).toContain('🟩🟨🟨 9 moves, 2 over the best');
  await press(app.figure, 'leave-puzzle', [leavePuzzle]);
  app.page.change({ show: 'practice' });
  await app.pressPrimary('New puzzle');
  expect(app.caption().headline).toMatch(/^Level 5/);
  const { primary } = await visit('#walk?move=2015');
  await expect.poll(() => primary().label).toBe('Beat 2,740');
});

test.each(['path', 'distances', 'graph', 'practice'])(
  'on a touch screen, an empty board’s %s says “Tap”',
  async (show) => {
    const figure = await openFigure(`#path?show=${show}`);
    expect(wordsOf(figure)).toContain('Click');
    figure.update(withDisplay, { hasTouch: true });
    expect(wordsOf(figure)).toMatch(/^(?!.*Click).*Tap/);
  },
);

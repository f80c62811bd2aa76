// Checks the `grid` setting: Go boards, outlined chessboards and their count, and boards with no pattern.
import { describe, expect, test } from 'vitest';
import { edit } from '../../web/figure/settings.ts';
import { around, forEachSquare } from '../../web/view/geometry.ts';
import { starPoints } from '../../web/view/go-board.ts';
import { callsOf } from '../support/drawing.js';
import { openFigure, rest } from '../support/figure.js';
import { transcriptOf } from '../support/recording-painter.js';

/** Names a point as Go players do. They leave out the letter I. */
const goName = ([x, y]) => 'ABCDEFGHJKLMNOPQRST'[x] + (y + 1);

test.each([
  [9, 'C3 C7 E5 G3 G7'],
  [13, 'D10 D4 G7 K10 K4'],
  [19, 'D10 D16 D4 K10 K16 K4 Q10 Q16 Q4'],
  [4, ''],
])('a Go board of %i lines has the star points “%s”', (lines, names) => {
  const board = { low: [0, 0], high: [lines - 1, lines - 1] };
  expect(starPoints(board, board).map(goName).sort().join(' ')).toBe(names);
});

test('an endless Go board goes on as that of 19 lines begins', () => {
  const [nineteen, corner] = [around([0, 0], 9), around([9, 9], 8)];
  const sorted = (points) => points.map(String).sort();
  expect(sorted(starPoints(around([0, 0], 3e7), nineteen))).toEqual(sorted(starPoints(nineteen, nineteen)));
  expect(sorted(starPoints({ low: [0, 0], high: [3e7, 3e7] }, corner))).toEqual(
    sorted(starPoints(around([9, 9], 9), corner)),
  );
});

/** The colour of the stone on each square that has one. */
function stonesOf({ frame }, theme) {
  const { viewport } = frame.picture;
  const stones = callsOf(frame, theme).filter(
    ([name, , , radius, fill]) => name === 'disc' && radius > 0.45 * viewport.scale && !fill.startsWith('rgba'),
  );
  return new Map(stones.map(([, x, y, , fill]) => [String(viewport.squareAt(x, y)), fill]));
}

const trackOf = async (figure) => {
  const track = await figure.ask('track', 0, figure.frame.result.moves + 1);
  return Array.from({ length: track.length / 2 }, (_, move) => [track[2 * move], track[2 * move + 1]]);
};

describe('on a Go board', () => {
  test('each square of a walk has a stone', async () => {
    const figure = await openFigure('#walk?board=13&grid=go');
    expect([...stonesOf(figure).keys()].sort()).toEqual((await trackOf(figure)).map(String).sort());
  });

  test.each(['light', 'dark'])('two players are black and white in the %s theme', async (theme) => {
    const stones = stonesOf(await openFigure('#game?rings=9&grid=go'), theme);
    expect([stones.get('0,0'), stones.get('1,0'), new Set(stones.values()).size]).toEqual(['#17171b', '#f4f2ec', 2]);
  });

  test('three players keep their colours', async () => {
    expect(stonesOf(await openFigure('#game?players=3*knight&rings=9&grid=go')).get('1,0')).toBe('#d62728');
  });

  test('far out there is only wood', async () => {
    const { frame } = await openFigure('#walk?show=numbers&grid=go&view=0,0,100000');
    expect(transcriptOf(callsOf(frame))).toHaveLength(1);
  });
});

describe('chessboards', () => {
  const boardsOf = (squares, [left, bottom]) =>
    new Set(squares.map(([x, y]) => String([Math.floor((x - left) / 8), Math.floor((y - bottom) / 8)]))).size;
  const said = ({ frame }) => Number(/([\d,]+) chessboards?\./.exec(frame.caption.detail)[1].replaceAll(',', ''));

  test.each([
    ['#walk?show=numbers&view=0.5,0.5,10', [-3.5, 4.5]],
    ['#walk?show=numbers&numbering=diagonal&view=4,4,10', [-0.5, 7.5]],
    ['#path?board=infinite&view=4,4,10', [-0.5, 7.5]],
  ])('those of %s are outlined at %j', async (link, edges) => {
    const { frame } = await openFigure(`${link}&grid=boards`);
    const [, ends] = callsOf(frame).find(([name, , colour]) => name === 'lines' && colour === 'text');
    const upright = ends.filter((x, index) => index % 4 === 0 && x === ends[index + 2]);
    expect(upright.map((x) => frame.picture.viewport.pointAt(x, 0)[0])).toEqual(edges.map((x) => expect.closeTo(x)));
  });

  test.each([
    ['', [-3, -3]],
    ['&board=8', [-3, -3]],
    ['&limit=0', [-3, -3]],
    ['&numbering=diagonal', [0, 0]],
    ['&numbering=half-plane', [-3, 0]],
    ['&piece=gnu&limit=150000', [-3, -3]],
    ['&piece=300,401&limit=3000', [-3, -3]],
  ])('a walk’s caption counts those that it has been on: “%s”', async (settings, corner) => {
    const figure = await openFigure(`#walk?grid=boards${settings}`);
    expect(said(figure)).toBe(boardsOf(await trackOf(figure), corner));
  });

  test.each([0, 3, 4, 5, 12, 37])('a placing game’s caption counts those that %i rings reach', async (rings) => {
    const squares = [];
    forEachSquare(around([0, 0], rings), (square) => squares.push(square));
    expect(said(await openFigure(`#game?grid=boards&rings=${rings}`))).toBe(boardsOf(squares, [-3, -3]));
  });

  test('a leaping game’s caption counts those that any player has been on', async () => {
    const figure = await openFigure('#game?grid=boards&turn=leap');
    const { bounds } = figure.frame.facts.status;
    const { owners } = await figure.ask('squares', bounds);
    const squares = [];
    forEachSquare(bounds, (square) => squares.push(square));
    const visited = squares.filter((_, index) => owners[index]);
    expect(said(figure)).toBe(boardsOf(visited, [-3, -3]));
  });
});

test.each(['#path?from=a1&to=h8', '#walk?board=9', '#game?rings=4'])(
  'the grid of %s changes its picture, and not its answer',
  async (link) => {
    const figure = await openFigure(link);
    const { result } = figure.frame;
    const pictures = new Set();
    for (const grid of ['chequers', 'go', 'boards', 'none', 'Checkers']) {
      figure.update(edit, { grid });
      pictures.add(String(transcriptOf(callsOf((await rest(figure)).frame))));
      expect([figure.errors, figure.frame.result === result]).toEqual([[], true]);
    }
    expect(pictures.size).toBe(4);
  },
);

test.each(['go', 'boards'])('on hexagons, %s is drawn and captioned as chequers', async (grid) => {
  const link = '#walk?numbering=hexagonal&limit=30';
  const [asked, plain] = await Promise.all([`${link}&grid=${grid}`, link].map((one) => openFigure(one)));
  expect(transcriptOf(callsOf(asked.frame))).toEqual(transcriptOf(callsOf(plain.frame)));
  expect(asked.frame.caption.detail).toBe(plain.frame.caption.detail);
});

test('a board of hexagons numbers its own cells and no others', async () => {
  const { frame } = await openFigure('#walk?numbering=hexagonal&board=4&show=numbers');
  const numbers = callsOf(frame).flatMap(([name, text]) => (name === 'text' ? [Number(text)] : []));
  expect(numbers).toEqual(Array.from({ length: 37 }, (_, index) => index + 1));
});

test('the caption of 1,000 leaping knights gives their rule, how many never move, and the longest run', async () => {
  const { frame } = await openFigure('#game?players=1000*knight&turn=leap&opening=apart');
  const moves = frame.result.players.map(({ squares }) => squares - 1);
  const [unmoved, longest] = [moves.filter((count) => !count).length, Math.max(...moves).toLocaleString('en')];
  expect(frame.caption.headline).toBe('1,000 players, all trapped');
  expect(frame.caption.detail).toMatch(new RegExp(`^In turn, each leaps.* in ${unmoved} before.*: ${longest} moves`));
});

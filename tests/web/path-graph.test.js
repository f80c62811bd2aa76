import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { hover, moveCursor } from '../../web/figure/input.ts';
import { withDisplay } from '../../web/figure/model.ts';
import { positionOnShow, seek } from '../../web/figure/playback.ts';
import { callsOf } from '../support/drawing.js';
import { chipsOf, load, openFigure, rest, squareOf, tap, wordsOf } from '../support/figure.js';
import { queueSteps, solve } from '../support/path-oracle.js';
import { transcriptOf } from '../support/recording-painter.js';

const corners = '#path?from=a1&to=h8';
const nameOf = ([x, y]) => `${String.fromCharCode(97 + x)}${y + 1}`;
const at = (figure, position) => {
  figure.update(seek, position);
  return figure;
};

/** The texts that are painted in the queue's strip, besides its label. */
const stripOf = ({ frame }) =>
  callsOf(frame)
    .filter(([name, , , y]) => name === 'text' && y === frame.picture.viewport.height - 21)
    .map(([, text]) => text)
    .slice(0, -1);

/** The squares that have a disc in the accent colour. */
const litIn = ({ frame }) =>
  callsOf(frame)
    .filter(([name, , , , fill]) => name === 'disc' && fill === 'accent')
    .map(([, x, y]) => nameOf(frame.picture.viewport.squareAt(x, y)))
    .sort();

describe('the graph', () => {
  const between = (min, max) => fc.integer({ min, max });
  const questions = fc.tuple(between(1, 9), between(1, 9)).chain((board) => {
    const square = fc.tuple(between(0, board[0] - 1), between(0, board[1] - 1));
    const piece = fc.oneof(
      fc.constant([[1, 2]]),
      fc.array(fc.tuple(between(0, 3), between(1, 3)), { minLength: 1, maxLength: 2 }),
    );
    return fc.record({ board: fc.constant(board), piece, from: square, to: square, blocked: fc.array(square) });
  });

  test('takes squares as a plain queue does, and reads back the path that "Path" gives', async () => {
    const figure = await openFigure('#path');
    // Wide enough for the longest queue.
    figure.update(withDisplay, { size: [50_000, 50_000] });
    const check = async (question) => {
      load(figure, { ...question, show: 'graph' });
      await rest(figure);
      const steps = queueSteps(question);
      const path = solve(question).path.map(nameOf);
      const length = steps.length - 1 + Math.max(0, path.length - 1);
      expect([positionOnShow(figure), chipsOf(figure)]).toEqual([length, path]);
      for (const [position, { taken, waiting }] of steps.entries()) {
        const queue = waiting.flatMap(({ square, distance }) => [nameOf(square), String(distance)]);
        expect(stripOf(at(figure, position))).toEqual(queue.length ? queue : ['empty']);
        if (!taken || position === length) continue;
        expect(wordsOf(figure)).toContain(`Take ${nameOf(taken.square)}, at distance ${taken.distance}`);
      }
      for (let back = 1; back < path.length - 1; back++) {
        expect(litIn(at(figure, steps.length - 1 + back))).toEqual(path.slice(-1 - back).sort());
        expect(wordsOf(figure)).toContain(`from ${path.at(-back)} leads to its predecessor, ${path.at(-1 - back)}.`);
      }
    };
    await fc.assert(fc.asyncProperty(questions, check), { numRuns: 60 });
  });

  test('has the knight’s 168 edges, and lights the neighbours of a square that is chosen or pointed at', async () => {
    const figure = await openFigure('#path?show=graph');
    const edges = callsOf(figure.frame).find(([name, , colour]) => name === 'lines' && colour === 'muted');
    expect([edges[1].length / 4, litIn(figure)]).toEqual([168, []]);
    expect(litIn(await tap(figure, 'b1'))).toEqual(['a3', 'b1', 'c3', 'd2']);
    figure.update(hover, figure, squareOf('h8'));
    expect(litIn(await rest(figure))).toEqual(['f7', 'g6', 'h8']);
  });

  test('ends on the first route, whatever `route` is, and says how many squares it took', async () => {
    const figure = await openFigure(`${corners}&show=graph&route=9`);
    expect(chipsOf(figure)).toEqual(chipsOf(await openFigure(corners)));
    expect(wordsOf(figure)).toMatch(
      /^a1 to h8 in 6 moves\. Breadth-first search took 6\d squares\. With equal edges.*Dijkstra’s\. “route” is not in use/,
    );
  });

  test('tells the keyboard what is known of a square so far', async () => {
    const figure = at(await openFigure(`${corners}&show=graph`), 1);
    figure.update(moveCursor, figure, [1, 2]);
    expect(figure.frame.spoken.cursor).toBe('b3, distance 1, from a1, number 2 in the queue');
    expect(at(figure, 0).frame.spoken.cursor).toBe('b3, not found yet');
  });

  test.each([
    ['board=3&from=a1&to=b2', /^b2 is unreachable from a1\. The queue is empty\. .*walled in/],
    ['board=100&from=a1&to=99,99', /^a1 to cv100 in 66 moves\. Breadth-first search took/],
    ['board=infinite&from=0,0&to=400,0', /^0,0 to 400,0 in 200 moves\. The graph stops once 10,000 squares/],
    ['board=1000&from=a1', /Zoom in to see the edges\.$/],
  ])('says how it ends for %s', async (settings, words) => {
    expect(wordsOf(await openFigure(`#path?${settings}&show=graph`))).toMatch(words);
  });
});

describe.each(['search', 'graph'])('while show=%s is under way', (show) => {
  const said = ({ frame: { caption } }) => ({ ...caption, legend: caption.legend?.moves });

  test('it says and colours the same, whether or not there is a path', async () => {
    // The walls cut h8 off, beyond where the first steps reach.
    const links = ['', '&blocked=f7+g6'].map((walls) => `${corners}&show=${show}${walls}`);
    const [open, walled] = await Promise.all(links.map(openFigure));
    const colours = ({ frame }) => callsOf(frame).filter(([name, , , , fill]) => name === 'image' || /^rgb/.test(fill));
    for (const position of [0, 1, 2, 3]) {
      expect(said(at(open, position))).toEqual(said(at(walled, position)));
      expect(said(open).headline).toBe('Searching from a1 to h8');
      expect(transcriptOf(colours(open))).toEqual(transcriptOf(colours(walled)));
    }
  });

  test('a script that sets `move` does not bring the answer out', async () => {
    const figure = await openFigure(`${corners}&show=${show}&move=0`);
    expect(said(figure).headline).toBe('Searching from a1 to h8');
    figure.set({ move: 2 });
    expect(said(await rest(figure)).headline).toBe('Searching from a1 to h8');
  });
});

test.each([
  ['path', ['a3', 'd2']],
  ['all', ['a3', 'd2']],
  ['practice', ['a3', 'd2']],
  ['practice&hints=false', []],
])('under show=%s, choosing a start marks %j', async (show, squares) => {
  expect(litIn(await tap(await openFigure(`#path?blocked=c3&show=${show}`), 'b1'))).toEqual(squares);
});

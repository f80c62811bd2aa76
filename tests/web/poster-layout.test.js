import { describe, expect, test } from 'vitest';
import { withDisplay } from '../../web/figure/model.ts';
import { poster } from '../../web/page/export/artwork.ts';
import { BlobFile } from '../../web/page/export/encoders.ts';
import { shapes } from '../../web/page/export/poster-layout.ts';
import { wrapEvenly, wrapText } from '../../web/view/text-layout.ts';
import { openFigure } from '../support/figure.js';
import { recordingPainter } from '../support/recording-painter.js';

const measure = (text, { size }) => 0.6 * size * text.length;
const palette = new Proxy({}, { get: (_, name) => name !== 'isDark' && name });
const plain = { shape: 'square', theme: 'light', title: '', hasCaption: true, hasLegend: true };

/** What a figure's poster draws: the picture's `box` and its calls, and the calls `around` it. */
async function posterOf(figure, design = {}) {
  const paint = await poster(figure, { design: { ...plain, ...design }, palette, measure }).fetch(1);
  const painter = recordingPainter();
  const drawn = { around: painter.calls };
  painter.within = (box, paintPicture) => {
    const before = painter.calls.length;
    paintPicture();
    Object.assign(drawn, { box, picture: painter.calls.splice(before) });
  };
  paint(painter);
  return { ...drawn, texts: drawn.around.filter(([name]) => name === 'text').map(([, text]) => text) };
}

function boxOfText([, text, x, y, size, , , align]) {
  const width = measure(text, { size });
  return [x - { left: 0, center: width / 2, right: width }[align], y - size / 2, width, size];
}

const overlap = (a, b) => [0, 1].every((axis) => a[axis] < b[axis] + b[axis + 2] && b[axis] < a[axis] + a[axis + 2]);

describe.each(Object.entries(shapes))('a %s poster', (shape, size) => {
  test.each([
    ['#walk', ''],
    ['#path?from=a1&show=distances', '騎'.repeat(100)],
    ['#game?rings=20&players=16*knight+zebra+camel+antelope', 'All work and no play. '.repeat(5)],
  ])('of %s keeps its words on the poster, and clear of the picture and each other', async (link, title) => {
    const { around, box } = await posterOf(await openFigure(link), { shape, title });
    const boxes = [box, ...around.filter(([name]) => name === 'text').map(boxOfText)];
    expect(around[0]).toEqual(['boxes', [0, 0, ...size], 'background']);
    expect(boxes.length).toBeGreaterThan(4);
    expect(Math.min(box[2], box[3])).toBeGreaterThan(240);
    for (const [index, one] of boxes.entries()) {
      expect(Math.min(one[0], one[1], size[0] - one[0] - one[2], size[1] - one[1] - one[3])).toBeGreaterThan(12);
      expect(boxes.slice(0, index).filter((other) => overlap(one, other))).toEqual([]);
    }
  });

  test('is the same from any window, and with no words is all picture', async () => {
    const figure = await openFigure('#walk?limit=50');
    const bare = { shape, hasCaption: false, hasLegend: false };
    const before = await posterOf(figure, bare);
    figure.update(withDisplay, { size: [300, 900] });
    figure.update(withDisplay, { margins: [40, 40] });
    expect(await posterOf(figure, bare)).toEqual(before);
    expect(before).toMatchObject({ box: [0, 0, ...size], texts: [] });
  });

  test('has the whole board of a placing game', async () => {
    const { picture, box } = await posterOf(await openFigure('#game?rings=60'), { shape });
    const [, , [left, top, width, height]] = picture.find(([name]) => name === 'image');
    expect(Math.min(left, top, box[2] - left - width, box[3] - top - height)).toBeGreaterThan(-0.5);
  });

  test('keeps all that the reader’s camera shows', async () => {
    const figure = await openFigure('#walk?view=0,0,9&move=0');
    figure.update(withDisplay, { size: [300, 500] });
    const { picture, box } = await posterOf(figure, { shape });
    // The top right square of 9 by 15, (4, 7), is numbered 186.
    const [, , x, y] = picture.find(([name, text]) => name === 'text' && text === '186');
    expect(overlap([x, y, 0, 0], [0, 0, box[2], box[3]])).toBe(true);
  });
});

test('the reader’s title comes first, less its control characters, and the headline opens the caption', async () => {
  const { texts } = await posterOf(await openFigure('#walk'), { title: ' <b>Mine\u0007 ' });
  expect(texts[0]).toBe('<b>Mine');
  expect(texts.slice(1).join(' ')).toMatch(/^Trapped on 2084\. After 2,015 moves.* 0 2,015 moves$/);
});

test('the legend names each player beside their colour, and leaves out chips that have none', async () => {
  const game = await posterOf(await openFigure('#game?players=knight/zebra&rings=9'), { hasCaption: false });
  const swatches = game.around.filter(([name]) => name === 'disc').map((call) => call[4]);
  expect(game.texts.map((text) => text.split(' ')[0])).toEqual(['Knight', 'Zebra']);
  expect(new Set(swatches).size).toBe(2);
  expect(game.picture.flat()).toEqual(expect.arrayContaining(swatches));
  expect((await posterOf(await openFigure('#path?from=a1&to=h8'), { hasCaption: false })).texts).toEqual([]);
});

test('a legend that depends on the view is that of the poster’s own picture', async () => {
  const figure = await openFigure('#path?board=infinite&from=0,0&show=distances&view=0,0,30');
  figure.update(withDisplay, { size: [200, 800] });
  const { texts } = await posterOf(figure);
  // The sheet takes in all 120 ranks on show, and a knight crosses at most two at a move.
  expect(Number.parseInt(texts.at(-1), 10)).toBeGreaterThanOrEqual(30);
});

test.each([
  [wrapText, 'one two three', 9, ['one two', 'three']],
  [wrapText, 'abcdefghij k', 4, ['abcd', 'efgh', 'ij k']],
  [wrapText, 'aa bb cc dd', 2, ['aa', 'bb', 'c…']],
  [wrapText, '', 9, []],
  [wrapEvenly, 'aa bb cc dd ee ff', 14, ['aa bb cc', 'dd ee ff']],
  [wrapEvenly, 'abcdefghijkl m n', 14, ['abcdefghijkl', 'm n']],
])('lines break between words where they can (%#)', (wrap, text, width, lines) => {
  expect(wrap(text, (line) => line.length, width, 3)).toEqual(lines);
});

test('a file takes pieces at its end, past it, and over earlier ones', async () => {
  const file = new BlobFile();
  file.write(Uint8Array.of(1, 2));
  file.write(Uint8Array.of(3, 4), 4);
  file.write(Uint8Array.of(5, 6), 1);
  file.write(Uint8Array.of(7));
  expect([...new Uint8Array(await file.toBlob('').arrayBuffer())]).toEqual([1, 5, 6, 0, 3, 4, 7]);
});

import fc from 'fast-check';
import { expect, test } from 'vitest';
import { moveCursor } from '../../web/figure/input.ts';
import { edit, linkTo } from '../../web/figure/settings.ts';
import { viewHolding } from '../../web/page/mark-editor.ts';
import { readLink, valuesOf, writeLink } from '../../web/settings/link.ts';
import { cleanLabel, writeMarks } from '../../web/settings/marks.ts';
import { readOptions } from '../../web/settings/schema.ts';
import { placeLabels } from '../../web/view/text-layout.ts';
import { callsOf } from '../support/drawing.js';
import { openFigure, rest, schemas, tap } from '../support/figure.js';
import { sampleDirectingLinks } from './samples/directing-links.js';

const clean = (kind, options) => valuesOf(schemas[kind], readOptions(schemas[kind], options)).marks;
const textsOf = (frame) => callsOf(frame).filter(([name]) => name === 'text');

test.each(sampleDirectingLinks)('the published link $link still opens', async ({ link, marked }) => {
  const figure = await openFigure(link);
  expect([writeLink(linkTo(figure)), figure.frame.spoken.marks]).toEqual([link, marked && `Marked: ${marked}`]);
});

test.each([
  ['path', 'B1 -> Nc3;; H8 :The  “Target”: 1 > 0;', 'b1>c3; h8: The “Target”: 1 > 0'],
  ['path', '(1, 0) → 2,2\r\na1>a1:', 'b1>c3; a1'],
  ['path', 'ａ１：起点；h8: x;;; b2', 'a1: 起点; h8: x;;; b2'],
  ['walk', '2,084: Trapped; 1e3=>7', '2084: Trapped; 1000>7'],
])('on a %s, %j is read as %j', (kind, marks, text) => expect(clean(kind, { marks })).toBe(text));

test.each([
  ['path', 'a1: one; two', '“two” is not a square'],
  ['path', 'a1>b3>c5', 'more than one arrow'],
  ['path', 'a1>: x', 'lacks a square'],
  ['game', '0', 'from 1 up'],
  ['walk', '1;'.repeat(201), 'up to 200 marks'],
  ['space', '1', 'unknown option'],
])('on a %s, %j is refused', (kind, marks, words) => expect(() => clean(kind, { marks })).toThrow(words));

test('any labels survive a link, in which a bare plus is a plus', () => {
  const label = fc.string({ unit: fc.constantFrom(...';；:>+%&?=#. Aé!)♞\n\ud800') }).map(cleanLabel);
  fc.assert(
    fc.property(fc.array(label, { minLength: 1 }), (labels) => {
      const marks = writeMarks(labels.map((one) => ({ names: ['7'], label: one })));
      const { values } = readLink(new URL(writeLink({ kind: 'walk', values: { marks } }), 'file:///').hash, schemas);
      expect(readOptions(schemas.walk, values).marks.map((mark) => mark.label)).toEqual(labels);
    }),
  );
  expect(readLink('#walk?marks=1:a+b&blocked=2+3', schemas).values).toEqual({ marks: '1:a+b', blocked: '2 3' });
});

test.each(['#walk?view=0,0,9&', '#game?rings=9&view=0,0,9&'])('%s finds a number under its base', async (link) => {
  const labelAt = async (keys) => textsOf(await (await openFigure(link + keys)).still({ resolution: 2 })).at(-1);
  const [, text, x, y] = await labelAt('marks=2:Here');
  // Square 2 is one to the right of the middle.
  expect([text, Math.round(x), y < 256]).toEqual(['Here', Math.round(256 + 512 / 9), true]);
  expect(await labelAt('base=0&marks=1:Here')).toEqual(await labelAt('marks=2:Here'));
});

test('a mark off the board is counted, and one out of the picture has no label', async () => {
  const { frame } = await openFigure('#walk?board=19&view=0,0,5&marks=9999:Off;300:Out;1:In');
  expect(frame.caption.detail).toContain('1 mark lies off the board.');
  expect(textsOf(frame).flatMap(([, text]) => text.match(/^(Off|Out|In)$/g) ?? [])).toEqual(['In']);
});

test('an arrow from far away is cut to the picture', async () => {
  const { frame } = await openFigure('#path?board=infinite&view=0,0,9&marks=-1e9,0>0,0');
  const [[, ends]] = callsOf(frame).filter(([name, , colour]) => name === 'lines' && colour === 'text');
  expect(ends[0]).toBeCloseTo(0, 2);
});

test('labels crowded in a corner stay inside the picture and off each other', () => {
  const boxes = placeLabels(Array(4).fill({ at: [5, 5], clearance: 12, size: [60, 20] }), [], [300, 300]);
  for (const [index, [left, top]] of boxes.entries()) {
    expect(Math.min(left, top)).toBeGreaterThan(0);
    for (const [x, y] of boxes.slice(0, index)) expect(Math.abs(x - left) >= 60 || Math.abs(y - top) >= 20).toBe(true);
  }
});

test('new marks leave a puzzle as it stands, and the cursor reads them', async () => {
  const figure = await tap(await openFigure('#path?from=a1&to=h8&show=practice'), 'b3');
  figure.update(edit, { marks: 'b3: Good' });
  figure.update(moveCursor, figure);
  expect((await rest(figure)).frame.facts.landings).toEqual([[1, 2]]);
  expect(figure.frame.spoken.cursor).toMatch(/Marked b3: Good$/);
});

test.each([
  [280, 240],
  [700, 148],
])('a long label at the top of a picture of %d by %d is whole', async (...size) => {
  const label = 'Wide words make many more lines '.repeat(3).trim();
  const figure = await openFigure(`#path?marks=d8:${encodeURIComponent(label)}`);
  const lines = textsOf(await figure.still({ size, margins: [120, 0] })).filter(([, text]) =>
    /^[a-z ]{4,}…?$/i.test(text),
  );
  expect(lines.map(([, text]) => text).join(' ')).toBe(label);
  for (const [, , , y, fontSize] of lines) expect(Math.min(y, size[1] - y)).toBeGreaterThan(fontSize / 2);
});

test.each([30, 27])('a mark on row %i, which another shape would leave out, gets a view that holds it', async (row) => {
  const game = await openFigure('#game?rings=30');
  const top = [0, row];
  game.update(edit, { view: await viewHolding(game, [top]) });
  for (const size of [
    [300, 262],
    [820, 686],
    [1200, 400],
    [300, 900],
  ]) {
    expect((await game.still({ size })).picture.viewport.y(top[1])).toBeGreaterThan(4);
  }
  expect(await viewHolding(game, [[0, 0]])).toBeUndefined();
  expect(
    await viewHolding(await openFigure('#path'), [
      [0, 0],
      [7, 7],
    ]),
  ).toBeUndefined();
});

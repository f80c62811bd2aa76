import { expect, test } from 'vitest';
import { wordsInSight } from '../../web/figure/model.ts';
import { edit, linkTo } from '../../web/figure/settings.ts';
import { layOutPoster, wordsOf as posterWords, shapes } from '../../web/page/export/poster-layout.ts';
import { readLink, writeLink } from '../../web/settings/link.ts';
import { figureOf, kinds, load, openFigure, rest, schemas, tap } from '../support/figure.js';
import { sampleCaptionLinks } from './samples/caption-links.js';

function given(kind, caption) {
  const figure = figureOf(kinds[kind]);
  load(figure, { caption });
  return figure;
}

test.each(Object.keys(kinds))('a %s keeps its caption’s case and signs, through a link too', (kind) => {
  const caption = '“Ça” <b>1+1</b> & 50%? #1 — 骑士 (end).';
  const link = writeLink(linkTo(given(kind, ` ${caption}\n`)));
  expect(readLink(link, schemas).values).toEqual({ caption });
});

test('a published link gives its caption, and a typed plus is a plus', () => {
  expect(readLink(sampleCaptionLinks[0].link, schemas).values.caption).toBe('Pris au piège ? 1+1 & 50%');
  expect(readLink('#walk?caption=1+1', schemas).values.caption).toBe('1+1');
});

test('a caption is one paragraph of up to 500 characters, or none', () => {
  expect(given('walk', 'One\n  Two').state.settings.caption).toBe('One Two');
  expect(given('walk', ' None ').state.settings.caption).toBe('none');
  expect(given('walk', 'x'.repeat(500)).errors).toEqual([]);
  expect(given('walk', 'x'.repeat(501)).errors[0].message).toContain('up to 500 characters');
});

test.each([
  ['#walk?', false],
  ['#walk?limit=100&', false],
  ['#path?from=a1&to=h8&', false],
  ['#path?board=infinite&from=0,0&to=1000000000,0&', true],
  ['#walk?piece=wazir&choose=-n&start=3599990000000000&', true],
  ['#walk?piece=wazir&choose=-n&start=3599990000000000&move=0&', false],
])('under a caption, whether %s still speaks for itself is %s', async (link, hasOwn) => {
  const { state, frame, errors } = await openFigure(`${link}caption=Mine`);
  expect(errors).toEqual([]);
  expect(wordsInSight(state.settings.caption, frame)).toEqual({ authored: 'Mine', hasOwn });
});

test('under a caption, a puzzle still replies to a move', async () => {
  const puzzle = await openFigure('#path?from=a1&to=h8&show=practice');
  expect(wordsInSight('Mine', puzzle.frame).hasOwn).toBe(false);
  expect(wordsInSight('Mine', (await tap(puzzle, 'h1')).frame).hasOwn).toBe(true);
});

test('a new caption disturbs neither the move on show nor a puzzle', async () => {
  const walk = await openFigure('#walk?move=12');
  const puzzle = await tap(await openFigure('#path?from=a1&to=h8&show=practice'), 'b3', 'h1');
  for (const figure of [walk, puzzle]) {
    const { playhead, question } = figure.state;
    const words = figure.frame.caption.detail;
    figure.update(edit, { caption: 'Mine' });
    await rest(figure);
    expect([figure.state.playhead, figure.state.question, figure.frame.caption.detail]).toEqual([
      playhead,
      question,
      words,
    ]);
  }
});

const design = { theme: 'light', title: '', hasCaption: true, hasLegend: false };
const longest = 'Knights leap. '.repeat(35).trim();

test.each([
  ['Mine', '', ['Mine', '']],
  ['Mine', 'Title', ['Title', 'Mine']],
  [longest, '', ['', longest]],
  ['none', '', ['', '']],
  ['none', 'Title', ['Title', '']],
])('a poster carries the caption in place of the figure’s words (%#)', async (caption, title, expected) => {
  const words = posterWords((await openFigure('#walk')).frame, { ...design, title }, caption);
  expect([words.title, words.detail]).toEqual(expected);
});

test('a poster sets a right-to-left caption in that direction', async () => {
  const caption = 'من a1 إلى h8!';
  const words = posterWords((await openFigure('#walk')).frame, design, caption);
  const lines = [];
  const surface = { boxes() {}, within() {}, text: (line) => lines.push(line) };
  layOutPoster('square', [words], (text) => text.length).paint(surface, {}, undefined, words);
  expect(lines).toEqual([`\u202b${caption}\u202c`]);
});

test.each(Object.keys(shapes))('a %s poster holds the whole of the longest caption', async (shape) => {
  const words = posterWords((await openFigure('#walk')).frame, design, longest);
  const lines = [];
  const surface = { boxes() {}, within() {}, text: (line) => lines.push(line) };
  const layout = layOutPoster(shape, [words], (text, { size }) => 0.5 * size * text.length);
  layout.paint(surface, {}, undefined, words);
  expect(lines.join(' ')).toBe(longest);
  expect(layout.box[3]).toBeGreaterThan(200);
});

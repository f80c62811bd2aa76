import { expect, test } from 'vitest';
import { withDisplay } from '../../web/figure/model.ts';
import { positionOnShow } from '../../web/figure/playback.ts';
import { linkTo } from '../../web/figure/settings.ts';
import { Director } from '../../web/figure/step.ts';
import { writeLink } from '../../web/settings/link.ts';
import { openFigure, rest, tap } from '../support/figure.js';

/** Opens a figure, and gives with it a function that shows a step and then gives the link to what is on show. */
async function storyOf(link) {
  const figure = await openFigure(link);
  const director = new Director(figure);
  async function read(step) {
    await figure.animateTo(director.cue(step));
    return writeLink(linkTo(await rest(figure)));
  }
  return { figure, director, read };
}

test('a step looks the same after any other', async () => {
  const { read } = await storyOf('#walk?grid=none&move=7&view=0,0,30');
  const steps = [
    [{}, '#walk?grid=none&move=7&view=0,0,30'],
    [{ set: 'show=numbers&move=0' }, '#walk?show=numbers&grid=none&move=0&view=0,0,30'],
    [{ set: 'grid=go&move=0&view=1,1,9', move: '20' }, '#walk?grid=go&move=20&view=1,1,9'],
    [{ set: 'piece=zebra&grid=', view: '2,2,12' }, '#walk?piece=zebra&move=7&view=2,2,12'],
    [{ set: 'follow', move: '', view: '' }, '#walk?grid=none&follow=true'],
  ];
  for (const [earlier] of steps) {
    for (const [step, link] of steps) {
      await read(earlier);
      expect(await read(step)).toBe(link);
    }
  }
});

test.each([
  ['where its data-set says', { set: 'move=3', move: '50' }, 3],
  ['at the move on show', { set: 'grid=go&caption=Hi', move: '50' }, 20],
  ['at the move on show, if its data-set only says where it ends', { set: 'move=50' }, 20],
  ['at the start of a new question', { set: 'piece=zebra', move: '50' }, 0],
  ['at its end, if it asks a new question and has no data-move', { set: 'piece=zebra&move=50' }, 50],
])('a step begins %s', async (_, step, start) => {
  const { figure, director, read } = await storyOf('#walk');
  await read({ move: '20' });
  figure.update(withDisplay, { prefersStillness: false });
  expect(director.cue(step).move).toBe(50);
  expect(positionOnShow(await rest(figure))).toBe(start);
});

test('a step undoes the reader’s edits, keeps the author’s later ones, and is no edit itself', async () => {
  const { figure, read } = await storyOf('#path?from=a1&to=h8');
  await read({ set: 'to=b2&piece=king' });
  await tap(figure, 'c3', 'd4');
  figure.set({ grid: 'go', piece: 'zebra' });
  const edits = [];
  figure.listen({ onEdit: (edit) => edits.push(edit) });
  expect(await read({})).toBe('#path?piece=zebra&from=a1&to=h8&grid=go');
  expect(edits).toEqual([]);
});

test.each([
  'piece=zebra&caption=Why? 1+1.',
  ' ?Piece=Zebra&amp;caption=Why%3F%201%2B1%2E ',
  'https://example.org/knights/?a#walk?piece=zebra&caption=Why%3F%201%2B1%2E',
])('the data-set “%s” is read as its author meant it', async (set) => {
  const { figure, read } = await storyOf('#walk');
  await read({ set });
  expect([figure.errors, linkTo(figure).values]).toEqual([[], { piece: 'zebra', caption: 'Why? 1+1.' }]);
});

test('a per cent sign in a step’s caption is text', async () => {
  const { figure, read } = await storyOf('#walk');
  await read({ set: 'move=3&caption=50% sure, 100%' });
  expect([figure.errors, figure.state.settings.caption]).toEqual([[], '50% sure, 100%']);
});

test.each([
  [{ set: 'piece=dragon' }, 'piece: “dragon”'],
  [{ set: 'peice=zebra' }, 'data-set: “peice” is not a setting'],
  [{ set: 'piece=50%' }, 'broken % code'],
  [{ set: 'caption=R&D' }, 'write & as %26'],
  [{ set: 'start=2&start=3' }, 'start is given twice'],
  [{ set: '#game?rings=3' }, 'another kind of figure'],
  [{ set: 'move=soon' }, 'move: “soon”'],
  [{ view: 'far' }, 'view: “far”'],
  [{ seconds: '-1' }, 'seconds: “-1”'],
])('the wrong step %o names its mistake, until the next step or a tap', async (step, message) => {
  const { figure, read } = await storyOf('#walk');
  await read(step);
  expect(figure.errors.map((error) => error.message)).toEqual([expect.stringContaining(message)]);
  expect([await read({ move: '5' }), figure.errors]).toEqual(['#walk?move=5', []]);
  await read(step);
  expect((await tap(figure, [0, 0])).errors).toEqual([]);
});

import { describe, expect, test } from 'vitest';
import { look } from '../../web/figure/camera.ts';
import { brush } from '../../web/figure/input.ts';
import { play, positionOnShow, seek } from '../../web/figure/playback.ts';
import { linkTo } from '../../web/figure/settings.ts';
import { startPractice } from '../../web/kinds/path/modes/practice.ts';
import { chooseBoard } from '../../web/kinds/path/page/form.ts';
import { familyLinks } from '../../web/kinds/walk/page/families.ts';
import { walkPage } from '../../web/kinds/walk/page/index.ts';
import { withValues, writeLink } from '../../web/settings/link.ts';
import { callsOf } from '../support/drawing.js';
import { press, rest, tap, wordsOf } from '../support/figure.js';
import { openPage } from '../support/page-state.js';
import { transcriptOf } from '../support/recording-painter.js';
import { endOf } from '../support/walk-oracle.js';
import { sampleCaptionLinks } from './samples/caption-links.js';
import { sampleFormulaLinks } from './samples/formula-links.js';
import { sampleGameLinks } from './samples/game-links.js';
import { sampleGridLinks } from './samples/grid-links.js';
import { sampleLinks } from './samples/links.js';
import { samplePaintLinks } from './samples/paint-links.js';
import { samplePlaceLinks } from './samples/place-links.js';
import { sampleSpaceLinks } from './samples/space-links.js';
import { sampleWaveLinks } from './samples/wave-links.js';

const example = '#path?from=a1&to=h8';
const ended = '#walk?move=2015';

test.each(sampleLinks)('the published link $link opens on the page', async ({ link, settings, answer }) => {
  const { page, history, figure } = await openPage(link);
  expect([page.notices, history.entries]).toEqual([[], [link]]);
  for (const [name, text] of Object.entries(settings)) expect(String(figure.state.texts.clean(name))).toBe(text);
  if (answer) expect(figure.frame.result).toMatchObject(answer);
});

test.each([
  ...samplePlaceLinks,
  ...sampleGameLinks,
  ...sampleSpaceLinks,
  ...samplePaintLinks,
  ...sampleGridLinks,
  ...sampleCaptionLinks,
  ...sampleWaveLinks,
  ...sampleFormulaLinks,
])('the published link $link opens at its place', async ({ link, words }) => {
  const { figure } = await openPage(link);
  expect([wordsOf(figure).slice(0, words.length), writeLink(linkTo(figure))]).toEqual([words, link]);
});

describe('the walk’s film', () => {
  const headlineOf = ({ frame }) => frame.caption.headline;
  const pressOnPage = (app, id) => press(app.figure, id, app.page.active.kind.caption(app.figure).actions);

  test('waits on its rule under reduced motion, and the address says once it is over', async () => {
    const app = await openPage('#walk');
    const { figure, history } = app;
    expect([headlineOf(figure), figure.state.playhead.playing]).toEqual(['Follow one rule', false]);
    await pressOnPage(app, 'watch');
    for (let second = 0; second < 10; second++) (await rest(figure)).tick(1);
    expect(positionOnShow(figure)).toBeGreaterThan(1);
    // A new question makes the address catch up at once.
    app.page.change({ piece: 'zebra' });
    await rest(figure);
    expect(history.entries[0]).toBe('#walk');
    await app.go(-1);
    await pressOnPage(app, 'skip');
    await expect.poll(() => history.fragment).toBe(ended);
  });

  test('starts on the tab’s first showing only', async () => {
    const { page } = await openPage('');
    const [path, walk] = page.tabs;
    page.switchTo(walk);
    await press(await rest(walk.figure), 'skip');
    for (const tab of [path, walk]) page.switchTo(tab);
    expect(headlineOf(await rest(walk.figure))).toBe('Trapped on 2084');
  });

  test.each([ended, '#walk?piece=knight', '#walk?paint=direction', '#walk?view=0,0,9'])(
    'is not told by %s',
    async (link) => {
      expect(headlineOf((await openPage(link)).figure)).toBe('Trapped on 2084');
    },
  );

  test('ends with its length, and one tap then picks another start', async () => {
    const app = await openPage(ended);
    const { figure, history, page } = app;
    const lengthOf = ({ moves }) => `After ${moves.toLocaleString('en-US')} moves`;
    expect(page.active.kind.caption(figure).detail).toContain(lengthOf(endOf({})));
    page.active.kind.primary({ figure }).onClick({ detail: 1 });
    await tap(figure, [1, 1]);
    expect(page.active.kind.caption(figure).detail).toContain(lengthOf(endOf({}, [1, 1])));
    expect(history.entries).toEqual([ended, '#walk?start=3']);
  });
});

test.each(['#game', '#space?preset=knight-in-icosahedron'])(
  'the link %s stands for its film under way, and the end has a link of its own',
  async (link) => {
    const { page, figure } = await openPage(link);
    const { moves } = figure.frame.result;
    figure.update(play, figure);
    for (let second = 0; second < 3; second++) (await rest(figure)).tick(1);
    expect(positionOnShow(figure)).toBeGreaterThan(0);
    expect(page.active.fragment).toBe(link);
    figure.update(seek, Infinity);
    await rest(figure);
    expect(page.active.fragment).toBe(withValues(link, { move: String(moves) }));
  },
);

describe('the history', () => {
  test('has an entry for each question and tab, and one for both taps of a path', async () => {
    const app = await openPage('');
    await tap(await tap(app.figure, 'b1'), 'c3');
    app.page.switchTo(app.page.tabs[1]);
    await rest(app.figure);
    app.page.change({ piece: 'zebra' });
    await rest(app.figure);
    expect(app.history.entries).toEqual([example, '#path?from=b1&to=c3', '#walk', '#walk?piece=zebra']);
    expect(wordsOf(await app.go(-2))).toMatch(/^b1 to c3 in 1 move/);
    expect(wordsOf(await app.go(2))).toMatch(/^Trapped on 4698/);
    expect(app.history.entries).toHaveLength(4);
  });

  test('has one entry for typing in a field, and another once the field has been left', async () => {
    const { page, history } = await openPage('#walk?limit=1');
    for (const limit of ['10', '100']) page.change({ limit }, 'limit');
    page.endEdit();
    page.change({ limit: '1000' }, 'limit');
    expect(history.entries).toEqual(['#walk?limit=1', '#walk?limit=100', '#walk?limit=1000']);
  });

  test('has one entry for all that happens while a key or a drag is held', async () => {
    const { page, history } = await openPage(example);
    page.setHeld(true);
    for (const piece of ['wazir', 'ferz', 'camel']) page.change({ piece });
    page.setHeld(false);
    expect(history.entries).toEqual([example, '#path?piece=camel&from=a1&to=h8']);
  });

  test('has one entry for a step back, though that changes two settings in turn', async () => {
    const { history, figure } = await openPage(ended);
    await press(figure, 'step-back');
    await expect.poll(() => history.entries).toEqual([ended, expect.stringMatching(/^#walk\?trap=back&limit=\d+$/)]);
  });

  test('has one entry for "Try it yourself"', async () => {
    const { history, figure } = await openPage(example);
    await figure.update(startPractice, figure);
    await rest(figure);
    expect(history.entries).toEqual([example, expect.stringMatching(/show=practice$/)]);
  });

  test('keeps the place that the reader left, even if they did not rest there', async () => {
    const app = await openPage('#walk');
    app.figure.update(seek, 700);
    await rest(app.figure);
    app.page.change({ piece: 'zebra' });
    await rest(app.figure);
    expect(app.history.entries).toEqual(['#walk?move=700', '#walk?piece=zebra']);
  });

  test('never writes a place into an entry that the reader has just gone back to', async () => {
    const { page, history, figure } = await openPage('#walk');
    page.change({ limit: '50' });
    figure.update(seek, 7);
    await rest(figure);
    history.index--;
    page.change({ limit: '60' });
    expect(history.entries[0]).toBe('#walk');
  });

  test.each([{ start: '65' }, { start: 'x' }])('never holds the wrong value %o', async (values) => {
    const { page, history, figure } = await openPage('#walk?board=8');
    page.change(values);
    await rest(figure);
    expect([history.entries, page.checkValid()]).toEqual([['#walk?board=8'], false]);
    expect(page.notices).toEqual([expect.stringMatching(/^Correct this first\. start/)]);
  });
});

test('a question too long for any address still gets its answer, and the page says so', async () => {
  const link = '#path?board=infinite&from=0,0&to=2,2';
  const { page, history, figure } = await openPage(link);
  page.change({ blocked: Array.from({ length: 100_000 }, (_, x) => `${x - 999_999_999},-999999999`).join(' ') });
  expect(wordsOf(await rest(figure))).toMatch(/^0,0 to 2,2 in 4 moves/);
  expect([history.entries, page.notices]).toEqual([[link], [expect.stringContaining('too long for the address')]]);
});

describe('a limit that the reader never typed', () => {
  const tableLink = (figure) => familyLinks(figure.state)[1];

  test('goes with the rules, even after Back has brought it in a link', async () => {
    const { page, figure, go } = await openPage('#walk?preset=A316671');
    await press(figure, 'raise-limit', walkPage.caption(figure).actions);
    page.change({ piece: 'knight' });
    await rest(figure);
    await go(-1);
    expect(figure.frame.caption.headline).toBe('Stopped after 1,000 moves');
    page.change({ piece: 'knight' });
    expect((await rest(figure)).frame.caption.headline).toBe('Trapped on 1378');
  });

  test('stays out of a table, where a typed one does not', async () => {
    const { page, figure } = await openPage('#walk?piece=knight');
    expect(tableLink(await press(figure, 'step-back'))).toBe('#table?each=2..100&trap=back&piece=1,k');
    page.replace({ preset: 'A316884' });
    expect(tableLink(figure)).toBe('#table?each=2..100&piece=1,k');
    page.change({ limit: '70' });
    expect(tableLink(figure)).toContain('limit=70');
  });
});

describe('a damaged link', () => {
  test.each(
    Object.entries({
      '#pth?from=a1': /damaged.*#pth.*#path, #walk, #game, #space, #wave or #table/,
      '#path?from=a1&to=h%2': /damaged.*cut short/,
      '#path?from=a1&from=b1': /damaged.*from is given twice/,
      '#path?from=a1&to=h9': /to.*h9.*off the board/,
      '#walk?preset=A1': /preset.*A1.*not a preset/,
      '#walk?view=0,0': /view.*0,0.*x,y,span/,
    }),
  )('%s says what is wrong, and stays in the address', async (link, words) => {
    const { page, history } = await openPage(link);
    expect([page.notices, history.entries]).toEqual([[expect.stringMatching(words)], [link]]);
  });

  test('leaves the address once it is mended, even to a default', async () => {
    const { page, history, figure } = await openPage('#walk?numbering=round&base=2');
    page.change({ numbering: 'spiral' });
    page.change({ base: '1' });
    await rest(figure);
    expect([history.fragment, page.notices]).toEqual([ended, []]);
  });
});

test('trackers are dropped from the address, and an unknown key is named', async () => {
  const { page, history } = await openPage('#path?from=A1&utm_source=mail&to=h8&colour=red');
  expect([history.entries, page.notices]).toEqual([[example], [expect.stringContaining('“colour”')]]);
});

describe('what is shared is what was on show', () => {
  const showOf = ({ frame }) => [frame.caption.headline, frame.caption.detail, transcriptOf(callsOf(frame))];

  test.each([
    [`${example}&show=graph`, (figure) => figure.update(seek, 3), 'move=3'],
    [`${example}&show=all`, (figure) => press(figure, 'previous-route'), 'route=108'],
    [example, (figure) => figure.update(look, { x: 2, y: 3, span: 4 }), 'view=2,3,4,4'],
    ['#walk?limit=3000', (figure) => press(figure, 'show-trap'), 'view=10,23,6.7,6.7&follow=true'],
    ['#walk?limit=900', (figure) => figure.update(seek, 700), 'move=700'],
  ])('%s', async (link, act, place) => {
    const { history, figure } = await openPage(link);
    await act(figure);
    await rest(figure);
    const shared = `${link}${link.includes('?') ? '&' : '?'}${place}`;
    expect(writeLink(linkTo(figure))).toBe(shared);
    await expect.poll(() => history.entries).toEqual([shared]);
    expect(showOf((await openPage(shared)).figure)).toEqual(showOf(figure));
  });

  test('a move that has not been reached stays in the link', async () => {
    const link = '#walk?piece=wazir&limit=30000000&move=20000000';
    expect(writeLink(linkTo((await openPage(link)).figure))).toBe(link);
  });
});

test.each([
  [`${example}.`, example],
  [`${example}).`, example],
  ['#walk.', '#walk'],
  ['#walk?move=10&follow=false.', '#walk?move=10'],
  ['#walk?move=5,', '#walk?move=5'],
  ['#walk?view=(0,0,9)', '#walk?view=0,0,9'],
])('the link %s, from the end of a sentence, opens as %s', async (link, clean) => {
  const { page, history } = await openPage(link);
  expect([page.notices, history.entries]).toEqual([[], [clean]]);
});

test('passing through smaller boards leaves the ends where they were', async () => {
  const { page, figure } = await openPage('#path?from=b1&to=g7');
  for (const board of ['6', '5']) chooseBoard(page.active, page, board);
  expect([figure.state.texts.clean('to'), page.notices]).toEqual([
    'e5',
    [expect.stringContaining('g7 is off this board')],
  ]);
  for (const board of ['6', '8']) chooseBoard(page.active, page, board);
  expect([figure.state.texts.clean('to'), page.notices]).toEqual(['g7', []]);
});

describe('while a field is wrong', () => {
  test.each([{ piece: 'rook' }, { blocked: 'c3 d4 5' }])(
    'gestures change nothing, and the page says why: %o',
    async (wrong) => {
      const { page, figure } = await openPage(example);
      page.change(wrong);
      await tap(figure, 'c3');
      await press(figure, 'block');
      figure.gesture(brush, [[4, 4]], true);
      const texts = ['from', 'to', 'blocked'].map((name) => figure.state.texts.given(name));
      expect([texts, page.notices]).toEqual([
        ['a1', 'h8', wrong.blocked ?? null],
        [expect.stringMatching(/^Correct this first/)],
      ]);
    },
  );

  test('the squares of a wrong board keep their text', async () => {
    const { page, figure } = await openPage('#path?board=12&from=a1&to=l12');
    page.change({ board: '12x' });
    expect([figure.errors.map(({ setting }) => setting), figure.state.texts.clean('to')]).toEqual([['board'], 'l12']);
  });
});

test('half a value is not accepted from a field, so it raises no error while it is typed', async () => {
  const { texts } = (await openPage(example)).page.active;
  const typed = [
    ['to', 'h'],
    ['board', '1'],
    ['blocked', 'c3 d'],
    ['to', 'h7'],
    ['board', '12'],
  ];
  expect(typed.map(([name, text]) => texts.accepts(name, text))).toEqual([false, false, false, true, true]);
});

import { describe, expect, test } from 'vitest';
import { press, rest, tap, wordsOf } from '../support/figure.js';
import { openPage } from '../support/page-state.js';
import { sampleLinks } from './samples/links.js';

const example = '#path?from=a1&to=h8';

test.each(sampleLinks)('the published link $link opens on the page', async ({ link, settings, answer }) => {
  const { page, history, figure } = await openPage(link);
  expect([page.notices, history.entries]).toEqual([[], [link]]);
  for (const [name, text] of Object.entries(settings)) expect(String(figure.texts.clean(name))).toBe(text);
  if (answer) expect(figure.frame.result).toMatchObject(answer);
});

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
    const { history, figure } = await openPage('#walk');
    await press(figure, 'step-back');
    await expect.poll(() => history.entries).toEqual(['#walk', expect.stringMatching(/^#walk\?trap=back&limit=\d+$/)]);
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

describe('a damaged link', () => {
  test.each(
    Object.entries({
      '#pth?from=a1': /damaged.*#pth.*#path or #walk/,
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
    expect([history.fragment, page.notices]).toEqual(['#walk', []]);
  });
});

test('trackers are dropped from the address, and an unknown key is named', async () => {
  const { page, history } = await openPage('#path?from=A1&utm_source=mail&to=h8&colour=red');
  expect([history.entries, page.notices]).toEqual([[example], [expect.stringContaining('“colour”')]]);
});

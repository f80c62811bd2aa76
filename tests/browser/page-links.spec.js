import { sampleLinks } from '../web/samples/links.js';
import { example, expect, longList, test, trapped } from './page.js';

test('every sample link opens as its question, with its answer', async ({ app, page }) => {
  await app.open('', example);
  for (const { link, settings, answer } of sampleLinks) {
    await page.goto(app.url + link);
    await expect(page.locator('body')).toHaveAttribute('data-kind', link.slice(1, 5));
    for (const [name, value] of Object.entries(settings)) {
      await expect.poll(async () => String(await app.property(name)), link).toBe(value);
    }
    if (answer) await expect.poll(() => app.property('result'), link).toMatchObject(answer);
    await expect(app.notices).toBeEmpty();
  }
});

test('the address holds the question through reload, back and forward', async ({ app, page }) => {
  await app.open('', example);
  await app.click('b1', 'c3');
  await app.hasAddress('#path?from=b1&to=c3');
  await page.getByRole('link', { name: 'Trapped knight' }).click();
  await app.press('Skip');
  await app.choose('Piece', 'zebra');
  await app.hasAddress('#walk?piece=zebra');
  await page.reload();
  await app.says('Trapped on 4698');
  for (const headline of [trapped, 'b1 to c3 in 1 move', example]) {
    await page.goBack();
    await app.says(headline);
  }
  await app.openSheet('change');
  await expect(app.field('To')).toHaveValue('h8');
  for (const headline of ['b1 to c3 in 1 move', trapped, 'Trapped on 4698']) {
    await page.goForward();
    await app.says(headline);
  }
});

test('a reload, and Back, return to the move and the camera', async ({ app, page }) => {
  await app.open('#walk?move=2015', trapped);
  await app.element.getByRole('slider').fill('700');
  await app.press('Zoom in');
  await app.says(/^On \d+, next/);
  const [headline, { span }] = [await app.headline.textContent(), await app.camera()];
  await expect(page).toHaveURL(/move=700&view=/);
  await page.reload();
  await app.says(headline);
  await app.choose('Piece', 'zebra');
  await app.says('Trapped on 4698');
  await page.goBack();
  await app.says(headline);
  expect((await app.camera()).span).toBeCloseTo(span, 1);
});

test('typing in a field is one entry in the history, and panning and scrubbing are none', async ({ app, page }) => {
  await app.open('#walk?limit=1', /^Stopped after 1 move$/);
  const entries = await app.historyLength();
  await app.field('Move limit').focus();
  await page.keyboard.press('End');
  for (const limit of ['10', '100', '1000']) {
    await page.keyboard.type('0');
    await app.hasAddress(`#walk?limit=${limit}`);
  }
  await app.says(/^Stopped after 1,000 moves$/);
  await app.drag([0, 0], [5, 5]);
  await app.press('Zoom in');
  await app.element.getByRole('slider').click();
  await expect(page).toHaveURL(/#walk\?limit=1000&move=\d+&view=/);
  expect(await app.historyLength()).toBe(entries + 1);
});

test('a held key is not an entry for each value that it passes', async ({ app, page }) => {
  await app.open('#path?board=infinite&from=0,0', 'From 0,0');
  const entries = await app.historyLength();
  const chosen = page.locator('.pieces :checked');
  await chosen.focus();
  for (let repeats = 0; repeats < 4; repeats++) await page.keyboard.down('ArrowDown');
  await page.keyboard.up('ArrowDown');
  await expect(chosen).not.toHaveValue('knight');
  await app.hasAddress(`#path?piece=${await chosen.inputValue()}&board=infinite&from=0,0`);
  expect(await app.historyLength()).toBeLessThanOrEqual(entries + 2);
});

test('going back from inside a field drops what was typed there', async ({ app, page }) => {
  await app.open('#walk?move=2015', trapped);
  await page.getByRole('link', { name: 'Shortest path' }).click();
  await app.says(example);
  await app.openSheet('change');
  await app.field('To').fill('nowhere');
  await page.goBack();
  await app.says(trapped);
  await page.goForward();
  await app.says(example);
  await expect(app.field('To')).toHaveValue('h8');
  await page.goBack();
  await app.field('Go to move').fill('5');
  await page.goForward();
  await app.says(example);
});

test('"Share" also holds the move and the camera', async ({ app }) => {
  await app.open('#walk?piece=zebra', 'Trapped on 4698');
  await app.enter('Go to move', '100');
  await app.press('Zoom in');
  await app.drag([0, 0], [2, 1]);
  const view = await app.property('view');
  const link = await app.copyLink();
  expect(link).toContain(`${app.url}#walk?piece=zebra&move=100&view=${view},`);
  await app.open(new URL(link).hash, /^On \d+, next/);
  expect(await app.property('move')).toBe(100);
  expect(Object.values(await app.camera())).toEqual(view.split(',').map((part) => expect.closeTo(Number(part), 1)));
});

test('a link of over 8,000 characters is not copied: the page offers the snippet', async ({ app }) => {
  await app.open('#path?board=60&from=a1&to=h8', example);
  await app.enter('Blocked', longList);
  await app.press('Share');
  await expect(app.dialog).toContainText('8,000');
  await app.press('Get the snippet');
  await expect(app.field('Script snippet')).toHaveValue(/blocked="a11 b11 .* bh50"/);
  await app.field('Where does your post live?').selectOption('iframe');
  await expect(app.dialog).toContainText('would pass 8,000 characters');
  await expect(app.field('Iframe snippet')).toHaveCount(0);
});

test.describe('a damaged link', () => {
  test('leaves the address once it is mended, even to a default', async ({ app }) => {
    await app.open('#walk?move=soon', 'This link is damaged');
    await app.press('Open it without');
    await app.says(trapped);
    await app.hasAddress('#walk?move=2015');
    await expect(app.notices).toBeEmpty();
    await app.open('#path?from=a1&to=h9');
    await app.enter('To', '');
    await app.hasAddress('#path?from=a1');
    await app.open('#walk?preset=A1');
    await app.pick('A316667');
    await app.says(trapped);
    await app.hasAddress('#walk?move=2015');
  });
});

test('markup in a link stays text', async ({ app, page }) => {
  const markup = '"><img src=x onerror=alert(1)>';
  const escaped = encodeURIComponent(markup);
  for (const link of [`#path%3F${escaped}`, `#path?${escaped}=1`, `#path?from=${escaped}`, `#walk?piece=${escaped}`]) {
    await app.open(link);
    await expect(app.notices).toContainText('<img');
    await expect(page.locator('img:not(.gallery img)')).toHaveCount(0);
  }
});

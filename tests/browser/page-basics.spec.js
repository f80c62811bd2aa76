import { pathToFileURL } from 'node:url';
import { dist } from '../support/server.js';
import { example, expect, phone, test, trapped } from './page.js';

test('the first screen has the board, an example path and the button', async ({ app }) => {
  await app.open('', example);
  await app.explains('One of 108 shortest paths. Click two squares for another.');
  await expect(app.chips).toHaveCount(7);
  await expect(app.canvas).toBeInViewport({ ratio: 1 });
  await expect(app.button('Play the trapped knight')).toBeInViewport({ ratio: 1 });
});

test.describe('in motion', () => {
  test.use({ reducedMotion: 'no-preference' });

  test('two clicks give a path, and a third starts anew', async ({ app }) => {
    await app.open('', example);
    await app.click('b1');
    await app.says('From b1');
    await app.click('d2');
    await app.says('b1 to d2 in 1 move');
    await expect(app.chips).toHaveText(['b1', 'd2']);
    await app.click('a1');
    await app.says('From a1');
    await expect(app.field('To')).toHaveValue('');
    await app.click('b2');
    await app.says('a1 to b2 in 4 moves');
    await app.explains('10 shortest paths');
    await expect(app.field('From')).toHaveValue('a1');
    await expect(app.field('To')).toHaveValue('b2');
  });

  test('the button plays to the trap, asks no other host and makes one entry in the history', async ({ app, page }) => {
    test.slow();
    const requests = [];
    page.context().on('request', (request) => requests.push(request.url()));
    await app.open('', example);
    const entries = await app.historyLength();
    await app.press('Play the trapped knight');
    await expect(app.button('Pause')).toBeFocused();
    await app.says(trapped, 200_000);
    await app.explains('After 2,015 moves');
    await expect(app.button('Replay')).toBeVisible();
    await app.hasAddress('#walk?move=2015');
    expect(await app.historyLength()).toBe(entries + 1);
    expect(requests).toContainEqual(expect.stringContaining(`${app.url}page.js`));
    expect(requests.filter((url) => !url.startsWith(app.url) && !/^(blob|data):/.test(url))).toEqual([]);
  });

  test('a zoom and a speed that are chosen while the film plays outlast a reload', async ({ app, page }) => {
    await app.open('#walk', 'Number the squares');
    await app.field('Speed').selectOption('1/s');
    await app.press('Zoom out');
    await expect.poll(() => page.evaluate(() => location.hash)).toMatch(/speed=1.*view=/);
    await expect(app.button('Pause')).toBeVisible();
    await page.reload();
    await expect(app.field('Speed')).toHaveValue('1/s');
    expect(await app.element.getAttribute('view')).toMatch(/^[-\d.,]+$/);
  });

  test('the film replays, pauses, steps and scrubs', async ({ app, page }) => {
    await app.open('#walk?move=2015', trapped);
    await app.field('Speed').selectOption('4/s');
    await app.press('Replay');
    await expect.poll(async () => (await app.property('move')) % 2015).toBeGreaterThan(1);
    await app.press('Pause');
    const move = await app.property('move');
    await app.press('Next move');
    expect(await app.property('move')).toBe(move + 1);
    await app.press('Previous move');
    expect(await app.property('move')).toBe(move);

    const scrubber = page.getByRole('slider', { name: 'Move' });
    await scrubber.click();
    expect(Math.abs((await app.property('move')) - 2015 / 2)).toBeLessThan(50);
    await scrubber.press('Home');
    await app.says('On 1, next 10');
    await scrubber.press('End');
    await app.says(trapped);
    await app.hasAddress('#walk?speed=4');
  });
});

test('both puzzles work from file://', async ({ app }) => {
  app.url = pathToFileURL(`${dist}/index.html`).href;
  await app.open('', example);
  await app.click('a1', 'b2');
  await app.says('a1 to b2 in 4 moves');
  await app.hasAddress('#path?from=a1&to=b2');
  await app.page.getByRole('link', { name: 'Trapped knight' }).click();
  await app.press('Skip');
  await app.says(trapped);
});

test('nothing scrolls sideways at 360 px', async ({ app, page }) => {
  await page.setViewportSize(phone);
  const overflow = (locator) => locator.evaluate((element) => element.scrollWidth - element.clientWidth);
  const screens = [
    ['', example],
    ['#path?from=a1&to=h8&show=practice', example],
    ['#path?from=a1&to=h8&show=search', example],
    ['#path?board=infinite&from=-999999999,-999999999&to=-999999000,-999999000&show=all', /in 666 moves/],
    [`#path?from=${'x'.repeat(200)}&${'y'.repeat(200)}=1`, 'A setting is wrong'],
    ['#walk?start=1000000000000&limit=100&move=3', /^On \d+, next/],
    ['#walk?preset=A396103&piece=2,5+1,7+3,8&limit=100', /^Stopped/],
    ['#walk?move=2015', trapped],
  ];
  for (const [fragment, headline] of screens) {
    await app.open(fragment, headline);
    for (const sheet of ['change', 'more', 'none']) {
      await app.openSheet(sheet);
      expect.soft(await overflow(page.locator('html')), `${fragment}, ${sheet}`).toBe(0);
    }
  }
  for (const name of ['Embed', 'Export']) {
    await app.press(name);
    expect.soft(await overflow(app.dialog), name).toBe(0);
    await expect(app.button('Close')).toBeInViewport({ ratio: 1 });
    await app.press('Close');
  }
});

test('it has a title, a description, an icon and a preview image', async ({ app, page }) => {
  await app.open();
  await expect(page).toHaveTitle(/Knightwalk/);
  await expect(page.locator('meta[name=description]')).toHaveAttribute('content', /shortest path/);
  const icon = await page.locator('link[rel=icon]').getAttribute('href');
  const preview = await page.locator('meta[property="og:image"]').getAttribute('content');
  const widthOf = (file) =>
    page.evaluate(async (src) => {
      const image = Object.assign(new Image(), { src });
      await image.decode();
      return image.naturalWidth;
    }, file);
  expect(await widthOf(icon)).toBeGreaterThan(0);
  // A published build gives the preview's full address.
  expect(await widthOf(preview.split('/').at(-1))).toBeGreaterThanOrEqual(1200);
});

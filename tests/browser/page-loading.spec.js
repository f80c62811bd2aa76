// What the page shows before its scripts have arrived, which files it asks for and when, and that nothing moves meanwhile.

import { readFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { dist, htmlPage } from '../support/server.js';
import { example, expect, phone, test, trapped } from './page.js';
import { compareScreenshots } from './screenshots.js';

const screens = {
  phone: { viewport: phone, hasTouch: true, isMobile: true },
  desktop: { viewport: { width: 1280, height: 800 } },
};
const links = [
  '#path?from=b1&to=c3',
  '#walk?move=2015',
  '#walk',
  '#game?rings=9',
  '#game',
  '#space?rings=5',
  '#space',
  '#table?each=1..5&start=k',
  '#wall',
];

/** Holds back every script until the function that this gives is called. */
async function holdScripts(page) {
  let release;
  const released = new Promise((resolve) => {
    release = resolve;
  });
  await page.route(/\.js(\?|$)/, (route) => released.then(() => route.continue()));
  return release;
}

/** Lists the scripts that the page asks for from now on, by their paths. */
function scriptsAskedBy(page) {
  const asked = [];
  page.on('request', (request) => asked.push(...(/(?<=\/)(?:parts\/)?[\w.-]+\.js(?=\?)/.exec(request.url()) ?? [])));
  return asked;
}

const twoFrames = (page) =>
  page.evaluate(() => new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve))));

/** Goes to the page, and waits until what its HTML shows has been painted. */
async function firstPaint(page, address) {
  await page.goto(address, { waitUntil: 'commit' });
  await page.locator('#header nav').waitFor();
  await twoFrames(page);
}

async function untilLive(page) {
  await page.locator('body[data-sheet]').waitFor();
  await expect(page.locator('.stand-in, [aria-busy=true]')).toHaveCount(0);
  await twoFrames(page);
}

/** Names each thing that has moved. A node in a shadow tree has no name. */
const layoutShifts = (page) =>
  page.evaluate(() => {
    const observer = new PerformanceObserver(() => {});
    observer.observe({ type: 'layout-shift', buffered: true });
    return observer
      .takeRecords()
      .flatMap(({ sources }) => sources.map(({ node, previousRect: { x, y } }) => `${node?.nodeName} from ${x},${y}`));
  });

const difference = async (page, shots) => (await compareScreenshots(page, shots)).share;

for (const [screen, options] of Object.entries(screens)) {
  test.describe(`on a ${screen}`, () => {
    test.use(options);

    for (const colorScheme of ['light', 'dark']) {
      test(`the first paint looks like the live page in ${colorScheme}, and nothing moves`, async ({ app, page }) => {
        await page.emulateMedia({ colorScheme });
        const release = await holdScripts(page);
        await firstPaint(page, app.url);
        await app.says(example);
        // Playwright's own screenshot would wait for the page to finish loading.
        const session = await page.context().newCDPSession(page);
        const shot = async () => Buffer.from((await session.send('Page.captureScreenshot')).data, 'base64');
        await page.addStyleTag({ content: '#sheet, #unsupported { opacity: 0 }' });
        const words = () => page.locator('#header, #caption, #actions').allInnerTexts();
        const [before, wordsBefore] = [await shot(), await words()];
        release();
        await untilLive(page);
        expect(await words()).toEqual(wordsBefore);
        expect(await difference(page, [before, await shot()])).toBeLessThan(0.02);
        expect(await layoutShifts(page)).toEqual([]);
      });
    }

    for (const link of links) {
      test(`${link} shows no other answer, asks for all its files at once, and nothing moves`, async ({
        app,
        page,
      }) => {
        const release = await holdScripts(page);
        const asked = scriptsAskedBy(page);
        await firstPaint(page, app.url + link);
        await expect(page.locator('.stand-in, #caption > *, #actions > *')).toHaveCount(0);
        const fromHtml = [...asked];
        expect(fromHtml).toContain(`parts/${/\w+/.exec(link)}.js`);
        release();
        await untilLive(page);
        await expect(page.locator('#caption progress')).toHaveCount(0);
        expect(asked).toEqual(fromHtml);
        expect(await layoutShifts(page)).toEqual([]);
      });
    }

    test('the README’s markup keeps room for its figures', async ({ page, serve }) => {
      const [, markup] = /```html\n(.*?)```/s.exec(readFileSync('README.md', 'utf8'));
      const site = await serve({ pages: { '/post': htmlPage(`${markup}<p>The post goes on.</p>`) } });
      const release = await holdScripts(page);
      await page.goto(`${site.url}post`, { waitUntil: 'commit' });
      const before = await page.getByText('The post goes on.').boundingBox();
      await twoFrames(page);
      release();
      await expect(page.locator('knight-path').getByRole('status')).toContainText(example);
      expect(await page.getByText('The post goes on.').boundingBox()).toEqual(before);
      expect(await layoutShifts(page)).toEqual([]);
    });
  });
}

test('the board and the words are never blank while the live page takes over', async ({ app, page }) => {
  const release = await holdScripts(page);
  await firstPaint(page, `${app.url}#path?from=a1&to=h8`);
  await page.evaluate(() => {
    window.seen = new Set();
    const look = () => {
      const canvas = document.querySelector('.figure')?.shadowRoot.querySelector('canvas');
      // A canvas that has never been drawn is 300 by 150.
      const hasBoard = !!document.querySelector('.stand-in .board svg') || canvas.width === canvas.height;
      window.seen.add(`${document.querySelector('#caption h2').textContent}, ${hasBoard ? 'board' : 'no board'}`);
      requestAnimationFrame(look);
    };
    look();
  });
  release();
  await untilLive(page);
  expect(await page.evaluate(() => [...window.seen])).toEqual([`${example}, board`]);
});

test('another tab, a dialog and the articles load when they are wanted, from file:// too', async ({ app, page }) => {
  const asked = scriptsAskedBy(page);
  await page.goto(pathToFileURL(`${dist}/index.html`).href);
  await untilLive(page);
  expect(asked.toSorted()).toEqual(['page.js', 'parts/path.js']);
  await app.press('Embed');
  await expect(app.field('Script snippet')).toBeVisible();
  await app.press('Close');
  await app.press('How it works');
  await expect(page.getByRole('article')).toBeInViewport();
  await page.evaluate(() => Object.assign(location, { hash: '#walk?move=2015' }));
  await app.says(trapped);
  expect(asked).toEqual(expect.arrayContaining(['parts/embed-dialog.js', 'parts/articles.js', 'parts/walk.js']));
});

for (const [part, want, outcome] of [
  ['path', () => {}, 'knight-path'],
  ['walk', (app) => app.press('Play the trapped knight'), 'knight-walk'],
  ['export-dialog', (app) => app.press('Export'), 'dialog[open]'],
  ['embed-dialog', (app) => app.press('Embed'), 'dialog[open]'],
  ['articles', (app) => app.press('How it works'), 'article[data-kind=path]'],
]) {
  test(`if parts/${part}.js does not arrive, a notice says so and offers to try again`, async ({ app, page }) => {
    const file = `**/parts/${part}.js?*`;
    await page.route(file, (route) => route.abort());
    await page.goto(app.url);
    if (part !== 'path') await untilLive(page);
    await want(app);
    await expect(app.notices).toContainText(`parts/${part}.js could not be loaded`);
    await page.unroute(file);
    await app.notices.getByRole('button', { name: 'Try again' }).click();
    await expect(page.locator(outcome).first()).toBeVisible();
    await expect(app.notices).toBeEmpty();
  });
}

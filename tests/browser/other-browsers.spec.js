// The main flows in Firefox and WebKit. Playwright drives only its own builds of these, so each has a small driver.
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from '../support/fixtures.js';
import { whyNot } from '../support/optional-programs.js';
import { dist, htmlPage } from '../support/server.js';
import { startFirefox } from './other-browsers/firefox.js';
import { startWebKit } from './other-browsers/webkit.js';

// These three run in the page.
const statusIn = (tag) => document.querySelector(tag)?.shadowRoot?.querySelector('[part~=status]')?.textContent ?? '';

function boxOfBoard(tag) {
  const board = document.querySelector(tag).shadowRoot.querySelector('[part~=board]');
  board.scrollIntoView({ block: 'nearest', behavior: 'instant' });
  return board.getBoundingClientRect().toJSON();
}

function coloursOnBoard(tag) {
  const canvas = document.querySelector(tag).shadowRoot.querySelector('canvas');
  return new Set(new Uint32Array(canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height).data.buffer))
    .size;
}

const figures = '<knight-path from="a1" to="h8"></knight-path><knight-walk></knight-walk>';
const sideBySide = '<style>body { display: grid; grid-template-columns: 1fr 1fr }</style>';

for (const [name, start] of Object.entries({ Firefox: startFirefox, WebKit: startWebKit })) {
  test.describe(name, () => {
    test.skip(!!whyNot(name), whyNot(name));
    let home;
    let browser;

    test.beforeAll(async () => {
      home = mkdtempSync(join(tmpdir(), 'knightwalk-'));
      browser = await start(home);
    });

    test.afterAll(async () => {
      await browser?.close();
      rmSync(home, { recursive: true, force: true, maxRetries: 5 });
    });

    const expectStatus = (tag, words, timeout) =>
      expect.poll(() => browser.evaluate(statusIn, tag), { timeout }).toContain(words);

    async function expectDrawn(tag) {
      // A bare board has a handful of colours, and a smoothed trail has hundreds.
      await expect.poll(() => browser.evaluate(coloursOnBoard, tag)).toBeGreaterThan(100);
      writeFileSync(test.info().outputPath(`${tag}.png`), await browser.screenshot());
    }

    async function expectTwoClicksToGiveAPath() {
      await expectStatus('knight-path', ' moves');
      for (const [file, rank] of [
        [0, 0],
        [1, 1],
      ]) {
        const { x, y, width, height } = await browser.evaluate(boxOfBoard, 'knight-path');
        const side = Math.min(width, height) / 8;
        await browser.click(x + width / 2 + (file - 3.5) * side, y + height / 2 - (rank - 3.5) * side);
      }
      await expectStatus('knight-path', 'a1 to b2 in 4 moves');
      await expectDrawn('knight-path');
    }

    async function expectBothFigures() {
      await expectStatus('knight-walk', 'Trapped on 2084');
      await expectTwoClicksToGiveAPath();
      await expectDrawn('knight-walk');
    }

    test('two clicks give the path', async ({ serve }) => {
      const site = await serve({ base: '/name/' });
      await browser.goto(site.url);
      await expectTwoClicksToGiveAPath();
      expect(site.missing).toEqual([]);
    });

    test('the button plays to the trap', async ({ serve }) => {
      await browser.goto((await serve()).url);
      await expectStatus('knight-path', ' moves');
      const { x, y, width, height } = await browser.evaluate(() => {
        const button = [...document.querySelectorAll('button, a')].find((one) =>
          one.textContent.includes('Play the trapped knight'),
        );
        button.scrollIntoView({ block: 'nearest', behavior: 'instant' });
        return button.getBoundingClientRect().toJSON();
      });
      await browser.click(x + width / 2, y + height / 2);

      const move = () => browser.evaluate(() => document.querySelector('knight-walk')?.move);
      await expect.poll(async () => ![0, 2015].includes((await move()) ?? 0)).toBe(true);
      await expectStatus('knight-walk', 'Trapped on 2084', 60_000);
      expect(await move()).toBe(2015);
      await expectDrawn('knight-walk');
    });

    test('the page works from disk', async () => {
      await browser.goto(pathToFileURL(join(dist, 'index.html')).href);
      await expectTwoClicksToGiveAPath();
    });

    test('the widget works from another origin', async ({ serve }) => {
      const script = `<script src="${(await serve()).url}knightwalk.js" defer></script>`;
      await browser.goto((await serve({ root: null, pages: { '/': htmlPage(script + figures, sideBySide) } })).url);
      await expectBothFigures();
    });

    test('a story follows the scroll, and keeps its figure in sight', async ({ serve }) => {
      const story = `<script src="knightwalk.js"></script><knight-story><knight-walk></knight-walk>
        <p data-move="1">One</p><p data-move="99">Many</p><p data-seconds="0">All</p></knight-story>`;
      await browser.goto(`${(await serve({ pages: { '/post': htmlPage(story) } })).url}post`);
      await expectStatus('knight-walk', 'On 10, next 3');
      await browser.evaluate(() => document.querySelector('[data-seconds]').scrollIntoView({ block: 'center' }));
      await expectStatus('knight-walk', 'Trapped on 2084');
      await expectDrawn('knight-walk');
      const top = await browser.evaluate(() => document.querySelector('knight-walk').getBoundingClientRect().top);
      expect(top).toBeGreaterThanOrEqual(0);
    });

    test('the widget works where a policy forbids workers', async ({ serve }) => {
      const headers = { 'Content-Security-Policy': "script-src 'self' 'wasm-unsafe-eval'; worker-src 'none'" };
      const post = htmlPage(`<script src="knightwalk.js" defer></script>${figures}`, sideBySide);
      await browser.goto(`${(await serve({ headers, pages: { '/post': post } })).url}post`);
      await expectBothFigures();
    });
  });
}

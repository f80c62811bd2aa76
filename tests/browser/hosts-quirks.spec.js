// What other people's pages, frameworks and browsers do to an element.
import {
  assign,
  attributesOf,
  button,
  classic,
  classicAnswer,
  clickSquares,
  colourAt,
  corners,
  cornersAnswer,
  expect,
  expectStatus,
  gap,
  letFramesPass,
  listenTo,
  part,
  pictureOf,
  placeOf,
  read,
  rest,
  script,
  test,
} from './post.js';

/** As Chrome's translator does, puts a `font` element in the place of each text. */
const translate = (page) =>
  page.evaluate(() => {
    const shadows = [...document.querySelectorAll('*')].map((one) => one.shadowRoot).filter(Boolean);
    for (const root of [document.body, ...shadows]) {
      const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
      const texts = [];
      while (walker.nextNode()) texts.push(walker.currentNode);
      for (const text of texts.filter(({ data }) => data.trim())) {
        text.replaceWith(Object.assign(document.createElement('font'), { textContent: text.data }));
      }
    }
  });

test('the words keep up with the board after the browser has translated them', async ({ page, post }) => {
  const site = await post(corners);
  const path = page.locator('knight-path');
  for (const words of [part(path, 'status'), page.getByRole('region', { name: 'Answer' })]) {
    await expect(words).toContainText('One of 108');
    await translate(page);
    await clickSquares(path, 'a1', 'b2');
    await expect(words).toContainText(/a1 to b2 in 4 moves.*One of 10 /s);
    await expect(words).not.toContainText('h8');
    await page.goto(site.url);
  }
});

test('the theme follows the page’s text, and not the system, as the page changes', async ({ page, post }) => {
  await page.emulateMedia({ colorScheme: 'dark' });
  await post(corners);
  const path = page.locator('knight-path');
  for (const [style, isDark] of [
    ['', false],
    ['color-scheme: dark', true],
    ['color: oklch(0.3 0.1 250)', false],
    ['color: #bbb', true],
  ]) {
    await assign(page.locator('html'), { style });
    await rest(page);
    await expect.poll(async () => (await colourAt(path, 0.05, 0.05))[0] < 128, style).toBe(isDark);
  }
});

test('a root font size of 62.5% does not shrink it', async ({ page, post }) => {
  await post(`<style>html { font-size: 62.5% }</style>${corners}`);
  expect(await part(page, 'board').boundingBox()).toMatchObject({ width: 512, height: 512 });
});

test('in forced colours, a pressed button and the slider still show their state', async ({ page, post }) => {
  await page.emulateMedia({ forcedColors: 'active' });
  await post('<knight-path from="a1" to="h8" show="search"></knight-path>');
  const block = button(page, 'Block squares');
  const background = () => block.evaluate((one) => getComputedStyle(one).backgroundColor);
  const before = await background();
  await block.click();
  expect(await background()).not.toBe(before);
  await expect(page.getByRole('slider')).toHaveCSS('background-image', /linear-gradient/);
});

test('a framework’s empty text is the default, and its "false" is off', async ({ page, post }) => {
  await post('<knight-walk piece="" limit="" autoplay="false" follow="false"></knight-walk>');
  const walk = page.locator('knight-walk');
  await expectStatus(walk, classicAnswer);
  await assign(walk, { piece: '', view: '', autoplay: 'false', follow: false });
  await letFramesPass(page);
  expect(await walk.evaluate(({ piece, move, autoplay, follow }) => [piece, move, autoplay, follow])).toEqual([
    'knight',
    2015,
    false,
    false,
  ]);
});

test('"Reset" and reset() bring back what the author set', async ({ page, post }) => {
  await post(corners);
  const path = page.locator('knight-path');
  const picture = await pictureOf(path);
  await expect(button(path, 'Reset')).toHaveCount(0);
  const heard = await listenTo(path);
  for (const reset of [() => path.evaluate((element) => element.reset()), () => button(path, 'Reset').click()]) {
    await clickSquares(path, 'c3');
    await page.mouse.move(0, 0);
    await heard();
    await reset();
    await expectStatus(path, cornersAnswer);
    expect([await attributesOf(path), await pictureOf(path)]).toEqual([{ from: 'a1', to: 'h8' }, picture]);
  }
  expect((await heard()).map(([type]) => type)).toEqual(['change', 'change', 'result']);
});

test.describe('in a slide deck', () => {
  test.use({ hasTouch: true });

  test('a gesture that the figure uses goes no further, and one that it leaves does', async ({ page, post }) => {
    await post('<knight-path from="a1" to="h8" show="search"></knight-path>');
    const path = page.locator('knight-path');
    await rest(page);
    await page.evaluate(() => {
      window.heard = new Set();
      for (const type of ['touchstart', 'touchmove', 'touchend', 'pointerdown', 'pointermove', 'pointerup']) {
        document.addEventListener(type, () => heard.add(type));
      }
    });
    const devTools = await page.context().newCDPSession(page);
    async function swipe({ x, y }) {
      await page.evaluate(() => heard.clear());
      const send = (type, touchPoints) => devTools.send('Input.dispatchTouchEvent', { type, touchPoints });
      await send('touchStart', [{ x, y }]);
      for (const step of [30, 60, 90]) await send('touchMove', [{ x: x - step, y }]);
      await send('touchEnd', []);
      await letFramesPass(page);
      return page.evaluate(() => [...heard]);
    }
    const slider = await path.getByRole('slider').boundingBox();
    expect(await swipe({ x: slider.x + slider.width - 10, y: slider.y + 18 })).toEqual([]);
    expect(await swipe(await placeOf(path, 'f4'))).toContain('touchmove');
    await button(path, 'Block squares').press('Enter');
    expect(await swipe(await placeOf(path, 'f4'))).toEqual([]);
    expect(await read(path, 'blocked')).toContain('f4');
  });
});

test('a drag that began on the post is heard to its end, though that is over the board', async ({ page, post }) => {
  await post(`<div style="height:50px"></div>${corners}`);
  const path = page.locator('knight-path');
  await rest(page);
  await page.evaluate(() => {
    window.releases = 0;
    for (const type of ['mouseup', 'pointerup']) document.addEventListener(type, () => releases++);
  });
  await clickSquares(path, 'c3');
  const { x, y } = await placeOf(path, 'd4');
  await page.mouse.move(x, 20);
  await page.mouse.down();
  await page.mouse.move(x, y, { steps: 4 });
  await page.mouse.up();
  expect(await page.evaluate(() => releases)).toBe(2);
});

test('a canvas that is lost and restored is drawn again', async ({ page, post }) => {
  await post(corners);
  const path = page.locator('knight-path');
  const picture = await pictureOf(path);
  await path.locator('canvas').evaluate((canvas) => {
    canvas.getContext('2d').reset();
    canvas.dispatchEvent(new Event('contextrestored'));
  });
  expect(await pictureOf(path)).toBe(picture);
});

for (const [which, isRefused] of [
  ['any canvas', '() => true'],
  ['one more canvas', '(canvas) => !canvas.isConnected'],
]) {
  test(`refused ${which}, it says what is missing and still answers`, async ({ page, post }) => {
    await page.addInitScript(`{
      const { getContext } = HTMLCanvasElement.prototype;
      HTMLCanvasElement.prototype.getContext = function (type) {
        return (${isRefused})(this) ? null : getContext.call(this, type);
      };
    }`);
    await post('<knight-path from="a1" to="h8" show="distances"></knight-path>');
    const path = page.locator('knight-path');
    await expectStatus(path, cornersAnswer);
    await expect(path.getByText('no canvas to spare')).toBeVisible();
    await expect(path.evaluate((element) => element.toBlob())).rejects.toThrow('no canvas to spare');
  });
}

test('a page that may not change its address any more goes on answering', async ({ page, serve }) => {
  await page.addInitScript(() => {
    history.pushState = history.replaceState = () => {
      throw new DOMException('Too often', 'SecurityError');
    };
  });
  await page.goto((await serve()).url);
  await rest(page);
  await clickSquares(page.locator('knight-path'), 'a1', 'b2');
  await expect(page.getByRole('heading', { name: 'a1 to b2 in 4 moves' })).toBeVisible();
});

test.describe('a browser that is too old', () => {
  const sentence = (page) => page.getByText(/needs .*a newer browser: Safari 16\.4/);

  for (const [feature, remove] of [
    ['constructed style sheets', () => delete Document.prototype.adoptedStyleSheets],
    ['color-mix()', () => Object.assign(CSS, { supports: (...query) => !String(query).includes('color-mix') })],
  ]) {
    test(`for ${feature} is told so in a post, in the iframe and on the page`, async ({ page, post }) => {
      await page.addInitScript(remove);
      const site = await post(corners);
      for (const address of [page.url(), `${site.url}embed.html`, site.url]) {
        await page.goto(address);
        await expect(sentence(page)).toBeVisible();
      }
    });
  }

  test('even if it cannot read the page’s script', async ({ page, serve }) => {
    await page.goto((await serve({ pages: { '/page.js': '' } })).url);
    await expect(sentence(page)).toBeVisible();
  });
});

test('the documented Trusted Types policy works beside the page’s own Lit', async ({ page, post }) => {
  const policy = "require-trusted-types-for 'script'; trusted-types lit-html 'allow-duplicates'";
  const ownLit = "<script>trustedTypes.createPolicy('lit-html', { createHTML: (text) => text })</script>";
  await post(corners, { head: ownLit + script, headers: { 'Content-Security-Policy': policy } });
  await expectStatus(page.locator('knight-path'), cornersAnswer);
});

test.describe('the iframe', () => {
  const frame = (fragment) =>
    `<iframe src="/embed.html${fragment}" width="400" height="492" style="border:0"></iframe>`;

  test('has no white corners on a dark blog', async ({ page, post, context }) => {
    await post(`<style>:root { color-scheme: dark }</style>${frame('#walk?theme=dark')}`, { head: '' });
    await expectStatus(page.frameLocator('iframe'), classicAnswer);
    const shot = (await page.locator('iframe').screenshot()).toString('base64');
    const reds = await (await context.newPage()).evaluate(async (file) => {
      const image = await createImageBitmap(await (await fetch(`data:image/png;base64,${file}`)).blob());
      const pixels = new OffscreenCanvas(400, 492).getContext('2d');
      pixels.drawImage(image, 0, 0);
      return [0, 399].flatMap((x) => [0, 491].map((y) => pixels.getImageData(x, y, 1, 1).data[0]));
    }, shot);
    expect(Math.max(...reds)).toBeLessThan(80);
  });

  test('follows the system', async ({ page, post }) => {
    await page.emulateMedia({ colorScheme: 'dark' });
    await post(frame('#path'), { head: '' });
    await expect(page.frameLocator('iframe').locator('.frame')).toHaveCSS('color-scheme', 'dark');
  });

  test('is scrolled to when the keyboard comes to it', async ({ page, post }) => {
    await post(`<a href="#">First</a>${gap}${frame('#path')}`, { head: '' });
    await expect(page.frameLocator('iframe').getByRole('application')).toBeAttached();
    for (const _ of [1, 2]) await page.keyboard.press('Tab');
    await expect(page.locator('iframe')).toBeInViewport();
  });
});

for (const width of [280, 300, 344]) {
  test(`in a column of ${width} px, every control is in reach and the answer is whole`, async ({ page, post }) => {
    await page.setViewportSize({ width: 1500, height: 1000 });
    const paths = ['path', 'all', 'distances', 'search', 'practice'].map(
      (show) =>
        `<knight-path from="a1" to="b2" show="${show}"${show === 'search' ? ' speed="0.1"' : ''}></knight-path>`,
    );
    const walks = [
      classic,
      '<knight-walk move="1000"></knight-walk>',
      '<knight-walk piece="ferz" limit="1e5"></knight-walk>',
    ];
    await post(
      `<div style="display:grid;grid-template-columns:repeat(4,${width}px)">${[...paths, ...walks].join('')}</div>`,
    );
    await rest(page);
    // An edit adds "Reset", and so gives the fullest row.
    for (const path of (await page.locator('knight-path').all()).slice(0, 4)) await clickSquares(path, 'a1', 'h8');
    await expect(button(page, 'Pause')).toHaveCount(1);
    await page.getByRole('slider', { name: 'Level' }).fill('3');
    await rest(page);
    const cut = await page
      .locator('[part=controls], [part=status] p')
      .evaluateAll((all) =>
        all
          .filter((one) => one.scrollWidth > one.clientWidth || one.scrollHeight > one.clientHeight + 1)
          .map((one) => one.textContent),
      );
    expect(cut).toEqual([]);
    await expect(button(page, 'Reset')).toHaveCount(4);
  });
}

test('in full screen on a phone, no word is cut off', async ({ page, serve }) => {
  await page.setViewportSize({ width: 360, height: 740 });
  await page.goto(`${(await serve()).url}#walk?move=1000`);
  await button(page, 'Share').click();
  await button(page, 'Full screen').click();
  const words = part(page.locator('knight-walk'), 'status').locator('p');
  await expect(words).toContainText('lowest unvisited');
  await expect(words).toBeInViewport({ ratio: 1 });
  expect(await words.evaluate((one) => one.scrollHeight - one.clientHeight)).toBe(0);
});

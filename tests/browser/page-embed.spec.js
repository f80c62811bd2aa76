import { readdirSync, readFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { chromeFlags, findChrome } from '../support/programs.js';
import { dist, htmlPage } from '../support/server.js';
import { example, expect, phone, test, trapped } from './page.js';
import { clickSquares } from './post.js';

// Names under .test are the test's own loopback servers, which the page cannot tell from public hosts.
test.use({
  launchOptions: {
    executablePath: findChrome(),
    ignoreDefaultArgs: ['--hide-scrollbars'],
    args: [...chromeFlags, '--host-resolver-rules=MAP *.test 127.0.0.1', '--no-proxy-server'],
  },
});

const named = (url, host) => url.replace('127.0.0.1', host);
const statusIn = (scope) => scope.locator('[part=status]');
const boxOf = (page, selector) => page.locator(selector).boundingBox();

async function snippetsOf(app) {
  const frame = await app.snippetFor('iframe');
  return { frame, script: await app.snippetFor('html') };
}

/** The address of a post on another origin. */
async function post(serve, snippet) {
  const style = '<style>p { max-width: 30ch }</style>';
  const blog = await serve({ root: null, pages: { '/': htmlPage(`${snippet}<p id="after">More words.</p>`, style) } });
  return named(blog.url, 'blog.test');
}

test.describe('on a public host', () => {
  test.beforeEach(({ app }) => {
    app.url = named(app.url, 'knights.test');
  });

  test('both snippets show the current figure in a post on another origin', async ({ app, page, serve }) => {
    await app.open('#path?from=a1&to=b2&blocked=d4+e5&show=all', 'a1 to b2 in 4 moves');
    await app.press('Embed');
    await expect(statusIn(app.dialog)).toContainText('a1 to b2 in 4 moves');
    await expect(app.dialog).not.toContainText('cannot reach');
    const { script, frame } = await snippetsOf(app);
    expect(script).toContain(`src="${app.url}knightwalk-path.js"`);
    await page.goto(await post(serve, script + frame));
    for (const scope of [page, page.frameLocator('iframe')]) {
      await expect(statusIn(scope)).toContainText(/a1 to b2 in 4 moves.*Path 1 of/);
      await expect(scope.locator('knight-path')).toHaveAttribute('blocked', 'd4 e5');
    }
    await expect(page.getByText('Open the interactive figure')).toBeHidden();
  });

  test('the choices reach the preview and both snippets', async ({ app, page, serve }) => {
    await app.open('#walk?piece=knight+ferz', 'Trapped on 858');
    await app.press('Embed');
    await app.choose('Theme', 'dark');
    await page.getByLabel('Play when seen').check();
    await page.getByLabel('Hide the buttons').check();
    const expectChoices = async (scope) => {
      const element = scope.locator('knight-walk');
      await expect(statusIn(element)).toContainText('Trapped on 858');
      await expect(element.getByRole('button')).toHaveCount(0);
      await expect(element).toHaveJSProperty('theme', 'dark');
      await expect(element).toHaveJSProperty('autoplay', true);
    };
    await expectChoices(app.dialog);
    const { script, frame } = await snippetsOf(app);
    await page.goto(await post(serve, script));
    await expectChoices(page);
    await page.goto(await post(serve, frame));
    await expectChoices(page.frameLocator('iframe'));
  });

  test('the snippets follow what is done in the preview, and the page keeps its own figure', async ({ app }) => {
    await app.open('', example);
    await app.press('Embed');
    const preview = app.dialog.locator('knight-path');
    await expect(statusIn(preview)).toContainText(example);
    await clickSquares(preview, 'b1', 'd2');
    await preview.getByLabel('Show').selectOption('All paths');
    await expect(app.field('Script snippet')).toHaveValue(/from="b1" to="d2" show="all".*b1 to d2 in 1 move/s);
    await app.choose('Theme', 'dark');
    await expect(statusIn(preview)).toContainText('b1 to d2 in 1 move');
    expect(await app.snippetFor('iframe')).toContain('from=b1&amp;to=d2&amp;show=all&amp;theme=dark');
    await app.press('Close');
    await app.says(example);
  });

  test('a snippet reserves exactly its space, and has words without JavaScript', async ({
    app,
    page,
    serve,
    browser,
  }) => {
    const plain = await browser.newPage({ javaScriptEnabled: false });
    for (const [link, headline, hidesButtons] of [
      ['', example, false],
      ['#walk?move=2015', trapped, false],
      ['#walk?move=2015', trapped, true],
    ]) {
      await app.open(link, headline);
      await app.press('Embed');
      await page.getByLabel('Hide the buttons').setChecked(hidesButtons);
      const url = await post(serve, (await snippetsOf(app)).script);
      await Promise.all([plain.goto(url), page.goto(url)]);
      await expect(plain.getByText(headline)).toBeVisible();
      await expect(statusIn(page)).toContainText(headline);
      for (const size of [phone, { width: 1280, height: 800 }]) {
        await Promise.all([plain.setViewportSize(size), page.setViewportSize(size)]);
        expect(await boxOf(page, '#after')).toEqual(await boxOf(plain, '#after'));
      }
    }
    await plain.close();
  });

  test('a sanitiser leaves a snippet’s words and a link to the live figure, and no hole', async ({
    app,
    page,
    serve,
  }) => {
    await app.open('#path?from=a1&to=b2', 'a1 to b2 in 4 moves');
    await app.press('Embed');
    const [script, vue] = [await app.snippetFor('html'), await app.snippetFor('vue')];
    for (const stripped of [script.replace(/<\/?script.*?>/g, ''), vue.replace(/<\/?knight-path.*?>/g, '')]) {
      await page.goto(await post(serve, stripped));
      expect((await boxOf(page, 'div')).height).toBeLessThan(60);
    }
    await page.getByRole('link', { name: 'Open the interactive figure' }).click();
    await app.says('a1 to b2 in 4 moves');
  });

  test('an author’s own script and picture work from their folder, and the picture keeps the figure’s room', async ({
    app,
    page,
    serve,
    browser,
  }) => {
    await page.setViewportSize(phone);
    await app.open('#wave?limit=10');
    await app.press('Embed');
    for (const name of ['My own copy', 'Still']) await page.getByRole('radio', { name }).check();
    await page.getByLabel('The folder’s address').fill('C:\\blog');
    await expect(app.dialog.getByRole('alert')).toContainText('not a place on the web');
    await page.getByLabel('The folder’s address').fill('/files');
    const { name, bytes } = await app.download('Save the picture');
    const { '/knightwalk-wave.js': code, ...others } = await app.offeredFiles();
    expect(others).toEqual({});
    const body = htmlPage(`${await app.snippetFor('html')}<p id="after">More words.</p>`);
    const pages = { '/': body, '/files/knightwalk-wave.js': code, [`/files/${name}`]: bytes };
    const blog = await serve({ root: null, pages });
    const plain = await browser.newPage({ javaScriptEnabled: false, viewport: phone });
    await Promise.all([plain.goto(blog.url), page.goto(blog.url)]);
    await expect(statusIn(page)).toContainText('10 moves');
    await expect(plain.getByRole('link').getByAltText(/quantum knight/)).toHaveJSProperty('naturalWidth', 1200);
    expect(await boxOf(page, '#after')).toEqual(await boxOf(plain, '#after'));
    await plain.close();
  });

  test('GitHub gets a GIF inside a link, and the dialog remembers the host', async ({ app, page }) => {
    await app.open('#path?from=a1&to=b3', 'a1 to b3 in 1 move');
    await app.press('Embed');
    await app.snippetFor('github');
    await page.getByRole('radio', { name: 'Moving GIF' }).check();
    const { name, text } = await app.download('Save the GIF');
    expect(text).toMatch(/^GIF89a/);
    expect(await app.snippetFor('github')).toContain(`href="${app.url}#path?from=a1&amp;to=b3"><img src="${name}"`);
    await app.open('', example);
    await app.press('Embed');
    await expect(app.field('Markdown snippet')).toBeVisible();
  });

  test('a frame cannot match the post, so the author chooses the theme of Notion’s address', async ({ app, page }) => {
    await page.emulateMedia({ colorScheme: 'dark' });
    await app.open('', example);
    await app.press('Embed');
    const address = await app.snippetFor('notion');
    await expect(app.field('Theme').locator('option')).toHaveText(['Light', 'Dark', 'Match the device']);
    await expect(app.dialog.locator('knight-path')).toHaveJSProperty('theme', 'light');
    await page.goto(address);
    await expect(statusIn(page)).toContainText(example);
    await expect(page.locator('knight-path')).toHaveJSProperty('theme', 'light');
  });

  test('without HTTPS, and so without a clipboard, the text is selected for copying', async ({ app, page }) => {
    const selection = () =>
      page.evaluate(() => {
        const { value, selectionStart, selectionEnd } = document.activeElement;
        return value?.slice(selectionStart, selectionEnd);
      });
    await app.open('', example);
    await app.press('Share');
    await expect.poll(selection).toBe(`${app.url}#path?from=a1&to=h8`);
    await app.press('Close');
    await app.press('Embed');
    const script = await app.snippetFor('html');
    await app.press('Copy the script snippet');
    await expect.poll(selection).toBe(script);
  });

  const samples = new URL('samples/', import.meta.url);
  for (const name of readdirSync(samples)) {
    test(`the published snippet ${name} still opens`, async ({ app, page, serve }) => {
      const sample = readFileSync(new URL(name, samples), 'utf8');
      const [, words] = sample.match(/<!-- Must always show: (.+) -->/);
      await page.goto(await post(serve, sample.replaceAll('https://knights.example/', app.url)));
      await expect(statusIn(name.startsWith('iframe') ? page.frameLocator('iframe') : page)).toContainText(words);
    });
  }
});

test('on loopback the dialog warns, and its snippets work beside the files that it offers', async ({
  app,
  page,
  serve,
}) => {
  await app.open('#walk?move=2015', trapped);
  await app.press('Embed');
  await expect(app.dialog).toContainText('Readers cannot reach this address');
  const { script, frame } = await snippetsOf(app);
  expect(frame).toContain('src="embed.html#walk?theme=light"');
  const pages = { '/': htmlPage(script + frame), ...(await app.offeredFiles()) };
  const blog = await serve({ root: null, pages });
  await page.goto(blog.url);
  await page.locator('iframe').scrollIntoViewIfNeeded();
  for (const scope of [page, page.frameLocator('iframe')]) await expect(statusIn(scope)).toContainText(trapped);
  expect(blog.missing).toEqual([]);
});

test('on file:// the dialog warns, and says where the script is', async ({ app }) => {
  app.url = pathToFileURL(`${dist}/index.html`).href;
  await app.open('#walk?move=2015', trapped);
  await app.press('Embed');
  await expect(app.dialog).toContainText(
    /Readers cannot reach this address.*knightwalk-walk.js, .*in the same folder/s,
  );
  await expect(statusIn(app.dialog)).toContainText(trapped);
  expect((await snippetsOf(app)).script).toContain('src="knightwalk-walk.js"');
});

test('"Copy" puts a snippet on the clipboard', async ({ app, page, context }) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await app.open('', example);
  await app.press('Embed');
  const frame = await app.snippetFor('iframe');
  await app.press('Copy the iframe snippet');
  await expect(app.dialog).toContainText('Copied.');
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(frame);
});

test('a press on the dialog’s scroll bar leaves it open, and one on its backdrop closes it', async ({ app, page }) => {
  await page.setViewportSize({ width: 1280, height: 400 });
  await app.open('', example);
  await app.press('Embed');
  const { x, y, width, height } = await app.dialog.boundingBox();
  await page.mouse.click(x + width - 8, y + height - 50);
  await expect.poll(() => app.dialog.evaluate((dialog) => dialog.scrollTop)).toBeGreaterThan(0);
  await expect(app.dialog).toBeVisible();
  await page.mouse.click(x - 8, y + 50);
  await expect(app.dialog).toBeHidden();
});

test('on a phone, taps on the preview place marks, which the snippets and the page keep', async ({ app, page }) => {
  await page.setViewportSize({ width: 360, height: 740 });
  await app.open('#path?from=a1&to=b3', 'a1 to b3 in 1 move');
  await app.press('Embed');
  const board = app.dialog.locator('canvas');
  const { width } = await board.boundingBox();
  const tapFile = (file) => board.click({ position: { x: ((file + 0.5) * width) / 8, y: width / 16 } });
  await app.press('Mark a square');
  for (const file of [0, 1]) await tapFile(file);
  await app.press('Draw an arrow');
  for (const file of [2, 4]) await tapFile(file);
  await page.getByLabel('Label for b8').pressSequentially('Go; now');
  await app.press('Remove a8');
  await expect(app.field('Script snippet')).toHaveValue(/to="b3" marks="b8: Go;; now; c8&#62;e8"/);
  await app.press('Close');
  await expect(page).toHaveURL(/marks=b8:%20Go;;%20now;%20c8%3Ee8$/);
});

for (const [way, leave] of [
  ['Back', (page) => page.goBack()],
  ['Escape', (page) => page.keyboard.press('Escape')],
]) {
  test(`${way} closes the dialog, and the page keeps the marks with their question`, async ({ app, page }) => {
    await app.open('#path?from=a1&to=h8', example);
    await app.press('Embed');
    const preview = app.dialog.locator('knight-path');
    await expect(statusIn(preview)).toContainText(example);
    await clickSquares(preview, 'b1', 'd2');
    await app.press('Mark a square');
    await clickSquares(preview, 'e5');
    await page.getByLabel('Label for e5').pressSequentially('Here');
    await expect(app.field('Script snippet')).toHaveValue(/e5: Here/);
    await leave(page);
    await expect(app.dialog).toBeHidden();
    await app.hasAddress('#path?from=b1&to=d2&marks=e5:%20Here');
    await app.says('b1 to d2 in 1 move');
    await page.goBack();
    await app.hasAddress('#path?from=a1&to=h8');
  });
}

test('a mark at the top of a game’s preview brings a view to the snippets and the page', async ({ app, page }) => {
  await app.open('#game?rings=30', /Red and black/);
  await app.press('Embed');
  await expect(statusIn(app.dialog)).toContainText('Red and black');
  await app.press('Mark a square');
  await app.dialog.locator('canvas').click({ position: { x: 150, y: 14 } });
  await expect(app.field('Script snippet')).toHaveValue(/marks="\d+".* view="[^"]+"/);
  await app.press('Close');
  await expect(page).toHaveURL(/marks=\d+.*view=/);
});

test('scrubbing the preview of a playing film embeds the move that it shows', async ({ app, page }) => {
  await page.emulateMedia({ reducedMotion: 'no-preference' });
  await app.open('#walk');
  await expect(app.button('Pause')).toBeVisible();
  await app.press('Embed');
  await expect(app.field('Script snippet')).toHaveValue(/autoplay/);
  await expect(app.dialog.getByRole('slider')).toHaveAttribute('max', '2015');
  await app.dialog.getByRole('slider').fill('1000');
  await expect(page.getByLabel('Play when seen')).not.toBeChecked();
  const move = await app.dialog.locator('knight-walk').evaluate((walk) => walk.move);
  await expect(app.field('Script snippet')).toHaveValue(new RegExp(`<knight-walk move="${move}" style`));
});

test('a caption typed in the dialog is in the snippet, and stays on the page', async ({ app }) => {
  await app.open('#path?from=a1&to=h8');
  await app.press('Embed');
  await app.dialog.getByLabel('Caption').fill('Six coups');
  await app.dialog.getByLabel('Caption').press('Enter');
  await expect(app.field('Script snippet')).toHaveValue(/caption="Six coups"/);
  await app.press('Close');
  await app.hasAddress('#path?from=a1&to=h8&caption=Six%20coups');
});

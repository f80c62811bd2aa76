import { readdirSync, readFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import axe from 'axe-core';
import { expect, test } from '../support/fixtures.js';
import { dist } from '../support/server.js';

const pages = readdirSync(`${dist}/help`).filter((file) => file.endsWith('.html'));
const scripts = readdirSync(dist).filter((file) => /^knightwalk.*\.js$/.test(file));
const onDisk = `${pathToFileURL(dist)}/`;
const phone = { width: 360, height: 640 };
const desktop = { width: 1280, height: 800 };

// So that a film shows its end at once.
test.use({ reducedMotion: 'reduce' });

test('the contents list every doc but the contributors’', async ({ page }) => {
  await page.goto(`${onDisk}help/index.html`);
  const listed = await page
    .locator('.contents a')
    .evaluateAll((links) => links.map((link) => link.getAttribute('href')));
  const docs = readdirSync('docs').filter((file) => /(?<!^architecture|^performance)\.md$/.test(file));
  expect(listed.sort()).toEqual([...docs.map((file) => file.replace('.md', '.html')), 'changelog.html'].sort());
});

test('the contents and the page on embedding offer every script for download', async ({ page, serve }) => {
  const site = await serve({ base: '/toys/knights/' });
  for (const file of ['embedding.html', 'index.html']) {
    await page.goto(`${site.url}help/${file}`);
    expect(new Set(await page.locator('a[download]').allTextContents())).toEqual(new Set(scripts));
  }
  const [download] = await Promise.all([page.waitForEvent('download'), page.getByText('knightwalk-wave.js').click()]);
  expect(download.suggestedFilename()).toBe('knightwalk-wave.js');
  expect(readFileSync(await download.path()).equals(readFileSync(`${dist}/knightwalk-wave.js`))).toBe(true);
});

test('under a sub-path, every link and anchor leads somewhere', async ({ page, serve }) => {
  const site = await serve({ base: '/toys/knights/' });
  const links = new Set();
  const places = new Set(['index.html', ...scripts].map((file) => site.url + file));
  for (const address of pages.map((file) => `${site.url}help/${file}`)) {
    await page.goto(address);
    for (const href of await page.locator('a').evaluateAll((all) => all.map((link) => link.href))) links.add(href);
    const ids = await page.locator('[id]').evaluateAll((all) => all.map(({ id }) => id));
    for (const place of [address, ...ids.map((id) => `${address}#${id}`)]) places.add(place);
  }
  const examples = [...links].filter((link) => link.startsWith(`${site.url}index.html#`));
  const isDead = (link) => !link.startsWith('https:') && !places.has(link) && !examples.includes(link);
  expect([...links].filter(isDead)).toEqual([]);

  expect(examples.length).toBeGreaterThan(10);
  for (const link of examples) {
    await page.goto('about:blank');
    await page.goto(link);
    await expect(page.locator('body'), link).toHaveAttribute('data-kind', /#(\w+)/.exec(link)[1]);
    await expect(page.locator('#notices'), link).toBeEmpty();
  }
  expect(site.missing).toEqual([]);
});

for (const [where, viewport] of [
  ['file://', phone],
  ['a sub-path', desktop],
]) {
  test(`from ${where}, examples load when near, fit their boxes and move nothing`, async ({ page, serve }) => {
    const root = where === 'file://' ? onDisk : (await serve({ base: '/toys/knights/' })).url;
    const faults = [];
    page.on('request', (request) => {
      if (!request.url().startsWith(root) && !/^(blob|data):/.test(request.url())) faults.push(request.url());
    });
    page.on('pageerror', (error) => faults.push(error.message));
    await page.setViewportSize(viewport);

    for (const file of pages.filter((name) => readFileSync(`${dist}/help/${name}`, 'utf8').includes('"live"'))) {
      await page.goto(`${root}help/${file}`);
      const boxes = page.locator('.live');
      if (file === 'embedding.html') await expect(boxes.last()).toBeEmpty();
      const height = () => page.evaluate(() => document.documentElement.scrollHeight);
      const reserved = await height();
      for (const box of await boxes.all()) {
        await box.scrollIntoViewIfNeeded();
        const code = await box.evaluate((element) => element.closest('.example').querySelector('code').textContent);
        const post = box.frameLocator('iframe');
        const status = (code.includes('<iframe') ? post.frameLocator('iframe') : post).locator('[part=status] b');
        await expect(status.first(), code).toContainText(/\w/);
        const scrolls = await post.locator('html').evaluate((html) => html.scrollHeight > html.clientHeight);
        expect(scrolls, code).toBe(code.includes('<knight-story'));
      }
      expect(await height()).toBe(reserved);
    }
    expect(faults).toEqual([]);
  });
}

test('an example of a story scrolls, and its text drives its figure', async ({ page }) => {
  await page.goto(`${onDisk}help/embedding.html#stories`);
  const example = page.locator('.example', { hasText: 'Scroll inside' });
  await example.scrollIntoViewIfNeeded();
  const post = example.frameLocator('iframe');
  await post.getByText('At last there is none').evaluate((step) => step.scrollIntoView());
  await expect(post.locator('knight-walk')).toHaveJSProperty('caption', 'Trapped!');
});

for (const [tab, title, heading] of [
  ['path', 'Shortest path', 'Paths'],
  ['walk', 'Trapped knight', 'Walks'],
  ['game', 'Red and black knights', 'Games'],
  ['space', 'Platonic solids', 'Solids'],
  ['wave', 'Quantum knight', 'Waves'],
]) {
  test(`one press on #${tab} opens the guide, which leads to “${heading}” and back`, async ({ page }) => {
    await page.setViewportSize(phone);
    await page.goto(`${onDisk}index.html#${tab}`);
    await expect(page.locator('body')).toHaveAttribute('data-kind', tab);
    const [help] = await Promise.all([page.waitForEvent('popup'), page.getByRole('link', { name: 'Help' }).click()]);
    await expect(help.getByRole('heading', { level: 1 })).toHaveText('Using the page');
    await help.getByRole('link', { name: title, exact: true }).click();
    await expect(help.getByRole('heading', { level: 1 })).toHaveText(heading);
    await help.getByRole('link', { name: 'Back to Knightwalk' }).click();
    await expect(help.locator('body')).toHaveAttribute('data-kind', tab);
  });
}

for (const [colorScheme, viewport] of [
  ['light', phone],
  ['dark', desktop],
]) {
  test(`in the ${colorScheme} theme at ${viewport.width} px, every page fits and passes axe-core`, async ({ page }) => {
    await page.emulateMedia({ colorScheme });
    await page.setViewportSize(viewport);
    await page.addInitScript(axe.source);
    for (const file of pages) {
      await page.goto(`${onDisk}help/${file}`);
      const { violations } = await page.evaluate(() => window.axe.run({ iframes: false, resultTypes: ['violations'] }));
      const found = violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.target}`));
      expect.soft(found, file).toEqual([]);
      expect.soft(await page.evaluate(() => document.documentElement.scrollWidth), file).toBe(viewport.width);
    }
  });
}

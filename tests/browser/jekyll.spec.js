import { execFileSync } from 'node:child_process';
import { cpSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { awkwardText } from '../support/awkward-text.js';
import { whyNot } from '../support/optional-programs.js';
import { dist } from '../support/server.js';
import { expect, test } from './page.js';

test.skip(!!whyNot('Jekyll'), whyNot('Jekyll'));

/** Builds a copy of docs/example as its _config.yml says to, and gives the folder of the site. */
function buildBlog(prepare = () => {}) {
  const blog = test.info().outputPath('blog');
  cpSync(new URL('../../docs/example', import.meta.url), blog, { recursive: true });
  for (const file of ['knightwalk.js', 'knightwalk-game.js']) cpSync(join(dist, file), join(blog, 'assets', file));
  prepare(blog);
  execFileSync('jekyll', ['build', '--quiet'], {
    cwd: blog,
    env: { ...process.env, LC_ALL: 'C.UTF-8' },
    stdio: 'pipe',
  });
  return join(blog, '_site');
}

test('the example post, built by Jekyll, tells its three puzzles with and without scripts', async ({
  browser,
  page,
  serve,
}) => {
  const site = await serve({ root: buildBlog(), base: '/blog/' });
  await page.setViewportSize({ width: 360, height: 640 });
  await page.goto(site.url);
  await page.getByRole('link', { name: 'Three knight puzzles' }).click();
  await expect(page).toHaveURL(`${site.url}2026/three-knight-puzzles/`);
  await expect(page.locator('.post-content script:not([src])')).toHaveCount(0);

  const passages = await page.locator('.post-content > figure, knight-story > section').all();
  const answers = [
    ['a1 to h8 in 6 moves', 'The furthest square is 6 moves away', 'b1 to b7 in 4 moves'],
    ['The numbered board', 'On 5, next 8', /Pale leaps.*On \d+, next/s, 'Trapped on 2084', 'The primes up to 14,641'],
    ['Player 2 takes 13', /A hundred knights.*takes/s, 'A million squares'],
  ].flat();
  expect(passages).toHaveLength(answers.length);
  for (const [index, passage] of passages.entries()) {
    await passage.evaluate((element) => element.scrollIntoView({ block: 'center' }));
    const status = passage.locator('xpath=ancestor-or-self::*[self::figure or self::knight-story]').getByRole('status');
    await expect(status).toContainText(answers[index]);
    await expect(status.locator('.error')).toHaveCount(0);
  }
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);

  const plain = await browser.newPage({ javaScriptEnabled: false });
  await plain.goto(page.url());
  await expect(plain.getByText('It cannot.')).toBeVisible();
  await expect(plain.locator('.post-content').getByRole('img')).toHaveCount(6);
  await plain.close();
  // The theme itself has no icon.
  expect(site.missing.filter((missing) => missing !== '/favicon.ico')).toEqual([]);
});

test('the Embed dialog’s snippets for Jekyll and for an iframe work in a post', async ({ app, page, serve }) => {
  const marks = `a1: ${awkwardText}`;
  await app.open(`#path?from=a1&to=b2&marks=${encodeURIComponent(marks)}`, 'a1 to b2 in 4 moves');
  await app.press('Embed');
  const script = await app.snippetFor('jekyll');
  const frame = await app.snippetFor('iframe');
  const files = await app.offeredFiles();

  const root = buildBlog((blog) => {
    const post = `---\nlayout: post\n---\n\nSome *words*.\n\n${script}\n\nMore *words*.\n\n${frame}\n`;
    writeFileSync(join(blog, '_posts/2026-01-02-pasted.md'), post);
    // The dialog says to put the files in `assets` for Jekyll, and beside the post for an iframe.
    for (const folder of ['assets', '2026/pasted']) {
      mkdirSync(join(blog, folder), { recursive: true });
      for (const [name, text] of Object.entries(files)) writeFileSync(join(blog, folder, name), text);
    }
  });
  await page.goto(`${(await serve({ root, base: '/blog/' })).url}2026/pasted/`);
  await expect(page.locator('em')).toHaveCount(2);
  for (const [selector, scope] of [
    ['knight-path', page],
    ['iframe', page.frameLocator('iframe')],
  ]) {
    await page.locator(selector).scrollIntoViewIfNeeded();
    await expect(scope.locator('[part~=status]')).toContainText('a1 to b2 in 4 moves');
    await expect(scope.locator('knight-path')).toHaveJSProperty('marks', marks);
  }
});

import { execFileSync } from 'node:child_process';
import { cpSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { awkwardText } from '../support/awkward-text.js';
import { whyNot } from '../support/optional-programs.js';
import { dist } from '../support/server.js';
import { expect, test } from './page.js';

test.skip(!!whyNot('Jekyll'), whyNot('Jekyll'));
// The example post has a film that plays by itself.
test.use({ reducedMotion: 'no-preference' });

/** Builds a copy of docs/example as its _config.yml says to, and gives the folder of the site. */
function buildBlog(prepare = () => {}) {
  const blog = test.info().outputPath('blog');
  cpSync(new URL('../../docs/example', import.meta.url), blog, { recursive: true });
  cpSync(join(dist, 'knightwalk.js'), join(blog, 'assets/knightwalk.js'));
  prepare(blog);
  execFileSync('jekyll', ['build', '--quiet'], {
    cwd: blog,
    env: { ...process.env, LC_ALL: 'C.UTF-8' },
    stdio: 'pipe',
  });
  return join(blog, '_site');
}

test('the example post, built by Jekyll, shows both puzzles', async ({ page, serve }) => {
  const site = await serve({ root: buildBlog(), base: '/blog/' });
  await page.goto(site.url);
  await page.getByRole('link', { name: 'Two knight puzzles' }).click();
  await expect(page).toHaveURL(`${site.url}2026/two-knight-puzzles/`);

  const path = page.locator('knight-path');
  await expect(path.locator('[part~=status]')).toContainText('a1 to h8 in 6 moves');
  const board = path.locator('[part~=board]');
  const side = (await board.boundingBox()).width / 8;
  await board.click({ position: { x: side / 2, y: 7.5 * side } });
  await board.click({ position: { x: 1.5 * side, y: 6.5 * side } });
  await expect(path.locator('[part~=status]')).toContainText('a1 to b2 in 4 moves');

  const walk = page.locator('knight-walk');
  await walk.scrollIntoViewIfNeeded();
  await expect(walk.getByRole('button', { name: 'Pause' })).toBeVisible();
  await expect(walk.getByRole('slider')).toHaveAttribute('max', '2015');
  await walk.getByRole('slider').press('End');
  await expect(walk.locator('[part~=status]')).toContainText('Trapped on 2084');
  await page.screenshot({ path: test.info().outputPath('post.png'), fullPage: true });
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

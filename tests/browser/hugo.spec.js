import { execFileSync } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { awkwardText } from '../support/awkward-text.js';
import { whyNot } from '../support/optional-programs.js';
import { htmlPage } from '../support/server.js';
import { expect, test } from './page.js';

test.skip(!!whyNot('Hugo'), whyNot('Hugo'));

test('the Embed dialog’s steps put a figure in a post that Hugo builds with its defaults', async ({
  app,
  page,
  serve,
}) => {
  const marks = `a1: ${awkwardText}`;
  await app.open(`#path?from=a1&to=b2&marks=${encodeURIComponent(marks)}&caption=${encodeURIComponent(awkwardText)}`);
  await app.press('Embed');
  const snippet = await app.snippetFor('hugo');
  const [, shortcodeFile] = /save this in your site as (\S+)\./.exec(await app.dialog.textContent());
  const files = {
    'config.toml': 'baseURL = "/"',
    'layouts/_default/single.html': htmlPage('{{ .Content }}'),
    'content/post.md': `---\ntitle: Knights\n---\n\nSome *words*.\n\n${snippet}\n\nMore *words*.\n`,
    [shortcodeFile]: await app.field('Shortcode').inputValue(),
  };
  for (const [name, text] of Object.entries(await app.offeredFiles())) files[`static${name}`] = text;

  const blog = test.info().outputPath('blog');
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(blog, path)), { recursive: true });
    writeFileSync(join(blog, path), text);
  }
  execFileSync('hugo', ['--minify', '--cacheDir', test.info().outputPath('cache')], { cwd: blog, stdio: 'pipe' });

  const site = await serve({ root: join(blog, 'public') });
  await page.goto(`${site.url}post/`);
  await expect(page.locator('em')).toHaveCount(2);
  await expect(page.locator('knight-path [part~=status]')).toContainText(awkwardText);
  expect(await page.locator('knight-path').evaluate(({ textContent }) => textContent)).toContain(awkwardText);
  await expect(page.locator('knight-path')).toHaveJSProperty('marks', marks);
  await page.goto(await page.locator('knight-path > a').evaluate(({ href }) => href));
  await expect(page.locator('knight-path')).toHaveJSProperty('marks', marks);
  expect(site.missing).toEqual([]);
});

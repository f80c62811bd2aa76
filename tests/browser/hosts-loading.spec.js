// However the script arrives, and whatever the host forbids.
import { copyFileSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { buildSync } from 'esbuild';
import { dist, htmlPage } from '../support/server.js';
import {
  assign,
  classic,
  classicAnswer,
  clickSquares,
  corners,
  cornersAnswer,
  expect,
  expectStatus,
  listenTo,
  part,
  read,
  script,
  test,
  usage,
} from './post.js';

/** The classic walk by way of a formula, which must need no more of a page or its policy than a name does. */
const both = `${corners}<knight-walk choose="n+0" only="move"></knight-walk>`;
test.use({ viewport: { width: 800, height: 1300 } });

async function expectBothToWork(scope) {
  const path = scope.locator('knight-path');
  await expectStatus(path, cornersAnswer);
  await expectStatus(scope.locator('knight-walk'), classicAnswer);
  expect(await part(path, 'board').boundingBox()).toMatchObject({ width: 512, height: 512 });
  await clickSquares(path, 'a1', 'b2');
  await expectStatus(path, 'a1 to b2 in 4 moves');
}

test('a post in a deep folder asks for nothing but the script', async ({ page, post }) => {
  const requests = [];
  page.context().on('request', (request) => requests.push(request.url()));
  const site = await post(both, { path: '/blog/2021/post/' });
  await expectBothToWork(page);
  const expected = ['/blog/2021/post/', '/knightwalk.js'];
  expect(site.requests).toEqual(expected);
  expect(requests.filter((url) => !url.startsWith('blob:'))).toEqual(expected.map((path) => site.origin + path));
});

for (const type of ['application/octet-stream', 'text/plain; charset=shift_jis']) {
  test(`the script is on another origin, served as ${type}`, async ({ page, post, serve }) => {
    const files = await serve({ headers: { 'Content-Type': type } });
    await post(both, { root: null, head: `<script src="${files.url}knightwalk.js" defer></script>` });
    await expectBothToWork(page);
    expect(await usage(page)).toMatchObject({ workers: 2 });
    expect(files.requests).toEqual(['/knightwalk.js']);
    await assign(page.locator('knight-path'), { board: '8×8', from: 'z9' });
    await expectStatus(page.locator('knight-path'), '“z9”');
  });
}

test('a post is opened from disk', async ({ page }, { outputDir }) => {
  mkdirSync(outputDir, { recursive: true });
  copyFileSync(join(dist, 'knightwalk.js'), join(outputDir, 'knightwalk.js'));
  const file = join(outputDir, 'my post.html');
  writeFileSync(file, htmlPage(both, '<script src="knightwalk.js" defer></script>'));
  await page.goto(pathToFileURL(file).href);
  await expectBothToWork(page);
  expect(await usage(page)).toMatchObject({ workers: 2 });
});

test('a post is in a sandboxed frame', async ({ page, post }) => {
  await post('<iframe sandbox="allow-scripts" src="/inner/" width="600" height="1250"></iframe>', {
    head: '',
    pages: { '/inner/': htmlPage(both, script) },
  });
  await expectBothToWork(page.frameLocator('iframe'));
});

// The image is the post's own icon.
const strict = "default-src 'none'; img-src data:; script-src 'self' 'wasm-unsafe-eval'";
for (const [name, policy, workers] of [
  ['allows workers and nothing more', `${strict}; worker-src blob:`, 2],
  ['forbids workers', strict, 0],
  ['requires Trusted Types', "require-trusted-types-for 'script'", 0],
  ['forbids inline styles', "style-src 'self'", 2],
]) {
  test(`a Content-Security-Policy ${name}`, async ({ page, post }) => {
    await page.addInitScript(() => {
      window.violations = [];
      addEventListener('securitypolicyviolation', (event) => violations.push(event.effectiveDirective));
    });
    await post(both, { headers: { 'Content-Security-Policy': policy } });
    await expectBothToWork(page);
    await expect(page.getByRole('slider')).toHaveCSS('background-image', /linear-gradient/);
    expect(await usage(page)).toMatchObject({ workers });
    // Each module's one attempt to start a worker is all that a policy may see.
    expect(await page.evaluate(() => violations)).toHaveLength(2 - workers);
  });
}

for (const [name, policy] of [
  ['with workers', "script-src 'self'; worker-src blob:"],
  ['without workers', "script-src 'self'"],
  ['with Trusted Types', "script-src 'self'; require-trusted-types-for 'script'"],
]) {
  test(`a policy that forbids WebAssembly is named in the status, ${name}`, async ({ page, post }) => {
    await post(both, { headers: { 'Content-Security-Policy': policy } });
    const path = page.locator('knight-path');
    const advice = "add 'wasm-unsafe-eval' to its script-src";
    await expectStatus(path, advice);
    await expectStatus(page.locator('knight-walk'), advice);
    expect(await read(path, 'result')).toBeNull();

    const heard = await listenTo(path);
    await assign(path, { to: 'b2' });
    await expectStatus(path, advice);
    expect(await heard()).toEqual([['error', { message: expect.stringContaining(advice) }]]);
    await expect(path.evaluate((element) => element.toBlob())).rejects.toThrow(advice);
    expect(await usage(page)).toMatchObject({ workers: 0 });
  });
}

for (const minify of [false, true]) {
  test(`bundled again with its names kept${minify ? ', and minified' : ''}, it keeps its workers`, async ({
    page,
    post,
  }) => {
    const options = { entryPoints: [join(dist, 'knightwalk.js')], bundle: true, write: false, keepNames: true, minify };
    const [{ text }] = buildSync(options).outputFiles;
    await post(both, { pages: { '/knightwalk.js': text } });
    await expectBothToWork(page);
    expect(await usage(page)).toMatchObject({ started: 2, workers: 2 });
  });
}

test('the script is included with each figure, in each way', async ({ page, post }) => {
  const blocking = '<script src="/knightwalk.js"></script>';
  await post(`${blocking}${corners}${script}${classic}<script type="module" src="/knightwalk.js"></script>`);
  await expectBothToWork(page);
  expect(await usage(page)).toMatchObject({ started: 2 });
});

test('properties that were set before the script loaded take effect', async ({ page, post }) => {
  await post('<knight-path to="c3"></knight-path>', { head: '' });
  const path = page.locator('knight-path');
  await assign(path, { from: [0, 0], to: 'l12', board: 12 });
  await page.evaluate(() => {
    window.early = Object.assign(document.createElement('knight-walk'), { limit: 10, move: 3, autoplay: false });
  });
  await page.addScriptTag({ url: '/knightwalk.js' });
  await expectStatus(path, 'a1 to l12 in 8 moves');
  await assign(path, { to: 'b3' });
  await expectStatus(path, 'a1 to b3 in 1 move');
  await page.evaluate(() => document.body.append(early));
  await expectStatus(page.locator('knight-walk'), 'On 6, next 9');
});

test('the script defines the two elements, and no name that a post could clash with', async ({ page, post }) => {
  await post(both, { head: '' });
  const globals = () => page.evaluate(() => Object.getOwnPropertyNames(window));
  const before = await globals();
  await page.addScriptTag({ url: '/knightwalk.js' });
  // Lit lists its versions there for every copy of itself.
  expect((await globals()).filter((name) => !before.includes(name))).toEqual(['litHtmlVersions']);
  await expectBothToWork(page);
});

for (const [file, code] of [
  ['index.html', 'page.js'],
  ['embed.html', 'embed.js'],
]) {
  test(`${file} says so if ${code} is missing, and does not blame the browser`, async ({ page, serve }) => {
    const site = await serve({ root: null, pages: { '/': readFileSync(join(dist, file), 'utf8') } });
    await page.goto(site.url);
    await expect(page.locator('#unsupported')).toHaveText(new RegExp(`^${code} could not be loaded`));
  });
}

test('a page that finds a part of a newer build offers to reload', async ({ page, serve }) => {
  const [, build] = /build=(\w+)/.exec(readFileSync(join(dist, 'index.html'), 'utf8'));
  const newer = readFileSync(join(dist, 'parts/game.js'), 'utf8').replaceAll(build, 'newer');
  const site = await serve({ pages: { '/parts/game.js': newer } });
  await page.goto(`${site.url}#game?rings=5`);
  await expect(page.getByRole('dialog')).toContainText('Knightwalk has been updated');
  delete site.pages['/parts/game.js'];
  await page.getByRole('button', { name: 'Reload' }).click();
  await expectStatus(page.locator('knight-game'), 'Red and black');
});

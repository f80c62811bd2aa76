// Size, parts, colours and accessibility.
import { createRequire } from 'node:module';
import {
  assign,
  button,
  classic,
  classicAnswer,
  clickSquares,
  colourAt,
  corners,
  cornersAnswer,
  expect,
  expectStatus,
  part,
  pictureOf,
  rest,
  script,
  test,
} from './post.js';

const axe = createRequire(import.meta.url).resolve('axe-core/axe.min.js');
const views = ['path', 'all', 'distances', 'search', 'practice'];

async function violationsIn(page) {
  await rest(page);
  await page.addScriptTag({ path: axe });
  const { violations } = await page.evaluate(() => axe.run());
  return violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
}

const parents = {
  'a block': corners,
  'a flex row': `<div style="display:flex">${corners}</div>`,
  'a flex row beside something tall': `<div style="display:flex">${corners}<div style="height:900px"></div></div>`,
  'a centred flex column': `<div style="display:flex;flex-direction:column;align-items:center">${corners}</div>`,
  'a grid': `<div style="display:grid">${corners}</div>`,
  'a tall grid': `<div style="display:grid;height:900px">${corners}</div>`,
  'a centred grid': `<div style="display:grid;place-items:center">${corners}</div>`,
  'a float': `<div style="float:left">${corners}</div><br clear="all">`,
  'an inline block': `<div style="display:inline-block">${corners}</div>`,
  'a table': `<table style="border-spacing:0"><tr><td style="padding:0">${corners}</td></tr></table>`,
  'a paragraph': `<p>${corners}</p>`,
};

for (const [width, side] of [
  [1280, 512],
  [360, 344],
]) {
  test(`with no CSS the board is a square of ${side} pixels in any parent, at ${width}`, async ({ page, post }) => {
    await page.setViewportSize({ width, height: 640 });
    await post(Object.values(parents).join(''));
    const sizes = await part(page, 'board').evaluateAll((all) => all.map((one) => [one.offsetWidth, one.offsetHeight]));
    const byParent = (list) => Object.fromEntries(Object.keys(parents).map((name, index) => [name, list[index]]));
    expect(byParent(sizes)).toEqual(byParent(sizes.map(() => [side, side])));
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(width);
  });
}

test('in a narrow column no button spills out', async ({ page, post }) => {
  await post(`<div style="width:200px;margin:auto">${classic}</div>`);
  const walk = page.locator('knight-walk');
  const { x } = await walk.boundingBox();
  expect((await button(walk, 'Show the trap').boundingBox()).x).toBeGreaterThanOrEqual(x);
});

test('the post may give an element another size, or hide it', async ({ page, post }) => {
  await post('<knight-path style="max-width:none;width:700px"></knight-path><knight-path hidden></knight-path>');
  const [wide, hidden] = await page.locator('knight-path').all();
  expect(await part(wide, 'board').boundingBox()).toMatchObject({ width: 700, height: 700 });
  await expect(hidden).toBeHidden();
});

test('nothing below an element moves, from its first paint through every state', async ({ page, post }) => {
  await page.setViewportSize({ width: 360, height: 1000 });
  const watch = `<script>
    const heights = new Set([document.body.offsetHeight]);
    new ResizeObserver(() => heights.add(document.body.offsetHeight)).observe(document.body);</script>`;
  await post(`${corners}${classic}${watch}`, { head: '<script src="/knightwalk.js"></script>' });
  const [path, walk] = [page.locator('knight-path'), page.locator('knight-walk')];
  const states = [
    ...views.map((show) => [path, { show }]),
    [path, { board: 200, to: '199,199', show: 'all' }],
    [path, { piece: 'a long and wrong name '.repeat(9) }],
    [walk, { move: 500 }],
    [walk, { limit: 5, move: null }],
    [walk, { numbering: 'round' }],
  ];
  for (const [element, values] of states) {
    await assign(element, values);
    await rest(page);
  }
  expect(await page.evaluate(() => heights.size)).toBe(1);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
});

test('the parts can be styled, and a finite board is centred and fills its part', async ({ page, post }) => {
  const style = `<style>knight-path { --knight-light: #fff; --knight-dark: #000 }
    ::part(board), ::part(status), ::part(controls) { order: 7 }</style>`;
  await post('<knight-path></knight-path>', { head: script + style });
  const path = page.locator('knight-path');
  for (const name of ['board', 'status', 'controls']) await expect(part(path, name)).toHaveCSS('order', '7');
  const [dark, light, nothing] = [
    [0, 0, 0, 255],
    [255, 255, 255, 255],
    [0, 0, 0, 0],
  ];
  const colours = (...places) => Promise.all(places.map((place) => colourAt(path, ...place)));
  await rest(page);
  expect(await colours([0, 0.999], [0.999, 0.999], [0.999, 0], [0, 0])).toEqual([dark, light, dark, light]);
  await assign(path, { board: '8x4' });
  await rest(page);
  expect(await colours([0, 0.249], [0, 0.25], [0, 0.749], [0, 0.75])).toEqual([nothing, light, dark, nothing]);
});

test('theme is light, dark, or whichever the reader’s system prefers now', async ({ page, post }) => {
  await post(classic);
  const walk = page.locator('knight-walk');
  const look = async () => [await pictureOf(walk), await walk.getByRole('slider').getAttribute('style')];
  const light = await look();
  await assign(walk, { theme: 'dark' });
  const dark = await look();
  expect(dark[0]).not.toBe(light[0]);
  await assign(walk, { theme: 'system' });
  expect(await look()).toEqual(light);
  await page.emulateMedia({ colorScheme: 'dark' });
  await expect.poll(look).toEqual(dark);
  await assign(walk, { theme: 'light' });
  expect(await look()).toEqual(light);
});

test('colours follow --knight-* properties, wherever and whenever they are set', async ({ page, post }) => {
  await post(corners, { head: `${script}<style>.night { --knight-dark: rgb(1 2 3); --knight-text: red }</style>` });
  const path = page.locator('knight-path');
  await rest(page);
  await assign(page.locator('body'), { className: 'night' });
  await expect.poll(() => colourAt(path, 0.01, 0.24)).toEqual([1, 2, 3, 255]);
  await expect(part(path, 'status').locator('b')).toHaveCSS('color', 'rgb(255, 0, 0)');
  await assign(path, { style: '--knight-dark: hsl(240 100% 50%)' });
  await expect.poll(() => colourAt(path, 0.01, 0.24)).toEqual([0, 0, 255, 255]);
});

test('controls="none" hides every button, and the board still takes clicks', async ({ page, post }) => {
  await post(`<div style="display:flex">
    <knight-path controls="none" view="3.5,3.5,8"></knight-path><knight-walk controls="none"></knight-walk></div>`);
  const [path, walk] = [page.locator('knight-path'), page.locator('knight-walk')];
  await expectStatus(walk, classicAnswer);
  await clickSquares(path, 'a1', 'h8');
  await expectStatus(path, cornersAnswer);
  await clickSquares(walk, 'd4');
  await expect(walk.getByText(/visited on move/)).toBeVisible();
  await expect(page.locator('button, select, input')).toHaveCount(0);
  await expect(part(path, 'controls')).toBeHidden();
  await assign(walk, { controls: null });
  await expect(button(walk, 'Replay')).toBeVisible();
});

for (const theme of ['light', 'dark']) {
  test(`axe finds nothing in any view, in the ${theme} theme`, async ({ page, post }) => {
    await page.setViewportSize({ width: 1500, height: 1400 });
    const figures = [
      ...views.map((show) => `<knight-path from="a1" to="h8" show="${show}"></knight-path>`),
      '<knight-path board="infinite" from="0,0" to="9,9" controls="none"></knight-path>',
      '<knight-path from="z9"></knight-path>',
      '<knight-walk move="20"></knight-walk>',
      classic,
    ];
    const grid = 'display:grid;grid-template-columns:repeat(4,344px);gap:8px';
    await post(
      `<style>:root { color-scheme: ${theme} }</style><main><h1>Knights</h1><div style="${grid}">${figures.join('')}</div></main>`,
    );
    const walk = page.locator('knight-walk').last();
    await expectStatus(walk, classicAnswer);
    await clickSquares(walk, 'd4');
    await expect(button(walk, 'Start here')).toBeVisible();
    expect(await violationsIn(page)).toEqual([]);
  });
}

test.describe('embed.html', () => {
  const frameOf = (site, fragment, more = '') =>
    `<iframe src="${site.url}embed.html${fragment}" width="400" height="420" style="border:0" ${more}></iframe>`;

  test('fills a sandboxed frame on another site with the figure that its fragment asks for', async ({
    page,
    post,
    serve,
  }) => {
    const site = await serve({ base: '/name/' });
    const fragment = '#path?from=a1&to=h8&theme=dark&controls=none&utm_source=x';
    await post(frameOf(site, fragment, 'sandbox="allow-scripts"'), { head: '', root: null });
    const path = page.frameLocator('iframe').locator('knight-path');
    await expectStatus(path, cornersAnswer);
    expect(await path.boundingBox()).toEqual(await page.locator('iframe').boundingBox());
    expect(await part(path, 'board').boundingBox()).toMatchObject({ width: 400, height: 372 });
    await expect(path).toHaveAttribute('theme', 'dark');
    await expect(path.getByRole('button')).toHaveCount(0);
    await clickSquares(path, 'd4', 'e5');
    await expectStatus(path, 'd4 to e5 in 2 moves');
    expect(site.missing).toEqual([]);
  });

  test('plays, follows its fragment, and says what is wrong with one', async ({ page, serve }) => {
    const address = `${(await serve()).url}embed.html`;
    await page.goto(`${address}#walk?autoplay`);
    await expect(button(page, 'Pause')).toBeVisible();
    await page.goto(`${address}#walk?move=3&colour=red`);
    await expectStatus(page, 'On 6, next 9');
    await expect(page.getByText(/colour/)).toBeVisible();
    expect(await violationsIn(page)).toEqual([]);
    await page.goto(`${address}#walk?piece=bishop`);
    await expect(page.getByText('piece: “bishop”')).toBeVisible();
    await page.goto(`${address}#maze`);
    await expect(page.getByText('This link is damaged')).toBeVisible();
  });
});

test('an empty board says what to do before it is touched', async ({ page, post }) => {
  await post('<knight-path show="practice"></knight-path>');
  const element = page.locator('knight-path');
  await expectStatus(element, 'Click two squares, or ask for a new puzzle.');
  await expect(button(element, 'New puzzle')).toBeVisible();
});

test('a route that the status has no room for shows when clicked, and moves nothing', async ({ page, post }) => {
  await post('<knight-path board="60" from="a1" to="59,50" style="width:300px"></knight-path>');
  const element = page.locator('knight-path');
  await expectStatus(element, 'shortest paths');
  const routeHeight = async () => (await element.getByText(/^a1, /).boundingBox()).height;
  const box = await element.boundingBox();
  expect(await routeHeight()).toBe(1);
  await element.locator('[part=status]').click();
  expect(await routeHeight()).toBeGreaterThan(40);
  expect(await element.boundingBox()).toEqual(box);
});

test('the status reads well as plain text', async ({ page, post }) => {
  await post('<knight-path board="infinite" from="0,0" to="3,3" show="search"></knight-path>');
  await expectStatus(page.locator('knight-path'), /0 to 2 moves\..* 0,0; 2,1; 3,3$/);
});

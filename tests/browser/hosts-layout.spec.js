// Whatever the post does around an element.

import {
  assign,
  attributesOf,
  button,
  classic,
  classicAnswer,
  clickSquares,
  corners,
  cornersAnswer,
  expect,
  expectStatus,
  part,
  pictureOf,
  placeOf,
  read,
  rest,
  script,
  test,
} from './post.js';
import { compareScreenshots } from './screenshots.js';

const empty = '<knight-path></knight-path>';
const canvasWidth = (element) => element.locator('canvas').evaluate((canvas) => canvas.width);

test('content is inserted above the board between two clicks', async ({ page, post }) => {
  await post(empty);
  const path = page.locator('knight-path');
  await rest(page);
  await clickSquares(path, 'a1');
  await path.evaluate((element) => element.insertAdjacentHTML('beforebegin', '<div style="height:150px"></div>'));
  await clickSquares(path, 'h8');
  await expectStatus(path, cornersAnswer);
});

test('all 64 squares are hit under a transform', async ({ page, post }) => {
  await post(`<div style="transform:scale(.6) translate(70px,45px)">${empty}</div>`);
  const path = page.locator('knight-path');
  await rest(page);
  await path.evaluate((element) => {
    window.hits = [];
    element.addEventListener('change', ({ detail }) => detail.value && hits.push(detail.value));
  });
  const names = [...'abcdefgh'].flatMap((file) => [...'12345678'].map((rank) => file + rank));
  const { x, y, width } = await part(path, 'board').boundingBox();
  expect(width).toBeCloseTo(512 * 0.6, 1);
  for (const index of names.keys()) {
    // Near opposite corners in turn, where a small error would show.
    const inset = index % 2 ? 0.1 : 0.9;
    await page.mouse.click(x + (((index >> 3) + inset) * width) / 8, y + width - (((index % 8) + inset) * width) / 8);
  }
  expect(await page.evaluate(() => hits)).toEqual(names);
});

test('squares are hit under a rotation and under zoom', async ({ page, post }) => {
  await post(`<div style="width:300px;rotate:180deg">${empty}</div><div style="width:200px;zoom:1.5">${empty}</div>`);
  const [turned, zoomed] = await page.locator('knight-path').all();
  await rest(page);
  await clickSquares(turned, 'a1', 'g6');
  expect(await attributesOf(turned)).toEqual({ from: 'h8', to: 'b3' });
  await clickSquares(zoomed, 'a1', 'g6');
  expect(await attributesOf(zoomed)).toEqual({ from: 'a1', to: 'g6' });
  expect(await canvasWidth(zoomed)).toBe(300);
});

for (const [name, wrap, show] of [
  ['a hidden tab', (inner) => `<div id="box" hidden>${inner}</div>`, { hidden: false }],
  ['a closed <details>', (inner) => `<details id="box"><summary>More</summary>${inner}</details>`, { open: true }],
]) {
  test(`an element is mounted in ${name}`, async ({ page, post }) => {
    await post(`<div style="width:300px">${corners}${wrap(corners)}</div>`);
    const [plain, hidden] = await page.locator('knight-path').all();
    const picture = await pictureOf(plain);
    await assign(page.locator('#box'), show);
    await expectStatus(hidden, cornersAnswer);
    expect(await part(hidden, 'board').boundingBox()).toMatchObject({ width: 300, height: 300 });
    expect(await pictureOf(hidden)).toBe(picture);
    await clickSquares(hidden, 'h1', 'a8');
    await expectStatus(hidden, 'h1 to a8 in 6 moves');
  });
}

test('the container is resized mid-animation', async ({ page, post }) => {
  await post('<div id="box"><knight-walk move="100" view="1,2,30"></knight-walk></div>');
  const walk = page.locator('knight-walk');
  await walk.getByRole('combobox', { name: 'Speed' }).selectOption('4/s');
  await button(walk, 'Play').click();
  for (const width of [300, 420]) {
    const move = await read(walk, 'move');
    await assign(page.locator('#box'), { style: `width:${width}px` });
    await expect.poll(() => canvasWidth(walk)).toBe(width);
    await expect.poll(() => read(walk, 'move')).toBeGreaterThan(move);
    await expect(button(walk, 'Pause')).toBeVisible();
    expect(await read(walk, 'view')).toBe('1,2,30');
  }
});

test.describe('on a dense screen', () => {
  test.use({ deviceScaleFactor: 2 });

  test('the canvas has a pixel for each of the screen’s, as the ratio changes', async ({ page, post }) => {
    await post(corners);
    const path = page.locator('knight-path');
    await expect.poll(() => canvasWidth(path)).toBe(1024);
    const devTools = await page.context().newCDPSession(page);
    for (const [index, deviceScaleFactor] of [3, 1.5, 1].entries()) {
      await rest(page);
      // Chromium's emulation looks at media queries again only when the window's size changes too.
      const size = { width: 1000 + index, height: 800, mobile: false };
      await devTools.send('Emulation.setDeviceMetricsOverride', { ...size, deviceScaleFactor });
      await expect.poll(() => canvasWidth(path)).toBe(512 * deviceScaleFactor);
    }
    await clickSquares(path, 'a1', 'b2');
    await expectStatus(path, 'a1 to b2 in 4 moves');
  });
});

const greatestDifference = async (page, ...shots) => (await compareScreenshots(page, shots)).greatest;

test('the blog’s CSS does not reach in', async ({ page, post }) => {
  await page.setViewportSize({ width: 800, height: 1300 });
  await post(corners + classic);
  const elements = await page.locator('knight-path, knight-walk').all();
  await expectStatus(elements[1], classicAnswer);
  await rest(page);
  const before = await page.screenshot();
  await page.addStyleTag({
    content: `
      * { box-sizing: content-box; color: red !important; font: italic 900 31px/3 cursive !important; cursor: wait;
          letter-spacing: 4px; word-spacing: 9px; text-align: right; text-indent: 3em; text-transform: uppercase;
          text-shadow: 2px 2px lime; white-space: pre; -webkit-text-stroke: 1px blue; fill: red; stroke: red;
          transition: none !important; --text: red; --light: red; --track: red }
      html { font-size: 16px !important }
      body, body * { white-space: normal }
      knight-path, knight-walk { direction: rtl; white-space: pre }
      canvas, button, svg, path, input, select, p, b, i, div, span, .frame, .card, [part] {
          display: inline !important; width: 30px !important; margin: 20px !important; background: red !important }`,
  });
  await rest(page);
  // A repaint may round the shade of a curved edge the other way.
  expect(await greatestDifference(page, before, await page.screenshot())).toBeLessThanOrEqual(2);
  await clickSquares(elements[0], 'a1', 'b2');
  await expectStatus(elements[0], 'a1 to b2 in 4 moves');
});

for (const [name, reset] of [
  ['pads every element', '* { margin: 7px; padding: 11px; border: 3px solid; box-sizing: border-box }'],
  ['unsets everything', 'body * { all: unset; display: revert }'],
  ['underlines and writes downwards', 'body { text-decoration: underline; writing-mode: vertical-rl }'],
]) {
  test(`the board stays square and is hit when the blog ${name}`, async ({ page, post }) => {
    await page.setViewportSize({ width: 600, height: 800 });
    await post(empty, { head: `${script}<style>${reset}</style>` });
    const path = page.locator('knight-path');
    await rest(page);
    const { width, height } = await part(path, 'board').boundingBox();
    expect(width).toBeGreaterThan(400);
    expect(height).toBe(width);
    await clickSquares(path, 'a1', 'h8');
    await expectStatus(path, cornersAnswer);
  });
}

test('no style leaks out', async ({ page, post }) => {
  const own = '<p class="error"><b>Text</b></p><button class="play">Go</button><input><svg></svg><canvas></canvas>';
  await post(`<div class="frame card" part="board">${own}</div>${corners}`, { head: '' });
  const styles = () =>
    page.evaluate(() =>
      [...document.querySelectorAll('body > div, body > div *')].map((element) => {
        const style = getComputedStyle(element);
        return [...style, '--text'].map((name) => style.getPropertyValue(name)).join();
      }),
    );
  const before = await styles();
  await page.addScriptTag({ url: '/knightwalk.js' });
  await expectStatus(page.locator('knight-path'), cornersAnswer);
  expect(await styles()).toEqual(before);
  expect(await page.evaluate(() => document.styleSheets.length + document.adoptedStyleSheets.length)).toBe(0);
});

test('an element keeps its work when it is moved, even into another document', async ({ page, post }) => {
  await post(`${corners}<div id="box"></div><iframe width="400" height="600"></iframe>`);
  const path = page.locator('knight-path');
  await expectStatus(path, cornersAnswer);
  const keepsResult = await path.evaluate(async (element) => {
    const { result } = element;
    document.querySelector('#box').append(element);
    await nextFrame();
    return element.result === result;
  });
  expect(keepsResult).toBe(true);

  await path.evaluate((element) => document.querySelector('iframe').contentDocument.body.append(element));
  const moved = page.frameLocator('iframe').locator('knight-path');
  await expect.poll(() => canvasWidth(moved)).toBe(384);
  const { x, y } = await placeOf(moved, 'c2');
  await page.mouse.click(x, y);
  await expectStatus(moved, 'From c2');
});

test('under a slide’s transform, the canvas has a pixel for each pixel of the screen', async ({ page, post }) => {
  await post(
    `<div id="slide" style="width:200px;transform-origin:0 0;transform:scale(1.5);transition:transform 1ms">${corners}</div>`,
  );
  const path = page.locator('knight-path');
  await expect.poll(() => canvasWidth(path)).toBe(300);
  await rest(page);
  await page.locator('#slide').evaluate(({ style }) => Object.assign(style, { transform: 'scale(2)' }) && 0);
  await expect.poll(() => canvasWidth(path)).toBe(400);
});

for (const link of ['#walk', '#game?rings=9', '#path?board=100&from=a1&to=h8']) {
  test(`every button of ${link} can be pressed in an iframe of 700 by 240`, async ({ page, post }) => {
    await post(`<iframe src="/embed.html${link}" width="700" height="240"></iframe>`, { head: '' });
    const figure = page.frameLocator('iframe').locator('.figure');
    await expectStatus(figure, /Trapped|Red and black|6 moves/);
    const covered = () =>
      figure.evaluate(({ shadowRoot: root }) =>
        [...root.querySelectorAll('button:not([aria-disabled=true])')].flatMap((button) => {
          const { x, top, bottom, width } = button.getBoundingClientRect();
          return [top + 2, bottom - 2].every((y) => button.contains(root.elementFromPoint(x + width / 2, y)))
            ? []
            : button.title;
        }),
      );
    await expect(figure.getByRole('button', { name: 'Fit' })).toBeVisible();
    await expect.poll(covered).toEqual([]);
  });
}

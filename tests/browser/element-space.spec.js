import { game } from '../../dist/engine.js';
import { draftMs } from '../../web/view/canvas-painter.ts';
import {
  assign,
  colourAt,
  expect,
  expectStatus,
  letFramesPass,
  part,
  read,
  rest,
  test,
  usage,
  viewOf,
} from './post.js';

const head = '<script src="/knightwalk-space.js" defer></script>';
/** A lone player that fears nobody takes every cell. */
const teal = (more = '') =>
  `<knight-space players="knight" rings="3" view="0,0,1" style="--knight-player-1:#0a8;width:240px" ${more}></knight-space>`;

const isTeal = ([red, green, blue, alpha]) => alpha === 255 && green > red + 60 && green > blue && blue > red;
const showsSolid = (element) => expect.poll(async () => isTeal(await colourAt(element, 0.42, 0.56))).toBe(true);

/** A timer replaces the last coarse draft, and one that is set later for as long runs after it. */
async function finished(page) {
  await rest(page);
  await page.evaluate((ms) => new Promise((resolve) => setTimeout(resolve, ms)), draftMs);
}

/** Runs in the page before its scripts, and keeps the WebGL contexts that they make. */
function keepContexts(refuses) {
  const { getContext } = HTMLCanvasElement.prototype;
  window.contexts = [];
  HTMLCanvasElement.prototype.getContext = function (type, ...options) {
    const context = type === 'webgl2' && refuses ? null : getContext.call(this, type, ...options);
    if (type === 'webgl2') contexts.push(context);
    return context;
  };
}

test('its one script draws a lit solid, answers as the function does, and then rests', async ({ page, post }) => {
  const site = await post(teal(), { head });
  const element = page.locator('knight-space');
  await showsSolid(element);
  expect(await read(element, 'result')).toEqual(await game({ solid: 'cube', players: 'knight', rings: 3 }));
  expect(await colourAt(element, 0.02, 0.02)).toEqual([0, 0, 0, 0]);
  expect(site.requests).toEqual(['/post/', '/knightwalk-space.js']);

  await assign(element, { view: '45,0,1', cut: 'none' });
  await rest(page);
  const [left, right] = [await colourAt(element, 0.35, 0.52), await colourAt(element, 0.65, 0.52)];
  expect(left[1] - right[1]).toBeGreaterThan(20);
  const { framesDrawn } = await usage(page);
  await letFramesPass(page, 30);
  expect((await usage(page)).framesDrawn).toBe(framesDrawn);
});

test('what a tap names is what was drawn there', async ({ page, post }) => {
  await post('<knight-space rings="5" controls="none" style="--knight-player-1:blue"></knight-space>', { head });
  const element = page.locator('knight-space');
  await expectStatus(element, 'Two knights');
  await rest(page);
  const owners = new Set();
  for (let i = 0; i < 12; i++) {
    const [x, y] = [170 + 17 * i, 200 + 41 * (i % 5)];
    await element.locator('.squares').press('Escape');
    await finished(page);
    const [red, , blue] = await colourAt(element, x / 512, y / 512);
    const seen = red > blue + 60 ? 'player 2' : blue > red + 60 ? 'player 1' : 'nobody';
    await element.locator('canvas').click({ position: { x, y } });
    await expect(element.locator('.card')).toContainText(seen);
    owners.add(seen);
  }
  expect(owners.size).toBe(3);
});

test('a drag and the keys turn it, Ctrl and the wheel zoom it, and a plain wheel scrolls', async ({ page, post }) => {
  await post(`${teal()}<div style="height:3000px"></div>`, { head });
  const element = page.locator('knight-space');
  await showsSolid(element);
  await page.mouse.move(150, 120);
  await page.mouse.down();
  await page.mouse.move(90, 120, { steps: 3 });
  await page.mouse.up();
  expect(await viewOf(element)).toEqual([55, 0, 1]);
  for (const key of ['ArrowDown', '+']) await element.locator('.squares').press(key);
  expect((await viewOf(element)).slice(0, 3)).toEqual([55, 13.75, 2]);
  await page.keyboard.down('Control');
  await page.mouse.wheel(0, 100);
  await page.keyboard.up('Control');
  await expect.poll(async () => (await viewOf(element))[2]).toBeLessThan(2);
  await page.mouse.wheel(0, 50);
  await expect.poll(() => page.evaluate(() => scrollY)).toBe(50);
});

test('twenty figures share one context, show layers while it is lost, and come back', async ({ page, post }) => {
  await page.addInitScript(keepContexts, false);
  const small = teal('controls="none"').replace('240px', '150px');
  await post(`<div style="display:flex;flex-wrap:wrap">${small.repeat(20)}</div>`, { head });
  const [first, last] = [page.locator('knight-space').first(), page.locator('knight-space').last()];
  for (const element of [first, last]) await showsSolid(element);
  expect(await page.evaluate(() => contexts.length)).toBe(1);

  await page.evaluate(() => {
    window.losing = contexts[0].getExtension('WEBGL_lose_context');
    losing.loseContext();
  });
  await expectStatus(last, 'taken WebGL away');
  await page.evaluate(() => losing.restoreContext());
  await expect(part(last, 'status')).not.toContainText('WebGL');
  await rest(page);
  await showsSolid(last);
  expect(await colourAt(last, 0.02, 0.02)).toEqual([0, 0, 0, 0]);
});

test('with no WebGL 2 it says so, and a slider goes through the layers', async ({ page, post }) => {
  await page.addInitScript(keepContexts, true);
  await post(teal(), { head });
  const element = page.locator('knight-space');
  await expectStatus(element, 'no WebGL 2');
  await element.getByRole('slider', { name: 'Layer' }).press('ArrowRight');
  await expectStatus(element, 'z = 1');
  await expect(element).toHaveAttribute('cut', '1');
});

test('if its shader does not compile it shows a layer, and says why', async ({ page, post }) => {
  await page.addInitScript(() => {
    const { shaderSource } = WebGL2RenderingContext.prototype;
    WebGL2RenderingContext.prototype.shaderSource = function (shader, source) {
      shaderSource.call(this, shader, `${source} not GLSL`);
    };
    console.error = () => {};
  });
  await post(teal(), { head });
  const element = page.locator('knight-space');
  await expectStatus(element, 'cannot compile');
  await expect(element.getByRole('slider', { name: 'Layer' })).toBeVisible();
});

test('one whose context was dropped for newer ones is a solid again when it is next seen', async ({ page, post }) => {
  await page.addInitScript(keepContexts, false);
  await post(`${teal()}<div style="height:3000px"></div>`, { head });
  const element = page.locator('knight-space');
  await showsSolid(element);
  await page.evaluate(() => scrollTo(0, 2000));
  await letFramesPass(page, 3);
  // Sixteen more contexts are what sixteen more iframes would make.
  await page.evaluate(() => {
    for (let made = 0; made < 16; made++) document.createElement('canvas').getContext('webgl2');
  });
  await expect.poll(() => page.evaluate(() => contexts[0].isContextLost())).toBe(true);
  await page.evaluate(() => scrollTo(0, 0));
  await expect.poll(() => page.evaluate(() => contexts.length)).toBe(18);
  await expect(part(element, 'status')).not.toContainText('WebGL');
  await rest(page);
  await showsSolid(element);
  expect(await colourAt(element, 0.02, 0.02)).toEqual([0, 0, 0, 0]);
});

test('one that was never seen is printed, and gives its picture', async ({ page, post }) => {
  await post(`<div style="height:3000px"></div>${teal()}`, { head });
  const element = page.locator('knight-space');
  await page.evaluate(() => dispatchEvent(new Event('beforeprint')));
  expect(isTeal(await colourAt(element, 0.42, 0.56))).toBe(true);
  const picture = await element.evaluate(async (figure) => {
    const image = await createImageBitmap(await figure.toBlob());
    const context = new OffscreenCanvas(image.width, image.height).getContext('2d');
    context.drawImage(image, 0, 0);
    return { width: image.width, colour: [...context.getImageData(200, 270, 1, 1).data] };
  });
  expect([picture.width, isTeal(picture.colour)]).toEqual([480, true]);
});

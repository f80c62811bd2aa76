// The reader's wheel, fingers and keys, which the post and the board share.
import {
  attributesOf,
  button,
  classic,
  classicAnswer,
  corners,
  cornersAnswer,
  expect,
  expectStatus,
  gap,
  listenTo,
  part,
  placeOf,
  read,
  rest,
  test,
  viewOf,
} from './post.js';

const empty = '<knight-path></knight-path>';
const scrolled = (page) => page.evaluate(() => scrollY);
const shifted = ({ x, y }, right, down = 0) => ({ x: x + right, y: y + down });

async function middleOf(element) {
  const { x, y, width, height } = await part(element, 'board').boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

/** Each finger is `[from, to]`. They land one after another, as real ones do. */
async function touch(page, ...fingers) {
  const devTools = await page.context().newCDPSession(page);
  const send = (type, touchPoints) => devTools.send('Input.dispatchTouchEvent', { type, touchPoints });
  const at = (share) =>
    fingers.map(([from, to], id) => ({ id, ...shifted(from, (to.x - from.x) * share, (to.y - from.y) * share) }));
  for (const index of fingers.keys()) await send('touchStart', at(0).slice(0, index + 1));
  for (let step = 1; step <= 8; step++) await send('touchMove', at(step / 8));
  await send('touchEnd', []);
}

async function enterFullScreen(element) {
  await element.evaluate((target) => target.requestFullscreen());
  await rest(element.page());
}

test.describe('with a mouse', () => {
  test('the wheel scrolls the post, and zooms about the pointer only with Ctrl or ⌘', async ({ page, post }) => {
    await post(`<knight-walk view="0,0,32"></knight-walk>${gap}`);
    const walk = page.locator('knight-walk');
    await expectStatus(walk, classicAnswer);
    const { x, y } = shifted(await middleOf(walk), 128);
    await page.mouse.move(x, y);
    for (const key of ['Control', 'Meta']) {
      const [, , span] = await viewOf(walk);
      await page.keyboard.down(key);
      await page.mouse.wheel(0, -100);
      await page.keyboard.up(key);
      await expect.poll(async () => (await viewOf(walk))[2]).toBeLessThan(span);
    }
    const view = await viewOf(walk);
    expect(view[0] + view[2] / 4).toBeCloseTo(8, 1);
    expect(await scrolled(page)).toBe(0);

    await page.mouse.wheel(0, 100);
    await expect.poll(() => scrolled(page)).toBe(100);
    expect(await viewOf(walk)).toEqual(view);
  });

  test('a drag pans, and chooses no square', async ({ page, post }) => {
    await post('<knight-path board="infinite" view="0,0,16"></knight-path>');
    const path = page.locator('knight-path');
    await rest(page);
    const { x, y } = await middleOf(path);
    await page.mouse.move(x, y);
    await page.mouse.down();
    await page.mouse.move(x + 400, y + 64, { steps: 4 });
    await page.mouse.up();
    await page.mouse.move(x, y);
    expect(await viewOf(path)).toEqual([-12.5, 2, 16]);
    expect(await attributesOf(path)).toEqual({ board: 'infinite', view: '0,0,16' });
  });

  test('the wheel zooms in full screen, but not because the whole post is', async ({ page, post }) => {
    await post(`<knight-walk view="0,0,32"></knight-walk>${gap}`);
    const walk = page.locator('knight-walk');
    await enterFullScreen(page.locator('html'));
    await page.mouse.move(200, 300);
    await page.mouse.wheel(0, 100);
    await expect.poll(() => scrolled(page)).toBe(100);
    await enterFullScreen(walk);
    await page.mouse.wheel(0, -100);
    await expect.poll(async () => (await viewOf(walk))[2]).toBeLessThan(32);
  });
});

test.describe('on a phone', () => {
  test.use({ hasTouch: true, isMobile: true, viewport: { width: 360, height: 640 } });

  test('a tap selects, and one finger scrolls the post', async ({ page, post }) => {
    await post(empty + gap);
    const path = page.locator('knight-path');
    await rest(page);
    for (const name of ['a1', 'h8']) {
      const { x, y } = await placeOf(path, name);
      await page.touchscreen.tap(x, y);
    }
    await expectStatus(path, cornersAnswer);
    await touch(page, [await placeOf(path, 'd2'), await placeOf(path, 'd7')]);
    await expect.poll(() => scrolled(page)).toBeGreaterThan(100);
    expect(await attributesOf(path)).toEqual({ from: 'a1', to: 'h8' });
  });

  test('one finger moves no camera, sideways or down', async ({ page, post }) => {
    await post(`<knight-walk view="0,0,20"></knight-walk>${gap}`);
    const walk = page.locator('knight-walk');
    await expectStatus(walk, classicAnswer);
    const middle = await middleOf(walk);
    await touch(page, [middle, shifted(middle, -100)]);
    await touch(page, [middle, shifted(middle, 0, -120)]);
    await expect.poll(() => scrolled(page)).toBeGreaterThan(50);
    expect(await viewOf(walk)).toEqual([0, 0, 20]);
    await expect(button(walk, 'Start here')).toHaveCount(0);
  });

  test('two fingers zoom and pan the board, and leave the post alone', async ({ page, post }) => {
    await post(`<knight-path board="infinite" view="0,0,40"></knight-path>${gap}`);
    const path = page.locator('knight-path');
    await rest(page);
    const middle = await middleOf(path);
    const at = (right, down) => shifted(middle, right, down);
    const expectView = async (...view) =>
      expect(await viewOf(path)).toEqual(view.map((value) => expect.closeTo(value, 0)));
    await touch(page, [at(-50), at(-100)], [at(50), at(100)]);
    await expectView(0, 0, 20);
    // A quarter of the board's 344 pixels.
    await touch(page, [at(-40), at(-40, -86)], [at(40), at(40, -86)]);
    await expectView(0, -5, 20);
    expect(await page.evaluate(() => [scrollY, visualViewport.scale])).toEqual([0, 1]);
    expect(await read(path, 'from')).toBeNull();
  });

  test('in block mode one finger paints, and two still zoom', async ({ page, post }) => {
    await post(corners + gap);
    const path = page.locator('knight-path');
    await expectStatus(path, cornersAnswer);
    await button(path, 'Block squares').tap();
    const [low, high] = [await placeOf(path, 'd2'), await placeOf(path, 'd7')];
    await touch(page, [low, high]);
    expect(await read(path, 'blocked')).toBe('d2 d3 d4 d5 d6 d7');
    await page.touchscreen.tap(low.x, low.y);
    await expect(path).toHaveAttribute('blocked', 'd3 d4 d5 d6 d7');

    const middle = await middleOf(path);
    await touch(page, ...[-1, 1].map((side) => [shifted(middle, 50 * side), shifted(middle, 100 * side)]));
    expect((await viewOf(path))[2]).toBeCloseTo(4, 0);
    expect(await read(path, 'blocked')).toBe('d3 d4 d5 d6 d7');
    expect(await scrolled(page)).toBe(0);

    await button(path, 'Block squares').tap();
    await expect(button(path, 'Block squares')).toHaveAttribute('aria-pressed', 'false');
    await touch(page, [low, high]);
    await expect.poll(() => scrolled(page)).toBeGreaterThan(100);
  });

  test('in full screen one finger pans', async ({ page, post }) => {
    await post(`<knight-walk view="0,0,20"></knight-walk>${gap}`);
    const walk = page.locator('knight-walk');
    await expectStatus(walk, classicAnswer);
    await enterFullScreen(walk);
    const middle = await middleOf(walk);
    await touch(page, [middle, shifted(middle, -90, -90)]);
    expect(await viewOf(walk)).toEqual([5, -5, 20]);
  });
});

test.describe('with a keyboard and a screen reader', () => {
  const press = async (page, ...keys) => {
    for (const key of keys) await page.keyboard.press(key);
  };

  test('a1 to h8 can be asked for, and the route is announced', async ({ page, post }) => {
    await post(empty + gap);
    const path = page.locator('knight-path');
    await rest(page);
    await press(page, 'Tab');
    await expect(path.getByRole('application', { name: /Chessboard.*Arrow keys/ })).toBeFocused();
    const cursor = path.locator('[aria-live=polite]:not([part])');
    await expect(cursor).toHaveText('a1');
    await press(page, 'Enter', ...Array(7).fill('ArrowRight'), ...Array(8).fill('ArrowUp'), 'ArrowDown', 'ArrowUp');
    await expect(cursor).toHaveText('h8');
    await press(page, 'Space');
    const status = path.getByRole('status');
    await expect(status).toContainText(/a1 to h8 in 6 moves.*a1(, [a-h][1-8]){5}, h8/);
    await expect(status).toHaveAttribute('aria-live', 'polite');
    expect(await scrolled(page)).toBe(0);
    await press(page, 'Tab');
    await expect(path.getByRole('combobox', { name: 'Show' })).toBeFocused();
  });

  test('keys that the element uses do not also turn the blog’s pages', async ({ page, post }) => {
    await post(classic);
    const walk = page.locator('knight-walk');
    await expectStatus(walk, classicAnswer);
    await page.evaluate(() => {
      window.keys = [];
      document.addEventListener('keydown', ({ key }) => keys.push(key));
    });
    await press(page, 'Tab', 'ArrowRight', 'Space', '+', 'j');
    await walk.getByRole('slider').press('ArrowLeft');
    await button(walk, 'Next move').press('Space');
    await press(page, 'PageDown');
    expect(await page.evaluate(() => keys)).toEqual(['Tab', 'j', 'PageDown']);
  });

  test('one reader takes single moves, and another only the answer', async ({ page, post }) => {
    await post(`${classic}<knight-path from="a1" to="h8" show="search"></knight-path>`);
    const [walk, path] = await page.locator('knight-walk, knight-path').all();
    await expectStatus(walk, classicAnswer);
    await expectStatus(path, cornersAnswer);
    const heard = await listenTo(walk);

    await walk.getByRole('slider').press('Home');
    await expectStatus(walk, 'On 1, next 10');
    await button(walk, 'Next move').press('Enter');
    await expectStatus(walk, 'On 10, next 3');
    await press(page, 'Enter');
    await expectStatus(walk, 'On 3, next 6');
    await button(walk, 'Previous move').press('Enter');
    await expectStatus(walk, 'On 10, next 3');
    await walk.getByRole('slider').press('End');
    await expectStatus(walk, classicAnswer);
    expect(await heard()).toEqual([]);

    await path.getByRole('slider').press('Home');
    await button(path, 'Next level').press('Enter');
    await expectStatus(path, 'Level 1: 2 new squares');
  });
});

test('a right click cancels a drag', async ({ page, post }) => {
  await post(corners);
  const path = page.locator('knight-path');
  await expectStatus(path, cornersAnswer);
  const [from, to] = [await placeOf(path, 'b1'), await placeOf(path, 'c3')];
  for (const isCancelled of [true, false]) {
    await page.mouse.move(from.x, from.y);
    await page.mouse.down();
    await page.mouse.move(to.x, to.y, { steps: 3 });
    if (isCancelled) await page.mouse.click(to.x, to.y, { button: 'right' });
    await page.mouse.up();
    expect(await read(path, 'to')).toBe(isCancelled ? 'h8' : 'c3');
  }
});

// A blog post with the widget in it, and ways to look at the elements from outside.
import { createHash } from 'node:crypto';
import { test as base, expect } from '../support/fixtures.js';
import { htmlPage } from '../support/server.js';

export { expect };

export const script = '<script src="/knightwalk.js" defer></script>';
export const corners = '<knight-path from="a1" to="h8"></knight-path>';
export const cornersAnswer = 'a1 to h8 in 6 moves';
/** The classic walk, OEIS A316667, ends on 2084 after 2,015 moves. */
export const classic = '<knight-walk></knight-walk>';
export const classicAnswer = 'Trapped on 2084';
/** The wazir follows the spiral itself, so it has no end but its limit, which is the greatest allowed. */
export const endless = '<knight-walk piece="wazir" limit="1e12"></knight-walk>';
export const gap = '<div style="height:3000px"></div>';

/** Runs in the page before its scripts, and keeps count in `used` of what they take from the browser. */
function keepCount() {
  const used = { started: 0, framesDrawn: 0, workers: new Set(), observers: new Set(), frames: new Set() };
  const { requestAnimationFrame: request, cancelAnimationFrame: cancel } = window;
  window.used = used;
  window.nextFrame = () => new Promise((resolve) => request(() => setTimeout(resolve)));
  window.requestAnimationFrame = (callback) => {
    const id = request((now) => {
      used.frames.delete(id);
      used.framesDrawn++;
      callback(now);
    });
    used.frames.add(id);
    return id;
  };
  window.cancelAnimationFrame = (id) => {
    used.frames.delete(id);
    cancel(id);
  };
  for (const name of ['ResizeObserver', 'IntersectionObserver']) {
    window[name] = class extends window[name] {
      observe(target) {
        used.observers.add(this);
        super.observe(target);
      }
      disconnect() {
        used.observers.delete(this);
        super.disconnect();
      }
    };
  }
  window.Worker = class extends Worker {
    constructor(address) {
      super(address);
      used.started++;
      used.workers.add(this);
    }
    terminate() {
      used.workers.delete(this);
      super.terminate();
    }
  };
  window.usage = () => Object.fromEntries(Object.entries(used).map(([name, value]) => [name, value.size ?? value]));
}

/** `post(body, { head, path, ...server options })` opens a post. A test fails if any script in its page throws. */
export const test = base.extend({
  page: async ({ page }, use) => {
    const thrown = [];
    page.on('pageerror', (error) => thrown.push(error.stack ?? error.message));
    await page.addInitScript(keepCount);
    await use(page);
    expect(thrown).toEqual([]);
  },
  post: async ({ page, serve }, use) => {
    await use(async (body, { head = script, path = '/post/', ...options } = {}) => {
      const site = await serve({ ...options, pages: { ...options.pages, [path]: htmlPage(body, head) } });
      await page.goto(site.origin + path);
      return site;
    });
  },
});

export const usage = (page) => page.evaluate(() => usage());
export const part = (element, name) => element.locator(`[part=${name}]`);
export const button = (element, name) => element.getByRole('button', { name, exact: true });
export const expectStatus = (element, text, options) => expect(part(element, 'status')).toContainText(text, options);
export const read = (element, name) => element.evaluate((target, key) => target[key], name);
export const assign = (element, values) => element.evaluate((target, all) => void Object.assign(target, all), values);
export const viewOf = async (element) => (await read(element, 'view')).split(',').map(Number);

export const attributesOf = (element) =>
  element.evaluate(({ attributes }) => Object.fromEntries([...attributes].map(({ name, value }) => [name, value])));

export const letFramesPass = (page, count = 5) =>
  page.evaluate(async (frames) => {
    for (let frame = 0; frame < frames; frame++) await nextFrame();
  }, count);

/** Waits until no element is busy or wants a frame. */
export const rest = (page) =>
  page.evaluate(async () => {
    for (let calm = 0; calm < 4; ) {
      const { framesDrawn } = usage();
      await nextFrame();
      const now = usage();
      const isBusy = [...document.querySelectorAll('*')].some((one) =>
        one.shadowRoot?.querySelector('[aria-busy=true]'),
      );
      calm = isBusy || now.frames || now.framesDrawn > framesDrawn ? 0 : calm + 1;
    }
  });

/** A fingerprint of what the board shows once it is at rest. */
export async function pictureOf(element) {
  await rest(element.page());
  const pixels = await element.locator('canvas').evaluate((canvas) => canvas.toDataURL());
  return createHash('sha1').update(pixels).digest('hex');
}

/** Red, green, blue and alpha, at shares of the board's width and height. */
export const colourAt = (element, across, down) =>
  element
    .locator('canvas')
    .evaluate(
      (canvas, [x, y]) => [...canvas.getContext('2d').getImageData(x * canvas.width, y * canvas.height, 1, 1).data],
      [across, down],
    );

/** Where a square of the 8×8 board is in the window, from the promise that the board fills its part. */
export async function placeOf(element, name, [across, up] = [0.5, 0.5]) {
  const { x, y, width, height } = await part(element, 'board').boundingBox();
  const [file, rank] = [name.charCodeAt(0) - 'a'.charCodeAt(0), Number(name[1]) - 1];
  return { x: x + ((file + across) * width) / 8, y: y + height - ((rank + up) * height) / 8 };
}

export async function clickSquares(element, ...names) {
  for (const name of names) {
    const { x, y } = await placeOf(element, name);
    await element.page().mouse.click(x, y);
  }
}

/** Gives a function that takes the `[type, detail]` of the events fired since it was last called. */
export async function listenTo(element) {
  await element.evaluate((target) => {
    target.heard = [];
    for (const type of ['result', 'change', 'error']) {
      target.addEventListener(type, ({ detail }) => {
        target.heard.push([type, type === 'error' ? { setting: detail.setting, message: detail.message } : detail]);
      });
    }
  });
  return () => element.evaluate((target) => target.heard.splice(0));
}

/** Sets an `endless` walk going past the moves that it makes unasked. */
export async function goOn(walk) {
  await expectStatus(walk, 'Paused after 10,000,000 moves', { timeout: 60_000 });
  await button(walk, 'Go on').click();
  await expectStatus(walk, 'Walking');
}

import { readFile } from 'node:fs/promises';
import { test as base, expect } from '../support/fixtures.js';

export { expect };

/** The page as its reader meets it: by labels, words and squares. */
export class App {
  constructor(page, url) {
    this.page = page;
    this.url = url;
    this.element = page.locator('#figure > .figure:not([hidden])');
    this.canvas = this.element.locator('canvas');
    this.answer = page.getByRole('region', { name: 'Answer' });
    this.headline = this.answer.getByRole('heading');
    this.chips = this.answer.locator('li > span, li > button > span');
    this.notices = page.locator('#notices');
    this.dialog = page.getByRole('dialog');
    this.card = this.element.locator('.card');
  }

  /** Loads the page afresh, and waits for `headline` if given one. On a wide screen it also opens the form. */
  async open(fragment = '', headline = undefined) {
    if (this.page.url() !== 'about:blank') await this.page.goto('about:blank');
    await this.page.goto(this.url + fragment);
    // The first screen has buttons too, but only the live page names its sheet.
    await this.page.locator('body[data-sheet]').waitFor();
    await this.button('Change').or(this.button('Done')).first().waitFor();
    if (!(await this.button('More').count())) await this.openSheet('change');
    if (headline) await this.says(headline);
  }

  says(headline, timeout = 45_000) {
    return expect(this.headline).toHaveText(headline, { timeout });
  }

  explains(words) {
    return expect(this.answer).toContainText(words, { timeout: 45_000 });
  }

  hasAddress(fragment) {
    return expect.poll(() => this.page.evaluate(() => location.hash)).toBe(fragment);
  }

  button(name) {
    return this.page.getByRole('button', { name, exact: true });
  }

  async press(name) {
    const isInShareMenu = ['Embed', 'Export', 'Full screen'].includes(name) && !(await this.button(name).count());
    if (isInShareMenu && !(await this.dialog.count())) {
      await this.openSheet('none');
      await this.button('Share').click();
    }
    return this.use(this.button(name), (button) => button.click());
  }

  /** The sheet that is open: 'more', 'change' or 'none'. A wide screen shows "More" when it is 'none'. */
  sheet() {
    return this.page.evaluate(() => document.body.dataset.sheet);
  }

  async openSheet(name) {
    if ((await this.sheet()) === name) return;
    await this.page.evaluate((wanted) => {
      document.querySelector('.sheet-heading button')?.click();
      document.getElementById(`open-${wanted}`)?.click();
    }, name);
  }

  /** Acts on a control, looking for it in each sheet if it is not in sight. The sheet that was open is then put back. */
  async use(control, act) {
    const before = await this.sheet();
    const sheets = ['change', 'more', 'none'];
    let looks = 0;
    await expect(async () => {
      if (!(await control.count())) await this.openSheet(sheets[looks++ % sheets.length]);
      expect(await control.count()).toBeGreaterThan(0);
    }).toPass({ intervals: [50], timeout: 30_000 });
    await act(control);
    if (looks && !(await this.dialog.count())) await this.openSheet(before);
  }

  field(label) {
    return this.page.getByLabel(label, { exact: true }).filter({ visible: true });
  }

  /** Replaces a field's text and leaves the field. */
  async enter(label, text) {
    if (!(await this.field(label).count()) && !(await this.dialog.count())) await this.openSheet('change');
    await this.field(label).fill(text);
    await this.field(label).blur();
  }

  async choose(label, value) {
    await this.openSheet('change');
    if (label === 'Piece') await this.page.locator(`.pieces input[value="${value}"]`).click();
    else await this.field(label).selectOption(value);
  }

  /** Chooses from the whole gallery, by part of a name or by A-number. */
  async pick(name) {
    await this.press('See all');
    await this.dialog.getByRole('link', { name }).click();
    if (!(await this.button('More').count())) await this.openSheet('change');
  }

  show(view) {
    return this.use(this.page.getByRole('radio', { name: view, exact: true }), (radio) => radio.click());
  }

  property(name) {
    return this.element.evaluate((element, key) => element[key], name);
  }

  async camera() {
    const [x, y, span] = (await this.property('view')).split(',').map(Number);
    return { x, y, span };
  }

  historyLength() {
    return this.page.evaluate(() => history.length);
  }

  /** Where a square, `'b1'` or `[1, 0]`, is in the window. */
  async pointOf(square) {
    const [x, y] = Array.isArray(square) ? square : [square.charCodeAt(0) - 97, Number(square.slice(1)) - 1];
    await this.canvas.scrollIntoViewIfNeeded();
    const [box, camera] = await Promise.all([this.canvas.boundingBox(), this.camera()]);
    const scale = box.width / camera.span;
    return [box.x + box.width / 2 + (x - camera.x) * scale, box.y + box.height / 2 - (y - camera.y) * scale];
  }

  async click(...squares) {
    for (const square of squares) await this.page.mouse.click(...(await this.pointOf(square)));
  }

  async tap(...squares) {
    for (const square of squares) await this.page.touchscreen.tap(...(await this.pointOf(square)));
  }

  async hover(square) {
    await this.page.mouse.move(...(await this.pointOf(square)));
  }

  async drag(from, to) {
    const end = await this.pointOf(to);
    await this.hover(from);
    await this.page.mouse.down();
    await this.page.mouse.move(...end, { steps: 8 });
    await this.page.mouse.up();
  }

  /** A digest of the board's pixels, once all of it is drawn. */
  picture() {
    return this.canvas.evaluate(async (canvas) => {
      // This waits for the engine, unless a wrong value refuses it.
      await Promise.allSettled([canvas.getRootNode().host.toBlob()]);
      for (const _ of [1, 2]) await new Promise(requestAnimationFrame);
      const { data } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
      return new Int32Array(data.buffer).reduce((digest, pixel) => (Math.imul(digest, 31) + pixel) | 0, 0);
    });
  }

  /** Presses a link, or the button of that name, and gives the file that it saves. */
  async download(control) {
    if (typeof control === 'string') return this.download(this.button(control));
    const [download] = await Promise.all([this.page.waitForEvent('download', { timeout: 80_000 }), control.click()]);
    const bytes = await readFile(await download.path());
    return { name: download.suggestedFilename(), bytes, text: bytes.toString() };
  }

  /** Tells the open Embed dialog where the post lives, and gives the text that it says to paste there. */
  async snippetFor(host) {
    await this.field('Where does your post live?').selectOption(host);
    return this.dialog.locator('textarea').last().inputValue();
  }

  /** Downloads the site's files that the Embed dialog offers, and gives their texts by path. */
  async offeredFiles() {
    const files = {};
    for (const link of await this.dialog.getByRole('link', { name: /^Download/ }).all()) {
      const { name, text } = await this.download(link);
      files[`/${name}`] = text;
    }
    return files;
  }

  async copyLink() {
    await this.page.context().grantPermissions(['clipboard-read', 'clipboard-write']);
    await this.page.evaluate(() => navigator.clipboard.writeText(''));
    await this.press('Share');
    const read = () => this.page.evaluate(() => navigator.clipboard.readText());
    await expect.poll(read).not.toBe('');
    return read();
  }
}

/** With `app`, served under a sub-path. Motion is reduced, so that a square is where the camera says it is. */
export const test = base.extend({
  reducedMotion: 'reduce',
  actionTimeout: 30_000,
  app: async ({ page, serve }, use) => {
    const errors = [];
    page.on('pageerror', (error) => errors.push(error.stack));
    const server = await serve({ base: '/name/' });
    await use(new App(page, server.url));
    expect(errors, 'uncaught errors').toEqual([]);
    expect(server.missing, 'files not found').toEqual([]);
  },
});

export const example = 'a1 to h8 in 6 moves';
export const trapped = 'Trapped on 2084';
/** The wazir follows the spiral itself, so it has no end but its limit. */
export const endless = '#walk?piece=wazir&limit=1e12';
export const phone = { width: 360, height: 740 };

/** Forty rows of a board 60 wide: too many for a link. */
export const longList = Array.from({ length: 60 * 40 }, (_, i) => `${i % 60},${10 + Math.floor(i / 60)}`).join(' ');

import { createHash } from 'node:crypto';
import { publishedWalks } from '../support/published-walks.js';
import { endless, example, expect, test, trapped } from './page.js';

const sha256 = (bytes) => createHash('sha256').update(bytes).digest('hex');

/** Reads an SVG as strict XML. */
const readSvg = (page, text) =>
  page.evaluate((source) => {
    const svg = new DOMParser().parseFromString(source, 'image/svg+xml');
    const all = (selector) => [...svg.querySelectorAll(selector)];
    return {
      errors: all('parsererror').map((error) => error.textContent),
      title: svg.querySelector('title')?.textContent,
      images: all('image').length,
      lines: all('path[fill=none]').reduce((sum, path) => sum + path.getAttribute('d').split('L').length - 1, 0),
      texts: all('text').map((label) => label.textContent),
    };
  }, text);

const readPng = (page, bytes) =>
  page.evaluate(async (base64) => {
    const image = Object.assign(new Image(), { src: `data:image/png;base64,${base64}` });
    await image.decode();
    const context = new OffscreenCanvas(image.width, image.height).getContext('2d');
    context.drawImage(image, 0, 0);
    const pixels = new Uint32Array(context.getImageData(0, 0, image.width, image.height).data.buffer);
    return { width: image.width, height: image.height, colours: new Set(pixels).size };
  }, bytes.toString('base64'));

for (const preset of ['A316667', 'A326924', 'A323809']) {
  test(`the b-file of ${preset} has the published checksum`, async ({ app }) => {
    await app.open(`#walk?preset=${preset}`, /^(Trapped|Stopped)/);
    await app.press('Export');
    const { name, bytes } = await app.download('OEIS b-file');
    expect(name).toBe(`b${preset.slice(1)}.txt`);
    expect(sha256(bytes)).toBe(publishedWalks[preset].bFile.sha256);
  });
}

test('text and CSV hold the whole walk, whichever move is on show', async ({ app }) => {
  await app.open('#walk?move=5', /^On 4,/);
  await app.press('Export');
  const terms = (await app.download('Text')).text.trimEnd().split('\n');
  expect(terms).toHaveLength(2016);
  expect(terms.slice(0, 30).map(Number)).toEqual(publishedWalks.A316667.opening);
  const rows = (await app.download('CSV')).text.trimEnd().split('\n');
  expect(rows.slice(0, 3)).toEqual(['move,number,x,y', '0,1,0,0', '1,10,2,-1']);
  expect(rows.at(-1)).toBe('2015,2084,10,23');
  expect(rows.slice(1).map((row) => row.split(',')[1])).toEqual(terms);
});

test('a b-file is cut to its first terms and says so in its name, and a wrong cut is refused', async ({ app }) => {
  await app.open('#walk?piece=wazir&limit=2000', /^Stopped/);
  await app.press('Export');
  await app.enter('First terms', 'lots');
  await app.press('OEIS b-file');
  await expect(app.field('First terms')).toHaveAccessibleDescription(/lots.*whole number from 1/);
  await app.enter('First terms', ' 1,000 ');
  const { name, text } = await app.download('OEIS b-file');
  expect(name).toBe('knightwalk-walk-piece-wazir-first-1000-b-file.txt');
  expect(text).toMatch(/^1 1\n.*\n1000 1000\n$/s);
});

test('once a rule is overridden, no export claims the A-number', async ({ app }) => {
  await app.open('#walk?preset=A316588&start=2', /^Trapped/);
  await app.press('Export');
  for (const format of ['OEIS b-file', 'Text', 'SVG']) {
    const { name, text } = await app.download(format);
    expect(name + text).not.toMatch(/[Ab]316588/);
  }
});

test('the dialog keeps up with a walk that is still running, and a long export can be cancelled', async ({
  app,
  page,
}) => {
  await app.open(endless, 'Paused after 10,000,000 moves');
  await app.press('Go on');
  await app.press('Export');
  const length = app.dialog.getByText(/This walk has/);
  await expect(length).not.toHaveText(await length.textContent());
  await app.button('OEIS b-file, first 10,000,000 terms').press('Enter');
  await app.dialog.getByRole('button', { name: 'Cancel' }).press('Enter');
  await expect(app.dialog.getByRole('status')).toHaveText('Cancelled.');
  await expect(app.dialog.locator(':focus')).toHaveCount(1);
  await page.keyboard.press('Escape');
  await expect(app.button('Export')).toBeFocused();
});

test('a PNG has the chosen size, and a wrong size is refused', async ({ app, page }) => {
  await app.open('#walk?move=2015', trapped);
  await app.press('Export');
  await app.enter('PNG width in pixels', '1,001');
  const picture = await readPng(page, (await app.download('PNG')).bytes);
  const board = await app.canvas.boundingBox();
  expect(picture.width).toBe(1001);
  expect(picture.height / picture.width).toBeCloseTo(board.height / board.width, 2);
  expect(picture.colours).toBeGreaterThan(1000);
  await app.enter('PNG width in pixels', '40000');
  await app.press('PNG');
  await expect(app.field('PNG width in pixels')).toHaveAccessibleDescription(/40000.*64 to 32,768/);
  await app.field('PNG width in pixels').fill('64');
  await expect(app.field('PNG width in pixels')).toHaveAccessibleDescription('');
  await page.keyboard.press('Enter');
  await expect(app.dialog).toContainText(/Saved .* \([\d.]+ [KM]B\)/);
});

test('a print on paper is made in bands with no seam, and a long one can be cancelled', async ({ app, page }) => {
  // Every column of this board is of one colour, so any seam between bands makes a row unlike the one above.
  await app.open('#walk?show=numbers&highlight=x%253&view=0,0,600', 'The numbered board');
  await app.press('Export');
  for (const choice of ['Poster', 'Paper']) await app.show(choice);
  await expect(app.dialog).toContainText('2,480 × 3,507 pixels, 300 to an inch');
  for (const words of ['Caption', 'Legend']) await app.dialog.getByLabel(words).uncheck();
  const { bytes } = await app.download('PNG');
  const rows = await page.evaluate(async (base64) => {
    const image = await createImageBitmap(await (await fetch(`data:image/png;base64,${base64}`)).blob());
    const context = new OffscreenCanvas(64, image.height).getContext('2d');
    context.drawImage(image, 0, 0);
    const { data } = context.getImageData(0, 0, 64, image.height);
    const differs = (row) => data.slice(256 * row, 256 * row + 256).some((value, at) => Math.abs(value - data[at]) > 2);
    const seams = Array.from({ length: image.height }, (_, row) => row).filter(differs);
    return { size: [image.width, image.height], seams, shades: new Set(data).size };
  }, bytes.toString('base64'));
  expect(rows).toMatchObject({ size: [2480, 3507], seams: [] });
  expect(rows.shades).toBeGreaterThan(4);

  await app.enter('PNG width in pixels', '30000');
  await app.press('PNG');
  await expect(app.field('PNG width in pixels')).toHaveAccessibleDescription(/32,768 pixels tall. Use up to 23,169/);
  await app.enter('PNG width in pixels', '23169');
  await app.press('PNG');
  await expect(app.dialog.getByRole('progressbar')).toHaveAttribute('value', /^0\./);
  await app.dialog.getByRole('button', { name: 'Cancel' }).click();
  await expect(app.dialog.getByRole('status')).toHaveText('Cancelled.');
});

test('an SVG of 100,000 moves is well-formed, and has each as a line', async ({ app, page }) => {
  await app.open('#walk?trap=back&limit=100000', /^Stopped after 100,000 moves$/);
  await app.press('Export');
  const svg = await readSvg(page, (await app.download('SVG')).text);
  expect(svg).toMatchObject({ errors: [], images: 0 });
  expect(svg.lines).toBeGreaterThanOrEqual(100_000);
});

test('paths export pictures too', async ({ app, page }) => {
  await app.open('', example);
  await app.press('Export');
  const svg = await readSvg(page, (await app.download('SVG')).text);
  expect(svg.errors).toEqual([]);
  expect(svg.title).toContain(example);
  expect(svg.texts).toEqual(expect.arrayContaining(['a', 'h', '1', '8']));
  await app.enter('PNG width in pixels', '400');
  const picture = await readPng(page, (await app.download('PNG')).bytes);
  expect(picture).toMatchObject({ width: 400, height: 400 });
  expect(picture.colours).toBeGreaterThan(20);
});

test('a poster has its shape, background and words, and the reader’s title stays text', async ({ app, page }) => {
  const title = '<b>Me</b> & "you"';
  await app.open('#walk?move=2015', trapped);
  await app.press('Export');
  for (const choice of ['Poster', 'Tall', 'Dark']) await app.show(choice);
  await app.enter('Title', title);
  await expect(app.dialog.getByRole('img', { name: 'Preview' })).toHaveJSProperty('width', 405);
  const { name, text } = await app.download('SVG');
  const svg = await readSvg(page, text);
  expect([name, svg.errors]).toEqual(['A316667-poster.svg', []]);
  expect(svg.texts).toEqual(expect.arrayContaining([title, '2,015 moves']));

  await app.enter('PNG width in pixels', '576');
  const { bytes } = await app.download('PNG');
  const drawn = await page.evaluate(
    async (sources) => {
      const [png, vector] = await Promise.all(
        sources.map(async (src) => {
          const image = Object.assign(new Image(), { src });
          await image.decode();
          const context = new OffscreenCanvas(image.width, image.height).getContext('2d');
          context.drawImage(image, 0, 0);
          return context.getImageData(0, 0, image.width, image.height);
        }),
      );
      const unlike = png.data.filter((value, index) => Math.abs(value - vector.data[index]) > 12).length;
      return { size: [png.width, png.height], corner: [...png.data.slice(0, 4)], unlike: unlike / png.data.length };
    },
    [`data:image/png;base64,${bytes.toString('base64')}`, `data:image/svg+xml,${encodeURIComponent(text)}`],
  );
  expect(drawn).toMatchObject({ size: [576, 1024], corner: [0x16, 0x18, 0x1f, 255] });
  expect(drawn.unlike, 'the share in which the PNG and the SVG differ').toBeLessThan(0.03);
});

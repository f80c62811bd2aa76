// Draws each gallery example with its custom element in Chromium, and saves the pictures as a few tall WebP strips, so
// that the site has few files. strips.json lists the examples in each strip, from the top.
import { readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { chromium } from '@playwright/test';
import type { FigureElement } from '../../web/element/types.ts';
import { allOf, type Examples, thumbnailSide } from '../../web/page/examples.ts';

const galleries = {
  path: async () => (await import('../../web/kinds/path/page/examples.ts')).pathExamples,
  walk: async () => (await import('../../web/kinds/walk/page/examples.ts')).walkExamples,
  game: async () => (await import('../../web/kinds/game/plane/page/examples.ts')).gameExamples,
  space: async () => (await import('../../web/kinds/game/solid/page/examples.ts')).spaceExamples,
  wave: async () => (await import('../../web/kinds/wave/page/examples.ts')).waveExamples,
};

const folder = 'web/page/thumbnails';
const side = 2 * thumbnailSide;

interface Thumbnail {
  tag: string;
  attributes: Record<string, string>;
  /** The width and height of the picture, in pixels. */
  side: number;
}

/** This runs in the browser. It draws the element at a normal size and scales it down, to keep lines in proportion. */
async function draw({ tag, attributes, side }: Thumbnail): Promise<string> {
  const element = document.createElement(tag) as FigureElement<object>;
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  element.style.width = '400px';
  document.body.replaceChildren(element);
  // `toBlob` waits until the element has a size, but not for a long game to end, so it is repeated while one is running.
  do await element.toBlob();
  while (element.shadowRoot?.querySelector('[aria-busy=true]'));
  const size = { resizeWidth: side, resizeHeight: side, resizeQuality: 'high' } as const;
  const canvas = Object.assign(document.createElement('canvas'), { width: side, height: side });
  canvas.getContext('2d')?.drawImage(await createImageBitmap(await element.toBlob(), size), 0, 0);
  return canvas.toDataURL();
}

/** This runs in the browser. It stacks square pictures, given as data URLs, into one WebP image. */
async function stack({ pictures, side }: { pictures: string[]; side: number }): Promise<string> {
  const canvas = Object.assign(document.createElement('canvas'), { width: side, height: side * pictures.length });
  for (const [index, picture] of pictures.entries()) {
    canvas.getContext('2d')?.drawImage(await createImageBitmap(await (await fetch(picture)).blob()), 0, index * side);
  }
  return canvas.toDataURL('image/webp', 0.72);
}

/** A WebP image has at most 16,383 rows of pixels. */
const mostInStrip = Math.floor(16_383 / side);

/** The featured examples have the first strip to themselves, since a tab shows them without the others. */
function stripsOf(examples: Examples): string[][] {
  const others = allOf(examples).flatMap(({ id }) => (examples.featured.includes(id) ? [] : id));
  const strips = [examples.featured];
  while (others.length) strips.push(others.splice(0, mostInStrip));
  return strips;
}

const kinds = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(galleries);
const unknown = kinds.find((kind) => !Object.hasOwn(galleries, kind));
if (unknown !== undefined) {
  console.error(`knightwalk: “${unknown}” is not a kind. Use any of: ${Object.keys(galleries).join(', ')}.`);
  process.exit(1);
}

const { findChrome, chromeFlags } = await import(pathToFileURL('tests/support/programs.js').href);
const browser = await chromium.launch({ executablePath: findChrome(), args: chromeFlags });
const page = await browser.newPage({ reducedMotion: 'reduce' });
for (const file of readdirSync('dist').filter((name) => name.startsWith('knightwalk'))) {
  await page.addScriptTag({ path: `dist/${file}` });
}
const listed: Record<string, string[]> = JSON.parse(readFileSync(`${folder}/strips.json`, 'utf8'));
for (const kind of kinds as (keyof typeof galleries)[]) {
  const examples = await galleries[kind]();
  const drawn = new Map<string, string>();
  for (const { id, values, thumbnail } of allOf(examples)) {
    const attributes = { controls: 'none', theme: 'light', ...values, ...thumbnail };
    drawn.set(id, await page.evaluate(draw, { tag: `knight-${kind}`, attributes, side }));
  }
  for (const old of Object.keys(listed).filter((name) => name.startsWith(`${kind}-`))) {
    rmSync(`${folder}/${old}`);
    delete listed[old];
  }
  for (const [index, ids] of stripsOf(examples).entries()) {
    const address = await page.evaluate(stack, { pictures: ids.map((id) => drawn.get(id) as string), side });
    const file = `${kind}-${index}.webp`;
    writeFileSync(`${folder}/${file}`, Buffer.from(address.split(',')[1] as string, 'base64'));
    listed[file] = ids;
  }
  writeFileSync(`${folder}/strips.json`, JSON.stringify(Object.fromEntries(Object.entries(listed).sort())));
}
await browser.close();

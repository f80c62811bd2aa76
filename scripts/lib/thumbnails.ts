// Draws each gallery example with its custom element in Chromium, and saves it as a WebP file.
import { readdirSync, rmSync, writeFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { chromium } from '@playwright/test';
import type { FigureElement } from '../../web/element/types.ts';
import { gameExamples } from '../../web/kinds/game/plane/page/examples.ts';
import { spaceExamples } from '../../web/kinds/game/solid/page/examples.ts';
import { pathExamples } from '../../web/kinds/path/page/examples.ts';
import { walkExamples } from '../../web/kinds/walk/page/examples.ts';
import { allOf, thumbnailFile, thumbnailSide } from '../../web/page/examples.ts';

const galleries = { path: pathExamples, walk: walkExamples, game: gameExamples, space: spaceExamples };

interface Thumbnail {
  tag: string;
  attributes: Record<string, string>;
  /** The width and height of the image file, in pixels. */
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
  return canvas.toDataURL('image/webp', 0.72);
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
for (const kind of kinds as (keyof typeof galleries)[]) {
  for (const old of readdirSync('web/page/thumbnails').filter((name) => name.startsWith(`${kind}-`))) {
    rmSync(`web/page/thumbnails/${old}`);
  }
  for (const { id, values, thumbnail } of allOf(galleries[kind])) {
    const attributes = { controls: 'none', theme: 'light', ...values, ...thumbnail };
    const address = await page.evaluate(draw, { tag: `knight-${kind}`, attributes, side: 2 * thumbnailSide });
    writeFileSync(`web/page/${thumbnailFile(kind, id)}`, Buffer.from(address.split(',')[1] as string, 'base64'));
  }
}
await browser.close();

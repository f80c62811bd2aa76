// A kind that the product has never heard of gets everything from its own folder and a line in each entry.
import { build } from 'esbuild';
import { generatedModules } from '../../scripts/lib/generated-modules.ts';
import { htmlPage } from '../support/server.js';
import { App, expect, test } from './page.js';

async function bundled(contents) {
  const stdin = { contents, resolveDir: 'web/entries', loader: 'ts' };
  return (await build({ stdin, bundle: true, write: false, plugins: [generatedModules()] })).outputFiles[0].text;
}

test('a toy kind gets its tab, link, PNG, snippet and element', async ({ page, serve }) => {
  const link = "{ title: 'Find a number', shortTitle: 'Find', icon: 'M4 12h16' }";
  const entry = `{ name: 'spot', link: ${link}, load: async () => new FigureView(spotPage) }`;
  const site = await serve({
    pages: {
      '/page.js': await bundled(`import { spotPage } from '../../tests/toy/page.js';
        import { FigureView } from '../page/figure-view.ts';
        import { startPage } from '../page/page.ts';
        import { tabs } from './page-tabs.ts';
        startPage([...tabs, ${entry}]);`),
      '/knightwalk-spot.js': await bundled(`import { spotKind } from '../../tests/toy/index.js';
        import { defineElements } from '../element/define.ts';
        defineElements([spotKind]);`),
    },
  });
  const app = new App(page, site.url);
  await app.open();
  await page.getByRole('link', { name: 'Find a number' }).click();
  await app.enter('Number', '13');
  await app.says('13 is at 2,2');
  expect(await app.copyLink()).toBe(`${site.url}#spot?number=13`);
  await app.open('#spot?number=3', '3 is at 1,1');

  await app.press('Export');
  await app.enter('PNG width in pixels', '100');
  const { name, bytes } = await app.download('PNG');
  const marked = await page.evaluate(async (file) => {
    const image = await createImageBitmap(await (await fetch(`data:image/png;base64,${file}`)).blob());
    const pixels = new OffscreenCanvas(100, 100).getContext('2d');
    pixels.drawImage(image, 0, 0);
    return [...pixels.getImageData(70, 30, 1, 1).data];
  }, bytes.toString('base64'));
  expect([name, marked]).toEqual(['knightwalk-spot.png', [255, 0, 255, 255]]);

  await app.press('Close');
  await app.press('Embed');
  site.pages['/post'] = htmlPage(await app.field('Script snippet').inputValue());
  await page.goto(`${site.url}post`);
  const element = page.locator('knight-spot');
  await expect(element.getByRole('status')).toContainText('3 is at 1,1');
  expect(await element.evaluate(({ number, result }) => [number, result])).toEqual([3, [1, 1]]);
});

import { expect, test } from '../support/fixtures.js';
import { htmlPage } from '../support/server.js';

test('engine.js answers from a worker, under a sub-path, with no other request', async ({ page, serve }) => {
  const site = await serve({ base: '/name/', pages: { '/name/post/': htmlPage('') } });
  await page.goto(`${site.url}post/`);
  const worker = page.waitForEvent('worker');
  const answers = await page.evaluate(async (address) => {
    const { countPaths, walk } = await import(address);
    return [(await walk()).last, String(await countPaths({ from: 'a1', to: 'h8' }))];
  }, `${site.url}engine.js`);
  expect(answers).toEqual([2084, '108']);
  expect((await worker).url()).toMatch(/^blob:/);
  expect(site.requests).toEqual(['/name/post/', '/name/engine.js']);
});

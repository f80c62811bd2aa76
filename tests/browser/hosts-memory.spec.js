import { chromeFlags, findChrome } from '../support/programs.js';
import { assign, clickSquares, corners, expect, expectStatus, pictureOf, read, test, usage } from './post.js';

// A browser that refuses WebAssembly more than 40 MB, as a phone that is short of memory might.
test.use({
  launchOptions: { executablePath: findChrome(), args: [...chromeFlags, '--js-flags=--wasm-max-mem-pages=610'] },
});

test('when memory runs out the status says so, and the walk so far stays', async ({ page, post }) => {
  await post(`<div style="display:flex"><knight-walk preset="A316671" limit="1e7"></knight-walk>${corners}</div>`);
  const [walk, path] = [page.locator('knight-walk'), page.locator('knight-path')];
  await expectStatus(walk, 'Stopped at the memory limit', { timeout: 60_000 });
  const result = await read(walk, 'result');
  expect(result).toMatchObject({ outcome: 'limit', reason: 'memory' });
  expect(result.moves).toBeGreaterThan(1000);
  await expectStatus(walk, `After ${result.moves.toLocaleString('en-US')} moves`);

  const whole = await pictureOf(walk);
  // OEIS A316671 begins 1, 5, 4, 12, 11.
  await assign(walk, { move: 3 });
  await expectStatus(walk, 'On 12, next 11');
  expect(await pictureOf(walk)).not.toBe(whole);
  await assign(walk, { move: null });
  expect(await pictureOf(walk)).toBe(whole);

  await clickSquares(path, 'a1', 'b2');
  await expectStatus(path, 'a1 to b2 in 4 moves');
  expect(await usage(page)).toMatchObject({ started: 2 });
});

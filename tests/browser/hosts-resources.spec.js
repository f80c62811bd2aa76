// What the elements take from the browser, and what happens when it is taken from them.
import {
  assign,
  button,
  classic,
  classicAnswer,
  clickSquares,
  colourAt,
  corners,
  cornersAnswer,
  endless,
  expect,
  expectStatus,
  gap,
  goOn,
  letFramesPass,
  pictureOf,
  read,
  rest,
  test,
  usage,
} from './post.js';

const pair = (...elements) => `<div style="display:flex">${elements.join('')}</div>`;

/** Gives a function that lists the size in bytes of each worker's memory after each growth since now. */
async function watchMemory(page) {
  const inWorkers = (code) => Promise.all(page.workers().map((worker) => worker.evaluate(code)));
  await inWorkers(() => {
    const { grow } = WebAssembly.Memory.prototype;
    self.sizes = [];
    WebAssembly.Memory.prototype.grow = function (pages) {
      const before = grow.call(this, pages);
      sizes.push(this.buffer.byteLength);
      return before;
    };
  });
  return async () => (await inWorkers(() => sizes)).flat();
}

async function expectToCostNothing(page) {
  await rest(page);
  const before = await usage(page);
  await letFramesPass(page, 15);
  expect(await usage(page)).toEqual(before);
}

test('nothing starts until an element is seen, and nothing runs once it is at rest', async ({ page, post }) => {
  await post(`${gap}${pair(corners, classic)}<div hidden>${classic}</div>`);
  await letFramesPass(page, 10);
  expect(await usage(page)).toMatchObject({ started: 0, framesDrawn: 0 });
  const path = page.locator('knight-path');
  await path.scrollIntoViewIfNeeded();
  await expectStatus(path, cornersAnswer);
  await expectStatus(page.locator('knight-walk').first(), classicAnswer);
  await clickSquares(path, 'a1', 'b3');
  await expectToCostNothing(page);
  expect(await usage(page)).toMatchObject({ started: 2 });
});

test('a film rests while it is off screen, and goes on afterwards', async ({ page, post }) => {
  await post(`<knight-walk autoplay></knight-walk>${gap}`);
  const walk = page.locator('knight-walk');
  await walk.getByRole('combobox', { name: 'Speed' }).selectOption('4/s');
  await expect.poll(() => read(walk, 'move')).toBeGreaterThan(0);
  await page.evaluate(() => scrollTo(0, 2000));
  await expectToCostNothing(page);
  const move = await read(walk, 'move');
  await page.evaluate(() => scrollTo(0, 0));
  await expect.poll(() => read(walk, 'move')).toBeGreaterThan(move);
  await expect(button(walk, 'Pause')).toBeVisible();
});

test('twenty elements in two colour schemes are independent, and those of a kind share one worker', async ({
  page,
  post,
}) => {
  const rows = Array.from({ length: 10 }, (_, row) =>
    pair(
      `<knight-path board="32" from="a1" to="${2 * row + 4},${row + 2}" theme="light"></knight-path>`,
      `<knight-walk limit="${row + 20}" theme="dark"></knight-walk>`,
    ),
  );
  await post(rows.join(''));
  const [paths, walks] = [page.locator('knight-path'), page.locator('knight-walk')];
  await rest(page);
  expect(await read(paths.nth(2), 'result')).toBeNull();
  for (const row of rows.keys()) {
    await paths.nth(row).scrollIntoViewIfNeeded();
    await expectStatus(paths.nth(row), `in ${row + 2} moves`);
    await expectStatus(walks.nth(row), `Stopped after ${row + 20} moves`);
  }
  await rest(page);
  expect((await colourAt(paths.last(), 0.9, 0.1))[0]).toBeGreaterThan(180);
  expect((await colourAt(walks.last(), 0.01, 0.01))[0]).toBeLessThan(90);

  await page.emulateMedia({ colorScheme: 'dark' });
  await assign(paths.last(), { to: 'b3' });
  await expectStatus(paths.last(), 'in 1 move');
  await expectStatus(paths.nth(8), 'in 10 moves');
  expect(await usage(page)).toMatchObject({ started: 2 });
});

test('elements that are added and removed 100 times, also mid-job, leave nothing', async ({ page, post }) => {
  // One figure of each kind stays, so that both workers live throughout.
  await post(pair(corners, classic, '<div id="box" style="width:100px"></div>'));
  await expectStatus(page.locator('knight-path'), cornersAnswer);
  await expectStatus(page.locator('knight-walk'), classicAnswer);
  await rest(page);
  const { observers } = await usage(page);
  const sizes = await watchMemory(page);
  const cycle = (count) =>
    page.evaluate(
      async ([rounds, markups]) => {
        const box = document.querySelector('#box');
        window.removed ??= [];
        for (let round = 0; round < rounds; round++) {
          box.innerHTML = markups[round % 2];
          const element = box.firstChild;
          if (round % 5) element.play();
          // Removed at once, after a frame or two, or only when the engine is well into the job.
          for (let frame = 0; frame < round % 3; frame++) await nextFrame();
          while (round % 10 === 6 && element.shadowRoot.querySelector('input').max === '0') await nextFrame();
          element.remove();
          removed.push(new WeakRef(element));
        }
      },
      [count, [endless, '<knight-path board="1024" from="a1" to="1023,1023" blocked="c2" show="distances">']],
    );
  await cycle(100);
  await rest(page);
  expect(await usage(page)).toMatchObject({ started: 2, frames: 0, observers });
  // Memory grows some 30 MB at a time. Each job takes megabytes, so a hundred that were never freed would take far more.
  expect(Math.max(...(await sizes()))).toBeLessThan(110e6);

  const survivors = async () => {
    await page.requestGC();
    return page.evaluate(() => removed.filter((element) => element.deref()).length);
  };
  await expect.poll(survivors).toBe(0);

  await page.evaluate(() => document.body.replaceChildren());
  await expect.poll(() => usage(page)).toMatchObject({ workers: 0, observers: 0, frames: 0 });
});

test('an element that is put back works again', async ({ page, post }) => {
  await post('<knight-walk move="3"></knight-walk>');
  const walk = page.locator('knight-walk');
  const picture = await pictureOf(walk);
  const handle = await walk.elementHandle();
  await handle.evaluate((element) => element.remove());
  await expect.poll(() => usage(page)).toMatchObject({ workers: 0 });
  await handle.evaluate((element) => document.body.append(element));
  await expectStatus(walk, 'On 6, next 9');
  expect(await pictureOf(walk)).toBe(picture);
});

for (const [where, headers] of [
  ['in the worker', {}],
  ['with no worker', { 'Content-Security-Policy': "worker-src 'none'" }],
]) {
  test(`a long walk does not hold up a click on another board, ${where}`, async ({ page, post }) => {
    await post(pair(endless, '<knight-path></knight-path>'), { headers });
    const [walk, path] = [page.locator('knight-walk'), page.locator('knight-path')];
    await goOn(walk);
    await expect.poll(() => read(walk, 'move')).toBeGreaterThan(1e7);
    await clickSquares(path, 'a1', 'h8');
    await expectStatus(path, `${cornersAnswer}. One of 108`);
    await expectStatus(walk, 'Walking');
    await button(walk, 'Cancel').click();
    await expectStatus(walk, 'Paused after');
  });
}

test('memory that grows mid-walk leaves no stale picture', async ({ page, post }) => {
  await post(pair(classic, '<knight-walk limit="0"></knight-walk>'));
  const [small, large] = await page.locator('knight-walk').all();
  await assign(small, { move: 1000, view: '0,0,12' });
  const picture = await pictureOf(small);
  await assign(small, { move: null, view: null });
  const sizes = await watchMemory(page);
  await assign(large, { piece: '1,1000', limit: 3e6 });
  await expectStatus(large, 'Stopped after 3,000,000 moves');
  expect((await sizes()).length).toBeGreaterThan(0);
  await assign(small, { move: 1000, view: '0,0,12' });
  expect(await pictureOf(small)).toBe(picture);
});

test.describe('when the worker is killed', () => {
  /** Ends the worker without a word to the page, and runs the page's timers until it has noticed. */
  async function killWorker(page, hasNoticed) {
    await page.evaluate(() => Object.getPrototypeOf(Worker.prototype).terminate.call([...used.workers][0]));
    return async () => {
      for (let seconds = 0; seconds < 5 && !(await hasNoticed()); seconds += 0.5) await page.clock.fastForward(500);
    };
  }

  test('another takes over every figure', async ({ page, post }) => {
    await page.clock.install();
    await post(pair('<knight-walk move="3"></knight-walk>', classic));
    const [walk, other] = await page.locator('knight-walk').all();
    await expectStatus(walk, 'On 6, next 9');
    await expectStatus(other, classicAnswer);
    const passTime = await killWorker(page, async () => (await usage(page)).started === 2);
    await assign(other, { piece: 'knight+ferz' });
    await passTime();
    await expectStatus(other, 'Trapped on 858');
    await button(walk, 'Next move').click();
    await expectStatus(walk, 'On 9, next 4');
    expect(await usage(page)).toMatchObject({ started: 2, workers: 1 });
  });

  test('twice, with a recovery between, the figure recovers both times', async ({ page, post }) => {
    await page.clock.install();
    await post(classic);
    const walk = page.locator('knight-walk');
    await expectStatus(walk, classicAnswer);
    for (const [started, move, words] of [
      [2, 3, 'On 6, next 9'],
      [3, 4, 'On 9, next 4'],
    ]) {
      const passTime = await killWorker(page, async () => (await usage(page)).started === started);
      await assign(walk, { move });
      await passTime();
      await expectStatus(walk, words);
      expect(await usage(page)).toMatchObject({ started, workers: 1 });
    }
  });
});

test('scrolling past 50 large searches gives each its answer, in the memory of a few', async ({ page, post }) => {
  test.slow();
  // The blocked square lies on the route, so that there is no way round a search.
  const zebra = '<knight-path board="infinite" piece="zebra" from="0,0" to="1000,1000" blocked="3,2"></knight-path>';
  await post(corners + zebra.repeat(50));
  await expectStatus(page.locator('knight-path').first(), cornersAnswer);
  const sizes = await watchMemory(page);
  await page.evaluate(async () => {
    for (const element of document.querySelectorAll('knight-path')) {
      element.scrollIntoView();
      for (const _ of [1, 2]) await nextFrame();
    }
  });
  const moves = () => page.locator('[piece=zebra]').evaluateAll((all) => all.map(({ result }) => result?.moves));
  await expect.poll(moves, { timeout: 80_000 }).toEqual(Array(50).fill(400));
  expect(Math.max(...(await sizes()))).toBeLessThan(450e6);
});

test('sixteen heat maps of the largest board, all in view, share the memory', async ({ page, post }) => {
  test.slow();
  await post(
    `${corners}<div id="box" style="display:grid;grid-template-columns:repeat(8,80px);position:fixed;top:0;right:0"></div>`,
  );
  await expectStatus(page.locator('knight-path'), cornersAnswer);
  const sizes = await watchMemory(page);
  await assign(page.locator('#box'), {
    innerHTML: '<knight-path board="4096" from="a1" show="distances"></knight-path>'.repeat(16),
  });
  for (const map of await page.locator('#box > *').all())
    await expectStatus(map, '0 to 2,731 moves', { timeout: 60_000 });
  expect(Math.max(...(await sizes()))).toBeLessThan(450e6);
});

// Every tab fits one screen, and nothing on it moves under the pointer.
import { example, expect, test, trapped } from './page.js';

const tabs = [
  '',
  '#path?from=a1&to=h8&show=practice',
  '#path?from=a1&to=h8&show=search',
  '#walk?move=2015',
  '#game?rings=40',
  '#space?rings=6',
  '#wave?show=both&limit=30',
  '#table?each=1..50&start=k',
];

/** Counts the controls of which any part is on screen. The board is not one, and neither are a table's rows. */
function controlsInSight(page) {
  return page.locator('a, button, input, select, textarea, summary').evaluateAll(
    (controls) =>
      controls.filter((control) => {
        const { left, top, width, height } = control.getBoundingClientRect();
        const hit = width && control.getRootNode().elementFromPoint(left + width / 2, top + height / 2);
        return hit && (control.contains(hit) || control.ariaDisabled === 'true') && !control.closest('.rows');
      }).length,
  );
}

const stageOf = (page) => page.locator('#figure > :not([hidden], .exit)');

for (const viewport of [
  { width: 360, height: 640 },
  { width: 640, height: 360 },
]) {
  test.describe(`at ${viewport.width}×${viewport.height}`, () => {
    test.use({ viewport, hasTouch: true, isMobile: true });

    test('each tab shows its headline, its whole board and its actions, with at most 14 controls', async ({
      app,
      page,
    }) => {
      for (const link of tabs) {
        await app.open(link);
        for (const part of [app.headline, stageOf(page), app.button('More'), app.button('Change')]) {
          await expect(part, link).toBeInViewport({ ratio: 1 });
        }
        const count = await controlsInSight(page);
        expect.soft(count, link).toBeGreaterThan(8);
        expect.soft(count, link).toBeLessThanOrEqual(14);
        const widths = await page
          .locator('#actions button')
          .evaluateAll((all) => all.map((one) => one.scrollWidth - one.clientWidth));
        expect.soft(widths, `${link}: labels that overflow their buttons`).toEqual([0, 0, 0]);
      }
    });

    test('"Change" leaves the board and the answer in view, and "Done" closes it', async ({ app, page }) => {
      await app.open('#walk?move=2015', trapped);
      await app.button('Change').tap();
      await page.getByRole('radio', { name: 'Zebra' }).tap();
      await app.says(/rapped on 4698/);
      await app.field('Blocked squares').scrollIntoViewIfNeeded();
      const [board, sheet] = await Promise.all([app.canvas.boundingBox(), page.locator('#sheet').boundingBox()]);
      expect(Math.min(board.width, board.height)).toBeGreaterThan(240);
      expect(board.y + board.height <= sheet.y || board.x + board.width <= sheet.x).toBe(true);
      for (const part of [app.canvas, app.headline]) await expect(part).toBeInViewport({ ratio: 1 });
      await app.button('Done').tap();
      await expect(app.button('Change')).toBeFocused();
    });

    test('a tool that takes over taps shows "Done" by the board', async ({ app }) => {
      await app.open('', example);
      await app.button('More').tap();
      await app.button('Block squares').tap();
      await app.tap('d4');
      await expect(app.button('Done')).toBeInViewport({ ratio: 1 });
      await app.button('Done').tap();
      await app.tap('b1');
      await app.hasAddress('#path?from=b1&blocked=d4');
    });

    test('Back closes a sheet', async ({ app, page }) => {
      await app.open('', example);
      await app.button('Change').tap();
      await page.getByRole('radio', { name: 'Zebra' }).tap();
      await app.hasAddress('#path?piece=zebra&from=a1&to=h8');
      await page.goBack();
      await app.says(example);
      expect(await app.sheet()).toBe('none');
    });

    test('a wrong value in a link opens the sheet that has its message', async ({ app, page }) => {
      await app.open('#walk?limit=soon', 'A setting is wrong');
      await expect(page.locator('#limit-note')).toBeInViewport();
    });

    test('zoom is in the menu of a board that needs it, and a board that fits has none', async ({ app }) => {
      await app.open('', example);
      await expect(app.button('More controls')).toHaveCount(0);
      await app.open('#path?board=100&from=a1&to=h8', example);
      await app.button('More controls').tap();
      await app.button('Zoom in').tap();
      await expect.poll(async () => (await app.camera()).span).toBeLessThan(60);
    });
  });
}

test('a layer of a solid can follow its piece, even where its cells are large', async ({ app }) => {
  await app.open('#space?players=knight&turn=leap&limit=3000&cut=0&move=54');
  await expect(app.button('Follow the piece')).toBeVisible();
});

test('on a desktop, the board and the answer stay in view while the form scrolls', async ({ app }) => {
  await app.open('#walk?move=2015', trapped);
  await app.field('Go to square').scrollIntoViewIfNeeded();
  for (const part of [app.canvas, app.headline]) await expect(part).toBeInViewport({ ratio: 1 });
});

for (const viewport of [
  { width: 360, height: 640 },
  { width: 1280, height: 800 },
]) {
  test(`at ${viewport.width} px, the Show row and "Surprise me" stay where they were pressed`, async ({
    app,
    page,
  }) => {
    await page.setViewportSize(viewport);
    await app.open('', example);
    await app.openSheet('more');
    const radio = (name) => page.getByRole('radio', { name, exact: true });
    const row = await radio('Graph').boundingBox();
    for (const name of ['All paths', 'Distances', 'Search', 'Graph', 'Path']) {
      await radio(name).click();
      await expect(app.element.getByRole('application')).toHaveAttribute('aria-busy', 'false');
      expect((await radio('Graph').boundingBox()).y, name).toBe(row.y);
    }
    await app.open('#game?rings=40');
    const button = await app.button('Surprise me').boundingBox();
    for (let presses = 0; presses < 3; presses++) {
      await app.button('Surprise me').click();
      expect(await app.button('Surprise me').boundingBox()).toEqual(button);
    }
  });
}

test('the film is not offered during a puzzle or a lesson', async ({ app }) => {
  await app.open('', example);
  await expect(app.button('Play the trapped knight')).toBeVisible();
  for (const show of ['practice', 'search', 'graph']) {
    await app.open(`#path?from=a1&to=h8&show=${show}`);
    await expect(app.button('Play the trapped knight')).toHaveCount(0);
  }
});

test('a step of a drag draws the board once', async ({ app, page }) => {
  await app.open('#walk?move=2015', trapped);
  await app.picture();
  await app.hover([0, 0]);
  await page.mouse.down();
  await page.mouse.move(300, 300);
  const settle = () =>
    page.evaluate(async () => {
      for (const _ of [1, 2, 3]) await new Promise(requestAnimationFrame);
    });
  await settle();
  await app.canvas.evaluate((canvas) => {
    const context = canvas.getContext('2d');
    window.drawings = 0;
    context.clearRect = () => window.drawings++;
  });
  for (let step = 1; step <= 10; step++) {
    await page.mouse.move(300 + step, 300);
    await settle();
  }
  // A step may also uncover squares whose answer is drawn when it arrives.
  expect(await page.evaluate(() => window.drawings)).toBeLessThan(15);
  expect(await page.evaluate(() => window.drawings)).toBeGreaterThanOrEqual(10);
});

import axe from 'axe-core';
import { example, expect, longList, phone, test, trapped } from './page.js';

test.describe('by keyboard', () => {
  async function tabTo(page, control) {
    for (let presses = 0; presses < 60; presses++) {
      if (await control.evaluate((element) => element.matches(':focus'))) break;
      await page.keyboard.press('Tab');
    }
    await expect(control).toBeFocused();
  }

  async function keys(page, names) {
    for (const name of names.split(' ')) await page.keyboard.press(name);
  }

  const expectFocus = (page) => expect(page.locator('body :focus').first()).toBeVisible();

  test('squares are chosen and named, views changed and the film played', async ({ app, page }) => {
    await app.open('', example);
    await tabTo(page, app.element.getByRole('application'));
    await keys(page, 'ArrowRight Enter ArrowRight ArrowUp ArrowUp Enter');
    await expect(app.element.getByRole('status')).toContainText('b1 to c3 in 1 move');
    await expect(app.element.locator('[aria-live]', { hasText: 'c3, target' })).toHaveCount(1);
    await tabTo(page, app.button('Done'));
    await keys(page, 'Escape');
    await expect(app.button('Change')).toBeFocused();
    await tabTo(page, page.getByRole('radio', { name: 'Path', exact: true }));
    await keys(page, 'ArrowRight');
    await app.explains('Path 1 of 1');
    await keys(page, 'ArrowLeft');
    await tabTo(page, app.button('Play the trapped knight'));
    await keys(page, 'Enter');
    await expect(app.button('Pause')).toBeFocused();
    await keys(page, 'Space');
    await tabTo(page, app.element.getByRole('slider'));
    await expect(app.element.getByRole('slider')).toHaveAttribute('max', '2015');
    await keys(page, 'End');
    await app.says(trapped);
  });

  test('a square is blocked from its card', async ({ app, page }) => {
    await app.open('#walk?move=2015', trapped);
    await tabTo(page, app.element.getByRole('application'));
    await keys(page, 'Enter');
    await tabTo(page, app.button('Block'));
    await keys(page, 'Enter');
    await app.hasAddress('#walk?blocked=2084');
    await expect(app.element.getByRole('application')).toBeFocused();
  });

  test('the focus is never lost with a button that goes away', async ({ app, page }) => {
    const cases = [
      ['#path?board=1000&from=a1&to=b3', 'Zoom to the path'],
      ['#path?from=a1&colour=red', 'Dismiss'],
      ['#walk?view=wide', 'Open it without'],
      ['#walk?move=2015', 'Show the trap'],
    ];
    for (const [link, name] of cases) {
      await app.open(link);
      await app.openSheet('none');
      await app.button(name).press('Enter');
      await expect(app.button(name)).toHaveCount(0);
      await expectFocus(page);
    }
  });

  test('"Step back and go on" can be pressed again and again', async ({ app, page }) => {
    await app.open('#walk?move=2015', trapped);
    await app.openSheet('none');
    await app.button('Step back and go on').focus();
    for (const headline of ['Dead end 2, on 2720', 'Dead end 3, on 3325']) {
      await keys(page, 'Enter');
      await app.says(headline);
      await expect(app.button('Step back and go on')).toBeFocused();
    }
  });

  test('a dialog takes the focus, and gives it back', async ({ app, page }) => {
    await app.open('', example);
    for (const name of ['Embed', 'Export']) {
      await app.button(name).press('Enter');
      await expect(app.dialog.locator(':focus')).toHaveCount(1);
      await keys(page, 'Escape');
      await expect(app.button(name)).toBeFocused();
    }
  });
});

test.describe('by touch', () => {
  test.use({ viewport: phone, hasTouch: true, isMobile: true });

  /** Moves fingers from one list of points to another. */
  async function swipe(page, from, to) {
    const session = await page.context().newCDPSession(page);
    const send = (type, touchPoints) => session.send('Input.dispatchTouchEvent', { type, touchPoints });
    const at = (share) =>
      from.map(([x, y], id) => ({ id, x: x + (to[id][0] - x) * share, y: y + (to[id][1] - y) * share }));
    await send('touchStart', at(0));
    for (const share of [0.25, 0.5, 0.75, 1]) await send('touchMove', at(share));
    await send('touchEnd', []);
  }

  test('two taps give a path whose answer is in view, and a finger paints', async ({ app, page }) => {
    await app.open('', example);
    await app.tap('a1', 'b2');
    await app.says('a1 to b2 in 4 moves');
    await expect(app.headline).toBeInViewport();
    await app.button('More').tap();
    await app.button('Block squares').tap();
    await swipe(page, [await app.pointOf('e6')], [await app.pointOf('e3')]);
    await app.hasAddress('#path?from=a1&to=b2&blocked=e6+e5+e4+e3');
  });

  test('the film starts in view, a pinch zooms and a tap opens a card', async ({ app, page }) => {
    await app.open('', example);
    await app.button('Play the trapped knight').tap();
    await expect(app.canvas).toBeInViewport({ ratio: 1 });
    await app.button('Pause').tap();
    await app.open('#walk?view=0,0,16', trapped);
    const pointsOf = (...squares) => Promise.all(squares.map((square) => app.pointOf(square)));
    await swipe(page, await pointsOf([-2, 0], [2, 0]), await pointsOf([-4, 0], [4, 0]));
    await expect.poll(async () => Math.round((await app.camera()).span)).toBe(8);
    await app.tap([1, -1]);
    await expect(app.card).toContainText('9 at (1, -1)');
  });
});

test('the board goes full screen with its answer, and comes back', async ({ app, page }) => {
  await app.open('', example);
  const before = await app.canvas.boundingBox();
  await app.press('Full screen');
  await expect.poll(() => page.evaluate(() => document.fullscreenElement?.id)).toBe('figure');
  await expect.poll(async () => (await app.canvas.boundingBox()).width).toBeGreaterThan(before.width);
  await expect.poll(async () => (await app.camera()).span).toBeGreaterThan(8);
  await app.click('a1', 'b2');
  await expect(app.element.getByText('a1 to b2 in 4 moves')).toBeInViewport();
  await app.press('Leave full screen');
  await expect(app.button('Full screen')).toBeFocused();
  await app.says('a1 to b2 in 4 moves');
  expect(await app.canvas.boundingBox()).toEqual(before);
});

test('with reduced motion, a search is shown at its end rather than played', async ({ app, page }) => {
  // Played at this speed, it would outlast the test.
  await app.open('#path?from=a1&to=h8&speed=0.1', example);
  await app.show('Search');
  await expect(app.button('Replay')).toBeVisible();
  await expect(app.element.getByRole('slider')).toHaveValue('12');
  await page.emulateMedia({ reducedMotion: 'no-preference' });
  await app.show('Path');
  await app.show('Search');
  await expect(app.button('Pause')).toBeVisible();
});

for (const [colorScheme, viewport] of [
  ['light', { width: 1280, height: 800 }],
  ['dark', phone],
]) {
  test.describe(`axe-core, in the ${colorScheme} theme at ${viewport.width} px,`, () => {
    test.use({ colorScheme, viewport });
    test.beforeEach(({ page }) => page.addInitScript(axe.source));

    async function expectClean(page, where) {
      const { violations } = await page.evaluate(() => window.axe.run({ resultTypes: ['violations'] }));
      const found = violations.flatMap(({ id, nodes }) =>
        nodes.map((node) => `${id}: ${node.target} ${node.failureSummary}`),
      );
      expect.soft(found, where).toEqual([]);
    }

    test('finds nothing in any view', async ({ app, page }) => {
      const views = {
        '#path?from=a1&to=h8&blocked=c2': 'shortest paths',
        '#path?board=140&from=a1&to=139,139&show=all': 'Path 1 of about',
        '#path?from=a1&show=distances': 'The furthest square',
        '#path?from=a1&to=h8&show=search': '108',
        '#path?from=a1&to=h8&show=practice': 'Can you',
        '#path?from=a1&to=h9&piece=2,5': 'A setting is wrong',
        '#game?preset=carnival&rings=30&fears=previous': '61×61 squares',
        '#walk?move=30&limit=100': 'is the lowest',
        '#walk?view=10,23,7': trapped,
      };
      await app.open('', example);
      for (const [link, words] of Object.entries(views)) {
        await page.goto(app.url + link);
        await app.explains(words);
        await expectClean(page, link);
      }
      for (const link of [
        '#walk?move=2015',
        '#game?rings=30',
        '#space?rings=5',
        '#table?each=1..9&start=k',
        '#path?from=a1',
      ]) {
        await app.open(link);
        for (const sheet of ['change', 'more']) {
          await app.openSheet(sheet);
          await expectClean(page, `${link}, ${sheet}`);
        }
      }
      await page.goto(`${app.url}#wall?show=like&rings=9`);
      await page.locator('.wall .drawn').first().waitFor();
      await expectClean(page, 'a wall');
      await app.open('#walk?view=10,23,7', trapped);
      await app.click([10, 23]);
      await expect(app.button('Block')).toBeVisible();
      await expectClean(page, 'a card');
      await app.press('Full screen');
      await expectClean(page, 'full screen');
    });

    test('finds nothing in any dialog', async ({ app, page }) => {
      for (const [link, name] of [
        ['#walk?move=2015', 'Embed'],
        ['#walk?move=2015', 'Export'],
        [`#path?board=60&from=a1&to=h8&blocked=${longList}`, 'Share'],
      ]) {
        await app.open(link, /Trapped|moves/);
        await app.press(name);
        await expect(app.dialog).toBeVisible();
        await expectClean(page, name);
      }
    });
  });
}

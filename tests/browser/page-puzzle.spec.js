import { example, expect, test } from './page.js';

/** A shortest path through the puzzle of 28 December 2026, which goes from h4 to a8. */
const monday = {
  date: new Date('2026-12-28T12:00'),
  headline: 'Today’s puzzle: 5 moves',
  path: ['f5', 'd6', 'c4', 'b6', 'a8'],
};
const stored = (page) => page.evaluate(() => ({ ...localStorage, ...sessionStorage }));

test.describe('on a small phone', () => {
  test.use({ viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true });

  test('today’s puzzle is solved, celebrated, shared and remembered', async ({ app, page }) => {
    await page.clock.setFixedTime(monday.date);
    await page.addInitScript(() => {
      navigator.share = async (data) => Object.assign(window, { shared: data });
    });
    await app.open('', example);
    await app.press('Today’s puzzle');
    await app.says(monday.headline);
    await app.explains('Tap to hop');
    const labels = await page.locator('#actions span, .figure > button span').all();
    for (const label of labels) expect(await label.evaluate((span) => span.scrollWidth <= span.clientWidth)).toBe(true);
    expect(
      await page.locator(':is(header, #workspace) :is(a, button, input)').filter({ visible: true }).count(),
    ).toBeLessThanOrEqual(14);

    await app.tap(...monday.path);
    await expect(page.locator('.celebration')).toBeVisible();
    expect(
      await page.evaluate(() => document.getAnimations().filter(({ animationName }) => animationName).length),
    ).toBe(0);
    await app.says('Today’s puzzle solved!');
    await app.press('Share result');
    const { text, url } = await page.evaluate(() => window.shared);
    expect([text, url]).toEqual([expect.stringContaining('5 moves'), expect.stringMatching(/from=h4.*show=practice$/)]);

    await app.open('', example);
    await app.press('Solved today');
    await app.explains('You solved it in 5 moves');
    await app.press('Leave');
    await app.says(example);
  });

  test('a lesson’s repeated buttons are in sight', async ({ app }) => {
    await app.open('#path?from=a1&to=h8&show=search&move=0', /Searching/);
    for (const level of [1, 2]) {
      await app.button('Next step').tap();
      await app.explains(`Level ${level}:`);
    }
    await app.open('#path?from=a1&to=h8&show=all', example);
    await expect(app.button('Next')).toBeInViewport({ ratio: 1 });
  });
});

test('with storage forbidden, the result is still copied', async ({ app, page, context }) => {
  await page.clock.setFixedTime(monday.date);
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await page.addInitScript(() =>
    Object.defineProperty(window, 'localStorage', {
      get() {
        throw new DOMException('Access is denied.', 'SecurityError');
      },
    }),
  );
  await app.open('', example);
  await app.press('Today’s puzzle');
  await app.says(monday.headline);
  await app.click(...monday.path);
  await app.press('Share result');
  await expect
    .poll(() => page.evaluate(() => navigator.clipboard.readText()))
    .toMatch(/^Knightwalk 2026-12-28 .*\nhttp.*show=practice$/);
});

test('a widget stores nothing, whatever is achieved in it', async ({ app, page }) => {
  await page.goto(`${app.url}embed.html#path?from=a1&to=b3&show=practice`);
  const element = page.locator('knight-path');
  await expect(element).toContainText('Can you find a way?');
  const { width, height } = await element.locator('canvas').boundingBox();
  const side = Math.min(width, height) / 8;
  await element.locator('canvas').click({ position: { x: width / 2 - 2.5 * side, y: height / 2 + 1.5 * side } });
  await expect(element).toContainText('You arrived');
  await page.goto('about:blank');
  await page.goto(`${app.url}embed.html#walk?start=3`);
  await expect(page.locator('knight-walk')).toContainText('Trapped on');
  expect(await stored(page)).toEqual({});

  await app.open('#walk?start=2');
  await app.enter('Start on', '3');
  await app.explains('You beat 2,015');
  expect(Object.keys(await stored(page))).toEqual(['knightwalk']);
});

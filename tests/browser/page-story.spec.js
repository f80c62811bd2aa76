import { example, expect, phone, test, trapped } from './page.js';

test('a thumbnail opens its example, and "See all" finds one by its A-number', async ({ app, page }) => {
  await app.open('#walk?move=2015', trapped);
  await app.openSheet('more');
  const zebra = page.getByRole('link', { name: 'Zebra' });
  await expect.poll(() => zebra.locator('img').evaluate((image) => image.naturalWidth)).toBe(248);
  await zebra.click();
  await app.hasAddress('#walk?preset=A317471');
  await expect(zebra).toHaveCount(0);

  await app.press('See all');
  await expect(app.dialog.locator('[aria-current]')).toContainText('Zebra');
  await app.dialog.getByRole('searchbox').fill('nothing <b>');
  await expect(app.dialog).toContainText('None of these walks matches “nothing <b>”');
  await app.dialog.getByRole('searchbox').fill('316588');
  await app.dialog.getByRole('link').click();
  await app.says('Trapped on 1378');
  await expect(app.dialog).toBeHidden();

  await app.press('See all');
  await app.dialog.getByRole('searchbox').fill('A392177');
  await expect(app.dialog.getByRole('heading', { level: 3 })).toHaveText('In “Red and black knights”');
  await app.dialog.getByRole('link').click();
  await app.says('Red and black knights');
  await expect(app.dialog).toBeHidden();
});

test('an article has no figure until it is reached, and then the figure follows the text', async ({ app, page }) => {
  await app.open('#walk?move=2015', trapped);
  const figure = page.locator('article knight-walk');
  await expect(page.locator('knight-story')).toHaveCount(0);
  await app.press('How it works');
  await expect(page.getByRole('article')).toHaveCount(1);
  const readAt = (name) =>
    page
      .getByRole('heading', { name })
      .evaluate(({ parentElement }) => parentElement.scrollIntoView({ block: 'center' }));
  const placeOf = () => figure.evaluate(({ show, move, view }) => [show, move, view.split(',', 2).join()]);

  await readAt('And yet');
  await expect.poll(placeOf).toEqual(['walk', 2015, '10,23']);
  await readAt('One rule');
  await expect.poll(async () => (await placeOf())[1]).toBe(8);
  await readAt('Number the board');
  await expect.poll(async () => (await placeOf())[0]).toBe('numbers');
  await app.hasAddress('#walk?move=2015');
});

test('a caption typed under Change stands in the panel and the address', async ({ app, page }) => {
  await app.open('#walk?move=2015', trapped);
  await app.openSheet('change');
  await page.getByRole('textbox', { name: 'Caption' }).fill('No Way out');
  await expect(page.locator('#caption h2')).toHaveText('No Way out');
  await app.hasAddress('#walk?caption=No%20Way%20out');
});

test('the 3D tab picks a solid from pictures, and cuts it to one layer', async ({ app, page }) => {
  await app.open('', example);
  await page.getByRole('link', { name: 'Platonic solids' }).click();
  await app.says('Trapped on 162136');
  await app.openSheet('more');
  await app.show('Octahedron');
  await app.says('Trapped on 202962');
  await app.show('Layer');
  await page.getByRole('slider', { name: 'Layer' }).fill('-27');
  await app.explains('z = -27');
  await app.hasAddress('#space?preset=knight-in-octahedron&cut=-27');
});

test.describe('on a phone', () => {
  test.use({ viewport: phone, hasTouch: true, isMobile: true });

  test('a layer and its slider are in sight together', async ({ app, page }) => {
    await app.open('#space?rings=9');
    await app.openSheet('more');
    await app.show('Layer');
    for (const part of [app.canvas, page.getByRole('slider', { name: 'Layer' })])
      await expect(part).toBeInViewport({ ratio: 0.99 });
  });

  test('Share opens the share sheet, and closing that copies nothing', async ({ app, page }) => {
    await page.addInitScript(() => {
      navigator.share = async (shared) => {
        window.shared = shared;
        throw new DOMException('Share canceled', 'AbortError');
      };
    });
    await app.open('#walk?move=2015', trapped);
    await app.press('Share');
    await app.press('Share a link');
    await expect.poll(() => page.evaluate(() => window.shared?.url)).toBe(`${app.url}#walk?move=2015`);
    await app.picture();
    // An assertion that waits would outlast the message.
    expect(await page.getByText('Link copied').count()).toBe(0);
    await expect(app.dialog).toBeHidden();
  });
});

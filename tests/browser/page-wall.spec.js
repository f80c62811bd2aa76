import { expect, phone, test } from './page.js';

test.use({ viewport: phone });

const tileAt = (page, place) => page.locator(`.wall [aria-posinset="${place}"]`);
const hashOf = (page) => page.evaluate(() => location.hash);

test('the keyboard opens a tile far down the wall, and Back and a reload return to it', async ({ app, page }) => {
  await page.goto(`${app.url}#wall?seed=7`);
  await tileAt(page, 1).getByRole('link').focus();
  for (const key of ['PageDown', 'PageDown', 'PageDown', 'ArrowRight']) await page.keyboard.press(key);
  const focused = page.locator(':focus');
  await expect(focused.locator('canvas.drawn')).toBeInViewport({ timeout: 45_000 });
  const [link, box] = [await focused.getAttribute('href'), await focused.boundingBox()];
  expect(await page.locator('.wall canvas').count()).toBeLessThan(30);
  await page.keyboard.press('Enter');
  await app.hasAddress(link);
  await expect(app.button('Surprise me')).toBeVisible();

  await page.goBack();
  await expect(focused).toHaveAttribute('href', link);
  await expect.poll(() => focused.boundingBox()).toEqual(box);
  expect(await hashOf(page)).toMatch(/^#wall\?seed=7&at=\d+$/);
  await page.reload();
  await expect(page.locator(`.wall a[href="${link}"]`)).toBeInViewport({ timeout: 45_000 });
});

test('stars from two windows add up, and come back from a file after the store is damaged', async ({
  app,
  page,
  context,
}) => {
  const other = await context.newPage();
  await other.goto(`${app.url}#wall?show=kept`);
  await expect(other.getByText('Nothing is kept yet')).toBeVisible();
  await app.open('#game?players=knight/zebra&rings=9');
  await app.press('Keep');
  await expect(other.getByRole('link', { name: 'Knight, zebra' })).toHaveAttribute('href', await hashOf(page));
  await other.close();

  await app.openSheet('more');
  await page.getByRole('link', { name: 'Like this one' }).click();
  await expect(tileAt(page, 1).getByRole('button')).toHaveAttribute('aria-pressed', 'true');
  await page.getByRole('listitem').filter({ hasText: 'Hexagons' }).getByRole('button').click();
  await page.getByRole('link', { name: 'Kept' }).click();
  await expect(page.locator('.wall canvas.drawn')).toHaveCount(2);
  await app.button('Save or read').click();
  const { name, bytes } = await app.download('Save to a file');

  await page.evaluate(() => localStorage.setItem('knightwalk', localStorage.getItem('knightwalk').slice(0, -5)));
  await page.reload();
  await expect(page.getByRole('alert')).toContainText('damaged');
  await app.button('Rescue').click();
  await page.locator('#kept-file').setInputFiles({ name, mimeType: 'application/json', buffer: bytes });
  await expect(app.dialog).toContainText('Added 2 games.');
  expect((await app.download('Save the damaged text')).text).toContain('numbering=hexagonal');
  await expect(page.locator('.wall canvas.drawn')).toHaveCount(2);
});

test('tiles that have scrolled away leave no nodes behind', async ({ app, page }) => {
  await page.goto(`${app.url}#wall`);
  const nodesOfListAt = async (top) => {
    await page.locator('.wall').evaluate((wall, top) => wall.scrollTo({ top }), top);
    await expect.poll(async () => (await hashOf(page)).includes('at=')).toBe(top > 0);
    return page.locator('.wall [role=list]').evaluate((list) => list.childNodes.length);
  };
  await expect(tileAt(page, 1)).toBeVisible();
  const before = await nodesOfListAt(0);
  await nodesOfListAt(3000);
  expect(await nodesOfListAt(0)).toBe(before);
});

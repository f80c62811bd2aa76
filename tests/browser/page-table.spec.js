import { expect, test } from './page.js';

test('“Try many” leads to a table whose rows sort, open their walks and outlast a mistake', async ({ app, page }) => {
  await app.open('#walk?limit=5000');
  await app.use(page.getByRole('link', { name: 'Try many' }), (link) => link.click());
  await app.hasAddress('#table?each=1..1000&start=k&limit=5000');
  await app.explains('Square 404 traps 39');
  await expect(page.getByRole('list', { name: 'Legend' })).toContainText('Reached a limit');
  expect(await page.getByRole('row').count()).toBeLessThan(60);

  await app.press('Moves');
  await page.getByRole('link', { name: 'k = 76: trapped' }).focus();
  await page.keyboard.press('End');
  await expect(page.locator(':focus')).toHaveAccessibleName(/reached the move limit after 5,000 moves/);
  await page.keyboard.press('Home');
  await page.keyboard.press('Enter');
  await app.hasAddress('#walk?start=76&limit=5000');
  await app.explains('262 moves');

  await page.goBack();
  await expect(page.locator(':focus')).toHaveAccessibleName(/k = 76/);
  await app.enter('Start on', 'k-1');
  await expect(page.locator('#start-note')).toContainText('With k = 1, start: “0”');
  await expect(page.getByRole('row').nth(1)).toContainText('262');
});

test('a table opens from a file and exports, and an embed points to the page', async ({ app, page }) => {
  const dist = new URL('../../dist/', import.meta.url);
  await page.goto(`${dist}index.html#table?each=1..3&board=k`);
  await app.says('3 board sizes, all trapped');
  await app.press('Export');
  const { text } = await app.download('OEIS b-file');
  expect(text).toBe('1 0\n2 0\n3 0\n');
  await app.enter('First terms', '2');
  expect(await app.download('OEIS b-file')).toMatchObject({
    name: 'knightwalk-moves-first-2-b-file.txt',
    text: '1 0\n2 0\n',
  });

  await page.goto(`${dist}embed.html#table?each=1..3&board=k`);
  await expect(page.getByRole('link')).toHaveAttribute('href', 'index.html#table?each=1..3&board=k');
  await expect(page.getByRole('main')).toContainText('cannot be embedded');
});

import { expect, test } from './page.js';

test('a formula is tried, mistyped, pointed at and mended', async ({ app, page }) => {
  await app.open('#walk?move=2015', 'Trapped on 2084');
  await app.choose('Choose by', { label: 'A formula…' });
  await expect(app.field('Other choose by')).toHaveValue('n');
  await app.press('abs(n-from)');
  await app.says('Trapped on 50');
  await app.explains('After 129 moves');
  await expect(app.headline).toBeInViewport();
  await app.hasAddress('#walk?choose=abs%28n-from%29');

  await app.enter('Other choose by', 'abs(n-<b>fro)');
  await expect(page.locator('.pointer')).toHaveText('abs(n-<b>fro)');
  await expect(page.locator('.pointer mark')).toHaveText('<');
  await app.enter('Other choose by', 'DigitSum(N)');
  await app.says('Trapped on 69');
  await app.choose('Choose by', 'lowest');
  await app.says('Trapped on 2084');
  await app.choose('Choose by', { label: 'A formula…' });
  await app.says('Trapped on 69');
  await app.enter('Other choose by', '2^n');
  await app.explains(/on move \d+/);
});

test('emptying a preset’s condition clears it, and a trap in the list is gone to', async ({ app, page }) => {
  await app.open('#walk?preset=A361377&trap=back&limit=5000');
  const traps = page.locator('.traps li b');
  await app.openSheet('more');
  await expect(traps.first()).toHaveText('126');
  await app.enter('Allowed squares', '');
  await app.openSheet('more');
  await expect(traps.first()).toHaveText('2084');
  await traps.nth(1).click();
  await app.says(/^On 2720, back to/);
});

test('Enter brings the message under a field into sight', async ({ app, page }) => {
  await app.open('#walk?only=1', 'Trapped on 2084');
  const field = app.field('Allowed squares');
  await field.fill('abs(n-form)');
  await field.evaluate((input) => input.scrollIntoView({ block: 'end' }));
  await page.keyboard.press('Enter');
  await expect(page.locator('#only-note.error')).toBeInViewport({ ratio: 0.99 });
});

import { expect, test } from './page.js';

test('a long blocked list is folded away until it is edited, and nothing of it is lost', async ({ app }) => {
  const squares = Array.from({ length: 20_000 }, (_, index) => `${index % 200},${10 + Math.floor(index / 200)}`);
  await app.open(`#path?board=infinite&from=0,0&to=4,0&blocked=${squares.join('+')}`, /in 2 moves/);
  const field = app.field('Blocked');
  await expect(field).toHaveAccessibleDescription('It has 20,000 squares.');
  await field.click();
  await expect(field).toBeFocused();
  expect((await field.inputValue()) === squares.join(' ')).toBe(true);
  await app.page.keyboard.insertText(' 2,1 2,-1 ');
  await field.blur();
  await expect(field).toHaveAccessibleDescription('It has 20,002 squares.');
  await app.says(/in 4 moves/);
});

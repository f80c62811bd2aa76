import { assign, classic, corners, expect, gap, pictureOf, rest, test } from './post.js';

const figures = [
  classic,
  '<knight-walk move="12"></knight-walk>',
  '<knight-walk piece="zebra"></knight-walk>',
  corners,
  '<knight-game rings="40"></knight-game><script src="/knightwalk-game.js"></script>',
  ...['all', 'distances', 'search'].map((show) => `<knight-path from="a1" to="h8" show="${show}"></knight-path>`),
];
const row = (markups) => `<div style="display:grid;grid-template-columns:repeat(3,220px)">${markups.join('')}</div>`;

test.beforeEach(({ page }) =>
  page.addInitScript(() => {
    window.look = () =>
      [...document.querySelectorAll('knight-path, knight-walk, knight-game')].map(({ shadowRoot }) => ({
        picture: shadowRoot.querySelector('canvas').toDataURL(),
        words: shadowRoot.querySelector('[part=status]').textContent,
      }));
    // A figure gets a second to finish. The clock stands still, so that a busy machine makes no difference.
    addEventListener('beforeprint', () => {
      const now = performance.now();
      performance.now = () => now;
    });
    addEventListener('afterprint', () => delete performance.now);
  }),
);

const onScreen = (page) => page.evaluate(() => look());

/** Prints the page, and gives the picture and the words that each element had for the printer. */
async function print(page) {
  await page.evaluate(() => addEventListener('beforeprint', () => Object.assign(window, { printed: look() })));
  const pdf = await page.pdf({ path: test.info().outputPath('post.pdf') });
  return { bytes: pdf.length, printed: await page.evaluate(() => printed) };
}

function expectSame(printed, shown) {
  expect(printed.map(({ words }) => words)).toEqual(shown.map(({ words }) => words));
  expect(printed.map(({ picture }, index) => picture === shown[index].picture)).toEqual(shown.map(() => true));
}

test('figures that were never scrolled to print as they would have looked', async ({ page, post }) => {
  await post(gap + row(figures));
  const unseen = await print(page);
  await page.reload();
  await page.evaluate(() => scrollTo(0, 3000));
  await rest(page);
  expectSame(unseen.printed, await onScreen(page));
  expect(unseen.bytes / (await print(page)).bytes).toBeCloseTo(1, 1);
});

test('a film that has not started prints its end, and still plays afterwards', async ({ page, post }) => {
  await post(`${classic}${gap}<knight-walk autoplay></knight-walk>`);
  await rest(page);
  const [shown] = await onScreen(page);
  expectSame((await print(page)).printed, [shown, shown]);
  const film = page.locator('knight-walk').last();
  await film.scrollIntoViewIfNeeded();
  await expect(film.getByRole('button', { name: 'Pause' })).toBeVisible();
});

test('a reader who prefers the dark prints in ink on white, and gets the dark back', async ({ page, post }) => {
  await post(`<style>:root { color-scheme: light dark }</style>${classic}${gap}${classic}`);
  const walk = page.locator('knight-walk').first();
  await rest(page);
  const [light] = await onScreen(page);
  await page.emulateMedia({ colorScheme: 'dark' });
  await expect.poll(async () => (await onScreen(page))[0].picture !== light.picture).toBe(true);
  const dark = await pictureOf(walk);
  expectSame((await print(page)).printed, [light, light]);
  await expect.poll(() => pictureOf(walk)).toBe(dark);
});

for (const [name, limit] of [
  ['a short walk', 100],
  ['a walk too long to make again', 1_500_000],
]) {
  test(`${name}, finished off screen, prints whole`, async ({ page, post }) => {
    await post(`<knight-walk limit="9"></knight-walk>${gap}<knight-walk piece="gnu" limit="${limit}"></knight-walk>`);
    const [changed, plain] = await page.locator('knight-walk').all();
    await rest(page);
    await plain.scrollIntoViewIfNeeded();
    await rest(page);
    await assign(changed, { piece: 'gnu', limit });
    await rest(page);
    const [, shown] = await onScreen(page);
    expect(shown.words).toContain(`Stopped after ${limit.toLocaleString('en-US')} moves`);
    expectSame((await print(page)).printed, [shown, shown]);
  });
}

test('a figure that is always dark prints its pale words on its own background', async ({ page, post }) => {
  await post('<knight-walk theme="dark"></knight-walk>');
  await page.emulateMedia({ media: 'print' });
  const frame = page.locator('knight-walk .frame');
  await expect(frame).toHaveCSS('background-color', 'rgb(22, 24, 31)');
  await expect(frame).toHaveCSS('print-color-adjust', 'exact');
});

import { examplesIn } from '../support/docs.js';
import { assign, expect, gap, part, read, rest, test, viewOf } from './post.js';

test.use({ reducedMotion: 'no-preference' });

test('animateTo resolves on and off screen, and frame events tell of each new move', async ({ page, post }) => {
  const figures = `<knight-walk move="0" speed="12" marks="1: <b>Start"></knight-walk>${gap}<knight-walk></knight-walk>`;
  await post(figures);
  const { moves, unseenMove, refusal } = await page.evaluate(async () => {
    const [seen, unseen] = document.querySelectorAll('knight-walk');
    const moves = [];
    seen.addEventListener('frame', ({ detail }) => moves.push(detail.move));
    await Promise.all([seen.animateTo({ move: 4, seconds: 1 }), unseen.animateTo({ move: 9, seconds: 600 })]);
    return { moves, unseenMove: unseen.move, refusal: await seen.animateTo({ move: 'x' }).catch(({ name }) => name) };
  });
  expect([moves.at(-1), unseenMove, refusal]).toEqual([4, 9, 'SettingError']);
  expect(moves.length).toBeGreaterThan(2);
  expect(moves).toEqual([...new Set(moves)].sort());
  await expect(page.getByRole('combobox', { name: 'Speed' }).first()).toHaveValue('12/s');
  await expect(page.getByRole('application').first()).toHaveAccessibleDescription('Marked: 1: <b>Start');
});

const sideBySide = (figures) => `<div style="display:grid;grid-template-columns:repeat(2,360px)">${figures}</div>`;

test('the manual’s two figures share the camera that the reader moves, and a script’s move is not told', async ({
  page,
  post,
}) => {
  const { code } = examplesIn('html').find((example) => example.code.includes("addEventListener('view'"));
  await post(sideBySide(code), { path: '/post.html', head: '' });
  const [first, second] = await page.locator('knight-walk').all();
  await rest(page);
  await page.evaluate(() => {
    window.heard = [];
    addEventListener('view', ({ target, detail }) => heard.push([target.piece, detail.view]), true);
  });
  const takeHeard = async () => {
    await rest(page);
    return page.evaluate(() => heard.splice(0));
  };

  await first.locator('canvas').hover();
  await page.mouse.down();
  await page.mouse.move(60, 60, { steps: 4 });
  await page.mouse.up();
  expect((await takeHeard()).at(-1)).toEqual(['knight', await read(first, 'view')]);
  expect(await viewOf(second)).toEqual(await viewOf(first));

  await second.evaluate(({ shadowRoot }) => {
    for (const key of '++-') shadowRoot.querySelector('.squares').dispatchEvent(new KeyboardEvent('keydown', { key }));
  });
  expect(await takeHeard()).toEqual([['zebra', await read(second, 'view')]]);
  expect(await viewOf(first)).toEqual(await viewOf(second));

  await first.evaluate((walk) => walk.animateTo({ view: '3,3,20', seconds: 0.1 }));
  await second.evaluate((walk) => walk.fit());
  expect(await takeHeard()).toEqual([]);
});

test('boards of one width have one size, with and without controls', async ({ page, post }) => {
  const figures = ['walk', 'walk board="8"', 'path board="30" from="a1" to="29,29"'].flatMap((tag) =>
    ['auto', 'none'].map((controls) => `<knight-${tag} controls="${controls}"></knight-${tag.slice(0, 4)}>`),
  );
  await page.setViewportSize({ width: 800, height: 1400 });
  await post(sideBySide(figures.join('')));
  await rest(page);
  const spans = await page.locator('[controls]').evaluateAll((all) => all.map(({ view }) => view.split(',')[2]));
  expect(spans).toEqual([0, 0, 2, 2, 4, 4].map((index) => spans[index]));
  expect(new Set(spans).size).toBe(3);
});

test('a caption is text in place of the figure’s words, which screen readers keep', async ({ page, post }) => {
  await post('<knight-walk caption="Pris au <b>Piège"></knight-walk>');
  const walk = page.locator('knight-walk');
  const status = part(walk, 'status');
  const heightWith = async (settings) => {
    await assign(walk, settings);
    await rest(page);
    return (await status.boundingBox()).height;
  };
  await expect.poll(() => status.ariaSnapshot()).toMatch(/Pris au <b>Piège.*Trapped on 2084/s);
  await expect(status.getByText('Pris au')).toBeInViewport({ ratio: 1 });
  await expect(status.getByText('Trapped on')).not.toBeInViewport({ ratio: 0.1 });
  expect(await heightWith({ caption: 'Short' })).toBe(48);
  expect(await heightWith({ caption: 'Long words. '.repeat(40) })).toBeGreaterThan(100);
  expect(await heightWith({ caption: 'none' })).toBe(0);
  await assign(walk, { piece: 'dragon' });
  await expect(status.getByText('dragon')).toBeInViewport({ ratio: 1 });
  await assign(walk, { piece: 'wazir', choose: '-n', start: 3_599_990_000_000_000 });
  await expect(status.getByText('Stopped at the coordinate limit')).toBeInViewport({ ratio: 1 });
});

test('a caption gives way while the reader asks another question', async ({ page, post }) => {
  await post('<knight-path from="a1" to="h8" caption="Six coups"></knight-path>');
  const path = page.locator('knight-path');
  await expect(path.locator('.caption')).toBeVisible();
  await path.locator('canvas').click();
  await expect(path.locator('.caption')).toHaveCount(0);
  await path.evaluate((element) => element.reset());
  await expect(path.locator('.caption')).toBeVisible();
});

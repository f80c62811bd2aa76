import { expect, test } from '../support/fixtures.js';
import { htmlPage } from '../support/server.js';
import { gap, script } from './post.js';

test.use({ reducedMotion: 'no-preference' });

test('animateTo resolves on and off screen, and frame events tell of each new move', async ({ page, serve }) => {
  const figures = `<knight-walk move="0" speed="12" marks="1: <b>Start"></knight-walk>${gap}<knight-walk></knight-walk>`;
  const site = await serve({ pages: { '/post': htmlPage(figures, script) } });
  await page.goto(`${site.url}post`);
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

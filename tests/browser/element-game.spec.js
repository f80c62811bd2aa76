import { game } from '../../dist/engine.js';
import {
  assign,
  classic,
  classicAnswer,
  colourAt,
  expect,
  expectStatus,
  listenTo,
  read,
  rest,
  script,
  test,
} from './post.js';

const gameScript = '<script src="/knightwalk-game.js" defer></script>';

test('its one script is all that it fetches, and it answers as the function does', async ({ page, post }) => {
  const fetched = [];
  page.on('request', (request) => request.url().startsWith('http') && fetched.push(new URL(request.url()).pathname));
  await post('<knight-game rings="20"></knight-game>', { head: gameScript });
  const element = page.locator('knight-game');
  await expectStatus(element, 'Red and black knights');
  const heard = await listenTo(element);
  await assign(element, { players: ['knight', 'zebra', 'camel'], fears: 'previous' });
  await expectStatus(element, 'Knight, zebra and camel');
  const result = await game({ players: 'knight/zebra/camel', fears: 'previous', rings: 20 });
  expect([await heard(), await read(element, 'result')]).toEqual([[['result', result]], result]);
  expect(fetched).toEqual(['/post/', '/knightwalk-game.js']);
});

test('it works beside the other script', async ({ page, post }) => {
  const body = `<div style="display:flex">${classic}<knight-game turn="leap"></knight-game></div>`;
  await post(body, { head: gameScript + script + gameScript });
  await expectStatus(page.locator('knight-walk'), classicAnswer);
  await expectStatus(page.locator('knight-game'), 'Player 1 lasts longest');
});

test('a player takes the post’s colour, near and far', async ({ page, post }) => {
  // A lone player that fears nobody takes every square.
  await post('<knight-game players="knight" style="--knight-player-1: teal"></knight-game>', { head: gameScript });
  const element = page.locator('knight-game');
  for (const view of [null, '0,0,25']) {
    await assign(element, { view });
    await rest(page);
    expect(await colourAt(element, 0.5, 0.485)).toEqual([0, 128, 128, 255]);
  }
});

test('on a dark page, black differs from an empty square', async ({ page, post }) => {
  await post('<knight-game theme="dark" move="1" view="0,0,3"></knight-game>', { head: gameScript });
  await rest(page);
  const element = page.locator('knight-game');
  const [black, empty] = [await colourAt(element, 0.37, 0.5), await colourAt(element, 0.03, 0.5)];
  expect(empty[1] - black[1]).toBeGreaterThan(60);
});

import { pathToFileURL } from 'node:url';
import { gameBoard } from '../../dist/engine.js';
import { dist, htmlPage } from '../support/server.js';
import { example, expect, phone, test } from './page.js';

const two = 'Red and black knights';
const three = 'Three knights';

const pixelsOf = (page, bytes) =>
  page.evaluate(async (base64) => {
    const image = Object.assign(new Image(), { src: `data:image/png;base64,${base64}` });
    await image.decode();
    const context = new OffscreenCanvas(image.width, image.height).getContext('2d');
    context.drawImage(image, 0, 0);
    return [...new Uint32Array(context.getImageData(0, 0, image.width, image.height).data.buffer)];
  }, bytes.toString('base64'));

test.describe('with motion', () => {
  test.use({ reducedMotion: 'no-preference' });

  test('the tab opens as a film, which Embed keeps, and only then is its engine fetched', async ({ app, page }) => {
    const fetched = [];
    page.on('request', (request) => fetched.push(request.url()));
    await app.open('', example);
    expect(fetched.join()).not.toContain('game');
    await page.getByRole('navigation').getByRole('link', { name: 'Red and black knights' }).click();
    await app.says(/^Player [12] takes \d+$/);
    await expect(app.button('Pause')).toBeVisible();
    expect(fetched.join()).toContain('game');
    await app.press('Embed');
    await expect(page.getByLabel('Play when seen')).toBeChecked();
    await expect(app.field('Script snippet')).not.toHaveValue(/move=/);
  });
});

test('a piece is drawn by taps and by keys, with and without its mirror images', async ({ app, page }) => {
  await app.open('#game?rings=30', two);
  await app.press('Draw a piece');
  await app.press('Wipe');
  await app.press('1 right');
  await app.hasAddress('#game?players=wazir/knight&rings=30');
  await expect(app.button('1 down')).toHaveAttribute('aria-pressed', 'true');
  await page.getByLabel('Rides on in a line').check();
  await page.getByLabel('Mirror images too').uncheck();
  await app.button('The piece').focus();
  for (const key of ['ArrowUp', 'ArrowUp', 'ArrowLeft', 'Enter']) await page.keyboard.press(key);
  await app.hasAddress('#game?players=rook+%3E-1,2rider/knight&rings=30');
});

test('players are added, changed, reordered and removed in one editor', async ({ app, page }) => {
  await app.open('#game?rings=30', two);
  await app.press('Add a player');
  await app.says(three);
  await app.show('Zebra');
  await app.hasAddress('#game?players=knight/knight/zebra&rings=30');
  await app.press('Play earlier');
  await app.hasAddress('#game?players=knight/zebra/knight&rings=30');
  await expect(page.getByRole('button', { name: /^2 Zebra \d+\.\d%$/ })).toHaveAttribute('aria-current', 'true');
  await app.press('Remove');
  await app.says(two);
  await page.goBack();
  await app.says('Two knights and zebra');
});

for (const [screen, size] of Object.entries({
  phone: { width: 360, height: 640 },
  desktop: { width: 1280, height: 800 },
})) {
  test(`on a ${screen}, a button that is pressed again and again stays under the pointer`, async ({ app, page }) => {
    await page.setViewportSize(size);
    await app.open('#game?rings=9', two);
    const pressInPlace = async (name, times) => {
      const box = await app.button(name).boundingBox();
      for (let press = 0; press < times; press++) {
        const before = page.url();
        await page.mouse.click(box.x + box.width / 2, box.y + box.height / 2);
        await expect.poll(() => page.url()).not.toBe(before);
        expect(await app.button(name).boundingBox()).toEqual(box);
      }
    };
    await app.openSheet('change');
    await pressInPlace('Add a player', 14);
    await app.says('16 knights');
    await expect(page.getByRole('button', { name: /^16 Knight/ })).toBeInViewport();
    await pressInPlace('Remove', 15);
    await app.says('One knight');
    await app.press('Done');
    await pressInPlace('Surprise me', 3);
  });
}

test('a lone leaper in a solid has the same editor, and fifty players are pasted into it', async ({ app, page }) => {
  await app.open('#space?solid=cube&turn=leap&players=knight&limit=99', 'Stopped after 99 moves');
  await app.show('(1,1,3)');
  expect(await app.property('players')).toBe('1,1,3');
  await app.press('Type the players');
  await expect(page.getByRole('radio', { name: 'Knight' })).toHaveCount(0);
  await app.enter('Players', '1,2,3\n1,2,5\n'.repeat(25));
  await app.explains('50 players could go on');
  await app.enter('Players', '1,2,5');
  await app.press('Type the players');
  await expect(page.getByRole('radio', { name: '(1,2,5)' })).toBeChecked();
});

test('the grid sets fears, the size is doubled, and a surprise is another game', async ({ app, page }) => {
  await app.open('#game?rings=30', two);
  await page.getByLabel('Player 1 avoids player 2').uncheck();
  await app.press('Double it');
  await app.explains('121×121 squares');
  await app.hasAddress('#game?fears=0/1&rings=60');
  await app.press('Surprise me');
  await expect(page).not.toHaveURL(/rings=60/);
  await expect(page).toHaveURL(/#game\?.*rings=\d{3}$/);
});

test('wrong fears from a link are mended in their editor', async ({ app }) => {
  await app.open('#game?fears=2/7&rings=9', 'A setting is wrong');
  await expect(app.field('Players to avoid')).toHaveAccessibleDescription(/1 to 2/);
  await app.enter('Players to avoid', '2/0');
  await app.says(two);
  await app.press('Type who avoids whom');
  await expect(app.field('Player 2 avoids player 1')).not.toBeChecked();
});

test('a wrong setting is named beside its field, and the picture stays', async ({ app }) => {
  await app.open('#game?rings=30', two);
  const before = await app.picture();
  await app.press('Type the players');
  await app.field('Players').fill('17*knight');
  await app.field('Players').press('Enter');
  await expect(app.field('Players')).toHaveAccessibleDescription(/16/);
  expect(await app.picture()).toBe(before);
});

test('a square is named to the keyboard, and explained on Enter', async ({ app, page }) => {
  await app.open('#game?view=0,0,9', two);
  await page.getByRole('application').focus();
  for (const key of ['ArrowRight', 'Enter']) await page.keyboard.press(key);
  const words = '2 at (1, 0): taken by player 2 on move 2';
  await expect(app.card).toContainText(words);
  await expect(app.element.locator('[aria-live]', { hasText: words })).toHaveCount(1);
});

test('on a phone, a card with the reasons of many players leaves its square in sight', async ({ app, page }) => {
  const query = { players: 'knight/camel/zebra/giraffe', rings: 30 };
  const board = await gameBoard(query);
  const index = board.lastIndexOf(0);
  const square = [(index % 61) - 30, Math.floor(index / 61) - 30];
  await page.setViewportSize({ width: 360, height: 640 });
  await app.open(`#game?${new URLSearchParams(query)}&view=${square},9`, 'Knight, camel and 2 more');
  await app.click(square);
  await expect(app.card).toContainText(/Kept off: .*; player/);
  const [[, y], card] = await Promise.all([app.pointOf(square), app.card.boundingBox()]);
  expect(Math.abs(card.y + card.height / 2 - y) - card.height / 2).toBeGreaterThan(18);
});

test('a chip shows its player alone, and a picker colours a player', async ({ app, page }) => {
  await app.open('#game?players=3*knight&rings=30', three);
  const chip = page.getByTitle('Show only player 2');
  await chip.click();
  await expect(chip).toHaveAttribute('aria-pressed', 'true');
  await expect(page).toHaveURL(/solo=2/);
  await chip.click();
  await app.field('Player 2’s colour').fill('#00aa55');
  await expect(page).toHaveURL(/rings=30&palette=17171b,00aa55$/);
  await expect(app.field('Your own colours')).toHaveValue('17171b,00aa55');
  await page.getByRole('radio', { name: 'Viridis' }).check();
  await expect(page).toHaveURL(/palette=viridis$/);
});

test('a PNG at one pixel a square is the board, and an SVG close up has its numbers', async ({ app, page }) => {
  await app.open('#game?players=3*knight&rings=150&view=0,0,9', three);
  await app.press('Export');
  expect((await app.field('PNG width in pixels').boundingBox()).width).toBeGreaterThan(100);
  const pixels = await pixelsOf(page, (await app.download('PNG, one pixel a square')).bytes);
  const board = await gameBoard({ players: '3*knight', rings: 150 });
  const ownerAt = (index) => board[(300 - Math.floor(index / 301)) * 301 + (index % 301)];
  // Each owner has one colour, and no two share one.
  const pairs = new Set(pixels.map((pixel, index) => `${ownerAt(index)} ${pixel}`));
  expect([pixels.length, pairs.size, new Set(pixels).size]).toEqual([301 ** 2, 4, 4]);
  const { text } = await app.download('SVG');
  expect(text).toContain('>25</text>');
  expect(text).not.toContain('<image');
  await app.choose('Whose squares', '0');
  expect((await app.download('CSV')).name).toBe('knightwalk-game-players-3xknight-empty.csv');
});

test('both snippets show the game in a post', async ({ app, page, serve }) => {
  await app.open('#game?players=3*knight&rings=30', three);
  await app.press('Embed');
  const snippets = (await app.snippetFor('html')) + (await app.snippetFor('iframe'));
  const pages = { '/': htmlPage(snippets), ...(await app.offeredFiles()) };
  const blog = await serve({ root: null, pages });
  await page.goto(blog.url);
  await page.locator('iframe').scrollIntoViewIfNeeded();
  for (const scope of [page, page.frameLocator('iframe')])
    await expect(scope.locator('[part=status]')).toContainText(three);
  expect(blog.missing).toEqual([]);
});

test('on paper the chips stay, as the key', async ({ app, page }) => {
  await app.open('#game?players=knight/zebra&rings=30', 'Knight and zebra');
  await page.emulateMedia({ media: 'print' });
  await expect(app.chips.filter({ hasText: 'Zebra' })).toBeVisible();
  await expect(app.button('Double it')).toBeHidden();
});

test('it works from file://, and fits a phone', async ({ app, page }) => {
  await page.setViewportSize(phone);
  app.url = pathToFileURL(`${dist}/index.html`).href;
  await app.open('#game?players=16*knight&rings=20', '16 knights');
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(phone.width);
});

test('a typed player joins fears that were ticked, and the chips count up to the move on show', async ({
  app,
  page,
}) => {
  await app.open('#game?preset=thatch&rings=9', 'Thatch');
  await page.getByLabel('Player 1 avoids player 3').check();
  await app.press('Type the players');
  await app.field('Players').fill('knight/wazir/camel/zebra');
  await app.field('Players').press('Enter');
  await app.says('Knight, wazir and 2 more');
  await app.press('Type who avoids whom');
  await expect(app.field('Players to avoid')).toHaveValue('2+3+4/3+4/1+2+4/1+2+3');
  await page.evaluate(() => Object.assign(location, { hash: '#game?move=6' }));
  await expect(page.getByRole('button', { name: '2 Knight 3 pieces' })).toBeVisible();
});

import { publishedWalks } from '../support/published-walks.js';
import { endOf } from '../support/walk-oracle.js';
import { endless, expect, test, trapped } from './page.js';
import { colourAt } from './post.js';

const oeisLink = (app) => app.answer.getByRole('link', { name: /in the OEIS/ });

test('a bare link tells the story, and its end lets the reader pick a start and a paint', async ({ app }) => {
  await app.open('#walk');
  await app.press('Skip');
  await app.hasAddress('#walk?move=2015');
  await app.press('Beat 2,015');
  await app.click([1, 1]);
  await app.says(`Trapped on ${endOf({}, [1, 1]).last}`);
  await app.show('Wait');
  await app.explains('Wait −');
  await expect(app.answer.locator('.legend')).toHaveCSS('background-image', /linear-gradient/);
});

test.describe('presets', () => {
  test('the gallery lists each published walk once, and each runs and links to its entry', async ({ app }) => {
    test.slow();
    await app.open('#walk?move=2015', trapped);
    await app.press('See all');
    const ids = await app.dialog.locator('small').allTextContents();
    await app.press('Close');
    expect(ids.toSorted()).toEqual(Object.keys(publishedWalks).sort());
    for (const id of ids) {
      const { end } = publishedWalks[id];
      await app.press('See all');
      await app.dialog.getByRole('searchbox').fill(id);
      await app.dialog.getByRole('link', { name: id }).click();
      await expect(oeisLink(app)).toHaveAttribute('href', `https://oeis.org/${id}`);
      if (end?.squares > 1e7) await app.says('Paused after 10,000,000 moves');
      else await app.says(end ? new RegExp(`^Trapped on ${end.last ?? '\\d+'}$`) : /^Stopped after/);
    }
  });

  test('a look-alike is reached from the tile that it is folded into', async ({ app, page }) => {
    await app.open('#walk?move=2015', trapped);
    await app.press('See all');
    const tile = app.dialog.getByRole('listitem').filter({ has: page.getByRole('link', { name: 'Giraffe' }) });
    await tile.getByText('2 more like it').click();
    await tile.getByRole('link', { name: 'The (1,5) leaper' }).click();
    await app.hasAddress('#walk?preset=A317438');
  });

  test('choosing one clears the other settings, and overriding a rule drops its A-number', async ({ app }) => {
    await app.open('#walk?piece=zebra&start=7&blocked=9&limit=50', /^Stopped after 50 moves$/);
    await expect(oeisLink(app)).toHaveCount(0);
    await app.pick('A316588');
    await app.says('Trapped on 1378');
    await app.hasAddress('#walk?preset=A316588');
    await app.show('Camel');
    await expect(oeisLink(app)).toHaveCount(0);
    await app.show('Knight');
    await expect(oeisLink(app)).toHaveText(/A316588/);
  });

  test('one that only renumbers another opens from a link', async ({ app }) => {
    await app.open('#walk?preset=A316328', 'Trapped on 2083');
    await expect(oeisLink(app)).toHaveText(/A316328/);
    await app.choose('Number from', '1');
    await expect(oeisLink(app)).toHaveText(/A316667/);
  });
});

test('the sequence goes to a term’s move by tap and by key, and is copied and looked up', async ({ app, page }) => {
  const list = page.getByRole('slider', { name: 'Terms' });
  await app.open('#walk?move=2015', trapped);
  await app.openSheet('more');
  await expect(list).toHaveText(/^1, 10, 3, 6, .*….*2467, 2084$/);
  const term = list.getByText('2467', { exact: true });
  const place = await term.boundingBox();
  await term.click();
  await app.says('On 2467, next 2084');
  expect(await term.boundingBox()).toEqual(place);
  await page.keyboard.press('Home');
  await app.says('On 1, next 10');
  await expect(list).toHaveAttribute('aria-valuenow', '1');
  await page.keyboard.press('ArrowRight');
  await expect(list).toHaveAttribute('aria-valuetext', 'Term 2 of 2,016: 10');

  const { opening } = publishedWalks.A316667;
  await page.context().grantPermissions(['clipboard-read', 'clipboard-write']);
  await app.press('Copy terms');
  await expect(page.getByText(/Copied the first/)).toBeVisible();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toContain(opening.join(', '));
  const search = page.getByRole('link', { name: 'Search the OEIS' });
  await expect(search).toHaveAttribute('href', `https://oeis.org/search?q=${opening.slice(0, 10)}`);
});

test('the sequence ends where a lowered limit does, and a game lists its player’s squares', async ({ app, page }) => {
  const list = page.getByRole('slider', { name: 'Terms' });
  await app.open('#walk?piece=wazir&limit=300', /^Stopped/);
  await app.openSheet('more');
  await expect(list).toHaveText(/300, 301$/);
  await app.enter('Move limit', '280');
  await app.openSheet('more');
  await expect(list).toHaveText(/280, 281$/);

  await app.open('#game?rings=1&player=2');
  await app.openSheet('more');
  await expect(list).toHaveText('2, 4, 5, 7');
  await list.getByText('5', { exact: true }).click();
  await expect.poll(() => app.property('move')).toBe(6);
});

test('changing the base renumbers the start and the blocked squares', async ({ app }) => {
  const { last } = endOf({ blocked: [10, 12] }, [1, 1]);
  await app.open('#walk?start=3&blocked=10+12', `Trapped on ${last}`);
  await app.choose('Number from', '0');
  await app.says(`Trapped on ${last - 1}`);
  await app.hasAddress('#walk?base=0&start=2&blocked=9+11');
  await app.choose('Number from', '1');
  await app.hasAddress('#walk?start=3&blocked=10+12');
});

test.describe('exploring', () => {
  test('"Go to" finds a move or a square, or says why not', async ({ app, page }) => {
    const go = async (label, text) => {
      await app.field(label).fill(text);
      await page.keyboard.press('Enter');
    };
    await app.open('#walk?move=2015', trapped);
    await go('Go to move', '2,014');
    await app.says('On 2467, next 2084');
    await go('Go to square', '10');
    await app.says('On 10, next 3');
    await expect(app.card).toContainText('10 at (2, -1): visited on move 1');
    await go('Go to square', '961');
    await expect(app.field('Go to square')).toHaveAccessibleDescription('This walk does not visit 961.');
    await go('Go to move', 'soon');
    await expect(app.field('Go to move')).toHaveAccessibleDescription(/soon.*whole number/);
    await go('Go to move', '1e6');
    await app.says(trapped);
  });

  test('a tap on the piece picks its own square, though its mark covers others', async ({ app, page }) => {
    await app.open('#walk?view=0,0,120', trapped);
    const [x, y] = await app.pointOf([10, 23]);
    await page.mouse.click(x + 9, y);
    await expect(app.card).toContainText('2084 at');
  });

  test('a move shows the squares in reach, which are taken, and the choice', async ({ app }) => {
    await app.open('#walk?move=1', 'On 10, next 3');
    await expect(app.chips).toHaveCount(8);
    await expect(app.answer.locator('li.chosen')).toHaveText('3');
    await expect(app.answer.locator('li.taken')).toHaveText(/^\s*1\s*the start\s*$/);
  });

  test('a square’s card starts the walk from it, or blocks it', async ({ app }) => {
    await app.open('#walk?view=0,0,9', trapped);
    await app.hover([1, 1]);
    await expect(app.card).toHaveText('3 at (1, 1): visited on move 2');
    await app.click([2, -1]);
    await app.press('Block');
    await app.says(`Trapped on ${endOf({ blocked: [10] }).last}`);
    await app.hasAddress('#walk?blocked=10&view=0,0,9');
    await app.click([2, -1]);
    await app.press('Unblock');
    await app.says(trapped);
    await app.click([1, 1]);
    await app.press('Start here');
    await app.says(`Trapped on ${endOf({}, [1, 1]).last}`);
    await expect(app.field('Start on')).toHaveValue('3');
  });

  test('"Step back and go on" runs from trap to trap, and the history retraces them', async ({ app, page }) => {
    // A323714 in the OEIS.
    const traps = [2720, 3325, 3753];
    await app.open('#walk?move=2015', trapped);
    const entries = await app.historyLength();
    for (const [index, square] of traps.entries()) {
      await app.press('Step back and go on');
      await app.says(`Dead end ${index + 2}, on ${square}`);
    }
    expect(await app.historyLength()).toBe(entries + 3);
    await page.reload();
    await app.says('Dead end 4, on 3753');
    await page.goBack();
    await app.says('Dead end 3, on 3325');
  });

  test('a close-up that a button chose does not hide the piece afterwards', async ({ app }) => {
    await app.open('#walk?move=2015', trapped);
    await app.enter('Go to square', '961');
    await expect(app.card).toContainText('961');
    await app.enter('Go to move', '1');
    await expect.poll(() => app.camera()).toMatchObject({ x: 2, y: -1 });
    await expect(app.card).toHaveCount(0);

    await app.enter('Go to move', '2015');
    await app.press('Show the trap');
    await app.choose('Speed', '1/s');
    await app.press('Replay');
    await expect(app.button('Follow the piece')).toHaveAttribute('aria-pressed', 'false');
    expect(Math.abs((await app.camera()).y)).toBeLessThan(5);
  });

  test('a close-up away from the trap is not veiled', async ({ app }) => {
    // The same moves, with and without a trap at their end.
    await app.open('#walk?view=0,0,9', trapped);
    const startColour = () => app.picture().then(() => colourAt(app.element, 0.5 + 0.12 / 9, 0.5));
    const withTrap = await startColour();
    await app.open('#walk?view=0,0,9&limit=2014', /^Stopped/);
    expect(withTrap).toEqual(await startColour());
  });

  test('the camera follows the piece, and fits the whole walk again', async ({ app }) => {
    await app.open('#walk?move=2015', trapped);
    const whole = await app.camera();
    await app.press('Follow the piece');
    await expect.poll(() => app.camera()).toMatchObject({ x: 10, y: 23 });
    await app.enter('Go to move', '1');
    await expect.poll(() => app.camera()).toMatchObject({ x: 2, y: -1 });
    await app.enter('Go to move', '2015');
    await app.press('Fit');
    expect(await app.camera()).toEqual(whole);
  });
});

test.describe('limits', () => {
  test('a preset’s limit can be raised, and that of a dead end goes with its rules', async ({ app }) => {
    await app.open('#walk?preset=A316671', 'Stopped after 100 moves');
    await app.press('Raise the limit');
    await app.says('Stopped after 1,000 moves');

    await app.open('#walk?move=2015', trapped);
    await app.press('Step back and go on');
    await app.says('Dead end 2, on 2720');
    await app.choose('When trapped', 'stop');
    await app.show('Zebra');
    await app.says(`Trapped on ${publishedWalks.A317471.end.last}`);
  });

  test('a link makes 10 million moves, then "Go on" shows progress and can be cancelled', async ({ app, page }) => {
    await app.open(endless, 'Paused after 10,000,000 moves');
    await app.enter('Go to move', '9e11');
    await expect(app.field('Go to move')).toHaveAccessibleDescription('The walk has 10,000,000 moves so far.');
    await app.button('Go on').press('Enter');
    await expect(page.getByRole('progressbar')).toBeVisible();
    await expect.poll(() => app.property('move')).toBeGreaterThan(1e7);
    await expect(app.button('Cancel')).toBeFocused();
    await page.keyboard.press('Enter');
    await app.says(/^Paused after (?!10,000,000)/);
    await expect(app.button('Go on')).toBeFocused();
  });

  test('a double click on "Cancel" does not go on again', async ({ app, page }) => {
    await app.open(endless, 'Paused after 10,000,000 moves');
    await app.press('Go on');
    await app.button('Cancel').hover();
    const click = async (clickCount) => {
      await page.mouse.down({ clickCount });
      await page.mouse.up({ clickCount });
    };
    await click(1);
    await app.button('Go on').hover();
    await click(2);
    await app.picture();
    await app.says(/^Paused after/);
  });

  test('the Go board, a far start and the (1,1000) leaper work', async ({ app }) => {
    await app.open('#walk?move=2015', trapped);
    await app.choose('Board', '19');
    await app.says(`Trapped on ${endOf({ board: 19 }).last}`);
    await app.enter('Start on', '10^12');
    await expect(app.field('Start on')).toHaveAccessibleDescription(/1000000000000.*off the 19×19 board/);
    await app.enter('Move limit', '1000');
    await app.choose('Board', 'infinite');
    await app.explains(`On ${endOf({ limit: 1000 }, [-499_999, 500_000]).last},`);
    await app.enter('Start on', '');
    await app.show('Other');
    await app.enter('Other piece', '(1, 1000)');
    await app.explains(`On ${endOf({ limit: 1000, piece: [[1, 1000]] }).last},`);
  });

  test('a wrong start keeps the picture, and an ambiguous list is not guessed at', async ({ app }) => {
    await app.open('#walk?board=8&limit=0', 'Stopped after 0 moves');
    const picture = await app.picture();
    await app.enter('Start on', '65');
    await expect(app.field('Start on')).toHaveAccessibleDescription(/65.*off the 8×8 board/);
    await app.hasAddress('#walk?board=8&limit=0');
    expect(await app.picture()).toBe(picture);
    await app.enter('Start on', '64');
    await app.enter('Blocked squares', '12,345');
    await expect(app.field('Blocked squares')).toHaveAccessibleDescription(/two readings/);
  });
});

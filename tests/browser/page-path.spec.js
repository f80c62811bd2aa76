import { example, expect, phone, test } from './page.js';

test.describe('views', () => {
  test('"Distances" colours the board and has a legend', async ({ app }) => {
    await app.open('#path?from=d4', 'From d4');
    const plain = await app.picture();
    await app.show('Distances');
    await app.says('Distances from d4');
    await app.explains('The furthest square is 4 moves away');
    await expect(app.element.locator('.scale')).toHaveText('0 to 4 moves');
    expect(await app.picture()).not.toBe(plain);
    await app.enter('From', 'a1');
    await app.explains('The furthest square is 6 moves away');
  });

  test('practice takes legal moves, undoes them, hints, and compares on arrival', async ({ app }) => {
    await app.open('#path?from=a1&to=d4&show=practice', /a1 to d4/);
    await app.explains('Can you find a way?');
    await expect(app.answer).not.toContainText('c2');
    await app.click('b2');
    await app.explains('b2 is not in reach');
    await app.click('c2', 'e1');
    await expect(app.chips).toHaveText(['a1', 'c2', 'e1']);
    await app.press('Undo');
    await app.press('Hint');
    await app.explains('Hint: go to d4');
    await app.click('e1', 'f3', 'd4');
    await app.explains('You arrived in 4 moves: 2 more than the best');
    await expect(app.chips).toHaveText(['a1', 'c2', 'd4']);
  });

  test('"Try it yourself" sets a puzzle, whose best route shows on giving up', async ({ app }) => {
    await app.open('', example);
    await app.press('Try it yourself');
    await app.explains('Can you find a way?');
    await expect(app.chips).toHaveCount(0);
    await app.open('#path?from=a1&to=h8&show=practice', example);
    await app.press('Give up');
    await expect(app.chips).toHaveCount(7);
    await app.press('New puzzle');
    await app.explains('Can you find a way?');
    await expect(app.chips).toHaveCount(0);
  });
});

test('a coach places a queen by tapping, and hears when the drill is solved', async ({ app }) => {
  await app.open('#path?from=h8&to=f8&show=practice', 'h8 to f8 in 2 moves');
  await app.press('Place a queen');
  await app.click('d5');
  await app.press('Place a queen');
  await app.field('Show the squares in reach and under attack in practice').uncheck();
  await app.hasAddress('#path?from=h8&to=f8&enemies=Qd5&show=practice&hints=false');
  await app.element.evaluate((element) =>
    element.addEventListener('solved', ({ detail }) => Object.assign(element, { solved: detail })),
  );
  await app.click('g6', 'f8');
  await expect.poll(() => app.property('solved')).toEqual({ moves: 2, best: 2 });
  expect(await app.property('hints')).toBe(false);
});

test('a drag with the mouse from one square to another asks for that path', async ({ app }) => {
  await app.open('', example);
  await app.drag('b1', 'g7');
  await app.says('b1 to g7 in 5 moves');
});

for (const viewport of [phone, { width: 1280, height: 800 }]) {
  test(`at ${viewport.width} px, the buttons of a puzzle keep their place from start to end`, async ({ app, page }) => {
    await page.setViewportSize(viewport);
    await app.open('#path?from=a1&to=h8&show=practice', example);
    const places = new Set();
    for (const act of [
      () => app.click('c2'),
      () => app.press('Hint'),
      () => app.press('Give up'),
      () => app.press('New puzzle'),
    ]) {
      await act();
      await app.picture();
      const boxes = await Promise.all(['Undo', 'New puzzle'].map((name) => app.button(name).boundingBox()));
      places.add(JSON.stringify(boxes));
    }
    expect(places.size).toBe(1);
  });
}

test.describe('boards', () => {
  test('the largest board is answered, and zooms in far enough to click', async ({ app }) => {
    await app.open('', example);
    await app.choose('Board', '4096');
    await app.press('Zoom to the path');
    await app.click('b1', 'c3');
    await app.says('b1 to c3 in 1 move');
    await app.enter('From', 'a1');
    await app.enter('To', '4095,4095');
    await app.says('a1 to fan4096 in 2,730 moves');
  });

  test('a smaller board brings the ends along, and says so', async ({ app }) => {
    await app.open('', example);
    await app.choose('Board', '4');
    await app.says('a1 to d4 in 2 moves');
    await expect(app.notices).toContainText('h8 is off this board');
  });

  test('the infinite board pans, takes clicks and answers for far squares', async ({ app }) => {
    await app.open('', example);
    await app.choose('Board', 'infinite');
    await app.says('0,0 to 7,7 in 6 moves');
    const before = await app.camera();
    await app.drag([0, 0], [3, 0]);
    expect((await app.camera()).x).toBeCloseTo(before.x - 3, 0);
    await app.click([-2, 0], [0, 2]);
    await app.says('-2,0 to 0,2 in 4 moves');
    await app.enter('From', '-1e9,-1e9');
    await app.enter('To', '1e9,1e9');
    await app.says(/in 1,333,333,334 moves$/);
    await app.explains('too long to list');
  });
});

test.describe('blocked squares', () => {
  test('a drag paints them, another frees them, and each is one entry in the history', async ({ app, page }) => {
    await app.open('', example);
    const entries = await app.historyLength();
    await app.press('Block squares');
    await app.drag('b3', 'f3');
    await app.hasAddress('#path?from=a1&to=h8&blocked=b3+c3+d3+e3+f3');
    await expect(app.field('Blocked')).toHaveValue('b3 c3 d3 e3 f3');
    await app.drag('f3', 'd3');
    await app.hasAddress('#path?from=a1&to=h8&blocked=b3+c3');
    expect(await app.historyLength()).toBe(entries + 2);
    await app.click('c2');
    await app.explains('a1 is walled in');
    await page.goBack();
    await app.says(example);
  });

  test('a pasted list is read however it is split', async ({ app }) => {
    await app.open('', example);
    await app.enter('Blocked', 'F7;\n\n(6, 5)\tf7,');
    await app.explains('h8 is walled in');
    await expect(app.field('Blocked')).toHaveValue('f7 g6');
  });
});

test.describe('typing', () => {
  test('loose forms give the clean result', async ({ app }) => {
    await app.open('', example);
    await app.choose('Board', 'Other…');
    await app.enter('Other board', ' 12 × 9 ');
    await app.choose('Piece', '');
    await app.enter('Other piece', 'Knight + (0, 2)');
    await app.enter('From', ' B1 ');
    await app.enter('To', '[11, 0]');
    await app.says('b1 to l1 in 5 moves');
    await app.hasAddress('#path?piece=knight+0,2&board=12x9&from=b1&to=l1');
    await expect(app.field('To')).toHaveValue('l1');
  });

  test('an answer comes without leaving the field, whose text is left alone', async ({ app }) => {
    await app.open('', example);
    await app.field('To').fill('(1, 1)');
    await app.says('a1 to b2 in 4 moves');
    await expect(app.field('To')).toHaveValue('(1, 1)');
    await expect(app.field('To')).toBeFocused();
  });

  test('a wrong value gets its message beside its field, and the text and the picture stay', async ({ app }) => {
    await app.open('', example);
    const picture = await app.picture();
    await app.enter('To', 'Z99');
    await expect(app.field('To')).toHaveAccessibleDescription(/Z99.*off the board.*a1 to h8/);
    await expect(app.field('To')).toHaveAttribute('aria-invalid', 'true');
    await expect(app.field('To')).toHaveValue('Z99');
    await expect(app.headline).not.toHaveText(example);
    expect(await app.picture()).toBe(picture);
    await app.hasAddress('#path?from=a1&to=h8');
    await app.press('Share');
    await expect(app.notices).toContainText('Correct this first');
    await app.enter('To', 'b2');
    await app.says('a1 to b2 in 4 moves');
    await expect(app.field('To')).toHaveAttribute('aria-invalid', 'false');
    await expect(app.notices).toBeEmpty();
  });

  test('half a value raises no error until the field is left', async ({ app, page }) => {
    await page.clock.install();
    await app.open('', example);
    await app.field('To').fill('b');
    await page.clock.runFor(2000);
    await expect(app.field('To')).toHaveAttribute('aria-invalid', 'false');
    await app.says(example);
    await page.keyboard.press('Enter');
    await expect(app.field('To')).toHaveAttribute('aria-invalid', 'true');
  });

  test('a field asks which of two readings is meant', async ({ app }) => {
    await app.open('#path?board=400&from=a1&to=h8', example);
    await app.enter('From', 'Nb1');
    await expect(app.field('From')).toHaveAccessibleDescription(/two readings/);
    await expect(app.field('From')).toHaveValue('Nb1');
    await app.enter('From', 'nb1');
    await app.says(/^nb1 to h8/);
  });

  test('a field stays put when its message appears', async ({ app }) => {
    await app.open('#path?from=a1&to=b3', /in 1 move/);
    await app.explains('The only shortest path');
    const placeOf = async (label) => {
      const [field, form] = await Promise.all(
        [app.field(label), app.page.locator('#sheet .fields')].map((one) => one.boundingBox()),
      );
      return [field.x, field.y - form.y, field.width];
    };
    const before = await placeOf('To');
    await app.enter('To', 'b');
    await expect(app.field('To')).toHaveAttribute('aria-invalid', 'true');
    expect(await placeOf('To')).toEqual(before);
  });

  test('a click straight after typing lands, though the answer moves the button', async ({ app, page }) => {
    await app.open('', example);
    await app.explains('108');
    await app.field('To').focus();
    await app.button('Place a queen').hover();
    // In one task with the typing, the press comes before the pause in which the text would be read.
    await page.evaluate(() => {
      const field = document.activeElement;
      const type = () => Object.assign(field, { value: 'nowhere' }).dispatchEvent(new Event('input'));
      addEventListener('mousedown', type, { once: true, capture: true });
    });
    await page.mouse.down();
    await expect(app.element).toHaveAttribute('to', 'nowhere');
    await page.mouse.up();
    await expect(app.button('Place a queen')).toHaveAttribute('aria-pressed', 'true');
    await expect(app.field('To')).toHaveAttribute('aria-invalid', 'true');
  });

  test('leaving a field whose text has been answered does not move the camera', async ({ app }) => {
    await app.open('#path?board=infinite&from=0,0', 'From 0,0');
    await app.field('To').fill('2,2');
    await app.says('0,0 to 2,2 in 4 moves');
    const { span } = await app.camera();
    await app.hover([0, 0]);
    await app.page.keyboard.down('Control');
    await app.page.mouse.wheel(0, 100);
    await app.page.keyboard.up('Control');
    await expect.poll(async () => (await app.camera()).span).toBeGreaterThan(span);
    const zoomed = await app.camera();
    await app.field('To').blur();
    expect(await app.camera()).toEqual(zoomed);
  });
});

test('a button moves a FEN from the enemies to its own field, which clears the old ends', async ({ app }) => {
  await app.open('#path?from=a1&to=h8');
  await app.field('Enemies').fill('4k3/8/8/8/8/8/8/RN2K1N1 w');
  await app.field('Enemies').press('Enter');
  await app.press('Move the FEN to “Chess position”');
  await app.hasAddress('#path?fen=4k3/8/8/8/8/8/8/RN2K1N1+w');
});

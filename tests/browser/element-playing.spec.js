// `move`, `view`, the methods, autoplay and long walks.
import {
  assign,
  attributesOf,
  button,
  classic,
  classicAnswer,
  clickSquares,
  corners,
  expect,
  expectStatus,
  gap,
  letFramesPass,
  listenTo,
  pictureOf,
  read,
  rest,
  test,
  viewOf,
} from './post.js';

const call = (element, method) => element.evaluate((target, name) => target[name](), method);

async function expectPlaying(walk) {
  await expect(button(walk, 'Pause')).toBeVisible();
  const move = await read(walk, 'move');
  await expect.poll(() => read(walk, 'move')).toBeGreaterThan(move);
}

async function expectStill(walk, move) {
  await letFramesPass(walk.page());
  await expect(button(walk, 'Pause')).toHaveCount(0);
  expect(await read(walk, 'move')).toBe(move);
}

test('setting move seeks and pauses; past the end, or with null, it shows the end', async ({ page, post }) => {
  await post('<knight-walk move="3"></knight-walk>');
  const walk = page.locator('knight-walk');
  await expectStatus(walk, 'On 6, next 9');
  expect(await read(walk, 'result')).toMatchObject({ moves: 2015 });
  await call(walk, 'play');
  await expectPlaying(walk);
  await assign(walk, { move: 3 });
  await expectStill(walk, 3);
  for (const move of [1e6, null]) {
    await assign(walk, { move });
    await expectStatus(walk, classicAnswer);
    expect(await read(walk, 'move')).toBe(2015);
    await walk.getByRole('slider').fill('7');
    expect(await read(walk, 'move')).toBe(7);
  }
  await assign(walk, { move: null });
  expect(await read(walk, 'move')).toBe(2015);
});

test('playing, scrubbing and panning write nothing and fire nothing', async ({ page, post }) => {
  await post(classic);
  const walk = page.locator('knight-walk');
  await expectStatus(walk, classicAnswer);
  const heard = await listenTo(walk);
  const whole = await viewOf(walk);
  await button(walk, 'Replay').click();
  await expectPlaying(walk);
  await walk.getByRole('slider').fill('2015');
  await button(walk, 'Zoom in').click();
  expect((await viewOf(walk))[2]).toBeCloseTo(whole[2] / 2, 1);
  await page.mouse.move(200, 200);
  await page.mouse.down();
  await page.mouse.move(300, 200);
  await page.mouse.up();
  expect((await viewOf(walk))[0]).toBeLessThan(whole[0] - 4);
  expect([await attributesOf(walk), await heard(), new URL(page.url()).hash]).toEqual([{}, [], '']);
});

test('setting view moves the camera, and fit() brings back the whole figure', async ({ page, post }) => {
  await post(classic);
  const walk = page.locator('knight-walk');
  const [picture, whole] = [await pictureOf(walk), await read(walk, 'view')];
  for (const restore of [() => call(walk, 'fit'), () => assign(walk, { view: null })]) {
    await assign(walk, { view: '10,23,7' });
    expect(await read(walk, 'view')).toBe('10,23,7');
    expect(await pictureOf(walk)).not.toBe(picture);
    await restore();
    expect(await read(walk, 'view')).toBe(whole);
    expect(await pictureOf(walk)).toBe(picture);
  }
});

test('play() works on an element that was just made, and pause() holds its move', async ({ page, post }) => {
  await post('');
  await page.evaluate(() => document.body.appendChild(document.createElement('knight-walk')).play());
  const walk = page.locator('knight-walk');
  await expectPlaying(walk);
  await call(walk, 'pause');
  await expectStill(walk, await read(walk, 'move'));
  await assign(walk, { move: 2013 });
  await call(walk, 'play');
  await expectStatus(walk, classicAnswer);
  await expect(button(walk, 'Replay')).toBeVisible();
});

test('toBlob gives the finished picture, even of an element that was never seen', async ({ page, post }) => {
  await post(`${classic}${corners}${gap}${classic}${corners}`);
  await rest(page);
  const pictures = await page.locator('knight-walk, knight-path').evaluateAll(async (elements) => {
    const describe = async (blob) => {
      const { width, height } = await createImageBitmap(blob);
      const digest = new Uint8Array(await crypto.subtle.digest('SHA-1', await blob.arrayBuffer())).join();
      return { type: blob.type, width, height, digest, isDetailed: blob.size > 20_000 };
    };
    return Promise.all(elements.map((element) => element.toBlob().then(describe)));
  });
  for (const one of pictures)
    expect(one).toMatchObject({ type: 'image/png', width: 1024, height: 1024, isDetailed: true });
  expect(pictures.slice(2)).toEqual(pictures.slice(0, 2));

  const path = page.locator('knight-path').first();
  const typeOf = (type) => path.evaluate(async (element, wanted) => (await element.toBlob(wanted)).type, type);
  expect(await typeOf('image/jpeg')).toBe('image/jpeg');
  expect(await typeOf('Image/PNG')).toBe('image/png');
  await expect(typeOf('text/plain')).rejects.toThrow('“text/plain” is not an image type');
  await assign(path, { from: 'z9' });
  await expect(typeOf()).rejects.toThrow('“z9” is off the board');
  await expect(page.evaluate(() => document.createElement('knight-walk').toBlob())).rejects.toThrow('in a document');
});

test.describe('autoplay', () => {
  const film = '<knight-walk autoplay></knight-walk>';

  test('starts when the walk scrolls into view, and only once', async ({ page, post }) => {
    await post(`<div style="height:750px"></div>${film}${gap}`);
    const walk = page.locator('knight-walk');
    await expectStatus(walk, 'On 1, next 10');
    await expectStill(walk, 0);
    await page.evaluate(() => scrollTo(0, 700));
    await expectPlaying(walk);
    await button(walk, 'Pause').click();
    const move = await read(walk, 'move');
    for (const top of [2500, 700]) {
      await page.evaluate((y) => scrollTo(0, y), top);
      await expectStill(walk, move);
    }
  });

  test('starts in a window too low to hold much of the walk', async ({ page, post }) => {
    await page.setViewportSize({ width: 1280, height: 300 });
    await post(`<div style="height:280px"></div><knight-walk autoplay style="max-width:none"></knight-walk>`);
    await letFramesPass(page);
    await page.evaluate(() => scrollTo(0, 700));
    await expectPlaying(page.locator('knight-walk'));
  });

  test('starts when it is set on a walk that is in view', async ({ page, post }) => {
    await post(classic);
    const walk = page.locator('knight-walk');
    await expectStatus(walk, classicAnswer);
    await assign(walk, { autoplay: true });
    await expectPlaying(walk);
  });

  test('gives way to a script that has set move', async ({ page, post }) => {
    await post(gap + film);
    const walk = page.locator('knight-walk');
    await assign(walk, { move: 3 });
    await walk.scrollIntoViewIfNeeded();
    await expectStatus(walk, 'On 6, next 9');
    await expectStill(walk, 3);
  });

  test('shows the end to a reader who prefers reduced motion, who may still press play', async ({ page, post }) => {
    await page.emulateMedia({ reducedMotion: 'reduce' });
    await post(`<div style="display:flex">${film}<knight-path show="search"></knight-path></div>`);
    const [walk, path] = [page.locator('knight-walk'), page.locator('knight-path')];
    await expectStatus(walk, classicAnswer);
    await expectStill(walk, 2015);
    await clickSquares(path, 'a1', 'h8');
    expect(await button(path, 'Pause').count()).toBe(0);
    await expectStatus(path, 'One of 108 shortest paths');
    await button(walk, 'Replay').click();
    await expectPlaying(walk);
  });
});

import { expect, expectStatus, gap, letFramesPass, part, read, rest, test } from './post.js';

const steps = `<section data-set="show=numbers&move=0"><h3>First</h3><p>Number the board.</p></section>
  <p data-move="8">Second</p>
  <section data-set="caption=Stuck" data-move="2015" data-view="10,23,7">Third. ${'And yet. '.repeat(30)}</section>`;
const storyOf = (figure = '<knight-walk controls="none"></knight-walk>', text = steps) =>
  `<knight-story>${figure}${text}</knight-story>`;
const moves = [0, 8, 2015];

const readStep = (step) => step.evaluate((element) => element.scrollIntoView({ block: 'center' }));
const stepsOf = (story) => story.locator('> :is([data-set], [data-move])').all();

/** Reads a story down and up again. The figure must keep in sight, and leave the step that is read uncovered. */
async function readThrough(story, covered = 0) {
  const walk = story.locator('knight-walk');
  const all = await stepsOf(story);
  for (const index of [0, 1, 2, 1, 0]) {
    await readStep(all[index]);
    await expect(all[index]).toHaveAttribute('aria-current', 'step');
    await expect(walk).toHaveJSProperty('move', moves[index]);
    await expect(walk).toBeInViewport({ ratio: 0.99 });
    const [figure, text] = [await walk.boundingBox(), await all[index].boundingBox()];
    expect(figure.y).toBeGreaterThanOrEqual(covered - 1);
    expect(text.x >= figure.x + figure.width || text.y >= figure.y + figure.height).toBe(true);
  }
  await expect(story.locator('[aria-current]')).toHaveCount(1);
}

test.use({ reducedMotion: 'reduce' });

test('a story fits a phone either way up, and a small scroll back shows what it showed before', async ({
  page,
  post,
}) => {
  await post(gap + storyOf());
  for (const [width, height] of [
    [568, 320],
    [320, 568],
  ]) {
    await page.setViewportSize({ width, height });
    await letFramesPass(page);
    await readThrough(page.locator('knight-story'));
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(width);
  }
  const [down, up] = await page.evaluate(async () => {
    const places = Array.from({ length: 16 }, (_, index) => scrollY + 40 * index);
    const seen = [];
    for (const place of [...places, ...places.toReversed()]) {
      scrollTo(0, place);
      await nextFrame();
      seen.push(document.querySelector('knight-walk').move);
    }
    return [seen.slice(0, 16), seen.slice(16).reverse()];
  });
  expect(up).toEqual(down);
  expect([...new Set(down)]).toEqual(moves);
});

for (const [name, style, covered] of [
  ['hides its overflow', 'html, body, main { overflow-x: hidden }', 0],
  ['scrolls a box of its own', 'main { position: fixed; inset: 60px 0 0; padding: 9px; overflow: auto }', 60],
  [
    'has a fixed header and styles everything',
    `html { scroll-padding-top: 50px } main { display: flex; flex-direction: column; align-items: center }
    main * { margin: 1em 0 } knight-walk { width: 900px } p { position: relative; line-height: 2 }`,
    50,
  ],
]) {
  test(`a story works in a page that ${name}`, async ({ page, post }) => {
    await page.setViewportSize({ width: 390, height: 700 });
    await post(`<style>${style}</style><main>${gap}${storyOf()}${gap}</main>`);
    await readThrough(page.locator('knight-story'), covered);
  });
}

test('stories keep apart, whichever script comes first, and take steps that come later', async ({ page, post }) => {
  const wrapped = storyOf('<p><knight-walk></knight-walk></p><p></p><br>');
  const early = '<script src="/knightwalk-path.js"></script>';
  await post(early + storyOf('<knight-path></knight-path>', '<p data-set="from=a1&to=b2">Near</p>') + wrapped, {
    head: '',
  });
  const [first, second] = await page.locator('knight-story').all();
  await expectStatus(first, 'a1 to b2 in 4 moves');
  // Until its own script comes, the second story is plain text.
  await expect(second.getByText('Second')).toBeVisible();
  expect((await second.boundingBox()).height).toBeLessThan(300);
  await page.addScriptTag({ url: '/knightwalk-walk.js' });
  await letFramesPass(page);
  await readThrough(second);

  await first.evaluate((story) => story.insertAdjacentHTML('beforeend', '<p data-set="form=a1">Later</p>'));
  const later = first.getByText('Later');
  await letFramesPass(page);
  await readStep(later);
  await expectStatus(first, '“form” is not a setting');
  await later.evaluate(({ dataset }) => Object.assign(dataset, { set: 'from=a1&to=h8' }));
  await expectStatus(first, 'a1 to h8 in 6 moves');
  await later.evaluate((step) => step.remove());
  await expect(first.locator('knight-path')).toHaveJSProperty('to', 'b2');
});

test('in print each step has its own picture, and the figure is left as it was', async ({ page, post }) => {
  await post(gap + storyOf());
  await page.evaluate(() => {
    // A step gets a second to finish. The clock stands still, so that a busy machine makes no difference.
    performance.now = () => 0;
    addEventListener('beforeprint', () => {
      const boxes = [...document.querySelector('knight-story').shadowRoot.querySelectorAll('figure')];
      window.printed = boxes.map((box) => [box.textContent, box.firstChild.toDataURL()]);
    });
  });
  await page.pdf({ path: test.info().outputPath('story.pdf') });
  const printed = await page.evaluate(() => printed);
  expect(printed.map(([words]) => words.split('.')[0])).toEqual(['The numbered board', 'On 5, next 8', 'Stuck']);
  expect(new Set(printed.map(([, picture]) => picture)).size).toBe(3);
  await expect(page.locator('knight-story figure')).toHaveCount(0);
  await expect(page.locator('knight-walk')).toHaveJSProperty('show', 'numbers');
  await page.emulateMedia({ media: 'print' });
  await expect(page.locator('knight-story canvas').filter({ visible: true })).toHaveCount(3);
});

test.describe('with motion, on a touch screen', () => {
  test.use({ reducedMotion: 'no-preference', hasTouch: true, viewport: { width: 390, height: 700 } });

  test('a step waits to be seen, and a finger can drag its figure without stopping it', async ({ page, post }) => {
    const slow = '<p data-set="move=2" data-move="900" data-seconds="600">Drag</p>';
    await post(gap + storyOf(undefined, slow) + gap);
    const walk = page.locator('knight-walk');
    await rest(page);
    await expect(walk).toHaveJSProperty('move', 2);
    await readStep(page.getByText('Drag'));
    await expect.poll(() => read(walk, 'move')).toBeGreaterThan(2);

    await walk.evaluate((element) =>
      element.addEventListener('view', () => element.toggleAttribute('data-moved', true)),
    );
    const { x, y } = await part(walk, 'board').boundingBox();
    const touch = await page.context().newCDPSession(page);
    async function swipe(right, down) {
      for (const [index, type] of ['touchStart', 'touchMove', 'touchMove', 'touchMove', 'touchEnd'].entries()) {
        const touchPoints = type === 'touchEnd' ? [] : [{ x: x + 60 + right * index, y: y + 100 + down * index }];
        await touch.send('Input.dispatchTouchEvent', { type, touchPoints });
      }
      await letFramesPass(page);
    }
    // An upright swipe only scrolls.
    await swipe(0, -10);
    await expect(walk).not.toHaveAttribute('data-moved');
    await swipe(50, 0);
    await expect(walk).toHaveAttribute('data-moved');
    const move = await read(walk, 'move');
    await expect.poll(() => read(walk, 'move')).toBeGreaterThan(move);
  });
});

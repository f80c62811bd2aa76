// Attributes, properties, events and results, as a script in a post meets them.
import {
  assign,
  attributesOf,
  button,
  classic,
  classicAnswer,
  clickSquares,
  corners,
  cornersAnswer,
  expect,
  expectStatus,
  listenTo,
  part,
  pictureOf,
  read,
  rest,
  test,
} from './post.js';

/** For each setting: its default, then `[what is given, what is read]` for a typed and a natural form. */
const settings = {
  'knight-path': {
    piece: ['knight', [' Zebra ', 'zebra'], [[1, 7], '1,7']],
    board: ['8', ['12 × 9', '12x9'], [[12, 9], '12x9'], [10, '10'], ['Infinite', 'infinite']],
    from: [null, ['B1', 'b1'], [[1, 0], 'b1']],
    to: [null, ['(7, 0)', 'h1'], [[0, 7], 'a8']],
    blocked: ['', ['c3; d4, c3', 'c3 d4'], [[[2, 2], 'd4'], 'c3 d4'], [[], '']],
    show: ['path', ['ALL', 'all']],
    route: ['1', ['1,000', '1000'], [7, '7']],
    follow: [false, ['', true], [true, true]],
    view: ['3.5,3.5,8', ['(1, 2, 5)', '1,2,5'], [[2, 3, 4], '2,3,4']],
    theme: ['auto', ['Dark', 'dark']],
    controls: ['auto', ['none', 'none']],
  },
  'knight-walk': {
    preset: [null, ['a316588', 'A316588']],
    piece: ['knight', ['Knight + Dabbaba', 'knight+dabbaba']],
    numbering: ['spiral', ['Half plane', 'half-plane']],
    choose: ['lowest', ['Primes', 'primes']],
    trap: ['stop', ['back', 'back']],
    start: [1, ['1,000', 1000], [7, 7]],
    blocked: ['', ['2084, 2720', '2084 2720'], [[12, 345], '12 345']],
    board: ['infinite', ['19x19', '19'], [21, '21']],
    base: [1, ['0', 0], [0, 0]],
    palette: [null, ['Gray', 'grey'], [['#F00', '00f'], 'ff0000,0000ff']],
    highlight: ['', ['Prime(n)', 'prime(n)']],
    limit: [1e7, ['1e3', 1000], [0, 0]],
  },
};

for (const [tag, table] of Object.entries(settings)) {
  test(`every setting of ${tag} is an attribute and a property`, async ({ page, post }) => {
    await post(`<${tag}></${tag}>`);
    const element = page.locator(tag);
    const heard = await listenTo(element);
    const seen = await element.evaluate((target, rows) => {
      const tryOut = (name, [given]) => {
        target[name] = given;
        const [value, text] = [target[name], target.getAttribute(name)];
        target[name] = null;
        target.setAttribute(name, text);
        const fromAttribute = target[name];
        target[name] = null;
        return [given, value === fromAttribute ? value : { value, fromAttribute }];
      };
      const entries = Object.entries(rows).map(([name, [, ...forms]]) => {
        const tried = forms.map((form) => tryOut(name, form));
        return [name, [target[name], ...tried]];
      });
      return Object.fromEntries(entries);
    }, table);
    expect(seen).toEqual(table);
    expect(await attributesOf(element)).toEqual({});
    expect((await heard()).filter(([type]) => type !== 'result')).toEqual([]);
  });
}

test('a preset gives the defaults, and other settings override it', async ({ page, post }) => {
  await post('<knight-walk preset="A316588"></knight-walk>');
  const walk = page.locator('knight-walk');
  // OEIS A316588 is the knight on the diagonal numbering, and ends on 1378.
  await expectStatus(walk, 'Trapped on 1378');
  expect(await read(walk, 'numbering')).toBe('diagonal');
  await assign(walk, { numbering: 'spiral' });
  await expectStatus(walk, classicAnswer);
  expect(await attributesOf(walk)).toEqual({ preset: 'A316588', numbering: 'spiral' });
});

test('what the reader sets is written back and reported, and defaults never are', async ({ page, post }) => {
  await post('<knight-path></knight-path>');
  const path = page.locator('knight-path');
  await rest(page);
  const heard = await listenTo(path);
  const change = (setting, value) => ['change', { setting, value }];
  await clickSquares(path, 'a1', 'h8');
  await expectStatus(path, cornersAnswer);
  expect(await attributesOf(path)).toEqual({ from: 'a1', to: 'h8' });
  expect(await heard()).toEqual([change('from', 'a1'), change('to', 'h8'), ['result', await read(path, 'result')]]);

  await clickSquares(path, 'c3');
  expect(await attributesOf(path)).toEqual({ from: 'c3' });
  expect(await heard()).toEqual([change('from', 'c3'), change('to', null)]);
  expect(await read(path, 'result')).toBeNull();

  const menu = path.getByRole('combobox', { name: 'Show' });
  await menu.selectOption('Distances');
  expect(await attributesOf(path)).toEqual({ from: 'c3', show: 'distances' });
  await menu.selectOption('Path');
  expect(await attributesOf(path)).toEqual({ from: 'c3' });
  expect(await heard()).toEqual([change('show', 'distances'), change('show', 'path')]);
});

test('the infinite board writes squares as coordinates, and a walk writes numbers', async ({ page, post }) => {
  await post(`<div style="display:flex">
    <knight-path board="infinite" view="3.5,3.5,8"></knight-path><knight-walk view="3.5,3.5,8"></knight-walk></div>`);
  const [path, walk] = [page.locator('knight-path'), page.locator('knight-walk')];
  await expectStatus(walk, classicAnswer);
  await clickSquares(path, 'h1');
  await expect(path).toHaveAttribute('from', '7,0');
  const heard = await listenTo(walk);
  await clickSquares(walk, 'b2');
  await button(walk, 'Start here').click();
  await expectStatus(walk, 'Trapped on');
  expect(await heard()).toEqual([
    ['change', { setting: 'start', value: 3 }],
    ['result', await read(walk, 'result')],
  ]);
  expect(await attributesOf(walk)).toEqual({ start: '3' });
});

test('result is what the function returns, and null from a change until its answer', async ({ page, post }) => {
  await post(corners + classic);
  for (const [tag, name, changes] of [
    ['knight-path', 'shortestPath', [{ from: 'b1' }, { board: 3, from: 'a1', to: 'b2' }, { to: 'a1' }]],
    ['knight-walk', 'walk', [{ limit: 100 }, { limit: 3000 }, { trap: 'back' }, { limit: 50, base: 0 }]],
  ]) {
    const rounds = await page.locator(tag).evaluate(
      async (element, [functionName, steps]) => {
        const engine = await import('/engine.js');
        const found = [];
        for (const step of steps) {
          Object.assign(element, step);
          const meanwhile = element.result;
          const { detail } = await new Promise((resolve) => element.addEventListener('result', resolve));
          const options = Object.fromEntries([...element.attributes].map((one) => [one.name, one.value]));
          const wanted = await engine[functionName](options);
          found.push({ meanwhile, isDetail: detail === element.result, detail, wanted });
        }
        return found;
      },
      [name, changes],
    );
    expect(rounds).toEqual(rounds.map(({ wanted }) => ({ meanwhile: null, isDetail: true, detail: wanted, wanted })));
  }
});

test('events are CustomEvents that do not bubble', async ({ page, post }) => {
  await post('<knight-path from="a1"></knight-path>');
  const path = page.locator('knight-path');
  await rest(page);
  await path.evaluate((element) => {
    window.events = [];
    for (const type of ['result', 'change', 'error']) {
      element.addEventListener(type, (event) => events.push([type, event.constructor.name, event.bubbles]));
      element.parentNode.addEventListener(type, () => events.push('bubbled'));
    }
    element.addEventListener('error', ({ detail }) => events.push([detail instanceof Error, detail.name]));
  });
  await clickSquares(path, 'h8');
  await expectStatus(path, cornersAnswer);
  await assign(path, { piece: 'bishop' });
  expect(await page.evaluate(() => events)).toEqual([
    ...['change', 'result', 'error'].map((type) => [type, 'CustomEvent', false]),
    [true, 'SettingError'],
  ]);
});

test('how a figure is shown changes neither its result nor fires an event', async ({ page, post }) => {
  await post(classic);
  const walk = page.locator('knight-walk');
  await expectStatus(walk, classicAnswer);
  const heard = await listenTo(walk);
  await assign(walk, { theme: 'dark', controls: 'none', view: '0,0,9', move: 5, autoplay: true });
  expect(await read(walk, 'result')).toMatchObject({ last: 2084 });
  expect(await heard()).toEqual([]);
});

for (const [markup, answer, wrongValues] of [
  [corners, cornersAnswer, { from: 'z9', board: '0', piece: '0,0', show: '<b>x</b>', view: '1,2', theme: 'blue' }],
  [
    classic,
    classicAnswer,
    { preset: 'A000001', blocked: '12,345', limit: '-1', move: 'soon', start: '9e15', autoplay: 'maybe' },
  ],
]) {
  test(`a wrong value is named, and the last good picture stays: ${answer}`, async ({ page, post }) => {
    await post(markup);
    const element = page.locator('knight-path, knight-walk');
    const picture = await pictureOf(element);
    const heard = await listenTo(element);
    for (const [setting, value] of Object.entries(wrongValues)) {
      const good = await element.getAttribute(setting);
      await assign(element, { [setting]: value });
      await expectStatus(element, new RegExp(`^${setting}: “`));
      const message = (await part(element, 'status').innerText()).trim();
      expect(await heard()).toEqual([['error', { setting, message }]]);
      expect(await element.getAttribute(setting)).toBe(value);
      expect(await read(element, 'result')).toBeNull();
      expect(await pictureOf(element), setting).toBe(picture);

      await assign(element, { [setting]: good });
      await expectStatus(element, answer);
      expect(await heard()).toEqual([['result', await read(element, 'result')]]);
    }
  });
}

test('a wrong value in the markup is reported, and the figure follows once it is put right', async ({ page, post }) => {
  await post('<knight-path from="a1" to="l12"></knight-path>');
  const path = page.locator('knight-path');
  await expectStatus(path, 'to: “l12” is off the board. Use a square from a1 to h8');
  await assign(path, { board: 12 });
  await expectStatus(path, 'a1 to l12 in 8 moves');
});

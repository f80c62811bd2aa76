import { afterEach, expect, test, vi } from 'vitest';
import { stubStorage } from '../support/page-state.js';

/** The module as a newly loaded page has it. */
async function openCounter() {
  vi.resetModules();
  const { isCount, stored } = await import('../../web/page/storage.ts');
  return stored('count', isCount);
}

const refuse = () => {
  throw new Error('refused');
};

afterEach(() => vi.unstubAllGlobals());

test('a value outlasts the page, under a version and beside the values that it does not know', async () => {
  const items = stubStorage('{"version":1,"other":"kept"}');
  (await openCounter()).set(3);
  expect(JSON.parse(items.get('knightwalk'))).toEqual({ version: 1, other: 'kept', count: 3 });
  expect((await openCounter()).get()).toBe(3);
});

test.each([
  ['absent', undefined],
  ['forbidden', { getItem: refuse, setItem: refuse }],
  ['full', { getItem: () => null, setItem: refuse }],
])('with storage that is %s, a value lasts until the page is closed', async (_, storage) => {
  vi.stubGlobal('localStorage', storage);
  const counter = await openCounter();
  counter.set(3);
  expect([counter.get(), (await openCounter()).get()]).toEqual([3, undefined]);
});

test.each(['{"version":1,"cou', 'null', '7', '[]', '{"count":2}', '{"version":1,"count":"2"}'])(
  'the corrupt record %s reads as empty, and is set aside before it is replaced',
  async (text) => {
    stubStorage(text);
    const counter = await openCounter();
    expect([counter.get(), counter.damagedText]).toEqual([undefined, text]);
    counter.set(3);
    const reopened = await openCounter();
    expect([reopened.get(), reopened.damagedText]).toEqual([3, text]);
    reopened.discardDamage();
    expect([reopened.get(), reopened.damagedText]).toEqual([3, '']);
  },
);

test('a damaged record that there is no room to set aside is not replaced', async () => {
  const items = stubStorage('{"version":1,"cou');
  localStorage.setItem = (key, text) => (key === 'knightwalk' ? items.set(key, text) : refuse());
  const counter = await openCounter();
  counter.set(3);
  expect([counter.get(), counter.obstacle, items.get('knightwalk')]).toEqual([3, 'refused', '{"version":1,"cou']);
});

test('two windows’ changes add up, even where the browser refused one at first', async () => {
  stubStorage();
  const [one, other] = [await openCounter(), await openCounter()];
  const add = (more) => (count) => (count ?? 0) + more;
  vi.spyOn(localStorage, 'setItem').mockImplementationOnce(refuse);
  one.update(add(1));
  other.update(add(10));
  one.update(add(100));
  expect([one.get(), other.get(), one.obstacle]).toEqual([111, 111, undefined]);
});

test('a later version’s record is neither read nor overwritten', async () => {
  const later = '{"version":2,"count":9}';
  const items = stubStorage(later);
  const counter = await openCounter();
  expect(counter.get()).toBeUndefined();
  counter.set(3);
  expect([counter.get(), items.get('knightwalk')]).toEqual([3, later]);
});

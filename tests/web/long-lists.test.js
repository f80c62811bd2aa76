import { expect, test, vi } from 'vitest';
import { Figure } from '../../web/figure/figure.ts';
import { brush } from '../../web/figure/input.ts';
import { withLocal } from '../../web/figure/model.ts';
import { pathKind } from '../../web/kinds/path/index.ts';
import { pathSchema } from '../../web/kinds/path/schema.ts';
import { walkSchema } from '../../web/kinds/walk/schema.ts';
import { Address } from '../../web/page/address.ts';
import { readSettings, writeSetting } from '../../web/settings/schema.ts';
import { load } from '../support/figure.js';

const squares = Array.from({ length: 3000 }, (_, index) => [index % 60, 2 + Math.floor(index / 60)]);
const read = (schema, values) => readSettings(schema, (name) => values[name]);

test('a long list is read once, whatever else changes', () => {
  const blocked = squares.join(' ');
  const first = read(pathSchema, { board: '100', blocked, to: 'a1' }).settings;
  expect(first.blocked).toEqual(squares);
  expect(read(pathSchema, { board: '100', blocked, to: 'b1' }).settings.blocked).toBe(first.blocked);
  const numbers = squares.map((_, index) => 2 * index + 2).join(' ');
  const walk = read(walkSchema, { blocked: numbers }).settings;
  expect(read(walkSchema, { blocked: numbers, start: '3' }).settings.blocked).toBe(walk.blocked);
});

test('but is read and written afresh against another board or base', () => {
  const blocked = `nc2 ${squares.join(' ')}`;
  const narrow = read(pathSchema, { board: '100', blocked }).settings;
  expect(narrow.blocked[0]).toEqual([2, 1]);
  expect(read(pathSchema, { board: '1000', blocked }).settings.blocked[0]).toEqual([366, 1]);
  expect(writeSetting(pathSchema, narrow, 'blocked')).toMatch(/^c2 a3 /);
  expect(writeSetting(pathSchema, { ...narrow, board: 'infinite' }, 'blocked')).toMatch(/^2,1 0,2 /);
  const numbers = squares.map((_, index) => index).join(', ');
  expect(read(walkSchema, { base: '0', blocked: numbers }).errors).toEqual([]);
  expect(read(walkSchema, { base: '1', blocked: numbers }).errors).toMatchObject([{ setting: 'blocked' }]);
});

test('the brush keeps a long list and its text in step', () => {
  const figure = new Figure(pathKind);
  load(figure, { board: '100', blocked: squares.join(' ') });
  figure.wake();
  figure.update(withLocal, { isBlocking: true });
  const expectBlocked = (expected) => {
    expect(figure.state.settings.blocked).toEqual(expected);
    expect(pathSchema.blocked.read(figure.state.texts.given('blocked'), figure.state.settings)).toEqual(expected);
  };
  const [free, other, offBoard] = [0, 1, -1].map((x) => [x, 0]);
  figure.gesture(brush, [free, free, squares[0], offBoard, other], true);
  expectBlocked([...squares, free, other]);
  figure.gesture(brush, [squares[0], other, [5, 0]], true);
  expectBlocked([...squares.slice(1), free]);
  figure.sleep();
});

test('a long address is written in a task of its own, and in its turn', () => {
  vi.useFakeTimers();
  const entries = [];
  const address = new Address({
    read: () => entries.at(-1),
    readBorrowed: () => [],
    push: (fragment) => entries.push(fragment),
  });
  const [first, second, third] = ['a', 'b', 'c'].map((letter) => `#${letter.repeat(200_000)}`);
  const record = (fragment) => address.record({ question: fragment, fragment, borrowed: [] });
  record(first);
  expect(entries.length).toBe(0);
  vi.runAllTimers();
  record(second);
  record('#short');
  // A link that is followed meanwhile is not overwritten.
  record(third);
  address.opened('#followed');
  vi.runAllTimers();
  vi.useRealTimers();
  expect(entries.map((entry) => entry.slice(0, 2))).toEqual(['#a', '#b', '#s']);
});

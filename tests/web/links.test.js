import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { shortestPath, walk } from '../../dist/engine.js';
import { modeNames } from '../../web/kinds/path/schema.ts';
import { tableSchema } from '../../web/kinds/table/schema.ts';
import { presets } from '../../web/kinds/walk/presets.ts';
import { readLink, valuesOf, writeLink } from '../../web/settings/link.ts';
import { numberings } from '../../web/settings/numbering.ts';
import { choices } from '../../web/settings/rule.ts';
import { readOptions } from '../../web/settings/schema.ts';
import { range } from '../support/engine.js';
import { schemas } from '../support/figure.js';
import { sampleLinks } from './samples/links.js';

function cleanValues(link) {
  const { kind, values } = readLink(link, schemas);
  return valuesOf(schemas[kind], readOptions(schemas[kind], values));
}

test.each(sampleLinks)('the published link $link still opens', async ({ link, settings, answer }) => {
  const { kind, values, notices } = readLink(link, schemas);
  expect(notices).toEqual([]);
  expect(cleanValues(link)).toEqual(settings);
  expect(writeLink({ kind, values: settings })).toBe(link);
  const { show, view, move, ...question } = values;
  if (answer) expect(await (kind === 'path' ? shortestPath : walk)(question)).toMatchObject(answer);
});

describe('a link that was handled on its way', () => {
  test.each([
    '#PATH?From=A1&TO=H8&blocked=C2+D4',
    'path?from=a1&to=h8&blocked=c2%20d4',
    '#path?from=0%2C0&to=h8&blocked=c2%2Bd4',
    '#path?from=a1&amp;to=h8&amp;blocked=c2+d4',
    '#path%3Ffrom%3Da1%26to%3Dh8%26blocked%3Dc2%2Bd4',
    '#path?from=a1&&to=h8&blocked=c2+d4&from=a1&',
    '#path?from=a1&to=h8&blocked=c2+d4&utm_source=x&utm_medium=%&fbclid=1&gclid=2',
    '#path?from=a1&to=h8&blocked=c2+d4?utm_source=x',
  ])('%s', (link) => {
    expect(cleanValues(link)).toEqual({ from: 'a1', to: 'h8', blocked: 'c2 d4' });
    expect(readLink(link, schemas).notices).toEqual([]);
  });
});

describe('a damaged link', () => {
  test('an unknown key is skipped, with a notice that names it', () => {
    const { values, notices } = readLink('#walk?colour=red&piece=zebra&from=a1&__proto__=x', schemas);
    expect(values).toEqual({ piece: 'zebra' });
    expect(notices).toEqual(['colour', 'from', '__proto__'].map((key) => expect.stringContaining(key)));
  });

  test('the keys of an embedded frame are known only where they are asked for', () => {
    expect(readLink('#walk?autoplay&theme=dark', { walk: { autoplay: {}, theme: {} } }).values).toEqual({
      autoplay: '',
      theme: 'dark',
    });
    expect(readLink('#walk?autoplay&theme=dark', schemas).notices).toHaveLength(2);
  });

  test.each([
    ['#pth?from=a1', /#pth.*#path, #walk, #game, #space or #wave/],
    ['#path?from=a1&blocked=c2%2', /blocked.*cut short/],
    ['#path?from=a1&from=b2', /from is given twice/],
    ['#path?from=a1&to=h', /to: “h” is not a square/],
  ])('%s says what is wrong', (link, message) => {
    expect(() => cleanValues(link)).toThrow(message);
  });
});

test.each([
  ['n%10!=0', 'n%10!=0'],
  ['n%2=0', 'n%2=0'],
  ['n%30+n%97%dx', 'n%30+n%97%dx'],
  ['n%7%20%3E%200', 'n%7 > 0'],
  ['n%2520', 'n%20'],
  ['n%22', 'n%22'],
  ['n%2%20=%200', 'n%2 = 0'],
  ['n%21%3D0', 'n!=0'],
  ['%22prime(n)%22', '"prime(n)"'],
  ['2%C3%97n%80', '2×n%80'],
])('a remainder that is typed into a link is not taken for a code: %s', (typed, formula) => {
  expect(readLink(`#walk?only=${typed}`, schemas).values).toEqual({ only: formula });
});

test.each([
  ['n%21=0', 'n mod 21=0', 'n!=0'],
  ['n%256=0', 'n mod 256=0', 'n%6=0'],
  ['n%20=0', 'n mod 20=0', 'n =0'],
  ['n%21=0 and x > 0', 'n mod 21=0 and x>0', 'n!=0 and x > 0'],
  ['n%28 = 0', 'n mod 28=0'],
  ['n%25', 'n mod 25'],
])('the typed formula %s is refused, and its advice gives each reading', (typed, ...meanings) => {
  const opened = (formula) => readLink(new URL(`file:///#walk?only=${formula}`).hash, schemas).values.only;
  let message;
  try {
    opened(typed);
  } catch (error) {
    ({ message } = error);
  }
  const [, ...offered] = /Write (.*) for the remainder(?:, or (\S+) for)?/.exec(message);
  expect(offered.filter(Boolean).map(opened)).toEqual(meanings);
});

// Each link is spelled out here as the published pages wrote it, without the help of today's writers.
describe('a link that a page has written keeps its meaning', () => {
  const between = (min, max) => fc.integer({ min, max });
  const number = fc.oneof(between(0, 20), between(0, 1200), fc.maxSafeNat());
  const settingsOf = (link, known = schemas) => {
    const { kind, values } = readLink(new URL(link, 'file:///index.html').hash, known);
    return readOptions(known[kind], values);
  };
  const holds = (...property) => fc.assert(fc.property(...property), { numRuns: 500 });

  test('blocked numbers', () =>
    holds(fc.uniqueArray(number, { maxLength: 5 }), (list) => {
      expect(settingsOf(`#walk?base=0&blocked=${list.join('+')}`).blocked).toEqual(list);
    }));

  test('the values of k', () => {
    const run = fc.tuple(between(-1200, 1200), fc.constantFrom(1, 3, 120));
    holds(fc.array(run, { minLength: 1, maxLength: 4 }), (runs) => {
      const each = runs.map(([first, count]) => (count > 1 ? `${first}..${first + count - 1}` : first)).join(',+');
      const values = runs.flatMap(([first, count]) => range(first, count));
      expect(settingsOf(`#table?each=${each}&start=k`, { table: tableSchema }).each).toEqual(values);
    });
  });

  test('players, on the plane and in a solid', () => {
    const term = fc.constantFrom('knight', 'king', '0,3', '1,2', '12,15');
    const piece = fc.uniqueArray(term, { minLength: 1, maxLength: 3 }).map((terms) => terms.join('+'));
    const runs = fc.array(fc.tuple(fc.constantFrom(1, 3), piece), { minLength: 1, maxLength: 4 });
    holds(fc.constantFrom('game', 'space'), runs, (kind, list) => {
      const players = list.map(([count, text]) => (count > 1 ? `${count}*${text}` : text)).join('/');
      const read = settingsOf(`#${kind}?players=${players}`).players.map(({ text }) => text);
      expect(read).toEqual(list.flatMap(([count, text]) => Array(count).fill(text)));
    });
  });

  test('a view', () => {
    const decimal = (min) =>
      fc.oneof(
        between(min, 1200),
        between(100 * min, 9999).map((value) => value / 100),
      );
    holds(fc.tuple(decimal(-1200), decimal(-1200), decimal(1)), fc.array(decimal(0), { maxLength: 1 }), (...parts) => {
      expect(Object.values(settingsOf(`#walk?view=${parts.flat()}`).view)).toEqual(parts.flat());
    });
  });

  test('a formula', () => {
    const value = fc.oneof(fc.constantFrom('n', 'abs(x)', '(n)'), between(0, 300));
    const sign = fc.constantFrom('%', ' % ', ' -', ' - ', ' *', '+', ' mod ', ' and ', '*');
    const test = fc.constantFrom('', '!=0', ' = 0', ' <5');
    holds(value, sign, value, sign, value, test, (...parts) => {
      const only = parts.join('');
      const escaped = encodeURIComponent(only).replaceAll('(', '%28').replaceAll(')', '%29');
      expect(readLink(`#walk?only=${escaped}`, schemas).values).toEqual({ only });
    });
  });
});

describe('any question survives a link', () => {
  const between = (min, max) => fc.integer({ min, max });
  const some = (fields) => fc.record(fields, { requiredKeys: [] });
  const term = fc.oneof(fc.constantFrom('knight', 'king', 'gnu'), fc.tuple(between(0, 1000), between(1, 1000)));
  const hundredths = (min, max) => between(100 * min, 100 * max).map((value) => value / 100);
  const both = {
    piece: fc.array(term, { minLength: 1, maxLength: 4 }),
    view: fc.tuple(hundredths(-5000, 5000), hundredths(-5000, 5000), hundredths(1, 999)),
  };
  const end = fc.tuple(between(0, 7), between(0, 7));
  const questions = {
    path: some({
      ...both,
      board: fc.oneof(fc.constant('infinite'), fc.tuple(between(8, 4096), between(8, 4096))),
      from: end,
      to: end,
      blocked: fc.array(fc.oneof(end, fc.tuple(between(-1e9, 1e9), between(-999, 999)))),
      show: fc.constantFrom(...modeNames),
    }),
    walk: some({
      ...both,
      preset: fc.constantFrom(...Object.keys(presets)),
      numbering: fc.constantFrom(...numberings),
      choose: fc.constantFrom(...choices, 'x + y; -n % 7'),
      only: fc.constantFrom('', 'not straight', 'n+1 >= move && x != 0'),
      trap: fc.constantFrom('stop', 'back'),
      board: fc.oneof(fc.constant('infinite'), between(1, 3e7)),
      base: between(0, 1),
      start: fc.oneof(fc.constant(1), between(1, 1e15)),
      blocked: fc.array(between(1, 2000)),
      limit: fc.oneof(fc.constant(1e7), between(0, 1e12)),
      move: between(0, 1e12),
    }),
  };

  test.each(['path', 'walk'])('%s', (kind) =>
    fc.assert(
      fc.property(questions[kind], (question) => {
        const schema = schemas[kind];
        const settings = readOptions(schema, question);
        const link = writeLink({ kind, values: valuesOf(schema, settings) });
        // Only a formula may need more than these signs.
        expect(link.replace(/\b(choose|only)=[\w,.%;!-]+/g, '')).toMatch(/^#[\w?&=,.+-]+$/);
        expect(readOptions(schema, readLink(new URL(link, 'file:///index.html').hash, schemas).values)).toEqual(
          settings,
        );
      }),
      { numRuns: 1000 },
    ),
  );
});

test('a link never ends in what a sentence would claim', () => {
  const links = ['one.', 'f(x)'].map((text) => writeLink({ kind: 'walk', values: { text } }));
  expect(links).toEqual(['#walk?text=one%2E', '#walk?text=f%28x%29']);
});

test.each([
  ['#walk?blocked=(10,23)', { blocked: '(10,23)' }],
  ['#walk?only=prime(n)).', { only: 'prime(n)' }],
  ['#walk?start=5).', { start: '5' }],
])('%s loses a sentence’s bracket, and keeps its own', (link, values) => {
  expect(readLink(link, schemas).values).toEqual(values);
});

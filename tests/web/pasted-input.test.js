// What people paste must give the clean result, or a message that names its two readings.
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { countPaths, walk } from '../../dist/engine.js';
import { pathSchema } from '../../web/kinds/path/schema.ts';
import { walkSchema } from '../../web/kinds/walk/schema.ts';
import { readSettings, writeSetting } from '../../web/settings/schema.ts';
import { expectRefusal } from '../support/engine.js';

/** The clean text of a setting, or its error's message. `isTyped` reads it as the page's fields do. */
function readingOf(schema, name, values, isTyped = false) {
  const { settings, errors } = readSettings(schema, (key) => values[key], new Set(isTyped ? [name] : []));
  return errors[0]?.message ?? writeSetting(schema, settings, name);
}

const squares = (blocked, board, isTyped) => readingOf(pathSchema, 'blocked', { blocked, board }, isTyped);
const numbers = (blocked, isTyped) => readingOf(walkSchema, 'blocked', { blocked }, isTyped);

describe('chess moves', () => {
  test('block their squares', async () => {
    expect(await countPaths({ from: 'Na1', to: '♘h8', blocked: 'Nc2 Nd4' })).toBe(36n);
  });

  test.each(['Nc2 Nd4', 'nc2, ND4', 'Nxc2+ Qd4#', '♘c2 ♞xd4!?', 'Nac2 R1d4', 'bxc2 Nbxd4'])('%s', (text) => {
    expect([squares(text), squares(text, 8, true)]).toEqual(['c2 d4', 'c2 d4']);
  });

  test.each([
    [400, 'nb1'],
    ['infinite', '365,0'],
  ])('on the board %s, which has a file nb, Nb1 is refused', (board, released) => {
    expect(squares('Nb1', board, true)).toMatch(/“Nb1” has two readings.* b1 .* nb1 /);
    expect(squares('nb1', board, true)).toBe(released);
    expect(readingOf(pathSchema, 'from', { from: 'Nb1', board }, true)).toContain('two readings');
  });

  test('a square off the board is written so that it reads back the same', () => {
    const square = fc.tuple(fc.nat(5000), fc.nat(12));
    fc.assert(
      fc.property(square, fc.integer({ min: 1, max: 60 }), (given, board) => {
        const written = { board, blocked: squares([given], board) };
        expect(readSettings(pathSchema, (key) => written[key]).settings.blocked).toEqual([given]);
      }),
      { numRuns: 5000 },
    );
  });
});

describe('a walk’s blocked squares', () => {
  test.each([
    '2 084\n2 720',
    '2\u00a0084, 2\u00a0720',
    '2\u202f084 2\u202f720',
    '1 2084\n2 2720\n',
    '# A323714\r\n0\t2084\r\n1\t2720\r\n\r\n',
    '1,2084\n2,2720',
    'move,number,x,y\n2015,2084,10,23\n2016,2720,-15,26\n',
    '2084.0 2720.00',
  ])('%j', async (blocked) => {
    expect([numbers(blocked), numbers(blocked, true)]).toEqual(['2084 2720', '2084 2720']);
    // The third trap of A323714 in the OEIS.
    expect((await walk({ blocked })).last).toBe(3325);
  });

  test.each([
    ['2 84 720', '2 84 720'],
    ['2 720', '2 720'],
    ['1 2084', '1 2084'],
    ['001 002 010 084', '1 2 10 84'],
    ['10 12\n14 16', '10 12 14 16'],
    ['2 084', '2084'],
    ['7 9\n8 12\n9 15', '9 12 15'],
  ])('%j is %s', (text, clean) => {
    expect([numbers(text), numbers(text, true)]).toEqual([clean, clean]);
  });

  test.each([
    ['1 720\n2 325', /1720 for one square, or only 720/],
    ['2 084 2 720', /group thousands or part numbers/],
  ])('%j has two readings anywhere', (text, readings) => {
    expect(numbers(text)).toMatch(readings);
  });

  test.each([
    ['(10,23)', '10 23', /10, 23 for two squares.* place x=10, y=23/],
    ['2084\n2 720', '2084 2 720', /2720 for one square/],
    ['2015 2467\n2016 2084', '2015 2467 2016 2084', /only 2467 .* or 2015, 2467/],
    ['1 2084\n2 2720\n4 3325', '1 2084 2 2720 4 3325', /only 2084 .* or 1, 2084/],
    ['2 720\n7 776', '2 720 7 776', /2720 for one square, or 2, 720/],
  ])('%j is refused', (text, _, readings) => {
    expect(numbers(text)).toMatch(readings);
  });
});

test.each(['(10,23) (4,5)', '(-3,4)'])('%s is said to be a place', (text) => {
  expect(numbers(text)).toContain('is a place');
});

test('a spreadsheet’s 2084.0 is a whole number, but 2.000 and 2.084 may be thousands', async () => {
  expect((await walk({ start: '2084.0', limit: '0.0' })).last).toBe(2084);
  for (const start of ['2.000', '2.084', '2084.5']) await expectRefusal(walk({ start }), 'start', start);
});

describe('input past a limit is refused without being read', () => {
  function* withoutEnd() {
    for (;;) yield 1;
  }

  test.each(['start', 'piece', 'blocked', 'board'])('%s', async (name) => {
    for (const value of ['9'.repeat(1e7), new Array(5e6).fill(1), [new Int8Array(5e6)], withoutEnd()]) {
      await expectRefusal(walk({ [name]: value }), name, 'too long');
    }
    await expectRefusal(walk({ [name]: 1n << 30_000_000n }), name);
  });

  test.each(['9', 'n', '1,', '1 0', '(', '!'])('a list of %j over and over, just within the limit', (part) => {
    const text = `${part.repeat(4_000_000 / part.length)}?`;
    for (const message of [numbers(text, true), squares(text, 8, true)]) expect(message).toMatch(/^blocked: “/);
  });
});

test('a wrong board is not blamed on the squares, nor a wrong base on the numbers', () => {
  const blamed = (schema, values) => readSettings(schema, (key) => values[key]).errors.map(({ setting }) => setting);
  expect(blamed(pathSchema, { board: '12y12', from: 'l12', to: 'k9' })).toEqual(['board']);
  expect(blamed(walkSchema, { base: 'nought', start: '0', blocked: '0' })).toEqual(['base']);
});

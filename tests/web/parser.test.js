import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { pathSchema } from '../../web/kinds/path/schema.ts';
import { walkSchema } from '../../web/kinds/walk/schema.ts';
import { SettingError } from '../../web/settings/errors.ts';
import { presentationSchema } from '../../web/settings/fields.ts';
import { namesIn, readOptions, readSettings, writeSetting } from '../../web/settings/schema.ts';

const schemas = { path: pathSchema, walk: walkSchema };
const cleanText = (schema, name, value, others) =>
  writeSetting(schema, readOptions(schema, { ...others, [name]: value }), name);

// Each row: the puzzle, the setting, its clean text, and other ways to give it.
describe.each([
  ['path', 'from', 'd5', ['D5', ' d5 ', 'd 5', '(d5)', '3,4', '3, 4', '(3, 4)', '( 3 , 4 )', '[3,4]', '3 4', '3\t4']],
  [
    'path',
    'from',
    'd5',
    [[3, 4], ['3', '4'], Int32Array.of(3, 4), '+3,+4', ' 3, 4', '3;4', '３，４', '“d5”', '\ufeffd5'],
  ],
  ['path', 'board', '8', [8, 8n, '8x8', '8 x 8', '8×8', '8X8', '8 × 8', '8*8', '8 by 8', [8, 8], ' 08 ']],
  ['path', 'board', '12x9', ['12 X 9', '12×9', [12, 9], '12,9', '(12, 9)', '12 9']],
  ['path', 'board', '1000', ['1,000', '1 000', '1e3', '1,000 x 1,000']],
  ['path', 'board', '100x200', [[100, 200], '100 x 200']],
  ['path', 'board', 'infinite', ['Infinite', ' INFINITE ', '∞', Infinity]],
  ['path', 'piece', '2,3', ['3,2', '(2, 3)', '[2,3]', '2 3', [2, 3], [[2, 3]], '2,3+3,2']],
  ['path', 'piece', 'knight+dabbaba', ['Knight + Dabbaba', 'knight dabbaba', ['knight', 'dabbaba'], 'knight,dabbaba,']],
  ['path', 'piece', '1,2+0,2', ['1,2 0,2', '(1, 2) + (0, 2)', '1,2;0,2', '[[1,2],[0,2]]']],
  ['path', 'blocked', 'c3 d4 f6', ['C3,D4,F6', 'c3, d4, 5,5', 'c3;d4;f6;', 'c3\td4\tf6', 'c3\r\nd4\r\n\r\nf6\r\n']],
  ['path', 'blocked', 'c3 d4 f6', [',c3,,d4 c3 2,2 f6', '2,2\r3,3\r5,5', '2\t2\n3\t3\n5\t5', '(2, 2), (3, 3), (5, 5)']],
  ['path', 'blocked', 'c3 d4 f6', [['c3', [3, 3], '5,5'], new Set(['c3', 'd4', 'f6']), '"c3","d4","f6"', 'c3+d4+f6']],
  ['path', 'blocked', '-1,2 i9', ['−1,2 8,8', '(–1, 2); I9']],
  ['path', 'blocked', '', [[], ' ', ',;\n']],
  ['path', 'show', 'distances', ['Distances', ' DISTANCES\n']],
  ['path', 'view', '1,2,20,7.5', ['(1, 2, 20, 7.5)', [1, 2, 20, 7.5]]],
  ['path', 'route', '1000', [1000, 1000n, '1,000', '1e3', ' 01000']],
  ['path', 'route', '123456789012345678901234567', ['123,456,789,012,345,678,901,234,567']],
  ['path', 'follow', 'true', ['', true, 'follow', 'Yes', 'on', 1]],
  ['path', 'follow', 'false', [false, ' False', 'no', 'OFF', 0]],
  ['path', 'hints', 'true', ['', 'hints', 'yes']],
  ['path', 'hints', 'false', ['no', '0', 'off']],
  ['path', 'view', '-1.5,2,20', ['−1.5, 2, 20', '(-1.50 2 2e1)', [-1.5, 2, 20]]],
  [
    'walk',
    'limit',
    '1000000',
    [1e6, 1_000_000n, '1,000,000', '1 000 000', '1\u202f000\u202f000', '1\u00a0000\u00a0000'],
  ],
  [
    'walk',
    'limit',
    '1000000',
    ['1e6', '1E6', '1e+6', '1e 6', '1.00E+06', '10^6', '1_000_000', '1’000’000', '+1000000'],
  ],
  ['walk', 'start', '1000000000000', [1e12, '1e12', '1,000,000,000,000']],
  ['walk', 'preset', 'A316588', ['a316588', ' A 316588 ', 316588, 'OEIS A316588']],
  ['walk', 'numbering', 'half-plane', ['Half-Plane', 'half plane', 'half‑plane', 'HALF_PLANE']],
  ['walk', 'board', '19', [19, '19x19', '19 × 19', [19, 19]]],
  ['walk', 'base', '0', [0, ' 0 ', '-0']],
  ['walk', 'blocked', '2084 2720', ['2084,2720', '2084, 2720,', '2084;2720', '2084\t2720', '2084\r\n\r\n2720\r\n']],
  ['walk', 'blocked', '2084 2720', [[2084, 2720], Float64Array.of(2084, 2720), '2084+2720', '{2084, 2720, 2084}']],
  ['walk', 'blocked', '12 345', ['12, 345', '12;345', [12, 345], '[ 12 345 ]']],
  ['walk', 'blocked', '1000000', [1e6, '1e6', '1e+6']],
])('%s %s “%s”', (puzzle, name, clean, forms) => {
  test.each([clean, ...forms].map((form) => [form]))('from %o', (form) => {
    expect(cleanText(schemas[puzzle], name, form)).toBe(clean);
  });
});

test.each([
  ['a1', '0,0'],
  ['z1', '25,0'],
  ['aa1', '26,0'],
  ['ab100', '27,99'],
  ['fan4096', '4095,4095'],
  ['−3, –4', '-3,-4'],
  ['1,200', '1,200'],
  ['1e9,-1e9', '1000000000,-1000000000'],
  ['(1,000,000, -2,000)', '1000000,-2000'],
])('on the infinite board %s is written %s', (typed, written) => {
  expect(cleanText(pathSchema, 'to', typed, { board: 'infinite' })).toBe(written);
});

test.each(
  Object.entries({
    wazir: '0,1',
    ferz: '1,1',
    dabbaba: '0,2',
    knight: '1,2',
    alfil: '2,2',
    camel: '1,3',
    zebra: '2,3',
    giraffe: '1,4',
    antelope: '3,4',
    king: '0,1 1,1',
    gnu: '1,2 1,3',
    wildebeest: '1,2 1,3',
  }),
)('the %s leaps %s', (piece, leaps) => {
  expect(readOptions(pathSchema, { piece }).piece.leaps.join(' ')).toBe(leaps);
});

test('the defaults, which null restores', () => {
  const defaults = (schema) => Object.fromEntries(namesIn(schema).map((name) => [name, cleanText(schema, name, null)]));
  const bookmark = { move: null, view: null, speed: 'auto', follow: 'false' };
  const both = { piece: 'knight', blocked: '', grid: 'chequers', palette: null, marks: '', caption: '', ...bookmark };
  expect(defaults(pathSchema)).toEqual({
    ...both,
    enemies: '',
    fen: null,
    algorithm: 'breadth-first',
    hints: 'true',
    board: '8',
    from: null,
    to: null,
    show: 'path',
    route: '1',
    played: '',
  });
  expect(defaults(walkSchema)).toEqual({
    ...both,
    show: 'walk',
    paint: 'time',
    highlight: '',
    preset: null,
    numbering: 'spiral',
    choose: 'lowest',
    only: '',
    terms: 'n',
    trap: 'stop',
    board: 'infinite',
    base: '1',
    start: '1',
    limit: '10000000',
  });
  expect(defaults(presentationSchema)).toEqual({ theme: 'auto', controls: 'auto', autoplay: 'false' });
});

test('every wrong field gets its own error, and the others are still read', () => {
  const given = { piece: 'rook', board: '5', from: 'e5', to: 'h8', view: '1,2' };
  const { settings, errors } = readSettings(pathSchema, (name) => given[name]);
  expect(errors.map((error) => error.setting)).toEqual(['piece', 'to', 'view']);
  expect(settings).toMatchObject({ board: [5, 5], from: [4, 4], to: null });
});

describe('properties', () => {
  const coordinate = fc.oneof(fc.integer({ min: -1200, max: 1200 }), fc.integer({ min: -1e9, max: 1e9 }));
  const pairForms = fc.constantFrom('x,y', 'x, y', '(x, y)', '[x,y]', 'x y', ' x\ty ');
  const typedSquare = fc
    .tuple(coordinate, coordinate, pairForms, fc.constantFrom('-', '−'))
    .map(([x, y, form, minus]) => ({
      square: [x, y],
      text: form.replace('x', x).replace('y', y).replaceAll('-', minus),
    }));
  const separators = fc.constantFrom(' ', ', ', ';', '\t', '\n', '\r\n', ' ;; ');

  test('a square, however it is typed', () =>
    fc.assert(
      fc.property(typedSquare, ({ square, text }) => {
        expect(readOptions(pathSchema, { board: 'infinite', from: text }).from).toEqual(square);
      }),
      { numRuns: 2000 },
    ));

  test('a list of squares, however it is split, and again as it is written back', () => {
    const lists = fc.uniqueArray(typedSquare, { selector: ({ square }) => String(square) });
    fc.assert(
      fc.property(lists, separators, fc.constantFrom(8, 'infinite'), (list, separator, board) => {
        const typed = [...list, ...list].map(({ text }) => text + separator).join('');
        for (const blocked of [typed, cleanText(pathSchema, 'blocked', typed, { board })]) {
          expect(readOptions(pathSchema, { board, blocked }).blocked).toEqual(list.map(({ square }) => square));
        }
      }),
      { numRuns: 1000 },
    );
  });

  test('any value gives a SettingError for its own setting, or clean text that reads back the same', () => {
    const scraps = fc.constantFrom(...'0123456789,,  ;+-.()[]xea\n', '000', 'knight', 'infinite');
    const values = fc.oneof({ arbitrary: fc.string({ unit: scraps, maxLength: 7 }), weight: 5 }, fc.anything());
    const fields = Object.values(schemas).flatMap((schema) => namesIn(schema).map((name) => [schema, name]));
    fc.assert(
      fc.property(fc.constantFrom(...fields), values, ([schema, name], value) => {
        const { settings, errors } = readSettings(schema, (asked) => (asked === name ? value : null));
        expect(errors.every((error) => error instanceof SettingError && error.setting === name)).toBe(true);
        const text = writeSetting(schema, settings, name);
        expect(cleanText(schema, name, text)).toBe(text);
      }),
      { numRuns: 20_000 },
    );
  });
});

import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { walk, walkTable } from '../../dist/engine.js';
import { publishedColumns, tableExamples } from '../../web/kinds/table/page/examples.ts';
import { eachField, tableSchema } from '../../web/kinds/table/schema.ts';
import { matching } from '../../web/page/examples.ts';
import { readOptions } from '../../web/settings/schema.ts';
import { expectRefusal, range, rejectionOf } from '../support/engine.js';
import { tableColumns } from '../support/published-tables.js';
import { endOf, numberings } from '../support/walk-oracle.js';

async function rowsOf(options, job, rows = []) {
  for await (const row of walkTable(options, job)) rows.push(row);
  return rows;
}

/** The squares near the centre, by their numbers. */
const spiral = new Map(range(-20, 41).flatMap((x) => range(-20, 41).map((y) => [numberings.spiral(x, y), [x, y]])));

test.each(Object.entries(tableColumns))(
  '%s is found by its A-number, and has the published terms',
  async (id, terms) => {
    const [[, [{ values }]]] = matching(tableExamples, id);
    const [, column] = publishedColumns(readOptions(tableSchema, values)).find(([aNumber]) => aNumber === id);
    expect((await rowsOf(values)).map((row) => row[column])).toEqual(terms);
    expect(publishedColumns(readOptions(tableSchema, { ...values, trap: 'back' }))).toEqual([]);
    expect(publishedColumns(readOptions(tableSchema, { ...values, each: '2..9' }))).toEqual([]);
  },
);

describe('rows', () => {
  test('of the first 1,000 starts, 76 is the shortest, 595 the longest, and 404 traps 39', async () => {
    const rows = await rowsOf({ each: '1..1000', start: 'k' });
    expect(rows.map(({ k }) => k)).toEqual(range(1, 1000));
    const byLength = rows.toSorted((a, b) => a.moves - b.moves);
    expect([byLength[0], byLength[999]]).toMatchObject([
      { k: 76, moves: 262 },
      { k: 595, moves: 12_071 },
    ]);
    expect(rows.filter(({ last }) => last === 404)).toHaveLength(39);
  });

  test('are what the plain oracle gives, wherever k stands', async () => {
    const pieces = {
      knight: () => [[1, 2]],
      king: () => [
        [0, 1],
        [1, 1],
      ],
      '1,k': (k) => [[1, k]],
      'k,(k+1)': (k) => [[k, k + 1]],
      'knight+0,(k%3+1)': (k) => [
        [1, 2],
        [0, (k % 3) + 1],
      ],
    };
    const starts = { k: (k) => k, 'k^2': (k) => k * k, '2*k-1': (k) => 2 * k - 1 };
    const boards = { infinite: () => 'infinite', k: (k) => k, '3*k+1': (k) => 3 * k + 1 };
    const [piece, start, board] = [pieces, starts, boards].map((forms) => fc.constantFrom(...Object.keys(forms)));
    const each = fc.array(fc.integer({ min: 1, max: 12 }), { minLength: 1, maxLength: 5 });
    const rules = fc.record({ trap: fc.constantFrom('stop', 'back'), limit: fc.nat(300) });
    const property = fc.asyncProperty(fc.record({ each, piece, start, board }), rules, async (table, shared) => {
      const expected = table.each.map((k) => ({
        k,
        ...endOf(
          { ...shared, piece: pieces[table.piece](k), board: boards[table.board](k) },
          spiral.get(starts[table.start](k)),
        ),
      }));
      expect(await rowsOf({ ...table, ...shared })).toEqual(expected);
    });
    await fc.assert(property, { numRuns: 40 });
  });

  test('in a rule, k is a number like any other', async () => {
    const rows = await rowsOf({ each: '-3, 4', choose: 'abs(x-K); k^2*y', only: 'n%k != 0', limit: 200 });
    expect(rows).toEqual([
      { k: -3, ...(await walk({ choose: 'abs(x+3); 9*y', only: 'n%3 != 0', limit: 200 })) },
      { k: 4, ...(await walk({ choose: 'abs(x-4); 16*y', only: 'n%4 != 0', limit: 200 })) },
    ]);
  });

  test.each([
    [{ piece: '(1, K)' }, { piece: [[1, 3]] }],
    [{ piece: '1 k' }, { piece: [[1, 3]] }],
    [{ piece: [1, 'k'] }, { piece: [[1, 3]] }],
    [{ piece: '(k,(max(k,2)+1))' }, { piece: [[3, 4]] }],
    [
      { piece: '1,k+1,2' },
      {
        piece: [
          [1, 3],
          [1, 2],
        ],
      },
    ],
    [{ piece: '(1+1),k' }, { piece: [[2, 3]] }],
    [{ board: 'k×k' }, { board: 3 }],
    [{ board: '(k+2) x (k+2)' }, { board: 5 }],
  ])('%j is read as it is meant', async (given, rules) => {
    expect(await rowsOf({ each: 3, limit: 99, ...given })).toEqual([{ k: 3, ...endOf({ ...rules, limit: 99 }) }]);
  });

  test('come before a long walk after them ends, which reports progress and can be aborted', async () => {
    const controller = new AbortController();
    const rows = [];
    // The knight is trapped, and the gnu goes on for billions of moves.
    const onProgress = ({ moves }) => rows.length && moves > 2015 && controller.abort('enough');
    const table = rowsOf(
      { each: '2, 3', piece: 'knight+1,k', limit: 1e12 },
      { signal: controller.signal, onProgress },
      rows,
    );
    expect(await rejectionOf(table)).toBe('enough');
    expect(rows).toEqual([{ k: 2, ...endOf({}) }]);
  });

  test('stop at once when aborted, though more are at hand', async () => {
    const controller = new AbortController();
    const table = walkTable({ each: '1..100', start: 'k' }, { signal: controller.signal });
    await table.next();
    controller.abort('enough');
    expect(await rejectionOf(table.next())).toBe('enough');
  });
});

describe('mistakes', () => {
  test.each([
    [{ start: 'k' }, 'each', 'missing'],
    [{ each: '1..9' }, 'each', 'no setting uses k'],
    [{ each: '1..9', piece: 'knight+king' }, 'each', 'no setting uses k'],
    [{ each: '1..9', limit: 'k' }, 'limit', 'whole number'],
    [{ each: '1..9', start: 'k+n' }, 'start', '“n”'],
    [{ each: '1..9', piece: 'k,k+1' }, 'piece', 'brackets'],
    [{ each: '1..9', piece: 'k+1,k+2' }, 'piece', 'brackets'],
    [{ each: '1..9', piece: '1,2k' }, 'piece', 'brackets'],
    [{ each: '1..9', piece: 'rook+1,k' }, 'piece', 'rook'],
    [{ each: '1..9', board: 'k*k' }, 'board', 'two readings'],
    [{ each: '0..9', start: 'k' }, 'start', 'k = 0,'],
    [{ each: '1..2000', piece: '1,k' }, 'piece', 'k = 1001,'],
    [{ each: '1..9', board: '5-k' }, 'board', 'k = 5,'],
    [{ each: '1..9', start: 'abs(60/(k-4))' }, 'start', 'k = 4,'],
  ])('%j is refused before any row', async (options, setting, words) => {
    const rows = [];
    await expectRefusal(rowsOf(options, {}, rows), setting, words);
    expect(rows).toEqual([]);
  });

  test.each([
    [{ start: 'k', board: 2 }, 'start', 'off the 2×2 board'],
    [{ choose: 'n/(k-5)', limit: 10 }, 'choose', 'divides by zero on move 1'],
  ])('%j gives the rows before its wrong k', async (options, setting, words) => {
    const rows = [];
    await expectRefusal(rowsOf({ each: '1..9', ...options }, {}, rows), setting, 'k = 5,', words);
    expect(rows.map(({ k }) => k)).toEqual([1, 2, 3, 4]);
  });
});

describe('each', () => {
  const read = (each) => readOptions({ each: eachField }, { each }).each;

  test.each([
    ...[
      '1..1000',
      ' 1 .. 1,000 ',
      '1...1e3',
      '1…1 000',
      'From 1 to 1,000',
      '1–1000',
      '1 - 1000',
      '1:1000',
      '[1..1000]',
      'k = 1..10^3',
      '1, 2, ..., 1000',
    ].map((text) => [text, range(1, 1000)]),
    ...[
      '2,3,5',
      '2 3 5',
      '2; 3; 5;',
      '2\r\n3\r\n5\r\n',
      '{2, 3, 5}',
      '# A000040: 1-3\n1 2\n2 3\n3 5',
      [2, 3, 5],
      new Set([2n, '3', 5]),
    ].map((text) => [text, [2, 3, 5]]),
    ['−2..1', [-2, -1, 0, 1]],
    ['-3--2', [-3, -2]],
    ['1 -2', [1, -2]],
    [
      [-1, 2],
      [-1, 2],
    ],
    ['1..3,7, 9 to 10, 7', [1, 2, 3, 7, 9, 10, 7]],
    ['1,000', [1000]],
    ['1..100,000', range(1, 100_000)],
  ])('reads %o', (text, values) => expect(String(read(text))).toBe(String(values)));

  test.each([
    ['', 'no numbers'],
    ['1..', 'not a range'],
    ['1..5..9', 'not a range'],
    ['1.5', 'or a whole number'],
    ['9..1', 'Write 1..9'],
    ['100,200', 'two readings'],
    ['1..10,100', 'two readings'],
    ['1..10 100', 'two readings'],
    ['5,100..200', 'two readings'],
    ['1,000,2,000', 'both in and between'],
    ['1, 3, ..., 99', 'count in ones'],
    ['1, ..., 97, 99', 'count in ones'],
    ['[2,4..20]', 'count in ones'],
    ['0..100000', 'up to 100,000'],
    ['1..1e15', 'up to 100,000'],
    ['1e16', 'too large'],
  ])('refuses “%s”', (text, words) => expect(() => read(text)).toThrow(words));

  test('reads back what it writes', () => {
    const run = fc.tuple(fc.integer({ min: -1200, max: 1200 }), fc.integer({ min: 1, max: 4 }));
    const lists = fc.array(run, { minLength: 1 }).map((runs) => runs.flatMap(([first, count]) => range(first, count)));
    fc.assert(fc.property(lists, (values) => void expect(read(eachField.write(values))).toEqual(values)));
  });
});

// What people paste must give the value that they meant, or a refusal whose advice leads to it.

import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { countPaths, walk } from '../../dist/engine.js';
import { gameSchema } from '../../web/kinds/game/plane/schema.ts';
import { spaceSchema } from '../../web/kinds/game/solid/schema.ts';
import { pathSchema } from '../../web/kinds/path/schema.ts';
import { eachField } from '../../web/kinds/table/schema.ts';
import { walkSchema } from '../../web/kinds/walk/schema.ts';
import { readSettings, writeSetting } from '../../web/settings/schema.ts';
import { expectRefusal } from '../support/engine.js';

/** The clean text of a setting, or its error's message. */
function readingOf(schema, name, values) {
  const { settings, errors } = readSettings(schema, (key) => values[key]);
  return errors[0]?.message ?? writeSetting(schema, settings, name);
}

const squares = (blocked, board) => readingOf(pathSchema, 'blocked', { blocked, board });
const numbers = (blocked) => readingOf(walkSchema, 'blocked', { blocked });

/** The numbers of each setting that takes a list of them, or its error's message. */
const listReaders = Object.entries({ blocked: walkSchema, each: { each: eachField } }).map(([name, schema]) => [
  name,
  (text) => {
    const { settings, errors } = readSettings(schema, (key) => ({ base: 0, [name]: text })[key]);
    return errors[0]?.message ?? settings[name];
  },
]);
const { each } = Object.fromEntries(listReaders);

/** The texts that a refusal offers, as in "Write a for this, or b for that". */
const offeredIn = (message) => /Write (\S+) for .*, or (\S+) for /.exec(message).slice(1);

describe('chess moves', () => {
  test('block their squares', async () => {
    expect(await countPaths({ from: 'Na1', to: '♘h8', blocked: 'Nc2 Nd4' })).toBe(36n);
  });

  test.each(['Nc2 Nd4', 'nc2, ND4', 'Nxc2+ Qd4#', '♘c2 ♞xd4!?', 'Nac2 R1d4', 'bxc2 Nbxd4'])('%s', (text) => {
    expect(squares(text)).toBe('c2 d4');
  });

  test.each([
    ['from', 400, ['b1', 'nb1']],
    ['blocked', 400, ['b1', 'nb1']],
    ['marks', 400, ['b1', 'nb1']],
    ['to', 'infinite', ['1,0', '365,0']],
  ])('Nb1 as %s is refused on the board %s, which has a file nb', (name, board, meanings) => {
    const read = (text) => readingOf(pathSchema, name, { board, [name]: text });
    expect(offeredIn(read('Nb1')).map(read)).toEqual(meanings);
  });

  test('a move that may go to two squares of a wide board is refused', () => {
    expect(squares('Nbd2', 100)).toContain('Write bd2 or d2');
  });

  test('a square off the board is written so that it reads back the same', () => {
    const square = fc.tuple(fc.nat(5000), fc.nat(12));
    fc.assert(
      fc.property(square, fc.integer({ min: 1, max: 60 }), (given, board) => {
        const written = { board, blocked: squares([given], board) };
        expect(readSettings(pathSchema, (key) => written[key]).settings.blocked).toEqual([given]);
      }),
      { numRuns: 2000 },
    );
  });
});

test('a pasted table of the first traps gives the next trap of A323714', async () => {
  expect((await walk({ blocked: '1;2084\n2;2720\n3;3325' })).last).toBe(3753);
});

describe.each(listReaders)('a list of numbers as %s', (_, read) => {
  test.each([
    '1;2084\n2;2720\n3;3325',
    '1, 2084\n2, 2720\n3, 3325',
    '1,2084,\n2,2720,\n3,3325,',
    '1,2084,\n2,2720,\n3,3325',
    '1;2084.0\n2;2720.0\n3;3325.00',
    '1;2084\n;\n2;2720\n\n3;3325',
    '1 2,084\n2 2,720\n3 3,325',
    '# A323714: "traps, 1-3"\r\n######\r\n0\t2084\r\n1\t2720\r\n2\t3325\r\n\r\n',
    '2015,2084,10,23\n2016,2720,-15,26\n2017,3325,0,0',
    'move,number,x,y\n2015,2084,10,23\n2656,2720,-15,26\n3193,3325,0,0\n',
    'move,number,x,y,z\n,2084,1,2,3\n,2720,1,2,4\n,3325,1,2,5\n',
    '"n";"a(n)";\n"1";"2 084";\n"5";"2 720";\n"9";"3 325";',
    '2 084\n2 720\n3 325',
    '2\u00a0084, 2\u00a0720, 3\u00a0325',
    '2\u202f084 2\u202f720 3\u202f325',
    '2,084 2,720 3,325',
    '%S A323714 2084,2720,3325',
    '%S A323714 2084,2720,\n%T A323714 3325',
    '2084, 2720, 3325, ...',
    '{2084, 2720, 3325, …}',
    '"2084,2720,3325"',
    '2084 2720\n3325',
  ])('%j', (text) => expect(read(text)).toEqual([2084, 2720, 3325]));

  test.each([
    ['2 84 720', [2, 84, 720]],
    ['10 120', [10, 120]],
    ['1 2084', [1, 2084]],
    ['001 002 010 084', [1, 2, 10, 84]],
    ['2 084', [2084]],
    ['7 9\n8 12\n9 15', [9, 12, 15]],
    ['148,150,152,154,156,161', [148, 150, 152, 154, 156, 161]],
    ['2, 3, 5,\n7, 11, 13,\n17', [2, 3, 5, 7, 11, 13, 17]],
    ['1\u00a0234\n2\u00a0345\n5\u00a0678', [1234, 2345, 5678]],
    ['"1,234","2,345"', [1234, 2345]],
  ])('%j is %j', (text, values) => expect(read(text)).toEqual(values));

  /** Does what a refusal advises for one of its readings. */
  const following = {
    table: (text, message) => `${/put the heading (.*?) above it/.exec(message)[1]}\n${text}`,
    list(text, message) {
      expect(message).toContain('put every number on one line, with a comma and a space between them');
      return text.match(/\d+/g).join(', ');
    },
    'one number'(text, message) {
      const [, quoted, number] = /“(.*?)”.* For one number, write (\d+)/.exec(message);
      const mended = text.replace(quoted, number);
      const again = read(mended);
      return mended !== text && typeof again === 'string' ? this['one number'](mended, again) : mended;
    },
  };

  test.each([
    ['1 2084\n2 2720\n4 3325', { table: [2084, 2720, 3325], list: [1, 2084, 2, 2720, 4, 3325] }],
    ['1;2084\n3;3325', { table: [2084, 3325], list: [1, 2084, 3, 3325] }],
    ['2015,2467\n2016,2084', { table: [2467, 2084], list: [2015, 2467, 2016, 2084] }],
    ['1 2084\n2 2720\n3', { list: [1, 2084, 2, 2720, 3] }],
    ['10 12 14\n20 22 24', { list: [10, 12, 14, 20, 22, 24] }],
    ['1 2084, 2 2720', { list: [1, 2084, 2, 2720] }],
    ['2 720\n7 776', { 'one number': [2720, 7776], list: [2, 720, 7, 776] }],
    ['2084\n2 720', { 'one number': [2084, 2720], list: [2084, 2, 720] }],
    ['12,345', { 'one number': [12345], list: [12, 345] }],
    ['100 541\n101 547\n102 557', { 'one number': [100541, 101547, 102557], table: [541, 547, 557] }],
    ['1,00\n2,00', { 'one number': [1, 2] }],
    ['1,23e05', { 'one number': [123000] }],
  ])('%j is refused, and its advice gives %j', (text, meanings) => {
    const message = read(text);
    expect(message).toContain('has two readings');
    for (const [reading, values] of Object.entries(meanings)) {
      expect(read(following[reading](text, message))).toEqual(values);
    }
  });

  test.each([
    ['5\n#N/A\n7', '#n/a'],
    ['#DIV/0!\n5', '#div/0!'],
    ['Squares\n5\n7', 'squares'],
    ['n a(n)\n1 2084\n2', '2'],
    ['2 084 2 720', '2 084 2 720'],
    ['1,23E+05', '1,23e05'],
    ['1,05\n2,10', '1,05'],
    ['1,5; 3', '1,5'],
    ['"1,5","2,5"', '1,5'],
  ])('%j is refused, for “%s”', (text, part) => expect(read(text)).toContain(`: “${part}” `));

  describe('in any ordinary form', () => {
    const number = fc.oneof(fc.nat(20), fc.nat(1200), fc.nat(3e6), fc.maxSafeNat());
    const lists = fc.uniqueArray(number, { minLength: 1, maxLength: 8 });
    const grouped = (mark) => (value) => value.toLocaleString('en-US').replaceAll(',', mark);
    const quoted = (value) => `"${grouped(',')(value)}"`;
    const unmistakable = [String, (value) => `${value}.0`, grouped('\u00a0'), grouped('\u202f')];
    const lineEnds = fc.constantFrom('\n', '\r\n', '\r', '\n\n');
    const asTable = (list, first, write, delimiter, end) =>
      list.map((value, at) => `${first + at}${delimiter}${write(value)}`).join(end);
    const expectSameOrRefused = (text, list) => {
      const reading = read(text);
      if (typeof reading !== 'string') expect(reading, JSON.stringify(text)).toEqual(list);
    };

    test('a row or a column whose numbers stand clearly apart reads back the same', () => {
      const separators = fc.oneof(lineEnds, fc.constantFrom(' ', ', ', ';', '; ', '\t', ',\n'));
      fc.assert(
        fc.property(lists, fc.constantFrom(String, unmistakable[1]), separators, (list, write, separator) => {
          // Only the page's own form, with plain digits, is sure to be a list when spaces split it.
          fc.pre(separator !== ' ' || write === String);
          expect(read(list.map(write).join(separator))).toEqual(list);
        }),
        { numRuns: 1000 },
      );
    });

    test('any other row or column reads back the same, or is refused', () => {
      const forms = fc.constantFrom(
        ...unmistakable.flatMap((write) => [',', ', ', ';', '\n'].map((separator) => [write, separator])),
        ...[',', ';', '\n'].map((separator) => [quoted, separator]),
        ...[' ', ', ', ';', '\t', '\n'].map((separator) => [grouped(','), separator]),
        ...[', ', ';', '\t', '\n'].map((separator) => [grouped(' '), separator]),
      );
      const brackets = fc.constantFrom(['', ''], ['[', ']'], ['{', '}'], ['', '\n'], ['\ufeff', '']);
      fc.assert(
        fc.property(lists, forms, brackets, (list, [write, separator], [before, after]) => {
          // A lone number with plain spaces in it is how the page writes a list.
          fc.pre(list.length > 1);
          expectSameOrRefused(before + list.map(write).join(separator) + after, list);
        }),
        { numRuns: 3000 },
      );
    });

    test('a table with an index gives its terms, or is refused', () => {
      const writers = fc.constantFrom(...unmistakable, quoted, grouped(','), grouped(' '));
      const delimiters = fc.constantFrom(' ', '  ', ',', ', ', ';', '\t', ': ');
      const firsts = fc.integer({ min: -1, max: 1100 });
      fc.assert(
        fc.property(lists, firsts, writers, delimiters, lineEnds, (list, first, write, delimiter, end) => {
          // A row such as 1,491,000 is also one number in thousands, and no program writes a table so.
          fc.pre(list.length > 1 && !write(1000).startsWith(`1${delimiter}`));
          expectSameOrRefused(asTable(list, first, write, delimiter, end), list);
        }),
        { numRuns: 3000 },
      );
    });

    test('a table that has lost a row or its last term is never read as a list', () => {
      const long = fc.uniqueArray(fc.integer({ min: 1, max: 1e6 }), { minLength: 4, maxLength: 8 });
      fc.assert(
        fc.property(long, fc.nat(200), fc.constantFrom(' ', ',', ';'), (list, first, delimiter) => {
          const lines = asTable(list, first, String, delimiter, '\n').split('\n');
          const withGap = lines.filter((_, at) => at !== 1);
          const cutOff = [...lines, first + list.length];
          for (const damaged of [withGap, cutOff]) expect(read(damaged.join('\n'))).toContain('has two readings');
        }),
        { numRuns: 500 },
      );
    });
  });
});

test.each([
  ['1 1\n2 -1\n3 -1', [1, -1, -1]],
  ['-1 1\n0 744\n1 196884', [1, 744, 196884]],
])('a b-file with negative numbers, %j, gives its terms', (text, terms) => expect(each(text)).toEqual(terms));

test.each(['1: 5\n2: 7', '1:5\n2:7', '1 - 5\n2 - 7'])('%j may be ranges or a table', (text) => {
  expect(each(text)).toContain('For ranges, write them as 1..5. For a table of terms, write its rows as 1 5');
  expect([each('1..5\n2..7').join(''), each('1 5\n2 7')]).toEqual(['12345234567', [5, 7]]);
});

test.each([
  ['2 4 6 … 9', '6 … 9', [2, 4, 6, 7, 8, 9]],
  ['10, 20 ... 22', '20 ... 22', [10, 20, 21, 22]],
  ['2\n4\n...\n6', '4\n...\n6', [2, 4, 5, 6]],
])('the dots of %j may continue a pattern', (text, dotted, inOnes) => {
  const [, range] = /To count in ones, write (\S+)\. For other steps/.exec(each(text));
  expect(each(text.replace(dotted, range))).toEqual(inOnes);
});

test.each(['(10,23)', '(10,23) (4,5)', '[[10, 23]]', '(-3,4)'])('%s as blocked numbers may be coordinates', (text) => {
  expect(numbers(text)).toContain('looks like the coordinates');
});

test('two numbers in round brackets can be written as two squares', () => {
  expect(numbers(/write (.*) for two squares/.exec(numbers('(12,345)'))[1])).toBe('12 345');
});

describe.each([
  ['on the plane', gameSchema],
  ['in a solid', spaceSchema],
])('players %s', (_, schema) => {
  const players = (text) => readingOf(schema, 'players', { players: text });

  test.each([
    ['knight knight', 'knight/knight', 'knight'],
    ['knight\tzebra', 'knight/zebra', 'knight+zebra'],
    ['knight, zebra', 'knight/zebra', 'knight+zebra'],
    ['(1,2), (2,3)', '1,2/2,3', '1,2+2,3'],
    ['[1,2], [2,3]', '1,2/2,3', '1,2+2,3'],
    ['1,2; 2,3', '1,2/2,3', '1,2+2,3'],
    ['2 x knight+ferz; zebra', 'knight+ferz/knight+ferz/zebra', 'knight+ferz+zebra/knight+ferz+zebra'],
  ])('%j is refused, and its advice gives %s or %s', (text, ...meanings) => {
    expect(offeredIn(players(text)).map(players)).toEqual(meanings);
  });

  test.each(['[[1,2],[2,3]]', '["1,2", "2,3"]', '1\t2\n2\t3'])('%j is two', (text) => {
    expect(players(text)).toBe('1,2/2,3');
  });

  test.each(['2*(knight/zebra)', '2*((1,2)/zebra)', 'knight, 2*zebra'])('the count in %s is refused', (text) => {
    expect(players(text)).toContain('not before one whole piece');
  });

  test('a space joins two leaps only in a solid', () => {
    expect(players('knight zebra')).toMatch(schema === spaceSchema ? /^knight\+zebra$/ : /two readings/);
  });
});

describe('a view', () => {
  const view = (schema) => (text) => readingOf(schema, 'view', { view: text });

  test.each([
    ['0, 0, 1,000', pathSchema, ['0,0,1000', '0,0,1,0']],
    ['0,0,1,000', pathSchema, ['0,0,1000', '0,0,1,0']],
    ['-1; 2; 7,5', pathSchema, ['-1,2,7.5', '-1,2,7,5']],
    ['40,5;25,5;1,5', spaceSchema, ['40.5,25.5,1.5', '40,5,25,5,1,5']],
  ])('%s is refused, and its advice gives both readings', (text, schema, meanings) => {
    expect(offeredIn(view(schema)(text)).map(view(schema))).toEqual(meanings);
  });

  test.each([
    ['-1,5; 2,5; 20', '-1.5,2.5,20'],
    ['1,000, 2,000, 50', '1000,2000,50'],
    ['10,23, 7', '10,23,7'],
    ['0,0,1,500', '0,0,1,500'],
  ])('%s has only one legal reading, %s', (text, clean) => expect(view(pathSchema)(text)).toBe(clean));
});

test.each(['hints', 'follow'])('the switch %s is wrong unless it is on or off', (name) => {
  for (const text of ['maybe', '2', 'autoplay']) {
    expect(readingOf(pathSchema, name, { [name]: text })).toContain('is not true or false');
  }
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

  test.each(['9', 'n', '1,', '1 0', '(', '!', '1\n', '"', ' ', '1-'])(
    'a list of %j over and over, just within the limit',
    (part) => {
      const text = `${part.repeat(4_000_000 / part.length)}?`;
      for (const message of [numbers(text), squares(text), each(text)]) expect(message).toMatch(/^(blocked|each): “/);
    },
  );
});

test('a wrong board is not blamed on the squares, nor a wrong base on the numbers', () => {
  const blamed = (schema, values) => readSettings(schema, (key) => values[key]).errors.map(({ setting }) => setting);
  expect(blamed(pathSchema, { board: '12y12', from: 'l12', to: 'k9' })).toEqual(['board']);
  expect(blamed(walkSchema, { base: 'nought', start: '0', blocked: '0' })).toEqual(['base']);
});

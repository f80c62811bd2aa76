import { expect, test } from 'vitest';
import { presets } from '../../web/kinds/game/plane/presets.ts';
import { gameSchema } from '../../web/kinds/game/plane/schema.ts';
import { readLink, valuesOf, writeLink } from '../../web/settings/link.ts';
import { isSameQuestion, readOptions, writeSetting } from '../../web/settings/schema.ts';

const read = (options) => readOptions(gameSchema, options);

const typings = [
  [
    'players',
    ['2*knight', ' 2 x Knight', '2×knight', '2X KNIGHT', 'knight / knight/', 'knight\nknight'],
    'knight/knight',
  ],
  ['players', [['knight', 'knight'], ['2*knight'], ['knight/knight']], 'knight/knight'],
  ['players', ['knight/2*knight', '3 ✕ knight', '３＊knight'], '3*knight'],
  ['players', ['2*knight+ferz', '2 x knight + ferz', ['knight+ferz', ['knight', 'ferz']]], 'knight+ferz/knight+ferz'],
  [
    'players',
    ['4,3/2*zebra', '(3, 4) / zebra / zebra', [[3, 4], 'zebra', 'zebra'], ['3,4', '2*zebra']],
    '3,4/zebra/zebra',
  ],
  ['players', ['3*3,4', '3 x 3 4', '3x(3, 4)'], '3*3,4'],
  ['players', ['3,4', '3 4', [3, 4], [[3, 4]]], '3,4'],
  ['players', ['CamelRider', 'camel rider', 'camel-rider', ['camelrider']], 'camelrider'],
  ['players', ['5,1rider', '(1, 5) rider', '(1,5)-rider', '1 5 rider', ['1,5rider']], '1,5rider'],
  ['players', ['2 x Night rider', 'night-rider/nightrider'], 'nightrider/nightrider'],
  ['players', ['> -2, 1', '>(−2, 1)', '(>-2,+1)', '->-2,1', '→ -2 1', '&gt;-2,1', '＞-2,1'], '>-2,1'],
  ['players', [['>1,-2', 'queen'], '>1,-2 / Queen'], '>1,-2/queen'],
  ['players', ['3x>1,2 rider + >-2,1 + wazir', '3*>1,2rider+>-2,1+wazir+>-2,1'], '3*>1,2rider+>-2,1+wazir'],
  ['fears', [' All'], 'all'],
  ['fears', ['1+2/0', '2 1 / 0', '1,2,2/0/', [[1, 2], []], ['1+2', 0]], '1+2/0'],
  ['fears', ['2/1', [2, 1]], '2/1'],
  ['rings', ['4,000', '4e3', 4000], '4000'],
  ['preset', ['a392177', 'OEIS A392177', 392177], 'A392177'],
  ['preset', ['Red and Black', 'red_and_black'], 'red-and-black'],
  ['preset', ['Knights in a circle'], 'knights-in-a-circle'],
];

test.each(typings)('%s: %j is %s', (name, values, clean) => {
  for (const value of [...values, clean]) expect(writeSetting(gameSchema, read({ [name]: value }), name)).toBe(clean);
});

test.each([
  ...Object.keys(presets).map((preset) => ({ preset })),
  { players: '3*knight+0,2/1,1000/king', fears: '2+3/0/1/4+5/1', rings: 7, player: 0, move: 12, view: '1,2,30' },
  { turn: 'leap', players: '999*gnu/zebra', opening: 'apart', limit: 1e12, fears: '2/1', base: 0, player: 1000 },
  { numbering: 'hexagonal', players: '>1,2+>-2,1rider+wazir/3*queen/1,5rider' },
  { preset: 'A396330', fears: 'others', base: 1 },
])('%o survives a link', (options) => {
  const settings = read(options);
  const link = writeLink({ kind: 'game', values: valuesOf(gameSchema, settings) });
  expect(read(readLink(link, { game: gameSchema }).values)).toEqual(settings);
});

test('a preset gives way to other settings, also where its own no longer fit', () => {
  expect(read({ preset: 'A395647', rings: 9 })).toMatchObject({ player: 3, base: 0, rings: 9 });
  expect(read({ preset: 'A395647', players: 'knight' }).player).toBe(1);
  expect(read({ preset: 'thatch', players: '4*knight' }).fears).toBe('others');
});

test.each([
  [{}, { players: '1,2/1,2', fears: '2/1', rings: 9, player: 2 }, true],
  [{}, { fears: 'previous', opening: 'apart' }, true],
  [{ turn: 'leap' }, { turn: 'leap', fears: 'all', limit: 9 }, true],
  [{ players: 'queen' }, { players: 'kingrider+wazir' }, true],
  [{ players: 'queen' }, { players: 'king' }, false],
  [{ players: '>1,2' }, { players: '>2,1' }, false],
  [{ players: '>1,2' }, { players: '>1,2rider' }, false],
  [{}, { numbering: 'snake' }, false],
  [{}, { fears: 'all' }, false],
  [{}, { players: 'knight+knight' }, false],
  [{ turn: 'leap' }, { turn: 'leap', opening: 'apart' }, false],
])('%o and %o are the same game: %s', (a, b, isSame) => {
  expect(isSameQuestion(gameSchema, read(a), read(b))).toBe(isSame);
});

const oneWayLeaps = (count) => Array.from({ length: count }, (_, x) => `>${x},-1`).join('+');

test.each([
  [{ players: 'queen', turn: 'leap' }, '“queen” rides along a line, which is only for players who place or colour'],
  [{ players: '>1,2', turn: 'leap' }, '“>1,2” has a one-way leap, which is only for players who place or colour'],
  [{ players: '>knight' }, 'Put > before two numbers'],
  [{ players: 'wazir+>' }, 'Put > before two numbers'],
  [{ players: '>0,0' }, 'Use two numbers from -1000 to 1000, not both 0'],
  [{ players: '>1,-1001' }, 'Use two numbers from -1000 to 1000, not both 0'],
  [{ players: 'wazir+rider' }, '“rider” is not a piece'],
  [{ players: '(camel+zebra)rider' }, 'Put it after each part that rides'],
  [{ players: 'rook bishop' }, 'Write rook/bishop for separate players, or rook+bishop for one piece'],
  [{ players: oneWayLeaps(49) }, 'has too many one-way leaps. Use up to 48'],
])('%o is refused with the reason', (options, reason) => {
  expect(() => read(options)).toThrow(reason);
});

test('a piece may have 48 one-way leaps besides its 8 ordinary ones', () => {
  const [piece] = read({ players: `${oneWayLeaps(48)}+queen+gnu+0,2+0,3+0,4+0,5` }).players;
  expect([piece.leaps.length, piece.specials.length]).toEqual([6, 50]);
});

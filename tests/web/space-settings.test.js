import { expect, test } from 'vitest';
import { presets } from '../../web/kinds/game/solid/presets.ts';
import { spaceSchema } from '../../web/kinds/game/solid/schema.ts';
import { isSameQuestion, namesIn, readOptions, writeSetting } from '../../web/settings/schema.ts';

const read = (options) => readOptions(spaceSchema, options);

test.each([
  ['solid', [' Icosahedron ', 'ICOSAHEDRON'], 'icosahedron'],
  ['players', ['3,1,1', '(1, 1, 3)', '[1,3,1]', '1 , 1 , 3', '１，１，３', [1, 1, 3], [[3, 1, 1]]], '1,1,3'],
  ['players', ['2,1', '(1, 2)', [1, 2]], '1,2'],
  ['players', ['1,1,3 knight', '(1,1,3) + Knight', '1,1,3+knight+3,1,1', [['1,1,3', 'knight']]], '1,1,3+knight'],
  ['players', ['1,2 1,1,1', '1, 2 1, 1, 1', '(1,2) + (1,1,1)'], '1,2+1,1,1'],
  ['players', ['1,1,3 / zebra /', '1,1,3\r\nzebra', [[1, 1, 3], 'zebra'], ['1,1,3', 'zebra']], '1,1,3/zebra'],
  ['players', ['3 x 1,1,3', '3×(1, 1, 3)', '1,1,3/2*3,1,1'], '3*1,1,3'],
  ['players', ['16,0,16'], '0,16,16'],
  ['rings', [200, '2e2'], '200'],
  ['cut', ['Half '], 'half'],
  ['cut', [-3, '−3', 'z=-3', 'Z = -3'], '-3'],
  ['cut', [0, '-0', '+0'], '0'],
  ['cut', ['1,000'], '1000'],
  ['view', ['40°, 25°, 1', '(40 25 1)', '400;25;1.0', '40,25,1,0,0,0', [40, 25, 1]], '40,25,1'],
  ['view', ['-12.504,-90,.25,1,-2,3'], '-12.5,-90,0.25,1,-2,3'],
  ['view', ['0,90,1e3'], '0,90,1000'],
  ['preset', ['Knight in Cube', 'knight_in_cube'], 'knight-in-cube'],
])('%s: %j is %s', (name, values, clean) => {
  for (const value of [...values, clean]) expect(writeSetting(spaceSchema, read({ [name]: value }), name)).toBe(clean);
});

test.each([
  ['solid', ['sphere', '', 6], 'tetrahedron, cube'],
  ['players', ['1 1 3', '1;1;3', '3', '1,2,3,4', '1,2, 1,3', '1,,3'], 'commas between its parts'],
  ['players', ['0,0,0', '1,17', '1,1,-3', '1,1.5,2', '1,000'], 'from 0 to 16'],
  ['players', ['unicorn', 'constructor', '+', '2*'], 'is not a piece'],
  ['players', ['king+gnu+zebra+1,1,1+1,1,2+1,1,3+1,1,4'], 'up to 8'],
  ['players', ['knight, zebra', '1,2;1,1,1', '(1,2)(1,1,1)'], 'for separate players'],
  ['players', ['17*knight'], 'up to 16'],
  ['rings', [201, -1], 'from 0 to 200'],
  ['cut', ['quarter', '1.5', 1001, 'x=3', ''], 'corner, half, none'],
  ['view', ['40,25', '40,25,1,0', '0,0,1,0,0,0,0', '0,91,1', '0,0,0', '0,0,1001', '0,0,1,0,0,x'], 'yaw,pitch,zoom'],
  ['preset', ['A392177'], 'knight-in-icosahedron'],
])('%s: %j is refused', (name, values, advice) => {
  for (const value of values) {
    const refusal = expect.objectContaining({ setting: name, message: expect.stringContaining(advice) });
    expect(() => read({ [name]: value }), String(value)).toThrow(refusal);
  }
});

test('a pair or a name gains a 0', () => {
  const { players } = read({ players: 'knight/2,1/1,0,2/king' });
  expect(players.map(({ leaps }) => leaps.join(' '))).toEqual(['0,1,2', '0,1,2', '0,1,2', '0,0,1 0,1,1']);
});

test('the defaults are two knights who place in 60 shells of the cube, cut at the corner', () => {
  expect(read({})).toMatchObject({ solid: 'cube', turn: 'place', rings: 60, cut: 'corner', view: null });
  expect(read({}).players).toEqual(read({ players: '2*knight' }).players);
});

test.each(Object.keys(presets))('the preset %s means what it says', (preset) => {
  const settings = read({ preset });
  const spelled = read(presets[preset]);
  for (const name of namesIn(spaceSchema)) if (name !== 'preset') expect(settings[name]).toEqual(spelled[name]);
});

test.each([
  [{ players: 'knight+1,1,1' }, { players: '1,1,1+0,2,1' }, true],
  [{}, { cut: 3, view: '1,2,3' }, true],
  [{}, { solid: 'octahedron' }, false],
  [{}, { rings: 61 }, false],
  [{ turn: 'leap' }, { turn: 'leap', rings: 61 }, true],
])('%j and %j are the same question: %s', (one, other, isSame) => {
  expect(isSameQuestion(spaceSchema, read(one), read(other))).toBe(isSame);
});

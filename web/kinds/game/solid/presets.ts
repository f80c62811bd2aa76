import { type Presets, presetNamed } from '../../../settings/preset.ts';
import { tidy } from '../../../settings/text.ts';

export const solids = ['tetrahedron', 'cube', 'octahedron', 'dodecahedron', 'icosahedron'] as const;

/** Where the knight has no known end, it stops at a size that is quickly drawn. */
const limits: Presets = { cube: { limit: 1_000_000 }, dodecahedron: { limit: 1_000_000 } };

export const knightPresets: Presets = Object.fromEntries(
  solids.map((solid) => [`knight-in-${solid}`, { solid, turn: 'leap', players: 'knight', ...limits[solid] }]),
);

export const placingPresets: Presets = {
  'red-and-black-cube': {},
  'three-knights-cube': { players: '3*knight' },
  continents: { solid: 'dodecahedron', players: 'antelope/2*zebra/camel', rings: 100 },
  patchwork: { players: 'knight/0,3/king/alfil', rings: 40 },
  marble: { players: 'wazir/ferz/wazir/ferz', rings: 36 },
  gem: { solid: 'octahedron', players: 'dabbaba/knight/wazir', rings: 80 },
  glacier: { solid: 'icosahedron', players: '1,2,2/knight/1,1,1', rings: 76 },
  stripes: { solid: 'tetrahedron' },
};

/** The published games, by A-number. Each sequence has the offset 1. */
export const publishedPresets: Presets = {
  A343678: {
    turn: 'leap',
    players: 'knight',
    choose: 'crowd; x^2+y^2+z^2; -abs(x*y*z); -(abs(x)+abs(y)+abs(z)); abs(x); abs(y); abs(z); -x; -y; -z',
    terms: 'x^2+y^2+z^2',
  },
};

/** Each preset, as the settings that differ from those of two knights who place in the cube. */
export const presets: Presets = { ...knightPresets, ...publishedPresets, ...placingPresets };

export const isSolidPreset = (name: unknown): boolean => typeof name === 'string' && !!presetNamed(presets, tidy(name));

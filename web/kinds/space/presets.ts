import type { Presets } from '../../settings/preset.ts';
import { tidy } from '../../settings/text.ts';

export const solids = ['tetrahedron', 'cube', 'octahedron', 'dodecahedron', 'icosahedron'] as const;

export const knightPresets: Presets = Object.fromEntries(
  solids.map((solid) => [`knight-in-${solid}`, { solid, turn: 'leap', players: 'knight' }]),
);

export const placingPresets: Presets = {
  'red-and-black-cube': {},
};

/** Each preset, as the settings that differ from those of two knights who place in the cube. */
export const presets: Presets = { ...knightPresets, ...placingPresets };

export const isSolidPreset = (name: unknown): boolean =>
  typeof name === 'string' && Object.hasOwn(presets, tidy(name).replace(/[ _]+/g, '-'));

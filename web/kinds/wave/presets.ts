import type { Presets } from '../../settings/preset.ts';

const search = { board: 64, start: 'everywhere', marked: 'n = 2084', limit: 84 };

/** Each preset, as the settings that differ from those of the quantum knight. */
export const presets: Presets = {
  star: {},
  zebra: { piece: 'zebra', limit: 90 },
  camel: { piece: 'camel', limit: 120 },
  giraffe: { piece: 'giraffe', limit: 90 },
  king: { piece: 'king' },
  gnu: { piece: 'gnu', limit: 120 },
  grover: search,
  primes: { marked: 'prime(n)', limit: 120 },
  'two-gaps': { only: 'x < 20 or x > 21 or abs(abs(y)-10) < 3', limit: 120 },
  pond: { board: 181, only: 'x^2+y^2 < 90^2', start: 6441, limit: 115 },
  pillars: { only: '(x%40-20)^2+(y%40-20)^2 > 60', limit: 100 },
  box: { board: 151, limit: 130 },
};

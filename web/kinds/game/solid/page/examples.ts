import type { Example, Examples } from '../../../../page/examples.ts';
import { capitalised } from '../../../../settings/text.ts';
import { placingPresets, solids } from '../presets.ts';

const titles: Record<string, string> = {
  'red-and-black-cube': 'Red and black cube',
  'three-knights-cube': 'Three knights in a cube',
};

/** Thumbnails have a transparent background, so that they suit both a light and a dark page. */
const bare = { style: '--knight-background:transparent' };

const knights = solids.map((solid): Example => {
  const id = `knight-in-${solid}`;
  // Far from its end, a walk has the same shape and a coarser grain, which suits a small picture.
  return { id, title: capitalised(solid), values: { preset: id }, thumbnail: { ...bare, limit: '60000', cut: 'none' } };
});

const fewestNeighbours: Example = {
  id: 'A343678',
  title: 'Least crowded cell',
  values: { preset: 'A343678' },
  aNumbers: ['A343678'],
  thumbnail: { ...bare, limit: '60000' },
};

const placings = Object.keys(placingPresets).map(
  (id): Example => ({
    id,
    title: titles[id] ?? capitalised(id),
    values: id === 'red-and-black-cube' ? {} : { preset: id },
    keywords: `${placingPresets[id]?.solid ?? 'cube'} ${placingPresets[id]?.players ?? 'knight'}`,
    thumbnail: bare,
  }),
);

export const spaceExamples: Examples = {
  noun: 'solids',
  keywords: '3D Platonic solid space',
  groups: { 'One knight leaps': [...knights, fewestNeighbours], 'Players place pieces': placings },
  featured: [
    'red-and-black-cube',
    'continents',
    'gem',
    'three-knights-cube',
    'marble',
    'glacier',
    'knight-in-icosahedron',
  ],
};

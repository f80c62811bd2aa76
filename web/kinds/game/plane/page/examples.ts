import type { Example, Examples } from '../../../../page/examples.ts';
import { capitalised } from '../../../../settings/text.ts';
import { namedGames, publishedGames } from '../presets.ts';

/** The gallery lists one A-number for each published game. The game's other A-numbers are its other players. */
export const publishedNames = {
  A392177: 'Two knights',
  A400005: 'Three knights',
  A396330: 'Three knights in a circle',
  A396116: 'Four knights',
  A393450: 'Two kings',
  A308885: 'A knight that fears itself',
  A307188: 'A king that fears itself',
  A338288: 'Two trapped knights',
};

const rulesOf = (id: string): string => JSON.stringify({ ...publishedGames[id], player: undefined, rings: undefined });

const named = Object.keys(namedGames).map(
  (id): Example => ({
    id,
    title: capitalised(id.replaceAll('-', ' ')),
    values: id === 'red-and-black' ? {} : { preset: id },
  }),
);

const published = Object.entries(publishedNames).map(
  ([id, title]): Example => ({
    id,
    title,
    values: { preset: id },
    aNumbers: [id],
    variants: Object.keys(publishedGames).filter((other) => other !== id && rulesOf(other) === rulesOf(id)),
    // A lone player's pattern is too fine to see whole.
    thumbnail: publishedGames[id]?.fears === 'all' ? { rings: '24' } : undefined,
  }),
);

export const gameExamples: Examples = {
  noun: 'games',
  groups: { Patterns: named, 'In the OEIS': published },
  featured: ['safari', 'knight-and-zebra', 'feather', 'three-knights', 'slabs', 'five-knights', 'red-and-black'],
};

import type { Example, Examples } from '../../../page/examples.ts';

/** A tile shows one walker, even if its example compares the two. */
const example = (id: string, title: string, keywords: string, values?: Example['values']): Example => ({
  id,
  title,
  keywords,
  values: { preset: id, ...values },
  thumbnail: { show: 'one' },
});

export const waveExamples: Examples = {
  noun: 'waves',
  keywords: 'quantum wave chance',
  groups: {
    Pieces: [
      { ...example('star', 'Quantum and random', 'knight star blur compare'), values: { show: 'both' } },
      example('zebra', 'The zebra’s flower', 'leaper'),
      example('camel', 'The camel’s star', 'leaper'),
      example('giraffe', 'The giraffe’s lace', 'leaper'),
      example('king', 'The king’s compass', 'leaper'),
      example('gnu', 'The gnu’s clover', 'leaper wildebeest'),
    ],
    Searches: [
      example('grover', 'Grover’s search', 'find algorithm marked 2084', { show: 'both' }),
      example('primes', 'Caught by the primes', 'marked ulam spiral'),
    ],
    Walls: [
      example('two-gaps', 'A wall with two gaps', 'double slit interference'),
      example('pond', 'A round pond', 'circle echo focus'),
      example('pillars', 'Among pillars', 'crystal forest'),
      example('box', 'Echoes in a box', 'finite board reflection'),
    ],
  },
  featured: ['grover', 'two-gaps', 'zebra', 'pond', 'primes', 'giraffe', 'star'],
};

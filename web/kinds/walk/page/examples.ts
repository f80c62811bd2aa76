import { type Example, type Examples, publishedVariant } from '../../../page/examples.ts';
import { presets } from '../presets.ts';

const classic = 'A316667';

/** The gallery's titles, by group. A preset that only renumbers another from 0 is found under that one. */
const names: Record<string, Record<string, string>> = {
  'The knight': {
    A316667: 'The trapped knight',
    A323808: 'Stepping back',
  },
  'Other numberings': {
    A316588: 'Along diagonals',
    A323810: 'Diagonals, stepping back',
    A337170: 'Zigzag',
    A344230: 'Square shells',
    A329022: 'Diamond spiral',
    A327131: 'Knight on hexagons',
    A306527: 'Half plane',
  },
  'Other leapers': {
    A317106: 'Camel',
    A317471: 'Zebra',
    A317416: 'Giraffe',
    A317438: 'The (1,5) leaper',
    A317916: 'The (2,5) leaper',
    A316884: 'Ferz',
    A317467: 'Alfil',
    A399158: 'Dabbaba',
    A316668: 'King on diagonals',
    A316671: 'Ferz on diagonals',
  },
  'Combined pieces': {
    A398717: 'Knight + ferz',
    A398779: 'Knight + alfil',
    A399160: 'Ferz + alfil',
    A398194: 'Knight + dabbaba + ferz',
    A399315: 'Knight + dabbaba + alfil',
    A396103: 'Knight + dabbaba + ferz + alfil',
  },
  'Other ways to choose': {
    A326924: 'Nearest the centre',
    A328908: 'Nearest by taxicab',
    A328909: 'Nearest by king moves',
    A330008: 'Primes first',
    A335844: 'Fewest divisors',
    A335816: 'King, fewest divisors',
    A335900: 'Wazir, fewest divisors',
    A335856: 'King, primes first',
  },
  'Choosing by a formula': {
    A329518: 'Shunning crowds of 8',
    A329519: 'Shunning crowds of 7',
    A362027: 'Nearest number',
    A343563: 'Least digit sum',
    A400598: 'King, least digit sum',
    A400911: 'King, greatest digit sum',
    A333713: 'King, most divisors',
    A333714: 'King, most divisors, highest',
    A336092: 'King, fewest divisors, highest',
    A383183: 'King, primes first, from 0',
  },
  'Ruling squares out': {
    A358150: 'Above the move count',
    A358278: 'Always another ring',
    A361377: 'No common factor',
    A336208: 'Never straight on',
    A336038: 'King, never straight on',
    A324273: 'Odd and even steps',
    A383185: 'King, no near numbers',
  },
  'The longest walks': {
    A398965: 'Knight + dabbaba',
    A399167: 'Knight + ferz + alfil',
    A323763: 'Gnu',
  },
};

/** The paints of the longest examples, on which colour by time would be a plain gradient. */
const paints: Record<string, string> = {
  A323808: 'direction',
  A329519: 'lateness',
  A398965: 'lateness',
  A399167: 'lateness',
  A323763: 'lateness',
};

/** For each tile that stands for several walks, the others that draw much the same picture. */
const lookAlikes: Record<string, string[]> = {
  A317416: ['A317438', 'A317916'],
  A316884: ['A317467'],
  A398194: ['A399315', 'A396103'],
  A326924: ['A328909'],
  A335844: ['A335816', 'A335900'],
  A343563: ['A400598', 'A400911'],
  A383185: ['A324273'],
  A333714: ['A336092'],
};

/** Plain words by which the walks of each group are found. */
const groupKeywords: Record<string, string> = {
  'The knight': 'classic spiral stuck',
  'Other numberings': 'order',
  'Other leapers': 'pieces fairy chess jump hop',
  'Combined pieces': 'leapers fairy chess jump hop',
  'Other ways to choose': 'rule',
  'Choosing by a formula': 'rule',
  'Ruling squares out': 'rule allowed',
  'The longest walks': 'leapers million billion biggest',
};

const rulesOf = (id: string): string => JSON.stringify({ ...presets[id], base: undefined });

function exampleOf(group: string, id: string): Example {
  const titleOf = (preset: string) => names[group]?.[preset] ?? preset;
  const paint = paints[id];
  const values = { ...(id !== classic && { preset: id }), ...(paint && { paint }) };
  const keywords = `${groupKeywords[group]} ${paint === 'lateness' ? 'heat map heatmap wait' : ''}`;
  const renumbered = Object.keys(presets).filter((other) => other !== id && rulesOf(other) === rulesOf(id));
  return {
    id,
    title: titleOf(id),
    values,
    keywords,
    aNumbers: id === 'A323808' ? [id, 'A323714'] : [id],
    variants: [
      ...(lookAlikes[id] ?? []).map((other) => publishedVariant(other, titleOf(other))),
      ...renumbered.map((other) => publishedVariant(other, `${titleOf(id)}, from 0`, values)),
    ],
    thumbnail: {
      theme: 'dark',
      ...(paint === 'lateness' && { limit: '300000' }),
      ...(id === 'A316671' && { move: '14' }),
    },
  };
}

const folded = Object.values(lookAlikes).flat();

function tilesOf(group: string): Example[] {
  const ids = Object.keys(names[group] ?? {}).filter((id) => !folded.includes(id));
  return ids.map((id) => exampleOf(group, id));
}

const onGoBoard = (lines: number): Example => ({
  id: `go-${lines}`,
  title: `Go board, ${lines} lines`,
  values: { board: String(lines), grid: 'go' },
  keywords: `trapped knight stones goban baduk weiqi ${lines}x${lines}`,
});

/** The classic rule's board, drawn in other ways. These are no presets, since their rules are the same. */
export const boardExamples: Example[] = [
  ...[9, 13, 19].map(onGoBoard),
  {
    id: 'chessboards',
    title: 'Many chessboards',
    values: { grid: 'boards' },
    keywords: 'trapped knight chess 8x8 how',
    thumbnail: { theme: 'dark' },
  },
  {
    id: 'ulam',
    title: 'Where the primes lie',
    values: { show: 'numbers', highlight: 'prime(n)', view: '0,0,150' },
    keywords: 'ulam spiral prime numbers highlight diagonals',
    thumbnail: { theme: 'dark', view: '0,0,80' },
  },
];

export const walkExamples: Examples = {
  noun: 'walks',
  keywords: 'walk',
  groups: {
    'The knight': tilesOf('The knight'),
    'Other boards': boardExamples,
    ...Object.fromEntries(Object.keys(names).map((group) => [group, tilesOf(group)])),
  },
  featured: ['A323763', 'A316588', 'A317471', 'A329022', 'A328908', 'A323808', classic],
};

import { type Example, type Examples, publishedVariant, type Variant } from '../../../../page/examples.ts';
import type { Presets } from '../../../../settings/preset.ts';
import { capitalised } from '../../../../settings/text.ts';
import type { Turn } from '../../common/turns.ts';
import { namedGames, publishedGames } from '../presets.ts';

/** The gallery lists one A-number for each published game. The game's other A-numbers are its other players. */
export const publishedNames = {
  A392177: 'Two knights',
  A400005: 'Three knights',
  A396330: 'Three knights in a circle',
  A396116: 'Four knights',
  A393450: 'Two kings',
  A308885: 'A knight that avoids itself',
  A307188: 'A king that avoids itself',
  A338288: 'Two trapped knights',
  A395365: 'Two knights on hexagons',
  A396653: 'Three knights on hexagons',
  A396656: 'A circle of knights on hexagons',
  A396294: 'Two queens on hexagons',
  A400186: 'Three queens on hexagons',
  A392182: 'Two knights on the snake',
  A396461: 'Three leapers on the snake',
};

/** The named games that are also published, with their squares numbered from 0. Each pair shares a tile. */
const publishedAs: Record<string, keyof typeof publishedNames> = {
  'red-and-black': 'A392177',
  'three-knights': 'A400005',
  'knights-in-a-circle': 'A396330',
};

/** The published sequences whose own pictures add little, under the tile that is most like them. */
const foldedInto: Record<string, Record<string, string>> = {
  A338288: {
    A338290: 'Two trapped knights: both players',
    A342946: 'Two trapped knights on diagonals',
  },
  A308885: {
    A395362: 'A knight that avoids itself, on hexagons',
    A392181: 'A knight that avoids itself, on the snake',
  },
  A396294: {
    A395348: 'Two queens',
    A395349: 'Two queens: player 2',
    A273059: 'A queen that avoids itself',
    A275897: 'A queen that avoids itself, on diagonals',
  },
  'red-and-black': { A395364: 'Two knights: the move that takes each square' },
  stampede: { A395441: 'Five trapped knights: all players', A395444: 'Eight trapped knights: all players' },
  'queen-colours': {
    A274640: 'The queen’s colours: each square’s player',
    A274641: 'The queen’s colours, from 0',
    A269526: 'The queen’s colours on diagonals',
    A274630: 'The amazon’s colours on diagonals',
    A275609: 'The king’s colours',
  },
  'nightrider-colours': { A308884: 'The knight’s colours', A308886: 'The knight’s colours: player 2' },
  'rook-colours': { A308896: 'The rook’s colours, from 0' },
  'rook-colours-on-hexagons': {
    A274820: 'The rook’s colours on hexagons, from 0',
    A274920: 'The wazir’s colours on hexagons',
  },
};

const foldedInTile = (tile: string): Variant[] =>
  Object.entries(foldedInto[tile] ?? {}).map(([id, title]) => ({
    ...publishedVariant(id, title),
    keywords: keywordsOf(publishedGames[id]),
  }));

const rulesOf = (id: string): string => JSON.stringify({ ...publishedGames[id], player: undefined, rings: undefined });

/** The sequences of a published game's other players, and of its empty squares. */
function otherPlayers(id: keyof typeof publishedNames): Variant[] {
  const others = Object.keys(publishedGames).filter((other) => other !== id && rulesOf(other) === rulesOf(id));
  return others.map((other) => {
    const player = publishedGames[other]?.player;
    return publishedVariant(other, `${publishedNames[id]}: ${player ? `player ${player}` : 'empty squares'}`);
  });
}

const turnKeywords: Record<Turn, string> = {
  place: 'place territory',
  leap: 'leap jump hop trapped',
  colour: 'colour color colouring coloring rainbow',
};

/** A game is found by its pieces, and by what they do on their turn. */
const keywordsOf = ({ players = 'knight', turn = 'place', numbering = '' }: Presets[string] = {}): string =>
  `${players} ${numbering} ${turnKeywords[turn as Turn]} ${/rider|rook|bishop|queen/.test(`${players}`) ? 'rider' : ''}`;

/** The rings of the thumbnails whose patterns are too fine to see whole. */
const thumbnailRings: Record<string, string> = {
  'knights-in-a-circle': '60',
  A307188: '24',
  A308885: '24',
  A396294: '70',
  A396656: '60',
};

const thumbnailOf = (id: string): Example['thumbnail'] => {
  const rings = thumbnailRings[id];
  return rings ? { rings } : undefined;
};

const named = Object.keys(namedGames).map((id): Example => {
  const twin = publishedAs[id];
  return {
    id,
    title: capitalised(id.replaceAll('-', ' ')),
    values: id === 'red-and-black' ? {} : { preset: id },
    keywords: keywordsOf(namedGames[id]),
    thumbnail: thumbnailOf(id),
    variants: twin
      ? [publishedVariant(twin, `${publishedNames[twin]}, from 0`), ...otherPlayers(twin), ...foldedInTile(id)]
      : foldedInTile(id),
  };
});

const published = (Object.keys(publishedNames) as (keyof typeof publishedNames)[])
  .filter((id) => !Object.values(publishedAs).includes(id))
  .map(
    (id): Example => ({
      ...publishedVariant(id, publishedNames[id]),
      keywords: keywordsOf(publishedGames[id]),
      variants: [...otherPlayers(id), ...foldedInTile(id)],
      thumbnail: thumbnailOf(id),
    }),
  );

/** These games are no presets, since what sets them apart is how they are drawn or how many play. */
export const boardExamples: Example[] = [
  {
    id: 'stones',
    title: 'Stones on a Go board',
    values: { rings: '9', grid: 'go' },
    keywords: 'red and black white knights goban baduk weiqi 19x19',
  },
  {
    id: 'thousand-knights',
    title: '1,000 leaping knights',
    values: { players: '1000*knight', turn: 'leap', opening: 'apart' },
    keywords: `thousand many crowd ${turnKeywords.leap}`,
  },
];

export const gameExamples: Examples = {
  noun: 'games',
  keywords: 'game players',
  groups: { Patterns: named, 'Stones and crowds': boardExamples, 'In the OEIS': published },
  featured: ['safari', 'knight-and-zebra', 'feather', 'three-knights', 'slabs', 'five-knights', 'red-and-black'],
};

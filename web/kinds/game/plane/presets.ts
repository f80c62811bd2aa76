import type { Presets } from '../../../settings/preset.ts';

const twoKnights = { base: 0 };
const threeKnights = { players: '3*knight', base: 0 };
const fourKnights = { players: '4*knight', base: 0 };
const colouring = { turn: 'colour', list: 'owners', base: 0 };
const queenColouring = { ...colouring, players: 'queen' };
const twoKings = { players: '2*king', base: 0 };
const onHexagons = { numbering: 'hexagonal', base: 0 };
const twoHexKnights = { ...onHexagons, rings: 1000 };
const threeHexKnights = { ...onHexagons, players: '3*knight' };
const hexCircle = { ...threeHexKnights, fears: 'previous', rings: 100 };
const twoHexQueens = { ...onHexagons, players: '2*queen', rings: 300 };
const threeHexQueens = { ...onHexagons, players: '3*queen', rings: 60 };
const twoQueens = { players: '2*queen', base: 0 };
const loneQueen = { players: 'queen', fears: 'all', base: 0 };
const onSnake = { numbering: 'snake', base: 0 };
const snakeTrio = { ...onSnake, players: 'knight/antelope/ferz' };

/** Games published in the OEIS. An A-number is the squares of one player, or as player 0 the empty squares. */
export const publishedGames: Presets = {
  A392177: twoKnights,
  A392178: { ...twoKnights, player: 2 },
  // These rings hold every term of the sequence's b-file.
  A392179: { ...twoKnights, player: 0, rings: 600 },
  A395364: { ...twoKnights, list: 'moves' },

  A400005: threeKnights,
  A395646: { ...threeKnights, player: 2 },
  A395647: { ...threeKnights, player: 3 },
  A395648: { ...threeKnights, player: 0 },
  A396330: { ...threeKnights, fears: 'previous' },
  A396331: { ...threeKnights, fears: 'previous', player: 2 },

  A396116: fourKnights,
  A396117: { ...fourKnights, player: 2 },
  A396118: { ...fourKnights, player: 3 },
  A396119: { ...fourKnights, player: 4 },
  A396120: { ...fourKnights, player: 0 },

  A308885: { players: 'knight', fears: 'all', base: 0 },
  A307188: { players: 'king', fears: 'all', base: 0 },
  A393450: twoKings,
  A393451: { ...twoKings, player: 2 },

  A395348: twoQueens,
  A395349: { ...twoQueens, player: 2 },
  A273059: loneQueen,
  A275897: { ...loneQueen, numbering: 'diagonal' },

  A395362: { ...onHexagons, players: 'knight', fears: 'all' },
  A395365: twoHexKnights,
  A395366: { ...twoHexKnights, player: 2 },
  A395367: { ...twoHexKnights, player: 0 },
  A396653: threeHexKnights,
  A396654: { ...threeHexKnights, player: 2 },
  A396655: { ...threeHexKnights, player: 3 },
  A396656: hexCircle,
  A396657: { ...hexCircle, player: 2 },
  A396658: { ...hexCircle, player: 3 },
  A396294: twoHexQueens,
  A396295: { ...twoHexQueens, player: 2 },
  A396296: { ...twoHexQueens, player: 0 },
  A400186: threeHexQueens,
  A400187: { ...threeHexQueens, player: 2 },
  A400188: { ...threeHexQueens, player: 3 },
  A400189: { ...threeHexQueens, player: 0 },

  A392181: { ...onSnake, players: 'knight', fears: 'all' },
  A392182: onSnake,
  A392183: { ...onSnake, player: 2 },
  A396461: snakeTrio,
  A396462: { ...snakeTrio, player: 2 },
  A396463: { ...snakeTrio, player: 3 },
  A396465: { ...snakeTrio, player: 0 },

  A338288: { turn: 'leap' },
  A338289: { turn: 'leap', player: 2 },
  A338290: { turn: 'leap', list: 'all' },
  A395441: { turn: 'leap', list: 'all', players: '5*knight' },
  A395444: { turn: 'leap', list: 'all', players: '8*knight' },
  A342946: { turn: 'leap', numbering: 'diagonal' },

  A274640: { ...queenColouring, base: 1 },
  A274641: queenColouring,
  A269526: { ...queenColouring, numbering: 'diagonal', base: 1 },
  A274630: { ...colouring, players: 'queen+knight', numbering: 'diagonal', base: 1 },
  A308896: { ...colouring, players: 'rook' },
  A274820: { ...colouring, players: 'rook', numbering: 'hexagonal' },
  A274920: { ...colouring, players: 'wazir', numbering: 'hexagonal' },
  A275609: { ...colouring, players: 'king' },
  A308884: colouring,
  A308886: { turn: 'colour', base: 0, player: 2 },
};

export const namedGames: Presets = {
  'red-and-black': {},
  'three-knights': { players: '3*knight' },
  'five-knights': { players: '5*knight' },
  'knights-in-a-circle': { players: '3*knight', fears: 'previous' },
  'knight-and-zebra': { players: 'knight/zebra' },
  'knight-and-antelope': { players: 'knight/antelope' },
  feather: { players: 'alfil/0,3' },
  slabs: { players: 'wazir/ferz/wazir/ferz' },
  safari: { players: 'antelope/2*zebra/camel' },
  thatch: { players: 'knight/wazir/camel', fears: '2/3/1+2' },
  mosaic: { players: 'antelope/wazir/knight' },
  city: { players: '3*alfil/wazir/camel' },
  petals: { players: 'knight/0,3/king/alfil' },
  frost: { players: 'wazir/alfil/dabbaba' },
  pinwheel: { players: 'dabbaba/knight/wazir' },
  starburst: { players: 'king/0,3/knight' },
  carnival: { players: 'giraffe/camel/antelope/giraffe/antelope' },
  sunburst: { players: 'wazir/ferz/wazir/ferz', numbering: 'hexagonal', rings: 200 },
  orchid: { players: '3*alfil/wazir/camel', numbering: 'hexagonal', rings: 200 },
  lichen: { players: '4*camel', numbering: 'hexagonal', fears: 'previous', rings: 90 },
  confetti: { players: '4*rook', numbering: 'hexagonal', fears: 'previous', rings: 200 },
  kaleidoscope: { players: '3*>1,2+>-3,1+>2,-3', numbering: 'hexagonal', rings: 200 },
  arrowhead: { players: 'knight/zebra', numbering: 'snake', rings: 200 },
  ribbons: { players: 'camel/zebra/giraffe', numbering: 'snake', rings: 200 },
  tweed: { players: '3*bishop', rings: 80 },
  propeller: { players: '3*>1,2+>-2,1+>-1,-2+>2,-1', rings: 200 },
  jigsaw: { players: '>1,2+>-2,1+>-1,-2+>2,-1/>2,1+>-1,2+>-2,-1+>1,-2/zebra', rings: 200 },
  stampede: { players: '8*knight', turn: 'leap', opening: 'apart' },
  'queen-colours': { turn: 'colour', players: 'queen' },
  'nightrider-colours': { turn: 'colour', players: 'nightrider' },
  'rook-colours': { turn: 'colour', players: 'rook' },
  'bishop-colours': { turn: 'colour', players: 'bishop' },
  windmill: { turn: 'colour', players: '>1,2rider+>-2,1rider+>-1,-2rider+>2,-1rider' },
  'rook-colours-on-hexagons': { turn: 'colour', players: 'rook', numbering: 'hexagonal' },
};

/** Each preset, as the settings that differ from those of red and black. */
export const presets: Presets = { ...publishedGames, ...namedGames };

const countedFromZero = [
  'A393450',
  'A393451',
  'A274640',
  'A274641',
  'A308896',
  'A274820',
  'A274920',
  'A275609',
  'A308884',
  'A395362',
  'A395365',
  'A395366',
  'A395367',
  'A396294',
  'A396295',
  'A396296',
  'A400186',
  'A400187',
  'A400188',
  'A400189',
  'A395348',
  'A395349',
  'A273059',
  'A395364',
];

/** Gives the index of a published sequence's first term, and nothing for any other preset. */
export const offsetOf = (preset: string): number | undefined =>
  Object.hasOwn(publishedGames, preset) ? Number(!countedFromZero.includes(preset)) : undefined;

/**
 * Facts from The On-Line Encyclopedia of Integer Sequences (OEIS Foundation and its contributors, CC BY-SA 4.0).
 * `terms` are the opening terms, the first having the index `offset`. `bFile` is a number of terms, and the SHA-256 of
 * as many lines "index term" of the published b-file.
 */
export const publishedGames = [
  {
    id: 'A392177',
    settings: { players: '2*knight', base: 0, player: 1 },
    offset: 1,
    terms: '0 2 5 9 11 15 20 21 30 31 36 40 42 47 48 50 56 61 65 67',
    bFile: [45763, '02e369d29acfb0b200cb65426cd15218ca1227eeaf5a1427e9a4b4edb6433d3b'],
  },
  {
    id: 'A392178',
    settings: { players: '2*knight', base: 0, player: 2 },
    offset: 1,
    terms: '1 3 4 6 10 12 24 25 34 35 37 41 44 49 55 57 58 63 64 66',
    bFile: [45763, '46dc9b52850aa8f02c82b5428118f2474ce8e93a22989384fe4d3f84cf178a53'],
  },
  {
    id: 'A392179',
    settings: { players: '2*knight', base: 0, rings: 600, player: 0 },
    offset: 1,
    terms: '7 8 13 14 16 17 18 19 22 23 26 27 28 29 32 33 38 39 43 45',
    bFile: [50000, '011aeb31be647e995c9d8280d9df367399ae702a8e2833669b25cbec01fb1507'],
  },
  {
    id: 'A400005',
    settings: { players: '3*knight', base: 0, player: 1 },
    offset: 1,
    terms: '0 3 10 11 18 23 25 30 34 41 44 46 48 52 59 68 82 83 89 92',
    bFile: [10000, '884315ff58492e12fc3a1caeb83fe9e19d7ac9c4f6a7cdd489a97a1b694ee5f9'],
  },
  {
    id: 'A395647',
    settings: { players: '3*knight', base: 0, player: 3 },
    offset: 1,
    terms: '2 5 20 36 40 43 56 57 58 61 70 71 86 88 90 94 110 112 114 129',
  },
  {
    id: 'A395648',
    settings: { players: '3*knight', base: 0, player: 0 },
    offset: 1,
    terms: '6 7 8 9 12 13 14 15 16 17 19 21 22 26 27 29 31 32 33 37',
    bFile: [10000, 'cfb4ff8ff45dc1cd4d5db8c804bc6e8ecdcda48f6533312b77e07fb447554702'],
  },
  {
    id: 'A396116',
    settings: { players: '4*knight', base: 0, player: 1 },
    offset: 1,
    terms: '0 11 17 30 36 47 50 58 59 61 86 89 92 101 116 128 132 138 144 162',
    bFile: [10000, 'bbf965988eb90fcbab5fbb823277d3bf93e6591f40133fffe30b245b064b0764'],
  },
  {
    id: 'A396117',
    settings: { players: '4*knight', base: 0, player: 2 },
    offset: 1,
    terms: '1 4 24 28 42 48 49 60 64 83 107 110 120 122 124 126 143 150 154 167',
  },
  {
    id: 'A396118',
    settings: { players: '4*knight', base: 0, player: 3 },
    offset: 1,
    terms: '2 5 20 38 43 56 57 62 65 70 88 90 104 105 112 114 127 131 152 163',
    bFile: [10000, 'acd74c0443720b07cc0902a5f0a09e6d85ca312ade16ce798d152231ac7d59d8'],
  },
  {
    id: 'A396119',
    settings: { players: '4*knight', base: 0, player: 4 },
    offset: 1,
    terms: '3 10 18 25 41 44 46 63 74 82 102 106 108 115 121 130 149 155 156 158',
  },
  {
    id: 'A396120',
    settings: { players: '4*knight', base: 0, player: 0 },
    offset: 1,
    terms: '6 7 8 9 12 13 14 15 16 19 21 22 23 26 27 29 31 32 33 34',
  },
  {
    id: 'A396330',
    settings: { players: '3*knight', base: 0, fears: 'previous', player: 1 },
    offset: 1,
    terms: '0 3 6 10 12 13 17 19 23 30 34 37 41 44 53 54 59 64 68 72',
    bFile: [10000, '865a2328fa42e99fcd990f0eb261e157d57f143e3703ce72d687a83ea9f340dc'],
  },
  {
    id: 'A308885',
    settings: { players: 'knight', base: 0, fears: 'all', player: 1 },
    offset: 1,
    terms: '0 1 2 3 20 25 30 35 36 37 40 41 42 47 48 49 54 55 56 63',
    bFile: [10000, 'dc2159ea6204d44c68ec392d2cb4b972fe8712c381c2cf647a774326120ce327'],
  },
  {
    id: 'A307188',
    settings: { players: 'king', base: 0, fears: 'all', player: 1 },
    offset: 1,
    terms: '0 9 11 14 16 18 20 22 30 47 49 51 53 59 61 63 66 68 70 72',
  },
  {
    id: 'A393450',
    settings: { players: '2*king', base: 0, player: 1 },
    offset: 0,
    terms: '0 2 5 6 11 12 13 18 19 20 21 28 29 30 31 32 39 40 41 42',
    bFile: [20000, '844f4d9dffdc12405dc6f31d8ec11b144a9df80fd5a632866af2d07ff6a29688'],
  },
  {
    id: 'A393451',
    settings: { players: '2*king', base: 0, player: 2 },
    offset: 0,
    terms: '9 15 16 23 24 25 26 34 35 36 37 46 47 48 49 50 51 61 62 63',
  },
  {
    id: 'A338288',
    settings: { turn: 'leap', player: 1 },
    offset: 1,
    terms: '1 10 3 6 15 2 5 8 11 24 27 48 23 20 39 16 19 22 41 44',
    end: { squares: 4000, last: 3606 },
    bFile: [4000, '5fb70e5bca2d4142bd678aa997a131cf9343c68495d06aabf55a4dc48ff29eab'],
  },
  {
    id: 'A338289',
    settings: { turn: 'leap', player: 2 },
    offset: 1,
    terms: '1 12 9 4 7 18 35 14 29 32 55 28 13 34 17 40 21 46 25 50',
    end: { squares: 1880, last: 4242 },
  },
];

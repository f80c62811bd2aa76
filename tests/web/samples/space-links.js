/**
 * Links to games in solids. Every release must open each as the same picture: add to this list, and never change or
 * remove an entry. `words` is how the caption begins.
 */
export const sampleSpaceLinks = [
  { link: '#space', words: 'Red and black knights.' },
  { link: '#space?preset=knight-in-icosahedron&move=1', words: 'From 29, it leaps to 16.' },
  {
    link: '#space?solid=octahedron&turn=leap&players=knight&view=45,21,16,25,-1,-27',
    words: 'Trapped on 202962. After 248,369 moves. All 24 cells in reach are visited.',
  },
  {
    link: '#space?solid=tetrahedron&players=1,1,3+1,2/knight&rings=9&cut=-2',
    words: '(1,1,3)+(1,2) and knight.',
  },
];

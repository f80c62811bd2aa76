/** Links that choose how a board is drawn. Add to this list, and never change or remove an entry. */
export const sampleGridLinks = [
  { link: '#walk?grid=boards', words: 'Trapped on 2084' },
  { link: '#walk?board=19&grid=go&move=1', words: 'On 10, next 3' },
  { link: '#walk?show=numbers&grid=none', words: 'The numbered board' },
];

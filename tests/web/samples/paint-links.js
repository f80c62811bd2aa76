/** Links that choose how a walk is shown. Add to this list, and never change or remove an entry. */
export const samplePaintLinks = [
  { link: '#walk?show=numbers', words: 'The numbered board' },
  { link: '#walk?paint=lateness&move=1', words: 'On 10, next 3' },
  { link: '#walk?piece=zebra&paint=direction', words: 'Trapped on 4698' },
  { link: '#walk?numbering=hexagonal', words: 'Trapped on 72085' },
  { link: '#walk?numbering=hexagonal&board=4', words: 'Trapped on 34' },
  { link: '#walk?numbering=hexagonal&choose=taxicab&limit=9&move=0', words: 'On 1, next 20' },
  { link: '#walk?numbering=snake&move=0', words: 'On 1, next 6' },
];

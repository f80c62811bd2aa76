/** Links that choose how a walk is shown. Add to this list, and never change or remove an entry. */
export const samplePaintLinks = [
  { link: '#walk?show=numbers', words: 'The numbered board' },
  { link: '#walk?paint=lateness&move=1', words: 'On 10, next 3' },
  { link: '#walk?piece=zebra&paint=direction', words: 'Trapped on 4698' },
];

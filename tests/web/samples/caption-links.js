/** Links with an author's own words. Add to this list, and never change or remove an entry. */
export const sampleCaptionLinks = [
  { link: '#walk?caption=Pris%20au%20pi%C3%A8ge%20%3F%201%2B1%20%26%2050%25', words: 'Trapped on 2084' },
  { link: '#path?from=a1&to=h8&caption=none', words: 'a1 to h8 in 6 moves' },
];

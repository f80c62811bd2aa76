/**
 * Links that hold the reader's place. Every release must open each as the same picture: add to this list, and never
 * change or remove an entry. `words` is how the caption begins.
 */
export const samplePlaceLinks = [
  { link: '#path?from=a1&to=h8&show=search&move=3', words: 'Searching from a1 to h8. Level 3: 20 new squares' },
  { link: '#path?from=a1&to=b2&show=all&route=7', words: 'a1 to b2 in 4 moves. Path 7 of 10.' },
  { link: '#walk?move=1&view=2,-1,12,9&follow=true', words: 'On 10, next 3' },
];

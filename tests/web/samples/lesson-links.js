/**
 * Links that teach a search or set a drill. Every release must open each as the same picture: add to this list, and
 * never change or remove an entry. `words` is how the caption begins.
 */
export const sampleLessonLinks = [
  { link: '#path?from=a1&to=h8&show=graph&move=2', words: 'Searching from a1 to h8. Take c2, at distance 1' },
  { link: '#path?from=h8&to=f8&enemies=Qd5&show=practice&hints=false', words: 'h8 to f8 in 2 moves.' },
  { link: '#path?from=a1&to=c3&enemies=Ke8+Rh3', words: 'c3 is unreachable from a1.' },
  { link: '#path?from=a1&to=d4&show=practice&played=c2+e1', words: 'a1 to d4 in 2 moves. 2 moves so far.' },
  { link: '#path?from=a1&to=d4&show=practice&played=c2+resigns', words: 'a1 to d4 in 2 moves. You made 1 move.' },
  { link: '#path?from=a1&to=h8&show=graph&algorithm=a-star', words: 'a1 to h8 in 6 moves. A* took 20 squares.' },
  { link: '#path?fen=4k3/8/8/8/8/2p5/8/1N2K3+w&to=c3', words: 'b1 to c3 in 1 move.' },
];

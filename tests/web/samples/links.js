/**
 * Links that people may have published. Every release must open each as the same question, with the same answer:
 * add to this list, and never change or remove an entry.
 *
 * `settings` is the clean text of all that is not at its default, and `answer` is part of the result.
 */
export const sampleLinks = [
  { link: '#path', settings: {} },
  { link: '#walk', settings: {}, answer: { outcome: 'trapped', moves: 2015, last: 2084 } },
  { link: '#path?from=a1&to=h8', settings: { from: 'a1', to: 'h8' }, answer: { moves: 6 } },
  {
    link: '#path?from=a1&to=h8&blocked=c2+d4',
    settings: { from: 'a1', to: 'h8', blocked: 'c2 d4' },
    answer: { moves: 6 },
  },
  {
    link: '#path?from=a1&to=b2&show=all',
    settings: { from: 'a1', to: 'b2', show: 'all' },
    answer: { moves: 4 },
  },
  {
    link: '#path?board=infinite&from=0,0&to=-2,-2&view=-1,-1,12.5',
    settings: { board: 'infinite', from: '0,0', to: '-2,-2', view: '-1,-1,12.5' },
    answer: { moves: 4 },
  },
  {
    link: '#path?piece=wazir+1,1&board=30x9&from=a1&to=ad9&show=search',
    settings: { piece: 'wazir+1,1', board: '30x9', from: 'a1', to: 'ad9', show: 'search' },
    answer: { moves: 29 },
  },
  {
    link: '#path?board=3&from=a1&to=b2',
    settings: { board: '3', from: 'a1', to: 'b2' },
    answer: { outcome: 'unreachable' },
  },
  { link: '#path?from=d4&show=distances', settings: { from: 'd4', show: 'distances' } },
  { link: '#walk?piece=zebra&move=100', settings: { piece: 'zebra', move: '100' }, answer: { last: 4698 } },
  { link: '#walk?preset=A316588', settings: { preset: 'A316588' }, answer: { squares: 2402, last: 1378 } },
  {
    link: '#walk?preset=A316588&numbering=spiral',
    settings: { preset: 'A316588', numbering: 'spiral' },
    answer: { last: 2084 },
  },
  { link: '#walk?piece=knight+ferz', settings: { piece: 'knight+ferz' }, answer: { squares: 1051, last: 858 } },
  { link: '#walk?blocked=2084+2720', settings: { blocked: '2084 2720' }, answer: { last: 3325 } },
  {
    link: '#walk?choose=euclidean&base=0&view=0,0,200',
    settings: { choose: 'euclidean', base: '0', view: '0,0,200' },
    answer: { moves: 22325, last: 25983 },
  },
  {
    link: '#walk?trap=back&board=19&start=5&limit=1000',
    settings: { trap: 'back', board: '19', start: '5', limit: '1000' },
    answer: { outcome: 'trapped', squares: 361, moves: 720, last: 5 },
  },
];

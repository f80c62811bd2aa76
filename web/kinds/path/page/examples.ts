import type { Example, Examples } from '../../../page/examples.ts';

const corners = { from: 'a1', to: 'h8' };

/** Plain words by which each example is found. */
const keywords: Record<string, string> = {
  corners: 'shortest fewest moves across',
  'next-door': 'neighbour close',
  'all-paths': 'count how many shortest routes ways',
  wall: 'blocked obstacle maze',
  graph: 'Dijkstra breadth-first search BFS queue algorithm network nodes',
  search: 'Dijkstra breadth-first BFS flood fill algorithm',
  dijkstra: 'code Python priority queue algorithm graph',
  'a-star': 'astar heuristic estimate code Python algorithm graph',
  'both-ends': 'bidirectional meet middle code Python algorithm graph',
  position: 'FEN game armies capture lichess',
  queen: 'puzzle practise play enemy attack',
  fortress: 'enemy enemies attack rook bishop pawn',
  distances: 'heat map heatmap colours colors how far',
  antelope: 'heat map heatmap colours colors fairy piece',
  far: 'endless count routes',
};

const example = (id: string, title: string, values: Example['values'], thumbnail?: Example['values']): Example => ({
  id,
  title,
  values,
  keywords: keywords[id],
  thumbnail,
});

export const pathExamples: Examples = {
  noun: 'boards',
  keywords: 'path chess',
  groups: {
    'On the chessboard': [
      example('corners', 'Corner to corner', corners),
      example('next-door', 'Near, but slow', { from: 'a1', to: 'b2' }),
      example('all-paths', 'Every best path', { ...corners, show: 'all' }),
      example('wall', 'Round a wall', { from: 'b2', to: 'b7', blocked: 'a4 b4 c4 d4 e4 f4 a5 b5 c5 d5 e5 f5' }),
    ],
    'For a lesson': [
      example('graph', 'As a graph', { board: '5', from: 'a1', to: 'e5', show: 'graph' }, { move: '9' }),
      example('search', 'Level by level', { ...corners, show: 'search' }),
      example('dijkstra', 'Dijkstra’s code', { ...corners, show: 'graph', algorithm: 'dijkstra' }),
      example('a-star', 'A* takes a guess', { ...corners, show: 'graph', algorithm: 'a-star' }),
      example('both-ends', 'From both ends', { ...corners, show: 'graph', algorithm: 'both-ends' }),
      example('position', 'A chess position', { fen: '6k1/1p3pp1/p3p2p/3pP3/3P4/1P4P1/P4P1P/1N4K1 w', to: 'b7' }),
      example('queen', 'Dodge the queen', { from: 'h8', to: 'f8', enemies: 'Qd5', show: 'practice' }),
      example('fortress', 'Past the guards', { from: 'b1', to: 'g8', enemies: 'Rd4 Bf4 Pc6' }),
    ],
    'Further out': [
      example('distances', 'Distances', { board: '33', from: 'q17', show: 'distances' }),
      example('antelope', 'The antelope', { piece: 'antelope', board: '61', from: 'ae31', show: 'distances' }),
      example('far', 'Many ways there', { board: 'infinite', from: '0,0', to: '17,13', show: 'all' }),
    ],
  },
  featured: ['all-paths', 'graph', 'queen', 'distances', 'antelope', 'wall', 'corners'],
};

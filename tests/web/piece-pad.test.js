import { expect, test } from 'vitest';
import { withTap } from '../../web/page/piece-pad.ts';
import { movesOf, readAttacker, writeMoves } from '../../web/settings/piece.ts';
import { hexagonLattice, squareLattice } from '../../web/view/lattice.ts';

test.each([
  ['knight', [-3, 1], {}, 'gnu'],
  ['gnu', [2, -1], {}, 'camel'],
  ['rook', [1, -1], { rides: true }, 'queen'],
  ['wazir', [3, -1], { rides: true }, 'wazir+camelrider'],
  ['wazir', [1, -2], { mirrors: false }, 'wazir+>1,-2'],
  ['ferz', [1, 1], { mirrors: false }, '>-1,1+>-1,-1+>1,-1'],
  ['>-1,1+>-1,-1+>1,-1', [1, 1], { mirrors: false }, 'ferz'],
  // On hexagons the knight's twelve leaps include (3,-1), and the wazir's six (1,-1).
  ['wazir', [3, -1], { lattice: hexagonLattice }, 'wazir+knight'],
  ['wazir+knight', [1, -1], { lattice: hexagonLattice }, 'knight'],
])('%s, tapped at %j with %j, is %s', (piece, cell, pen, drawn) => {
  const moves = withTap(movesOf(readAttacker(piece)), cell, {
    lattice: squareLattice,
    mirrors: true,
    rides: false,
    ...pen,
  });
  expect(writeMoves(moves)).toBe(drawn);
});

// A piece's moves as a small picture, on squares or on hexagons.

import { svg, type TemplateResult } from 'lit/html.js';
import { html } from '../element/widgets.ts';
import type { Move } from '../settings/piece.ts';
import type { Square } from '../settings/square.ts';
import { around, forEachSquare } from '../view/geometry.ts';
import { hexagonLattice, isOnBoard, type Lattice, toPlane } from '../view/lattice.ts';

/** A diagram has room for leaps of at least this length, so that short ones look short. */
const leastReach = 3;
/** Beyond this length of leap the cells would be too small to draw, and only the dots are. */
const mostReachWithCells = 6;

/** A leap in all its turns and mirror images, each once. */
export function imagesOf(leap: Square, lattice: Lattice): Square[] {
  const images = new Map<string, Square>();
  for (let [x, y] of [leap, [leap[1], leap[0]]] as Square[]) {
    for (const _ of lattice.corners) {
      images.set(String([x, y]), [x, y]);
      [x, y] = [0 - y, lattice === hexagonLattice ? x + y : x];
    }
  }
  return [...images.values()];
}

/** The same moves, each as the one-way moves that make it up. */
export const inEachDirection = (moves: Move[], lattice: Lattice): Move[] =>
  moves.flatMap((move) =>
    move.isOneWay ? move : imagesOf(move.leap, lattice).map((leap) => ({ ...move, leap, isOneWay: true })),
  );

const lengthOf = ([x, y]: Square, lattice: Lattice): number =>
  Math.max(Math.abs(x), Math.abs(y), lattice === hexagonLattice ? Math.abs(x + y) : 0);

/** The cells within some steps of the piece, in rows from the bottom. */
export function cellsWithin(reach: number, lattice: Lattice): Square[] {
  const board = around([0, 0], reach);
  const cells: Square[] = [];
  forEachSquare(board, (cell) => isOnBoard(lattice, board, cell) && cells.push(cell));
  return cells;
}

/** A diagram has room for a rider's second leap too, unless that would cost it its cells. */
function reachOf(moves: Move[], lattice: Lattice): number {
  const reaches = moves.map(({ leap, rides }) => {
    const length = lengthOf(leap, lattice);
    return rides && 2 * length <= mostReachWithCells ? 2 * length : length;
  });
  return Math.max(leastReach, ...reaches);
}

/** The piece on its cell, with a dot on each cell that it can leap to, and a line along each ride. */
export function leapDiagram(moves: Move[], lattice: Lattice, fixedReach?: number): TemplateResult {
  const directions = inEachDirection(moves, lattice);
  const reach = fixedReach ?? reachOf(directions, lattice);
  const side = 2 * reach + 1;
  const at = ([x, y]: Square) => `${+x.toFixed(3)} ${-y.toFixed(3)}`;
  const after = ({ leap: [x, y] }: Move, leaps: number) => at(toPlane(lattice, [x * leaps, y * leaps]));
  const fitting = (move: Move) => Math.floor(reach / lengthOf(move.leap, lattice));

  const outlines = (reach > mostReachWithCells ? [] : cellsWithin(reach, lattice)).map((cell) => {
    const [x, y] = toPlane(lattice, cell);
    return `M${lattice.corners.map(([right, up]) => at([x + right, y + up])).join(' ')}z`;
  });
  const rides = directions.filter((move) => move.rides && fitting(move));
  const lines = rides.map((move) => `M0 0L${after(move, side / 2 / lengthOf(move.leap, lattice))}`);
  const landings = directions.filter(fitting).map((move) => `M${after(move, 1)}h0`);
  const later = rides.flatMap((move) =>
    Array.from(
      { length: Math.min(fitting(move), mostReachWithCells) - 1 },
      (_, leaps) => `M${after(move, leaps + 2)}h0`,
    ),
  );
  const dot = Math.max(fixedReach ? 0.6 : 0.75, side / 15);
  return html`<svg class="leaps" viewBox="${-side / 2} ${-side / 2} ${side} ${side}" aria-hidden="true">
    ${svg`<path class="lines" d=${outlines.join('')}></path>
      <path class="landings" stroke-width=${dot / 6} d=${lines.join('')}></path>
      <path class="landings" stroke-width=${dot * 0.55} d=${later.join('')}></path>
      <path class="landings" stroke-width=${dot} d=${landings.join('')}></path>
      <path class="home" stroke-width=${dot} d="M0 0h0"></path>`}
  </svg>`;
}

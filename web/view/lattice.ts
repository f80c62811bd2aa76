// The shapes of a flat board's cells, and where each cell lies. Every lattice keeps its cells as x,y, in rows. On the
// plane, lengths are in cell widths, x runs to the right and y upwards.
import { isHexagonal, type Numbering } from '../settings/numbering.ts';
import { contains, type Rect, type Square } from '../settings/square.ts';
import { clamp, clipped, perAxis } from './geometry.ts';

export interface Lattice {
  /** How far each row lies to the right of the row below it. */
  readonly lean: number;
  /** How far each row lies above the row below it. */
  readonly rowHeight: number;
  /** A cell's corners on the plane, measured from its centre. They run anticlockwise from the lower right. */
  readonly corners: Square[];
  /** The cell that holds a point, which is given in fractions of a cell. */
  nearest(point: Square): Square;
  /**
   * The least and the greatest x + y on a board with these bounds. A rectangle of hexagons leans, so a board about 0,0
   * lacks its two sharp corners, and is a hexagon itself.
   */
  sumsOn(board: Rect): Square;
}

/** Adding 0 turns -0 into 0. */
const rounded = (point: Square): Square => perAxis((axis) => Math.round(point[axis]) + 0);

export const squareLattice: Lattice = {
  lean: 0,
  rowHeight: 1,
  corners: [
    [0.5, -0.5],
    [0.5, 0.5],
    [-0.5, 0.5],
    [-0.5, -0.5],
  ],
  nearest: rounded,
  sumsOn: () => [-Infinity, Infinity],
};

const hexagonSide = 1 / Math.sqrt(3);

/** The cell 1,0 is east of 0,0, and 0,1 is 60° anticlockwise from that. */
export const hexagonLattice: Lattice = {
  lean: 0.5,
  rowHeight: 1.5 * hexagonSide,
  corners: [
    [0.5, -hexagonSide / 2],
    [0.5, hexagonSide / 2],
    [0, hexagonSide],
    [-0.5, hexagonSide / 2],
    [-0.5, -hexagonSide / 2],
    [0, -hexagonSide],
  ],
  nearest(point) {
    // Of x, y and x + y, the one that rounding moves most is worked out from the other two.
    const [x, y] = rounded(point);
    const sum = Math.round(point[0] + point[1]);
    const [offX, offY] = [Math.abs(x - point[0]), Math.abs(y - point[1])];
    if (Math.abs(sum - point[0] - point[1]) >= Math.max(offX, offY)) return [x, y];
    return rounded(offX > offY ? [sum - y, y] : [x, sum - x]);
  },
  sumsOn({ low, high }) {
    const rings = Math.max(0, Math.min(-low[0], -low[1], high[0], high[1]));
    return [low[0] + low[1] + rings, high[0] + high[1] - rings];
  },
};

/** The lattice whose cells a numbering counts. */
export const latticeOfNumbering = (numbering: Numbering): Lattice =>
  isHexagonal(numbering) ? hexagonLattice : squareLattice;

export const toPlane = ({ lean, rowHeight }: Lattice, [x, y]: Square): Square => [x + lean * y, rowHeight * y];

export const fromPlane = ({ lean, rowHeight }: Lattice, [x, y]: Square): Square => [
  x - (lean * y) / rowHeight,
  y / rowHeight,
];

/** The point that lies some cell widths to the right of another, and some above it. */
export function shifted(lattice: Lattice, [x, y]: Square, right: number, up: number): Square {
  const step = fromPlane(lattice, [right, up]);
  return [x + step[0], y + step[1]];
}

export function distanceBetween(lattice: Lattice, from: Square, to: Square): number {
  return Math.hypot(...toPlane(lattice, [to[0] - from[0], to[1] - from[1]]));
}

/** The first and the last x in a row of a board. */
export function rowOf(lattice: Lattice, board: Rect, y: number): Square {
  const [least, most] = lattice.sumsOn(board);
  return [Math.max(board.low[0], least - y), Math.min(board.high[0], most - y)];
}

export function isOnBoard(lattice: Lattice, board: Rect, cell: Square): boolean {
  const [first, last] = rowOf(lattice, board, cell[1]);
  return contains(board, cell) && cell[0] >= first && cell[0] <= last;
}

/**
 * The cell of a board that lies some cells to the right of another, and some rows above it. On hexagons, steps upwards
 * go to the right and to the left in turn, and so keep to a column.
 */
export function steppedOn(lattice: Lattice, board: Rect, from: Square, [right, up]: Square): Square {
  const y = clamp(from[1] + up, board.low[1], board.high[1]);
  const drift = Math.floor(lattice.lean * y) - Math.floor(lattice.lean * from[1]);
  return [clamp(from[0] + right - drift, ...rowOf(lattice, board, y)) + 0, y + 0];
}

/** The corners of the polygon that holds the points of `area` whose x + y lies between two `sums`. */
export function cornersOf({ low, high }: Rect, [least, most]: Square): Square[] {
  const whole: Square[] = [low, [high[0], low[1]], high, [low[0], high[1]]];
  const lower = clipped(whole, ([x, y]) => most - x - y);
  return clipped(lower, ([x, y]) => x + y - least);
}

/** The upright rectangle of the plane that holds a board's cells and some `others`, whole. */
export function extentOf(lattice: Lattice, board: Rect, others: Square[] = []): Rect {
  const centres = [...cornersOf(board, lattice.sumsOn(board)), ...others].map((cell) => toPlane(lattice, cell));
  const reach = (axis: 0 | 1) => Math.max(...lattice.corners.map((corner) => corner[axis]));
  return {
    low: perAxis((axis) => Math.min(...centres.map((centre) => centre[axis])) - reach(axis)),
    high: perAxis((axis) => Math.max(...centres.map((centre) => centre[axis])) + reach(axis)),
  };
}

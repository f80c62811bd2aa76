import type { Camera } from '../settings/bookmark.ts';
import type { Grid, Rect, Square } from '../settings/square.ts';
import { grown, overlap, perAxis, sizeOf } from './geometry.ts';
import { shifted, squareLattice } from './lattice.ts';

export type Size = [width: number, height: number];
/** A rectangle of the picture, in pixels. */
export type Box = [left: number, top: number, width: number, height: number];

/** Converts between a lattice's cells and the CSS pixels of a picture of a given size, as a camera sees the board. */
export class Viewport {
  /** The width of a cell in pixels. */
  readonly scale: number;
  /** The bounds of the cells that are at least partly in the picture. On hexagons they hold other cells too. */
  readonly squares: Rect;

  constructor(
    readonly camera: Camera,
    readonly width: number,
    readonly height: number,
    readonly lattice = squareLattice,
  ) {
    this.scale = width / camera.span;
    const [left, top] = this.squareAt(0.01, 0.01);
    const [right, bottom] = this.squareAt(width - 0.01, height - 0.01);
    // The tips of hexagons reach into the picture from the rows beyond its corners.
    this.squares = grown({ low: [left, bottom], high: [right, top] }, Math.ceil(lattice.lean));
  }

  // The centre is subtracted first: a canvas has single precision, and coordinates reach 10^9.
  /** How far across the picture a point lies. Its `y` matters only on a lattice that leans. */
  x(x: number, y = 0): number {
    return (x - this.camera.x + this.lattice.lean * (y - this.camera.y)) * this.scale + this.width / 2;
  }

  y(y: number): number {
    return (this.camera.y - y) * this.lattice.rowHeight * this.scale + this.height / 2;
  }

  pixelOf([x, y]: Square): Square {
    return [this.x(x, y), this.y(y)];
  }

  /** The position on the board, in fractions of a cell, that a pixel shows. */
  pointAt(left: number, top: number): Square {
    const { camera, width, height, scale } = this;
    return shifted(this.lattice, [camera.x, camera.y], (left - width / 2) / scale, (height / 2 - top) / scale);
  }

  squareAt(left: number, top: number): Square {
    return this.lattice.nearest(this.pointAt(left, top));
  }

  /** The first and the last x of a row's cells that are at least partly in the picture. */
  private row(y: number): Square {
    const at = (left: number) => Math.round(this.pointAt(left, this.y(y))[0]) + 0;
    return [at(0.01), at(this.width - 0.01)];
  }

  /** Whether a cell is in the picture, or within `margin` cells of it. */
  shows([x, y]: Square, margin = 0): boolean {
    const [first, last] = this.row(y);
    const { low, high } = this.squares;
    return x >= first - margin && x <= last + margin && y >= low[1] - margin && y <= high[1] + margin;
  }

  /** Visits the cells of an area that are in the picture, or within `margin` cells of it, in rows from the bottom. */
  forEachCell(area: Rect, visit: (cell: Square) => void, margin = 0): void {
    const { low, high } = overlap(area, grown(this.squares, margin));
    for (let y = low[1]; y <= high[1]; y++) {
      const [first, last] = this.row(y);
      for (let x = Math.max(low[0], first - margin); x <= Math.min(high[0], last + margin); x++) visit([x, y]);
    }
  }

  /** The pixels that an area's squares cover. On a lattice that leans, only the box's top edge is in its place. */
  box(area: Rect): Box {
    const [width, height] = sizeOf(area);
    const [left, top] = this.pixelOf([area.low[0] - 0.5, area.high[1] + 0.5]);
    return [left, top, width * this.scale, height * this.lattice.rowHeight * this.scale];
  }

  /**
   * A grid over the visible part of `within`, whose cells are at least `pixels` high. Its edges are rounded outwards,
   * so that a small pan or zoom gives the same grid, and what was fetched for it can be reused.
   */
  grid(within: Rect, pixels = 1): Grid {
    const unit = 2 ** Math.max(1, Math.ceil(Math.log2(this.camera.span / 16)));
    const { low, high } = grown(this.squares, unit / 2);
    const snapped = {
      low: perAxis((axis) => Math.floor(low[axis] / unit) * unit),
      high: perAxis((axis) => Math.ceil((high[axis] + 1) / unit) * unit - 1),
    };
    return gridOver(overlap(snapped, within), pixels / this.scale / this.lattice.rowHeight);
  }
}

/** A grid over an area, whose cells are the least power of two wide that is at least `squares`. */
export function gridOver({ low, high }: Rect, squares: number): Grid {
  const shift = Math.max(0, Math.ceil(Math.log2(squares)));
  const cell = (square: Square) => perAxis((axis) => Math.floor(square[axis] / 2 ** shift));
  return { cells: { low: cell(low), high: cell(high) }, shift };
}

/** The squares that a grid's cells cover. */
export const squaresOf = ({ cells: { low, high }, shift }: Grid): Rect => ({
  low: perAxis((axis) => low[axis] * 2 ** shift),
  high: perAxis((axis) => (high[axis] + 1) * 2 ** shift - 1),
});

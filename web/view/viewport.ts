import type { Camera } from '../settings/bookmark.ts';
import type { Grid, Rect, Square } from '../settings/square.ts';
import { grown, overlap, perAxis, sizeOf } from './geometry.ts';

export type Size = [width: number, height: number];
/** A rectangle of the picture, in pixels. */
export type Box = [left: number, top: number, width: number, height: number];

/** Converts between squares and the CSS pixels of a picture of a given size, as a camera sees the board. */
export class Viewport {
  /** The width of a square in pixels. */
  readonly scale: number;
  /** The squares that are at least partly in the picture. */
  readonly squares: Rect;

  constructor(
    readonly camera: Camera,
    readonly width: number,
    readonly height: number,
  ) {
    this.scale = width / camera.span;
    this.squares = { low: this.squareAt(0.01, height - 0.01), high: this.squareAt(width - 0.01, 0.01) };
  }

  // The centre is subtracted first: a canvas has single precision, and coordinates reach 10^9.
  x(x: number): number {
    return (x - this.camera.x) * this.scale + this.width / 2;
  }

  y(y: number): number {
    return (this.camera.y - y) * this.scale + this.height / 2;
  }

  /** The position on the board, in fractions of a square, that a pixel shows. */
  pointAt(left: number, top: number): Square {
    return [this.camera.x + (left - this.width / 2) / this.scale, this.camera.y - (top - this.height / 2) / this.scale];
  }

  squareAt(left: number, top: number): Square {
    const point = this.pointAt(left, top);
    // Adding 0 turns -0 into 0.
    return perAxis((axis) => Math.round(point[axis]) + 0);
  }

  /** The pixels that an area's squares cover. */
  box(area: Rect): Box {
    const [width, height] = sizeOf(area);
    return [this.x(area.low[0] - 0.5), this.y(area.high[1] + 0.5), width * this.scale, height * this.scale];
  }

  /**
   * A grid over the visible part of `within`, whose cells are at least `pixels` wide. Its edges are rounded outwards,
   * so that a small pan or zoom gives the same grid, and what was fetched for it can be reused.
   */
  grid(within: Rect, pixels = 1): Grid {
    const unit = 2 ** Math.max(1, Math.ceil(Math.log2(this.camera.span / 16)));
    const { low, high } = grown(this.squares, unit / 2);
    const snapped = {
      low: perAxis((axis) => Math.floor(low[axis] / unit) * unit),
      high: perAxis((axis) => Math.ceil((high[axis] + 1) / unit) * unit - 1),
    };
    return gridOver(overlap(snapped, within), pixels / this.scale);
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

import type { Camera } from '../settings/bookmark.ts';
import type { Grid, Rect, Square } from '../settings/square.ts';
import { grown, overlap, perAxis, sizeOf } from './geometry.ts';

export type Size = [width: number, height: number];

/** Where squares fall on a picture of a given size, in CSS pixels. */
export class Viewport {
  /** Pixels to a square. */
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

  pointAt(left: number, top: number): Square {
    return [this.camera.x + (left - this.width / 2) / this.scale, this.camera.y - (top - this.height / 2) / this.scale];
  }

  squareAt(left: number, top: number): Square {
    const point = this.pointAt(left, top);
    // Adding 0 turns -0 into 0.
    return perAxis((axis) => Math.round(point[axis]) + 0);
  }

  /** Left, top, width and height. */
  box(area: Rect): [number, number, number, number] {
    const [width, height] = sizeOf(area);
    return [this.x(area.low[0] - 0.5), this.y(area.high[1] + 0.5), width * this.scale, height * this.scale];
  }

  /** Covers the picture's part of `within` in cells of at least `pixels`. A small pan or zoom gives the same grid. */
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

/** Covers `area` in cells at least `squares` wide. */
export function gridOver({ low, high }: Rect, squares: number): Grid {
  const shift = Math.max(0, Math.ceil(Math.log2(squares)));
  const cell = (square: Square) => perAxis((axis) => Math.floor(square[axis] / 2 ** shift));
  return { cells: { low: cell(low), high: cell(high) }, shift };
}

export const squaresOf = ({ cells: { low, high }, shift }: Grid): Rect => ({
  low: perAxis((axis) => low[axis] * 2 ** shift),
  high: perAxis((axis) => (high[axis] + 1) * 2 ** shift - 1),
});

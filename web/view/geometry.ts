// Arithmetic on numbers, squares and rectangles of squares. A rectangle includes both its `low` and its `high` corner.
import type { Rect, Square } from '../settings/square.ts';

export const clamp = (value: number, least: number, most: number): number => Math.max(least, Math.min(most, value));
export const mix = (from: number, to: number, share: number): number => from + (to - from) * share;

/** The smoothstep function: it rises from 0 to 1 as `value` goes from `from` to `to`, and starts and stops gently. */
export function eased(value: number, from: number, to: number): number {
  const share = clamp((value - from) / (to - from), 0, 1);
  return share * share * (3 - 2 * share);
}

export const mixSquares = (from: Square, to: Square, share: number): Square => [
  mix(from[0], to[0], share),
  mix(from[1], to[1], share),
];

/** Builds a square by calling `coordinate` for x (axis 0) and for y (axis 1). */
export const perAxis = (coordinate: (axis: 0 | 1) => number): Square => [coordinate(0), coordinate(1)];

export const sizeOf = ({ low, high }: Rect): Square => perAxis((axis) => Math.max(0, high[axis] - low[axis] + 1));

export const areaOf = (rect: Rect): number => sizeOf(rect).reduce((width, height) => width * height);

export const grown = ({ low, high }: Rect, margin: number): Rect => ({
  low: perAxis((axis) => low[axis] - margin),
  high: perAxis((axis) => high[axis] + margin),
});

export const around = (centre: Square, radius: number): Rect => grown({ low: centre, high: centre }, radius);

export const overlap = (a: Rect, b: Rect): Rect => ({
  low: perAxis((axis) => Math.max(a.low[axis], b.low[axis])),
  high: perAxis((axis) => Math.min(a.high[axis], b.high[axis])),
});

/** Moves a point the least distance that puts it `margin` inside a rectangle, or as far inside as there is room. */
export const clampToRect = (point: Square, { low, high }: Rect, margin: number): Square =>
  perAxis((axis) => {
    const inset = clamp(margin, 0, (high[axis] - low[axis]) / 2);
    return clamp(point[axis], low[axis] + inset, high[axis] - inset);
  });

/** The bounding rectangle of squares that are listed as x, y, x, y, ... */
export function boundsOf(coordinates: ArrayLike<number>): Rect {
  const bounds = around([0, 0], -Infinity);
  for (let index = 0; index < coordinates.length; index++) {
    const axis = (index % 2) as 0 | 1;
    bounds.low[axis] = Math.min(bounds.low[axis], coordinates[index] as number);
    bounds.high[axis] = Math.max(bounds.high[axis], coordinates[index] as number);
  }
  return bounds;
}

/** The part of a convex polygon in which `depth`, a linear function, is not negative. */
export function clipped(corners: Square[], depth: (corner: Square) => number): Square[] {
  return corners.flatMap((corner, index) => {
    const before = corners.at(index - 1) as Square;
    const [from, to] = [depth(before), depth(corner)];
    const crossing = from * to < 0 ? [mixSquares(before, corner, from / (from - to))] : [];
    return to < 0 ? crossing : [...crossing, corner];
  });
}

/** Visits each square, row by row from the bottom. */
export function forEachSquare({ low, high }: Rect, visit: (square: Square) => void): void {
  for (let y = low[1]; y <= high[1]; y++) for (let x = low[0]; x <= high[0]; x++) visit([x, y]);
}

/** A square's index in a list of the area's squares, row by row from the bottom. */
export const indexIn = (area: Rect, [x, y]: Square): number =>
  (y - area.low[1]) * (area.high[0] - area.low[0] + 1) + x - area.low[0];

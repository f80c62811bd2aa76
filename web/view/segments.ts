import { clamp } from './geometry.ts';
import type { Viewport } from './viewport.ts';

/** Adds a move to a list for `Painter.lines`, unless it lies wholly to one side of the picture. */
export function addSegment(ends: number[], viewport: Viewport, x1: number, y1: number, x2: number, y2: number): void {
  const { low, high } = viewport.squares;
  const isOutside =
    Math.max(x1, x2) < low[0] || Math.min(x1, x2) > high[0] || Math.max(y1, y2) < low[1] || Math.min(y1, y2) > high[1];
  if (!isOutside) ends.push(viewport.x(x1), viewport.y(y1), viewport.x(x2), viewport.y(y2));
}

/** Lists of segments to be drawn in one stroke each: a stroke for every move would cost ten times as much. */
export const batches = (count: number): number[][] => Array.from({ length: count }, () => []);

/** Wide lines cost about ten times as much as the finest. */
const mostWideLines = 5000;

/** How wide to draw a trail of these segments. An export can afford any width, but must leave gaps between them. */
export function trailWidth({ scale }: Viewport, segments: number[][], isExport: boolean): number {
  const count = segments.reduce((sum, ends) => sum + ends.length / 4, 0);
  const wide = clamp(Math.sqrt(scale) / 2, 1, 4.5);
  if (isExport) return Math.min(wide, 250 / Math.sqrt(count + 1));
  return count > mostWideLines ? 0 : wide;
}

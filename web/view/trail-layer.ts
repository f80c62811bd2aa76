import { contains, type Grid, type Rect, type Square } from '../settings/square.ts';
import { paintCells } from './cell-layer.ts';
import { clamp, forEachSquare, indexIn, overlap } from './geometry.ts';
import { badge, label, labelSize } from './marks.ts';
import type { Sheet } from './painter.ts';
import { timeRamp } from './ramp.ts';
import { addSegment, batches } from './segments.ts';

interface Points {
  moves: Float64Array;
  squares: Int32Array;
}

export interface Trail {
  /** Triples of move, x and y. Two in a row are joined if their moves are consecutive. */
  points: Points;
  /** The points are complete up to this move. */
  linesUntil: number;
  /** The earliest move in each cell. Empty where the points show everything. */
  raster: Float32Array;
  rasterGrid: Grid;
}

/** The numbers of an area's squares, -1 for none. */
export interface Numbers {
  area: Rect;
  values: Float64Array;
}

const colourCount = 48;
/** Wide lines cost about ten times as much as the finest. */
const mostWideLines = 5000;

/** The colours spread over the moves made so far, so that even a young trail shows its direction. */
export const timeShare = (move: number, now: number): number => move / Math.max(now, 10);

/** Visits the triples of move, x and y whose move is at most `now`, with the triple's index. */
export function forEachPoint(
  points: Points,
  now: number,
  visit: (move: number, x: number, y: number, index: number) => void,
): void {
  for (let i = 0; i < points.moves.length && (points.moves[i] as number) <= now; i++) {
    visit(points.moves[i] as number, points.squares[2 * i] as number, points.squares[2 * i + 1] as number, i);
  }
}

/** `partial` says that the points lack the walk's early moves. */
export function paintTrail(sheet: Sheet, trail: Trail, now: number, partial: boolean): void {
  const { painter, viewport, palette } = sheet;
  const { points } = trail;
  const ramp = timeRamp(palette.isDark);
  const hasLines = now <= trail.linesUntil || !trail.raster.length;
  if (partial || !hasLines) {
    const colouring = { ramp, top: Math.max(now, 10), shownUntil: Math.fround(now) };
    paintCells(sheet, trail.rasterGrid, trail.raster, colouring, hasLines ? clamp(2 / viewport.scale, 0.25, 1) : 1);
  }
  if (!hasLines) return;

  const colours = batches(colourCount + 1);
  forEachPoint(points, now, (move, x, y, i) => {
    if (points.moves[i - 1] !== move - 1) return;
    const ends = colours[Math.round(timeShare(move, now) * colourCount)] as number[];
    addSegment(ends, viewport, points.squares[2 * i - 2] as number, points.squares[2 * i - 1] as number, x, y);
  });
  const count = colours.reduce((sum, ends) => sum + ends.length / 4, 0);
  const wide = clamp(Math.sqrt(viewport.scale) / 2, 1, 4.5);
  const width = sheet.fineness ? Math.min(wide, 250 / Math.sqrt(count + 1)) : count > mostWideLines ? 0 : wide;
  for (const [index, ends] of colours.entries()) painter.lines(ends, ramp.colour(index / colourCount), width);
}

export function numberOn({ area, values }: Numbers, square: Square): string {
  const number = contains(area, square) ? (values[indexIn(area, square)] as number) : -1;
  return number >= 0 ? String(number) : '';
}

/** One size for all, set by the longest; 0 where they do not fit. */
export const numberSize = (sheet: Sheet, { values }: Numbers): number =>
  labelSize(sheet, String(values.reduce((most, value) => Math.max(most, value), 0)).length);

export function paintNumbers(sheet: Sheet, numbers: Numbers, size: number): void {
  forEachSquare(overlap(numbers.area, sheet.viewport.squares), (square) =>
    label(sheet, square, numberOn(numbers, square), size, sheet.palette.muted),
  );
}

/** Puts each visited square's number on a disc of the trail's colour. */
export function paintVisited(sheet: Sheet, { points }: Trail, now: number, numbers: Numbers, size: number): void {
  const ramp = timeRamp(sheet.palette.isDark);
  forEachPoint(points, now, (move, x, y) => {
    if (!contains(sheet.viewport.squares, [x, y])) return;
    const share = timeShare(move, now);
    badge(sheet, [x, y], numberOn(numbers, [x, y]), size, ramp.colour(share), ramp.ink(share));
  });
}

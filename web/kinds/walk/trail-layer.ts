import { contains, type Rect, type Square } from '../../settings/square.ts';
import { paintCells } from '../../view/board-layer.ts';
import { clamp, forEachSquare, indexIn, overlap } from '../../view/geometry.ts';
import type { DrawContext } from '../../view/painter.ts';
import { addSegment, badge, batches, label, labelSize, trailWidth } from '../../view/shapes.ts';
import { hasLines, rampOf, type Scale, shareOf } from './paints.ts';
import type { Trail } from './session.ts';

type Points = Trail['points'];

/** The numbers of an area's squares, or -1 where a square has none. */
export interface Numbers {
  area: Rect;
  values: Float64Array;
}

const colourCount = 48;

/** Visits the points whose move is at most `now`. */
export function forEachPoint(
  { moves, squares }: Points,
  now: number,
  visit: (move: number, x: number, y: number, index: number) => void,
): void {
  for (let i = 0; i < moves.length && (moves[i] as number) <= now; i++) {
    visit(moves[i] as number, squares[2 * i] as number, squares[2 * i + 1] as number, i);
  }
}

export interface TrailOptions {
  scale: Scale;
  /** The points lack the walk's early moves. */
  isPartial: boolean;
  isExport: boolean;
}

export function paintTrail(
  draw: DrawContext,
  trail: Trail,
  now: number,
  { scale, isPartial, isExport }: TrailOptions,
): void {
  const { painter, viewport, palette } = draw;
  const { points, pointTints, cellTints } = trail;
  const isLined = hasLines(trail, now);
  if (isPartial || !isLined) {
    const colouring = {
      ramp: rampOf(scale.paint, palette.isDark, true),
      bottom: scale.low,
      top: scale.high,
      shownUntil: Math.fround(now),
      tints: cellTints.length ? cellTints : undefined,
    };
    paintCells(draw, trail.rasterGrid, trail.raster, colouring, isLined ? clamp(2 / viewport.scale, 0.25, 1) : 1);
  }
  if (!isLined) return;

  const ramp = rampOf(scale.paint, palette.isDark);
  const colours = batches(colourCount + 1);
  forEachPoint(points, now, (move, x, y, i) => {
    if (points.moves[i - 1] !== move - 1) return;
    const share = clamp(shareOf(scale, pointTints[i] ?? move), 0, 1);
    const ends = colours[Math.round(share * colourCount)] as number[];
    addSegment(ends, viewport, points.squares[2 * i - 2] as number, points.squares[2 * i - 1] as number, x, y);
  });
  const width = trailWidth(viewport, colours, isExport);
  for (const [index, ends] of colours.entries()) painter.lines(ends, ramp.colour(index / colourCount), width);
}

export function numberOn({ area, values }: Numbers, square: Square): string {
  const number = contains(area, square) ? (values[indexIn(area, square)] as number) : -1;
  return number < 0 ? '' : String(number);
}

/** One size for all, set by the longest in the picture; 0 where they do not fit. */
export function numberSize(draw: DrawContext, numbers: Numbers): number {
  let digits = 1;
  forEachSquare(overlap(numbers.area, draw.viewport.squares), (square) => {
    digits = Math.max(digits, numberOn(numbers, square).length);
  });
  return labelSize(draw, digits);
}

export function paintNumbers(draw: DrawContext, numbers: Numbers, size: number): void {
  forEachSquare(overlap(numbers.area, draw.viewport.squares), (square) =>
    label(draw, square, numberOn(numbers, square), size, draw.palette.muted),
  );
}

/** Puts each visited square's number on a disc of the trail's colour. */
export function paintVisited(
  draw: DrawContext,
  { points, pointTints }: Trail,
  now: number,
  scale: Scale,
  numbers: Numbers,
  size: number,
): void {
  const ramp = rampOf(scale.paint, draw.palette.isDark);
  forEachPoint(points, now, (move, x, y, i) => {
    if (!contains(draw.viewport.squares, [x, y])) return;
    const share = shareOf(scale, pointTints[i] ?? move);
    badge(draw, [x, y], numberOn(numbers, [x, y]), size, ramp.colour(share), ramp.ink(share));
  });
}

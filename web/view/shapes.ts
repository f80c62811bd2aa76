// Paints the small things that stand on squares or join them: pieces, dots, labels, badges, outlines and trails.

import knight from '#icon/filled/chess-knight';
import { isSameSquare, type Square } from '../settings/square.ts';
import { fillTiles } from './cell-layer.ts';
import { clamp, eased, mixSquares } from './geometry.ts';
import type { DrawContext } from './painter.ts';
import type { Viewport } from './viewport.ts';

/** The least radius of the disc under a piece, in pixels. */
export const pieceRadius = 13;
/** On squares narrower than this many pixels, the piece stands on a disc that is larger than its square. */
export const smallestSquareWithoutDisc = 24;

/** The font size at which `digits` digits fit in a square, or 0 if they would be too small to read. */
export function labelSize({ viewport: { scale }, hasStones }: DrawContext, digits: number): number {
  // A number that would hang over its stone is left out.
  if (hasStones && scale < 7.5 * digits) return 0;
  const roomy = Math.min(Math.max(scale * 0.22, clamp(scale * 0.31, 9.5, 13)), (scale * 1.2) / digits);
  // On a phone it is better to crowd a square's number than to leave it out.
  const size = Math.max(roomy, Math.min(8, (scale * 1.44) / digits));
  return size >= 7 && scale >= 14 ? size : 0;
}

/** Shifts a shape of `radius` pixels inwards if it overhangs its square and the picture's edge would cut it. */
export function nudgedIntoView(viewport: Viewport, at: Square, radius: number): Square {
  const [x, y] = viewport.pixelOf(at);
  const { width, height } = viewport;
  if (radius <= viewport.scale / 2 || x < 0 || x > width || y < 0 || y > height) return at;
  const inside: Square = [clamp(x, radius, width - radius), clamp(y, radius, height - radius)];
  return inside[0] === x && inside[1] === y ? at : viewport.pointAt(...inside);
}

/** Whether a point of the picture lies on the piece's disc, which covers the squares around its own. */
export function isOnPiece(viewport: Viewport, piece: Square, [left, top]: Square): boolean {
  const [x, y] = nudgedIntoView(viewport, piece, pieceRadius + 1);
  return (
    viewport.scale < smallestSquareWithoutDisc &&
    Math.hypot(viewport.x(x, y) - left, viewport.y(y) - top) <= pieceRadius
  );
}

export function fillSquare(draw: DrawContext, square: Square, colour: string, opacity = 0.45): void {
  fillTiles(draw, [{ at: square }], colour, opacity);
}

/** Paints a disc on a square. Its `radius` is in squares, but is never less than `least` pixels. */
export function dot(
  draw: DrawContext,
  [x, y]: Square,
  radius: number,
  least: number,
  fill: string,
  rim?: string,
): void {
  const { painter, viewport, palette } = draw;
  const pixels = Math.max(radius * viewport.scale, least);
  painter.disc(viewport.x(x, y), viewport.y(y), pixels, fill, rim ?? palette.surface, clamp(pixels / 6, 1.2, 3));
}

/** Writes text in the middle of a square, unless the piece stands there. */
export function label(
  draw: DrawContext,
  [x, y]: Square,
  text: string,
  size: number,
  colour: string,
  weight = 400,
): void {
  if (isSameSquare([x, y], draw.occupied)) return;
  draw.painter.text(text, draw.viewport.x(x, y), draw.viewport.y(y), size, colour, weight);
}

export const badgeRadius = (text: string, size: number): number => size * Math.max(0.9, 0.33 * text.length + 0.3);

/** Writes text on a disc that just holds it, or on a pill if a disc would cover the next square. */
export function badge(
  draw: DrawContext,
  square: Square,
  text: string,
  size: number,
  fill: string,
  ink: string,
  rim?: string,
) {
  if (isSameSquare(square, draw.occupied)) return;
  const { painter, viewport } = draw;
  const radius = badgeRadius(text, size);
  const isCrowded = 2 * radius > viewport.scale;
  if (isCrowded) {
    const height = size + 3.5;
    const [x, y] = viewport.pixelOf(square);
    const reach = Math.max(0.1, (Math.min(viewport.scale, 0.65 * size * text.length + 4) - height) / 2);
    if (rim) painter.lines([x - reach, y, x + reach, y], rim, height + 2);
    painter.lines([x - reach, y, x + reach, y], fill, height);
  } else dot(draw, square, 0.2, radius, fill, rim);
  label(draw, square, text, size, ink, isCrowded ? 500 : 700);
}

export function leapLine(draw: DrawContext, from: Square, to: Square, colour: string, dotted?: boolean): void {
  const { painter, viewport } = draw;
  const ends = [from, to].flatMap(([x, y]) => [viewport.x(x, y), viewport.y(y)]);
  painter.lines(ends, colour, clamp(viewport.scale / 20, 2.1, 4), 1, dotted);
}

/**
 * Paints the piece. It stands on a tile if `boxed`, and on a disc if its square is small, the board has stones, or `ring` gives the disc's rim
 * a colour.
 */
export function paintPiece(draw: DrawContext, square: Square, ring?: string, boxed?: boolean): void {
  const { viewport, palette } = draw;
  const at = nudgedIntoView(viewport, square, pieceRadius + 1);
  const onDisc = ring || boxed || draw.hasStones || viewport.scale < smallestSquareWithoutDisc;
  const radius = Math.max(0.42 * viewport.scale, pieceRadius);
  const tile = (half: number) => [{ at, size: (2 * half) / viewport.scale }];
  if (boxed) {
    fillTiles(draw, tile(radius + 1), palette.muted);
    fillTiles(draw, tile(radius - 1), palette.surface);
  } else if (onDisc) dot(draw, at, 0, radius, palette.surface, ring ?? palette.accent);
  const size = onDisc ? 1.4 * radius : 0.84 * viewport.scale;
  pieceIcon(draw, at, size / viewport.scale, palette.text, palette.surface);
}

/** Paints the piece's icon alone, `size` squares high. */
export function pieceIcon(
  { painter, viewport }: DrawContext,
  [x, y]: Square,
  size: number,
  fill: string,
  rim: string,
): void {
  painter.icon(knight, viewport.x(x, y), viewport.y(y), size * viewport.scale, fill, rim);
}

/**
 * The piece's position at `share` of a move. The piece stands still until the share `rest`, so that the reader can see
 * which square it chooses.
 */
export function midHop(from: Square, to: Square, share: number, rest: number): Square {
  return mixSquares(from, to, eased(share, rest, 1));
}

/** Outlines a square, or the pixels around one that is too small for it. */
export function outline(draw: DrawContext, square: Square, colour: string): void {
  const { viewport, palette } = draw;
  const at = nudgedIntoView(viewport, square, 8);
  const tile = (inset: number) => ({ at, size: (Math.max(16, viewport.scale) - 2 * inset) / viewport.scale });
  fillTiles(draw, [tile(0), tile(5)], palette.surface, 1, true);
  fillTiles(draw, [tile(0), tile(3)], colour, 1, true);
}

/** Adds a move to a list for `Painter.lines`, unless it lies wholly to one side of the picture. */
export function addSegment(ends: number[], viewport: Viewport, x1: number, y1: number, x2: number, y2: number): void {
  const { low, high } = viewport.squares;
  const isOutside =
    Math.max(x1, x2) < low[0] || Math.min(x1, x2) > high[0] || Math.max(y1, y2) < low[1] || Math.min(y1, y2) > high[1];
  if (!isOutside) ends.push(viewport.x(x1, y1), viewport.y(y1), viewport.x(x2, y2), viewport.y(y2));
}

/**
 * Makes empty lists of segments. Each is drawn in one stroke, because a stroke for every move costs ten times as much.
 */
export const batches = (count: number): number[][] => Array.from({ length: count }, () => []);

/** On screen, a trail of more segments than this is drawn in hairlines, which are about ten times as fast. */
const mostWideLines = 5000;

/**
 * The line width for a trail of these segments. An export has time for any width, but narrows a dense trail to leave
 * gaps.
 */
export function trailWidth({ scale }: Viewport, segments: number[][], isExport: boolean): number {
  const count = segments.reduce((sum, ends) => sum + ends.length / 4, 0);
  const wide = clamp(Math.sqrt(scale) / 2, 1, 4.5);
  if (isExport) return Math.min(wide, 250 / Math.sqrt(count + 1));
  return count > mostWideLines ? 0 : wide;
}

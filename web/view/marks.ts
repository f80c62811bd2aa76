import knight from '#icon/filled/chess-knight';
import { isSameSquare, type Square } from '../settings/square.ts';
import { around, clamp, mixSquares } from './geometry.ts';
import type { Sheet } from './painter.ts';

/** The size at which so many digits fit in a square, or 0 where they could not be read. */
export function labelSize({ viewport: { scale } }: Sheet, digits: number): number {
  const size = Math.min(Math.max(scale * 0.22, clamp(scale * 0.31, 9.5, 13)), (scale * 1.2) / digits);
  return size >= 8 && scale >= 18 ? size : 0;
}

export function tint({ painter, viewport }: Sheet, square: Square, colour: string, opacity = 0.45): void {
  painter.boxes(viewport.box(around(square, 0)), colour, opacity);
}

/** `radius` is in squares, and never comes to less than `least` pixels. */
export function dot(sheet: Sheet, [x, y]: Square, radius: number, least: number, fill: string, rim?: string): void {
  const { painter, viewport, palette } = sheet;
  const pixels = Math.max(radius * viewport.scale, least);
  painter.disc(viewport.x(x), viewport.y(y), pixels, fill, rim ?? palette.surface, clamp(pixels / 6, 1.2, 3));
}

export function label(sheet: Sheet, [x, y]: Square, text: string, size: number, colour: string, weight = 400): void {
  if (isSameSquare([x, y], sheet.occupied)) return;
  sheet.painter.text(text, sheet.viewport.x(x), sheet.viewport.y(y), size, colour, weight);
}

/** A disc just large enough for its text. */
export function badge(
  sheet: Sheet,
  square: Square,
  text: string,
  size: number,
  fill: string,
  ink: string,
  rim?: string,
) {
  if (isSameSquare(square, sheet.occupied)) return;
  dot(sheet, square, 0.2, size * Math.max(0.9, 0.33 * text.length + 0.3), fill, rim);
  label(sheet, square, text, size, ink, 700);
}

export function link(sheet: Sheet, from: Square, to: Square, colour: string, dotted?: boolean): void {
  const { painter, viewport } = sheet;
  const ends = [from, to].flatMap(([x, y]) => [viewport.x(x), viewport.y(y)]);
  painter.lines(ends, colour, clamp(viewport.scale / 20, 2.1, 4), 1, dotted);
}

/** On a square too small for it, or when given a `ring`, the piece stands on a disc; when `boxed`, on a tile. */
export function paintPiece(sheet: Sheet, at: Square, ring?: string, boxed?: boolean): void {
  const { painter, viewport, palette } = sheet;
  const onDisc = ring || boxed || viewport.scale < 24;
  const radius = Math.max(0.42 * viewport.scale, 13);
  const tile = (half: number) => viewport.box(around(at, half / viewport.scale - 0.5));
  if (boxed) {
    painter.boxes(tile(radius + 1), palette.muted);
    painter.boxes(tile(radius - 1), palette.surface);
  } else if (onDisc) dot(sheet, at, 0, radius, palette.surface, ring ?? palette.accent);
  const size = onDisc ? 1.4 * radius : 0.84 * viewport.scale;
  painter.icon(knight, viewport.x(at[0]), viewport.y(at[1]), size, palette.text, palette.surface);
}

/** Where a hop has got to. The piece rests for the first part of each move, so that its choice can be seen. */
export function hop(from: Square, to: Square, share: number, rest: number): Square {
  const flown = clamp((share - rest) / (1 - rest), 0, 1);
  return mixSquares(from, to, flown * flown * (3 - 2 * flown));
}

/** Outlines a square, or the pixels around one that is too small for it. */
export function frame({ painter, viewport, palette }: Sheet, square: Square, colour: string): void {
  const box = (inset: number) =>
    viewport.box(around(square, Math.max(0, 8 / viewport.scale - 0.5) - inset / viewport.scale));
  painter.boxes([...box(0), ...box(5)], palette.surface, 1, true);
  painter.boxes([...box(0), ...box(3)], colour, 1, true);
}

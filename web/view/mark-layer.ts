// Paints the rings, arrows and labels that an author adds with the `marks` setting. They have the text's colour inside
// a halo, because a figure may already use any hue.
import type { Mark } from '../settings/marks.ts';
import { isSameSquare, type Square } from '../settings/square.ts';
import { clamp, mixSquares, perAxis } from './geometry.ts';
import { type DrawContext, iconSize } from './painter.ts';
import { pieceRadius, smallestSquareWithoutDisc } from './shapes.ts';
import { boxAround, type LabelRequest, placeLabels, textWidth, wrapEvenly } from './text-layout.ts';
import type { Box, Size, Viewport } from './viewport.ts';

/** A ring or an arrow, laid out in pixels. */
interface MarkShape extends Omit<LabelRequest, 'size'> {
  label: string;
  /** The ends of its line segments, as `Painter.lines` takes them. */
  strokes: number[];
  width: number;
  head?: { path: string; at: Square; size: number };
  /** Boxes that cover the mark, for labels to avoid. */
  body: Box[];
}

const ringSides = 40;
const labelWeight = 600;

/**
 * Clips a line to the picture, and returns the ends of what is left as shares of its length. A canvas cannot draw a
 * line that starts 10^9 squares away.
 */
function visiblePart({ width, height }: Viewport, from: Square, to: Square): [number, number] | undefined {
  let [first, last] = [0, 1];
  for (const axis of [0, 1] as const) {
    const shareAt = (edge: number) => (edge - from[axis]) / (to[axis] - from[axis] || Number.MIN_VALUE);
    const shares = [shareAt(0), shareAt(axis ? height : width)];
    [first, last] = [Math.max(first, Math.min(...shares)), Math.min(last, Math.max(...shares))];
  }
  return first <= last ? [first, last] : undefined;
}

function ring({ viewport, occupied }: DrawContext, square: Square, label: string): MarkShape | undefined {
  const { scale } = viewport;
  const at = viewport.pixelOf(square);
  const width = clamp(scale / 18, 2.5, 4);
  // The ring is wide enough to clear a small square's number, or the disc of a piece that stands there.
  const isOnDisc = scale < smallestSquareWithoutDisc && isSameSquare(square, occupied);
  const radius = isOnDisc ? pieceRadius + 5 : Math.max(scale / 2 - width, Math.min(13, 8 + scale / 3));
  if (at.some((pixel, axis) => pixel < -radius || pixel > (axis ? viewport.height : viewport.width) + radius)) return;
  const corner = (index: number) => {
    const angle = (2 * Math.PI * index) / ringSides;
    return [at[0] + radius * Math.cos(angle), at[1] + radius * Math.sin(angle)];
  };
  const strokes = Array.from({ length: ringSides }, (_, index) => [...corner(index), ...corner(index + 1)]).flat();
  return { label, at, clearance: radius + width + 5, strokes, width, body: [boxAround(at, radius)] };
}

function arrow({ viewport }: DrawContext, from: Square, to: Square, label: string): MarkShape | undefined {
  const { scale } = viewport;
  const [start, end] = [viewport.pixelOf(from), viewport.pixelOf(to)];
  const distance = Math.hypot(end[0] - start[0], end[1] - start[1]);
  const [dx, dy] = perAxis((axis) => (end[axis] - start[axis]) / distance);
  const before = (pixels: number): Square => [end[0] - dx * pixels, end[1] - dy * pixels];
  const width = clamp(scale / 11, 3, 6);
  const size = 7 + 2 * width;
  // The arrow stops short of what stands on its squares. When zoomed out it starts further back, so that it keeps a
  // shaft.
  const inset = Math.min(0.3 * scale, distance / 5);
  const [tail, neck] = [before(Math.max(distance - inset, inset + 1.7 * size)), before(inset + 0.8 * size)];
  const part = visiblePart(viewport, tail, before(inset));
  if (!part) return undefined;
  const [first, last] = part.map((share) => mixSquares(tail, before(inset), share)) as [Square, Square];
  // The head is drawn as an icon. Painters cannot rotate an icon, so its corners are rotated here.
  const corner = (along: number, aside: number) =>
    [along * dx - aside * dy, along * dy + aside * dx]
      .map((offset) => ((0.5 + offset) * iconSize).toFixed(2))
      .join(' ');
  const path = `M${corner(0.5, 0)}L${corner(-0.5, 0.45)}L${corner(-0.36, 0)}L${corner(-0.5, -0.45)}z`;
  const hasHead = part[1] === 1;
  return {
    label,
    at: mixSquares(first, last, 0.5),
    clearance: width + 8,
    strokes: [...first, ...(hasHead ? neck : last)],
    width,
    head: hasHead ? { path, at: before(inset + size / 2), size } : undefined,
    body: [0, 0.2, 0.4, 0.5, 0.6, 0.8, 1].map((share) => boxAround(mixSquares(first, last, share), size / 2)),
  };
}

/** Paints every halo before any mark, so that one mark's halo does not erase another mark. */
function paintShapes({ painter, viewport, palette: { text, surface } }: DrawContext, shapes: MarkShape[]): void {
  // Small squares make a busy background, which needs a wider halo.
  const halo = viewport.scale < smallestSquareWithoutDisc ? 2.75 : 1.5;
  for (const [colour, spread] of [
    [surface, halo],
    [text, 0],
  ] as const) {
    for (const { strokes, width, head } of shapes) {
      painter.lines(strokes, colour, width + 2 * spread);
      if (head) painter.icon(head.path, ...head.at, head.size + 3 * spread, colour, colour);
    }
  }
}

/** Paints a box with round corners, enlarged by `grown` pixels on each side. */
function paintRoundedBox(
  { painter }: DrawContext,
  [left, top, width, height]: Box,
  colour: string,
  grown: number,
): void {
  const radius = 6;
  const [x1, y1, x2, y2] = [left + radius, top + radius, left + width - radius, top + height - radius];
  painter.lines([x1, y1, x2, y1, x2, y1, x2, y2, x2, y2, x1, y2, x1, y2, x1, y1], colour, 2 * (radius + grown));
  painter.boxes([x1, y1, x2 - x1, y2 - y1], colour);
}

/** Wrapped labels are cached, because measuring text is slow and labels seldom change. */
const wrapped = new Map<string, { lines: string[]; width: number }>();

function wrap(label: string, size: number, widest: number, mostLines: number): { lines: string[]; width: number } {
  const key = `${size} ${widest} ${mostLines} ${label}`;
  const widthOf = (line: string) => textWidth(line, { size, weight: labelWeight });
  if (wrapped.size > 2000) wrapped.clear();
  const lines = wrapped.get(key)?.lines ?? wrapEvenly(label, widthOf, widest, mostLines);
  const text = wrapped.get(key) ?? { lines, width: Math.max(...lines.map(widthOf)) };
  wrapped.set(key, text);
  return text;
}

function paintLabels(draw: DrawContext, shapes: MarkShape[], margins: Size): void {
  const { painter, viewport, palette, occupied } = draw;
  const room: Size = [viewport.width - margins[0], viewport.height - margins[1]];
  const size = Math.round(clamp(Math.min(viewport.width, viewport.height) / 38, 12, 18));
  const leading = 1.25 * size;
  const mostLines = Math.max(1, Math.floor((room[1] - size) / leading));
  const labels = shapes.flatMap((shape) => {
    if (!shape.label) return [];
    const { lines, width } = wrap(shape.label, size, Math.min(14 * size, room[0] - 2 * size), mostLines);
    return { ...shape, lines, size: [width + 1.1 * size, lines.length * leading + 0.5 * size] as Size };
  });
  const piece = occupied ? [boxAround(viewport.pixelOf(occupied), Math.max(pieceRadius, 0.4 * viewport.scale))] : [];
  const boxes = placeLabels(labels, [...piece, ...shapes.flatMap(({ body }) => body)], room);

  // A short line joins each label to its mark, because a crowded label may be placed some way off.
  const stems = labels.flatMap(({ at, clearance, width }, index) => {
    const box = boxes[index] as Box;
    const foot = perAxis((axis) => clamp(at[axis], box[axis] + 6, box[axis] + (box[axis + 2] as number) - 6));
    const share = (clearance - width - 5) / Math.hypot(foot[0] - at[0], foot[1] - at[1]);
    return share < 1 ? [...mixSquares(at, foot, share), ...foot] : [];
  });
  painter.lines(stems, palette.surface, 4);
  painter.lines(stems, palette.text, 1.5);
  for (const [index, { lines }] of labels.entries()) {
    const box = boxes[index] as Box;
    const [left, top, width, height] = box;
    paintRoundedBox(draw, box, palette.surface, 1);
    paintRoundedBox(draw, box, palette.text, 0);
    for (const [row, line] of lines.entries()) {
      const y = top + height / 2 + (row - (lines.length - 1) / 2) * leading;
      painter.text(line, left + width / 2, y, size, palette.surface, labelWeight);
    }
  }
}

/**
 * Paints the marks that are in the picture, and their labels. Labels stay out of the `margins` at the right and the
 * bottom.
 */
export function paintMarks(draw: DrawContext, marks: Mark<Square>[], margins: Size): void {
  const shapes = marks.flatMap(({ ends, label }) => {
    const [from, to] = ends as [Square, Square?];
    return (to ? arrow(draw, from, to, label) : ring(draw, from, label)) ?? [];
  });
  paintShapes(draw, shapes);
  paintLabels(draw, shapes, margins);
}

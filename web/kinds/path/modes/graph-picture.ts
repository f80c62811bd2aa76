// Paints a queue search: the graph's edges, the arrows to predecessors, the distances and the queue.

import { contains, isSameSquare, type Square, squareIn } from '../../../settings/square.ts';
import { formatCount } from '../../../settings/text.ts';
import { around, clamp } from '../../../view/geometry.ts';
import type { DrawContext } from '../../../view/painter.ts';
import type { Ramp } from '../../../view/ramp.ts';
import { addSegment, badge, batches, dot, labelSize } from '../../../view/shapes.ts';
import { paintRoute } from '../picture.ts';
import type { Queue } from '../session.ts';
import type { QueueStep } from './graph-progress.ts';

/** The smallest square, in pixels, on which arrows are drawn. */
const smallestForArrows = 14;
/** The share of the distance ramp that is used. Beyond it, the ramp's violet could be taken for the accent colour. */
const rampEnd = 0.7;

/** The search from the target has the target's colour. */
const colourOf = ({ palette }: DrawContext, { sides }: Queue, index: number): string =>
  sides[index] ? palette.end : palette.accent;

/**
 * Paints the graph's edges, each given by both its `ends`. The more edges a square has, the fainter they are. Those of
 * `current` stand out.
 */
export function paintEdges(draw: DrawContext, ends: Int32Array, strength: number, current?: Square): void {
  const { painter, viewport, palette } = draw;
  const lines: number[] = [];
  const tried: number[] = [];
  const nodes = new Map<string, Square>();
  for (let end = 0; end < ends.length / 2; end += 2) {
    const pair = [squareIn(ends, end), squareIn(ends, end + 1)] as const;
    addSegment(pair.some((square) => isSameSquare(square, current)) ? tried : lines, viewport, ...pair[0], ...pair[1]);
    for (const square of pair) nodes.set(String(square), square);
  }
  painter.lines(lines, palette.muted, 1, strength * Math.min(1, Math.sqrt((12 * nodes.size) / ends.length)));
  painter.lines(tried, palette.accent, 2.5, 0.9, true);
  for (const square of nodes.values()) dot(draw, square, 0.06, 2.5, palette.muted);
}

/** Highlights the edges from a square to its neighbours. */
export function paintLitEdges(draw: DrawContext, square: Square, neighbours: Square[]): void {
  const { painter, viewport, palette } = draw;
  const lines: number[] = [];
  for (const other of neighbours) addSegment(lines, viewport, ...square, ...other);
  painter.lines(lines, palette.accent, clamp(viewport.scale / 24, 1.5, 3.5));
  for (const other of [square, ...neighbours]) dot(draw, other, 0.11, 3, palette.accent);
}

/**
 * Paints an arrow from each square with these indices to its predecessor. It stops at the rim of the predecessor's
 * disc.
 */
export function paintArrows(draw: DrawContext, step: Queue, indices: number[], colour: string, weight: number): void {
  const { painter, viewport } = draw;
  const head = clamp(viewport.scale / 9, 4, 9) + weight;
  const lines: number[] = [];
  for (const index of viewport.scale < smallestForArrows ? [] : indices) {
    const predecessor = step.predecessors[index] as number;
    if (predecessor < 0) continue;
    const shaft: number[] = [];
    addSegment(shaft, viewport, ...squareIn(step.squares, index), ...squareIn(step.squares, predecessor));
    if (!shaft.length) continue;
    const [x1, y1, x2, y2] = shaft as [number, number, number, number];
    const angle = Math.atan2(y1 - y2, x1 - x2);
    // The piece stands on the start, and is larger than a disc.
    const rim = predecessor ? Math.max(0.2 * viewport.scale, 9) + 3 : 0.42 * viewport.scale;
    const [x, y] = [x2 + rim * Math.cos(angle), y2 + rim * Math.sin(angle)];
    lines.push(x1, y1, x, y);
    for (const barb of [angle - 0.45, angle + 0.45])
      lines.push(x, y, x + head * Math.cos(barb), y + head * Math.sin(barb));
  }
  painter.lines(lines, colour, weight * clamp(viewport.scale / 50, 0.8, 1.4));
}

/**
 * Paints each square that has been found, with its distance. Its disc is hollow while it waits, and coloured once it is
 * taken.
 */
export function paintDistances(draw: DrawContext, step: QueueStep, ramp: Ramp, current?: number) {
  const { squares, distances, takenAt, taken, found } = step;
  const { painter, viewport, palette } = draw;
  const top = found.reduce((most, index) => Math.max(most, distances[index] as number), 1);
  const size = labelSize(draw, String(top).length);
  const shades = batches(32);
  const waiting: number[] = [];
  const here = current === undefined ? undefined : squareIn(squares, current);
  for (const index of found) {
    const square = squareIn(squares, index);
    // The other end's disc must not cover the square that has just been taken.
    if (index !== current && isSameSquare(square, here)) continue;
    if (!contains(viewport.squares, square)) continue;
    const distance = distances[index] as number;
    const share = (rampEnd * distance) / top;
    const isTaken = (takenAt[index] as number) <= taken;
    const colour = colourOf(draw, step, index);
    if (!size) {
      // Overlapping by a little hides the seams between shades.
      const box = viewport.box(around(square, 0.4 / viewport.scale));
      (isTaken ? shades[Math.round(31 * share)] : waiting)?.push(...box);
    } else if (index === current) badge(draw, square, String(distance), size * 1.15, colour, palette.surface);
    else if (!isTaken) badge(draw, square, String(distance), size, palette.surface, colour, colour);
    else badge(draw, square, String(distance), size, ramp.colour(share), ramp.ink(share));
  }
  for (const [shade, boxes] of shades.entries()) painter.boxes(boxes, ramp.colour(shade / 31));
  painter.boxes(waiting, palette.accent);
}

/** Paints the part of the route that has been read back. `chain` holds its entries, in the order of their arrows. */
export function paintChain(draw: DrawContext, step: Queue, chain: number[]): void {
  const { palette, viewport } = draw;
  const size = labelSize(draw, String(step.distances[chain[0] as number]).length);
  const colour = colourOf(draw, step, chain[0] as number);
  const squares = chain.flatMap((index) => squareIn(step.squares, index));
  if (viewport.scale < smallestForArrows) paintRoute(draw, squares, { colour: palette.text, cased: true });
  else paintArrows(draw, step, chain.slice(0, -1), colour, 3.4);
  for (const index of size ? chain : []) {
    badge(draw, squareIn(step.squares, index), String(step.distances[index]), size, colour, palette.surface);
  }
}

/** The height of the queue's strip, in pixels. The queue is part of the picture, so that exports have it too. */
export const stripHeight = 42;
const labelWidth = 56;
const countWidth = 42;
const fontSize = 13;
/** A painter cannot measure text, so this allows for a wide font. */
const letterWidth = 8;

export interface QueueStrip {
  step?: QueueStep;
  name(square: Square): string;
  /** How much of the time until the next square is taken has passed. */
  share: number;
  /** The pixels to leave at each side, to line up with the board. */
  inset: number;
}

/** Paints the waiting squares along the bottom of the picture, each with its distance and any estimate, from the left. */
export function paintQueue(draw: DrawContext, { step, name, share, inset }: QueueStrip): void {
  const { painter, viewport, palette } = draw;
  const top = viewport.height - stripHeight;
  const y = top + stripHeight / 2;
  const write = (text: string, x: number, colour: string, weight = 500) =>
    painter.text(text, x, y, fontSize, colour, weight, 'left');
  painter.boxes([0, top, viewport.width, stripHeight], palette.background);
  const waiting = step?.waiting ?? [];
  let left = inset + labelWidth;
  let place = 0;
  for (; step && place < waiting.length; place++) {
    const index = waiting[place] as number;
    const colour = colourOf(draw, step, index);
    const text = name(squareIn(step.squares, index));
    const distance = `${step.distances[index]}${step.estimates[index] ? `+${step.estimates[index]}` : ''}`;
    const capWidth = letterWidth * (distance.length - 1);
    const width = letterWidth * text.length + capWidth + 38;
    if (left + width > viewport.width - inset - (place < waiting.length - 1 ? countWidth : 0)) break;
    // The queue moves up just before its first square is taken.
    if (!place) left -= (width + 4) * clamp(4 * share - 3, 0, 1);
    const right = left + width - 13;
    painter.lines([left + 13, y, right, y], colour, 26);
    painter.lines([left + 13, y, right, y], palette.surface, 23);
    painter.lines([right - capWidth - 0.1, y, right, y], colour, 19);
    write(text, left + 9, palette.text);
    painter.text(distance, right - capWidth / 2, y, fontSize - 1, palette.surface, 700);
    left += width + 4;
  }
  if (place < waiting.length) write(`+${formatCount(waiting.length - place)}`, left, palette.muted);
  if (!waiting.length) write('empty', left, palette.muted);
  painter.boxes([0, top, inset + labelWidth - 2, stripHeight], palette.background);
  write('Queue', inset, palette.text, 600);
}

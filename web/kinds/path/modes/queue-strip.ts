import { type Square, squareIn } from '../../../settings/square.ts';
import { formatCount } from '../../../settings/text.ts';
import { clamp } from '../../../view/geometry.ts';
import type { DrawContext } from '../../../view/painter.ts';
import type { QueueStep } from './graph-layer.ts';

/** In pixels. The queue is part of the picture, so that exports have it too. */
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

/** The waiting squares along the bottom of the picture, the next on the left, each with its distance. */
export function paintQueue(
  { painter, viewport, palette }: DrawContext,
  { step, name, share, inset }: QueueStrip,
): void {
  const top = viewport.height - stripHeight;
  const y = top + stripHeight / 2;
  const write = (text: string, x: number, colour: string, weight = 500) =>
    painter.text(text, x, y, fontSize, colour, weight, 'left');
  painter.boxes([0, top, viewport.width, stripHeight], palette.background);
  const { taken = 0, found = 0 } = step ?? {};
  let left = inset + labelWidth;
  let index = taken;
  for (; step && index < found; index++) {
    const text = name(squareIn(step.squares, index));
    const distance = String(step.distances[index]);
    const capWidth = letterWidth * (distance.length - 1);
    const width = letterWidth * text.length + capWidth + 38;
    if (left + width > viewport.width - inset - (index < found - 1 ? countWidth : 0)) break;
    // The queue moves up just before its first square is taken.
    if (index === taken) left -= (width + 4) * clamp(4 * share - 3, 0, 1);
    const right = left + width - 13;
    painter.lines([left + 13, y, right, y], palette.accent, 26);
    painter.lines([left + 13, y, right, y], palette.surface, 23);
    painter.lines([right - capWidth - 0.1, y, right, y], palette.accent, 19);
    write(text, left + 9, palette.text);
    painter.text(distance, right - capWidth / 2, y, fontSize - 1, palette.surface, 700);
    left += width + 4;
  }
  if (index < found) write(`+${formatCount(found - index)}`, left, palette.muted);
  if (found === taken) write('empty', left, palette.muted);
  painter.boxes([0, top, inset + labelWidth - 2, stripHeight], palette.background);
  write('Queue', inset, palette.text, 600);
}

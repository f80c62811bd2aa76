import { contains, type Square, squareIn } from '../../settings/square.ts';
import { clamp } from '../../view/geometry.ts';
import type { DrawContext } from '../../view/painter.ts';
import { addSegment, badge, batches, dot, labelSize } from '../../view/shapes.ts';
import type { Web } from './session.ts';

export interface RouteStyle {
  colour?: string;
  dotted?: boolean;
  /** Thin and outlined, to stand out from a busy ground without hiding it. */
  cased?: boolean;
  /** Edged, so that it shows on blocked squares. */
  outlined?: boolean;
  /** Leaves out the moves before this one. */
  first?: number;
}

/** A numbered trail through `squares`, written as x, y, x, y, ... */
export function paintRoute(draw: DrawContext, squares: ArrayLike<number>, style: RouteStyle = {}): void {
  const { painter, viewport, palette } = draw;
  const { colour = palette.accent, dotted, cased, outlined = cased, first = 0 } = style;
  const last = squares.length / 2 - 1;
  // Far out, many moves fall within a pixel.
  const stride = last > 4000 ? Math.ceil(Math.min(0.5 / viewport.scale, last / 4000)) : 1;
  const ends: number[] = [];
  for (let move = first; move < last; move += stride) {
    addSegment(ends, viewport, ...squareIn(squares, move), ...squareIn(squares, Math.min(last, move + stride)));
  }
  const width = clamp(viewport.scale / (cased ? 30 : dotted ? 20 : 14), 2.1, 6);
  if (outlined) painter.lines(ends, palette.surface, width + 2, dotted ? 0.6 : undefined);
  painter.lines(ends, colour, width, 1, dotted);

  const size = labelSize(draw, String(last).length);
  for (let move = Math.max(1, first); viewport.scale > 7 && move <= last; move++) {
    const square = squareIn(squares, move);
    if (!contains(viewport.squares, square)) continue;
    if (!size) dot(draw, square, 0.25, 3, colour);
    else if (dotted) badge(draw, square, String(move), size, palette.surface, colour, colour);
    else badge(draw, square, String(move), size, colour, palette.surface);
  }
}

export function paintReach(draw: DrawContext, squares: Square[]): void {
  for (const square of squares) dot(draw, square, 0.11, 3, draw.palette.accent);
}

/** Every move of every shortest route, the thicker the more routes use it. */
export function paintWeb({ painter, viewport, palette }: DrawContext, { ends, shares }: Web): void {
  const weights = batches(12);
  for (const [move, share] of shares.entries()) {
    const batch = weights[Math.min(11, Math.floor(share ** 0.4 * 12))] as number[];
    addSegment(batch, viewport, ...squareIn(ends, 2 * move), ...squareIn(ends, 2 * move + 1));
  }
  const widest = clamp(viewport.scale / 4, 3, 22);
  for (const [weight, batch] of weights.entries()) {
    painter.lines(batch, palette.accent, weight && Math.max(1, (widest * weight ** 1.6) / 48), 0.36 + weight / 30);
  }
}

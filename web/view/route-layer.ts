import { contains, squareIn } from '../settings/square.ts';
import { clamp } from './geometry.ts';
import { badge, dot, labelSize } from './marks.ts';
import type { Sheet } from './painter.ts';
import { addSegment, batches } from './segments.ts';

export interface RouteStyle {
  colour?: string;
  dotted?: boolean;
  /** Thin and outlined, to stand out from a busy ground without hiding it. */
  cased?: boolean;
  /** Leaves out the moves before this one. */
  first?: number;
}

/** A numbered trail through `squares`, written as x, y, x, y, ... */
export function paintRoute(sheet: Sheet, squares: ArrayLike<number>, style: RouteStyle = {}): void {
  const { painter, viewport, palette } = sheet;
  const { colour = palette.accent, dotted, cased, first = 0 } = style;
  const last = squares.length / 2 - 1;
  // Far out, many moves fall within a pixel.
  const stride = last > 4000 ? Math.ceil(Math.min(0.5 / viewport.scale, last / 4000)) : 1;
  const ends: number[] = [];
  for (let move = first; move < last; move += stride) {
    addSegment(ends, viewport, ...squareIn(squares, move), ...squareIn(squares, Math.min(last, move + stride)));
  }
  const width = clamp(viewport.scale / (cased ? 30 : dotted ? 20 : 14), 2.1, 6);
  if (cased) painter.lines(ends, palette.surface, width + 2);
  painter.lines(ends, colour, width, 1, dotted);

  const size = labelSize(sheet, String(last).length);
  for (let move = Math.max(1, first); viewport.scale > 7 && move <= last; move++) {
    const square = squareIn(squares, move);
    if (!contains(viewport.squares, square)) continue;
    if (!size) dot(sheet, square, 0.25, 3, colour);
    else if (dotted) badge(sheet, square, String(move), size, palette.surface, colour, colour);
    else badge(sheet, square, String(move), size, colour, palette.surface);
  }
}

/** Every move of every shortest route: both ends, and the share of the routes that use it. */
export function paintWeb(
  { painter, viewport, palette }: Sheet,
  { ends: moves, shares }: { ends: Int32Array; shares: Float64Array },
): void {
  const weights = batches(12);
  for (let i = 0; i < moves.length; i += 4) {
    const [x1 = 0, y1 = 0, x2 = 0, y2 = 0] = moves.subarray(i, i + 4);
    const share = shares[i / 4] as number;
    addSegment(weights[Math.min(11, Math.floor(share ** 0.4 * 12))] as number[], viewport, x1, y1, x2, y2);
  }
  const widest = clamp(viewport.scale / 4, 3, 22);
  for (const [weight, ends] of weights.entries()) {
    painter.lines(ends, palette.accent, weight && Math.max(1, (widest * weight ** 1.6) / 48), 0.36 + weight / 30);
  }
}

import type { Square } from '../../settings/square.ts';
import { forEachSquare, grown, indexIn, mixSquares, overlap } from '../../view/geometry.ts';
import type { DrawContext } from '../../view/painter.ts';
import { addSegment, label } from '../../view/shapes.ts';
import type { Numbers } from './trail-layer.ts';

/**
 * The numbers in the picture, with a thread from each to the next. They are written in order, up to the share `drawn`
 * of them. `strength` fades the thread.
 */
export function paintNumbering(draw: DrawContext, numbers: Numbers, size: number, drawn = 1, strength = 1): void {
  const { painter, viewport, palette } = draw;
  const squares: [number, Square][] = [];
  forEachSquare(overlap(numbers.area, grown(viewport.squares, 1)), (square) => {
    const number = numbers.values[indexIn(numbers.area, square)] as number;
    if (number >= 0) squares.push([number, square]);
  });
  squares.sort(([a], [b]) => a - b);
  const reached = drawn * (squares.length - 1);
  const thread: number[] = [];
  for (const [index, [number, from]] of squares.entries()) {
    const [next, to = from] = squares[index + 1] ?? [];
    // Some numberings jump back to begin each row.
    if (index >= reached || next !== number + 1 || Math.hypot(to[0] - from[0], to[1] - from[1]) > 1.5) continue;
    addSegment(thread, viewport, ...from, ...mixSquares(from, to, Math.min(1, reached - index)));
  }
  painter.lines(
    thread,
    palette.accent,
    Math.min(viewport.scale / 2, 1.9 * size || 6),
    (palette.isDark ? 0.26 : 0.2) * strength,
  );
  const ink = strength > 0.5 ? palette.text : palette.muted;
  if (size) for (const [number, square] of squares.slice(0, reached + 1)) label(draw, square, `${number}`, size, ink);
}

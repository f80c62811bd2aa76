import pawn from '#icon/filled/chess';
import bishop from '#icon/filled/chess-bishop';
import king from '#icon/filled/chess-king';
import knight from '#icon/filled/chess-knight';
import queen from '#icon/filled/chess-queen';
import rook from '#icon/filled/chess-rook';
import type { Grid } from '../../settings/square.ts';
import { forEachSquare } from '../../view/geometry.ts';
import type { DrawContext } from '../../view/painter.ts';
import { squaresOf } from '../../view/viewport.ts';
import type { Chessman, Enemy } from './enemies.ts';

export const chessIcons: Record<Chessman, string> = { king, queen, rook, bishop, knight, pawn };

/** For each cell of a grid, the index of an enemy that stands there or attacks it, or -1. */
export type Threats = [cells: Int32Array, args: [Grid]] | [];

/** Hatched as well as tinted, so that they differ from the target by more than a shade. */
export function paintThreats({ painter, viewport, palette }: DrawContext, [cells, args]: Threats): void {
  if (!cells || !args) return;
  const [{ cells: area, shift }] = args;
  const boxes: number[] = [];
  const hatching: number[] = [];
  let index = 0;
  forEachSquare(area, (cell) => {
    if ((cells[index++] as number) < 0) return;
    const [x, y, size] = viewport.box(squaresOf({ cells: { low: cell, high: cell }, shift }));
    boxes.push(x, y, size, size);
    for (let along = size / 8; size > 16 && along < size; along += size / 4) {
      hatching.push(x, y + along, x + along, y, x + along, y + size, x + size, y + along);
    }
  });
  painter.boxes(boxes, palette.end, hatching.length ? 0.2 : 0.4);
  painter.lines(hatching, palette.end, 1.2, 0.5);
}

export function paintEnemies({ painter, viewport, palette }: DrawContext, enemies: Enemy[]): void {
  const size = Math.max(0.84 * viewport.scale, 18);
  for (const { man, square } of enemies) {
    painter.icon(chessIcons[man], viewport.x(square[0]), viewport.y(square[1]), size, palette.end, palette.surface);
  }
}

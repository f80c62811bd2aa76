import { memo } from '../../figure/memo.ts';
import { isSameSquare, type Square } from '../../settings/square.ts';
import { paintBlocked, paintBoard, paintCoordinates } from '../../view/board-layer.ts';
import { within } from '../../view/geometry.ts';
import { dot, outline, paintPiece, tint } from '../../view/marks.ts';
import type { DrawContext } from '../../view/painter.ts';
import type { ModeFrame, PathContext } from './modes/mode.ts';
import { endsRect } from './schema.ts';

const flattened = memo((squares: Square[]) => squares.flat());

/** What every mode shares, with the mode's own layers in between. */
export function paintPath(draw: DrawContext, { state, settings, answers }: PathContext, mode: ModeFrame): void {
  const { palette, viewport, occupied: piece } = draw;
  const { from, to } = settings;
  const board = endsRect(settings);
  paintBoard(draw, board);
  if (!answers.isOpen) return;
  if (from) tint(draw, from, palette.start);
  if (to) tint(draw, to, palette.end);
  mode.paintGround?.(draw);
  paintBlocked(draw, flattened(settings.blocked), board);
  if (state.hovered) tint(draw, state.hovered, palette.accent, 0.14);
  paintCoordinates(draw, board, settings.board !== 'infinite', (square) => mode.inkOn?.(square));
  const hasArrived = isSameSquare(piece, to);
  // A ground that covers the squares hides the target's tint.
  if (to && (!hasArrived || mode.inkOn)) outline(draw, to, palette.end);
  mode.paint(draw);
  // Where a mark is larger than its square, the board's edge would cut it.
  const inset = (square: Square, pixels: number) => within(square, board, pixels / viewport.scale - 0.5);
  if (from) dot(draw, inset(from, 6), 0.12, 5, palette.start);
  if (piece) paintPiece(draw, inset(piece, 14), hasArrived && viewport.scale < 24 ? palette.end : undefined);
}

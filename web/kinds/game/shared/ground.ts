import type { Rect } from '../../../settings/square.ts';
import { paintBoard } from '../../../view/board-layer.ts';
import { overlap } from '../../../view/geometry.ts';
import type { DrawContext } from '../../../view/painter.ts';

/** On a dark page the board is lightened, so that black pieces show on it. Gives the colours for what lies on it. */
export function paintGround(draw: DrawContext, board: Rect): DrawContext {
  const { painter, viewport, palette } = draw;
  paintBoard(draw, board, 0.45);
  if (!palette.isDark) return draw;
  painter.boxes(viewport.box(overlap(board, viewport.squares)), '#fff', 0.3);
  return { ...draw, palette: { ...palette, muted: palette.text } };
}

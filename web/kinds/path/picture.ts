import { contains, isSameSquare } from '../../settings/square.ts';
import { paintBlocked, paintBoard, paintCoordinates } from '../../view/board-layer.ts';
import type { DrawContext } from '../../view/painter.ts';
import {
  dot,
  fillSquare,
  labelSize,
  nudgedIntoView,
  outline,
  paintPiece,
  smallestSquareWithoutDisc,
} from '../../view/shapes.ts';
import { Viewport } from '../../view/viewport.ts';
import { paintEnemies, paintThreats, type Threats } from './enemy-layer.ts';
import { flattened } from './engine.ts';
import type { ModeFrame, PathContext } from './modes/mode.ts';
import { endsRect } from './schema.ts';

/** A smaller square, in pixels, has no room for a coordinate beside its distance. */
const roomForBoth = 30;

/** The same view, less its lowest `pixels`. */
const above = ({ camera, scale, width, height }: Viewport, pixels = 0): Viewport =>
  new Viewport({ ...camera, y: camera.y + pixels / 2 / scale }, width, height - pixels);

/** What every mode shares, with the mode's own layers in between. */
export function paintPath(
  draw: DrawContext,
  { state, settings }: PathContext,
  mode: ModeFrame,
  threats: Threats,
): void {
  const { palette, viewport, occupied: piece } = draw;
  const { from, to } = settings;
  const board = endsRect(settings);
  paintBoard(draw, board, mode.boardStrength);
  if (from) fillSquare(draw, from, palette.start);
  if (to) fillSquare(draw, to, palette.end);
  mode.paintGround?.(draw);
  paintThreats(draw, threats);
  paintBlocked(draw, flattened(settings.blocked), board);
  if (state.hovered) fillSquare(draw, state.hovered, palette.accent, 0.14);
  const blockedInView = viewport.scale > 9 ? settings.blocked.filter((one) => contains(viewport.squares, one)) : [];
  paintCoordinates(
    { ...draw, viewport: above(viewport, mode.footer?.height) },
    board,
    settings.board !== 'infinite',
    (square) => {
      const groundInk = mode.inkOn?.(square);
      if (groundInk) return viewport.scale < roomForBoth && labelSize(draw, 2) ? undefined : groundInk;
      return blockedInView.some((one) => isSameSquare(one, square)) ? '#fff' : palette.text;
    },
  );
  const hasArrived = isSameSquare(piece, to);
  // A ground that covers the squares hides the target's tint.
  if (to && (!hasArrived || mode.inkOn)) outline(draw, to, palette.end);
  mode.paint(draw);
  paintEnemies(draw, settings.enemies);
  if (from) dot(draw, nudgedIntoView(viewport, from, 6), 0.12, 5, palette.start);
  if (piece)
    paintPiece(draw, piece, hasArrived && viewport.scale < smallestSquareWithoutDisc ? palette.end : undefined);
  mode.footer?.paint(draw);
}

// Paints what the path's modes share: the board, the enemies, routes and the piece.

import pawn from '#icon/filled/chess';
import bishop from '#icon/filled/chess-bishop';
import king from '#icon/filled/chess-king';
import knight from '#icon/filled/chess-knight';
import queen from '#icon/filled/chess-queen';
import rook from '#icon/filled/chess-rook';
import { contains, type Grid, isSameSquare, type Square, squareIn } from '../../settings/square.ts';
import { paintBlocked, paintBoard, paintCoordinates } from '../../view/board-layer.ts';
import { clamp, forEachSquare } from '../../view/geometry.ts';
import type { DrawContext } from '../../view/painter.ts';
import type { Ramp } from '../../view/ramp.ts';
import {
  addSegment,
  badge,
  batches,
  dot,
  fillSquare,
  labelSize,
  nudgedIntoView,
  outline,
  paintPiece,
  smallestSquareWithoutDisc,
} from '../../view/shapes.ts';
import { squaresOf, Viewport } from '../../view/viewport.ts';
import { flattened } from './engine.ts';
import { armiesOf, opponentOf, type Side } from './fen.ts';
import type { ModeFrame, PathContext } from './model.ts';
import type { Chessman, Enemy } from './notation.ts';
import { endsRect, type PathSettings } from './schema.ts';
import type { RouteWeb } from './session.ts';

export const chessIcons: Record<Chessman, string> = { king, queen, rook, bishop, knight, pawn };

/** For each cell of a grid, the index of an enemy that stands there or attacks it, or -1. */
export type Threats = [cells: Int32Array, args: [Grid]] | [];

/**
 * Paints the attacked squares. They are hatched as well as tinted, so that they differ from the target by more than a
 * shade.
 */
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

/** The fill and the rim of each side's pieces. White is white in either theme, and its rim sets it off from any square. */
const sideColours: Record<Side, [string, string]> = { white: ['#fff', '#1f2430'], black: ['#14161c', '#e8e6ee'] };

function paintArmy({ painter, viewport }: DrawContext, army: Enemy[], colours: [string, string]): void {
  const size = Math.max(0.84 * viewport.scale, 18);
  for (const { man, square } of army) {
    painter.icon(chessIcons[man], viewport.x(square[0]), viewport.y(square[1]), size, ...colours);
  }
}

/** Paints the pieces that stand still. Under a position, an enemy goes once the piece has landed on it. */
function paintArmies(draw: DrawContext, settings: PathSettings): void {
  const { friends, enemies } = armiesOf(settings);
  const { palette, occupied } = draw;
  const mover = settings.fen?.mover;
  if (mover) {
    paintArmy(draw, friends, sideColours[mover]);
    paintArmy(
      draw,
      enemies.filter(({ square }) => !isSameSquare(square, occupied)),
      sideColours[opponentOf(mover)],
    );
  } else paintArmy(draw, enemies, [palette.end, palette.surface]);
}

export interface RouteStyle {
  colour?: string;
  /** The moves take their colours from this scale, in place of `colour`. */
  ramp?: Ramp;
  dotted?: boolean;
  /** The line is thin and outlined, to stand out from a busy background without hiding it. */
  cased?: boolean;
  /** The line has a pale edge, so that it shows on blocked squares. */
  outlined?: boolean;
  /** The first move to draw. */
  first?: number;
}

/** A route on a scale is drawn in this many steps of colour. */
const routeShades = 32;

/** Paints a numbered trail through `squares`, which are written as x, y, x, y, ... */
export function paintRoute(draw: DrawContext, squares: ArrayLike<number>, style: RouteStyle = {}): void {
  const { painter, viewport, palette } = draw;
  const { colour = palette.accent, ramp, dotted, cased, outlined = cased, first = 0 } = style;
  const last = squares.length / 2 - 1;
  // Far out, many moves fall within a pixel.
  const stride = last > 4000 ? Math.ceil(Math.min(0.5 / viewport.scale, last / 4000)) : 1;
  const shadeOf = (move: number) => (ramp ? Math.round((routeShades * move) / last) : 0);
  const fillOf = (shade: number) => ramp?.colour(shade / routeShades) ?? colour;
  const shades = batches(ramp ? routeShades + 1 : 1);
  for (let move = first; move < last; move += stride) {
    addSegment(
      shades[shadeOf(move + 1)] as number[],
      viewport,
      ...squareIn(squares, move),
      ...squareIn(squares, Math.min(last, move + stride)),
    );
  }
  const width = clamp(viewport.scale / (cased ? 30 : dotted ? 20 : 14), 2.1, 6);
  if (outlined) painter.lines(shades.flat(), palette.surface, width + 2, dotted ? 0.6 : undefined);
  for (const [shade, ends] of shades.entries()) painter.lines(ends, fillOf(shade), width, 1, dotted);

  const size = labelSize(draw, String(last).length);
  for (let move = Math.max(1, first); viewport.scale > 7 && move <= last; move++) {
    const square = squareIn(squares, move);
    if (!contains(viewport.squares, square)) continue;
    const shade = shadeOf(move);
    if (!size) dot(draw, square, 0.25, 3, fillOf(shade));
    else if (dotted) badge(draw, square, String(move), size, palette.surface, colour, colour);
    else badge(draw, square, String(move), size, fillOf(shade), ramp?.ink(shade / routeShades) ?? palette.surface);
  }
}

export function paintReach(draw: DrawContext, squares: Square[]): void {
  for (const square of squares) dot(draw, square, 0.11, 3, draw.palette.accent);
}

/** Paints every move of every shortest route. The more routes use a move, the thicker it is. */
export function paintWeb({ painter, viewport, palette }: DrawContext, { ends, shares }: RouteWeb): void {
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

/** A smaller square, in pixels, has no room for a coordinate beside its distance. */
const roomForBoth = 30;

/** Gives the same viewport, less its lowest `pixels`. */
const above = ({ camera, scale, width, height }: Viewport, pixels = 0): Viewport =>
  new Viewport({ ...camera, y: camera.y + pixels / 2 / scale }, width, height - pixels);

/** Paints what every mode shares, with the mode's own layers in between. */
export function paintPath(
  plain: DrawContext,
  { state, settings }: PathContext,
  mode: ModeFrame,
  threats: Threats,
): void {
  const { from, to, grid } = settings;
  const board = endsRect(settings);
  const draw = paintBoard(plain, board, { grid, strength: mode.boardStrength, corner: [0, 0] });
  const { palette, viewport, occupied: piece } = draw;
  if (from) fillSquare(draw, from, palette.start);
  if (to) fillSquare(draw, to, palette.end);
  mode.paintBackground?.(draw);
  paintThreats(draw, threats);
  paintBlocked(draw, flattened(settings.blocked), board);
  if (state.hovered) fillSquare(draw, state.hovered, palette.accent, 0.14);
  const blockedInView = viewport.scale > 9 ? settings.blocked.filter((one) => contains(viewport.squares, one)) : [];
  paintCoordinates(
    { ...draw, viewport: above(viewport, mode.footer?.height) },
    board,
    settings.board !== 'infinite',
    (square) => {
      const backgroundInk = mode.inkOn?.(square);
      if (backgroundInk) return viewport.scale < roomForBoth && labelSize(draw, 2) ? undefined : backgroundInk;
      return blockedInView.some((one) => isSameSquare(one, square)) ? '#fff' : palette.text;
    },
  );
  const hasArrived = isSameSquare(piece, to);
  // A background that covers the squares hides the target's tint.
  if (to && (!hasArrived || mode.inkOn)) outline(draw, to, palette.end);
  mode.paint(draw);
  paintArmies(draw, settings);
  if (from) dot(draw, nudgedIntoView(viewport, from, 6), 0.12, 5, palette.start);
  const [text, surface] = settings.fen ? sideColours[settings.fen.mover] : [palette.text, palette.surface];
  if (piece)
    paintPiece(
      { ...draw, palette: { ...palette, text, surface } },
      piece,
      hasArrived && viewport.scale < smallestSquareWithoutDisc ? palette.end : undefined,
    );
  mode.footer?.paint(draw);
}

import { clearOfButtons, type Framing, latticeOf, viewportOf } from '../../../figure/camera.ts';
import { boundsAt } from '../../../figure/playback.ts';
import { readableSpeed } from '../../../figure/transition.ts';
import { highlightLayer } from '../../../run/highlight.ts';
import type { Camera } from '../../../settings/bookmark.ts';
import { boundsWithin } from '../../../settings/numbering.ts';
import type { Rect, Square } from '../../../settings/square.ts';
import { cameraOn } from '../../../view/camera.ts';
import { fillTiles, outlineBoard, type Tile } from '../../../view/cell-layer.ts';
import { around, clamp, grown, overlap, sizeOf } from '../../../view/geometry.ts';
import { cornersOf, shifted } from '../../../view/lattice.ts';
import type { DrawContext } from '../../../view/painter.ts';
import { colourOf } from '../../../view/player-colours.ts';
import { label, leapLine, pieceIcon } from '../../../view/shapes.ts';
import { fillOf, isFaded, opacityOf } from '../common/colours.ts';
import { paintGround, placingSpeed } from '../common/moment.ts';
import {
  forEachInView,
  inkOnOwned,
  numberSize,
  type PlaneMoment,
  paintOwned,
  paintPixels,
  pixelsIn,
  type Squares,
  squaresIn,
  type TurnPicture,
} from './moment.ts';

/** From this many pixels wide, a square has room for a piece above its number. */
const iconScale = 30;
/** A piece's landing is animated during this final share of its move's time. */
const landingShare = 0.3;
/**
 * A board of up to this many rings has squares large enough to read, so the camera keeps it clear of the buttons. A
 * larger board may extend under them.
 */
const readableRings = 20;
/** The board does not fill a picture whose aspect ratio is over this, since too much would be cropped. */
const widestCrop = 1.45;

function homeOf({ state, status, isEnd, move, share }: PlaneMoment, board: Rect): Camera {
  // Looking a little ahead lets the camera ease out before the pieces get there.
  const ahead = (move + share) * (state.playhead.playing ? 1.3 : 1) + 8;
  const reached = status?.milestones.length ? grown(boundsAt(status.milestones, ahead), 2) : around([0, 0], 3);
  const isWhole = status ? isEnd : state.playhead.position === Infinity;
  const shown = isWhole ? board : overlap(reached, board);
  const lattice = latticeOf(state);
  const corners = board.high[0] <= readableRings ? cornersOf(board, lattice.sumsOn(board)) : [];
  const framing: Framing = ([width, height]) => {
    const whole = cameraOn(shown, width / height, 1, lattice);
    // A board that leans has no straight sides with which to fill the picture.
    const isCroppable = !state.isUncropped && !corners.length && !lattice.lean;
    const fills = isCroppable && width > height && width / height < widestCrop;
    return fills ? { ...whole, span: Math.min(whole.span, sizeOf(board)[0]) } : whole;
  };
  return clearOfButtons(state, framing, corners);
}

/** Tints each free square with a stripe for each player that attacks it. On a Go board it gets a small mark. */
function paintAttacks(draw: DrawContext, { state, move }: PlaneMoment, squares: Squares): void {
  const bands = squares.attacked.map((): Tile[] => []);
  forEachInView(draw, squares, (square, index) => {
    if ((squares.moves[index] as number) <= move) return;
    const attackers = squares.attacked.flatMap((since, player) => ((since[index] as number) <= move ? [player] : []));
    for (const [place, player] of attackers.entries()) {
      bands[player]?.push({
        at: square,
        size: draw.hasStones ? 0.3 : 0.92,
        stripe: [place / attackers.length, (place + 1) / attackers.length],
      });
    }
  });
  for (const [index, tiles] of bands.entries())
    fillTiles(
      draw,
      tiles,
      colourOf(state.colours, index + 1),
      (draw.hasStones ? 0.75 : 0.24) * opacityOf(state, index + 1),
    );
}

/** How far the piece of the move `taken` has grown, from 0 to 1. */
export function landedShare({ move, share }: PlaneMoment, taken: number, isReadable: boolean): number {
  if (taken <= move) return 1;
  return isReadable && taken === move + 1 ? clamp((share - 1) / landingShare + 1, 0, 1) : 0;
}

/** What a game that fills the board ring by ring needs to draw itself close up. */
export interface CloseView {
  squares: Squares;
  isReadable: boolean;
  /** This must be called after the pieces are painted, and before their numbers. */
  paintHighlight(): void;
}

function paintPieces(draw: DrawContext, moment: PlaneMoment, { squares, isReadable, paintHighlight }: CloseView): void {
  const { state } = moment;
  const { viewport, palette } = draw;
  const size = numberSize(draw, squares);
  const hasIcons = viewport.scale >= iconScale && !draw.hasStones;
  const tiles = squares.attacked.map((): Tile[] => []);
  const grownShare = (index: number) => landedShare(moment, squares.moves[index] as number, isReadable);
  forEachInView(draw, squares, (square, index) => {
    const width = (hasIcons ? 0.96 : 1) * grownShare(index);
    if (width) tiles[(squares.owners[index] as number) - 1]?.push({ at: square, size: width });
  });
  for (const [index, own] of tiles.entries()) paintOwned(draw, moment, index + 1, own);
  paintHighlight();

  forEachInView(draw, squares, (square, index) => {
    const raised = (cells: number) => shifted(viewport.lattice, square, 0, cells);
    const player = squares.owners[index] as number;
    const isTaken = grownShare(index) > 0.6;
    const ink = isTaken ? inkOnOwned(draw, moment, player) : palette.muted;
    const hasIcon = isTaken && hasIcons && !isFaded(state, player);
    if (hasIcon) pieceIcon(draw, raised(size ? 0.14 : 0), size ? 0.54 : 0.7, ink, colourOf(state.colours, player));
    // The lines of a Go board would cross out the number of an empty square.
    if (size && (isTaken || !draw.hasStones))
      label(
        draw,
        raised(hasIcon ? -0.29 : 0),
        String(squares.numbers[index]),
        size,
        ink,
        isTaken && !isFaded(state, player) ? 600 : 400,
      );
  });
}

/** Draws lines from the latest piece to the free squares that it has just begun to attack. */
function paintReach(draw: DrawContext, { state, move }: PlaneMoment, squares: Squares): void {
  let from: Square | undefined;
  let player = 0;
  forEachInView(draw, squares, (square, index) => {
    if (squares.moves[index] === move) [from, player] = [square, squares.owners[index] as number];
  });
  forEachInView(draw, squares, (square, index) => {
    const isNew = squares.attacked[player - 1]?.[index] === move && (squares.moves[index] as number) > move;
    if (from && isNew) leapLine(draw, from, square, fillOf(state, player), true);
  });
}

/** The picture of any game that fills the board ring by ring. `paintSquares` draws it close up. */
export function ringsPicture(
  moment: PlaneMoment,
  paintSquares: (draw: DrawContext, view: CloseView) => void,
): TurnPicture {
  const { state, answers, status, move } = moment;
  const { playhead } = state;
  const length = status?.moves ?? 0;
  const speed = placingSpeed(Math.min(playhead.position, length), length);
  const isReadable = !moment.isEnd && (!playhead.playing || (playhead.speed || speed) < readableSpeed);
  const board = boundsWithin(
    state.settings.numbering,
    status && !moment.isRunning ? Math.max(0, status.rings ?? 0) : moment.goal,
  );
  const [placed] = status && (isReadable || state.follow) ? answers.latest('latestPiece', [move]) : [];
  const latest = placed ?? undefined;
  const home = homeOf(moment, board);
  const piece = state.follow ? latest?.square : undefined;
  const viewport = viewportOf(state, home, piece);
  const squares = squaresIn(moment, viewport, status?.bounds ?? board);
  const pixels = pixelsIn(moment, viewport);
  const highlight = highlightLayer(state, answers, viewport, board);
  return {
    picture: { board, isBounded: true, home, piece, viewport, animation: status && { length, speed } },
    latest: isReadable ? latest : undefined,
    showsAttacks: !!squares,
    highlight,
    paint(plain) {
      const draw = paintGround(plain, state, board, state.settings.grid);
      // Stones leave the corners of their squares bare, so a highlight can lie beneath them.
      const isBeneath = squares && draw.hasStones;
      const paintHighlight = () => isBeneath || highlight.paint(draw);
      if (isBeneath) highlight.paint(draw);
      if (squares) paintSquares(draw, { squares, isReadable, paintHighlight });
      else {
        if (pixels) paintPixels(draw, pixels);
        paintHighlight();
      }
      // On a dark page the board gets a border, or black pieces at its edge would merge with the background.
      if (plain.palette.isDark && !draw.hasStones) outlineBoard(draw, board, plain.palette.muted);
    },
  };
}

export const placingPicture = (moment: PlaneMoment): TurnPicture =>
  ringsPicture(moment, (draw, view) => {
    const { squares, isReadable } = view;
    // A finished Go board is clearer with only its stones.
    if (!(draw.hasStones && moment.isEnd)) paintAttacks(draw, moment, squares);
    if (isReadable) paintReach(draw, moment, squares);
    paintPieces(draw, moment, view);
  });

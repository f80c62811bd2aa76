import { besideButtons, latticeOf, viewportOf } from '../../../figure/camera.ts';
import { boundsAt, filmSpeed } from '../../../figure/playback.ts';
import { readableSpeed } from '../../../figure/transition.ts';
import { highlightLayer } from '../../../run/highlight.ts';
import type { Camera } from '../../../settings/bookmark.ts';
import { boundsWithin, numberedEdge } from '../../../settings/numbering.ts';
import { type Square, squareIn, squaresIn as squareList } from '../../../settings/square.ts';
import { cameraOn } from '../../../view/camera.ts';
import { around, clamp, grown } from '../../../view/geometry.ts';
import type { DrawContext } from '../../../view/painter.ts';
import { colourOf, inkOf } from '../../../view/player-colours.ts';
import {
  addSegment,
  badge,
  batches,
  dot,
  label,
  leapLine,
  midHop,
  nudgedIntoView,
  pieceIcon,
  pieceRadius,
  trailWidth,
} from '../../../view/shapes.ts';
import type { Viewport } from '../../../view/viewport.ts';
import { fadedOpacity, fillOf, isFaded } from '../common/colours.ts';
import { mostIcons, paintGround } from '../common/moment.ts';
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
import type { Trails } from './session.ts';

/** If the picture holds more moves than this, they are drawn as pixels and not as lines. */
const linesOnScreen = 40_000;
const linesInExport = 250_000;

function homeOf({ state, status, move, share }: PlaneMoment): Camera {
  const ahead = (move + share) * (state.playhead.playing ? 1.15 : 1) + 3;
  const reached = status?.milestones.length ? grown(boundsAt(status.milestones, ahead), 2) : around([0, 0], 4);
  return besideButtons(state, ([width, height]) => cameraOn(reached, width / height, 1.06, latticeOf(state)));
}

/** Gives the lines to draw, or nothing if the moves on show are too many. */
function trailsIn({ state, answers, status, move }: PlaneMoment, viewport: Viewport): Trails | undefined {
  if (!status) return undefined;
  // A short game is fetched whole, so that moving the camera asks for nothing.
  const grid = status.moves <= linesOnScreen ? { cells: status.bounds, shift: 0 } : viewport.grid(status.bounds);
  const most = state.resolution ? linesInExport : linesOnScreen;
  const [trails] = answers.latest('trails', [grid, most], { version: status.moves });
  return trails && move <= trails.until ? trails : undefined;
}

function paintTrails({ painter, viewport }: DrawContext, { state, move }: PlaneMoment, trails: Trails): void {
  const { colours } = state;
  const { solo } = state.settings;
  // The last batch is for a player that is shown alone, who may share a colour with others.
  const byColour = batches(colours.length + 1);
  for (let index = 0; (trails.moves[index] ?? Infinity) <= move; index++) {
    const player = trails.players[index] as number;
    const ends = byColour[player === solo ? colours.length : (player - 1) % colours.length] as number[];
    addSegment(ends, viewport, ...squareIn(trails.from, index), ...squareIn(trails.to, index));
  }
  const width = trailWidth(viewport, byColour, !!state.resolution);
  const alone = byColour.pop() as number[];
  for (const [index, ends] of byColour.entries())
    painter.lines(ends, colourOf(colours, index + 1), width, solo ? fadedOpacity : undefined);
  if (solo) painter.lines(alone, colourOf(colours, solo), trailWidth(viewport, [alone], !!state.resolution));
}

function paintNumbers(draw: DrawContext, { state, move }: PlaneMoment, squares: Squares): void {
  const { colours } = state;
  const size = numberSize(draw, squares);
  if (!size) return;
  forEachInView(draw, squares, (square, index) => {
    const [number, player] = [String(squares.numbers[index]), squares.owners[index] as number];
    if ((squares.moves[index] as number) > move || isFaded(state, player))
      label(draw, square, number, size, draw.palette.muted);
    else badge(draw, square, number, size, colourOf(colours, player), inkOf(colours, player));
  });
}

function paintStones(draw: DrawContext, moment: PlaneMoment, squares: Squares): void {
  const { move } = moment;
  const size = numberSize(draw, squares);
  forEachInView(draw, squares, (square, index) => {
    if ((squares.moves[index] as number) > move) return;
    const player = squares.owners[index] as number;
    paintOwned(draw, moment, player, [{ at: square }]);
    if (size) label(draw, square, String(squares.numbers[index]), size, inkOnOwned(draw, moment, player), 600);
  });
}

/** Draws each player's piece, which is hollow once it is trapped. */
function paintPlayers(draw: DrawContext, { state, status, move }: PlaneMoment, places: Square[]): void {
  const { viewport, palette } = draw;
  const hasIcons = places.length <= mostIcons;
  const radius = hasIcons
    ? Math.max(0.42 * viewport.scale, pieceRadius)
    : clamp(0.4 * viewport.scale, 2.5, pieceRadius);
  for (const [index, place] of places.entries()) {
    if (!viewport.shows(place, 1)) continue;
    const at = nudgedIntoView(viewport, place, radius + 1);
    if (isFaded(state, index + 1)) {
      dot(draw, at, 0, radius / 2, fillOf(state, index + 1), fillOf(state, index + 1));
      continue;
    }
    const colour = colourOf(state.colours, index + 1);
    const ink = inkOf(state.colours, index + 1);
    const isTrapped = (status?.players[index]?.trappedAt ?? Infinity) <= move;
    const [fill, iconColour] = isTrapped ? [ink, colour] : [colour, ink];
    dot(draw, at, 0, radius, fill, isTrapped ? colour : palette.surface);
    if (hasIcons) pieceIcon(draw, at, (1.4 * radius) / viewport.scale, iconColour, fill);
  }
}

export function leapingPicture(moment: PlaneMoment): TurnPicture {
  const { state, settings, answers, status, move, share } = moment;
  const { playhead } = state;
  const length = status?.moves ?? 0;
  const speed = filmSpeed(playhead.position, length);
  const isReadable = !playhead.playing || (playhead.speed || speed) < readableSpeed;
  const [positions, args] = status ? answers.latest('positions', [move], { version: length }) : [];
  const places = squareList(positions?.squares ?? []);
  const next = (isReadable && positions?.nextMove) || undefined;
  const from = next && places[next.player - 1];
  // While the engine's positions are still those from before `move`, that move's hop is drawn as finished.
  if (next && from)
    places[next.player - 1] = midHop(from, next.square, args?.[0] === move ? share : Number(next.move === move), 0.5);

  const board = boundsWithin(state.settings.numbering, numberedEdge);
  const home = homeOf(moment);
  const piece = places[settings.player - 1];
  const viewport = viewportOf(state, home, piece);
  const trails = trailsIn(moment, viewport);
  const pixels = trails || length <= linesOnScreen ? undefined : pixelsIn(moment, viewport);
  const squares = squaresIn(moment, viewport, board);
  const highlight = highlightLayer(state, answers, viewport, board);
  return {
    picture: { board, isBounded: false, home, piece, viewport, animation: status && { length, speed } },
    latest: next,
    highlight,
    paint(plain) {
      const draw = paintGround(plain, state, board, state.settings.grid);
      // Far out, the trails would hide a highlight.
      if (squares) highlight.paint(draw);
      if (trails) paintTrails(draw, moment, trails);
      else if (pixels) paintPixels(draw, pixels);
      if (!squares) highlight.paint(draw);
      if (next && from) leapLine(draw, from, next.square, fillOf(state, next.player), true);
      if (squares) (draw.hasStones ? paintStones : paintNumbers)(draw, moment, squares);
      paintPlayers(draw, moment, places);
    },
  };
}

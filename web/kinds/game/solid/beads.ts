// What is drawn over the solid close up: cells as numbered beads, the line of the latest moves, and the pieces.

import type { Square } from '../../../settings/square.ts';
import { around, clamp } from '../../../view/geometry.ts';
import type { DrawContext } from '../../../view/painter.ts';
import { cssColour } from '../../../view/palette.ts';
import { colourOf, inkOf } from '../../../view/player-colours.ts';
import { inkOn } from '../../../view/ramp.ts';
import { dot, label, leapLine, pieceIcon, pieceRadius } from '../../../view/shapes.ts';
import { fillOf, isFaded, opacityOf } from '../common/colours.ts';
import { mostIcons } from '../common/moment.ts';
import { type LabelBox, spreadApart } from './label-spacing.ts';
import { colourOfStamp, type Snapshot, type SolidMoment } from './moment.ts';
import type { Projection } from './orbit.ts';
import type { Reach, Visit } from './session.ts';
import { distance, plus, type Vector, vectorOf } from './vectors.ts';
import { stampOf } from './voxels.ts';

/** Something drawn at a point. The nearest are drawn last. */
export interface Overlay {
  point: Vector;
  /** Only an overlay that can be tapped has a box. */
  box?: LabelBox;
  paint(draw: DrawContext): void;
}

/** The line runs back over this many moves. */
const trailMoves = 40;

export const positionOf = (projection: Projection, point: Vector): Square =>
  projection.project(point).slice(0, 2) as Square;

function colourOfMove(
  moment: SolidMoment,
  snapshot: Snapshot,
  { move, player }: Pick<Visit, 'move' | 'player'>,
): number {
  return colourOfStamp(moment, snapshot, stampOf(move, ((player - 1) % moment.state.colours.length) + 1));
}

const playerRadius = ({ scale }: Projection): number => clamp(scale * 0.3, pieceRadius, 26);

function pieceBox(projection: Projection, point: Vector): LabelBox {
  const radius = playerRadius(projection);
  return { centre: positionOf(projection, point), half: [radius, radius] };
}

/** Numbers are set at least this large if the picture has room, and never smaller than the least. */
const fontSizes = { readable: 11.5, least: 7 };
/** Beads cover at most this share of the picture, which leaves room to move them apart. */
const mostCovered = 0.28;

/** A bead's width, in font sizes. Its height is 2. */
const beadWidth = ({ number }: Visit): number => Math.max(2, 0.66 * String(number).length + 0.9);

/** Where a bead lies before it makes way for others. Nearer beads are larger. */
function beadBox(projection: Projection, visit: Visit, leastSize: number, isChosen = false): LabelBox {
  const [x, y, nearness] = projection.project(visit.cell);
  // Two of a knight's leaps may be only half a cell apart in the picture.
  const fitting = (0.5 * projection.scale) / beadWidth(visit);
  const size =
    Math.max(leastSize, Math.min(fitting, clamp(projection.scale * 0.17, 8.5, 14) * nearness)) * (isChosen ? 1.2 : 1);
  return { centre: [x, y], half: [(size * beadWidth(visit)) / 2, size] };
}

/** A cell with its number: filled once it is visited, and in the accent colour if it is to be taken next. */
function beadIn(box: LabelBox, moment: SolidMoment, snapshot: Snapshot, visit: Visit, isChosen = false): Overlay {
  const [[x, y], [halfWidth, size]] = [box.centre, box.half];
  const straight = Math.max(0.1, halfWidth - size);
  const colour = visit.move <= moment.move ? colourOfMove(moment, snapshot, visit) : undefined;
  function paint(draw: DrawContext): void {
    const { painter, viewport, palette } = draw;
    const [fill, rim, ink] = isChosen
      ? [palette.accent, palette.surface, palette.surface]
      : colour === undefined
        ? [palette.surface, palette.muted, palette.text]
        : [cssColour(colour), palette.surface, inkOn(colour)];
    const ends = [viewport.x(x - straight), viewport.y(y), viewport.x(x + straight), viewport.y(y)];
    painter.lines(ends, rim, 2 * size + 1);
    painter.lines(ends, fill, 2 * size - 1.4);
    label(draw, [x, y], String(visit.number), size, ink, isChosen || colour !== undefined ? 650 : 450);
  }
  return { point: visit.cell, box, paint };
}

/** A bead that stays on its cell, whatever lies in front of it. */
export const bead = (moment: SolidMoment, snapshot: Snapshot, projection: Projection, visit: Visit): Overlay =>
  beadIn(beadBox(projection, visit, fontSizes.least), moment, snapshot, visit);

/** A player's reach as beads, each on a spoke from the piece. Beads move aside so that none hides another. */
export function reachOverlays(
  moment: SolidMoment,
  snapshot: Snapshot,
  projection: Projection,
  { from, options }: Reach,
): Overlay[] {
  const next = snapshot.hopAt(moment.move + 1);
  const isNext = ({ cell }: Visit) => !!next && !distance(cell, next.cell);
  const piece = pieceBox(projection, from.cell);
  const { size } = moment.state;
  const areaAtSizeOne = options.reduce((sum, option) => sum + 2 * beadWidth(option), 0);
  const roomySize = Math.sqrt((mostCovered * size[0] * size[1]) / areaAtSizeOne);
  const leastSize = clamp(roomySize, fontSizes.least, fontSizes.readable);
  const wanted = options.map((option) => beadBox(projection, option, leastSize, isNext(option)));
  const boxes = roomySize < fontSizes.least ? wanted : spreadApart(wanted, piece, size);
  return options.flatMap((option, index) => {
    const box = boxes[index] as LabelBox;
    function paint(draw: DrawContext): void {
      const { painter, viewport, palette } = draw;
      const ends = [piece, box].flatMap(({ centre: [x, y] }) => [viewport.x(x), viewport.y(y)]);
      if (isNext(option)) leapLine(draw, piece.centre, box.centre, palette.accent, true);
      else painter.lines(ends, palette.muted, 1, 0.4);
    }
    return [
      { point: plus(from.cell, projection.forward, 99), paint },
      beadIn(box, moment, snapshot, option, isNext(option)),
    ];
  });
}

/** The latest moves, fading with age. */
export function trailOverlays(
  moment: SolidMoment,
  snapshot: Snapshot,
  projection: Projection,
  opacity: number,
): Overlay[] {
  const first = Math.max(1, moment.move - trailMoves + 1);
  const places: (Vector | undefined)[] = first === 1 ? [...snapshot.status.starts] : [];
  const overlays: Overlay[] = [];
  for (let move = first; move <= moment.move; move++) {
    const hop = snapshot.hopAt(move);
    const from = hop && places[hop.player - 1];
    if (hop) places[hop.player - 1] = hop.cell;
    if (!hop || !from) continue;
    const colour = cssColour(colourOfMove(moment, snapshot, { move, player: hop.player }));
    const strength =
      opacity * opacityOf(moment.state, hop.player) * clamp(1.5 - (1.5 * (moment.move - move)) / trailMoves, 0, 1);
    function paint({ painter, viewport }: DrawContext): void {
      const ends = [from, hop?.cell].flatMap((end) => {
        const [x, y] = positionOf(projection, end as Vector);
        return [viewport.x(x), viewport.y(y)];
      });
      painter.lines(ends, colour, clamp(projection.scale / 20, 2.1, 4.5), strength);
    }
    // The line is drawn behind the beads at both of its ends.
    overlays.push({
      point: plus(plus(from, plus(hop.cell, from, -1), 0.5), projection.forward, distance(from, hop.cell)),
      paint,
    });
  }
  return overlays;
}

/** Draws a player's piece, with a rim in the palette's `end` colour once it is trapped. */
export function paintPlayer(draw: DrawContext, moment: SolidMoment, at: Square, player: number, radius: number): void {
  const { palette, viewport } = draw;
  const { state, status, settings } = moment;
  if (isFaded(state, player)) {
    dot(draw, at, 0, 4, fillOf(state, player), fillOf(state, player));
    return;
  }
  const isTrapped = (status?.players[player - 1]?.trappedAt ?? Infinity) <= moment.move;
  const [fill, ink] =
    settings.players.length > 1
      ? [colourOf(state.colours, player), inkOf(state.colours, player)]
      : [palette.surface, palette.text];
  const rim = isTrapped ? palette.end : settings.players.length > 1 ? palette.surface : palette.accent;
  const isDot = settings.players.length > mostIcons;
  dot(draw, at, 0, isDot ? 4 : radius, fill, rim);
  if (!isDot) pieceIcon(draw, at, (1.4 * radius) / viewport.scale, ink, fill);
}

export function pieceOverlays(
  moment: SolidMoment,
  snapshot: Snapshot,
  projection: Projection,
  isHidden: (point: Vector) => boolean,
): Overlay[] {
  const radius = playerRadius(projection);
  return snapshot.places.flatMap((point, index) => {
    const paint = (draw: DrawContext) => paintPlayer(draw, moment, positionOf(projection, point), index + 1, radius);
    return isHidden(point) ? [] : { point, box: pieceBox(projection, point), paint };
  });
}

/** Draws the edges of the pinned cell, or a square round it if it is too small for them. */
export function paintPinned(draw: DrawContext, projection: Projection, cell: Vector): void {
  const { painter, viewport, palette } = draw;
  const corner = (bits: number) => {
    const [x, y] = positionOf(
      projection,
      vectorOf((axis) => cell[axis] + ((bits >> axis) & 1) - 0.5),
    );
    return [viewport.x(x), viewport.y(y)];
  };
  const ends = [0, 3, 5, 6].flatMap((from) => [1, 2, 4].flatMap((bit) => [...corner(from), ...corner(from ^ bit)]));
  const at = positionOf(projection, cell);
  const frame = (half: number) => viewport.box(around(at, half));
  if (projection.scale < 12) {
    painter.boxes([...frame(8), ...frame(3)], palette.surface, 1, true);
    painter.boxes([...frame(7), ...frame(5)], palette.accent, 1, true);
    return;
  }
  painter.lines(ends, palette.surface, 3.5);
  painter.lines(ends, palette.accent, 1.5);
}

/** Sorts overlays from the farthest to the nearest, and drops those behind the eye. */
export const byDepth = (projection: Projection, overlays: Overlay[]): Overlay[] =>
  overlays
    .map((overlay): [number, Overlay] => [1 / projection.project(overlay.point)[2], overlay])
    .filter(([depth]) => depth > 0)
    .sort(([a], [b]) => b - a)
    .map(([, overlay]) => overlay);

/** The cell of the nearest overlay that lies at a position. */
export function overlayAt(overlays: Overlay[], [x, y]: Square): Vector | undefined {
  const hit = overlays.findLast(
    ({ box }) => box && Math.abs(box.centre[0] - x) <= box.half[0] && Math.abs(box.centre[1] - y) <= box.half[1],
  );
  return hit?.point.map((part) => Math.round(part) + 0) as Vector | undefined;
}

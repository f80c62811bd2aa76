// A colouring, drawn as a placing game is, but with its players on a scale of colours and their numbers on the squares.

import { viewportOf } from '../../../figure/camera.ts';
import type { Square } from '../../../settings/square.ts';
import { formatCount } from '../../../settings/text.ts';
import { fillTiles, type Tile } from '../../../view/cell-layer.ts';
import { clamp, clampToRect } from '../../../view/geometry.ts';
import { shifted } from '../../../view/lattice.ts';
import type { DrawContext } from '../../../view/painter.ts';
import { glowRamp, type Ramp } from '../../../view/ramp.ts';
import { addSegment, label, labelSize, outline } from '../../../view/shapes.ts';
import { whyPlayer } from '../common/colouring-words.ts';
import {
  forEachInView,
  inkOnOwned,
  numberSize,
  type PlaneMoment,
  paintOwned,
  type Squares,
  type TurnPicture,
} from './moment.ts';
import { landedShare, ringsPicture } from './placing-picture.ts';
import type { Explanation } from './session.ts';

/** From this many pixels wide, a square has room for its own number under its player's. */
const twoNumbersScale = 34;
/** A film's scale has room for this many players from the start, so that its first squares keep their colours. */
const leastOnScale = 12;

/** The colours of `count` players, as 0xRRGGBB. The scale ends at player `top`. */
const coloursOn = (ramp: Ramp, top: number, count: number): number[] =>
  Array.from({ length: Math.max(top, count) }, (_, index) => ramp.packed(index / Math.max(1, top - 1)));

/** The last player on the scale. It follows a film and the camera outwards, or the first squares would all look alike. */
function topOf({ state, answers, status, move, isEnd }: PlaneMoment): number {
  const all = Math.max(1, status?.players.length ?? 0);
  if (!status || (isEnd && !state.camera)) return all;
  const inView = state.camera ? viewportOf(state, state.camera, undefined).squares : status.bounds;
  const area = { low: clampToRect(inView.low, status.bounds, 0), high: clampToRect(inView.high, status.bounds, 0) };
  const [soFar = all] = answers.latest('playersAround', [move, area]);
  return Math.min(all, Math.max(leastOnScale, soFar));
}

/** Joins a square to the pieces on show that ruled out the players before its own, and marks those. */
export function paintRuledOut(draw: DrawContext, { move }: PlaneMoment, { square, keptOffBy }: Explanation): void {
  const { painter, viewport } = draw;
  const pieces = keptOffBy.flat().filter((piece) => piece.move <= move);
  const ends: number[] = [];
  for (const piece of pieces) addSegment(ends, viewport, ...piece.square, ...square);
  // The scale runs from black to nearly white, so only a line with both shows on all of it.
  const width = clamp(viewport.scale / 24, 1, 2);
  painter.lines(ends, '#000', width + 2, 0.3);
  painter.lines(ends, '#fff', width, 0.7);
  const ring = (size: number) => pieces.map(({ square: at }): Tile => ({ at, size }));
  if (labelSize(draw, 1)) fillTiles(draw, [...ring(0.96), ...ring(0.96 - 5 / viewport.scale)], '#fff', 1, true);
  else fillTiles(draw, ring(Math.max(1, 3 / viewport.scale)), '#fff');
}

function paintTiles(draw: DrawContext, moment: PlaneMoment, squares: Squares, landed: Landed): void {
  const byPlayer = new Map<number, Tile[]>();
  forEachInView(draw, squares, (at, index) => {
    if (!landed(index)) return;
    const player = squares.owners[index] as number;
    (byPlayer.get(player) ?? byPlayer.set(player, []).get(player))?.push({ at, size: 0.96 * landed(index) });
  });
  for (const [player, tiles] of byPlayer) paintOwned(draw, moment, player, tiles);
}

/** How much of a close-up's square its piece covers, by the square's index. */
type Landed = (index: number) => number;

/** A square shows its own number until it is taken, and then its player's, with its own beneath if that fits. */
function paintNumbers(draw: DrawContext, moment: PlaneMoment, squares: Squares, landed: Landed): void {
  const { viewport, palette } = draw;
  const size = numberSize(draw, squares);
  const hasBoth = viewport.scale >= twoNumbersScale && size > 0;
  const digits = String(squares.owners.reduce((most, player) => Math.max(most, player), 0)).length;
  const playerSize = hasBoth ? viewport.scale * Math.min(0.4, 1.1 / digits) : labelSize(draw, digits);
  forEachInView(draw, squares, (square, index) => {
    const [number, player] = [String(squares.numbers[index]), squares.owners[index] as number];
    const raised = (cells: number): Square => shifted(viewport.lattice, square, 0, hasBoth ? cells : 0);
    if (landed(index) > 0.6) {
      const ink = inkOnOwned(draw, moment, player);
      if (playerSize) label(draw, raised(0.11), String(player), playerSize, ink, 700);
      if (hasBoth) label(draw, raised(-0.27), number, 0.8 * size, ink);
    } else if (size && player && !draw.hasStones) label(draw, square, number, size, palette.muted);
  });
}

export function colouringPicture(given: PlaneMoment): TurnPicture {
  const { answers, status } = given;
  const ramp = glowRamp(given.state.settings.palette);
  const top = topOf(given);
  const colours = coloursOn(ramp, top, status?.players.length ?? 0);
  const moment = { ...given, state: { ...given.state, colours } };
  const turn = ringsPicture(moment, (draw, { squares, isReadable, paintHighlight }) => {
    const landed: Landed = (index) => landedShare(moment, squares.moves[index] as number, isReadable);
    paintTiles(draw, moment, squares, landed);
    paintHighlight();
    if (explained) paintRuledOut(draw, moment, explained);
    if (explained) outline(draw, explained.square, draw.palette.accent);
    paintNumbers(draw, moment, squares, landed);
  });
  const { latest } = turn;
  const explained = latest && answers.current('explain', [latest.square], { slot: 'film' });
  const legend = top > 1 ? { ramp, labels: ['Player 1', formatCount(top)] } : undefined;
  return { ...turn, showsAttacks: false, reason: latest && whyPlayer(latest.player), colours, legend };
}

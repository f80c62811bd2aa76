// A game on the plane at the reader's move, with the drawing that placing and leaping share: squares close up, and
// pixels far out.

import { type Answers, memo } from '../../../figure/answers.ts';
import { gridInExport, latticeOf } from '../../../figure/camera.ts';
import type { Legend } from '../../../figure/caption.ts';
import type { FigureState, Picture } from '../../../figure/model.ts';
import type { HighlightLayer } from '../../../run/highlight.ts';
import type { RunTypes } from '../../../run/progress.ts';
import type { Grid, Rect, Square } from '../../../settings/square.ts';
import { styleOn } from '../../../view/board-layer.ts';
import { fillTiles, paintGrid, type Tile } from '../../../view/cell-layer.ts';
import { areaOf, indexIn, overlap, sizeOf } from '../../../view/geometry.ts';
import { paintStone, smallestStone, whiteStone } from '../../../view/go-board.ts';
import { isOnBoard } from '../../../view/lattice.ts';
import type { DrawContext } from '../../../view/painter.ts';
import { inkOf, playerColours } from '../../../view/player-colours.ts';
import { dot, labelSize } from '../../../view/shapes.ts';
import { gridOver, squaresOf, type Viewport } from '../../../view/viewport.ts';
import { fadedOpacity, fillOf, isFaded, playerColoursIn } from '../common/colours.ts';
import type { GameMoment } from '../common/moment.ts';
import type { GameSettings } from './schema.ts';
import type { CloseUp, GameStatus, Landing, PlaneSession } from './session.ts';
import type { Solo } from './solo-pixels.ts';

export interface GameTypes {
  settings: GameSettings;
  session: PlaneSession;
  local: RunTypes['local'] & {
    /** The square whose card stays open. */
    pinned?: Square;
  };
  facts: { status?: GameStatus; colours: number[] };
}

export interface PlaneMoment extends GameMoment<GameStatus> {
  state: FigureState<GameTypes>;
  answers: Answers<PlaneSession>;
}

/** The part of a frame that depends on how the players take their turns. */
export interface TurnPicture {
  picture: Omit<Picture, 'paint' | 'timeline'>;
  /** The piece just placed, or the leap about to be made, if moves come slowly enough to be read. */
  latest?: Landing;
  showsAttacks?: boolean;
  /** Why `latest` went as it did, to be said in place of the rule. */
  reason?: string;
  /** Only a game that is coloured on a scale has colours of its own for its players, and a key to them. */
  colours?: number[];
  legend?: Legend;
  highlight: HighlightLayer;
  paint(draw: DrawContext): void;
}

/** From this many pixels to a square, squares are drawn one by one. */
const closeScale = 14;
/**
 * A grid cell is at least this many pixels wide, or scaling down would skip some. A film trades detail for speed, and
 * the scattered pieces of a player that is shown alone need a whole pixel each.
 */
const cellPixels = { still: 0.5, film: 0.9, solo: 1 };
const overviewCells = 256;

export const isOnGoBoard = (state: FigureState<GameTypes>): boolean =>
  styleOn(latticeOf(state), state.settings.grid) === 'go';

const blackAndWhite = memo((colours: number[]) => colours.map((colour, index) => (index === 1 ? whiteStone : colour)));

/** On a Go board two players are black and white, unless the host or `palette` has chosen the second's colour. */
export function coloursOf(state: FigureState<GameTypes>): number[] {
  const { palette, players } = state.settings;
  const colours = playerColoursIn(state);
  const isChosen = state.colours[1] !== playerColours[1] || typeof palette === 'string' || palette?.[1] !== undefined;
  return isOnGoBoard(state) && players.length === 2 && !isChosen ? blackAndWhite(colours) : colours;
}

export const soloOf = ({ settings: { solo } }: FigureState<GameTypes>, { players }: GameStatus): Solo | undefined =>
  solo ? { player: solo, players: players.length, fadedOpacity } : undefined;

/** Paints a player's squares as tiles, or on a Go board as stones. */
export function paintOwned(draw: DrawContext, { state }: PlaneMoment, player: number, tiles: Tile[]): void {
  const fill = fillOf(state, player);
  if (!draw.hasStones) fillTiles(draw, tiles, fill);
  // A faded stone has no shadow, which would show through it.
  else if (isFaded(state, player)) for (const { at, size = 1 } of tiles) dot(draw, at, 0.44 * size, 0, fill, fill);
  else for (const { at, size } of tiles) paintStone(draw, at, fill, size);
}

/** The colour of text on a player's square. */
export const inkOnOwned = ({ palette }: DrawContext, { state }: PlaneMoment, player: number): string =>
  isFaded(state, player) ? palette.muted : inkOf(state.colours, player);

/** The squares in the picture, one by one. */
export interface Squares extends CloseUp {
  area: Rect;
  /** On hexagons, the area has corners that are not on this board. */
  board: Rect;
  /** The squares from this number on lie outside the settled rings. */
  firstUnsettled: number;
}

/** Squares are numbered ring by ring, so those past the settled rings, as in a diamond's corners, have the last numbers. */
export const firstUnsettled = ({ settings }: PlaneMoment, { rings, squares }: GameStatus): number =>
  rings === null ? Infinity : settings.base + squares;

/** Gives the squares in view, or nothing if the picture is too far out or they have not all arrived. */
export function squaresIn(moment: PlaneMoment, viewport: Viewport, board: Rect): Squares | undefined {
  const { state, answers, status } = moment;
  if (!status || viewport.scale < (isOnGoBoard(state) ? smallestStone : closeScale)) return undefined;
  const [closeUp, args] = answers.latest('squares', [viewport.grid(board).cells], { version: status.moves });
  const inView = overlap(board, viewport.squares);
  return closeUp && args && areaOf(overlap(args[0], inView)) === areaOf(inView)
    ? { ...closeUp, area: args[0], board, firstUnsettled: firstUnsettled(moment, status) }
    : undefined;
}

/** Visits each square in the picture, with its index in the close-up's arrays. */
export function forEachInView(
  { viewport }: DrawContext,
  { area, board, numbers, firstUnsettled: end }: Squares,
  visit: (square: Square, index: number) => void,
): void {
  viewport.forEachCell(area, (square) => {
    const index = indexIn(area, square);
    if (isOnBoard(viewport.lattice, board, square) && (numbers[index] as number) < end) visit(square, index);
  });
}

/** Gives one font size for all the numbers in the picture, or 0 if they do not fit. */
export function numberSize(draw: DrawContext, squares: Squares): number {
  let largest = 0;
  forEachInView(draw, squares, (_, index) => {
    largest = Math.max(largest, squares.numbers[index] as number);
  });
  return labelSize(draw, String(largest).length);
}

export interface Pixels {
  grid: Grid;
  bytes: Uint8ClampedArray;
  /** The source stays the same from frame to frame of a film, so that one image serves them all. */
  source: object;
}

const sourcesOf = memo((_settings: object) => ({ near: {}, whole: {} }));

/** Gives the pixels of the part of the game in view, or a coarse image of the whole game until those arrive. */
export function pixelsIn(moment: PlaneMoment, viewport: Viewport): Pixels | undefined {
  const { state, answers, status } = moment;
  if (!status) return undefined;
  const fetch = (slot: 'near' | 'whole', grid: Grid): Pixels | undefined => {
    const rings = status.rings ?? 0;
    const move = moment.isEnd && status.rings !== null ? Infinity : moment.move;
    const [bytes, args] = answers.latest('pixels', [grid, move, rings, state.colours, soloOf(state, status)], { slot });
    return bytes && args && { grid: args[0], bytes, source: sourcesOf(state.settings)[slot] };
  };
  const { bounds } = status;
  const inView = areaOf(overlap(viewport.squares, bounds));
  if (!inView) return undefined;
  const onScreen =
    cellPixels[state.settings.solo ? 'solo' : state.playhead.playing || moment.isRunning ? 'film' : 'still'];
  const grid = state.resolution ? gridInExport(state, viewport, bounds) : viewport.grid(bounds, onScreen);
  const near = fetch('near', grid);
  if (!state.camera || state.resolution) return near;
  const whole = fetch('whole', gridOver(bounds, Math.max(...sizeOf(bounds)) / overviewCells));
  return near && areaOf(overlap(viewport.squares, squaresOf(near.grid))) > 0.7 * inView ? near : (whole ?? near);
}

export function paintPixels(draw: DrawContext, { grid, bytes, source }: Pixels): void {
  const [width, height] = sizeOf(grid.cells);
  const fill = (pixels: Uint32Array) => pixels.set(new Uint32Array(bytes.buffer));
  if (bytes.length) paintGrid(draw, grid, { width, height, source, inputs: [bytes], fill });
}

// What both games draw: the board's numbers close up, and far out the players' colours as pixels.
import { memo } from '../../../figure/answers.ts';
import type { Grid, Rect, Square } from '../../../settings/square.ts';
import { areaOf, forEachSquare, indexIn, overlap, sizeOf } from '../../../view/geometry.ts';
import type { DrawContext } from '../../../view/painter.ts';
import { labelSize } from '../../../view/shapes.ts';
import { gridOver, squaresOf, type Viewport } from '../../../view/viewport.ts';
import type { CloseUp } from './answers.ts';
import type { Play } from './kind-types.ts';

/** From this many pixels to a square, squares are drawn one by one. */
const closeScale = 14;
/** A cell's least size in pixels. Any finer, and scaling down would skip cells. A film trades detail for frames. */
const cellPixels = { still: 0.5, film: 0.9 };
const mostCellsInExport = 3000;
const overviewCells = 256;

/** The squares in the picture, one by one. */
export interface Squares extends CloseUp {
  area: Rect;
}

/** Nothing if the picture is too far out, or until they have all come. */
export function squaresIn({ answers, status }: Play, viewport: Viewport, board: Rect): Squares | undefined {
  if (!status || viewport.scale < closeScale) return undefined;
  const [closeUp, args] = answers.latest('squares', [viewport.grid(board).cells], { version: status.moves });
  const inView = overlap(board, viewport.squares);
  return closeUp && args && areaOf(overlap(args[0], inView)) === areaOf(inView)
    ? { ...closeUp, area: args[0] }
    : undefined;
}

/** Visits each square in the picture, with its index in the close-up's arrays. */
export function forEachInView(
  { viewport }: DrawContext,
  { area }: Squares,
  visit: (square: Square, index: number) => void,
): void {
  forEachSquare(overlap(area, viewport.squares), (square) => visit(square, indexIn(area, square)));
}

/** One size for all the numbers in the picture; 0 where they do not fit. */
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
  /** Stays the same from frame to frame of a film, so that one image serves them all. */
  source: object;
}

const sourcesOf = memo((_settings: object) => ({ near: {}, whole: {} }));

/** The picture's part of the game, or a coarse one of all of it while that is on its way. */
export function pixelsIn(play: Play, viewport: Viewport): Pixels | undefined {
  const { state, answers, status } = play;
  if (!status) return undefined;
  const fetch = (slot: 'near' | 'whole', grid: Grid): Pixels | undefined => {
    const rings = status.rings ?? 0;
    const move = play.isEnd && status.rings !== null ? Infinity : play.move;
    const [bytes, args] = answers.latest('pixels', [grid, move, rings, state.colours], { slot });
    return bytes && args && { grid: args[0], bytes, source: sourcesOf(state.settings)[slot] };
  };
  const { bounds } = status;
  const inView = areaOf(overlap(viewport.squares, bounds));
  if (!inView) return undefined;
  const onScreen = state.playhead.playing || play.isRunning ? cellPixels.film : cellPixels.still;
  const finest = state.resolution ? Math.max(1 / state.resolution, viewport.width / mostCellsInExport) : onScreen;
  const near = fetch('near', viewport.grid(bounds, finest));
  if (!state.camera || state.resolution) return near;
  const whole = fetch('whole', gridOver(bounds, Math.max(...sizeOf(bounds)) / overviewCells));
  return near && areaOf(overlap(viewport.squares, squaresOf(near.grid))) > 0.7 * inView ? near : (whole ?? near);
}

export function paintPixels({ painter, viewport }: DrawContext, { grid, bytes, source }: Pixels): void {
  const [width, height] = sizeOf(grid.cells);
  const fill = (pixels: Uint32Array) => pixels.set(new Uint32Array(bytes.buffer));
  if (bytes.length) painter.image({ width, height, source, inputs: [bytes], fill }, viewport.box(squaresOf(grid)), 1);
}

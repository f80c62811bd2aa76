// Paints what lies under a figure: the board in the style of `grid`, blocked squares and coordinates.

import { chessboardCorner, chessboardSide, type GridStyle } from '../settings/grid.ts';
import { contains, fileName, type Rect, type Square, squareIn } from '../settings/square.ts';
import { fillBoard, fillTiles, paintGrid, type Tile } from './cell-layer.ts';
import { clamp, eased, grown, overlap, sizeOf } from './geometry.ts';
import { paintGoBoard } from './go-board.ts';
import { isOnBoard, type Lattice, squareLattice } from './lattice.ts';
import type { DrawContext } from './painter.ts';

function chequerSquares({ painter, viewport, palette }: DrawContext, board: Rect, colour: string, strength: number) {
  const area = overlap(board, grown(viewport.squares, 1));
  const { low, high } = area;
  const box = viewport.box(area);
  const contrast = clamp((viewport.scale - 5) / 22, 0, 1) * strength;
  if (!contrast) return;
  // Stripes along the odd files and the odd ranks cancel where they cross, and so make the pattern in one fill.
  const stripes = palette.isDark ? [] : [...box];
  for (let x = low[0] | 1; x <= high[0]; x += 2) stripes.push(viewport.x(x - 0.5), box[1], viewport.scale, box[3]);
  for (let y = low[1] | 1; y <= high[1]; y += 2) stripes.push(box[0], viewport.y(y + 0.5), box[2], viewport.scale);
  painter.boxes(stripes, colour, contrast, true);
}

/** Hexagons take three shades, so that no two neighbours are alike. */
function chequerHexagons(draw: DrawContext, board: Rect, colour: string, strength: number): void {
  const { viewport } = draw;
  const contrast = clamp((viewport.scale - 9) / 14, 0, 1) * strength;
  if (!contrast) return;
  const shades: Tile[][] = [[], []];
  viewport.forEachCell(board, (at) => {
    if (isOnBoard(viewport.lattice, board, at)) shades[(((at[0] - at[1]) % 3) + 3) % 3]?.push({ at });
  });
  for (const [index, tiles] of shades.entries())
    fillTiles(draw, tiles, colour, Math.min(1, contrast * (index ? 1.2 : 0.6)));
}

/** Outlines the chessboards, of which one has `corner` at its lower left. The lines fade before they can shimmer. */
function outlineChessboards({ painter, viewport, palette }: DrawContext, area: Rect, corner: Square): void {
  const pitch = chessboardSide * viewport.scale;
  const opacity = 0.8 * eased(pitch, 4, 40);
  if (!opacity) return;
  const [left, top, width, height] = viewport.box(area);
  const ends: number[] = [];
  for (const axis of [0, 1] as const) {
    const first = corner[axis] + chessboardSide * Math.ceil((area.low[axis] - corner[axis]) / chessboardSide);
    for (let at = first; at <= area.high[axis] + 1; at += chessboardSide) {
      const [x, y] = viewport.pixelOf([at - 0.5, at - 0.5]);
      ends.push(...(axis ? [left, y, left + width, y] : [x, top, x, top + height]));
    }
  }
  const lineWidth = clamp(pitch / 90, 1, 3);
  // The casing shows a line on pieces of any colour.
  painter.lines(ends, palette.surface, lineWidth + 1.5, opacity / 2);
  painter.lines(ends, palette.text, lineWidth, opacity);
}

/** The style in which a board is drawn. Go boards and chessboards are made of squares, so hexagons have neither. */
export const styleOn = (lattice: Lattice, grid: GridStyle): GridStyle =>
  lattice === squareLattice || grid === 'none' ? grid : 'chequers';

export interface BoardLook {
  grid?: GridStyle;
  /** This scales the contrast of the chequers. */
  strength?: number;
  /** The lower left square of one chessboard. The default suits a numbered board. */
  corner?: Square;
}

/** Outlines the chessboards if `grid` asks for them. A figure whose cells hide its board calls this over them too. */
export function paintChessboards(draw: DrawContext, board: Rect, { grid = 'chequers', corner }: BoardLook): void {
  const area = overlap(board, grown(draw.viewport.squares, 1));
  if (styleOn(draw.viewport.lattice, grid) !== 'boards' || sizeOf(area).includes(0)) return;
  outlineChessboards(draw, area, corner ?? chessboardCorner(board));
}

/**
 * Paints `board`, and returns the context for what is drawn on it. Its pattern fades as the cells shrink, so that it
 * never shimmers.
 */
export function paintBoard(draw: DrawContext, board: Rect, look: BoardLook = {}): DrawContext {
  const { viewport, palette } = draw;
  const { grid = 'chequers', strength = 1 } = look;
  if (sizeOf(overlap(board, grown(viewport.squares, 1))).includes(0)) return draw;
  if (styleOn(viewport.lattice, grid) === 'go') return paintGoBoard(draw, board);
  const [plain, other] = palette.isDark ? [palette.dark, palette.light] : [palette.light, palette.dark];
  fillBoard(draw, board, plain);
  const chequer = viewport.lattice === squareLattice ? chequerSquares : chequerHexagons;
  if (grid !== 'none') chequer(draw, board, other, strength);
  paintChessboards(draw, board, look);
  return draw;
}

/**
 * On a canvas, more blocked squares than this are faster to draw as one image, unless they are large enough for
 * crosses.
 */
const mostBoxes = 2000;

function paintBlockedImage(on: DrawContext, squares: ArrayLike<number>, board: Rect): void {
  const { viewport, palette } = on;
  const grid = viewport.grid(board);
  const { low, high } = grid.cells;
  const [width, height] = sizeOf(grid.cells);
  if (!width || !height) return;
  function draw(context: CanvasRenderingContext2D): void {
    const mask = new ImageData(width, height);
    for (let index = 0; index < squares.length; index += 2) {
      const x = ((squares[index] as number) >> grid.shift) - low[0];
      const y = high[1] - ((squares[index + 1] as number) >> grid.shift);
      if (x >= 0 && x < width && y >= 0 && y < height) mask.data[4 * (y * width + x) + 3] = 255;
    }
    context.putImageData(mask, 0, 0);
    context.globalCompositeOperation = 'source-in';
    context.fillStyle = palette.blocked;
    context.fillRect(0, 0, width, height);
  }
  const inputs = [...low, grid.shift, palette.blocked];
  paintGrid(on, grid, { width, height, source: squares, inputs, draw });
}

/** Paints the blocked squares that are in the picture. `squares` lists them as x, y, x, y, ... */
export function paintBlocked(draw: DrawContext, squares: ArrayLike<number>, board: Rect): void {
  const { painter, viewport, palette } = draw;
  const size = Math.max(viewport.scale, 1.5);
  if (painter.detail && size <= 16 && squares.length > 2 * mostBoxes) {
    paintBlockedImage(draw, squares, board);
    return;
  }
  const arm = size / 7;
  const tiles: Tile[] = [];
  const crosses: number[] = [];
  for (let index = 0; index < squares.length / 2; index++) {
    const square = squareIn(squares, index);
    if (!contains(board, square) || !viewport.shows(square)) continue;
    const [x, y] = viewport.pixelOf(square);
    tiles.push({ at: square, size: size / viewport.scale });
    if (size > 16) crosses.push(x - arm, y - arm, x + arm, y + arm, x - arm, y + arm, x + arm, y - arm);
  }
  fillTiles(draw, tiles, palette.blocked);
  painter.lines(crosses, '#fff', size / 22, 0.5);
}

/**
 * Writes the coordinates inside the bottom row and left column of the picture: all of them if there is room, or else a
 * few. With `named` they are chess files and ranks. `inkOn` gives the text's colour on a square, or nothing to leave
 * that square bare.
 */
export function paintCoordinates(
  { painter, viewport }: DrawContext,
  board: Rect,
  named: boolean,
  inkOn: (square: Square) => string | undefined,
): void {
  const { scale } = viewport;
  const area = overlap(board, viewport.squares);
  const [left, top, width, height] = viewport.box(area);
  const bottom = Math.min(top + height, viewport.height);
  const size = clamp(scale / 6, 9, 13);
  const pad = size / 3;
  for (const axis of [0, 1] as const) {
    const label = (at: number) => (!named ? String(at) : axis ? String(at + 1) : fileName(at));
    const room = axis ? 2 * size : (Math.max(...[area.low[0], area.high[0]].map((x) => label(x).length)) + 1.4) * 6;
    const power = 10 ** Math.max(0, Math.floor(Math.log10(room / scale)));
    const step = power * ([1, 2, 5].find((factor) => factor * power * scale >= room) ?? 10);
    const every = step > 1 ? 5 * step : 1;
    const offset = named ? 1 : 0;
    for (let at = Math.ceil((area.low[axis] + offset) / every) * every - offset; at <= area.high[axis]; at += every) {
      const x = axis ? Math.max(left, 0) + pad : Math.min(viewport.x(at + 0.5), left + width) - pad;
      const y = axis ? viewport.y(at + 0.5) + pad + size / 2 : bottom - pad - size / 2;
      const ink = inkOn(viewport.squareAt(x, y));
      if (ink) painter.text(label(at), x, y, size, ink, 500, axis ? 'left' : 'right');
    }
  }
}

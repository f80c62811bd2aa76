// Fills cells in the shape that the viewport's lattice gives them: one by one, as a whole board, or as a grid of pixels.
import type { Grid, Rect, Square } from '../settings/square.ts';
import { around, clipped, grown, overlap, sizeOf } from './geometry.ts';
import { cornersOf, rowOf, shifted, squareLattice } from './lattice.ts';
import type { DrawContext, Raster } from './painter.ts';
import type { Ramp } from './ramp.ts';
import { squaresOf, type Viewport } from './viewport.ts';

/** A cell narrower than this many pixels shows no shape. */
const smallestShape = 6;
/** In a print, which has time for many shapes, it is enough that a cell is this many of the file's pixels wide. */
const smallestShapeInPrint = 10;

/** Squares are drawn as boxes, which a canvas keeps sharp. */
const hasBoxes = ({ lattice }: Viewport): boolean => lattice === squareLattice;

/** Whether cells are large enough to be drawn one by one. An image shows squares as they are, but not hexagons. */
export function showsShapes({ painter: { detail }, viewport }: DrawContext): boolean {
  const printRatio = detail?.isPart && !hasBoxes(viewport) ? detail.ratio : 0;
  return viewport.scale >= smallestShape || viewport.scale * printRatio >= smallestShapeInPrint;
}

/** A shape like a cell's. */
export interface Tile {
  at: Square;
  /** Its width in cells. The default is 1. */
  size?: number;
  /** Only an upright stripe is filled, between these shares of the width. */
  stripe?: Square;
}

function boxOf(viewport: Viewport, { at, size = 1, stripe: [from, to] = [0, 1] }: Tile): number[] {
  const [left, top, width, height] = viewport.box(around(at, size / 2 - 0.5));
  return [left + from * width, top, (to - from) * width, height];
}

function polygonOf({ lattice, scale }: Viewport, [left, top]: Square, { size = 1, stripe }: Tile): number[] {
  let { corners } = lattice;
  if (stripe) corners = clipped(corners, ([x]) => x + 0.5 - stripe[0]);
  if (stripe) corners = clipped(corners, ([x]) => stripe[1] - x - 0.5);
  const polygon: number[] = [];
  for (const [x, y] of corners) polygon.push(left + x * size * scale, top - y * size * scale);
  return polygon;
}

/** Fills tiles in one colour. With `exclusive`, a tile that lies inside another is a hole in it. */
export function fillTiles(
  { painter, viewport }: DrawContext,
  tiles: Tile[],
  colour: string,
  opacity?: number,
  exclusive?: boolean,
): void {
  if (hasBoxes(viewport)) {
    const boxes = tiles.flatMap((tile) => boxOf(viewport, tile));
    painter.boxes(boxes, colour, opacity, exclusive);
  } else {
    const polygons = tiles.map((tile) => polygonOf(viewport, viewport.pixelOf(tile.at), tile));
    painter.polygons(polygons, colour, opacity, exclusive);
  }
}

/** The corners of the part of a board of hexagons that is near the picture. Far out, its sides are straight. */
function edgeOf(viewport: Viewport, board: Rect): Square[] {
  const { lattice, scale } = viewport;
  const area = overlap(board, grown(viewport.squares, 2 + Math.ceil(4 / scale)));
  const [least, most] = lattice.sumsOn(board);
  if (sizeOf(area).includes(0)) return [];
  if (scale < smallestShape) return cornersOf(grown(area, 0.5), [least - 0.5, most + 0.5]);

  const rows: { y: number; first: number; last: number }[] = [];
  for (let y = area.low[1]; y <= area.high[1]; y++) {
    const row = rowOf(lattice, board, y);
    const [first, last] = [Math.max(row[0], area.low[0]), Math.min(row[1], area.high[0])];
    if (first <= last) rows.push({ y, first, last });
  }
  const [bottom, top] = [rows[0], rows.at(-1)];
  if (!bottom || !top) return [];
  const corners = (x: number, y: number, ...indices: number[]) =>
    indices.map((index) => shifted(lattice, [x, y], ...(lattice.corners[index] as Square)));
  const along = ({ first, last }: typeof top) => Array.from({ length: last - first + 1 }, (_, index) => first + index);
  return [
    ...rows.flatMap(({ y, last }) => corners(last, y, 0, 1)),
    ...along(top)
      .reverse()
      .flatMap((x) => corners(x, top.y, 2, 3)),
    ...rows.reverse().flatMap(({ y, first }) => corners(first, y, 3, 4)),
    ...along(bottom).flatMap((x) => corners(x, bottom.y, 5, 0)),
  ];
}

/** Fills all of a board that is in the picture. */
export function fillBoard({ painter, viewport }: DrawContext, board: Rect, colour: string, opacity?: number): void {
  if (hasBoxes(viewport)) painter.boxes(viewport.box(overlap(board, grown(viewport.squares, 1))), colour, opacity);
  else painter.polygons([edgeOf(viewport, board).flatMap((corner) => viewport.pixelOf(corner))], colour, opacity);
}

/** Draws a thin line round a board. */
export function outlineBoard({ painter, viewport }: DrawContext, board: Rect, colour: string): void {
  const width = 1.5;
  if (hasBoxes(viewport)) {
    const near = overlap(board, grown(viewport.squares, Math.ceil((2 * width) / viewport.scale)));
    const boxes = [0, width].flatMap((inset) => viewport.box(grown(near, -inset / viewport.scale)));
    if (!sizeOf(near).includes(0)) painter.boxes(boxes, colour, 1, true);
  } else {
    const corners = edgeOf(viewport, board).map((corner) => viewport.pixelOf(corner));
    const sides = corners.flatMap((corner, index) => [...(corners.at(index - 1) as Square), ...corner]);
    painter.lines(sides, colour, width);
  }
}

/** Fills each cell in the picture with the colour of its pixel. */
function fillFromPixels(draw: DrawContext, cells: Rect, pixels: Uint32Array, opacity: number): void {
  const [width] = sizeOf(cells);
  const byColour = new Map<number, Tile[]>();
  draw.viewport.forEachCell(cells, (at) => {
    const pixel = pixels[(cells.high[1] - at[1]) * width + at[0] - cells.low[0]] as number;
    if (pixel >>> 24) (byColour.get(pixel) ?? byColour.set(pixel, []).get(pixel))?.push({ at });
  });
  for (const [pixel, tiles] of byColour) {
    const colour = `rgb(${pixel & 255},${(pixel >> 8) & 255},${(pixel >> 16) & 255})`;
    fillTiles(draw, tiles, colour, (opacity * (pixel >>> 24)) / 255);
  }
}

/**
 * Paints a grid from a raster that has a pixel for each of its cells. Hexagons that are large enough to show their
 * shape are drawn one by one. Smaller ones are an image, which leans as their rows do.
 */
export function paintGrid(draw: DrawContext, grid: Grid, raster: Raster, opacity = 1): void {
  const { painter, viewport } = draw;
  if (!hasBoxes(viewport) && !grid.shift && showsShapes(draw) && 'fill' in raster) {
    const pixels = new Uint32Array(raster.width * raster.height);
    raster.fill(pixels);
    fillFromPixels(draw, grid.cells, pixels, opacity);
  } else {
    const { lean, rowHeight } = viewport.lattice;
    painter.image(raster, viewport.box(squaresOf(grid)), opacity, lean / rowHeight);
  }
}

/** An image in one colour. `opacities` lists its pixels in rows from the top, each from 0 to 255. */
export function maskRaster(opacities: Uint8Array, [width, height]: Square, colour: string): Raster {
  function draw(context: CanvasRenderingContext2D): void {
    const mask = new ImageData(width, height);
    for (let index = 0; index < opacities.length; index++) mask.data[4 * index + 3] = opacities[index] as number;
    context.putImageData(mask, 0, 0);
    // Only the browser can read a host's colour, so it colours the mask.
    context.globalCompositeOperation = 'source-in';
    context.fillStyle = colour;
    context.fillRect(0, 0, width, height);
  }
  return { width, height, source: opacities, inputs: [colour], draw };
}

/** How `paintCells` turns a cell's value into a colour. */
export interface Colouring {
  ramp: Ramp;
  /** The value that gets the ramp's last colour. */
  top: number;
  /** A cell whose value is above this, or below 0, stays transparent. */
  shownUntil: number;
  /** The value that gets the ramp's first colour. The default is 0. */
  bottom?: number;
  /** If present, these numbers choose the colours, and the values only decide which cells are shown. */
  tints?: Float32Array;
  /** Whether a cell fades away as its value falls to `bottom`. */
  isOpacity?: boolean;
}

/** Paints a grid whose cells are coloured by their values. `values` lists the cells in rows from the bottom. */
export function paintCells(
  draw: DrawContext,
  grid: Grid,
  values: Int32Array | Float32Array,
  { ramp, top, shownUntil, bottom = 0, tints, isOpacity }: Colouring,
  opacity = 1,
): void {
  if (!values.length) return;
  const [width, height] = sizeOf(grid.cells);
  function fill(pixels: Uint32Array): void {
    const table = isOpacity ? ramp.pixels.map((pixel, level) => (pixel & 0xffffff) | (level << 24)) : ramp.pixels;
    const levelsPerUnit = 255 / (top - bottom || 1);
    const shades = tints ?? values;
    for (let row = 0, from = 0; row < height; row++) {
      for (let to = (height - 1 - row) * width, end = to + width; to < end; to++, from++) {
        const value = values[from] as number;
        const isShown = value >= 0 && value <= shownUntil;
        const level = ((shades[from] as number) - bottom) * levelsPerUnit;
        pixels[to] = isShown ? (table[level > 255 ? 255 : level > 0 ? level | 0 : 0] as number) : 0;
      }
    }
  }
  paintGrid(draw, grid, { width, height, source: values, inputs: [ramp, top, shownUntil, bottom], fill }, opacity);
}

import type { Grid } from '../settings/square.ts';
import { sizeOf } from './geometry.ts';
import type { DrawContext } from './painter.ts';
import type { Ramp } from './ramp.ts';
import { squaresOf } from './viewport.ts';

/** Cells whose values lie from 0 to `shownUntil` are coloured; `top` gets the ramp's last colour. */
export interface Colouring {
  ramp: Ramp;
  top: number;
  shownUntil: number;
  /** Gets the ramp's first colour: 0 if absent. */
  bottom?: number;
  /** What the cells are coloured by, if not their values. */
  tints?: Float32Array;
}

/** One pixel to a cell. `values` run in rows from the bottom. */
export function paintCells(
  { painter, viewport }: DrawContext,
  grid: Grid,
  values: Int32Array | Float32Array,
  { ramp, top, shownUntil, bottom = 0, tints }: Colouring,
  opacity = 1,
): void {
  if (!values.length) return;
  const [width, height] = sizeOf(grid.cells);
  function fill(pixels: Uint32Array): void {
    const table = ramp.pixels;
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
  const raster = { width, height, source: values, inputs: [ramp, top, shownUntil, bottom], fill };
  painter.image(raster, viewport.box(squaresOf(grid)), opacity);
}

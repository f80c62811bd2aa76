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
}

/** One pixel to a cell. `values` run in rows from the bottom. */
export function paintCells(
  { painter, viewport }: DrawContext,
  grid: Grid,
  values: Int32Array | Float32Array,
  { ramp, top, shownUntil }: Colouring,
  opacity = 1,
): void {
  if (!values.length) return;
  const [width, height] = sizeOf(grid.cells);
  function fill(pixels: Uint32Array): void {
    const table = ramp.pixels;
    const levelsPerUnit = 255 / (top || 1);
    for (let row = 0, from = 0; row < height; row++) {
      for (let to = (height - 1 - row) * width, end = to + width; to < end; to++) {
        const value = values[from++] as number;
        const isShown = value >= 0 && value <= shownUntil;
        pixels[to] = isShown ? (table[Math.min(255, value * levelsPerUnit) | 0] as number) : 0;
      }
    }
  }
  const raster = { width, height, source: values, inputs: [ramp, top, shownUntil], fill };
  painter.image(raster, viewport.box(squaresOf(grid)), opacity);
}

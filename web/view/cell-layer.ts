import type { Grid } from '../settings/square.ts';
import { sizeOf } from './geometry.ts';
import type { Sheet } from './painter.ts';
import type { Ramp } from './ramp.ts';
import { squaresOf } from './viewport.ts';

/** Cells whose values lie from 0 to `shownUntil` are coloured; `top` gets the ramp's last colour. */
export interface Colouring {
  ramp: Ramp;
  top: number;
  shownUntil: number;
}

interface Coloured extends Colouring {
  canvas: HTMLCanvasElement;
  image: ImageData;
}

const coloured = new WeakMap<object, Coloured>();

function recolour(values: Int32Array | Float32Array, { canvas, image, ramp, top, shownUntil }: Coloured): void {
  const pixels = new Uint32Array(image.data.buffer);
  const { width, height } = image;
  const table = ramp.pixels;
  const levelsPerUnit = 255 / (top || 1);
  for (let row = 0, from = 0; row < height; row++) {
    for (let to = (height - 1 - row) * width, end = to + width; to < end; to++) {
      const value = values[from++] as number;
      pixels[to] = value >= 0 && value <= shownUntil ? (table[Math.min(255, value * levelsPerUnit) | 0] as number) : 0;
    }
  }
  canvas.getContext('2d')?.putImageData(image, 0, 0);
}

/** One pixel to a cell. The image is kept, so panning and zooming only move it. */
export function paintCells(
  { painter, viewport }: Sheet,
  grid: Grid,
  values: Int32Array | Float32Array,
  colouring: Colouring,
  opacity = 1,
): void {
  if (!values.length) return;
  const [width, height] = sizeOf(grid.cells);
  let kept = coloured.get(values);
  if (kept?.ramp !== colouring.ramp || kept.top !== colouring.top || kept.shownUntil !== colouring.shownUntil) {
    kept = {
      ...colouring,
      canvas: kept?.canvas ?? Object.assign(document.createElement('canvas'), { width, height }),
      image: kept?.image ?? new ImageData(width, height),
    };
    recolour(values, kept);
    coloured.set(values, kept);
  }
  painter.image(kept.canvas, viewport.box(squaresOf(grid)), opacity);
}

import { contextOf } from './canvas-context.ts';

/** An image that is worked out only when a painter needs it, so that panning over it costs no more than moving it. */
export interface Raster {
  width: number;
  height: number;
  /** What it is made from. A painter may keep one image for each source. */
  source: object;
  /** All else that it depends on. While these stay the same, so do its pixels. */
  inputs: unknown[];
  /** Writes every pixel, in rows from the top, as the bytes red, green, blue and alpha. */
  fill(pixels: Uint32Array): void;
}

interface Kept {
  canvas: HTMLCanvasElement;
  image: ImageData;
  /** Absent once the browser has wiped the canvas. */
  inputs?: unknown[];
}

const kept = new WeakMap<object, Kept>();

export function canvasOf({ width, height, source, inputs, fill }: Raster): HTMLCanvasElement {
  const before = kept.get(source);
  if (before?.inputs?.every((input, index) => input === inputs[index])) return before.canvas;
  const canvas = before?.canvas ?? document.createElement('canvas');
  const isSameSize = before?.image.width === width && before.image.height === height;
  if (!isSameSize) Object.assign(canvas, { width, height });
  const image = isSameSize ? before.image : new ImageData(width, height);
  canvas.oncontextrestored = () => kept.set(source, { canvas, image });
  fill(new Uint32Array(image.data.buffer));
  contextOf(canvas).putImageData(image, 0, 0);
  kept.set(source, { canvas, image, inputs });
  return canvas;
}

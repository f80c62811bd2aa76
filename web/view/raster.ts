import { contextOf } from './canvas-context.ts';

/** An image that is worked out only when a painter needs it, so that panning over it costs no more than moving it. */
export type Raster = {
  width: number;
  height: number;
  /** What it is made from. A painter may keep one image for each source. */
  source: object;
  /** All else that it depends on. While these stay the same, so do its pixels. */
  inputs: unknown[];
  /** Any image of the same inputs will do for a draft, but a draft will do for nothing else. */
  isDraft?: boolean;
} & (
  | {
      /** Writes every pixel, in rows from the top, as the bytes red, green, blue and alpha. */
      fill(pixels: Uint32Array): void;
    }
  | {
      /** Draws on a blank canvas of its size. */
      draw(context: CanvasRenderingContext2D): void;
    }
);

interface Kept {
  canvas: HTMLCanvasElement;
  image?: ImageData;
  /** Absent once the browser has wiped the canvas. */
  inputs?: unknown[];
  isDraft?: boolean;
}

const kept = new WeakMap<object, Kept>();

export function canvasOf(raster: Raster): HTMLCanvasElement {
  const { width, height, source, inputs, isDraft } = raster;
  const before = kept.get(source);
  const canvas = before?.canvas ?? document.createElement('canvas');
  const isSameSize = canvas.width === width && canvas.height === height;
  const willDo = isDraft || (isSameSize && !before?.isDraft);
  if (willDo && before?.inputs?.every((input, index) => input === inputs[index])) return canvas;
  if (!isSameSize) Object.assign(canvas, { width, height });
  canvas.oncontextrestored = () => kept.set(source, { canvas });
  const context = contextOf(canvas);
  let image = isSameSize ? before?.image : undefined;
  if ('draw' in raster) {
    context.clearRect(0, 0, width, height);
    raster.draw(context);
  } else {
    image ??= new ImageData(width, height);
    raster.fill(new Uint32Array(image.data.buffer));
    context.putImageData(image, 0, 0);
  }
  kept.set(source, { canvas, image, inputs, isDraft });
  return canvas;
}

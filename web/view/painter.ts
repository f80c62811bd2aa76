// The interfaces through which every figure draws, whether to the screen, to a file or to a test.
import type { Square } from '../settings/square.ts';
import type { Palette } from './palette.ts';
import type { Box, Viewport } from './viewport.ts';

export const fontFamily = 'system-ui,-apple-system,"Segoe UI",Roboto,sans-serif';

/** An icon's path is written on a square grid this many units wide. */
export const iconSize = 24;

/** The drawing operations of a figure, in CSS pixels. They are few, so that a canvas and an SVG file show the same. */
export interface Painter {
  /**
   * A canvas gives its pixels for each CSS pixel, and whether this picture is a draft that will soon be drawn again. An
   * SVG has no `detail`. With `isPart`, the canvas holds one part of a print.
   */
  readonly detail?: { ratio: number; isDraft: boolean; isPart?: boolean };
  /** Fills boxes, each given as left, top, width and height. With `exclusive`, two that overlap leave a hole. */
  boxes(boxes: number[], colour: string, opacity?: number, exclusive?: boolean): void;
  /** Fills polygons, each given as x1, y1, x2, y2, ... With `exclusive`, two that overlap leave a hole. */
  polygons(polygons: number[][], colour: string, opacity?: number, exclusive?: boolean): void;
  /** Strokes line segments, each given as x1, y1, x2, y2. A width of 0 draws a hairline. */
  lines(ends: number[], colour: string, width: number, opacity?: number, dotted?: boolean): void;
  disc(x: number, y: number, radius: number, fill: string, rim: string, rimWidth: number): void;
  text(text: string, x: number, y: number, size: number, colour: string, weight: number, align?: CanvasTextAlign): void;
  /** Draws SVG path data, centred on x, y and scaled to `size` pixels. */
  icon(path: string, x: number, y: number, size: number, fill: string, rim: string): void;
  /** The image's top edge is the box's. Each pixel further down moves its row `slant` pixels to the left. */
  image(raster: Raster, box: Box, opacity: number, slant?: number): void;
  /** Moves what `paint` draws into a box, and cuts it off at the box's edges. */
  within(box: Box, paint: () => void): void;
}

/** The first argument of every function that paints a part of a figure. */
export interface DrawContext {
  readonly painter: Painter;
  readonly viewport: Viewport;
  readonly palette: Palette;
  /** The square on which the piece stands. Its number is left out, because it would show from behind the piece. */
  readonly occupied?: Square;
  /** The board is a Go board, on which a square that is taken holds a stone. */
  readonly hasStones?: boolean;
}

export function forEachFour(numbers: number[], visit: (a: number, b: number, c: number, d: number) => void): void {
  for (let i = 0; i < numbers.length; i += 4) {
    visit(numbers[i] as number, numbers[i + 1] as number, numbers[i + 2] as number, numbers[i + 3] as number);
  }
}

/** An image whose pixels are computed only when a painter lacks them, so that panning merely moves a cached copy. */
export type Raster = {
  width: number;
  height: number;
  /** The data that the image is made from. A painter may cache one image for each source. */
  source: object;
  /** Everything else that the pixels depend on. A cached image is reused while these stay the same. */
  inputs: unknown[];
  /** A draft may reuse a cached image of any size, but a finished picture never reuses a draft. */
  isDraft?: boolean;
} & (
  | {
      /** Writes every pixel, in rows from the top, as the bytes red, green, blue and alpha. */
      fill(pixels: Uint32Array): void;
    }
  | {
      /** Draws the image on a blank canvas of `width` by `height` pixels. */
      draw(context: CanvasRenderingContext2D): void;
    }
);

/** Why a `Graphics` cannot be used: the browser never had it, has taken it away for now, or rejects the shaders. */
export type GraphicsLack = 'missing' | 'lost' | 'broken';

/** A drawing API besides the 2D canvas, which a browser may not have, or may take away for a while. */
export interface Graphics {
  /** Says why the API cannot be used now, or gives nothing if it can. */
  lack(): GraphicsLack | undefined;
  /** Tries to get the API back if the browser has taken it away. It is called when a figure comes into view. */
  recover?(): void;
  /** Calls `onChange` whenever `lack` may have changed, until `signal` aborts. */
  watch(onChange: () => void, signal: AbortSignal): void;
}

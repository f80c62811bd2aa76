import type { Square } from '../settings/square.ts';
import type { Palette } from './palette.ts';
import type { Viewport } from './viewport.ts';

export const fontFamily = 'system-ui,-apple-system,"Segoe UI",Roboto,sans-serif';

/** Icons are drawn on a grid this wide. */
export const iconSize = 24;

/** All that a figure is drawn with, in CSS pixels, so that a canvas and an SVG file show the same. */
export interface Painter {
  /** Only where there are pixels: how many to a CSS pixel, and whether the picture will soon be drawn again. */
  readonly detail?: { ratio: number; isDraft: boolean };
  /** Four numbers each: left, top, width, height. With `exclusive`, two that overlap leave a hole. */
  boxes(boxes: number[], colour: string, opacity?: number, exclusive?: boolean): void;
  /** Four numbers each: x and y of both ends. A width of 0 is the finest that the medium has. */
  lines(ends: number[], colour: string, width: number, opacity?: number, dotted?: boolean): void;
  disc(x: number, y: number, radius: number, fill: string, rim: string, rimWidth: number): void;
  text(text: string, x: number, y: number, size: number, colour: string, weight: number, align?: CanvasTextAlign): void;
  icon(path: string, x: number, y: number, size: number, fill: string, rim: string): void;
  image(raster: Raster, box: [number, number, number, number], opacity: number): void;
}

/** What a layer needs in order to draw. */
export interface DrawContext {
  readonly painter: Painter;
  readonly viewport: Viewport;
  readonly palette: Palette;
  /** Where the piece stands: no number is drawn there, to peep out from behind it. */
  readonly occupied?: Square;
}

export function forEachFour(numbers: number[], visit: (a: number, b: number, c: number, d: number) => void): void {
  for (let i = 0; i < numbers.length; i += 4) {
    visit(numbers[i] as number, numbers[i + 1] as number, numbers[i + 2] as number, numbers[i + 3] as number);
  }
}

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

export type GraphicsLack = 'missing' | 'lost';

/** A drawing API besides the 2D canvas, which a browser may not have, or may take away for a while. */
export interface Graphics {
  /** Says why the API cannot be used now, or gives nothing if it can. */
  lack(): GraphicsLack | undefined;
  /** Calls `onChange` whenever `lack` may have changed, until `signal` aborts. */
  watch(onChange: () => void, signal: AbortSignal): void;
}

import type { Square } from '../settings/square.ts';
import type { Palette } from './palette.ts';
import type { Raster } from './raster.ts';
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

import { canvasPainter, contextOf } from '../../view/canvas-painter.ts';
import { fontFamily } from '../../view/painter.ts';
import type { Measure } from '../../view/text-layout.ts';
import { type Size, Viewport } from '../../view/viewport.ts';
import type { Surface } from './sheet.ts';

/** A painter takes only its size from this. */
export const viewportOfSize = (size: Size): Viewport => new Viewport({ x: 0, y: 0, span: 1 }, ...size);

/** Clears the canvas and sizes it to `ratio` pixels for each of `size`. */
export function canvasSurface(canvas: HTMLCanvasElement, size: Size, ratio: number): Surface {
  const painter = canvasPainter(canvas, viewportOfSize(size), ratio);
  const context = contextOf(canvas);
  return {
    ...painter,
    within(box, paint) {
      // On whole pixels, a board's squares stay sharp.
      const [left, top, width, height] = box.map((length) => Math.round(length * ratio) / ratio) as typeof box;
      context.save();
      context.translate(left, top);
      context.beginPath();
      context.rect(0, 0, width, height);
      context.clip();
      paint();
      // The painter remembers the last font that it set.
      const { font } = context;
      context.restore();
      context.font = font;
    },
  };
}

export function textMeasure(): Measure {
  const context = contextOf(document.createElement('canvas'));
  return (text, { size, weight }) => {
    context.font = `${weight} ${size}px ${fontFamily}`;
    return context.measureText(text).width;
  };
}

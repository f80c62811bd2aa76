import type { Measure } from './lines.ts';
import { fontFamily } from './painter.ts';

let ruler: OffscreenCanvasRenderingContext2D | null | undefined;

/** In the painters' font. Where there is no canvas to measure with, it is a generous guess. */
export const textWidth: Measure = (text, { size, weight }) => {
  ruler ??= typeof OffscreenCanvas === 'function' ? new OffscreenCanvas(1, 1).getContext('2d') : null;
  if (!ruler) return 0.65 * size * text.length;
  ruler.font = `${weight} ${size}px ${fontFamily}`;
  return ruler.measureText(text).width;
};

import type { Setting } from './roles.ts';
import { oneOf, type Schema } from './schema.ts';
import { refuse, unbracketed } from './text.ts';

/** Squares are centred on their coordinates. */
export interface Camera {
  x: number;
  y: number;
  /** The squares across the picture's width. */
  span: number;
}

export const maxSpan = 1e10;

export function writeCamera({ x, y, span }: Camera): string {
  return [x, y, span].map((value) => Number(value.toFixed(span < 1000 ? 2 : 0))).join();
}

export const viewField: Setting<Camera | null, unknown> = {
  role: 'place',
  initial: () => null,
  read(text) {
    if (!text) return null;
    const parts = unbracketed(text).split(/[\s,;]+/, 4);
    const numbers = parts.map((part) => (/^[+-]?\d*\.?\d+(e[+-]?\d+)?$/.test(part) ? Number(part) : Number.NaN));
    const [x = 0, y = 0, span = 0] = numbers;
    const fits = parts.length === 3 && span >= 1 && numbers.every((value) => Math.abs(value) <= maxSpan);
    return fits
      ? { x, y, span }
      : refuse('is not a view. Use x,y,span such as 0,0,20: a span from 1, all within 10^10');
  },
  write: (camera) => writeCamera(camera as Camera),
};

/** How an element presents itself, whatever its question. */
export interface Presentation {
  theme: 'auto' | 'light' | 'dark';
  controls: 'auto' | 'none';
}

export const presentationSchema: Schema<Presentation> = {
  theme: oneOf(['auto', 'light', 'dark']),
  controls: {
    initial: () => 'auto',
    // A bare `controls` shows them, as on a video.
    read: (text, settings) => oneOf(['auto', 'none']).read(text || 'auto', settings),
  },
};

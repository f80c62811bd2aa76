import { refuse } from './errors.ts';
import { maxMoves, switchField, wholeField } from './fields.ts';
import { decimalsIn, loneDecimal } from './numbers.ts';
import type { KindSchema } from './schema.ts';

/** Squares are centred on their coordinates. */
export interface Camera {
  x: number;
  y: number;
  /** The squares across the picture's width. */
  span: number;
}

/** With a `height` in squares, the camera draws back until that fits too, so it shows the same on any screen. */
export interface View extends Camera {
  height?: number;
}

/** Where the reader starts, in any kind of figure. */
export interface Bookmark {
  /** The position on the timeline; `null` for its end. */
  move: number | null;
  view: View | null;
  follow: boolean;
  /** Positions a second. */
  speed: number | 'auto';
}

/** The reader changes these by playing and panning, which leaves their texts behind: they are read from what is on show. */
export const isOnShow = (name: string): boolean => ['move', 'view', 'follow'].includes(name);

const maxSpan = 1e10;

function writeView({ x, y, span, height }: View): string {
  const parts = height === undefined ? [x, y, span] : [x, y, span, height];
  return parts.map((value) => Number(value.toFixed(span < 1000 ? 2 : 0))).join();
}

function readView(text: string): View | null {
  if (!text) return null;
  const numbers = decimalsIn(text, 5);
  const [x = 0, y = 0, span = 0, height, extra] = numbers;
  const isInRange = span >= 1 && (height ?? 0) >= 0 && numbers.every((value) => Math.abs(value) <= maxSpan);
  if (isInRange && extra === undefined) return height === undefined ? { x, y, span } : { x, y, span, height };
  return refuse('is not a view. Use x,y,span or x,y,span,height, such as 0,0,20: a span from 1, all within 10^10');
}

function readSpeed(text: string): Bookmark['speed'] {
  if (text === 'auto') return text;
  // The menu writes 4/s.
  const speed = loneDecimal(text.replace(/ *\/ *s(ec(ond)?)?$/, ''));
  if (speed >= 0.01 && speed <= maxMoves) return speed;
  return refuse('is not a speed. Use auto, or positions a second from 0.01 to 10^12, such as 4');
}

export const bookmarkSchema: KindSchema<Bookmark> = {
  move: { role: 'bookmark', ...wholeField(null, maxMoves) },
  view: { role: 'bookmark', initial: () => null, read: readView, write: (view) => writeView(view as View) },
  follow: { role: 'bookmark', ...switchField('follow', false) },
  speed: { role: 'bookmark', initial: () => 'auto', read: readSpeed },
};

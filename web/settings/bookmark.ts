// The settings that say where the reader is in a figure: `move`, `view`, `follow` and `speed`.
import { refuse } from './errors.ts';
import { maxMoves, switchField, wholeField } from './fields.ts';
import { loneDecimal, readDecimals } from './numbers.ts';
import type { KindSchema } from './schema.ts';

/** A camera over the board, centred on `x`, `y`. Each square's centre is at its whole coordinates. */
export interface Camera {
  x: number;
  y: number;
  /** The squares across the picture's width. */
  span: number;
}

/**
 * A camera as the `view` setting gives it. It draws back until `height` squares fit too, whatever the screen's shape.
 */
export interface View extends Camera {
  height?: number;
}

/** Where the reader starts, in any kind of figure. A link holds it, so that it opens on what its sender saw. */
export interface Bookmark {
  /** The position on the timeline; `null` for its end. */
  move: number | null;
  view: View | null;
  /** Whether the camera stays on the piece. */
  follow: boolean;
  /** How many positions of the timeline are played in a second. */
  speed: number | 'auto';
}

/** Whether a setting's current value is read from the figure, because playing and panning do not update its text. */
export const isOnShow = (name: string): boolean => ['move', 'view', 'follow'].includes(name);

const maxSpan = 1e10;

function writeView({ x, y, span, height }: View): string {
  const parts = height === undefined ? [x, y, span] : [x, y, span, height];
  return parts.map((value) => Number(value.toFixed(span < 1000 ? 2 : 0))).join();
}

function viewOf(numbers: number[]): View | undefined {
  const [x = 0, y = 0, span = 0, height] = numbers;
  const isInRange = span >= 1 && (height ?? 0) >= 0 && numbers.every((value) => Math.abs(value) <= maxSpan);
  if (!isInRange || numbers.length > 4) return undefined;
  return height === undefined ? { x, y, span } : { x, y, span, height };
}

function readView(text: string): View | null {
  if (!text) return null;
  const advice = 'Use x,y,span or x,y,span,height, such as 0,0,20: a span from 1, all within 10^10';
  return readDecimals(text, viewOf) ?? refuse(`is not a view. ${advice}`);
}

function readSpeed(text: string): Bookmark['speed'] {
  if (text === 'auto') return text;
  // The speed menu shows 4/s, so people type that too.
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

import type { Bookmark } from '../settings/bookmark.ts';
import type { Ramp } from '../view/ramp.ts';

/** The reader's bookmark in a figure's animation. */
export interface Playhead {
  /** It may lie between two whole positions. `Infinity` is the end, wherever that turns out to be. */
  position: number;
  playing: boolean;
  /** Positions a second, or 0 to let the figure choose. */
  speed: number;
  /** `animateTo` is moving it, forwards or back, and `speed` is that trip's. */
  isDirected?: boolean;
}

export interface Animation {
  /** The last position. */
  length: number;
  /** The figure's own choice, in positions a second. At 0 the animation waits. */
  speed: number;
  /** The whole position on show, where a film has reached it ahead of the playhead. */
  onShow?: number;
}

/** How the scrubber shows an animation. */
export interface Timeline {
  /** What one position is called: "move". */
  unit: string;
  /** Together they name the position on show: "Move 12". */
  label: string;
  count: number;
  /** The caption names the position too, so a narrow element need not. */
  isInCaption?: boolean;
  /** Gives the first ten positions about as much of the scrubber as the next ninety, and so on. */
  isLogarithmic?: boolean;
  /** Only where colour stands for time. */
  ramp?(isDark: boolean): Ramp;
}

export const speedOf = ({ speed }: Bookmark): number => (speed === 'auto' ? 0 : speed);

export const atRest = (settings: Bookmark, position: number): Playhead => ({
  position,
  playing: false,
  speed: speedOf(settings),
});

export const stoppedAt = (playhead: Playhead, position: number): Playhead => ({
  ...playhead,
  position: Math.max(0, position),
  playing: false,
});

/** Starts again if at the end. */
export const started = (playhead: Playhead, length = Infinity): Playhead => ({
  ...playhead,
  position: playhead.position >= length ? 0 : playhead.position,
  playing: true,
});

/** While an animation `isGrowing`, its length is only as far as the engine has got, and the playhead waits there. */
export function advanced(playhead: Playhead, seconds: number, animation: Animation, isGrowing = false): Playhead {
  const { length, speed } = animation;
  const position = playhead.position + seconds * (playhead.speed || speed);
  if (position < length) return { ...playhead, position };
  return isGrowing ? { ...playhead, position: Math.max(playhead.position, length) } : stoppedAt(playhead, Infinity);
}

/** The whole position on show. Until the length is known, that is the one asked for, or 0 for the end. */
export const positionOnShow = ({ position }: Playhead, animation: Animation | undefined): number =>
  animation?.onShow ?? Math.floor(Math.min(position, animation?.length ?? (position === Infinity ? 0 : position)));

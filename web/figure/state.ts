import type { Camera } from '../settings/display.ts';
import type { Square } from '../settings/square.ts';
import { type Size, Viewport } from '../view/viewport.ts';
import type { KindTypes } from './kind.ts';
import type { Playhead } from './playhead.ts';

/** The one record of what is on show. With the engine's answers, it decides every pixel and word of a figure. */
export interface FigureState<K extends KindTypes = KindTypes> {
  /** The last that were all valid. */
  readonly settings: K['settings'];
  /** What only this kind keeps, such as the moves made in a puzzle. */
  readonly local: K['local'];
  readonly playhead: Playhead;
  /** The reader's camera. While it is `null`, the figure frames itself. */
  readonly camera: Camera | null;
  /** The camera keeps to the piece. */
  readonly follow: boolean;
  /** A button chose the camera, not the reader, so playing may take it back. */
  readonly isCloseUp?: boolean;
  /** Where the camera was last drawn, from which it glides on. Absent if it is to jump. */
  readonly glide?: Camera;
  readonly size: Size;
  /** The square under the pointer or the cursor. */
  readonly hovered?: Square;
  /** The keyboard's square, while it is to be shown. */
  readonly cursor?: Square;
  /** Only for an export: its pixels to each of `size`. */
  readonly resolution?: number;
}

/** Where the camera is, or is gliding to, given where the figure would put it and where its piece is. */
export function cameraOf({ camera, follow, glide }: FigureState, home: Camera, piece: Square | undefined): Camera {
  const chosen = camera ?? home;
  // The piece's square may be unknown for a moment, and the camera then waits where it is.
  const centre = piece ? { x: piece[0], y: piece[1] } : glide;
  return follow && centre ? { ...centre, span: chosen.span } : chosen;
}

export const viewportOf = (state: FigureState, home: Camera, piece: Square | undefined): Viewport =>
  new Viewport(state.glide ?? cameraOf(state, home, piece), ...state.size);

export const aspectOf = ({ size }: FigureState): number => size[0] / size[1];

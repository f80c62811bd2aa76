import type { Camera, View } from '../settings/bookmark.ts';
import type { Square } from '../settings/square.ts';
import type { GraphicsLack } from '../view/painter.ts';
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
  readonly camera: View | null;
  /** The camera keeps to the piece. */
  readonly follow: boolean;
  /** Who chose `camera`. Playing may take back any but the reader's own. */
  readonly cameraFrom: 'settings' | 'button' | 'reader';
  /** Where the camera was last drawn, from which it glides on. Absent if it is to jump. */
  readonly glide?: Camera;
  readonly size: Size;
  /** The pixels at the right and at the bottom of the picture on which buttons lie. */
  readonly margins: Size;
  /** The kind's own colours, as the host has set them. They are here because the engine may mix them. */
  readonly colours: number[];
  readonly prefersStillness: boolean;
  /** Why the kind's `graphics` cannot be had. */
  readonly lack?: GraphicsLack;
  /** The square under the pointer or the cursor. */
  readonly hovered?: Square;
  /** The keyboard's square, while it is to be shown. */
  readonly cursor?: Square;
  /** Only for an export: its pixels to each of `size`. */
  readonly resolution?: number;
  /** For a poster or a film, where nobody can pan to what a picture that fills its frame leaves out. */
  readonly isUncropped?: boolean;
}

export const aspectOf = ({ size }: FigureState): number => size[0] / size[1];

/** The widest that the camera starts to follow from, in squares. */
export const followSpan = 25;

/** Where the camera is, or is gliding to, given where the figure would put it and where its piece is. */
export function cameraOf(state: FigureState, home: Camera, piece: Square | undefined): Camera {
  const { camera, follow, glide } = state;
  const {
    x,
    y,
    span,
    height = 0,
  }: View = camera ?? (follow ? { ...home, span: Math.min(home.span, followSpan) } : home);
  const chosen = { x, y, span: Math.max(span, height * aspectOf(state)) };
  // The piece's square may be unknown for a moment, and the camera then waits where it is.
  const centre = piece ? { x: piece[0], y: piece[1] } : glide;
  return follow && centre ? { ...centre, span: chosen.span } : chosen;
}

export const viewportOf = (state: FigureState, home: Camera, piece: Square | undefined): Viewport =>
  new Viewport(state.glide ?? cameraOf(state, home, piece), ...state.size);

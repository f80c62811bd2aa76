import type { Camera } from '../settings/bookmark.ts';
import { flightBetween, glideTowards, limitLag, type Steering, steerCamera } from '../view/camera.ts';
import type { Picture } from './kind.ts';
import { cameraOf, type FigureState, followSpan } from './state.ts';

/** How a picture's camera moves. */
export interface Rig {
  /** Where it is, or is gliding to. */
  camera: Camera;
  /** The same in squares. A picture with none is no flat board: it has no cursor, and keys and drags turn it. */
  flat?: Camera;
  /** The widest that it starts to follow from. */
  followSpan: number;
  /** Gives `null` to hand the camera back to the figure. */
  steered(steering: Steering): Camera | null;
  /** Where it has got to after some seconds: `camera` itself once it has arrived. */
  glide(from: Camera, seconds: number): Camera;
  /** A share of the way from another camera to `camera`. */
  between(from: Camera, share: number): Camera;
}

/** The picture's own, or else one that pans and zooms over its board. */
export function rigOf(state: FigureState, picture: Picture): Rig {
  if (picture.rig) return picture.rig;
  const camera = cameraOf(state, picture.home, picture.piece);
  return {
    camera,
    flat: camera,
    followSpan,
    steered: (steering) => steerCamera(camera, state.size, picture, steering),
    between: (from, share) => flightBetween(from, camera, share),
    glide(from, seconds) {
      const next = glideTowards(from, camera, seconds);
      // A script may move the piece as fast as playing does. A zoom towards a piece at rest is left to glide.
      const keepsUp = state.follow && (state.playhead.playing || from.span === camera.span);
      return keepsUp ? limitLag(next, camera, state.size) : next;
    },
  };
}

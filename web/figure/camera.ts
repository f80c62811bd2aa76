// A figure's camera: the figure's own framing, the reader's pan and zoom, and the glide from one to the other.

import type { Camera, View } from '../settings/bookmark.ts';
import type { Grid, Rect, Square } from '../settings/square.ts';
import { flightBetween, glideTowards, isSameCamera, limitLag, type Steering, steerCamera } from '../view/camera.ts';
import { boundsOf, grown, overlap, perAxis } from '../view/geometry.ts';
import { type Lattice, shifted, squareLattice } from '../view/lattice.ts';
import { pieceRadius } from '../view/shapes.ts';
import { gridOver, type Size, Viewport } from '../view/viewport.ts';
import {
  type CameraController,
  type Display,
  type FigureReading,
  type FigureState,
  type Frame,
  hasPicture,
  type KindTypes,
  type Picture,
} from './model.ts';
import { easedShare, interrupt, isInTransition } from './transition.ts';

/** The camera that a figure would choose for a picture of some size. */
export type Framing = (size: Size) => Camera;

export const aspectOf = ({ size }: FigureState): number => size[0] / size[1];

export const latticeOf = ({ kind, settings }: FigureState): Lattice => kind.lattice?.(settings) ?? squareLattice;

/** The size of the part of the picture that no button covers, or would if the controls were shown. */
export const roomOf = ({ size, margins, slack = [0, 0] }: FigureState): Size =>
  perAxis((axis) => size[axis] - margins[axis] - slack[axis]);

/** Frames the figure in the part of the picture that no button covers. */
export function besideButtons(state: FigureState, framing: Framing): Camera {
  const { size, margins } = state;
  const [right, bottom] = margins;
  const [width, height] = roomOf(state);
  const framed = framing([width, height]);
  const scale = width / framed.span;
  const [x, y] = shifted(latticeOf(state), [framed.x, framed.y], right / 2 / scale, -bottom / 2 / scale);
  return { x, y, span: size[0] / scale };
}

/** Lets the figure fill the picture, unless that would put one of the `squares` under a button. */
export function clearOfButtons(state: FigureState, framing: Framing, squares: (Square | null | undefined)[]): Camera {
  const { size } = state;
  const room = roomOf(state);
  const whole = new Viewport(framing(size), ...size, latticeOf(state));
  const isCovered = (axis: 0 | 1, at: number) => room[axis] < size[axis] && at + pieceRadius > room[axis];
  const hidesOne = squares.some((one) => one && (isCovered(0, whole.x(...one)) || isCovered(1, whole.y(one[1]))));
  return hidesOne ? besideButtons(state, framing) : whole.camera;
}

/** The widest span, in squares, from which the camera starts to follow the piece. */
export const followSpan = 25;

/** Where a flat camera is, or is gliding to, given where the figure would put it and where the piece is. */
export function cameraOf(state: FigureState, home: Camera, piece: Square | undefined): Camera {
  const { camera, follow, glide } = state;
  const view: View = camera ?? (follow ? { ...home, span: Math.min(home.span, followSpan) } : home);
  const chosen = { x: view.x, y: view.y, span: Math.max(view.span, (view.height ?? 0) * aspectOf(state)) };
  // The piece's square may be unknown for a moment, and the camera then waits where it is.
  const centre = piece ? { x: piece[0], y: piece[1] } : glide;
  return follow && centre ? { ...centre, span: chosen.span } : chosen;
}

export const viewportOf = (state: FigureState, home: Camera, piece: Square | undefined): Viewport =>
  new Viewport(state.glide ?? cameraOf(state, home, piece), ...state.size, latticeOf(state));

/**
 * A grid for an export's raster, over the visible part of `within`. For a whole picture it has at most about
 * `mostAcross` cells. A `part` is small, so its cells are as fine as the file's pixels.
 */
export function gridInExport(
  { resolution = 1, part }: Display,
  viewport: Viewport,
  within: Rect,
  mostAcross = 3000,
): Grid {
  if (!part) return viewport.grid(within, Math.max(1 / resolution, viewport.width / mostAcross));
  const [left, top, width, height] = part;
  const corners = [...viewport.squareAt(left, top), ...viewport.squareAt(left + width, top + height)];
  const squares = 1 / resolution / viewport.scale / viewport.lattice.rowHeight;
  // An image is smoothed between its cells, so parts must overlap by a few, or their seams would show.
  return gridOver(overlap(grown(boundsOf(corners), 2 + Math.ceil(4 * squares)), within), squares);
}

/** The picture's own camera controller, or else one that pans and zooms over its board. */
export function cameraControllerOf(state: FigureState, picture: Picture): CameraController {
  if (picture.cameraController) return picture.cameraController;
  const camera = cameraOf(state, picture.home, picture.piece);
  const { lattice } = picture.viewport;
  return {
    camera,
    flat: camera,
    followSpan,
    steered: (steering) => steerCamera(camera, state.size, { ...picture, lattice }, steering),
    between: (from, share) => flightBetween(from, camera, share, lattice),
    glide(from, seconds) {
      const next = glideTowards(from, camera, seconds);
      // A script may move the piece as fast as playing does. A zoom towards a piece at rest is left to glide.
      const keepsUp = state.follow && (state.playhead.playing || from.span === camera.span);
      return keepsUp ? limitLag(next, camera, state.size, lattice) : next;
    },
  };
}

/** Where a figure's camera is, or is gliding to. */
export const cameraOnShow = ({ state, frame }: FigureReading): Camera =>
  cameraControllerOf(state, frame.picture).camera;

/** Whether a figure shows a flat board, with squares that a cursor can be on. */
export const isFlat = ({ state, frame }: FigureReading): boolean => !!cameraControllerOf(state, frame.picture).flat;

export interface LookOptions {
  follow?: boolean;
  /** Whether a button chose the camera. If so, a new question or playing a film restores the figure's own framing. */
  isCloseUp?: boolean;
}

/** Glides to a camera. A `null` camera restores the figure's own framing. */
export const look = <K extends KindTypes>(
  state: FigureState<K>,
  camera: Camera | null,
  { follow = false, isCloseUp }: LookOptions = {},
): FigureState<K> => ({ ...interrupt(state, 'view'), camera, follow, cameraFrom: isCloseUp ? 'button' : 'reader' });

/** Restores the figure's own framing, where it is not the reader who asks for that. */
export const reframe = <K extends KindTypes>(state: FigureState<K>): FigureState<K> => ({
  ...look(state, null),
  cameraFrom: 'settings',
});

/** Skips any glide. */
export const jump = <K extends KindTypes>(state: FigureState<K>): FigureState<K> => ({ ...state, glide: undefined });

/** Drags or zooms the camera. A drag over a flat board stops it following the piece. */
export function steer<K extends KindTypes>(
  state: FigureState<K>,
  picture: Picture,
  steering: Steering,
): FigureState<K> {
  const controller = cameraControllerOf(interrupt(state, 'view'), picture);
  const isPanned = !!controller.flat && steering.drag?.some(Boolean);
  return look(state, controller.steered(steering), { follow: state.follow && !isPanned });
}

/** Where the camera is drawn after some more seconds. It is absent while the framing is only a guess. */
function glideAfter(state: FigureState, frame: Frame, seconds: number): Camera | undefined {
  const { camera, between, glide } = cameraControllerOf(state, frame.picture);
  const course = state.transition?.course;
  if (course && isInTransition(state, 'view')) return between(course.camera, easedShare(course));
  // A glide from the last question's framing, or from that of a film with no length yet, would sweep over the board.
  if (!hasPicture(frame) || (state.kind.isFilm && !frame.picture.animation)) return undefined;
  return state.prefersStillness ? camera : glide(state.glide ?? camera, seconds);
}

/** Lets the camera move for some seconds. Gives the same state if it is at rest. */
export function advanceCamera<K extends KindTypes>(
  state: FigureState<K>,
  frame: Frame<K>,
  seconds: number,
): FigureState<K> {
  const glide = glideAfter(state, frame, seconds);
  const isSame = glide && state.glide ? isSameCamera(glide, state.glide) : glide === state.glide;
  return isSame ? state : { ...state, glide };
}

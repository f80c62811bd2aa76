// Functions that move a camera over a flat board. Each returns a new camera, and changes none.

import type { Camera } from '../settings/bookmark.ts';
import { isSameSquare, type Rect, type Square } from '../settings/square.ts';
import { clamp, mix, perAxis } from './geometry.ts';
import { distanceBetween, extentOf, fromPlane, type Lattice, squareLattice, toPlane } from './lattice.ts';
import { type Size, Viewport } from './viewport.ts';

/** The reader cannot zoom in to fewer squares across than this. */
const closestSpan = 3;
/** In this time a glide covers all but 1/e of the way to its goal. */
const glideSeconds = 0.16;

/** The camera whose centre is a point of the plane. */
export function cameraAt(lattice: Lattice, centre: Square, span: number): Camera {
  const [x, y] = fromPlane(lattice, centre);
  return { x, y, span };
}

/** The point of the plane on which a camera is centred. */
export const centreOf = (lattice: Lattice, { x, y }: Camera): Square => toPlane(lattice, [x, y]);

/** The camera that shows all of a rectangle of the plane, in a picture `aspect` times as wide as it is high. */
export function cameraOver(lattice: Lattice, { low, high }: Rect, aspect: number): Camera {
  const centre = perAxis((axis) => (low[axis] + high[axis]) / 2);
  return cameraAt(lattice, centre, Math.max(high[0] - low[0], (high[1] - low[1]) * aspect));
}

/** The camera that shows all the cells of `area`. `room` multiplies its span, to leave a margin. */
export function cameraOn(area: Rect, aspect: number, room = 1, lattice = squareLattice): Camera {
  const camera = cameraOver(lattice, extentOf(lattice, area), aspect);
  return { ...camera, span: camera.span * room };
}

/** Compares every property, because a camera in space has more than x, y and span. */
export const isSameCamera = (a: Camera, b: Camera): boolean =>
  Object.entries(a).every(([part, value]) => value === b[part as keyof Camera]);

/** A glide eases a camera towards its goal. This is the share of the remaining way that it covers in `seconds`. */
export const glideShare = (seconds: number): number => 1 - Math.exp(-seconds / glideSeconds);

/** A zoom and a drag that the reader has made, in the picture's pixels. */
export interface Steering {
  /** A factor above 1 zooms in. */
  zoom?: number;
  drag?: Square;
  /** The zoom leaves this point in place. The default is the middle of the picture. */
  about?: Square;
}

/** The limits within which the reader can move a camera. */
export interface CameraBounds {
  board: Rect;
  /** If true, the whole picture stays inside the board. Otherwise only its centre does. */
  isBounded: boolean;
  /** Where the camera rests until the reader moves it. */
  home: Camera;
  /** The default is squares. */
  lattice?: Lattice;
}

/**
 * Applies a zoom and a drag. The result is `null`, meaning the home camera, once a finite board is shown whole again.
 */
export function steerCamera(camera: Camera, size: Size, bounds: CameraBounds, steering: Steering): Camera | null {
  const { board, isBounded, home, lattice = squareLattice } = bounds;
  const { zoom = 1, drag = [0, 0], about = perAxis((axis) => size[axis] / 2) } = steering;
  const aspect = size[0] / size[1];
  const extent = extentOf(lattice, board);
  const wholeBoard = cameraOver(lattice, extent, aspect).span;
  const widest = Math.max(wholeBoard, home.span);
  const span = Math.min(widest, Math.max(closestSpan, camera.span / zoom));
  if (isBounded && span === widest && home.span >= wholeBoard) return null;
  const anchor = toPlane(
    lattice,
    new Viewport(camera, ...size, lattice).pointAt(about[0] - drag[0], about[1] - drag[1]),
  );
  const offset = new Viewport({ x: 0, y: 0, span }, ...size).pointAt(...about);
  const centre = perAxis((axis) => {
    const half = (extent.high[axis] - extent.low[axis]) / 2;
    const slack = isBounded ? Math.max(0, half - span / 2 / (axis ? aspect : 1)) : half;
    const middle = extent.low[axis] + half;
    return clamp(anchor[axis] - offset[axis], middle - slack, middle + slack);
  });
  return cameraAt(lattice, centre, span);
}

/** The drag that brings `square` to the middle of the picture, or nothing if it is already clear of the edges. */
export function dragToReveal(viewport: Viewport, square: Square): Steering | undefined {
  const { width, height, scale } = viewport;
  const [x, y] = viewport.pixelOf(square);
  const drag: Square = [width / 2 - x, height / 2 - y];
  const isClear = Math.abs(drag[0]) < (width - scale) / 2 && Math.abs(drag[1]) < (height - scale) / 2;
  return isClear ? undefined : { drag };
}

/**
 * Moves a camera towards `goal` for `seconds`. It returns `goal` itself on arrival, so that a caller can test with
 * `===`.
 */
export function glideTowards(camera: Camera, goal: Camera, seconds: number): Camera {
  const share = glideShare(seconds);
  const span = camera.span * (goal.span / camera.span) ** share;
  // The centre keeps pace with the zoom, so that the goal stays in the picture.
  const zooms = Math.abs(goal.span - camera.span) > span / 100;
  const along = zooms ? (span - camera.span) / (goal.span - camera.span) : share;
  const near = { x: mix(camera.x, goal.x, along), y: mix(camera.y, goal.y, along), span };
  const gap = Math.max(Math.abs(near.x - goal.x), Math.abs(near.y - goal.y), Math.abs(span - goal.span));
  // The camera also jumps to a distant goal, because a glide there would show only empty board.
  return gap > goal.span / 1000 && gap < 20 * Math.max(span, goal.span) ? near : goal;
}

/** Stops a glide from trailing so far behind a moving goal that the goal leaves the picture. */
export function limitLag(camera: Camera, goal: Camera, size: Size, lattice: Lattice): Camera {
  const slack = (0.3 * camera.span * Math.min(...size)) / size[0];
  const [from, to] = [centreOf(lattice, camera), centreOf(lattice, goal)];
  const near = perAxis((axis) => clamp(from[axis], to[axis] - slack, to[axis] + slack));
  return isSameSquare(near, from) ? camera : cameraAt(lattice, near, camera.span);
}

/**
 * The camera at `share` of the way between two others, on the path of van Wijk and Nuij. The picture seems to move at
 * one speed, because between two far places the camera zooms out instead of racing over the board.
 */
export function flightBetween(from: Camera, to: Camera, share: number, lattice = squareLattice): Camera {
  // The formula divides by the distance, so a pure zoom is treated as a very short flight.
  const distance = Math.max(distanceBetween(lattice, [from.x, from.y], [to.x, to.y]), from.span / 1e6);
  const growth = to.span ** 2 - from.span ** 2;
  const start = -Math.asinh((growth + 4 * distance ** 2) / (4 * distance * from.span));
  const end = -Math.asinh((growth - 4 * distance ** 2) / (4 * distance * to.span));
  const now = mix(start, end, share);
  const along = (from.span * Math.sinh(now - start)) / (2 * distance * Math.cosh(now));
  const span = (from.span * Math.cosh(start)) / Math.cosh(now);
  return { x: mix(from.x, to.x, along), y: mix(from.y, to.y, along), span };
}

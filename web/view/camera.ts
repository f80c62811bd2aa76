import type { Camera } from '../settings/bookmark.ts';
import { contains, type Rect, type Square } from '../settings/square.ts';
import { clamp, grown, mix, perAxis, sizeOf } from './geometry.ts';
import { type Size, Viewport } from './viewport.ts';

const closestSpan = 3;
const glideSeconds = 0.16;

/** Shows all of `area` in a picture `aspect` times as wide as it is high. */
export function cameraOn(area: Rect, aspect: number, room = 1): Camera {
  const [width, height] = sizeOf(area);
  const [x, y] = perAxis((axis) => (area.low[axis] + area.high[axis]) / 2);
  return { x, y, span: Math.max(width, height * aspect) * room };
}

/** A kind's camera may have more parts than a flat one. */
export const isSameCamera = (a: Camera, b: Camera): boolean =>
  Object.entries(a).every(([part, value]) => value === b[part as keyof Camera]);

/** How much of the way that is left a glide covers in some seconds. */
export const glideShare = (seconds: number): number => 1 - Math.exp(-seconds / glideSeconds);

/** A zoom and a drag, in the picture's pixels. */
export interface Steering {
  /** Above 1 is closer. */
  zoom?: number;
  drag?: Square;
  /** The point that a zoom leaves in place: the middle, if absent. */
  about?: Square;
}

/** What holds a camera in. */
export interface CameraBounds {
  board: Rect;
  isBounded: boolean;
  home: Camera;
}

/** Gives `null` once the camera is back where it shows a finite board whole. */
export function steerCamera(camera: Camera, size: Size, bounds: CameraBounds, steering: Steering): Camera | null {
  const { board, isBounded, home } = bounds;
  const { zoom = 1, drag = [0, 0], about = perAxis((axis) => size[axis] / 2) } = steering;
  const aspect = size[0] / size[1];
  const wholeBoard = cameraOn(board, aspect).span;
  const widest = Math.max(wholeBoard, home.span);
  const span = Math.min(widest, Math.max(closestSpan, camera.span / zoom));
  if (isBounded && span === widest && home.span >= wholeBoard) return null;
  const anchor = new Viewport(camera, ...size).pointAt(about[0] - drag[0], about[1] - drag[1]);
  const offset = new Viewport({ x: 0, y: 0, span }, ...size).pointAt(...about);
  const [x, y] = perAxis((axis) => {
    const half = (board.high[axis] - board.low[axis] + 1) / 2;
    const slack = isBounded ? Math.max(0, half - span / 2 / (axis ? aspect : 1)) : half;
    const middle = board.low[axis] - 0.5 + half;
    return clamp(anchor[axis] - offset[axis], middle - slack, middle + slack);
  });
  return { x, y, span };
}

/** The drag that brings a square into the picture, if it is not well inside. */
export function dragToReveal(camera: Camera, size: Size, square: Square): Steering | undefined {
  const viewport = new Viewport(camera, ...size);
  if (contains(grown(viewport.squares, -1), square)) return undefined;
  return { drag: [size[0] / 2 - viewport.x(square[0]), size[1] / 2 - viewport.y(square[1])] };
}

/** Where a glide has got to after some seconds: `goal` itself once it has arrived. */
export function glideTowards(camera: Camera, goal: Camera, seconds: number): Camera {
  const share = glideShare(seconds);
  const span = camera.span * (goal.span / camera.span) ** share;
  // The centre keeps pace with the zoom, so that the goal stays in the picture.
  const zooms = Math.abs(goal.span - camera.span) > span / 100;
  const along = zooms ? (span - camera.span) / (goal.span - camera.span) : share;
  const near = { x: mix(camera.x, goal.x, along), y: mix(camera.y, goal.y, along), span };
  const gap = Math.max(Math.abs(near.x - goal.x), Math.abs(near.y - goal.y), Math.abs(span - goal.span));
  // A glide from far away would show only empty board.
  return gap > goal.span / 1000 && gap < 20 * Math.max(span, goal.span) ? near : goal;
}

/** Stops a glide from trailing so far behind a moving goal that the goal leaves the picture. */
export function limitLag(camera: Camera, goal: Camera, size: Size): Camera {
  const slack = (0.3 * camera.span * Math.min(...size)) / size[0];
  const [x, y] = [clamp(camera.x, goal.x - slack, goal.x + slack), clamp(camera.y, goal.y - slack, goal.y + slack)];
  return x === camera.x && y === camera.y ? camera : { x, y, span: camera.span };
}

/**
 * Part of the way from one flat camera to another, on the path of van Wijk and Nuij. The picture seems to move at one
 * speed, so between two far places the camera draws back, and does not race over the board.
 */
export function flightBetween(from: Camera, to: Camera, share: number): Camera {
  // A plain zoom is the limit of a short flight.
  const distance = Math.max(Math.hypot(to.x - from.x, to.y - from.y), from.span / 1e6);
  const growth = to.span ** 2 - from.span ** 2;
  const start = -Math.asinh((growth + 4 * distance ** 2) / (4 * distance * from.span));
  const end = -Math.asinh((growth - 4 * distance ** 2) / (4 * distance * to.span));
  const now = mix(start, end, share);
  const along = (from.span * Math.sinh(now - start)) / (2 * distance * Math.cosh(now));
  const span = (from.span * Math.cosh(start)) / Math.cosh(now);
  return { x: mix(from.x, to.x, along), y: mix(from.y, to.y, along), span };
}

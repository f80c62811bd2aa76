// Turns a canvas's pointer and wheel events into hovers, taps, brush strokes, drags and zooms.
import type { Square } from '../settings/square.ts';
import type { Steering } from './camera.ts';
import { mixSquares, perAxis } from './geometry.ts';

/** What `listenToPointers` asks of a figure, and the gestures that it reports. */
export interface GestureTarget {
  /** The square at a point of the canvas. */
  squareAt(point: Square): Square;
  /**
   * Like `squareAt`, except that a point on the piece's disc gives the piece's square, however far the disc overhangs
   * it.
   */
  squareMeant(point: Square): Square;
  /** Reports the square under the mouse, or no square when the mouse leaves the canvas. */
  hover(square?: Square): void;
  tap(square: Square): void;
  /** Reports a drag of the mouse across a board that did not move, as when the reader carries a piece. */
  carry(from: Square, to: Square): void;
  /** Whether taps and drags go to `brush`, rather than to `tap` and `steer`. */
  hasBrush(): boolean;
  /** Reports the next squares under a brush stroke. `begins` is true for the first call of each stroke. */
  brush(squares: Square[], begins: boolean): void;
  steer(steering: Steering): void;
  /** Whether the reader has moved the camera from its home. */
  isSteered(): boolean;
  /** Whether there is no page to scroll, so that one finger and a plain wheel may move the camera. */
  fillsScreen(): boolean;
  /** Whether one finger that starts sideways may move the camera. */
  takesSpareFinger(): boolean;
}

/** A press that moves less than this many pixels is still a tap. */
const tapSlack = 8;

/** The CSS `zoom` that applies to an element. An event's offsets include it, but the element's size does not. */
export const cssZoomOf = (element: Element): number => element.currentCSSZoom || 1;

/** The squares on a line after `from` and up to `to`, so that a fast stroke leaves no gaps. */
function squaresAlong(from: Square, to: Square): Square[] {
  const count = Math.min(1000, Math.max(...perAxis((axis) => Math.abs(to[axis] - from[axis])), 1));
  return Array.from({ length: count }, (_, index) => {
    const point = mixSquares(from, to, (index + 1) / count);
    return perAxis((axis) => Math.round(point[axis]) + 0);
  });
}

/**
 * Reports the gestures on `canvas` to `target`. No gesture library is used, because one finger and a plain wheel must
 * be left to scroll the page. Points are each event's own offsets within the canvas, so they stay right under a CSS
 * transform or a shift of the layout.
 */
export function listenToPointers(canvas: HTMLCanvasElement, target: GestureTarget): void {
  const pointers = new Map<number, Square>();
  /** Where the pointer went down. It is cleared once the gesture can no longer be a tap. */
  let pressedAt: Square | undefined;
  let pressedOn: Square = [0, 0];
  let pinched = false;
  let stroking = false;
  /** A browser reports a finger's first moves before it claims an upright drag for scrolling, so those must not steer. */
  let beganSideways = false;
  /** Whether a second button has cancelled the latest press, in which case it opens no menu. */
  let isCancelled = false;
  const pointOf = (event: MouseEvent): Square => [event.offsetX / cssZoomOf(canvas), event.offsetY / cssZoomOf(canvas)];
  const takesOneFinger = () => target.hasBrush() || target.fillsScreen();
  const gap = (a: Square, b: Square) => Math.hypot(a[0] - b[0], a[1] - b[1]);
  const steer = (zoom: number, from: Square, to: Square) =>
    target.steer({ zoom, drag: [to[0] - from[0], to[1] - from[1]], about: to });

  function stroke(from: Square, to: Square): void {
    const start = target.squareAt(from);
    const squares = squaresAlong(start, target.squareAt(to));
    target.brush(stroking ? squares : [start, ...squares], !stroking);
    stroking = true;
  }

  canvas.onpointerdown = (event) => {
    isCancelled = false;
    if (event.button) return;
    if (event.isPrimary) pointers.clear();
    pointers.set(event.pointerId, pointOf(event));
    pinched = pointers.size > 1;
    pressedAt = pinched ? undefined : pointOf(event);
    pressedOn = target.squareMeant(pointOf(event));
    stroking = false;
    if (event.isTrusted) canvas.setPointerCapture(event.pointerId);
  };

  canvas.onpointermove = (event) => {
    // A browser reports a second button of the same mouse as a move, and not as a press.
    if (event.button > 0 && pointers.delete(event.pointerId)) isCancelled = true;
    const point = pointOf(event);
    const before = pointers.get(event.pointerId);
    const isTouch = event.pointerType === 'touch';
    if (!before && !isTouch) target.hover(target.squareMeant(point));
    if (!before || (pressedAt && gap(pressedAt, point) < tapSlack)) return;
    if (pressedAt) beganSideways = Math.abs(point[0] - pressedAt[0]) > Math.abs(point[1] - pressedAt[1]);
    pressedAt = undefined;
    const other = [...pointers.values()].find((pointer) => pointer !== before);
    pointers.set(event.pointerId, point);
    if (other) {
      const zoom = (gap(point, other) || 1) / (gap(before, other) || 1);
      steer(zoom, mixSquares(before, other, 0.5), mixSquares(point, other, 0.5));
    } else if (target.hasBrush()) {
      if (!pinched) stroke(before, point);
    } else if (!isTouch || target.fillsScreen() || (beganSideways && target.takesSpareFinger())) {
      steer(1, before, point);
    }
  };

  canvas.onpointerup = (event) => {
    if (!pointers.delete(event.pointerId)) return;
    // A mouse that drags on a board that cannot move is carrying the piece.
    const isDrop = event.pointerType === 'mouse' && !target.isSteered() && !stroking;
    if (pressedAt && target.hasBrush()) stroke(pressedAt, pressedAt);
    else if (pressedAt) target.tap(pressedOn);
    else if (isDrop) target.carry(pressedOn, target.squareAt(pointOf(event)));
    pressedAt = undefined;
  };

  canvas.onpointercancel = (event) => pointers.delete(event.pointerId);
  canvas.oncontextmenu = () => !isCancelled;
  canvas.onpointerleave = () => target.hover();

  const active = { passive: false };
  canvas.addEventListener(
    'touchmove',
    (event) => event.cancelable && (event.targetTouches.length > 1 || takesOneFinger()) && event.preventDefault(),
    active,
  );
  canvas.addEventListener(
    'wheel',
    (event) => {
      if (!event.ctrlKey && !event.metaKey && !target.fillsScreen()) return;
      event.preventDefault();
      event.stopPropagation();
      // A trackpad's pinch comes in small steps and a wheel's notch in large ones, so each step is capped.
      const pixels = event.deltaY * (event.deltaMode ? 30 : 1);
      steer(Math.exp(-Math.sign(pixels) * Math.min(Math.abs(pixels), 30) * 0.012), pointOf(event), pointOf(event));
    },
    active,
  );
}

import type { Square } from '../settings/square.ts';
import { mixSquares, perAxis } from './geometry.ts';
import type { Stage } from './stage.ts';

export interface PointerTarget {
  /** Nothing once the pointer has left. */
  hover(square?: Square): void;
  tap(square: Square): void;
  /** Whether a drag paints squares, rather than moving the camera. */
  isPainting(): boolean;
  paintOn(squares: Square[], begins: boolean): void;
  /** Whether there is no page to scroll, so that one finger and a plain wheel may move the camera. */
  fillsScreen(): boolean;
}

const tapSlack = 8;

/** The squares under a stroke, with no gaps however fast it was. */
function squaresAlong(from: Square, to: Square): Square[] {
  const count = Math.min(1000, Math.max(...perAxis((axis) => Math.abs(to[axis] - from[axis])), 1));
  return Array.from({ length: count }, (_, index) => {
    const point = mixSquares(from, to, (index + 1) / count);
    return perAxis((axis) => Math.round(point[axis]) + 0);
  });
}

/**
 * One finger and a plain wheel belong to the page around the board. Positions are offsets within the canvas, taken
 * from each event, so neither a transform nor a shift of the layout can put them off.
 */
export function listenToPointers(stage: Stage, target: PointerTarget): void {
  const { canvas } = stage;
  const pointers = new Map<number, Square>();
  /** Set while the gesture may still be a tap. */
  let pressedAt: Square | undefined;
  let pinched = false;
  let stroking = false;
  const placeOf = (event: MouseEvent): Square => [event.offsetX / stage.zoom, event.offsetY / stage.zoom];
  const squareAt = (place: Square) => stage.viewport().squareAt(...place);
  const takesOneFinger = () => target.isPainting() || target.fillsScreen();
  const gap = (a: Square, b: Square) => Math.hypot(a[0] - b[0], a[1] - b[1]);

  function steer(factor: number, from: Square, to: Square): void {
    stage.steer(factor, [to[0] - from[0], to[1] - from[1]], to);
    stage.jump();
  }

  function stroke(from: Square, to: Square): void {
    if (!stroking) target.paintOn([squareAt(from)], true);
    stroking = true;
    target.paintOn(squaresAlong(squareAt(from), squareAt(to)), false);
  }

  canvas.onpointerdown = (event) => {
    if (event.button) return;
    if (event.isPrimary) pointers.clear();
    pointers.set(event.pointerId, placeOf(event));
    pinched = pointers.size > 1;
    pressedAt = pinched ? undefined : placeOf(event);
    stroking = false;
    if (event.isTrusted) canvas.setPointerCapture(event.pointerId);
  };

  canvas.onpointermove = (event) => {
    const place = placeOf(event);
    const before = pointers.get(event.pointerId);
    const isTouch = event.pointerType === 'touch';
    if (!before && !isTouch) target.hover(squareAt(place));
    if (!before || (pressedAt && gap(pressedAt, place) < tapSlack)) return;
    pressedAt = undefined;
    const other = [...pointers.values()].find((pointer) => pointer !== before);
    pointers.set(event.pointerId, place);
    if (other) {
      const factor = (gap(place, other) || 1) / (gap(before, other) || 1);
      steer(factor, mixSquares(before, other, 0.5), mixSquares(place, other, 0.5));
    } else if (target.isPainting()) {
      if (!pinched) stroke(before, place);
    } else if (!isTouch || target.fillsScreen()) {
      steer(1, before, place);
    }
  };

  canvas.onpointerup = (event) => {
    if (!pointers.delete(event.pointerId)) return;
    const place = placeOf(event);
    // A mouse that drags on a board that cannot move is carrying the piece.
    const isDrop = event.pointerType === 'mouse' && !stage.camera && !stroking;
    if (pressedAt && target.isPainting()) stroke(pressedAt, pressedAt);
    else if (pressedAt || isDrop) target.tap(squareAt(pressedAt ?? place));
    pressedAt = undefined;
  };

  canvas.onpointercancel = (event) => pointers.delete(event.pointerId);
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
      // A trackpad's pinch comes in small steps and a wheel's notch in large ones.
      const pixels = event.deltaY * (event.deltaMode ? 30 : 1);
      steer(Math.exp(-Math.sign(pixels) * Math.min(Math.abs(pixels), 30) * 0.012), placeOf(event), placeOf(event));
    },
    active,
  );
}

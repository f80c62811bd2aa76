// What the pointer and the keyboard's cursor do on a figure's squares. The frame's `input` gives each its meaning.

import { contains, type Square } from '../settings/square.ts';
import { dragToReveal } from '../view/camera.ts';
import { clampToRect, perAxis } from '../view/geometry.ts';
import { cameraControllerOf, isFlat, steer } from './camera.ts';
import type { FigureReading, FigureState, KindTypes, Next } from './model.ts';

const isOnBoard = ({ frame }: FigureReading, square: Square): boolean => contains(frame.picture.board, square);

/** With no square, the pointer has left the board. */
export function hover<K extends KindTypes>(
  state: FigureState<K>,
  figure: FigureReading<K>,
  square?: Square,
): FigureState<K> {
  const hovered = square && isFlat(figure) && isOnBoard(figure, square) ? square : undefined;
  return String(hovered) === String(state.hovered) ? state : { ...state, hovered };
}

/** Shows the keyboard's cursor, and moves it by a step, with the camera if need be. */
export function moveCursor<K extends KindTypes>(
  state: FigureState<K>,
  { frame }: FigureReading<K>,
  step?: Square,
): FigureState<K> {
  const { input, picture } = frame;
  const { flat } = cameraControllerOf(state, picture);
  if (!flat) return state;
  const from = state.cursor ?? input.origin;
  const cursor = clampToRect(
    perAxis((axis) => Math.round(from[axis]) + (step?.[axis] ?? 0)),
    picture.board,
    0,
  );
  const moved = { ...state, cursor, hovered: cursor };
  const steering = step && dragToReveal(flat, state.size, cursor);
  return steering ? steer(moved, picture, steering) : moved;
}

export const hideCursor = <K extends KindTypes>(state: FigureState<K>): FigureState<K> =>
  state.cursor ? { ...state, cursor: undefined, hovered: undefined } : state;

export const tap = <K extends KindTypes>(state: FigureState<K>, figure: FigureReading<K>, square: Square): Next<K> =>
  (isOnBoard(figure, square) && figure.frame.input.tap?.(state, figure, square)) || state;

export function carry<K extends KindTypes>(
  state: FigureState<K>,
  figure: FigureReading<K>,
  from: Square,
  to: Square,
): Next<K> {
  const { input } = figure.frame;
  if (!input.carry || !isOnBoard(figure, from)) return tap(state, figure, to);
  return isOnBoard(figure, to) ? input.carry(state, figure, from, to) : state;
}

export const brush = <K extends KindTypes>(
  state: FigureState<K>,
  figure: FigureReading<K>,
  squares: Square[],
  begins: boolean,
): Next<K> => figure.frame.input.brush?.(state, figure, squares, begins) ?? state;

export const dismiss = <K extends KindTypes>(state: FigureState<K>, figure: FigureReading<K>): Next<K> =>
  figure.frame.input.dismiss?.(state, figure) ?? state;

// What the pointer and the keyboard's cursor do on a figure's squares. The frame's `input` gives each its meaning.

import type { Square } from '../settings/square.ts';
import { dragToReveal } from '../view/camera.ts';
import { isOnBoard, steppedOn } from '../view/lattice.ts';
import { Viewport } from '../view/viewport.ts';
import { cameraControllerOf, isFlat, steer } from './camera.ts';
import type { FigureReading, FigureState, KindTypes, Next } from './model.ts';

const hasCell = ({ frame: { picture } }: FigureReading, square: Square): boolean =>
  isOnBoard(picture.viewport.lattice, picture.board, square);

/** With no square, the pointer has left the board. */
export function hover<K extends KindTypes>(
  state: FigureState<K>,
  figure: FigureReading<K>,
  square?: Square,
): FigureState<K> {
  const hovered = square && isFlat(figure) && hasCell(figure, square) ? square : undefined;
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
  const { lattice } = picture.viewport;
  const cursor = steppedOn(lattice, picture.board, lattice.nearest(state.cursor ?? input.origin), step ?? [0, 0]);
  const moved = { ...state, cursor, hovered: cursor };
  const steering = step && dragToReveal(new Viewport(flat, ...state.size, lattice), cursor);
  return steering ? steer(moved, picture, steering) : moved;
}

export const hideCursor = <K extends KindTypes>(state: FigureState<K>): FigureState<K> =>
  state.cursor ? { ...state, cursor: undefined, hovered: undefined } : state;

export const tap = <K extends KindTypes>(state: FigureState<K>, figure: FigureReading<K>, square: Square): Next<K> =>
  (hasCell(figure, square) && figure.frame.input.tap?.(state, figure, square)) || state;

export function carry<K extends KindTypes>(
  state: FigureState<K>,
  figure: FigureReading<K>,
  from: Square,
  to: Square,
): Next<K> {
  const { input } = figure.frame;
  if (!input.carry || !hasCell(figure, from)) return tap(state, figure, to);
  return hasCell(figure, to) ? input.carry(state, figure, from, to) : state;
}

export const brush = <K extends KindTypes>(
  state: FigureState<K>,
  figure: FigureReading<K>,
  squares: Square[],
  begins: boolean,
): Next<K> => figure.frame.input.brush?.(state, figure, squares, begins) ?? state;

export const dismiss = <K extends KindTypes>(state: FigureState<K>, figure: FigureReading<K>): Next<K> =>
  figure.frame.input.dismiss?.(state, figure) ?? state;

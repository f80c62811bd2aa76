import type { Camera } from '../settings/bookmark.ts';
import type { Square } from '../settings/square.ts';
import { pieceRadius } from '../view/shapes.ts';
import { type Size, Viewport } from '../view/viewport.ts';
import type { FigureState } from './state.ts';

/** The camera that a figure would choose for a picture of some size. */
export type Framing = (size: Size) => Camera;

/** Frames the figure in the part of the picture that no button covers. */
export function besideButtons({ size, margins }: FigureState, framing: Framing): Camera {
  const [right, bottom] = margins;
  const width = size[0] - right;
  const { x, y, span } = framing([width, size[1] - bottom]);
  const scale = width / span;
  return { x: x + right / 2 / scale, y: y - bottom / 2 / scale, span: size[0] / scale };
}

/** Lets the figure fill the picture, unless that would put one of its `marks` under a button. */
export function clearOfButtons(state: FigureState, framing: Framing, marks: (Square | null | undefined)[]): Camera {
  const { size, margins } = state;
  const whole = new Viewport(framing(size), ...size);
  const isCovered = (axis: 0 | 1, at: number) => margins[axis] > 0 && at + pieceRadius > size[axis] - margins[axis];
  const hidesMark = marks.some((mark) => mark && (isCovered(0, whole.x(mark[0])) || isCovered(1, whole.y(mark[1]))));
  return hidesMark ? besideButtons(state, framing) : whole.camera;
}

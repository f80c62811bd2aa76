import type { Answers } from '../../../figure/answers.ts';
import type { Framing } from '../../../figure/camera.ts';
import type { Animation, Caption, FigureState, Timeline, Update } from '../../../figure/model.ts';
import type { Camera } from '../../../settings/bookmark.ts';
import { type Square, squaresIn } from '../../../settings/square.ts';
import type { DrawContext } from '../../../view/painter.ts';
import type { Viewport } from '../../../view/viewport.ts';
import type { PathTypes } from '../kind-types.ts';
import type { PathSettings } from '../schema.ts';
import type { PathSession, Route } from '../session.ts';

/** What every mode knows of the question. */
export interface PathContext {
  state: FigureState<PathTypes>;
  settings: PathSettings;
  answers: Answers<PathSession>;
  route?: Route;
  isFound: boolean;
  /** The shortest route on show, or nothing, as x, y, x, y, ... */
  best: Int32Array;
  /** Which it is, from 1. */
  bestPlace: bigint;
  /** The route that was asked for could not be found within the budget. */
  isOverBudget: boolean;
  /** `null` if past the budget. */
  count?: bigint | null;
  squaresSearched: number;
  squaresCounted: number;
  name(square: Square): string;
}

/** One way to show a path: a value of `show`. */
export interface Mode {
  label: string;
  /** It finds the first route for itself, so `route` has no effect. */
  hasOwnRoute?: boolean;
  /** The route is yet to be found, so the camera must not frame it. */
  hidesRoute?(context: PathContext): boolean;
  /** The squares that the piece hops along, as x, y, x, y, ... */
  track(context: PathContext): ArrayLike<number>;
  /** In place of the `usual` framing: the whole board, or the route's surroundings. */
  home?(context: PathContext, track: ArrayLike<number>, usual: Framing): Camera | undefined;
  frame(context: PathContext, viewport: Viewport, track: ArrayLike<number>): ModeFrame;
}

/** A mode's part of a frame. The board, the ends, the blocked squares and the piece are drawn for it. */
export interface ModeFrame {
  caption: Caption<PathTypes>;
  /** In place of the hops along the track. */
  animation?: Animation;
  timeline?: Timeline;
  /** Too little of its picture has come to take the place of the last question's. */
  isPending?: boolean;
  /** Scales the contrast of the board's pattern. */
  boardStrength?: number;
  /** Drawn under the blocked squares and the ends. */
  paintGround?(context: DrawContext): void;
  paint(context: DrawContext): void;
  /** A strip that covers the bottom of the picture, so many pixels high. */
  footer?: { height: number; paint(context: DrawContext): void };
  /** The colour for text on a square that the ground has covered. */
  inkOn?(square: Square): string | undefined;
  /** Said of a square, after its name. */
  describe?(square: Square): string;
  /** In place of the start, for the keyboard's cursor. */
  origin?: Square;
  /** In place of choosing the ends. */
  tap?: Update<PathTypes, [square: Square]>;
}

export const movesIn = (squares: ArrayLike<number>): number => Math.max(0, squares.length / 2 - 1);

/** The squares that the piece may land on from `square`, once the engine has said. */
export const reachOf = ({ answers }: PathContext, square: Square | null | undefined | false): Square[] =>
  squaresIn((square && answers.current('reach', [square])) || []);

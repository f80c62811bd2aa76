// The path's types: its state, and what each way of showing it is given and gives back.

import type { Answers } from '../../figure/answers.ts';
import type { Framing } from '../../figure/camera.ts';
import type { Animation, Caption, Controls, FigureReading, FigureState, Timeline, Update } from '../../figure/model.ts';
import type { Camera } from '../../settings/bookmark.ts';
import type { Values } from '../../settings/setting-texts.ts';
import { type Square, squaresIn } from '../../settings/square.ts';
import type { DrawContext } from '../../view/painter.ts';
import type { Viewport } from '../../view/viewport.ts';
import type { Chessman } from './notation.ts';
import type { PathSettings } from './schema.ts';
import type { PathSession, Route } from './session.ts';

/** What follows from the reader's last act in a puzzle, and lasts only until their next. */
export interface Feedback {
  wantsHint?: boolean;
  /** Why the last tap did nothing. */
  remark?: string;
  /** The square that was tapped as the next puzzle's start, after this one was over. */
  nextStart?: Square;
  /** The event for the last tap, if that finished the puzzle. */
  solved?: { type: 'solved'; detail: { moves: number; best: number } };
}

export interface PathTypes {
  settings: PathSettings;
  session: PathSession;
  local: {
    /** Taps and drags block squares, or place enemies. */
    isBlocking: boolean;
    /** The enemy that taps place. Without one, they block squares. */
    placing?: Chessman;
    /** Whether the drag under way blocks squares or frees them. */
    brushBlocks: boolean;
    feedback: Feedback;
    /** A script has set another puzzle, so the moves that the reader played are about to be cleared. */
    isPlayedStale?: boolean;
    /** The page's puzzle of the day, once it has been dealt. */
    daily?: { date: string; values: Values };
    /** The level that the page last dealt, with the settings by which its puzzle is known. */
    level?: { number: number; values: Values };
    /** The settings that the page's puzzles took the place of, to which leaving them returns. */
    beforePuzzles?: Values;
  };
  facts: {
    /** A camera that frames the ends and the route between them. */
    routeCamera: Camera;
    isFound: boolean;
    /** The answer in a few words, once there is one. */
    summary?: string;
    landings: Square[];
  };
}

export type PathState = FigureState<PathTypes>;
export type PathFigure = FigureReading<PathTypes>;

/** What every mode knows of the question. */
export interface PathContext {
  state: FigureState<PathTypes>;
  settings: PathSettings;
  answers: Answers<PathSession>;
  route?: Route;
  isFound: boolean;
  /** The shortest route on show, as x, y, x, y, ... It is empty if there is none. */
  best: Int32Array;
  /** Which of the shortest routes `best` is, counting from 1. */
  bestPlace: bigint;
  /** The route that was asked for could not be found within the budget. */
  isOverBudget: boolean;
  /** The number of shortest routes, or `null` if counting them would pass the budget. */
  count?: bigint | null;
  /** The legal moves that the reader has played in the puzzle. */
  landings: Square[];
  squaresSearched: number;
  squaresCounted: number;
  name(square: Square): string;
}

/** One way to show a path: a value of `show`. */
export interface Mode {
  label: string;
  /** The mode finds the first route for itself, and does not use the `route` setting. */
  hasOwnRoute?: boolean;
  /** Whether the mode has yet to reveal the route, so that the camera must not frame it. */
  hidesRoute?(context: PathContext): boolean;
  /** The squares that the piece hops along, as x, y, x, y, ... */
  track(context: PathContext): ArrayLike<number>;
  /** Gives the mode's own camera, if it needs another than the `usual` one on the whole board or round the route. */
  home?(context: PathContext, track: ArrayLike<number>, usual: Framing): Camera | undefined;
  frame(context: PathContext, viewport: Viewport, track: ArrayLike<number>): ModeFrame;
}

/** A mode's part of a frame. The board, the ends, the blocked squares and the piece are drawn for it. */
export interface ModeFrame {
  caption: Caption<PathTypes>;
  /** The mode's own animation. Without one, the piece hops along the track. */
  animation?: Animation;
  timeline?: Timeline;
  lesson?: Controls<PathTypes>['lesson'];
  /** Too little of the mode's picture has arrived to replace the last question's. */
  isPending?: boolean;
  /** A limit has kept part of the mode's picture from being made. */
  isCutShort?: boolean;
  /** The factor by which the contrast of the board's pattern is scaled. */
  boardStrength?: number;
  /** Paints the layer that lies under the blocked squares and the enemies' threats. */
  paintBackground?(context: DrawContext): void;
  paint(context: DrawContext): void;
  /** A strip that covers the bottom of the picture, so many pixels high. */
  footer?: { height: number; paint(context: DrawContext): void };
  /** Gives the colour for text on a square that the background has covered. */
  inkOn?(square: Square): string | undefined;
  /** Gives the words that a screen reader says after a square's name. */
  describe?(square: Square): string;
  /** Where the keyboard's cursor first appears, if not on the start. */
  origin?: Square;
  /** What a tap does, if it does not choose the ends. */
  tap?: Update<PathTypes, [square: Square]>;
}

export const movesIn = (squares: ArrayLike<number>): number => Math.max(0, squares.length / 2 - 1);

/** The squares that the piece may land on from `square`, once the engine has said. */
export const reachOf = ({ answers }: PathContext, square: Square | null | undefined | false): Square[] =>
  squaresIn((square && answers.current('reach', [square])) || []);

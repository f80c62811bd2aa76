import type { FigureReading, FigureState } from '../../figure/model.ts';
import type { Camera } from '../../settings/bookmark.ts';
import type { Square } from '../../settings/square.ts';
import type { Chessman } from './enemies.ts';
import type { PathSettings } from './schema.ts';
import type { PathSession } from './session.ts';

/** The reader's go at a puzzle. */
export interface Attempt {
  landings: Square[];
  hasGivenUp?: boolean;
  wantsHint?: boolean;
  /** Why the last tap did nothing. */
  remark?: string;
  /** The event for the last tap, if that finished the puzzle. */
  solved?: { type: 'solved'; detail: { moves: number; best: number } };
}

export interface PathTypes {
  settings: PathSettings;
  session: PathSession;
  local: {
    /** Taps and drags block squares, or place enemies. */
    isBlocking: boolean;
    /** The enemy that they place, if any. */
    placing?: Chessman;
    /** Whether the drag under way blocks squares or frees them. */
    brushBlocks: boolean;
    attempt: Attempt;
  };
  facts: {
    /** Frames the ends and the route between them. */
    routeCamera: Camera;
    isFound: boolean;
    /** The answer in a few words, once there is one. */
    summary?: string;
  };
}

export type PathState = FigureState<PathTypes>;
export type PathFigure = FigureReading<PathTypes>;

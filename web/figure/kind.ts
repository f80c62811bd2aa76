import type { SessionType } from '../engine/client.ts';
import type { Bookmark, Camera } from '../settings/bookmark.ts';
import type { SettingError } from '../settings/errors.ts';
import type { KindSchema } from '../settings/schema.ts';
import type { Rect, Square } from '../settings/square.ts';
import type { Graphics, Painter } from '../view/painter.ts';
import type { Palette } from '../view/palette.ts';
import type { Viewport } from '../view/viewport.ts';
import type { Action, Caption, Card } from './caption.ts';
import type { FigureHandle } from './handle.ts';
import type { Animation, Timeline } from './playhead.ts';
import type { Answers } from './query-cache.ts';
import type { Rig } from './rig.ts';
import type { FigureState } from './state.ts';

/** The types that differ from kind to kind. */
export interface KindTypes {
  settings: Bookmark;
  /** Its part of the reader's state. */
  local: object;
  /** The class whose methods answer its queries, in the worker. */
  session: object;
  /** What its frames tell its own page half. */
  facts: unknown;
}

/** A sort of figure. Shared code knows a kind only through this. */
export interface FigureKind<K extends KindTypes = KindTypes> {
  /** Its element is `<knight-NAME>`, and its links begin `#NAME`. */
  name: string;
  /** What a screen reader calls its board. */
  boardName: string;
  /** Its animation is the main thing, so it has a choice of speed, and a camera that can follow the piece. */
  isFilm?: boolean;
  /** A setting that the element offers in a menu, as its values and their labels. */
  menu?: { setting: string; label: string; options: Record<string, string> };
  /** Colours of its own, as 0xRRGGBB, which a host sets as `--knight-NAME-1` and so on. */
  colours?: { name: string; defaults: number[] };
  /** What it draws with besides the 2D canvas, and must be able to do without. */
  graphics?: Graphics;
  schema: KindSchema<K['settings']>;
  sessions: SessionType<K['settings'], K['session']>;
  /** The job that later queries build on, if any. It is done again when a session that was let go is needed. */
  foundation?: string;
  /** At the start. */
  local: K['local'];
  /** Pure: it only reads its arguments. What it looks for in `answers` and does not find is fetched afterwards. */
  frame(state: FigureState<K>, answers: Answers<K['session']>): Frame<K>;
  /** A square as `marks` writes it, if it has a name. Only for a kind with that setting. */
  nameSquare?(figure: FigureHandle<K>, square: Square): Promise<string | undefined>;
  /** Drops what a change has outdated in `local`. */
  onChange?(figure: FigureHandle<K>, change: Change<K>): void;
}

export interface Change<K extends KindTypes = KindTypes> {
  /** The settings that mean something else now, besides the reader's bookmark. */
  changed: string[];
  /** The engine starts afresh. */
  isNewSession: boolean;
  byReader: boolean;
  /** The last frame's. */
  factsBefore: K['facts'];
}

/**
 * - `opening`: the engine may yet refuse the question, so the picture of the last one stays.
 * - `working`: there is something to draw, and more is to come.
 * - `answered`: the engine has gone as far as it will unasked.
 * - `overrun`: it has gone past a limit that was lowered, and must start afresh.
 */
export type Phase = 'opening' | 'working' | 'answered' | 'overrun';

/** Where a figure's squares lie, and how they are drawn. */
export interface Picture {
  /** The squares that exist. */
  board: Rect;
  /** Whether the camera stays inside the board, rather than just over it. */
  isBounded: boolean;
  /** Where the camera rests until the reader moves it. */
  home: Camera;
  /** Only if its camera is not a flat one over `board`. */
  rig?: Rig;
  /** It is slow to draw, so it is drawn roughly while it moves. */
  hasDrafts?: boolean;
  /** It may be between squares. */
  piece?: Square;
  viewport: Viewport;
  /** Absent until its length is known. */
  animation?: Animation;
  /** Only if the animation is worth scrubbing. */
  timeline?: Timeline;
  /** Changes nothing, and asks for nothing. */
  paint(painter: Painter, palette: Palette): void;
}

/** A menu of values and their labels, or a slider over a range of whole numbers. */
export type Dial = { setting: string; label: string; value: string } & (
  | { options: [value: string, label: string][] }
  | { range: [least: number, most: number] }
);

/** A figure at one instant: all that it shows and says, and what the reader can do with it. */
export interface Frame<K extends KindTypes = KindTypes> {
  phase: Phase;
  /** A wrong setting that only the engine could find. */
  refusal?: SettingError;
  /** What the kind's public function would return. The same object for as long as it holds. */
  result?: object;
  /** An event of the kind's own, which its element fires once. The same object for as long as it holds. */
  event?: { type: string; detail: object };
  /** Starting afresh would throw away long work. */
  isCostly?: boolean;
  /** The reader asked for work that the settings would not repeat, so its session is kept even off screen. */
  keepsSession?: boolean;
  picture: Picture;
  caption: Caption<K>;
  card?: Card<K>;
  /** Where the keyboard's cursor first appears. */
  origin: Square;
  /** The cursor's square in words. */
  cursorText?: string;
  /** The author's marks in words. */
  marksText?: string;
  /** A switch for what taps do, which the element shows as an icon. */
  tool?: Action<K>;
  /** Settings of the picture that the element offers beside its actions. */
  dials?: Dial[];
  facts: K['facts'];
  /** The settings are about to change by themselves, so they are not yet worth an entry in the history. */
  isProvisional?: boolean;
  /** What follows from this frame with no word from the reader. It must lead to a frame that has none. */
  followUp?(figure: FigureHandle<K>): void;
  tap?(figure: FigureHandle<K>, square: Square): void;
  /** A mouse has carried something across a board that cannot move. If absent, that is a tap where it let go. */
  carry?(figure: FigureHandle<K>, from: Square, to: Square): void;
  /** While this is present, taps and drags come here, and do not move the camera. */
  brush?(figure: FigureHandle<K>, squares: Square[], begins: boolean): void;
  /** Closes the card, or puts the tool away. */
  dismiss?(figure: FigureHandle<K>): void;
}

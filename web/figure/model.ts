// What a figure is made of. A kind is a value; a state is a record that is never changed, only replaced by an update;
// and a frame is a pure function of a state and the engine's answers.

import type { AnswerOf, ArgsOf, SessionType } from '../engine/session.ts';
import type { Bookmark, Camera, View } from '../settings/bookmark.ts';
import type { Captioned } from '../settings/caption.ts';
import type { SettingError } from '../settings/errors.ts';
import type { Presentation } from '../settings/fields.ts';
import type { KindSchema } from '../settings/schema.ts';
import type { SettingTexts, Values } from '../settings/setting-texts.ts';
import type { Rect, Square } from '../settings/square.ts';
import type { Steering } from '../view/camera.ts';
import type { Lattice } from '../view/lattice.ts';
import type { Graphics, GraphicsLack, Painter } from '../view/painter.ts';
import type { Palette } from '../view/palette.ts';
import type { Ramp } from '../view/ramp.ts';
import type { Box, Size, Viewport } from '../view/viewport.ts';
import type { Answers } from './answers.ts';
import type { Words } from './caption.ts';

/** The types that differ from kind to kind. */
export interface KindTypes {
  settings: Bookmark & Captioned;
  /** The part of the state that only this kind has, such as the moves made in a puzzle. */
  local: object;
  /** The class whose methods answer the kind's queries, in the worker. */
  session: object;
  /** The data that the kind's frames pass to its code in `page/`. */
  facts: unknown;
}

/** A sort of figure, such as the path or the walk. */
export interface FigureKind<K extends KindTypes = KindTypes> {
  /** The kind's element is `<knight-NAME>`, and its links begin `#NAME`. */
  name: string;
  /** What a screen reader calls the board. */
  boardName: string;
  /**
   * Whether the figure is mainly an animation. Such a figure has a choice of speed, and a camera that can follow the
   * piece.
   */
  isFilm?: boolean;
  /** A setting that the element offers in a menu, with its values and their labels. */
  menu?: { setting: string; label: string; options: Record<string, string> };
  /** The kind's own colours, as 0xRRGGBB, which a host sets as `--knight-NAME-1` and so on. */
  colours?: { name: string; defaults: number[] };
  /** What the kind draws with besides the 2D canvas, and must be able to do without. */
  graphics?: Graphics;
  /** The lattice of the kind's flat board. The default is squares. */
  lattice?(settings: K['settings']): Lattice;
  schema: KindSchema<K['settings']>;
  sessions: SessionType<K['settings'], K['session']>;
  /** The local state that a figure starts with. */
  local: K['local'];
  /**
   * Makes a frame, and only reads its arguments. What it looks for in `answers` and does not find is fetched
   * afterwards.
   */
  frame(state: FigureState<K>, answers: Answers<K['session']>): Frame<K>;
  /** Gives a square as `marks` writes it, if it has a name. Only a kind with that setting has this. */
  nameSquare?(figure: FigureReading<K>, square: Square): Promise<string | undefined>;
  /** Gives the state that follows a change of settings, without what the change has outdated in `local`. */
  onChange?(state: FigureState<K>, change: Change): FigureState<K>;
}

/** A change of settings that has just been taken up. */
export interface Change {
  /** The settings whose meaning has changed, leaving out those of the bookmark. */
  changed: string[];
  isNewQuestion: boolean;
  byReader: boolean;
}

/** The reader's position in a figure's animation. */
export interface Playhead {
  /** The position may lie between two whole ones. `Infinity` is the end, wherever that turns out to be. */
  position: number;
  playing: boolean;
  /** Positions a second, or 0 to let the figure choose. */
  speed: number;
  /** A transition is moving the playhead, forwards or back, and `speed` is the transition's. */
  isDirected?: boolean;
  /** Play has just been pressed, and whether the camera shows the piece is not yet known. */
  isStarting?: boolean;
}

/** Where `animateTo` takes a figure. A part that is absent is left alone. */
export interface Destination {
  /** `Infinity` is the end. */
  move?: number;
  /** `null` is the figure's own framing. */
  view?: View | null;
  /** The figure chooses how long to take if this is absent. */
  seconds?: number;
}

/** One call of `animateTo` that is under way. */
export interface Transition {
  destination: Destination;
  /** The transition's route, which is known once the figure has a picture to start from. */
  course?: { from: number; to: number; camera: Camera; seconds: number; elapsed: number };
}

/** What the element or the export that shows a figure tells it. */
export interface Display {
  readonly size: Size;
  /** The pixels at the right and at the bottom of the picture on which buttons lie. */
  readonly margins: Size;
  /**
   * The pixels that hidden buttons would take. The figure gives them up evenly on all sides, so that it has one size
   * with and without its controls.
   */
  readonly slack?: Size;
  /** The kind's own colours, as the host has set them. They are in the state because the engine may mix them. */
  readonly colours: number[];
  readonly prefersStillness: boolean;
  /** The reader points with a finger, so captions say "tap" for "click". */
  readonly hasTouch?: boolean;
  readonly lack?: GraphicsLack;
  /** An export's pixels to each pixel of `size`. It is absent on screen. */
  readonly resolution?: number;
  /** A print is made in parts. The frame need only draw this part of the picture, but at the full `resolution`. */
  readonly part?: Box;
  /**
   * Whether the picture is for a poster or a film. Nobody can pan those, so the figure must not be cropped to fill
   * them.
   */
  readonly isUncropped?: boolean;
}

/** The one record of what is on show. With the engine's answers, it decides every pixel and word of a figure. */
export interface FigureState<K extends KindTypes = KindTypes> extends Display {
  readonly kind: FigureKind<K>;
  /** The settings as they were given, wrong ones included. */
  readonly texts: SettingTexts<K['settings'] & Presentation>;
  /** The last texts that were all valid, and the settings that they read as. */
  readonly validTexts: SettingTexts<K['settings'] & Presentation>;
  readonly settings: K['settings'];
  /**
   * The settings that have been given since the texts were last all valid, even if given the same text. They take
   * effect once all are valid again.
   */
  readonly touched: string[];
  /** The texts that the author gave, whatever the reader has done since. */
  readonly authored: Values;
  /** What is wrong with the story's step that is on show, apart from its settings' values. */
  readonly stepError?: SettingError;
  /** Counts the questions asked, and is 0 until the settings are first valid. Each question gets a session. */
  readonly question: number;
  readonly local: K['local'];
  readonly playhead: Playhead;
  readonly transition?: Transition;
  /** The reader's camera. While it is `null`, the figure frames itself. */
  readonly camera: View | null;
  /** The camera keeps to the piece. */
  readonly follow: boolean;
  /** Who chose `camera`. Playing a film may reset the camera, unless the reader chose it. */
  readonly cameraFrom: 'settings' | 'button' | 'reader';
  /** Where the camera was last drawn, from which it glides on. It is absent if the camera is to jump. */
  readonly glide?: Camera;
  /** The square under the pointer or the keyboard's cursor. */
  readonly hovered?: Square;
  /** The square of the keyboard's cursor, while that is shown. */
  readonly cursor?: Square;
}

/** What can be learnt from a figure without changing it. */
export interface FigureReading<K extends KindTypes = KindTypes> {
  readonly state: FigureState<K>;
  readonly frame: Frame<K>;
  /** Every wrong value, or else what stopped the engine. */
  readonly errors: Error[];
  /** Asks the question's session. If the question changes first, the answer never comes. */
  ask<Name extends keyof K['session'] & string>(
    method: Name,
    ...args: ArgsOf<K['session'][Name]>
  ): Promise<AnswerOf<K['session'][Name]>>;
}

/** What an update gives: the next state, or, if it must first ask the engine, the promise of another update. */
export type Next<K extends KindTypes> = FigureState<K> | Promise<Update<K>>;

/**
 * A change to a figure, as a function of its state. It is declared as a method so that it varies with `K` as kinds do.
 */
export type Update<K extends KindTypes = KindTypes, Args extends unknown[] = []> = {
  update(state: FigureState<K>, figure: FigureReading<K>, ...args: Args): Next<K>;
}['update'];

/** Something that the reader can ask for with a button. */
export interface Action<K extends KindTypes = KindTypes> {
  /** Unlike the label, the id is not for reading, and never changes. */
  id: string;
  label: string;
  /** Path data, as from `#icon/`. */
  icon?: string;
  disabled?: boolean;
  /** Only an action that switches something on and off has this. */
  pressed?: boolean;
  /** The reader most likely wants this action next. */
  isPrimary?: boolean;
  run: Update<K>;
}

/** A figure in words, with its buttons. The element shows it compactly; the page shows the same, larger. */
export interface Caption<K extends KindTypes = KindTypes> extends Words {
  actions?: Action<K>[];
}

/** What is known of the square that the reader points at. A card with `actions`, even none, stays open. */
export interface Card<K extends KindTypes = KindTypes> {
  text: string;
  /** How many pixels down the picture the square lies. The card goes in the other half, so as not to cover it. */
  y?: number;
  actions?: Action<K>[];
}

/** A setting of the picture as a menu of values and their labels, or as a slider over whole numbers. */
export type Dial = { setting: string; label: string; value: string } & (
  | { options: [value: string, label: string][] }
  | { range: [least: number, most: number] }
);

export interface Animation {
  /** The last position. */
  length: number;
  /** The figure's own choice of speed, in positions a second. At 0 the animation waits. */
  speed: number;
  /** The whole position on show, where a film has reached it ahead of the playhead. */
  onShow?: number;
}

/** How the scrubber shows an animation. */
export interface Timeline {
  /** What one position is called: "move". */
  unit: string;
  /** The label and the count together name the position on show: "Move 12". */
  label: string;
  count: number;
  /** The caption names the position too, so a narrow element need not. */
  isInCaption?: boolean;
  /** The first ten positions get about as much of the scrubber as the next ninety, and so on. */
  isLogarithmic?: boolean;
  /** The colours of the scrubber's track, where colour stands for time. */
  ramp?(isDark: boolean): Ramp;
}

/** How a picture's camera moves: over a flat board, or in orbit round a solid. */
export interface CameraController {
  /** Where the camera is, or is gliding to. */
  camera: Camera;
  /** The same camera in squares. A picture with none is no flat board: it has no cursor, and keys and drags turn it. */
  flat?: Camera;
  /** The widest span from which the camera starts to follow the piece. */
  followSpan: number;
  /** The camera after a drag or a zoom, or `null` to hand it back to the figure. */
  steered(steering: Steering): Camera | null;
  /** Where a glide towards `camera` has got to after some seconds. */
  glide(from: Camera, seconds: number): Camera;
  /** The camera that lies a share of the way from another to `camera`. */
  between(from: Camera, share: number): Camera;
}

/** Where a figure's squares lie, and how they are drawn. */
export interface Picture {
  /** The bounds of the cells that exist. On hexagons, `isOnBoard` tells which of them do. */
  board: Rect;
  /** The camera stays inside the board, rather than just over it. */
  isBounded: boolean;
  /** Where the camera rests until the reader moves it. */
  home: Camera;
  /** Only a picture whose camera does not pan and zoom over `board` has a controller of its own. */
  cameraController?: CameraController;
  /** The picture is slow to draw, so it is drawn roughly while it moves. */
  hasDrafts?: boolean;
  /** Where the piece is, which may be between squares. */
  piece?: Square;
  viewport: Viewport;
  /** The animation is absent until its length is known. */
  animation?: Animation;
  /** Only an animation that is worth scrubbing has a timeline. */
  timeline?: Timeline;
  /** Painting changes nothing, and asks for nothing. */
  paint(painter: Painter, palette: Palette): void;
}

/**
 * How far the engine has got with a question.
 *
 * - `opening`: it may yet refuse the question, so the picture of the last one stays.
 * - `working`: there is something to draw, and more is to come.
 * - `answered`: it has gone as far as it will unasked.
 * - `outdated`: it cannot follow a change of the limit, and must start afresh.
 */
export type Phase = 'opening' | 'working' | 'answered' | 'outdated';

/** What a figure must know of long work in the engine. */
export interface Work {
  /** Starting afresh would keep the reader waiting. */
  isCostly?: boolean;
  /** The reader asked for work that the settings would not repeat, so its session is kept even off screen. */
  keepsSession?: boolean;
  /** The settings are about to change by themselves, so they are not yet worth an entry in the history. */
  isProvisional?: boolean;
  /** The engine has stopped at a limit that the author did not set, which no `caption` may hide. */
  isCutShort?: boolean;
}

/** What the pointer and the keyboard do on the board. */
export interface Input<K extends KindTypes = KindTypes> {
  /** Where the keyboard's cursor first appears. */
  origin: Square;
  tap?: Update<K, [square: Square]>;
  /**
   * A mouse has carried something across a board that cannot move. If this is absent, that is a tap where it let go.
   */
  carry?: Update<K, [from: Square, to: Square]>;
  /** While there is a brush, taps and drags come to it, and do not move the camera. */
  brush?: Update<K, [squares: Square[], begins: boolean]>;
  /** Closes the card, or puts the tool away. */
  dismiss?: Update<K>;
}

/** Some lines of code that a figure acts out. */
export interface Listing {
  label: string;
  lines: string[];
  /** The index of the line that is running, or -1. */
  running: number;
}

/** What the element shows of a frame besides its picture and its caption. */
export interface Controls<K extends KindTypes = KindTypes> {
  card?: Card<K>;
  /** A switch for what taps do. */
  tool?: Action<K>;
  dials?: Dial[];
  /** Code to stand beside the board, with the buttons that choose other code. */
  lesson?: { listing: Listing; choices: Action<K>[] };
}

/** A figure at one instant: all that it shows and says, and what the reader can do with it. */
export interface Frame<K extends KindTypes = KindTypes> {
  phase: Phase;
  /** What the kind's public function would return. It is the same object for as long as it holds. */
  result?: object;
  /** A wrong setting that only the engine could find. */
  refusal?: SettingError;
  /** An event of the kind's own, which its element fires once. It is the same object for as long as it holds. */
  event?: { type: string; detail: object };
  work?: Work;
  picture: Picture;
  caption: Caption<K>;
  /** For screen readers: the cursor's square and the author's marks, in words. */
  spoken?: { cursor?: string; marks?: string };
  input: Input<K>;
  controls?: Controls<K>;
  facts: K['facts'];
  /** An update that follows from this frame with no word from the reader. It must lead to a frame that has none. */
  followUp?: Update<K>;
}

/** Whether a frame's picture is its own question's, and not the last one's. */
export const hasPicture = ({ phase }: Frame): boolean => phase === 'working' || phase === 'answered';

/**
 * What a `caption` leaves in sight of a frame's words: the text that the author gave, and whether the figure's own
 * words show too.
 */
export const wordsInSight = (caption: string, frame: Frame): { authored: string; hasOwn: boolean } => ({
  authored: caption === 'none' ? '' : caption,
  hasOwn: !caption || !!frame.work?.isCutShort || (caption !== 'none' && !!frame.caption.isReply),
});

/** The verb for choosing a square on the reader's device, to begin a sentence. */
export const tapVerb = ({ hasTouch }: Display): string => (hasTouch ? 'Tap' : 'Click');

export const withLocal = <K extends KindTypes>(
  state: FigureState<K>,
  changes: Partial<K['local']>,
): FigureState<K> => ({ ...state, local: { ...state.local, ...changes } });

/** Gives the same state if nothing differs. A picture that changes shape does not glide. */
export function withDisplay<K extends KindTypes>(state: FigureState<K>, changes: Partial<Display>): FigureState<K> {
  const differs = (name: keyof Display) => name in changes && String(changes[name]) !== String(state[name]);
  if (!(Object.keys(changes) as (keyof Display)[]).some(differs)) return state;
  return { ...state, ...changes, glide: differs('size') || differs('margins') ? undefined : state.glide };
}

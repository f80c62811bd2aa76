import { EngineLost } from '../engine/client.ts';
import type { Camera } from '../settings/display.ts';
import type { Rect, Square } from '../settings/square.ts';
import type { Sheet } from '../view/painter.ts';
import { prefersStillness, type Stage, type Subject } from '../view/stage.ts';
import type { Caption, Inspection, Timeline } from './caption.ts';
import type { InquiryListener } from './inquiry.ts';
import { Playhead } from './playhead.ts';

export interface FigureHost {
  readonly stage: Stage;
  /** Something on show is out of date. */
  changed(): void;
  /** Whether a setting holds a wrong value, which a change made from the last good one would wipe out. */
  isWrong(name: string): boolean;
  /** Changes settings for the reader. `null` restores a default. */
  write(values: Record<string, string | null>): void;
}

export interface Change {
  /** The attributes that were set, whether or not to new values. */
  touched: Set<string>;
  byReader: boolean;
}

/** One puzzle: what it asks the engine, and how it is drawn and put into words. It touches no DOM. */
export abstract class Figure<Settings> implements Subject, InquiryListener {
  /** The last that were valid. */
  settings?: Settings;
  /** A fault that only the engine could find, or its own. */
  failure?: Error;
  piece?: Square;
  hovered?: Square;
  /** Clicks and drags block squares. */
  isBlocking = false;
  readonly playhead = new Playhead();
  /** A figure asks nothing until it is awake. */
  protected isAwake = false;
  private wasLost = false;

  constructor(readonly host: FigureHost) {}

  /** What the public function would return, once that is known. */
  abstract get result(): object | undefined;
  /** The question is answered, as far as it will be unasked. */
  abstract get isAnswered(): boolean;
  /** Something that is to be drawn has been asked for. */
  abstract get isFetching(): boolean;

  abstract home(aspect: number): Camera;
  abstract board(): Rect;
  abstract isFinite(): boolean;
  abstract tick(seconds: number): boolean;
  abstract paint(sheet: Sheet): void;
  abstract caption(): Caption;
  abstract timeline(): Timeline | undefined;
  abstract play(): void;
  abstract tap(square: Square): void;
  /** Where the keyboard's cursor first appears. */
  abstract origin(): Square;
  /** For a screen reader. */
  abstract describe(square: Square): string;

  protected abstract adopt(settings: Settings, previous: Settings | undefined, change: Change): void;
  /** Drops the answer, and asks again if awake. */
  protected abstract ask(blocking: boolean): void;

  inspection?(): Inspection | undefined;
  paintOn?(squares: Square[], begins: boolean): void;
  dismiss?(): void;

  /** Whether asking again would throw away long work. */
  get isPrecious(): boolean {
    return false;
  }

  configure(settings: Settings, change: Change): void {
    const previous = this.settings;
    this.settings = settings;
    this.wasLost = false;
    this.adopt(settings, previous, change);
  }

  restart(blocking = false): void {
    this.failure = undefined;
    if (this.settings) this.ask(blocking);
  }

  setAwake(isAwake: boolean, blocking?: boolean): void {
    if (isAwake === this.isAwake && !blocking) return;
    this.isAwake = isAwake;
    this.restart(blocking);
    this.changed();
  }

  changed(): void {
    this.host.changed();
  }

  /** A lost engine gets one more try: if this question is what stops it, it would do so for ever. */
  failed(error: Error): void {
    this.failure = error;
    if (error instanceof EngineLost && !this.wasLost) this.restart();
    this.wasLost = true;
    this.changed();
  }

  seek(position: number): void {
    this.playhead.seek(Math.max(0, position));
    this.changed();
  }

  /** Plays, unless the reader prefers reduced motion: for what they did not ask to see move. */
  hop(): void {
    if (prefersStillness()) this.seek(Infinity);
    else this.play();
  }

  pause(): void {
    this.playhead.pause();
    this.changed();
  }
}

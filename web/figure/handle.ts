import type { AnswerOf, ArgsOf } from '../engine/client.ts';
import type { Camera } from '../settings/bookmark.ts';
import type { Square } from '../settings/square.ts';
import type { FigureKind, Frame, KindTypes } from './kind.ts';
import type { SettingChange, SettingTexts } from './setting-texts.ts';
import type { FigureState } from './state.ts';

/** Settings as text. `null` restores a default. */
export type Values = Record<string, string | null>;

export interface FigureListener {
  /** Something on show may have changed. Many changes in a row give one call. */
  onUpdate?(): void;
  /** A setting has been given this text, by anyone. */
  onText?(name: string, text: string | null): void;
  /** The reader has changed a setting. */
  onEdit?(change: SettingChange): void;
  /** A tap or a drag did nothing, because a setting is wrong. */
  onRefusal?(): void;
}

export interface EditOptions {
  keepsCamera?: boolean;
}

export interface LookOptions {
  follow?: boolean;
  isCloseUp?: boolean;
}

/** A figure as the page and a kind's actions hold it: they read it, and change it only by these names. */
export interface FigureHandle<K extends KindTypes = KindTypes> {
  readonly kind: FigureKind<K>;
  readonly state: FigureState<K>;
  readonly frame: Frame<K>;
  /** The settings as they were given, wrong ones included. */
  readonly texts: Pick<SettingTexts<K['settings']>, 'read' | 'given' | 'clean' | 'isWrong' | 'isDefault' | 'accepts'>;
  /** Every wrong value, or else what stopped the engine. */
  readonly errors: Error[];
  /** Where the camera is, or is gliding to. */
  readonly camera: Camera;
  /** The whole position on show. */
  readonly position: number;

  /** Gives a function that ends it. */
  listen(listener: FigureListener): () => void;
  /** A figure asks the engine nothing until it is woken. */
  wake(): void;
  /** Asks the question's session. If the question changes first, the answer never comes. */
  ask<Name extends keyof K['session'] & string>(
    method: Name,
    ...args: ArgsOf<K['session'][Name]>
  ): Promise<AnswerOf<K['session'][Name]>>;
  /** The frame of this state with `changes`, once the engine has sent all of it. The figure is left as it is. */
  still(changes: Partial<FigureState<K>>, signal?: AbortSignal): Promise<Frame<K>>;

  /** Replaces every setting, as opening a link does. */
  load(values: Values): void;
  /** Changes settings for the reader. */
  edit(values: Values, options?: EditOptions): void;
  setLocal(changes: Partial<K['local']>): void;
  seek(position: number): void;
  play(): void;
  /** Plays what the reader did not ask to see move, or skips to its end if they prefer reduced motion. */
  animate(): void;
  /** Glides to a camera; `null` hands it back to the figure. */
  look(camera: Camera | null, options?: LookOptions): void;
  readonly input: { tap(square: Square): void };
  dismiss(): void;
}

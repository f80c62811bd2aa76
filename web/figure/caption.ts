import { counted } from '../settings/text.ts';
import type { Ramp } from '../view/ramp.ts';
import type { FigureHandle } from './handle.ts';
import type { KindTypes } from './kind.ts';

/** Something that the reader can ask for with a button. */
export interface Action<K extends KindTypes = KindTypes> {
  /** Unlike the label, this is not for reading, and never changes. */
  id: string;
  label: string;
  /** Path data, as from `#icon/`. */
  icon?: string;
  disabled?: boolean;
  /** Only for one that switches something on and off. */
  pressed?: boolean;
  /** What the reader most likely wants next. */
  isPrimary?: boolean;
  run(figure: FigureHandle<K>): void;
}

/** A square or a player, named in a list. */
export interface Chip {
  text: string;
  colour?: string;
  state?: 'chosen' | 'taken';
  /** Why it is taken: "move 12". */
  note?: string;
}

/** The key to a scale of colours. */
export interface Legend {
  ramp: Ramp;
  /** On a dark board, where that differs. */
  darkRamp?: Ramp;
  /** It runs from 0 to this many moves, unless it has `labels`. */
  moves?: number;
  /** Evenly spaced, from its first colour to its last. */
  labels?: string[];
}

export const labelsOf = ({ moves = 0, labels }: Legend): string[] => labels ?? ['0', counted(moves, 'move')];

/** A figure in words. The element shows it compactly; the page shows the same, larger. */
export interface Caption<K extends KindTypes = KindTypes> {
  /** The answer, with no full stop. */
  headline: string;
  detail?: string;
  chips?: Chip[];
  /** Every digit of a count that `detail` rounds. */
  exact?: { label: string; digits: string };
  legend?: Legend;
  /** The share of a long job that is done. */
  progress?: number;
  /** It changes too fast to be read aloud. */
  isFleeting?: boolean;
  actions?: Action<K>[];
}

/** What is known of the square that the reader points at. */
export interface Card<K extends KindTypes = KindTypes> {
  text: string;
  actions?: Action<K>[];
}

/** Adds the sentences that apply to a caption's detail. */
export function withNotes<K extends KindTypes>(caption: Caption<K>, notes: (string | false | undefined)[]): Caption<K> {
  return notes.some(Boolean) ? { ...caption, detail: [caption.detail, ...notes].filter(Boolean).join(' ') } : caption;
}

export const offBoardNote = (count: number): string | false =>
  count > 0 && `${counted(count, 'blocked square')} ${count === 1 ? 'lies' : 'lie'} off the board.`;

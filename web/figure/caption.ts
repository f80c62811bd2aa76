import { counted } from '../settings/text.ts';
import type { Ramp } from '../view/ramp.ts';

/** A square or a player, named in a list. */
export interface Chip {
  text: string;
  colour?: string;
  state?: 'chosen' | 'taken';
  /** Why the square is taken: "move 12". */
  note?: string;
  /** On the page, pressing the chip gives a setting this value, or clears it if it `isOn` already. */
  toggle?: { setting: string; value: string; isOn: boolean; hint: string };
}

/** The key to a scale of colours. */
export interface Legend {
  ramp: Ramp;
  /** The ramp on a dark board, where that differs. */
  darkRamp?: Ramp;
  /** The scale runs from 0 to this many moves, unless it has `labels`. */
  moves?: number;
  /** Evenly spaced labels, from the first colour to the last. */
  labels?: string[];
}

export const labelsOf = ({ moves = 0, labels }: Legend): string[] => labels ?? ['0', counted(moves, 'move')];

/** A figure in words. */
export interface Words {
  /** The answer, with no full stop. */
  headline: string;
  detail?: string;
  chips?: Chip[];
  /** Every digit of a count that `detail` rounds. */
  exact?: { label: string; digits: string };
  legend?: Legend;
  /** The share of a long job that is done. */
  progress?: number;
  /** The words change too fast to be read aloud. */
  isFleeting?: boolean;
  /** The words answer something that the reader did, so an author's `caption` does not hide them. */
  isReply?: boolean;
}

/** Adds the sentences that apply to a caption's detail. */
export function withNotes<Given extends Words>(words: Given, notes: (string | false | undefined)[]): Given {
  return notes.some(Boolean) ? { ...words, detail: [words.detail, ...notes].filter(Boolean).join(' ') } : words;
}

export const offBoardNote = (count: number): string | false =>
  count > 0 && `${counted(count, 'blocked square')} ${count === 1 ? 'lies' : 'lie'} off the board.`;

/** An author's words of up to this many characters serve as a headline. */
const longestHeadline = 40;

/** Puts an author's words in place of a figure's, or after them if it `hasOwn`. The keys to its colours stay. */
export function captioned<Given extends Words>(words: Given, authored: string, hasOwn: boolean): Given {
  if (hasOwn) return withNotes(words, [authored]);
  const isShort = authored.length <= longestHeadline;
  return { ...words, headline: isShort ? authored : '', detail: isShort ? '' : authored, exact: undefined };
}

// The fields, and the limits on them, that several schemas share.
import { refuse } from './errors.ts';
import { loneNumber, wholeNumber } from './numbers.ts';
import { type Field, maxBlocked, type Schema } from './schema.ts';
import { readBoardSize } from './square.ts';
import { formatCount } from './text.ts';

/** A setting that is one of some words. The first is its default. */
export function oneOf<const Word extends string>(words: readonly Word[]): Field<Word, unknown> {
  return {
    initial: () => words[0] as Word,
    read: (text) =>
      words.find((word) => word === text.replace(/[ _]+/, '-')) ?? refuse(`is not one of ${words.join(', ')}`),
  };
}

/** A setting that is on or off. As in HTML, it is on when it is empty or holds its own `name`. */
export function switchField(name: string, initial: boolean): Field<boolean, unknown> {
  return {
    isSwitch: true,
    initial: () => initial,
    read(text) {
      if (['', name, 'true', 'yes', 'on', '1'].includes(text)) return true;
      return ['false', 'no', 'off', '0'].includes(text) ? false : refuse('is not true or false');
    },
  };
}

/** A setting that is a whole number from 0 to `most`. */
export function wholeField<Initial extends number | null>(
  initial: Initial,
  most: number,
): Field<number | Initial, unknown> {
  return { initial: () => initial, read: (text) => wholeNumber(text, 0, most) };
}

/** The most characters in a list: room for `maxBlocked` of the longest squares, each on a line of a table. */
export const maxListLength = 5_000_000;

/** The distinct squares of `blocked`. It stops reading as soon as there are too many. */
export function blockedList<Entry>(entries: Iterable<Entry>): Entry[] {
  const distinct = new Map<string, Entry>();
  for (const entry of entries) {
    if (distinct.set(String(entry), entry).size > maxBlocked) refuse('is too long a list. Block up to 100,000 squares');
  }
  return [...distinct.values()];
}

export const maxMoves = 1e12;
export const defaultLimit = 10_000_000;

/** The number of the first square. */
export const baseField: Field<number, unknown> = {
  initial: () => 1,
  read: (text) => [0, 1].find((base) => base === loneNumber(text)) ?? refuse('is not 1 or 0'),
};

/** A board that is endless, or square with up to `maxSide` squares along a side. */
export const squareBoardField = (maxSide: number): Field<number | 'infinite', unknown> => ({
  initial: () => 'infinite',
  read(text) {
    const size = readBoardSize(text, maxSide);
    if (size === 'infinite') return size;
    return size && size[0] === size[1]
      ? size[0]
      : refuse(`is not a square board. Use a size such as 19 or 19x19, from 1 to ${formatCount(maxSide)}, or infinite`);
  },
  write: String,
});

/** Gives back a legal square's number, and refuses any other. `entry` is its text, if it is part of a list. */
export function squareNumber(value: number, base: number, entry?: string): number {
  return value >= base && Number.isSafeInteger(value)
    ? value
    : refuse(
        `is not a square’s number. Use a whole number from ${base} up, such as 2084, within the coordinate limit`,
        entry,
      );
}

/** How an element presents itself, whatever its question. */
export interface Presentation {
  /** `auto` follows the surrounding page, and `system` the reader's device. */
  theme: 'auto' | 'system' | 'light' | 'dark';
  controls: 'auto' | 'none';
  /** Whether the figure plays when it scrolls into view. */
  autoplay: boolean;
}

export const presentationSchema: Schema<Presentation> = {
  theme: oneOf(['auto', 'system', 'light', 'dark']),
  controls: oneOf(['auto', 'none']),
  autoplay: switchField('autoplay', false),
};

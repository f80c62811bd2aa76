import type { Field } from './schema.ts';
import { loneNumber, refuse } from './text.ts';

export const maxMoves = 1e12;
export const defaultLimit = 10_000_000;

/** The number of the first square. */
export const baseField: Field<number, unknown> = {
  initial: () => 1,
  read: (text) => [0, 1].find((base) => base === loneNumber(text)) ?? refuse('is not 1 or 0'),
};

export function squareNumber(value: number, base: number, entry?: string): number {
  return value >= base && Number.isSafeInteger(value)
    ? value
    : refuse(
        `is not a square’s number. Use a whole number from ${base} up, such as 2084, within the coordinate limit`,
        entry,
      );
}

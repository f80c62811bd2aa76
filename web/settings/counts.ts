import type { Field } from './schema.ts';
import { loneNumber, refuse } from './text.ts';

export const maxMoves = 1e12;
export const defaultLimit = 10_000_000;

/** The number of the first square. */
export const baseField: Field<number, unknown> = {
  initial: () => 1,
  read: (text) => [0, 1].find((base) => base === loneNumber(text)) ?? refuse('is not 1 or 0'),
};

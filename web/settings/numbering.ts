// The `numbering` setting: the order in which squares are numbered, and with it the shape of the board's cells.
import { oneOf } from './fields.ts';
import type { Rect } from './square.ts';

export const numberings = [
  'spiral',
  'diamond',
  'half-plane',
  'diagonal',
  'zigzag',
  'shells',
  'snake',
  'hexagonal',
] as const;
export type Numbering = (typeof numberings)[number];

export const numberingField = oneOf(numberings);

/** Squares have numbers out to this coordinate. A test checks that the engine has the same limit. */
export const numberedEdge = 30_000_000;

/** The bounds of a numbering's rings 0 to `rings`. */
export function boundsWithin(numbering: Numbering, rings: number): Rect {
  const isWholePlane = numbering === 'spiral' || numbering === 'diamond' || numbering === 'hexagonal';
  // Subtracting from 0 avoids -0.
  const least = 0 - rings;
  return {
    low: [isWholePlane || numbering === 'half-plane' ? least : 0, isWholePlane ? least : 0],
    high: [rings, rings],
  };
}

export const isHexagonal = (numbering: Numbering): boolean => numbering === 'hexagonal';

/** How many cells a board of hexagons has. They have its first numbers. */
export const hexagonsOn = (side: number): number => 3 * side * (side - 1) + 1;

/** Each numbering's `name` in a menu, and its `course`, which ends the sentence "The numbers run…". */
export const numberingWords: Record<Numbering, { name: string; course: string }> = {
  spiral: { name: 'Square spiral', course: 'in a spiral' },
  diamond: { name: 'Diamond spiral', course: 'in a diamond spiral' },
  'half-plane': { name: 'Half plane', course: 'in arches' },
  diagonal: { name: 'Diagonals', course: 'along diagonals' },
  zigzag: { name: 'Zigzag', course: 'in a zigzag' },
  shells: { name: 'Square shells', course: 'in square shells' },
  snake: { name: 'Snake', course: 'to and fro like a snake' },
  hexagonal: { name: 'Hexagons', course: 'in a spiral of hexagons' },
};

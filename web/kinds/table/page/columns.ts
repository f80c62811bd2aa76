import { formatCount } from '../../../settings/text.ts';
import type { TableQuestion } from '../schema.ts';
import type { WalkRow } from '../types.ts';

export const columnTitles = {
  last: 'Trapped on',
  moves: 'Moves',
  squares: 'Squares',
  largest: 'Largest',
  traps: 'Dead ends',
};

/** One of a walk's totals. Over a table it is a sequence. */
export type Column = keyof typeof columnTitles;

/** A walk that stops when trapped has just the one dead end. */
export const columnsOf = ({ trap }: TableQuestion): Column[] =>
  (Object.keys(columnTitles) as Column[]).filter((column) => column !== 'traps' || trap === 'back');

/** Only then are its totals final. */
export const isFinished = (row: WalkRow): boolean => row.outcome === 'trapped';

const limitNames = { moves: 'Move limit', memory: 'Memory limit', budget: 'Work limit', edge: 'Edge limit' };

export const limitNameOf = ({ reason = 'moves' }: WalkRow): string => limitNames[reason];

/** Square numbers are names, and are not grouped in thousands. An unfinished row's totals are lower bounds. */
export function cellText(row: WalkRow, column: Column): string {
  const text = column === 'last' || column === 'largest' ? String(row[column]) : formatCount(row[column]);
  if (isFinished(row)) return text;
  return column === 'last' ? limitNameOf(row) : `≥\u202f${text}`;
}

export interface Sorting {
  by: Column | 'k';
  isFalling: boolean;
}

/** Compares two rows by their indices. A row with no trap has no place among the traps, and comes last either way. */
export function comparing(rows: WalkRow[], { by, isFalling }: Sorting): (a: number, b: number) => number {
  const sign = isFalling ? -1 : 1;
  const keyOf = (row: WalkRow) => (by === 'last' && !isFinished(row) ? Number.MAX_VALUE : sign * row[by]);
  return (a, b) => keyOf(rows[a] as WalkRow) - keyOf(rows[b] as WalkRow) || a - b;
}

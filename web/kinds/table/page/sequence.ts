// A column as a sequence. It ends before the first unfinished row, whose term is not known.
import { counted } from '../../../settings/text.ts';
import { type Column, isFinished, limitNameOf } from './columns.ts';
import type { TableRun } from './run.ts';

/** About the three lines of terms that an entry of the OEIS opens with. */
const openingLength = 260;
/** More would miss the entries that list only a few. */
const termsInSearch = 10;

export interface Sequence {
  terms: number[];
  /** The first term's index: its k if the ks count in ones, and otherwise `base`. */
  offset: number;
  /** Why it stops short of the table's last k, if it does. */
  cut?: string;
}

export function sequenceOf(
  { table: { each, base }, rows }: Pick<TableRun, 'table' | 'rows'>,
  column: Column,
): Sequence {
  const firstUnfinished = rows.findIndex((row) => !isFinished(row));
  const terms = rows.slice(0, firstUnfinished < 0 ? rows.length : firstUnfinished).map((row) => row[column]);
  const [firstK = base] = each;
  const offset = each.every((k, index) => k === firstK + index) ? firstK : base;
  if (terms.length === each.length) return { terms, offset };
  const next = rows[terms.length];
  const why = next ? `reached the ${limitNameOf(next).toLowerCase()}` : 'has not been worked out';
  const k = `k = ${each[terms.length]}`;
  const cut = terms.length
    ? `It stops after ${counted(terms.length, 'term')}, before ${k}, which ${why}.`
    : `It has no terms, since ${k} ${why}.`;
  return { terms, offset, cut };
}

/** The OEIS's comma form. */
export function openingOf({ terms }: Sequence): string {
  const text = terms.slice(0, openingLength).join(', ');
  return text.length > openingLength ? text.slice(0, text.lastIndexOf(', ', openingLength)) : text;
}

export const searchFor = ({ terms }: Sequence): string => `https://oeis.org/search?q=${terms.slice(0, termsInSearch)}`;

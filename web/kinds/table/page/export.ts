// A table's exports: its CSV, and one column as a sequence.

import { TextFile } from '../../../page/export/files.ts';
import { counted } from '../../../settings/text.ts';
import type { WalkRow } from '../types.ts';
import { type Column, isFinished, limitNameOf } from './summary.ts';
import type { TableRun } from './tab.ts';

// A column is also a sequence. That ends before the first unfinished row, whose term is not known.

export interface ColumnSequence {
  terms: number[];
  /** The first term's index: its k if the ks count in ones, and otherwise `base`. */
  offset: number;
  /** Why the sequence stops short of the table's last k, if it does. */
  cut?: string;
}

export function sequenceOf(
  { table: { each, base }, rows }: Pick<TableRun, 'table' | 'rows'>,
  column: Column,
): ColumnSequence {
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

const csvLine = ({ k, outcome, reason, moves, squares, last, lastSquare, largest, traps }: WalkRow): string =>
  `${[k, outcome, reason, moves, squares, last, ...lastSquare, largest, traps]}\n`;

export async function csvFile(rows: WalkRow[]): Promise<Blob> {
  const file = new TextFile('k,outcome,reason,moves,squares,last,x,y,largest,traps\n');
  await file.append(rows.length, (index) => csvLine(rows[index] as WalkRow));
  return file.toBlob('text/csv');
}

/** Writes a b-file of the first `most` terms. One that stops short of those opens with a comment that says why. */
export async function bFile({ terms, offset, cut }: ColumnSequence, most = Infinity): Promise<Blob> {
  const file = new TextFile(cut && terms.length < most ? `# ${cut}\n` : '');
  await file.append(Math.min(terms.length, most), (index) => `${offset + index} ${terms[index]}\n`);
  return file.toBlob('text/plain');
}

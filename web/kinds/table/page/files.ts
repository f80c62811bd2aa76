import { TextFile } from '../../../page/export/files.ts';
import type { WalkRow } from '../types.ts';
import type { Sequence } from './sequence.ts';

const csvLine = ({ k, outcome, reason, moves, squares, last, lastSquare, largest, traps }: WalkRow): string =>
  `${[k, outcome, reason, moves, squares, last, ...lastSquare, largest, traps]}\n`;

export async function csvFile(rows: WalkRow[]): Promise<Blob> {
  const file = new TextFile('k,outcome,reason,moves,squares,last,x,y,largest,traps\n');
  await file.append(rows.length, (index) => csvLine(rows[index] as WalkRow));
  return file.toBlob('text/csv');
}

/** One that is cut short opens with a comment that says so. */
export async function bFile({ terms, offset, cut }: Sequence): Promise<Blob> {
  const file = new TextFile(cut && `# ${cut}\n`);
  await file.append(terms.length, (index) => `${offset + index} ${terms[index]}\n`);
  return file.toBlob('text/plain');
}

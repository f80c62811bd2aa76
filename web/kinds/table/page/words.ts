import { counted, formatCount } from '../../../settings/text.ts';
import { type TableQuestion, templatesOf } from '../schema.ts';
import type { WalkRow } from '../types.ts';
import { isFinished, limitNameOf } from './columns.ts';
import type { TableRun } from './run.ts';
import { summaryOf } from './summary.ts';

const nouns = { start: 'start', piece: 'leaper', board: 'board size', choose: 'rule', only: 'rule' };

/** What differs from row to row. */
function nounOf(table: TableQuestion): string {
  const [first, second] = templatesOf(table);
  return first && !second ? nouns[first[0]] : 'walk';
}

export function headlineOf({ table, rows, isWhole, isRunning }: TableRun): string {
  const all = counted(table.each.length, nounOf(table));
  const { unfinished } = summaryOf(rows);
  if (!isWhole) return `${isRunning ? '' : 'Stopped after '}${formatCount(rows.length)} of ${all}`;
  if (unfinished === rows.length) return `${all}, none trapped`;
  return `${all}, ${unfinished ? formatCount(rows.length - unfinished) : 'all'} trapped`;
}

export function findingsOf({ rows }: TableRun): string {
  const { unfinished, shortest, longest, traps } = summaryOf(rows);
  const [square, walks = 0] = traps[0] ?? [];
  const sentences: string[] = [];
  if (shortest && longest && shortest !== longest) {
    sentences.push(
      `The ${unfinished ? 'trapped ' : ''}walks last from ${counted(shortest.moves, 'move')} (k\u00a0=\u00a0${shortest.k}) to ${formatCount(longest.moves)} (k\u00a0=\u00a0${longest.k}).`,
    );
  } else if (shortest) {
    sentences.push(`Every trapped walk lasts ${counted(shortest.moves, 'move')}.`);
  }
  if (walks > 1) sentences.push(`Square ${square} traps ${formatCount(walks)} of them.`);
  if (unfinished) sentences.push(`${counted(unfinished, 'walk')} reached a limit, and could go on.`);
  return sentences.join(' ');
}

export function describeRow(row: WalkRow): string {
  const ending = isFinished(row) ? `trapped on ${row.last}` : `reached the ${limitNameOf(row).toLowerCase()}`;
  return `k = ${row.k}: ${ending} after ${counted(row.moves, 'move')}`;
}

// What a table says of its rows: each cell, their order, and the findings of its caption.

import { defaultLimit } from '../../../settings/fields.ts';
import { counted, formatCount } from '../../../settings/text.ts';
import { blockedNote, ruleNotes } from '../../walk/caption.ts';
import { sharedQuestion } from '../rows.ts';
import { type TableQuestion, templatesOf } from '../schema.ts';
import type { WalkRow } from '../types.ts';
import type { TableRun } from './tab.ts';

export const columnTitles = {
  last: 'Trapped on',
  moves: 'Moves',
  squares: 'Squares',
  largest: 'Largest',
  traps: 'Dead ends',
};

/** One of a walk's totals. Over a table it is a sequence. */
export type Column = keyof typeof columnTitles;

/** Gives a table's columns. Dead ends are left out if the walks stop when trapped, since each then has just one. */
export const columnsOf = ({ trap }: TableQuestion): Column[] =>
  (Object.keys(columnTitles) as Column[]).filter((column) => column !== 'traps' || trap === 'back');

/** Whether a row's walk was trapped. Only then are its totals final. */
export const isFinished = (row: WalkRow): boolean => row.outcome === 'trapped';

const limitNames = { moves: 'Move limit', memory: 'Memory limit', budget: 'Work limit', edge: 'Edge limit' };

export const limitNameOf = ({ reason = 'moves' }: WalkRow): string => limitNames[reason];

/**
 * Gives a cell's text. Square numbers are not grouped in thousands, and an unfinished row's totals are lower bounds.
 */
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
  const keys = new Float64Array(rows.map(keyOf));
  return (a, b) => (keys[a] as number) - (keys[b] as number) || a - b;
}

export interface Summary {
  /** How many rows the summary covers, and how many of those reached a limit. */
  rows: number;
  unfinished: number;
  /** The shortest and the longest of the trapped walks. */
  shortest?: WalkRow;
  longest?: WalkRow;
  /** Each trap with the walks that end in it, the commonest first. */
  traps: [square: number, walks: number][];
}

const kept = new WeakMap<WalkRow[], Summary>();

/** Summarises some rows. The summary is cached until the list grows. */
export function summaryOf(rows: WalkRow[]): Summary {
  const known = kept.get(rows);
  if (known?.rows === rows.length) return known;
  const summary: Summary = { rows: rows.length, unfinished: 0, traps: [] };
  const walksByTrap = new Map<number, number>();
  for (const row of rows) {
    if (!isFinished(row)) {
      summary.unfinished++;
      continue;
    }
    if (row.moves < (summary.shortest?.moves ?? Infinity)) summary.shortest = row;
    if (row.moves > (summary.longest?.moves ?? -1)) summary.longest = row;
    walksByTrap.set(row.last, (walksByTrap.get(row.last) ?? 0) + 1);
  }
  summary.traps = [...walksByTrap].sort((a, b) => b[1] - a[1] || a[0] - b[0]);
  kept.set(rows, summary);
  return summary;
}

const nouns = { start: 'start', piece: 'leaper', board: 'board size', choose: 'rule', only: 'rule' };

/** Names what differs from row to row. */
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

/** Says the rules that all the walks share and that the form folds away, and names a setting that is not in use. */
export function tableNotes(table: TableQuestion): (string | false)[] {
  const { limit, blocked, terms } = table;
  return [
    ...ruleNotes(sharedQuestion(table)),
    blockedNote(blocked.length),
    limit !== defaultLimit && `Each walk has a limit of ${counted(limit, 'move')}.`,
    !!terms.bytecode && '“terms” is not in use: a table lists each walk’s totals.',
  ];
}

export function describeRow(row: WalkRow): string {
  const ending = isFinished(row) ? `trapped on ${row.last}` : `reached the ${limitNameOf(row).toLowerCase()}`;
  return `k = ${row.k}: ${ending} after ${counted(row.moves, 'move')}`;
}

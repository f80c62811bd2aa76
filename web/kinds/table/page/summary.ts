import type { WalkRow } from '../types.ts';
import { isFinished } from './columns.ts';

export interface Summary {
  /** How many rows it covers, and how many of those reached a limit. */
  rows: number;
  unfinished: number;
  /** Of the trapped walks. */
  shortest?: WalkRow;
  longest?: WalkRow;
  /** Each trap with the walks that end in it, the commonest first. */
  traps: [square: number, walks: number][];
}

const kept = new WeakMap<WalkRow[], Summary>();

/** It is worked out again only once the list has grown. */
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

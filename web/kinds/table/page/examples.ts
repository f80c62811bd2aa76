// The tables that are published in the OEIS. The gallery's search finds them, and a table's caption names its own.

import type { Example, Examples } from '../../../page/examples.ts';
import { valuesOf } from '../../../settings/link.ts';
import { readOptions } from '../../../settings/schema.ts';
import { type TableQuestion, tableSchema } from '../schema.ts';

interface PublishedTable {
  title: string;
  /** The column that is the sequence. */
  column: 'last' | 'moves' | 'squares';
  values: Record<string, string>;
}

const hexagonalStarts = { each: '1..8', numbering: 'hexagonal', start: 'k' };
const oddBoards = { each: '1..20', board: '2*k-1' };

export const publishedTables: Record<string, PublishedTable> = {
  A309918: { title: 'Squares visited from each start', column: 'squares', values: { each: '1..20', start: 'k' } },
  A308312: { title: 'Traps on odd boards', column: 'last', values: oddBoards },
  A308385: { title: 'The ferz’s traps on odd boards', column: 'last', values: { ...oddBoards, piece: 'ferz' } },
  A329520: { title: 'Moves when shunning crowds', column: 'moves', values: { each: '1..8', choose: 'max(crowd,k)' } },
  A327132: {
    title: 'Traps on boards of hexagons',
    column: 'last',
    values: { each: '1..20', numbering: 'hexagonal', board: 'k' },
  },
  A333683: { title: 'Moves from each hexagon', column: 'moves', values: hexagonalStarts },
  A333684: { title: 'Traps from each hexagon', column: 'last', values: hexagonalStarts },
};

const exampleOf = ([id, { title, values }]: [string, PublishedTable]): Example => ({
  id,
  title,
  values,
  aNumbers: [id],
});

export const tableExamples: Examples = {
  noun: 'tables',
  keywords: 'table',
  groups: { 'Published tables': Object.entries(publishedTables).map(exampleOf) },
  featured: [],
};

const rulesOf = (table: TableQuestion): string => JSON.stringify(valuesOf(tableSchema, { ...table, each: [] }));

/** The columns of a table that are published sequences, however many of their first terms it has. */
export function publishedColumns(table: TableQuestion): [aNumber: string, column: PublishedTable['column']][] {
  // No published table blocks a square, and a long list is slow to compare.
  if (table.blocked.length || table.each.some((k, index) => k !== index + 1)) return [];
  const rules = rulesOf(table);
  return Object.entries(publishedTables)
    .filter(([, { values }]) => rulesOf(readOptions(tableSchema, values)) === rules)
    .map(([aNumber, { column }]) => [aNumber, column]);
}

import assert from 'node:assert/strict';
import { type Engine, median } from './measure.ts';
import { weigh } from './memory.ts';
import { count, megabytes, milliseconds, table, target, times } from './table.ts';

const starts = 10_000;
const rounds = 5;

/** Both give the moves of all the walks together, and keep no row. */
async function asTable({ walkTable }: Engine, rows: number): Promise<number> {
  let moves = 0;
  for await (const row of walkTable({ each: `1..${rows}`, start: 'k' })) moves += row.moves;
  return moves;
}

async function inTurn({ walk }: Engine, rows: number): Promise<number> {
  let moves = 0;
  for (let start = 1; start <= rows; start++) moves += (await walk({ start })).moves;
  return moves;
}

async function race(): Promise<void> {
  const print = table('A table of walks', 'Work', '`walkTable`', '`walk` in turn', 'Speed', 'Target');
  const pairs: [ours: number, baseline: number][] = [];
  for (let round = 0; round < rounds; round++) {
    const ours = await weigh((engine) => asTable(engine, starts));
    const baseline = await weigh((engine) => inTurn(engine, starts));
    assert.equal(ours.value, baseline.value);
    pairs.push([ours.ms, baseline.ms]);
  }
  const ratio = median(pairs.map(([ours, baseline]) => baseline / ours));
  const medians = [0, 1].map((side) => milliseconds(median(pairs.map((pair) => pair[side] as number))));
  print(`${count(starts)} starts`, ...medians, times(ratio), target('At least 1×', ratio >= 1));
}

async function growth(): Promise<void> {
  const print = table('A table’s memory', 'Starts', 'Engine memory', 'Target');
  const few = await weigh((engine) => asTable(engine, 100));
  print('100', megabytes(few.bytes), '');
  for (const rows of [starts, 10 * starts]) {
    const { bytes } = await weigh((engine) => asTable(engine, rows));
    print(count(rows), megabytes(bytes), target('No more than for 100', bytes <= few.bytes));
  }
}

export async function walkTables(): Promise<void> {
  await race();
  await growth();
}

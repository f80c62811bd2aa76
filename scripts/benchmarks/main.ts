import { cpus, loadavg, type } from 'node:os';
import { parseArgs } from 'node:util';
import { cliffs } from './cliffs.ts';
import { buildOf, resolveCommit, workingBuild } from './measure.ts';
import { memory } from './memory.ts';
import { page, records } from './page.ts';
import { printTable, type Table } from './report.ts';
import { speed } from './speed.ts';

const defaultTables = { speed, cliffs, memory, page };
const tables: Record<string, Table> = { ...defaultTables, records };

function fail(message: string): never {
  console.error(`knightwalk: ${message}`);
  console.error(`Usage: scripts/bench [--against COMMIT] [--rows TEXT] [${Object.keys(tables).join('|')}]...`);
  process.exit(1);
}

function readArguments() {
  try {
    return parseArgs({ options: { against: { type: 'string' }, rows: { type: 'string' } }, allowPositionals: true });
  } catch (error) {
    return fail((error as Error).message);
  }
}

const { values, positionals } = readArguments();
const wanted = (values.rows ?? '').toLowerCase();
const chosen = (positionals.length ? positionals : Object.keys(defaultTables))
  .map((name) => (Object.hasOwn(tables, name) ? (tables[name] as Table) : fail(`“${name}” is not a table.`)))
  .map((table) => ({ ...table, rows: table.rows.filter(({ name }) => name.toLowerCase().includes(wanted)) }))
  .filter(({ rows }) => rows.length);
if (!chosen.length) fail(`no row has “${values.rows}” in its name.`);
const against =
  values.against === undefined
    ? undefined
    : buildOf(resolveCommit(values.against) ?? fail(`“${values.against}” is not a commit of this repository.`));

for (const table of chosen) await printTable(table, workingBuild, against);
console.log(
  `\nMeasured on ${cpus().length} cores of ${cpus()[0]?.model.trim()}, with ${type()} and Node.js ` +
    `${process.versions.node}, at a load average of ${loadavg()[1]?.toFixed(1)}.`,
);
if (against) console.log('A figure in brackets is noise: how far the median round lay above the least.');

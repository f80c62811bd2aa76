import { cpus, loadavg, type } from 'node:os';
import { blockedFeel } from './blocked-feel.ts';
import { feel } from './feel.ts';
import { formulas } from './formulas.ts';
import { gameFeel } from './game-feel.ts';
import { games } from './games.ts';
import { load } from './load.ts';
import { memory } from './memory.ts';
import { pathCliffs } from './path-cliffs.ts';
import { pageSpeed, records } from './records.ts';
import { size } from './size.ts';
import { solidFeel } from './solid-feel.ts';
import { solids } from './solids.ts';
import { speed } from './speed.ts';
import { inTab } from './tab.ts';
import { tuned, walkCliffs } from './walk-speed.ts';
import { walkTables } from './walk-tables.ts';

const tables: Record<string, () => unknown> = {
  speed,
  tuned,
  'walk-cliffs': walkCliffs,
  'path-cliffs': pathCliffs,
  formulas,
  'walk-tables': walkTables,
  memory,
  games,
  solids,
  size,
  load,
  feel,
  'blocked-feel': blockedFeel,
  'game-feel': gameFeel,
  'solid-feel': solidFeel,
  'page-speed': pageSpeed,
  records,
};
const given = process.argv.slice(2);
const named = given.filter((argument) => argument !== '--records');
const unknown = named.find((name) => !Object.hasOwn(tables, name));
if (unknown !== undefined) {
  console.error(
    `knightwalk: “${unknown}” is not a table. Use any of: ${Object.keys(tables).join(', ')}; or --records.`,
  );
  process.exit(1);
}
const chosen = new Set(named.length ? named : Object.keys(tables).filter((name) => name !== 'records'));
if (given.includes('--records')) chosen.add('records');

const chromium = await inTab(async ({ browser }) => browser.version());
console.log(
  `${cpus()[0]?.model}, ${cpus().length} cores, ${type()}; Node.js ${process.versions.node}; Chromium ${chromium}`,
);
for (const name of chosen) {
  await tables[name]?.();
  console.log(`\nLoad average: ${loadavg()[0]?.toFixed(1)}`);
}

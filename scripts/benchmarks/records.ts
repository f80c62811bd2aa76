import assert from 'node:assert/strict';
import { createHash } from 'node:crypto';
import type { WalkResult } from '../../web/entries/engine.ts';
import { longTasksOf } from './feel.ts';
import { weigh } from './memory.ts';
import { inTab, residentBytes, type Tab, walkToEnd } from './tab.ts';
import { count, megabytes, table, target } from './table.ts';

/** From the OEIS; those of A399167 are from the repository norpan/spiral-walks. */
const published = [
  { preset: 'A398965', squares: 253_925_076, last: 259_115_490 },
  { preset: 'A399167', squares: 256_730_882, last: 267_545_105 },
  { preset: 'A323763', squares: 12_899_744_968, last: 12_851_850_258 },
];
type Published = (typeof published)[number];

const seconds = (ms: number) => `${ms < 20_000 ? (ms / 1000).toFixed(1) : count(ms / 1000)} s`;

function check({ preset, ...totals }: Published, { outcome, squares, last }: WalkResult): void {
  assert.deepEqual({ outcome, squares, last }, { outcome: 'trapped', ...totals }, `${preset} ends in the wrong place`);
}

async function watch(tab: Tab, record: Published) {
  const { page } = tab;
  const empty = await residentBytes(tab);
  const statuses = new Set<string>();
  const pictures = new Set<string>();
  let peak = empty;
  let looks = 0;
  const start = performance.now();
  const result = await walkToEnd(tab, `preset=${record.preset}`, async () => {
    peak = Math.max(peak, await residentBytes(tab));
    const readStatus = () =>
      document.querySelector('knight-walk')?.shadowRoot?.querySelector('[part=status]')?.textContent;
    statuses.add(String(await page.evaluate(readStatus)));
    // Screenshots take the processor from the walk, so they come ever more rarely.
    if (!Number.isInteger(Math.log2(++looks))) return;
    const clip = (await page.locator('knight-walk canvas').boundingBox()) ?? undefined;
    pictures.add(
      createHash('sha256')
        .update(await page.screenshot({ clip }))
        .digest('hex'),
    );
  });
  const ms = performance.now() - start;
  check(record, result);
  assert(statuses.size > 2 && pictures.size > 1, `${record.preset} showed no progress`);
  return { ms, added: peak - empty, longTasks: await page.evaluate(() => probe.longTasks) };
}

export async function records(): Promise<void> {
  const inNode = table('The records in Node.js', 'Preset', 'Squares', 'Trapped on', 'Time', 'Engine memory', 'Target');
  for (const record of published) {
    const { ms, value, bytes } = await weigh((engine) => engine.walk({ preset: record.preset }));
    check(record, value);
    const verdict = target('64 MB', bytes <= 64e6);
    inNode(record.preset, count(value.squares), String(value.last), seconds(ms), megabytes(bytes), verdict);
  }
  const inChromium = table(
    'The records in Chromium',
    'Preset',
    'Time by the clock',
    'Memory added',
    'Tasks over 50 ms',
  );
  for (const record of published) {
    const { ms, added, longTasks } = await inTab((tab) => watch(tab, record));
    inChromium(record.preset, seconds(ms), megabytes(added), longTasksOf(longTasks));
  }
}

import assert from 'node:assert/strict';
import type { WalkResult } from '../../web/entries/engine.ts';
import { longTasksOf } from './feel.ts';
import { weigh } from './memory.ts';
import { inTab, residentBytes, type Tab, walkToEnd } from './tab.ts';
import { count, megabytes, table, target, times } from './table.ts';

interface Published {
  preset: string;
  squares: number;
  last: number;
  /** Each time is the least of this many. */
  rounds: number;
  /** The targets for the page: its time over that in Node.js, and the memory that it adds to the tab. */
  mostRatio?: number;
  mostBytes?: number;
}

// From the OEIS; those of A399167 are from the repository norpan/spiral-walks.
const shortest: Published = { preset: 'A398965', squares: 253_925_076, last: 259_115_490, rounds: 3, mostRatio: 1.5 };
const published: Published[] = [
  shortest,
  { preset: 'A399167', squares: 256_730_882, last: 267_545_105, rounds: 3 },
  { preset: 'A323763', squares: 12_899_744_968, last: 12_851_850_258, rounds: 1, mostRatio: 1.25, mostBytes: 200e6 },
];

const seconds = (ms: number) => `${ms < 20_000 ? (ms / 1000).toFixed(1) : count(ms / 1000)} s`;

function check({ preset, squares, last }: Published, result: WalkResult): void {
  const ending = [result.outcome, result.squares, result.last];
  assert.deepEqual(ending, ['trapped', squares, last], `${preset} ends in the wrong place`);
}

/** The status, and one row of the picture. A screenshot would take the processor from the walk. */
function glance(): [status: string, pixels: string] {
  const root = document.querySelector('knight-walk')?.shadowRoot;
  const canvas = root?.querySelector('canvas');
  const row = canvas?.getContext('2d')?.getImageData(0, canvas.height >> 1, canvas.width, 1);
  return [String(root?.querySelector('[part=status]')?.textContent), String(row?.data)];
}

async function onPage(tab: Tab, record: Published) {
  const empty = await residentBytes(tab);
  const statuses = new Set<string>();
  const pictures = new Set<string>();
  let peak = empty;
  const { result, ms } = await walkToEnd(tab, `preset=${record.preset}`, async () => {
    peak = Math.max(peak, await residentBytes(tab));
    const [status, pixels] = await tab.page.evaluate(glance);
    statuses.add(status);
    pictures.add(pixels);
  });
  check(record, result);
  assert(statuses.size > 2 && pictures.size > 2, `${record.preset} showed no progress`);
  return { ms, added: peak - empty, longTasks: await tab.page.evaluate(() => probe.longTasks) };
}

async function inNode(record: Published) {
  const { ms, value, bytes } = await weigh((engine) => engine.walk({ preset: record.preset }));
  check(record, value);
  return { ms, bytes };
}

/** Takes turns between Node.js and the page, and gives the least times and the most memory. */
async function measure(record: Published) {
  const nodeRuns = [];
  const pageRuns = [];
  for (let round = 0; round < record.rounds; round++) {
    nodeRuns.push(await inNode(record));
    pageRuns.push(await inTab((tab) => onPage(tab, record)));
  }
  return {
    nodeMs: Math.min(...nodeRuns.map(({ ms }) => ms)),
    pageMs: Math.min(...pageRuns.map(({ ms }) => ms)),
    engineBytes: Math.max(...nodeRuns.map(({ bytes }) => bytes)),
    tabBytes: Math.max(...pageRuns.map(({ added }) => added)),
    longTasks: pageRuns.flatMap(({ longTasks }) => longTasks),
  };
}

async function compare(title: string, walks: Published[]): Promise<void> {
  const inNodeHeadings = ['Preset', 'Squares', 'Trapped on', 'Node.js', 'Engine memory'];
  const print = table(title, ...inNodeHeadings, 'Chromium', 'Ratio', 'Added to the tab', 'Tasks over 50 ms', 'Targets');
  for (const record of walks) {
    const { preset, squares, last, mostRatio, mostBytes } = record;
    const { nodeMs, pageMs, engineBytes, tabBytes, longTasks } = await measure(record);
    const verdicts = [
      target('engine 64 MB', engineBytes <= 64e6),
      mostRatio && target(times(mostRatio), pageMs <= mostRatio * nodeMs),
      mostBytes && target(`tab ${megabytes(mostBytes)}`, tabBytes <= mostBytes),
    ];
    print(
      preset,
      count(squares),
      String(last),
      seconds(nodeMs),
      megabytes(engineBytes),
      seconds(pageMs),
      times(pageMs / nodeMs),
      megabytes(tabBytes),
      longTasksOf(longTasks),
      verdicts.filter(Boolean).join('; '),
    );
  }
}

/** The shortest of the records, which takes under a minute. */
export const pageSpeed = (): Promise<void> => compare('A long walk on the page', [shortest]);

export const records = (): Promise<void> => compare('The records', published);

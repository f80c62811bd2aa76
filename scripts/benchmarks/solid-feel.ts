import assert from 'node:assert/strict';
import { frameCost, type Gesture } from './gestures.ts';
import { framesIn, inTab, settle, type Tab } from './tab.ts';
import { milliseconds, table, target, times } from './table.ts';

declare global {
  /** How many queries the page has put to its workers. */
  var queries: number;
}

/** Software draws a frame in about a tenth of a second, so fewer are timed than of a flat board. */
const frames = 40;

function countQueries(): void {
  const { postMessage } = Worker.prototype;
  globalThis.queries = 0;
  Worker.prototype.postMessage = function (this: Worker, message: { type?: string }, ...rest: []) {
    if (message.type === 'ask') globalThis.queries++;
    postMessage.call(this, message, ...rest);
  };
}

async function show(tab: Tab, query: string): Promise<void> {
  await tab.page.evaluate((hash) => {
    probe.answers = [];
    location.hash = hash;
  }, `#space?${query}`);
  await tab.page.waitForFunction(() => probe.answers.length, null, { polling: 100 });
  await settle(tab);
}

/** The main thread's time for a frame, the time by the clock, and the queries in all. */
async function measure(tab: Tab, gesture: Gesture) {
  const before = await tab.page.evaluate(() => queries);
  // The first time, the scripts are still being compiled.
  await frameCost(tab, gesture, frames);
  const { scriptMs, clockMs } = await frameCost(tab, gesture, frames);
  return { scriptMs, clockMs, asked: (await tab.page.evaluate(() => queries)) - before };
}

export const solidFeel = (): Promise<void> =>
  inTab(async (tab) => {
    const print = table('Solids in a tab', 'In Chromium', 'Measured', 'Target');
    await tab.page.evaluate(countQueries);
    await show(tab, 'preset=knight-in-icosahedron&move=169061');
    assert(await tab.page.evaluate(() => queries), 'The engine’s queries were not seen');
    for (const [name, gesture] of Object.entries({ Turning: 'Panning', Scrubbing: 'Scrubbing' } as const)) {
      const { scriptMs, asked } = await measure(tab, gesture);
      print(`${name} the icosahedron’s walk: script a frame`, milliseconds(scriptMs), target('4 ms', scriptMs < 4));
      print(`${name} it: queries of the engine`, String(asked), target('0', !asked));
    }
    await settle(tab);
    const idle = await framesIn(tab, 3000);
    print('Frames in 3 idle seconds', String(idle), target('0', !idle));

    const clockMs: number[] = [];
    for (const rings of [20, 100]) {
      await show(tab, `rings=${rings}`);
      clockMs.push((await measure(tab, 'Panning')).clockMs);
    }
    const ratio = (clockMs[1] as number) / (clockMs[0] as number);
    const measured = `${clockMs.map(milliseconds).join(', ')}: ${times(ratio)}`;
    print('A frame of the 20-shell and the 100-shell cube, by the clock', measured, target('3×', ratio <= 3));
  });

import assert from 'node:assert/strict';
import { frameCost, gestures } from './gestures.ts';
import { median } from './measure.ts';
import { framesIn, inTab, longestTaskMs, residentBytes, settle, type Tab, walkToEnd } from './tab.ts';
import { megabytes, milliseconds, table, target, times } from './table.ts';

const frameMs = 1000 / 60;

/** From the release of the second click to the answer. */
async function clickTimes(tab: Tab): Promise<number[]> {
  const { page } = tab;
  const board = await page.locator('knight-path canvas').boundingBox();
  assert(board, 'The board is not on show');
  const waits: number[] = [];
  for (let pair = 0; pair < 21; pair++) {
    let answers = 0;
    for (const square of [pair, 63 - pair]) {
      await settle(tab);
      answers = await page.evaluate(() => probe.answers.length);
      const [file, rank] = [(square % 8) + 0.5, (square >> 3) + 0.5];
      await page.mouse.click(board.x + (board.width * file) / 8, board.y + (board.height * rank) / 8);
    }
    await page.waitForTimeout(200);
    const wait = await page.evaluate(
      (index) => (probe.answers[index] ?? NaN) - (probe.releases.at(-1) ?? NaN),
      answers,
    );
    assert(wait > 0, 'Two clicks gave no answer');
    waits.push(wait);
  }
  return waits;
}

export function longTasksOf(durations: number[]): string {
  return durations.length ? `${durations.length}, the longest ${milliseconds(Math.max(...durations))}` : 'none';
}

async function frameCosts(tab: Tab, query: string): Promise<number[]> {
  await walkToEnd(tab, query);
  const costs: number[] = [];
  for (const gesture of gestures)
    costs.push(Math.min((await frameCost(tab, gesture)).taskMs, (await frameCost(tab, gesture)).taskMs));
  return costs;
}

/** Walks 300 million moves, then scrubs and zooms through them. */
async function longWalk(tab: Tab) {
  const empty = await residentBytes(tab);
  let peak = empty;
  const look = async () => {
    peak = Math.max(peak, await residentBytes(tab));
  };
  const longestMs = await longestTaskMs(tab, async () => {
    assert.equal((await walkToEnd(tab, 'piece=gnu&limit=300000000', look)).result.moves, 3e8);
  });
  const longTasks = await tab.page.evaluate(() => probe.longTasks);
  for (const gesture of gestures) await frameCost(tab, gesture).then(look);
  await tab.page.evaluate(() => document.querySelector('knight-walk')?.setAttribute('move', '1'));
  // The second square is 10, and only a recording that kept every move can still say so.
  await tab.page.getByText('On 10, next 3').first().waitFor({ state: 'attached' });
  return { empty, peak, longTasks, longestMs };
}

export async function feel(): Promise<void> {
  const print = table('Feel', 'In Chromium', 'Measured', 'Target');
  await inTab(async (tab) => {
    const clicks = await clickTimes(tab);
    const measured = `${milliseconds(median(clicks))}; slowest ${milliseconds(Math.max(...clicks))}`;
    print('Click to answer on 8×8, median of 21', measured, target('a frame', median(clicks) <= frameMs));

    const classic = await frameCosts(tab, 'preset=A316667');
    const long = await frameCosts(tab, 'piece=gnu&limit=10000000');
    for (const [index, gesture] of gestures.entries()) {
      const [small, large] = [classic[index] as number, long[index] as number];
      const costs = `${milliseconds(large)} against ${milliseconds(small)}: ${times(large / small)}`;
      print(
        `${gesture}: a frame of 10 million moves, and of the classic walk`,
        costs,
        target('2×', large <= 2 * small),
      );
    }
    await settle(tab);
    const frames = await framesIn(tab, 3000);
    print('Frames in 3 idle seconds', String(frames), target('0', !frames));
  });

  const { empty, peak, longTasks, longestMs } = await inTab(longWalk);
  print('Longest task during 300 million moves', milliseconds(longestMs), target('50 ms', longestMs <= 50));
  print('Tasks over 50 ms by the clock in that time', longTasksOf(longTasks), target('0', !longTasks.length));
  print(
    'Memory that walking, scrubbing and zooming them adds to the tab',
    `${megabytes(peak - empty)}, on top of ${megabytes(empty)}`,
    target('400 MB', peak - empty <= 400e6),
  );
}

import assert from 'node:assert/strict';
import { longTasksOf } from './feel.ts';
import { frameCost, gestures } from './gestures.ts';
import { median } from './measure.ts';
import { inTab, longestTaskMs, residentBytes, settle, type Tab } from './tab.ts';
import { megabytes, milliseconds, table, target } from './table.ts';

interface Step {
  link?: string;
  /** The name of a button to press first. */
  button?: string;
  /** How the headline that ends the step begins. */
  until: string;
}

/** Runs in the page. Gives the time until the headline is shown over a finished picture, and the pictures on the way. */
async function perform({ link, button, until }: Step): Promise<{ ms: number; pictures: number }> {
  const start = performance.now();
  if (link) location.hash = link;
  [...document.querySelectorAll('button')].find((one) => one.textContent?.trim() === button)?.click();
  const framesBefore = probe.frames;
  const nextTask = () => new Promise((resolve) => setTimeout(resolve));
  const isShown = () => {
    const root = document.querySelector('knight-game')?.shadowRoot;
    return (
      root?.querySelector('[aria-busy=false]') && root.querySelector('[part=status] b')?.textContent?.startsWith(until)
    );
  };
  while (!isShown()) {
    if (performance.now() - start > 120_000) throw new Error(`“${until}” never came.`);
    await nextTask();
  }
  // The frame that draws it, and then the task after that frame.
  await new Promise(requestAnimationFrame).then(nextTask);
  return { ms: performance.now() - start, pictures: probe.frames - framesBefore };
}

const step = ({ page }: Tab, next: Step) => page.evaluate(perform, next);
const two = 'Two players';

async function changeTimes(tab: Tab): Promise<number[]> {
  const waits: number[] = [];
  for (let round = 0; round < 9; round++) {
    await step(tab, { link: '#game?players=3*knight&rings=20', until: 'Three players' });
    await settle(tab);
    waits.push((await step(tab, { link: '#game', until: two })).ms);
  }
  return waits;
}

/** Grows red and black to a billion squares, with one Cancel on the way, then moves about in it. */
async function billionSquares(tab: Tab) {
  const { page } = tab;
  const empty = await residentBytes(tab);
  await page.evaluate(() => probe.longTasks.splice(0));
  let [cancelMs, growth] = [0, { ms: 0, pictures: 0 }];
  const longestMs = await longestTaskMs(tab, async () => {
    await step(tab, { link: '#game?rings=16000', until: 'Paused after 4,000' });
    await page.evaluate(() => document.querySelector<HTMLElement>('.caption button')?.click());
    await page.waitForTimeout(300);
    cancelMs = (await step(tab, { button: 'Cancel', until: 'Paused' })).ms;
    growth = await step(tab, { button: 'Go on', until: two });
  });
  assert(growth.pictures > 5, 'The game did not grow on screen');
  let peak = await residentBytes(tab);
  const costs: number[] = [];
  for (const gesture of gestures) {
    costs.push((await frameCost(tab, gesture)).taskMs);
    peak = Math.max(peak, await residentBytes(tab));
  }
  const longTasks = await page.evaluate(() => probe.longTasks);
  await page.evaluate(() => document.querySelector('knight-game')?.setAttribute('view', '16000,-16000,9'));
  await settle(tab);
  await page.locator('knight-game canvas').click();
  await page.getByText(/^\d{10} at \(\d+, -\d+\): (taken|nobody)/).waitFor();
  return { added: peak - empty, longestMs, longTasks, cancelMs, growth, costs };
}

export async function gameFeel(): Promise<void> {
  const print = table('Games in a tab', 'In Chromium', 'Measured', 'Target');
  const waits = await inTab(changeTimes);
  const measured = `${milliseconds(median(waits))}; slowest ${milliseconds(Math.max(...waits))}`;
  print('A change to the default game drawn whole, median of 9', measured, target('300 ms', median(waits) <= 300));

  const { added, longestMs, longTasks, cancelMs, growth, costs } = await inTab(billionSquares);
  print('Growing the rest of 16,000 rings', `${milliseconds(growth.ms)}, in ${growth.pictures} frames`, 'none');
  print('Cancel to a finished picture', milliseconds(cancelMs), 'none');
  print('Longest task while growing', milliseconds(longestMs), target('50 ms', longestMs <= 50));
  print(`A frame of ${gestures.join(', ').toLowerCase()}`, costs.map(milliseconds).join(', '), 'none');
  print('Tasks over 50 ms by the clock in all that', longTasksOf(longTasks), target('0', !longTasks.length));
  print('Memory that it adds to the tab', megabytes(added), target('400 MB', added <= 400e6));
}
